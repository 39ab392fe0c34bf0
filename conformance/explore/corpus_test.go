package explore

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/template"
	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

var every = flag.Int("every", 8, "explain every `n`th file of the corpus")

// A view is the data in a page.
type view struct {
	Columns []struct{ ID, Title, Text string }
	Pieces  []struct {
		Kind, Label, Place string
		Facts              []struct {
			Label string
			Lines []struct{ Code, Text string }
		}
	}
}

func viewOf(t *testing.T, report *explore.Report) (v view) {
	t.Helper()
	var html bytes.Buffer
	if err := report.WriteHTML(&html); err != nil {
		t.Fatal(err)
	}
	_, data, _ := bytes.Cut(html.Bytes(), []byte(`type="application/json">`))
	if err := json.NewDecoder(bytes.NewReader(data)).Decode(&v); err != nil {
		t.Fatal(err)
	}
	return v
}

// TestCorpus checks that the explanations of real components agree with their code.
func TestCorpus(t *testing.T) {
	files, err := corpus.Load()
	if err != nil {
		t.Fatal(err)
	}
	dir, _ := corpus.Dir() // Load has succeeded.
	fsys := os.DirFS(dir + "/..")
	explained, elements := 0, 0
	for i := 0; i < len(files); i += *every {
		file := explore.File{Name: "corpus/" + files[i].Name, Source: files[i].Source, FS: fsys}
		want, ok := templateCode(file)
		if !ok {
			continue // it needs packages that are not installed, or has no template
		}
		report := explore.Explain(nil, file)
		for _, problem := range slices.Concat(report.Errors, report.Warnings) {
			if problem.Cause != nil {
				t.Errorf("%s: %v", file.Name, problem)
			}
		}
		v := viewOf(t, report)
		for _, c := range v.Columns {
			if code, isCode := want[c.ID]; isCode && c.Text != code {
				t.Errorf("%s: the %s is not that of an untraced compile", file.Name, c.Title)
			}
		}
		checkPasses(t, file.Name, v)
		explained, elements = explained+1, elements+checkVerdicts(t, file.Name, v)
	}
	if t.Logf("%d components, %d elements", explained, elements); explained < len(files) / *every / 2 {
		t.Errorf("only %d components were explained", explained)
	}
}

func templateCode(file explore.File) (code map[string]string, ok bool) {
	code = map[string]string{}
	for _, side := range []string{"client", "ssr"} {
		f, err := sfc.Open(file.FS, file.Name, options.WithSSR(side == "ssr"))
		if err != nil {
			return nil, false
		}
		template, err := f.CompileTemplate()
		if err != nil {
			return nil, false
		}
		code[side] = template.Code
	}
	return code, true
}

// checkVerdicts wants a cause for each element that the compiler has not cached,
// and none for one that it has. It returns the number of elements.
func checkVerdicts(t *testing.T, name string, v view) (elements int) {
	t.Helper()
	for _, piece := range v.Pieces {
		facts := map[string]string{}
		for _, fact := range piece.Facts {
			facts[fact.Label] = fact.Lines[0].Text
		}
		verdict, hasCause := facts["Caching"], facts["Because"] != ""
		var wrong bool
		switch piece.Kind {
		case "Element":
			elements++
			wrong = verdict == "" || strings.HasPrefix(verdict, "Not cached") ||
				strings.HasPrefix(verdict, "Static") && hasCause || strings.HasPrefix(verdict, "Not static.") && !hasCause
		case "Identifier":
			wrong = facts["Resolves to"] == "" || strings.HasPrefix(facts["Resolves to"], "is  ")
		}
		if wrong {
			t.Errorf("%s:%s: %s has the facts %q", name, piece.Place, piece.Label, facts)
		}
	}
	return elements
}

// TestGenerated does the same for the odd templates of the grammar.
func TestGenerated(t *testing.T) {
	inputs, err := template.Generate(1, 4000 / *every)
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range inputs {
		report := explore.Explain(nil, explore.File{Source: input.Source, Options: optimised})
		v := viewOf(t, report)
		if strings.Contains(report.Errors.Error(), "panicked") {
			t.Errorf("%s: %v", input.Source, report.Errors)
		}
		if len(report.Errors) == 0 {
			checkPasses(t, input.Source, v)
			checkVerdicts(t, input.Source, v)
		}
	}
}

func checkPasses(t *testing.T, name string, v view) {
	t.Helper()
	for _, c := range v.Columns {
		if strings.Contains(c.Title, "another node") {
			t.Errorf("%s: no pass is named for\n%s", name, c.Text)
		}
	}
}
