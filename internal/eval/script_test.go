package eval

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
)

// evaluate returns the JSON of a script's value. It runs the script with frames
// on the heap and on the stack, which must agree.
func evaluate(t *testing.T, source string) (string, error) {
	t.Helper()
	var results [2]string
	var err error
	for i := range results {
		s := jsvalue.NewState(builtin.Realm())
		if i > 0 {
			NewThread(s).kept = maxFrames
		}
		s.Start(t.Context(), jsvalue.Limits{Steps: 200_000, Memory: 16 << 20})
		var v Value
		if v, err = RunScript(s, source, nil); err == nil {
			results[i] = string(s.AppendJSON(nil, v))
		}
	}
	if results[0] != results[1] {
		t.Errorf("%.80s: got %s on the stack and %s on the heap", source, results[0], results[1])
	}
	return results[1], err
}

func TestScripts(t *testing.T) {
	data, err := os.ReadFile("testdata/scripts.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		cut := strings.LastIndex(line, " => ")
		if cut < 0 || line[0] == '#' {
			continue
		}
		source, want := line[:cut], strings.TrimSpace(line[cut+len(" => "):])
		got, err := evaluate(t, source)
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), ":")
		}
		if got != want {
			t.Errorf("%s\ngot  %s (%v)\nwant %s", source, got, err, want)
		}
	}
}

func TestLongChains(t *testing.T) {
	const n = 12_000
	for source, want := range map[string]string{
		"0" + strings.Repeat("+1", n):                                     "12000",
		"let x; if (1" + strings.Repeat("&&1", n) + ") x = 1; x":          "1",
		"const o = {n: 1}; o.o = o; o" + strings.Repeat(".o", n) + ".n":   "1",
		"'a'" + strings.Repeat(".trim()", n):                              `"a"`,
		"const f = x => x || f; f" + strings.Repeat("()", n) + "('done')": `"done"`,
	} {
		if got, err := evaluate(t, source); got != want {
			t.Errorf("%.40s: got %s, %v; want %s", source, got, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := strings.Repeat("[", 400) + "f()" + strings.Repeat("]", 400)
	for source, want := range map[string]string{
		"for (;;) {}":                          "steps",
		"for (;;) try { for (;;); } catch {}":  "steps",
		"function f() { f() } f()":             "depth",
		"const f = () => " + nested + "; f()":  "depth",
		"let s = 'x'; for (;;) s = `${s}${s}`": "memory",
	} {
		_, err := evaluate(t, source)
		if limit, ok := errors.AsType[*jsvalue.LimitError](err); !ok || limit.Name != want {
			t.Errorf("%.40s: got %v, want the %s limit", source, err, want)
		}
	}
}

func TestUnsupportedFailsOnlyWhenReached(t *testing.T) {
	for _, code := range []string{"(function* () {})()", "1n", "new Intl.NumberFormat()", "import('a' + 'b')", "({})" + strings.Repeat("?.a", 9000)} {
		if got, err := evaluate(t, "const f = () => "+code+"; 1"); got != "1" {
			t.Errorf("%.40s, not called: got %s, %v", code, got, err)
		}
		_, err := evaluate(t, "try { "+code+" } catch {}")
		if _, ok := errors.AsType[*jsvalue.UnsupportedError](err); !ok {
			t.Errorf("%.40s: got %v, want an UnsupportedError", code, err)
		}
	}
}
