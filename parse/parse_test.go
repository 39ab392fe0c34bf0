package parse_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// A recordedCase holds what Vue's parser gives. See conformance/parser.
type recordedCase struct {
	Source       string
	Base         bool
	Options      json.RawMessage
	Errors, Tree any
}

func recordedCases(t testing.TB) (cases []recordedCase) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		c := recordedCase{Options: json.RawMessage("{}")}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func viaJSON(t *testing.T, v any) (decoded any) {
	t.Helper()
	data, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(data, &decoded)
	}
	if err != nil {
		t.Error(err)
	}
	return decoded
}

func (c recordedCase) check(t *testing.T) {
	opts, err := options.FromJSON(c.Options)
	if err != nil {
		t.Error(err)
	}
	run := parse.HTML
	if c.Base {
		run = parse.Base
	}
	root, err := run(c.Source, opts...)
	_, _ = run("<other a :b>{{ c }} d</other>") // must leave the first tree alone
	if diff := cmp.Diff(c.Errors, viaJSON(t, diag.From(err))); diff != "" {
		t.Errorf("errors of %q (-Vue +ours):\n%s", c.Source, diff)
	}
	if diff := cmp.Diff(c.Tree, viaJSON(t, root)); diff != "" {
		t.Errorf("tree of %q (-Vue +ours):\n%s", c.Source, diff)
	}
}

func TestRecordedCasesConcurrently(t *testing.T) {
	var wg sync.WaitGroup
	for _, c := range recordedCases(t) {
		wg.Go(func() { c.check(t) })
	}
	wg.Wait()
}

func TestTextModes(t *testing.T) {
	for mode, want := range map[options.TextMode]string{
		options.Data:           "Element Interpolation ©=",
		options.RCData:         "<b/> Interpolation ©=",
		options.RawText:        "<b/>{{a}}&copy=",
		options.CData:          "<b/>{{a}}&copy=",
		options.AttributeValue: "<b/>{{a}}&copy=",
	} {
		// The caller's function wins over the preset, also in SVG.
		root, err := parse.HTML("<style><b/>{{a}}&copy=</style>", options.WithNamespace(ast.SVG),
			options.WithGetTextMode(func(_, _ *ast.Element) options.TextMode { return mode }))
		var got []string
		for _, n := range root.Children[0].(*ast.Element).Children {
			if text, ok := n.(*ast.Text); ok {
				got = append(got, text.Content)
			} else {
				got = append(got, n.Kind().String())
			}
		}
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("mode %d: got %q, %v", mode, got, err)
		}
	}
}

func TestCallbacks(t *testing.T) {
	var decoded []string
	var codes []diag.Code
	root, _ := parse.HTML(`<x-a b="&c">&d{{ &e }}`,
		options.WithIsCustomElement(options.Tags("x-*")),
		options.WithOnError(func(e *diag.Error) { codes = append(codes, e.Code) }),
		options.WithDecodeEntities(func(raw string, inAttribute bool) string {
			decoded = append(decoded, raw+" "+strconv.FormatBool(inAttribute))
			return "!"
		}))
	el := root.Children[0].(*ast.Element)
	if !cmp.Equal(decoded, []string{"&c true", "&d false", "&e false"}) || el.Attribute("b").Value.Content != "!" {
		t.Errorf("decoded %q", decoded)
	}
	if el.TagType != ast.PlainTag || !cmp.Equal(codes, []diag.Code{diag.MissingEndTag}) {
		t.Errorf("tag type %d, errors %v", el.TagType, codes)
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		src   string
		count int
		last  diag.Code
	}{
		{strings.Repeat("<a>", 1000) + strings.Repeat("</a>", 1000), 0, 0},
		{strings.Repeat("<div>", 1_000_000), 1, diag.NestingTooDeep},
		{"{{" + strings.Repeat("(", 3_000_000) + "}}", 1, diag.NestingTooDeep},
		{strings.Repeat("</a>", 1_000_000), 101, diag.TooManyErrors},
		{strings.Repeat("a", 16<<20+1), 1, diag.SourceTooLarge},
		{"<p " + repeat(100_000, "a# ") + "a7 a99999 />", 2, diag.DuplicateAttribute},
	} {
		root, err := parse.HTML(c.src, options.WithPrefixIdentifiers(true))
		if list := diag.From(err); root == nil || len(list) != c.count || c.count > 0 && list[c.count-1].Code != c.last {
			t.Errorf("%.20q: got %d errors: %.200v", c.src, len(list), err)
		}
	}
}

// repeat returns n copies of a pattern, each with its number in place of "#".
func repeat(n int, pattern string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(i)))
	}
	return b.String()
}

func TestWarmParserBarelyAllocates(t *testing.T) {
	src := repeat(20, "<li class=\"a\" :key=\"b.c#\" @click.stop=\"d(1)\">\n  e {{ f }}\n</li>\n")
	opts, _ := options.MergeHTML(options.WithPrefixIdentifiers(true))
	var parser parse.Parser
	var arena ast.Arena
	problems := opts.Collector(src)
	if n := testing.AllocsPerRun(50, func() {
		parser.Parse(src, opts, &arena, &problems)
		arena.Reset()
	}); n > 2 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzHTML(f *testing.F) {
	for i, c := range recordedCases(f) {
		f.Add(c.Source, uint8(i))
	}
	f.Fuzz(func(t *testing.T, src string, bits uint8) {
		root, err := parse.HTML(src,
			options.WithPrefixIdentifiers(bits&1 != 0),
			options.WithComments(bits&2 != 0),
			options.WithParseMode([]options.ParseMode{options.ParseHTML, options.ParseSFC}[bits>>2&1]),
			options.WithDelimiters([]string{"{{", " é"}[bits>>3&1], []string{"}}", " "}[bits>>4&1]))
		inside := func(s, outer ast.Span) bool {
			return s == outer || outer.Start <= min(s.Start, s.End) && max(s.Start, s.End) <= outer.End
		}
		for n := range ast.Preorder(root) {
			outer := n.Loc()
			ast.Inspect(n, func(child ast.Node) bool {
				// As in Vue, the span of a bogus comment and of "[a" overshoot.
				mayOvershoot := child.Kind() == ast.KindComment || err != nil
				if !inside(child.Loc(), root.Span) || !inside(child.Loc(), outer) && !mayOvershoot {
					t.Fatalf("%v %v is outside %v", child.Kind(), child.Loc(), outer)
				}
				return child == n
			})
		}
		var streamed bytes.Buffer
		data, jsonErr := root.MarshalJSON()
		if jsonErr != nil || root.WriteJSON(&streamed) != nil || !json.Valid(data) || !bytes.Equal(data, streamed.Bytes()) {
			t.Fatalf("bad JSON: %v", jsonErr)
		}
		for _, problem := range diag.From(err) {
			if !inside(problem.Span, root.Span) || problem.Frame() == "" {
				t.Fatalf("%v at %v", problem, problem.Span)
			}
		}
		for _, token := range parse.Tokens(root) {
			if !inside(token.Span, root.Span) {
				t.Fatalf("token %v", token)
			}
		}
	})
}

// BenchmarkGrowth shows that ten times the input takes ten times as long.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range []struct{ name, before, pattern, after string }{
		{"elements", "", "<li class=\"a\" :key=\"b#\">\n  c {{ d }}\n</li>\n", ""},
		{"attributes", "<p ", `a#="b" `, "/>"},
		{"interpolations", "", "a {{ b# }}", ""},
		{"dropped comments", "", "a&lt;<!--#-->", ""},
	} {
		for _, n := range []int{10_000, 100_000} {
			src := shape.before + repeat(n, shape.pattern) + shape.after
			b.Run(shape.name+"/"+strconv.Itoa(n), func(b *testing.B) {
				b.SetBytes(int64(len(src)))
				for b.Loop() {
					if _, err := parse.HTML(src, options.WithComments(false)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
