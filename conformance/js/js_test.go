// Package js_test compares package js with @babel/parser, and its scope
// analysis with Vue's walkIdentifiers.
package js_test

import (
	_ "embed"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/jsdump"
	"github.com/vuec/vuec/js"
)

var (
	update  = flag.Bool("update", false, "record the reference's answers in js/testdata")
	damaged = flag.Int("damaged", 20000, "how many damaged sources of each kind to compare")
	seed    = flag.Uint64("seed", 1, "seed of the damage")
	shown   = flag.Int("shown", 10, "how many misses to print")

	//go:embed oracle.cjs
	script string
)

const testdata = "../../js/testdata/"

func ask(t *testing.T, cases []jsdump.Case) (answers []string) {
	o := oracle.ForTest(t, script, oracle.Production)
	for batch := range slices.Chunk(cases, 200) {
		var part []string
		if err := o.Call(batch, &part); err != nil {
			t.Fatal(err)
		}
		answers = append(answers, part...)
	}
	return answers
}

// compare tallies whether a source is accepted and with what tree, and apart
// from that the offset and the wording of errors.
func compare(t *testing.T, cases []jsdump.Case) (trees, errors *report.Tally) {
	trees, errors = &report.Tally{Name: "verdict, tree and identifiers"}, &report.Tally{Name: "error message and offset"}
	var p js.Parser
	for i, want := range ask(t, cases) {
		if want == "" {
			trees.LeftOut++
			continue
		}
		c := cases[i]
		got := c.Describe(&p)
		p.Reset()
		name := c.Goal + " " + c.Lang
		if strings.HasPrefix(want, "error") && strings.HasPrefix(got, "error") {
			errors.Compare(name, c.Source, want, got)
			want = got
		}
		if want != got && !strings.HasPrefix(want, "error") && !strings.HasPrefix(got, "error") {
			want, got = strings.ReplaceAll(want, " ", "\n"), strings.ReplaceAll(got, " ", "\n")
		}
		trees.Compare(name, c.Source, want, got)
	}
	t.Log(trees.Details(*shown))
	t.Log(errors.Details(*shown))
	return trees, errors
}

func ownCases(t *testing.T) []jsdump.Case {
	text, err := os.ReadFile(testdata + "cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	return jsdump.ParseCases(string(text))
}

func TestRecordedAnswers(t *testing.T) {
	want := strings.Join(ask(t, ownCases(t)), "\n") + "\n"
	if *update {
		if err := os.WriteFile(testdata+"answers.txt", []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(testdata + "answers.txt"); string(got) != want {
		t.Errorf("the recorded answers are stale; run with -update\n%s", report.Diff(want, string(got)))
	}
}

var (
	scriptBlock = regexp.MustCompile(`(?s)<script\b([^>]*)>(.*?)</script>`)
	directive   = regexp.MustCompile(`\s([:@#]|v-)([\w:.-]*)="([^"]+)"|\{\{(.+?)\}\}`)
)

// componentCases returns the distinct scripts and expressions of the corpus.
func componentCases(t testing.TB) (cases []jsdump.Case) {
	files, err := corpus.Load()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[jsdump.Case]bool{}
	add := func(goal, lang, source string) {
		if c := (jsdump.Case{Goal: goal, Lang: lang, Source: source}); !seen[c] {
			seen[c] = true
			cases = append(cases, c)
		}
	}
	for _, file := range files {
		for _, m := range scriptBlock.FindAllStringSubmatch(file.Source, -1) {
			if strings.Contains(m[1], `lang="ts`) {
				add("module", "ts", m[2])
			} else {
				add("module", "js", m[2])
			}
		}
		for _, m := range directive.FindAllStringSubmatch(file.Source, -1) {
			switch {
			case m[1] == "#" || strings.HasPrefix(m[2], "slot"):
				add("params", "template", m[3])
			case m[1] == "@" && strings.Contains(m[3], ";"):
				add("script", "template", m[3])
			case m[2] != "for":
				add("expression", "template", m[3]+m[4])
			}
		}
	}
	return cases
}

// fileCases returns every nth script and declaration file of the corpus.
func fileCases(t testing.TB, nth int) (cases []jsdump.Case) {
	dir, err := corpus.Dir()
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		lang := map[string]string{".ts": "ts", ".mts": "ts", ".tsx": "tsx", ".js": "js", ".mjs": "js"}[filepath.Ext(path)]
		if err != nil || lang == "" || entry.IsDir() {
			return err
		}
		if strings.Contains(entry.Name(), ".d.") {
			lang = "dts"
		}
		if count++; count%nth != 0 {
			return nil
		}
		source, err := os.ReadFile(path)
		if len(source) < 200<<10 {
			cases = append(cases, jsdump.Case{Goal: "module", Lang: lang, Source: string(source)})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestCorpus(t *testing.T) {
	if trees, _ := compare(t, append(componentCases(t), fileCases(t, 5)...)); trees.Share() < 1 {
		t.Error("some sources parse differently")
	}
}

var tokenPattern = regexp.MustCompile(`(?s)\s*(?:[\w$]+|=>|\.\.\.|.)`)

// damage drops, repeats, swaps or borrows a token or two.
func damage(cases []jsdump.Case, count int, random *rand.Rand) (result []jsdump.Case) {
	tokens := make([][]string, len(cases))
	for i, c := range cases {
		tokens[i] = tokenPattern.FindAllString(c.Source+" ", -1)
	}
	for range count {
		i := random.IntN(len(cases))
		list := slices.Clone(tokens[i])
		for range 1 + random.IntN(2) {
			donor := tokens[random.IntN(len(cases))]
			at, other, borrowed := random.IntN(len(list)), random.IntN(len(list)), donor[random.IntN(len(donor))]
			switch random.IntN(5) {
			case 0:
				list[at] = ""
			case 1:
				list[at], list[other] = list[other], list[at]
			case 2:
				list[at] += list[other]
			case 3:
				list[at] += borrowed
			default:
				list[at] = borrowed
			}
		}
		c := cases[i]
		c.Source = strings.Join(list, "")
		result = append(result, c)
	}
	return result
}

func TestDamaged(t *testing.T) {
	small := slices.DeleteFunc(append(componentCases(t), fileCases(t, 5)...), func(c jsdump.Case) bool { return len(c.Source) > 1500 })
	for name, cases := range map[string][]jsdump.Case{"corpus": small, "own": ownCases(t)} {
		t.Run(name, func(t *testing.T) {
			trees, errors := compare(t, damage(cases, *damaged, rand.New(rand.NewPCG(*seed, 0))))
			if trees.Share() < 0.998 || errors.Share() < 0.9 {
				t.Error("too many sources parse differently")
			}
		})
	}
}

func BenchmarkCorpus(b *testing.B) {
	components := componentCases(b)
	isModule := func(c jsdump.Case) bool { return c.Goal == "module" }
	for name, cases := range map[string][]jsdump.Case{
		"expressions": slices.DeleteFunc(slices.Clone(components), isModule),
		"scripts":     slices.DeleteFunc(components, func(c jsdump.Case) bool { return !isModule(c) }),
		"files":       fileCases(b, 3),
	} {
		b.Run(name, func(b *testing.B) {
			size := 0
			for _, c := range cases {
				size += len(c.Source)
			}
			b.SetBytes(int64(size))
			b.ReportAllocs()
			var p js.Parser
			for b.Loop() {
				for _, c := range cases {
					_, _ = c.Parse(&p) // TestCorpus checks the results
					p.Reset()
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(cases)), "ns/source")
		})
	}
}
