package js_test

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/internal/jsdump"
	"github.com/vuec/vuec/js"
)

func readTestdata(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func cases(t testing.TB) []jsdump.Case { return jsdump.ParseCases(readTestdata(t, "cases.txt")) }

// TestRecordedAnswers compares trees, identifiers and errors with those of Babel
// and Vue, which conformance/js records.
func TestRecordedAnswers(t *testing.T) {
	answers := strings.Split(strings.TrimSuffix(readTestdata(t, "answers.txt"), "\n"), "\n")
	cases := cases(t)
	if len(answers) != len(cases) {
		t.Fatalf("%d answers for %d cases", len(answers), len(cases))
	}
	var p js.Parser
	for i, c := range cases {
		if got := c.Describe(&p); got != answers[i] {
			t.Errorf("%s %s: %s\n got %s\nwant %s", c.Goal, c.Lang, c.Source, got, answers[i])
		}
		p.Reset()
	}
}

func TestNestingLimit(t *testing.T) {
	for _, nest := range []struct{ lang, before, open, middle, close string }{
		{"ts", "", "(", "a", ")"}, {"ts", "", "[", "", "]"}, {"ts", "", "{", "", "}"}, {"ts", "x=", "{a:", "1", "}"},
		{"ts", "", "!", "a", ""}, {"ts", "", "a=", "1", ""}, {"ts", "", "a**", "1", ""}, {"ts", "", "a?b:", "c", ""},
		{"ts", "", "a=>", "1", ""}, {"ts", "", "f(", "", ")"}, {"ts", "", "new ", "a", ""}, {"ts", "", "`${", "a", "}`"},
		{"ts", "", "await ", "a", ""}, {"ts", "", "<T>", "a", ""}, {"ts", "", "if(a);else ", ";", ""},
		{"ts", "", "function f(){", "", "}"}, {"ts", "x=", "class extends ", "A", "{}"}, {"ts", "", "class A{static{", "", "}}"},
		{"ts", "x=", "@", "a", " class{}"}, {"dts", "var ", "[", "a", "]"}, {"dts", "var ", "{a:", "a", "}"},
		{"ts", "type A=", "(", "B", ")"}, {"ts", "type A=", "B<", "C", ">"}, {"ts", "type A=", "keyof ", "B", ""},
		{"ts", "type A=", "()=>", "B", ""}, {"ts", "type A=", "{a:", "B", "}"}, {"ts", "type A=", "B extends C?D:", "E", ""},
		{"ts", "namespace A", ".B", "{}", ""}, {"ts", "f<", "B<", "C>", ">"}, {"tsx", "", "<a>", "", "</a>"},
	} {
		parse := func(depth int) error {
			source := nest.before + strings.Repeat(nest.open, depth) + nest.middle + strings.Repeat(nest.close, depth)
			_, err := jsdump.Case{Lang: nest.lang, Source: source}.Parse(&js.Parser{})
			return err
		}
		if err := parse(400); err != nil {
			t.Errorf("400 times %q: %v", nest.open, err)
		}
		if err, _ := errors.AsType[*js.Error](parse(100_000)); err == nil || !err.TooDeep {
			t.Errorf("100,000 times %q: got %v, want the limit", nest.open, err)
		}
	}
}

func TestMaxDepth(t *testing.T) {
	parens := func(n int) string { return strings.Repeat("(", n) + "a" + strings.Repeat(")", n) }
	for _, test := range []struct {
		limit, depth int
		ok           bool
	}{{0, 1000, true}, {0, 1001, false}, {5, 5, true}, {5, 6, false}, {5000, 5000, true}, {0, 3_000_000, false}} {
		if _, err := js.ParseExpression(parens(test.depth), js.Options{MaxDepth: test.limit}); (err == nil) != test.ok {
			t.Errorf("depth %d with MaxDepth %d: %v", test.depth, test.limit, err)
		}
	}
}

func TestLongChains(t *testing.T) {
	const links = 100_000
	// Recursion on a chain would need far more than this.
	defer debug.SetMaxStack(debug.SetMaxStack(2 << 20))
	for link, nodesPerLink := range map[string]int{"+a": 2, ".a": 2, "?.a": 2, "(a)": 2, "&&a": 2, "<a": 2, "!": 1, " as A": 3, ",a": 1} {
		tree, err := js.ParseExpression("a"+strings.Repeat(link, links), js.Options{TypeScript: true})
		if err != nil {
			t.Fatalf("%q: %v", link, err)
		}
		listed, inspected := 0, 0
		for range js.Preorder(tree) {
			listed++
		}
		js.Inspect(tree, func(js.Node) bool { inspected++; return true })
		if listed < nodesPerLink*links || inspected != 2*listed {
			t.Errorf("%q: listed %d nodes, inspected %d", link, listed, inspected)
		}
		if uses := new(js.Analyzer).Identifiers(tree); uses[0].ID.Pos() != 0 {
			t.Errorf("%q: the first identifier is at %d", link, uses[0].ID.Pos())
		}
	}
}

// TestNestedGuesses would not end if each level read its content twice.
func TestNestedGuesses(t *testing.T) {
	for open, closer := range map[string]string{
		"(a=": ")", "(a=(": "))=>1", "<T>(a=": ")", "<T>(a=(": "))=>1", "async(a=": ")", "async<T>(a=": ")",
		"f<T>(": ")", "a?(b):c=>": "", "a?(b):c=>(": "):d", "a<(": ")>b", "a<{[": "]:b}>c", "a?(b):{[": "]:c}",
	} {
		source := strings.Repeat(open, 50) + "a" + strings.Repeat(closer, 50)
		if _, err := js.ParseExpression(source, js.Options{TypeScript: true}); err != nil {
			t.Errorf("%q: %v", open, err)
		}
	}
}

func TestChainedConditionalArrowsAreReadOnce(t *testing.T) {
	program, err := js.ParseModule(strings.Repeat("a ? (b) : /* */ c => /* */ ", 300)+"d", js.Options{TypeScript: true})
	if err != nil || len(program.Comments) != 600 {
		t.Fatalf("got error %v, or lost comments", err)
	}
}

func TestRereadingIsLimited(t *testing.T) {
	source := strings.Repeat("<T>(a=", 400) + "'" + strings.Repeat("a", 1<<20) + "'" + strings.Repeat(")", 400)
	_, err := js.ParseExpression(source, js.Options{TypeScript: true})
	if err, _ := errors.AsType[*js.Error](err); err == nil || !err.TooDeep {
		t.Errorf("got %v, want the limit", err)
	}
}

func TestParseModuleAt(t *testing.T) {
	const file = "<script>let a = await b</script>"
	program, err := new(js.Parser).ParseModuleAt(strings.TrimSuffix(file, "</script>"), len("<script>"))
	if err != nil {
		t.Fatal(err)
	}
	if got := program.Body[0].Text(file); got != "let a = await b" {
		t.Errorf("got %q", got)
	}
}

func TestCommentsAreListedOnce(t *testing.T) {
	program, err := js.ParseModule("/*1*/ a(/*2*/); //3\r\n/*4*/ f<T /*5*/ + 1 > 0; /*6*/", js.Options{TypeScript: true})
	if err != nil {
		t.Fatal(err)
	}
	var values string
	for _, comment := range program.Comments {
		values += comment.Value
	}
	if values != "123456" {
		t.Errorf("got %q", values)
	}
}

func TestTopLevelAwait(t *testing.T) {
	for source, want := range map[string]bool{
		"if (a) { b(await c) }": true, "for await (a of b);": true, "await using a = b": true, "await a; () => {}": true,
		"async () => await a": false, "async function f() { await a }": false, "function* f() { yield }": false,
	} {
		if program, err := js.ParseModule(source, js.Options{}); err != nil || program.TopLevelAwait != want {
			t.Errorf("%s: want %v (error %v)", source, want, err)
		}
	}
}

func TestTreesOutliveLaterParses(t *testing.T) {
	var p js.Parser
	first, err := p.ParseExpression("f(a, b)")
	if err != nil {
		t.Fatal(err)
	}
	for range 2000 {
		if _, err := p.ParseExpression("g(c, d)"); err != nil {
			t.Fatal(err)
		}
	}
	var names string
	for _, use := range new(js.Analyzer).Identifiers(first) {
		names += use.ID.Name
	}
	if names != "fab" {
		t.Errorf("got %q", names)
	}
}

const (
	sampleExpression = "{ active: item.id === selected?.id, [`size-${size}`]: rows.some(({ n }) => n < max && n > 0) }"
	sampleModule     = `import { computed, type Ref } from 'vue'
// Rows are sorted by their key.
export interface Props<T> extends Base { rows: T[]; sort?: 'up' | 'down'; format(row: T): string }
const props = withDefaults(defineProps<Props<Row>>(), { sort: 'up' })
export function total(rows: Ref<Row[]>, { start = 0 }: Options = {}): number {
  let sum = start
  for (const row of rows.value) if (row.visible && !row.empty) sum += (row as Item).price * 1.2
  return sum > 100 ? Math.round(sum) : sum
}
`
)

func TestNoAllocationWhenWarm(t *testing.T) {
	p := js.Parser{Options: js.Options{TypeScript: true}}
	var analyzer js.Analyzer
	run := func() {
		expression, err1 := p.ParseExpression(sampleExpression)
		params, err2 := p.ParseParams("{ item, index }")
		module, err3 := p.ParseModule(sampleModule)
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		analyzer.Identifiers(expression)
		analyzer.Identifiers(params)
		analyzer.Identifiers(module)
		p.Reset()
	}
	for range 8 {
		run()
	}
	if allocations := testing.AllocsPerRun(10, run); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkParse(b *testing.B) {
	for name, c := range map[string]jsdump.Case{
		"short":      {Goal: "expression", Lang: "ts", Source: "cx('root')"},
		"expression": {Goal: "expression", Lang: "ts", Source: sampleExpression},
		"module":     {Goal: "module", Lang: "ts", Source: sampleModule},
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(c.Source)))
			b.ReportAllocs()
			var p js.Parser
			for b.Loop() {
				if _, err := c.Parse(&p); err != nil {
					b.Fatal(err)
				}
				p.Reset()
			}
		})
	}
}

// BenchmarkGrowth shows that ten times the nesting costs ten times the time.
func BenchmarkGrowth(b *testing.B) {
	for _, nest := range []struct{ name, open, close string }{
		{"arrows", "(a: A): B => ", ""},
		{"generic arrows", "async <T,>(a: T) => ", ""},
		{"arrows in defaults", "(a: A = ", ") => a"},
		{"generic arrows in defaults", "<T>(a = ", ") => a"},
		{"arrows in conditionals", "a ? (b) : c => ", ""},
		{"generic calls", "f<A<B>>(", ")"},
		{"type arguments", "A<", ">"},
		{"comparisons", "a < (", ") > b"},
	} {
		for _, depth := range []int{300, 3000} {
			source := strings.Repeat(nest.open, depth) + "a" + strings.Repeat(nest.close, depth)
			b.Run(fmt.Sprint(nest.name, "/", depth), func(b *testing.B) {
				b.SetBytes(int64(len(source)))
				b.ReportAllocs()
				p := js.Parser{Options: js.Options{TypeScript: true, MaxDepth: 10_000}}
				for b.Loop() {
					if _, err := p.ParseExpression(source); err != nil {
						b.Fatal(err)
					}
					p.Reset()
				}
			})
		}
	}
}

func FuzzParse(f *testing.F) {
	goals, langs := []string{"expression", "params", "script", "module"}, []string{"js", "jsx", "template", "ts", "tsx", "dts"}
	for _, c := range cases(f) {
		f.Add(c.Source, uint8(slices.Index(goals, c.Goal)), uint8(slices.Index(langs, c.Lang)))
	}
	var reused js.Parser
	f.Fuzz(func(t *testing.T, source string, goal, lang uint8) {
		c := jsdump.Case{Goal: goals[int(goal)%len(goals)], Lang: langs[int(lang)%len(langs)], Source: source}
		reused.Reset()
		if got, want := c.Describe(&reused), c.Describe(&js.Parser{}); got != want {
			t.Fatalf("a reused parser gives\n%s\nand a new one\n%s", got, want)
		}
		root, err := c.Parse(&reused)
		if syntax, ok := errors.AsType[*js.Error](err); ok {
			if syntax.Offset < 0 || syntax.Offset > len(source) || syntax.Message == "" {
				t.Fatalf("bad error %#v", syntax)
			}
			return
		}
		if root.Pos() < 0 || root.End() > len(source) {
			t.Fatalf("the root spans %d-%d", root.Pos(), root.End())
		}
		for parent := range js.Preorder(root) {
			from := parent.Pos()
			for _, child := range js.AppendChildren(nil, parent) {
				if child.Pos() < from || child.End() < child.Pos() || child.End() > parent.End() {
					t.Fatalf("%s at %d-%d is out of place in its %s", js.TypeName(child), child.Pos(), child.End(), js.TypeName(parent))
				}
				from = child.Pos()
			}
		}
	})
}
