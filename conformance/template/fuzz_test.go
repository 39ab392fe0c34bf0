package template

import (
	"flag"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
)

var identical = flag.Bool("identical", false, "make FuzzModule also demand Vue's very code for each template that Vue accepts")

// FuzzModule checks that an accepted template gives code that esbuild parses,
// wherever Vue's does.
func FuzzModule(f *testing.F) {
	sets := []Set{SetNamed("module"), SetNamed("optimized"), SetNamed("ssr-scoped")}
	seeds, err := Generate(2, 150)
	if err != nil {
		f.Fatal(err)
	}
	for i, in := range seeds {
		f.Add(in.Source, uint8(i))
	}
	ref := &Reference{Build: oracle.Development}
	f.Cleanup(func() { _ = ref.Close() })
	parses := func(a Answer) bool {
		return len(api.Transform(a.Code, api.TransformOptions{Loader: api.LoaderTS, Format: api.FormatESModule}).Errors) == 0
	}
	f.Fuzz(func(t *testing.T, source string, set uint8) {
		req, err := NewRequest(sets[int(set)%len(sets)], ref.Build, Input{Source: source})
		if err != nil {
			t.Fatal(err)
		}
		got := Vuec(req)
		if got.Crash != "" {
			t.Fatal(got.Crash)
		}
		endsInEndTag := strings.LastIndex(source, "</") > strings.LastIndex(source, ">") // a listed difference
		if endsInEndTag || !utf8.ValidString(source) || !*identical && (len(got.Errors) > 0 || parses(got)) {
			return
		}
		want, err := ref.Answer(req)
		if err != nil {
			t.Fatal(err)
		}
		if want.Crash == "" && len(want.Errors) == 0 && want.text(req, false) != got.text(req, false) && parses(want) {
			t.Fatal(report.Diff(want.text(req, true), got.text(req, true)))
		}
	})
}
