package builtin_test

import (
	_ "embed"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

var (
	//go:embed testdata/show.js
	show string
	//go:embed testdata/cases.txt
	cases string
)

// evaluate returns what show.js makes of an expression.
func evaluate(t *testing.T, expr string) (string, error) {
	s := jsvalue.NewState(builtin.Realm())
	s.Start(t.Context(), jsvalue.Limits{Steps: 2_000_000, Memory: 16 << 20})
	v, err := eval.RunScript(s, show+"(() => ("+expr+"))", nil)
	return v.Str(), err
}

func TestRecordedCases(t *testing.T) {
	for line := range strings.Lines(cases) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		expr, want, _ := strings.Cut(line, " ⟹ ")
		if got, err := evaluate(t, expr); err != nil || got != want {
			t.Errorf("%s\n got %s %v\nwant %s", expr, got, err, want)
		}
	}
}

func TestUnsupportedCannotBeCaught(t *testing.T) {
	for _, expr := range []string{
		"new Date(0).toLocaleDateString('de')", "(1).toLocaleString('de')", "(1).toLocaleString('en', {notation: 'compact'})",
		"'日'.localeCompare('本')", "'a'.localeCompare('b', 'sv')", "'I'.toLocaleLowerCase('tr')", "new Date('the 5th')",
		"new String('a')", "Object(1)", "(() => {}).constructor('1')", "String(() => {})", "new RegExp('a', 'v')",
		"RegExp.$1", "Symbol.species", "new Set().union(new Set())",
	} {
		got, err := evaluate(t, expr)
		if unsupported, ok := errors.AsType[*jsvalue.UnsupportedError](err); !ok || unsupported.WayOut == "" {
			t.Errorf("%s: got %s, %v", expr, got, err)
		}
	}
}

func TestBudgets(t *testing.T) {
	const doubling = "Array(60).fill().reduce(a => [a, a], 1)"
	for _, expr := range []string{
		"'x'.repeat(1e9)", "''.padEnd(1e300)", "Array(1e9).join()", "Array(1e5).join('x'.repeat(1e5))", "Array.from({length: 4e9})",
		"[][4e9] = 1", "Array(60).fill().reduce(a => a + a, 'x')", "'x'.repeat(1e5).replaceAll('x', '$`')", "'x'.repeat(1e7).split('')",
		doubling + ".flat(Infinity)", doubling + ".join()", "JSON.stringify(" + doubling + ")", "JSON.parse('['.repeat(1e5))",
		"(a => (a.push(a), a.flat(Infinity)))([])", "(s => s.forEach(x => s.add(x + 1)))(new Set([1]))",
		"(a => a.forEach(() => a.includes(1)))(Array(1e5).fill(0))", "(s => Array(1e5).fill().map(() => s.indexOf('y')))('x'.repeat(1e6))",
		"[...{[Symbol.iterator]: () => ({next: () => ({})})}]", "({toString() { return `${this}` }}) + ''",
		"Array(1e4).fill().reduce(f => f.bind(), Math.abs)()", "Array(1e5).fill().map(() => new RegExp('a{2}'.repeat(99)))",
	} {
		got, err := evaluate(t, expr)
		if _, ok := errors.AsType[*jsvalue.LimitError](err); !ok {
			t.Errorf("%s: got %.50s, %v", expr, got, err)
		}
	}
	if _, err := evaluate(t, `/^(a|aa|\w+)*\1(?<=b)$/.test('a'.repeat(200) + '!')`); err == nil || !strings.Contains(err.Error(), "backtracks too much") {
		t.Errorf("a catastrophic pattern gives %v", err)
	}
}

func TestConcurrentChangesToBuiltins(t *testing.T) {
	const expr = "[[].own, Math.max(1, 2), (Array.prototype.own = 1, Math.max = () => 0, [].own), Math.max(1, 2)].join()"
	var group sync.WaitGroup
	for range 16 {
		group.Go(func() {
			if got, err := evaluate(t, expr); got != `",2,1,0"` {
				t.Errorf("got %s, %v", got, err)
			}
		})
	}
	group.Wait()
}
