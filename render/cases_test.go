package render_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/internal/rendercase"
	"github.com/vuec/vuec/internal/rendercase/caserun"
	"github.com/vuec/vuec/render"
)

// TestCases compares each case with the HTML that Vue wrote for it. The
// conformance module keeps that record true.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no suites: ", err)
	}
	for _, path := range paths {
		suite, err := rendercase.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		for mode, development := range map[string]bool{"production": false, "development": true} {
			for linking, option := range map[string]render.Option{"fused": nil, "unfused": render.Unfused()} {
				t.Run(suite.Name+"/"+mode+"/"+linking, func(t *testing.T) { testSuite(t, suite, development, option) })
			}
		}
	}
}

func testSuite(t *testing.T, suite *rendercase.Suite, development bool, option render.Option) {
	mustFail := func(entry string) bool { return strings.HasPrefix(entry, "Fail") }
	shared, err := caserun.Load(suite, development, option, render.WithEntries(slices.DeleteFunc(suite.Entries(), mustFail)...))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range suite.Entries() {
		r := shared
		if mustFail(entry) {
			if r, err = caserun.Load(suite, development, option, render.WithEntries(entry)); err != nil {
				continue // the earlier, the better
			}
		}
		for _, form := range rendercase.Forms {
			data, err := form.Decode(suite.Data(entry))
			if err != nil {
				t.Fatal(entry, err)
			}
			want, _ := suite.Recorded(entry, rendercase.Variant{Development: development, Sorted: form.Sorted})
			if got, err := caserun.Render(r, entry, data); got != want {
				t.Errorf("%s from %s: error %v\n got: %s\nwant: %s", entry, form.Name, err, got, want)
				break
			}
		}
	}
}
