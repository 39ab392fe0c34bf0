// Package parser keeps the parser's recorded cases true to the reference. To add
// one, append {"source": ...} to the file and run "go test ./parser -update".
package parser

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/vuec/vuec/conformance/internal/oracle"
)

//go:embed record.cjs
var script string

var update = flag.Bool("update", false, "record the cases again")

func TestRecordedCases(t *testing.T) {
	const path = "../../parse/testdata/cases.jsonl"
	recorded, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	reference := oracle.ForTest(t, script, oracle.Development)
	var fresh []byte
	for line := range bytes.Lines(recorded) {
		answer, err := reference.Raw(json.RawMessage(line))
		if err != nil {
			t.Fatal(err)
		}
		fresh = append(append(fresh, answer...), '\n')
	}
	if *update {
		if err := os.WriteFile(path, fresh, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(fresh, recorded) {
		t.Errorf("%s is not what the reference gives; run with -update", path)
	}
}
