package javascript

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

var (
	update = flag.Bool("update", false, "record Node's answers in the library's cases")
	first  = flag.Int("seed", 0, "the seed of the first sample")
	count  = flag.Int("samples", 20000, "how many samples to generate")

	//go:embed oracle.cjs
	script string
)

const testdata = "../../internal/builtin/testdata/"

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(testdata + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// ask returns Node's answers: to scripts with show, and to templates without.
func ask(t *testing.T, show string, samples []Sample) (answers []string) {
	t.Helper()
	request := map[string]any{"show": show, "samples": samples}
	if err := oracle.ForTest(t, script, oracle.Production).Call(request, &answers); err != nil {
		t.Fatal(err)
	}
	return answers
}

// A runner prepares a source and returns the function that runs it on data.
type runner func(source string) func(data any) (string, error)

// compare checks each sample with its data as structs, as raw JSON and as maps.
// A clear refusal is no miss, but only a few samples may get one.
func compare(t *testing.T, show string, samples []Sample, prepare runner) {
	// Maps sort their keys, so Node needs to be asked about them separately.
	raw, asMaps := make([]json.RawMessage, len(samples)), make([]Sample, len(samples))
	for i, sample := range samples {
		raw[i], asMaps[i].Source = marshal(t, sample.Data), sample.Source
		if err := json.Unmarshal(raw[i], &asMaps[i].Data); err != nil {
			t.Fatal(err)
		}
	}
	want := ask(t, show, slices.Concat(samples, asMaps))
	tallies := []report.Tally{{Name: "structs"}, {Name: "raw JSON"}, {Name: "maps"}}
	refusals, refused, thrown := map[string]int{}, 0, 0
	for i, sample := range samples {
		run := prepare(sample.Source)
		for form, data := range []any{sample.Data, raw[i], asMaps[i].Data} {
			before := marshal(t, data)
			got, err := run(data)
			if unsupported, ok := errors.AsType[*jsvalue.UnsupportedError](err); ok {
				refusals[unsupported.WayOut]++
				refused++
				break
			} else if err != nil {
				got = err.Error()
			}
			tallies[form].Compare(fmt.Sprint("seed ", *first+i), sample.Source, want[form/2*len(samples)+i], got)
			if !bytes.Equal(marshal(t, data), before) {
				t.Errorf("%s changed the caller's data", sample.Source)
			}
		}
		if strings.HasPrefix(want[i], "throws") {
			thrown++
		}
	}
	t.Logf("%d samples: %d throw in Node, %d refused: %v", len(samples), thrown, refused, refusals)
	for _, tally := range tallies {
		if t.Log(tally.String()); tally.Share() < 1 {
			t.Fatal(tally.Details(25))
		}
	}
	if refused > len(samples)/100 {
		t.Error("too many samples are refused")
	}
}

func marshal(t *testing.T, data any) []byte {
	t.Helper()
	text, err := json.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func generate(t *testing.T, rule string, n int) []Sample {
	t.Helper()
	samples, err := Generate(rule, *first, n)
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestGeneratedScripts(t *testing.T) {
	samples, show := generate(t, "any", *count), read(t, "show.js")
	for i, sample := range samples {
		samples[i].Source = "'use strict'; ({ x, i, n, m, s, t, flag, nothing, when, nums, words, items, user, dict, counts }) =>\n" + sample.Source
	}
	load := func(source string) (jsvalue.Value, error) {
		loader := jsvalue.NewState(builtin.Realm())
		loader.Loading = true
		return eval.RunScript(loader, source, nil)
	}
	run, err := load("(f, data) => (" + show + ")(() => f(data))")
	if err != nil {
		t.Fatal(err)
	}
	s := jsvalue.NewState(builtin.Realm())
	thread := eval.NewThread(s)
	compare(t, show, samples, func(source string) func(any) (string, error) {
		f, err := load(source)
		return func(data any) (got string, _ error) {
			if err != nil {
				return "", err
			}
			defer thread.Reset()
			s.Start(t.Context(), jsvalue.Limits{})
			failure := thread.Run(func() { got = s.Call(run, jsvalue.Undefined(), f, s.FromGo(data)).Str() })
			return got, failure
		}
	})
}

// TestRecordedCases checks that the library's own cases hold Node's answers.
func TestRecordedCases(t *testing.T) {
	const arrow = " ⟹ "
	recorded := read(t, "cases.txt")
	lines := strings.Split(recorded, "\n")
	var samples []Sample
	var places []int
	for i, line := range lines {
		if line != "" && line[0] != '#' {
			lines[i], _, _ = strings.Cut(line, arrow)
			samples, places = append(samples, Sample{Source: "'use strict'; () => (" + lines[i] + ")"}), append(places, i)
		}
	}
	for i, answer := range ask(t, read(t, "show.js"), samples) {
		lines[places[i]] += arrow + answer
	}
	if fresh := strings.Join(lines, "\n"); *update {
		if err := os.WriteFile(testdata+"cases.txt", []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if fresh != recorded {
		t.Errorf("run with -update:\n%s", report.Diff(fresh, recorded))
	}
}
