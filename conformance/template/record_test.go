package template

import (
	"os"
	"testing"

	"github.com/vuec/vuec/conformance/internal/report"
)

func TestRecordedCasesAreTheReferences(t *testing.T) {
	files, err := Record()
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files, %v", len(files), err)
	}
	for path, want := range files {
		got, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := report.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%s is stale; run go run ./cmd/record\n%s", path, diff)
		}
	}
}
