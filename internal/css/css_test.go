package css

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/google/go-cmp/cmp"
)

// A recorded case holds what Vue makes of a scoped style. The conformance
// module's package style records them.
type recorded struct {
	Source, Code, Error string
	Prod                bool
	Vars                []string
}

func recordedCases(t testing.TB) (cases []recorded) {
	data, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func minify(code string) string {
	return strings.TrimSpace(string(api.Transform(code, api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true}).Code))
}

func TestRecordedCases(t *testing.T) {
	for _, want := range recordedCases(t) {
		result, err := Compile(want.Source, Options{ID: "1a2b3c4d", Scoped: true, Prod: want.Prod})
		got := recorded{Source: want.Source, Prod: want.Prod, Code: minify(result.Code)}
		if want.Code = minify(want.Code); err != nil {
			got.Error = err.Error()
		}
		for _, v := range Vars(want.Source) {
			got.Vars = append(got.Vars, v.Expr)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestErrorOffsets(t *testing.T) {
	for _, marked := range []string{
		"a{} §b { c{}", "a{} §}", "a { b: §'c }", "a{} §/* b", "a { b: c§( }", "a { §b c }",
		"a { b: c§\n d: e }", "a §:global {}", "§// note\na {}", "a§: {}", "a§) {}",
	} {
		_, err := Compile(strings.Replace(marked, "§", "", 1), Options{Scoped: true})
		if p, ok := errors.AsType[*Problem](err); !ok || p.Offset != strings.Index(marked, "§") {
			t.Errorf("%q: got %#v", marked, err)
		}
	}
}

func TestDeprecatedCombinatorsWarn(t *testing.T) {
	result, _ := Compile("a >>> b, c ::v-deep d, e :deep(f) {}", Options{Scoped: true})
	if w := result.Warnings; len(w) != 2 || w[0].Offset != 2 || w[1].Offset != 11 {
		t.Errorf("got %+v", w)
	}
}

func TestSegments(t *testing.T) {
	const src = "\n.a { top: 0; .b { left: 0 } }"
	result, _ := Compile(src, Options{ID: "x", Scoped: true, Map: true})
	var got []string
	for _, s := range result.Segments {
		got = append(got, result.Code[s.Generated:][:2]+"<"+src[s.Source:][:2])
	}
	if want := []string{".a<.a", "to<to", ".b<.b", "le<le"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLimits(t *testing.T) {
	for name, src := range map[string]string{
		"blocks":    strings.Repeat("a{", 100_000),
		"selectors": strings.Repeat(":is(", 100_000),
		"values":    "a{b:" + strings.Repeat("(", 100_000),
		"splits":    strings.Repeat(":has(:deep(a),b,c)", 60) + " d{}",
		"copies":    ":is(:deep(a)" + strings.Repeat(",b", 20_000) + ")" + strings.Repeat(" c", 20_000) + "{}",
	} {
		_, err := Compile(src, Options{Scoped: true})
		if p, ok := errors.AsType[*Problem](err); !ok || !p.Limit {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestHugeSelector(t *testing.T) {
	_, err := Compile(strings.Repeat("a,", 1<<19)+"a{}", Options{Scoped: true})
	if problem, _ := errors.AsType[*Problem](err); problem == nil || !problem.Limit {
		t.Errorf("got %v, want the limit", err)
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range recordedCases(f) {
		f.Add(c.Source, true, false)
	}
	f.Add(".a{} .b{composes: a; animation: x 1s} :global .c :local(.d){} :export{a:b} @scope (.a) {}", false, true)
	f.Fuzz(func(t *testing.T, src string, scoped, module bool) {
		o := Options{ID: "x", Scoped: scoped, Map: true, MaxOutput: 1 << 20}
		if module {
			o.Module = "a.vue"
		}
		result, err := Compile(src, o)
		if p, ok := errors.AsType[*Problem](err); ok && (p.Offset < 0 || p.Offset > len(src)) {
			t.Errorf("error at %d", p.Offset)
		}
		for _, s := range result.Segments {
			if s.Generated > len(result.Code) || s.Source > len(src) {
				t.Errorf("segment %v", s)
			}
		}
		for _, v := range Vars(src) {
			if v.Offset > len(src) {
				t.Errorf("variable at %d", v.Offset)
			}
		}
		if got := ReplaceURLs(src, func(url string) string { return url }); got != src {
			t.Errorf("keeping every URL gave %q", got)
		}
	})
}

func BenchmarkScoped(b *testing.B) {
	src := strings.Repeat(".card > .title:hover, .card a {\n  color: #336699;\n  margin: 0 auto 1.5rem;\n  transition: opacity 0.2s ease;\n}\n", 20)
	b.SetBytes(int64(len(src)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Compile(src, Options{ID: "1a2b3c4d", Scoped: true}); err != nil {
			b.Fatal(err)
		}
	}
}
