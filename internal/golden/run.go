package golden

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

// Run compiles each case of testdata/<topic>.txtar as a subtest, and compares
// the outcome with the recorded one.
func Run(t *testing.T, topic string) {
	t.Helper()
	f, err := Read(filepath.Join("testdata", topic+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range f.Cases {
		t.Run(c.Name, func(t *testing.T) {
			opts, err := json.Marshal(c.Options)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.Want, Compile(c.Source, opts).Text()); diff != "" {
				t.Errorf("%s\n(-Vue +vuec):\n%s", c.Source, diff)
			}
		})
	}
}

// Compile returns vuec's outcome for a template and options in JSON.
func Compile(source string, optionsJSON []byte) Outcome {
	opts, err := options.FromJSON(optionsJSON)
	if err != nil {
		return Outcome{Errors: Problems(diag.From(err))}
	}
	res, err := vuec.Compile(source, opts...)
	if err != nil {
		return Outcome{Errors: Problems(diag.From(err))}
	}
	return Outcome{Preamble: res.Preamble, Code: res.Code, Warnings: Problems(res.Warnings)}
}

// Problems returns a list as a reader of its JSON sees it.
func Problems(list diag.List) []Problem {
	var problems []Problem
	data, err := json.Marshal(list)
	if err == nil {
		err = json.Unmarshal(data, &problems)
	}
	if err != nil {
		return []Problem{{Code: diag.Internal, Message: err.Error()}}
	}
	return problems
}
