package sfc

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/sfc"
)

var update = flag.Bool("update", false, "record the reference's answers in sfc/testdata")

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

// To save time each file is compiled in two opposite modes. The command runs all
// eight.
func TestCorpus(t *testing.T) {
	files, err := Corpus()
	if err != nil {
		t.Fatal(err)
	}
	var quarters [4][]corpus.File
	for i, file := range files {
		quarters[i%4] = append(quarters[i%4], file)
	}
	reference := start(t)
	for i, mode := range Modes() {
		check(t, reference, quarters[min(i, 7-i)], mode, 0.99)
	}
}

func TestGenerated(t *testing.T) {
	reference, dir := start(t), t.TempDir()
	total := map[string]int{}
	for i, mode := range Modes() {
		files, hits, err := Generated(dir, uint64(i), 150)
		if err != nil {
			t.Fatal(err)
		}
		check(t, reference, files, mode, 0.6)
		for feature, n := range hits {
			total[feature] += n
		}
	}
	for _, feature := range Features() {
		if total[feature] < 10 {
			t.Errorf("%s occurs only %d times", feature, total[feature])
		}
	}
}

func TestSettings(t *testing.T) {
	reference := start(t)
	files, _, err := Generated(t.TempDir(), 9, 60)
	if err != nil {
		t.Fatal(err)
	}
	for _, config := range []sfc.Config{
		{CustomElement: true, AssetURLs: sfc.AssetURLs{IncludeAbsolute: true}},
		{AssetURLs: sfc.AssetURLs{Base: "/static/"}},
		{AssetURLs: sfc.AssetURLs{Base: "https://example.com/a", IncludeAbsolute: true}},
		{AssetURLs: sfc.AssetURLs{Tags: map[string][]string{"*": {"href"}, "video": {"poster"}}}},
	} {
		check(t, reference, files, Mode{Prod: true, Inline: true, Config: config}, 0.6)
	}
}

// TestRecordedCases checks that what the sfc package's tests compare with is the
// reference's output, and compares their app in every mode.
func TestRecordedCases(t *testing.T) {
	reference, dir := start(t), t.TempDir()
	cases, err := Cases(dir)
	if err != nil {
		t.Fatal(err)
	}
	want, err := reference.Record(dir, cases)
	if err != nil {
		t.Fatal(err)
	}
	path, err := Testdata("reference.jsonl")
	if err == nil && *update {
		err = os.WriteFile(path, want, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale (%v); run with -update", path, err)
	}
	var app []corpus.File
	for _, file := range cases {
		if strings.HasPrefix(file.Name, "src/") {
			app = append(app, file)
		}
	}
	for _, mode := range Modes() {
		check(t, reference, app, mode, 1)
	}
}
