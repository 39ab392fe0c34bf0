package render

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/rendercase"
)

var update = flag.Bool("update", false, "record the cases again")

// references returns Vue by whether it is in development mode.
func references(t *testing.T) map[bool]Reference {
	both := map[bool]Reference{}
	for _, development := range []bool{false, true} {
		reference, err := StartReference(development)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { reference.Close() })
		both[development] = reference
	}
	return both
}

// TestRecordedCases keeps the HTML in render/testdata/cases true to Vue. To add
// a case, add its .vue file to a suite and run this with -update.
func TestRecordedCases(t *testing.T) {
	paths, err := filepath.Glob("../../render/testdata/cases/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no suites: ", err)
	}
	vue := references(t)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			recorded, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			suite, err := rendercase.Read(path)
			if err != nil {
				t.Fatal(err)
			}
			fresh := txtar.Format(record(t, vue, suite, txtar.Parse(recorded)))
			if *update {
				if err := os.WriteFile(path, fresh, 0o644); err != nil {
					t.Fatal(err)
				}
			} else if !bytes.Equal(fresh, recorded) {
				t.Errorf("not what Vue gives; run with -update\n%s", report.Diff(string(fresh), string(recorded)))
			}
		})
	}
}

// record returns the archive with Vue's HTML after each case.
func record(t *testing.T, vue map[bool]Reference, suite *rendercase.Suite, old *txtar.Archive) *txtar.Archive {
	fresh := &txtar.Archive{Comment: old.Comment}
	recorded := &rendercase.Suite{Files: map[string]string{}}
	for _, file := range old.Files {
		if strings.HasSuffix(file.Name, ".html") {
			continue
		}
		fresh.Files = append(fresh.Files, file)
		if !rendercase.IsEntry(file.Name) {
			continue
		}
		for _, variant := range rendercase.Variants {
			answers, err := vue[variant.Development].Render(suite, variant.Sorted, file.Name)
			if err != nil {
				t.Fatal(err)
			}
			// A slip in a case must not pass for an expected failure.
			if failed := answers[0].Error != ""; failed != strings.HasPrefix(file.Name, "Fail") {
				t.Errorf("%s: exactly the cases named Fail… must fail; Vue says %.300q", file.Name, answers[0].Error)
				break
			}
			html := answers[0].String()
			if fallback, ok := recorded.Recorded(file.Name, variant); !ok || html != fallback {
				recorded.Files[variant.File(file.Name)] = html + "\n"
				fresh.Files = append(fresh.Files, txtar.File{Name: variant.File(file.Name), Data: []byte(html + "\n")})
			}
		}
	}
	return fresh
}
