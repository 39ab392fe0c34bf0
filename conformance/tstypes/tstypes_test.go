// Package tstypes_test compares the type resolver with that of @vue/compiler-sfc.
package tstypes_test

import (
	_ "embed"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/internal/tstypes/typestest"
)

var (
	update = flag.Bool("update", false, "record the reference's answers in internal/tstypes/testdata")

	//go:embed oracle.cjs
	script string
)

type request struct {
	Filename string            `json:"filename"`
	Extra    map[string]string `json:"extra"`
	Globals  []string          `json:"globalTypeFiles,omitempty"`
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The package reka-ui is published without the tsconfig that its sources need.
const (
	rekaConfigName = "corpus/reka-ui/tsconfig.json"
	rekaConfig     = `{"compilerOptions": {"moduleResolution": "bundler", "module": "esnext", "paths": {"@/*": ["./src/*"]}}}`
)

type withRekaConfig struct{ fs.StatFS }

var rekaFiles = fstest.MapFS{rekaConfigName: {Data: []byte(rekaConfig), ModTime: time.Unix(1, 0)}}

func (w withRekaConfig) pick(name string) fs.StatFS {
	if name == rekaConfigName {
		return rekaFiles
	}
	return w.StatFS
}

func (w withRekaConfig) Open(name string) (fs.File, error)     { return w.pick(name).Open(name) }
func (w withRekaConfig) Stat(name string) (fs.FileInfo, error) { return w.pick(name).Stat(name) }

var typedMacro = regexp.MustCompile(`define(Props|Emits|Model)<`)

// loadCorpus returns the components that have a macro with a type.
func loadCorpus(t testing.TB) (root string, newView func() *tstypes.View, components []*typestest.Component) {
	dir, err := corpus.Dir()
	must(t, err)
	files, err := corpus.Load()
	must(t, err)
	for _, file := range files {
		if !typedMacro.MatchString(file.Source) {
			continue
		}
		c, err := typestest.Parse("corpus/"+file.Name, file.Source)
		if err != nil {
			t.Fatal(file.Name, err)
		}
		if len(c.Macros) > 0 {
			components = append(components, c)
		}
	}
	root = filepath.Dir(dir)
	cache, fsys := tstypes.NewCache(tstypes.Config{Scripts: typestest.Scripts}), withRekaConfig{os.DirFS(root).(fs.StatFS)}
	return root, func() *tstypes.View { return cache.View(fsys) }, components
}

func TestCorpus(t *testing.T) {
	o := oracle.ForTest(t, script, oracle.Production)
	root, newView, components := loadCorpus(t)
	view, tally, failures := newView(), report.Tally{Name: "components"}, 0
	extra := map[string]string{filepath.Join(root, rekaConfigName): rekaConfig}
	for _, c := range components {
		var want []string
		must(t, o.Call(request{Filename: filepath.Join(root, c.Name), Extra: extra}, &want))
		got := strings.Join(c.Describe(c.Resolver(view)), "\n")
		if strings.HasPrefix(got, "error ") || strings.Contains(got, "\nerror ") {
			failures++
		}
		tally.Compare(c.Name, "", strings.ReplaceAll(strings.Join(want, "\n"), " ", "\n"), strings.ReplaceAll(got, " ", "\n"))
	}
	t.Logf("%s\n%d of them end in an error", tally.Details(10), failures)
	if tally.Share() < 1 {
		t.Error("some types resolve differently")
	}
}

// TestRecordedAnswers checks that each x.vue.want in the archives of the
// resolver's own tests is what the reference says of x.vue.
func TestRecordedAnswers(t *testing.T) {
	o := oracle.ForTest(t, script, oracle.Production)
	paths, err := filepath.Glob("../../internal/tstypes/testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no archives:", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		must(t, err)
		dir := t.TempDir()
		must(t, txtar.Write(archive, dir))
		globals, err := filepath.Glob(filepath.Join(dir, "globals", "*"))
		must(t, err)
		for i, file := range archive.Files {
			name, ok := strings.CutSuffix(file.Name, ".want")
			if !ok {
				continue
			}
			var lines []string
			must(t, o.Call(request{filepath.Join(dir, name), map[string]string{}, globals}, &lines))
			want := strings.Join(lines, "\n") + "\n"
			if archive.Files[i].Data = []byte(want); !*update && want != string(file.Data) {
				t.Errorf("%s in %s is stale; run with -update\n%s", file.Name, path, report.Diff(want, string(file.Data)))
			}
		}
		if *update {
			must(t, os.WriteFile(path, txtar.Format(archive), 0o644))
		}
	}
}

func BenchmarkCorpus(b *testing.B) {
	_, newView, components := loadCorpus(b)
	run := func(name string, view func(shared *tstypes.View) *tstypes.View) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				shared := newView()
				for _, c := range components {
					r := c.Resolver(view(shared))
					for _, call := range c.Macros {
						_, _ = r.Props(call.TypeArguments.Params[0]) // TestCorpus checks the results
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(components)), "ns/component")
		})
	}
	run("view per build", func(shared *tstypes.View) *tstypes.View { return shared })
	run("view per component", func(*tstypes.View) *tstypes.View { return newView() })
}
