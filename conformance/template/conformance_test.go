package template

import (
	"sync"
	"testing"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/oracle"
)

var corpusTemplates = sync.OnceValues(func() ([]Input, error) {
	files, err := corpus.Load()
	if err != nil {
		return nil, err
	}
	return FromFiles(files)
})

// testInputs returns the corpus and n generated templates.
func testInputs(t *testing.T, n int) (real, generated []Input) {
	t.Helper()
	real, err := corpusTemplates()
	if err != nil {
		t.Fatal(err)
	}
	if len(real) != 1090 {
		t.Fatalf("the corpus has %d templates, want 1090", len(real))
	}
	if generated, err = Generate(1, n); err != nil {
		t.Fatal(err)
	}
	return real, generated
}

// requireShare compares inputs under the sets and both builds, and fails on a
// crash or if less than the given share is identical.
func requireShare(t *testing.T, share float64, inputs []Input, sets ...Set) {
	t.Helper()
	var jobs []Job
	for _, set := range sets {
		for _, build := range oracle.Builds {
			jobs = append(jobs, Job{Vuec, set, build, inputs[0].Kind, inputs})
		}
	}
	results, err := RunAll(jobs)
	if err != nil {
		t.Fatal(err)
	}
	shown := map[string]bool{}
	for _, r := range results {
		if r.Tally.Share() >= share && len(r.Crashes) == 0 && r.Tally.LeftOut <= len(inputs)/20 {
			t.Log(&r.Tally)
			continue
		}
		t.Errorf("%v, %d crashes", &r.Tally, len(r.Crashes))
		misses, err := r.Explain(2, true, shown)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range misses {
			t.Log(m)
		}
	}
}

func TestCorpusIsIdentical(t *testing.T) {
	real, _ := testInputs(t, 0)
	requireShare(t, 1, real, Sets...)
}

// The full run, of 20,000, is cmd/conform's.
func TestGeneratedTemplatesAreIdentical(t *testing.T) {
	_, generated := testInputs(t, 2500)
	requireShare(t, 1, generated, Sets...)
}

func TestDamagedTemplatesGiveTheSameErrors(t *testing.T) {
	real, generated := testInputs(t, 2500)
	requireShare(t, 0.99, Damage(1, 3000, real, generated), SetNamed("module"), SetNamed("ssr"))
}
