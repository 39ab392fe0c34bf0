package template

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/conformance/internal/oracle"
)

// The subject is the reference with a fault put in, which the runner must
// find, also from remembered answers, and cut down.
func TestRunnerFindsAFault(t *testing.T) {
	inputs, err := Generate(7, 200)
	if err != nil {
		t.Fatal(err)
	}
	ref := &Reference{Build: oracle.Production}
	defer ref.Close()
	faulty := func(req Request) Answer {
		a, err := ref.Answer(req)
		if err != nil {
			t.Error(err)
		}
		a.Code, a.Crash = strings.ReplaceAll(a.Code, "_vShow", "_vHide"), ""
		return a
	}
	for range 2 {
		results, err := RunAll([]Job{{faulty, SetNamed("module"), oracle.Production, Generated, inputs}})
		if err != nil {
			t.Fatal(err)
		}
		if share := results[0].Tally.Share(); share < 0.5 || share == 1 {
			t.Fatal(&results[0].Tally)
		}
		misses, err := results[0].Explain(1, true, map[string]bool{})
		if err != nil {
			t.Fatal(err)
		}
		if len(misses) != 1 || len(misses[0].Input) > 30 || !strings.Contains(misses[0].String(), "_vHide") {
			t.Errorf("misses: %v", misses)
		}
	}
}
