package sfc

import (
	"math/bits"
	"testing"

	"github.com/vuec/vuec/conformance/internal/corpus"
)

func start(t *testing.T) *Reference {
	t.Helper()
	reference, err := Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := reference.Close(); err != nil {
			t.Error(err)
		}
	})
	return reference
}

// check requires equal output and equal errors, and that the reference compiles
// at least the given share of the files.
func check(t *testing.T, reference *Reference, files []corpus.File, mode Mode, compiled float64) {
	t.Helper()
	c, err := reference.Compare(files, mode)
	if err != nil {
		t.Fatal(err)
	}
	t.Log(c.Code.String())
	if len(c.Code.Misses) > 0 {
		t.Error(c.Code.Details(3))
	}
	if len(c.Errors.Misses) > 0 {
		t.Error(c.Errors.Details(3))
	}
	if float64(c.Code.Total) < compiled*float64(len(files)) {
		t.Errorf("%s: the reference compiles only %d of %d files", mode, c.Code.Total, len(files))
	}
}

// To save time each file is compiled in four modes, in which any two options
// take all their combinations. The command runs all eight.
func TestCorpus(t *testing.T) {
	files, err := Corpus()
	if err != nil {
		t.Fatal(err)
	}
	var halves [2][]corpus.File
	for i, file := range files {
		halves[i%2] = append(halves[i%2], file)
	}
	reference := start(t)
	for i, mode := range Modes() {
		check(t, reference, halves[bits.OnesCount(uint(i))%2], mode, 0.99)
	}
}

func TestGenerated(t *testing.T) {
	reference, dir := start(t), t.TempDir()
	total := map[string]int{}
	for i, mode := range Modes() {
		files, hits, err := Generated(dir, uint64(i), 300)
		if err != nil {
			t.Fatal(err)
		}
		check(t, reference, files, mode, 0.7)
		for feature, n := range hits {
			total[feature] += n
		}
	}
	for _, feature := range Features() {
		if total[feature] < 20 {
			t.Errorf("%s occurs only %d times", feature, total[feature])
		}
	}
}
