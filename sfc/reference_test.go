package sfc_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

// cases returns the files of testdata, and the components among them by name.
func cases(t testing.TB) (fstest.MapFS, map[string]string) {
	t.Helper()
	fsys, sources := fstest.MapFS{}, map[string]string{}
	for _, name := range []string{"testdata/cases.txtar", "testdata/app.txtar"} {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			if fsys[file.Name] = (&fstest.MapFile{Data: file.Data}); strings.HasSuffix(file.Name, ".vue") {
				sources[file.Name] = string(file.Data)
			}
		}
	}
	return fsys, sources
}

type outcome struct {
	Script, Template, Error string
	Styles                  []string
	Bindings                map[string]options.BindingKind
}

// TestReference compares with the recorded output of @vue/compiler-sfc.
func TestReference(t *testing.T) {
	fsys, sources := cases(t)
	data, err := os.ReadFile("testdata/reference.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	recorded := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		var want struct {
			Name string
			Mode json.RawMessage
			outcome
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		recorded[want.Name] = true
		opts, err := options.FromJSON(want.Mode)
		if err != nil {
			t.Fatal(err)
		}
		got, err := compileParts(fsys, want.Name, append(opts, options.WithScopeID("7a7a37b1")), want.Template != "")
		if err != nil {
			first := diag.From(err)[0]
			// Vue gives some errors no place.
			if got = (outcome{Error: first.Message}); got.Error != want.Error {
				got.Error = fmt.Sprintf("%d:%d: %s", first.Position().Line, first.Position().Column, first.Message)
			}
		}
		if diff := cmp.Diff(want.outcome, got, cmp.Transformer("words", words)); diff != "" {
			t.Errorf("%s %s (-want +got):\n%s", want.Name, want.Mode, diff)
		}
	}
	if len(recorded) != len(sources) {
		t.Errorf("%d of %d cases are recorded", len(recorded), len(sources))
	}
}

// words lets the layout differ, and the semicolon at the end of a block.
func words(code string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(strings.ReplaceAll(code, "}", " }")), " "), "; }", " }")
}

func compileParts(fsys fs.FS, name string, opts []options.Option, separateTemplate bool) (out outcome, err error) {
	f, err := sfc.Open(fsys, name, opts...)
	if err != nil {
		return out, err
	}
	if f.Script != nil || f.ScriptSetup != nil {
		script, err := f.CompileScript()
		if err != nil {
			return out, err
		}
		if out.Script = script.Code; script.Bindings != nil && len(script.Bindings.Bindings) > 0 {
			out.Bindings = script.Bindings.Bindings
		}
	}
	if f.Template != nil {
		template, err := f.CompileTemplate()
		if err != nil {
			return out, err
		}
		if separateTemplate {
			out.Template = template.Code
		}
	}
	styles, err := f.CompileStyles()
	for _, style := range styles {
		out.Styles = append(out.Styles, style.Code)
	}
	return out, err
}
