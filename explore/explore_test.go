package explore

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"golang.org/x/net/html"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

var optimised = []options.Option{options.WithMode(options.Module), options.WithHoistStatic(true), options.WithCacheHandlers(true)}

func explained(t *testing.T, src string, opts ...options.Option) *view {
	t.Helper()
	file := File{Source: src, Options: slices.Concat(optimised, opts)}
	if strings.HasPrefix(src, "<script") {
		file.Name = "A.vue"
	}
	report := Explain(nil, file)
	if len(report.Errors) > 0 {
		t.Fatal(report.Errors)
	}
	return &report.view
}

// find returns the last piece with a label.
func (v *view) find(t *testing.T, label string) int {
	t.Helper()
	for i, each := range slices.Backward(v.Pieces) {
		if each.Label == label {
			return i
		}
	}
	t.Fatalf("there is no piece %q", label)
	return 0
}

func (v *view) fact(i int, label string) string {
	var lines []string
	for _, f := range v.Pieces[i].Facts {
		for _, line := range f.Lines {
			if f.Label == label {
				lines = append(lines, line.String())
			}
		}
	}
	return strings.Join(lines, "\n")
}

// coloured returns what the page would colour in a column, with "…" for gaps.
func (v *view) coloured(t *testing.T, id string, i int) string {
	t.Helper()
	at := slices.IndexFunc(v.Columns, func(c column) bool { return c.ID == id })
	if at < 0 {
		t.Fatalf("there is no column %q", id)
	}
	rest := utf16.Encode([]rune(v.Columns[at].Text))
	var text string
	for run := range slices.Chunk(v.Columns[at].Runs, 3) {
		if i <= int(run[1]) && int(run[1]) <= v.Pieces[i].Last {
			text += string(utf16.Decode(rest[:run[0]]))
		} else if !strings.HasSuffix(text, "…") {
			text += "…"
		}
		rest = rest[run[0]:]
	}
	if len(rest) > 0 {
		t.Errorf("the runs of %s leave out %q", id, string(utf16.Decode(rest)))
	}
	return strings.Join(strings.Fields(strings.Trim(text, "…")), " ")
}

func TestFacts(t *testing.T) {
	const script = "<script setup>import { ref } from 'vue'; import Foo from 'f'; const r = ref(), k = 1, Date = ref()</script>"
	const links = `<a id="1"/><a id="2"/><a id="3"/><a id="4"/><b id="5">x</b>`
	for _, test := range []struct {
		src, piece, fact, want string
		option                 options.Option
	}{
		{src: `<li v-for="x in xs"/>`, piece: `v-for="x in xs"`, fact: "Helpers", want: "`renderList`"},
		{src: `<li v-for="x in xs"/>`, piece: `v-for="x in xs"`, fact: "SSR helpers", want: "`ssrRenderList`"},
		{src: `<li v-for="x in xs"/>`, piece: `v-for="x in xs"`, fact: "Patch flags", want: "`UNKEYED_FRAGMENT`"},
		{src: `<li v-for="x in xs" :key="x"/>`, piece: `<li>`, fact: "Patch flags", want: "`KEYED_FRAGMENT`", option: options.WithIsProd(true)},
		{src: `<p v-if="a" v-once/>`, piece: `v-once`, fact: "Helpers", want: "`setBlockTracking`"},
		{src: `<p v-memo="[a]"/>`, piece: `v-memo="[a]"`, fact: "Helpers", want: "`withMemo`"},
		{src: `<p v-show="a"/>`, piece: `v-show="a"`, fact: "Helpers", want: "`vShow`"},
		{src: `<input v-model="a">`, piece: `v-model="a"`, fact: "Helpers", want: "`vModelText`"},
		{src: `<p @click.stop="a"/>`, piece: `@click.stop="a"`, fact: "Helpers", want: "`withModifiers`"},
		{src: `<b>_renderList(a)</b><i v-for="c in d"/>`, piece: `_renderList(a)`, fact: "Helpers", want: ""},

		{src: `<div><p>a</p></div>`, piece: "<p>", fact: "Caching", want: "Static and cached"},
		{src: `<div><p><b/></p></div>`, piece: "<b>", fact: "Caching", want: "cached with the <p>"},
		{src: `<div><p>a</p></div>`, piece: "<div>", fact: "Caching", want: "root of the template"},
		{src: `<div><p v-if="a"/></div>`, piece: "<p>", fact: "Caching", want: "root of a v-if branch"},
		{src: `<div><p/></div>`, piece: "<p>", fact: "Caching", want: "hoistStatic is off", option: options.WithHoistStatic(false)},
		{src: `<div>` + links + `</div>`, piece: "<b>", fact: "Caching", want: "one string of HTML"},
		{src: `<div><p id="a">{{ b }}</p></div>`, piece: "<p>", fact: "Caching", want: "hoisted as _hoisted_1"},
		{src: `<div v-once><p>{{ b }}</p></div>`, piece: "<p>", fact: "Caching", want: "only once"},
		{src: `<div><script/></div>`, piece: "<script>", fact: "Caching", want: "no code", option: options.WithIsProd(true)},
		{src: `<div><p id="a"><b :x="1" :y="z"/></p></div>`, piece: "<p>", fact: "Because", want: "`:y=\"z\"` can change (it uses z)"},
		{src: `<div><p id="a" :id="[undefined]"/></div>`, piece: "<p>", fact: "Because", want: ""},
		{src: `<div><p><Foo/></p></div>`, piece: "<p>", fact: "Because", want: "`<Foo>` is a component"},
		{src: `<div><p :[a]="1"/></div>`, piece: "<p>", fact: "Because", want: "known only when rendering (it uses a)"},
		{src: `<div><p class="a" :class="'b'"/></div>`, piece: "<p>", fact: "Because", want: "merged with another class"},
		{src: `<div><svg :a="1"/></div>`, piece: "<svg>", fact: "Because", want: "keeps it a block"},
		{src: `<div><p ref="a"/></div>`, piece: "<p>", fact: "Because", want: "template ref"},
		{src: `<div><p @click="a"/></div>`, piece: "<p>", fact: "Because", want: "cached handler"},
		{src: `<p v-for="x in xs" @click="f(x)"/>`, piece: "<p>", fact: "Because", want: "cannot be cached, since it uses v-for's x"},
		{src: script + `<template><p :a="k"/><i/></template>`, piece: "<p>", fact: "Because", want: "only for one instance (it uses k)"},

		{src: `{{ a }}`, piece: "a", fact: "Resolves to", want: "`_ctx.a` is looked up on the component instance"},
		{src: `{{ Math.PI }}`, piece: "Math", fact: "Resolves to", want: "a global"},
		{src: `{{ xs.map(x => x) }}`, piece: "x", fact: "Resolves to", want: "a local"},
		{src: `<C #="{ a }">{{ a }}</C>`, piece: "a", fact: "Resolves to", want: "a slot variable"},
		{src: script + `<template>{{ r }}</template>`, piece: "r", fact: "Resolves to", want: "`$setup.r` is a setup binding: a ref"},
		{src: script + `<template>{{ r }}</template>`, piece: "r", fact: "Resolves to", want: "`r.value`", option: options.WithIsProd(true)},
		{src: script + `<template>{{ Date.now() }}</template>`, piece: "Date", fact: "Resolves to", want: "The script's Date is not used"},
		{src: script + `<template><p v-for="r in 3">{{ r }}</p></template>`, piece: "r", fact: "Resolves to", want: "a v-for variable. The script's r is not used"},
		{src: script + `<template><Foo/></template>`, piece: "<Foo>", fact: "Resolves to", want: "a binding of the script"},
		{
			src: `<p v-for="a in b"><C #="c">{{ a }}</C></p>`, piece: "a", fact: "Scope chain",
			want: "`#=\"c\"` declares c\n`v-for=\"a in b\"` declares a  <- found here\nthe allowed globals\nthe instance, _ctx",
		},
	} {
		v := explained(t, test.src, test.option)
		if got := v.fact(v.find(t, test.piece), test.fact); !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s\n%s of %s: got %q, want %q", test.src, test.fact, test.piece, got, test.want)
		}
	}
}

func TestCounterparts(t *testing.T) {
	const list = `<ul id="é😀"><li v-for="x in xs" :title="x.a">{{ x.b + n }} &amp; more</li><li class="end">Done</li></ul>`
	const static = `<div><a id="1"/><a id="2"/><a id="3"/><a id="4"/><b title='"'>x</b></div>`
	for _, test := range []struct{ src, piece, column, want string }{
		{list, "n", "source", "n"},
		{list, "n", "tokens", "n"},
		{list, "n", "ast", "n"},
		{list, "n", "client:expressions", "n…_ctx.n"},
		{list, "n", "client", "_ctx.n"},
		{list, "n", "ssr", "_ctx.n"},
		{list, "n", "client:v-bind", ""},
		{list, `id="é😀"`, "client", `id: "é😀"`},
		{list, `:title="x.a"`, "client", "title: x.a"},
		{list, `:title="x.a"`, "ssr", `_ssrRenderAttr("title", x.a)`},
		{`<div><p id="a" :class="[b, 'c']">d</p></div>`, "<p>", "ssr", "<p id=\"a\" class=\"${ _ssrRenderClass([_ctx.b, 'c']) }\">d</p>"},
		{list, `v-for="x in xs"`, "ssr", "_ssrRenderList(_ctx.xs, (x) => { … })"},
		{list, "&amp; more", "ssr", "&amp; more"},
		{list, "<li>", "ssr", `<li class="end">Done</li>`},
		{list, `class="end"`, "ssr", `class="end"`},
		{list, `v-for="x in xs"`, "client", "(_openBlock(true), _createElementBlock(_Fragment, null, _renderList(_ctx.xs, (x) => { return … }), 256 /* UNKEYED_FRAGMENT */))"},
		{static, "<b>", "client", `<b title=\"&quot;\">x</b>`},
		{`<p v-if="a"/>`, `v-if="a"`, "client", `(_ctx.a) ? … : _createCommentVNode("v-if", true)`},
		{"<script setup>const é = 1</script>\n<template><p>{{ é }}</p></template>", "é", "client", "$setup.é"},
	} {
		v := explained(t, test.src)
		if got := v.coloured(t, test.column, v.find(t, test.piece)); got != test.want {
			t.Errorf("%s in %s: got %q, want %q", test.piece, test.column, got, test.want)
		}
	}
}

func TestVariableLinksToItsDeclaration(t *testing.T) {
	v := explained(t, `<p v-for="a in b"><i v-for="{ a } in a">{{ a }}</i></p>`)
	if got := v.Pieces[v.Pieces[v.find(t, "a")].Facts[0].Lines[0].Piece].Place; got != "1:31" {
		t.Errorf("the declaration is at %s", got)
	}
}

func TestComponentWithImportedTypes(t *testing.T) {
	report := Explain(nil, File{
		Name:   "src/A.vue",
		Source: "<script setup lang=\"ts\">\nimport type { P } from './p'\ndefineProps<P>()\n</script>\n<template>{{ size }}</template>\n<style lang=\"scss\">a { b: $c }</style>",
		FS:     fstest.MapFS{"src/p.ts": {Data: []byte("export interface P { size: number }")}},
	})
	v := &report.view
	if i := v.find(t, "size"); len(report.Errors) > 0 || v.Pieces[i].Place != "5:14" || !strings.Contains(v.fact(i, "Resolves to"), "a prop") {
		t.Errorf("got %v, %+v", report.Errors, v.Pieces[i])
	}
}

func TestPluginHasAColumn(t *testing.T) {
	c := orDefault(nil).Use(transform.Plugin{Name: "wrap", Before: []transform.Pass{transform.Structural(func(c *transform.Context, el *ast.Element, _ *ast.Directive) {
		wrapper := c.Snippet(`<section :class="theme"></section>`)[0].(*ast.Element)
		wrapper.Children = []ast.Node{el}
		c.Replace(wrapper)
	}, "card")}})
	report := Explain(c, File{Source: `<div><p v-card>a</p></div>`, Options: optimised})
	var text strings.Builder
	if err := report.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	if want := "== Plugin wrap ==\n+ <section>\n+   :class=\"theme\"\n    <p>\n-     v-card\n"; !strings.Contains(text.String(), want) {
		t.Errorf("want %q in:\n%s", want, &text)
	}
	v := &report.view
	if got := v.fact(v.find(t, "<p>"), "Caching"); !strings.HasPrefix(got, "Static and cached") {
		t.Errorf("the wrapped element: %s", got)
	}
	if got := v.fact(v.find(t, "<div>"), "Because"); !strings.Contains(got, "`:class`") || !strings.Contains(got, "theme") {
		t.Errorf("the element around the wrapper: %s", got)
	}
}

func TestProblems(t *testing.T) {
	for _, test := range []struct {
		file   File
		want   string
		traced bool
	}{
		{File{Source: "😀\n<p v-else/>"}, `"place":"2:1","range":[3,14]`, true},
		{File{Name: "A.vue", Source: "<script setup>\nconst = 1</script><template/>"}, `"place":"2:7"`, false},
		{File{Name: "A.vue", Source: "<script>export default {}</script>"}, "no \\u003ctemplate", false},
		{File{Name: "A.vue", Source: `<template src="./a.html"/>`, FS: fstest.MapFS{"a.html": {Data: []byte("<p/>")}}}, "another file", false},
		{File{Source: strings.Repeat("a", MaxSource+1)}, "up to 1 MiB", false},
		{File{Source: "{{ [" + strings.Repeat("a,", maxParts+1) + "] }}"}, "50,000 identifiers", false},
		{File{Source: strings.Repeat("<p/>", maxParts)}, "50,000 nodes", false},
		{File{Source: strings.Repeat("<p>", 2000)}, "1000", false},
	} {
		v := Explain(nil, test.file).view
		got, _ := json.Marshal(v.Problems)
		if len(v.Problems) != 1 || !strings.Contains(string(got), test.want) || v.Traced != test.traced {
			t.Errorf("got %.300s, traced %v; want %s", got, v.Traced, test.want)
		}
	}
}

const hostile = "<p title=\"</script><img src=x onerror=alert(1)>\">{{ '</script><!--<script>' }} {data} {script}\x1b[2J\u009b\u2028</p><!-- </script> -->"

// checkInert wants a page with its own two scripts, and no element from a template.
func checkInert(t *testing.T, page string) (data string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var scripts []string
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && n.Data == "script" {
			scripts = append(scripts, n.FirstChild.Data)
		}
		if n.Type == html.ElementNode && n.Data == "img" || n.Type == html.CommentNode {
			t.Errorf("the page has a %s from the template", n.Data)
		}
	}
	if len(scripts) != 2 || !strings.HasSuffix(scripts[1], "()\n") || strings.Contains(scripts[1], "alert") {
		t.Fatalf("the page has %d scripts, or one is not whole", len(scripts))
	}
	return scripts[0]
}

func TestTemplateTextStaysText(t *testing.T) {
	report := Explain(nil, File{Name: "</title><img src=x>", Source: hostile})
	var page, text strings.Builder
	if err := report.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	var got view
	if err := json.Unmarshal([]byte(checkInert(t, page.String())), &got); err != nil || got.Columns[0].Text != hostile {
		t.Errorf("the source has not arrived whole: %v", err)
	}
	if err := report.WriteText(&text); err != nil || strings.ContainsAny(text.String(), "\x1b\u009b") {
		t.Errorf("the text has a terminal's control characters, or failed: %v", err)
	}
}

func TestEveryOptionHasAControl(t *testing.T) {
	have := []string{"ssr", "filename"} // in the header
	for _, group := range controls {
		for _, c := range group.Controls {
			have = append(have, c.Name)
			if _, err := options.FromJSON([]byte(`{"` + c.Name + `": null}`)); err != nil {
				t.Error(err)
			}
		}
	}
	manual, err := os.ReadFile("../docs/options.md")
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, word := range regexp.MustCompile(`\w+`).FindAllString(string(manual), -1) {
		_, unknown := options.FromJSON([]byte(`{"` + word + `": null}`))
		_, refused := options.FromJSON([]byte(`{"` + word + `": 0}`))
		if unknown == nil && (refused == nil || !strings.Contains(refused.Error(), "function, and")) {
			if found++; !slices.Contains(have, word) {
				t.Errorf("the option %s has no control", word)
			}
		}
	}
	if found < len(have) {
		t.Errorf("the manual names only %d options", found)
	}
}

func TestEveryHelperAndFlagHasAMeaning(t *testing.T) {
	for h := ast.NoHelper + 1; h < ast.HelperCount; h++ {
		if helperMeanings[h] == "" {
			t.Errorf("%s has none", h)
		}
	}
	for flag := ast.PatchText; flag.String() != ""; flag <<= 1 {
		if flagMeanings[flag.String()] == "" {
			t.Errorf("%s has none", flag)
		}
	}
}

func FuzzExplain(f *testing.F) {
	for _, example := range examples() {
		f.Add(example.Source, strings.HasSuffix(example.Name, ".vue"), false)
	}
	f.Add(hostile+"\xff{{ }}<p :[a.b]", false, true)
	f.Fuzz(func(t *testing.T, src string, isComponent, isFunction bool) {
		file := File{Source: src, Options: optimised}
		if isComponent {
			file.Name = "A.vue"
		} else if isFunction {
			file.Options = nil
		}
		report := Explain(nil, file)
		if text := report.Errors.Error(); strings.Contains(text, "panicked") || strings.Contains(text, "failed here") {
			t.Fatal(text)
		}
		for _, c := range report.view.Columns {
			report.view.coloured(t, c.ID, 0)
		}
	})
}

func BenchmarkExplain(b *testing.B) {
	c, _ := vuec.New(optimised...)
	file := File{Source: strings.Repeat(asset("examples/list.html")+asset("examples/slots.html")+asset("examples/form.html"), 56)} // 2,016 lines
	b.SetBytes(int64(len(file.Source)))
	for b.Loop() {
		if report := Explain(c, file); len(report.Errors)+len(report.Warnings) > 0 {
			b.Fatal(report.Errors, report.Warnings)
		}
	}
}
