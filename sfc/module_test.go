package sfc_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

var prod, ssr = options.WithIsProd(true), options.WithSSR(true)

// files builds a file system from names and contents in turn.
func files(pairs ...string) fstest.MapFS {
	m := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		m[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return m
}

func newCompiler(t testing.TB, fsys fs.FS, config sfc.Config, opts ...options.Option) *sfc.Compiler {
	t.Helper()
	c, err := sfc.New(fsys, config, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// compile compiles a file, and checks that its module is a valid program.
func compile(t testing.TB, c *sfc.Compiler, name string) *sfc.Module {
	t.Helper()
	m, err := c.Compile(name)
	if err != nil {
		t.Fatal(err)
	}
	typed := strings.HasPrefix(m.Lang, "ts")
	if _, err := js.ParseModule(m.Code, js.Options{TypeScript: typed, Decorators: typed}); err != nil {
		t.Fatalf("%v in\n%s", err, m.Code)
	}
	return m
}

func compileSource(t testing.TB, source string, config sfc.Config, opts ...options.Option) *sfc.Module {
	t.Helper()
	return compile(t, newCompiler(t, files("App.vue", source), config, opts...), "App.vue")
}

// contains checks for each part, or with a leading "not " for its absence.
func contains(t testing.TB, code string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text, absent := strings.CutPrefix(part, "not "); strings.Contains(code, text) == absent {
			t.Errorf("want %s in\n%s", part, code)
		}
	}
}

func TestModule(t *testing.T) {
	const setup = `<script setup>let a</script><template><p>{{ a }}</p></template><style scoped>p {}</style>`
	tests := []struct {
		name, source string
		opts         []options.Option
		want         []string
	}{
		{"development", setup, nil, []string{"$setup.a", `render: _sfc_render, __scopeId: "data-v-`, `__file: "App.vue"`}},
		{"production", setup, []options.Option{prod}, []string{"_unref(a)", "__scopeId", "not _sfc_render", "not __file"}},
		{"server", setup, []options.Option{ssr}, []string{"ssrRender: _sfc_ssrRender"}},
		{"inline on the server", setup, []options.Option{ssr, prod}, []string{"__ssrInlineRender: true"}},
		{"no template", `<script setup>let a</script>`, []options.Option{prod}, []string{"export default _sfc_main", "not () => {}"}},
		{"no default export", `<script>export const a = 1</script><template><p/></template>`, nil, []string{"const _sfc_main = {}"}},
		{"class", `<script>export default class A {}</script><template><p/></template>`, nil, []string{"_sfc_main.__vccOpts || _sfc_main"}},
		{"script elsewhere", `<script src="./a.js"></script><template><p/></template>`, nil, []string{`import _sfc_main from "./a.js"`, `export * from "./a.js"`}},
		{"v-bind() without a script", `<template><p/></template><style>p { top: v-bind(a) }</style>`, nil, []string{"_useCssVars", "(_ctx.a)"}},
		{"CSS modules", `<template><p/></template><style module>.a {}</style><style module>.b {}</style><style module="m">.a {}</style>`, nil,
			[]string{`__cssModules: { "$style": { "a": "`, `, "b": "`, `"m": { "a": "`}},
		{"another runtime", `<script setup lang="ts">let a</script><template><p/></template>`, []options.Option{options.WithRuntimeModuleName("v")}, []string{"not vue'", `not "vue"`}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			contains(t, compileSource(t, test.source, sfc.Config{}, test.opts...).Code, test.want...)
		})
	}
}

func TestInferProps(t *testing.T) {
	const source = `<template><Card v-for="item in items" :class="$style.a" :title @click="open(item, Math.PI)"><b v-if="m.a">{{ $slots }}{{ user.name }}</b></Card></template>
<style module="m">.a { color: v-bind('theme.color') }</style>`
	for _, opt := range []options.Option{prod, ssr} {
		m := compileSource(t, source, sfc.Config{InferProps: true}, opt)
		if want := []string{"items", "open", "theme", "title", "user"}; !slices.Equal(m.InferredProps, want) {
			t.Errorf("got props %q, want %q", m.InferredProps, want)
		}
		if !slices.Equal(m.Components, []string{"Card"}) {
			t.Errorf("got components %q", m.Components)
		}
		contains(t, m.Code, `{ props: ["items", "open", `)
	}
}

func TestSrc(t *testing.T) {
	fsys := files(
		"app/A.vue", `<script setup>let a</script><template src="./a.html" /><style src="kit/a.css" scoped /><style src="@/m.css" module />`,
		"app/a.html", "<p>{{ a }}</p>",
		"node_modules/kit/a.css", "p { top: 0 }",
		"app/m.css", `.a { composes: b from "./n.css" }`,
		"app/n.css", ".b { left: 0 }")
	resolve := func(_, specifier string) string {
		if rest, ok := strings.CutPrefix(specifier, "@/"); ok {
			return "app/" + rest
		}
		return ""
	}
	c := newCompiler(t, fsys, sfc.Config{Dir: "app", Resolve: resolve}, prod)
	m := compile(t, c, "app/A.vue")
	contains(t, m.Code, "$setup.a")
	contains(t, m.CSS(), "p["+m.ScopeID+"]", "left: 0")
	if want := []string{"app/a.html", "app/m.css", "app/n.css", "node_modules/kit/a.css"}; !slices.Equal(m.Deps, want) {
		t.Errorf("got deps %q, want %q", m.Deps, want)
	}
	if classes := strings.Fields(m.Styles[1].Classes["a"]); len(classes) != 2 {
		t.Errorf("got classes %q, want two", classes)
	}

	fsys["app/a.html"].Data = []byte("\n<p v-else />")
	fsys["app/n.css"].Data = []byte(`.b { composes: a from "./m.css" }`)
	delete(fsys, "node_modules/kit/a.css")
	m, err := c.Compile("app/A.vue")
	if !errors.Is(err, fs.ErrNotExist) || !slices.Contains(m.Deps, "app/a.html") {
		t.Fatalf("got %v and deps %q", err, m.Deps)
	}
	contains(t, err.Error(), "a.html:2:1: v-else", "A.vue:1:56: Cannot read the src of <style>", "compose each other", "not app/a.html")
}

func TestLanguages(t *testing.T) {
	const source = "<template lang=\"pug\">p {{ a }}</template>\n<style lang=\"less\" scoped>p</style>"
	_, err := newCompiler(t, nil, sfc.Config{}).CompileString("A.vue", source)
	if !errors.Is(err, errors.ErrUnsupported) {
		t.Fatalf("got %v", err)
	}
	contains(t, err.Error(), `A.vue:1:1: The language "pug"`, `A.vue:2:1: The language "less"`)

	config := func(style sfc.Preprocessor) sfc.Config {
		pug := func(in sfc.Input) (sfc.Output, error) { return sfc.Output{Code: "<p>" + in.Content[2:] + "</p>"}, nil }
		return sfc.Config{TemplateLanguages: map[string]sfc.Preprocessor{"pug": pug}, StyleLanguages: map[string]sfc.Preprocessor{"less": style}}
	}
	m := compileSource(t, source, config(func(in sfc.Input) (sfc.Output, error) {
		if in.Line != 2 || in.Path != "App.vue" {
			t.Errorf("got %s:%d", in.Path, in.Line)
		}
		return sfc.Output{Code: in.Content + " {}", Deps: []string{"vars.less"}}, nil
	}))
	contains(t, m.Code+m.CSS()+m.Deps[0], "_ctx.a", "p[data-v-", "vars.less")

	for want, style := range map[string]sfc.Preprocessor{
		"A.vue:2:1: broken": func(sfc.Input) (sfc.Output, error) { return sfc.Output{}, errors.New("broken") },
		"panicked: broken":  func(sfc.Input) (sfc.Output, error) { panic("broken") },
	} {
		_, err := newCompiler(t, nil, config(style)).CompileString("A.vue", source)
		contains(t, diag.From(err).Error(), want)
	}
}

func TestLanguageOfSrc(t *testing.T) {
	c := newCompiler(t, files("a.svg", "<svg />", "a.pug", "svg", "a.pcss", "a {}"), sfc.Config{})
	if _, err := c.CompileString("A.vue", `<template src="./a.svg" /><style src="./a.pcss" />`); err != nil {
		t.Error(err)
	}
	_, err := c.CompileString("A.vue", `<template src="./a.pug" />`)
	contains(t, diag.From(err).Error(), `The language "pug"`)
}

func TestPugIsDedented(t *testing.T) {
	var got string
	pug := func(in sfc.Input) (sfc.Output, error) { got = in.Content; return sfc.Output{}, nil }
	compileSource(t, "<template lang=\"pug\">\n  ul\n\n    li\n</template>", sfc.Config{TemplateLanguages: map[string]sfc.Preprocessor{"pug": pug}})
	if want := "\nul\n\n  li\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAssetURLs(t *testing.T) {
	const source = `<template><img src="./a.png?x#y" srcset="./b.png 2x, @/c.png 3x"><img src="/d.png"><a href="./e.pdf" /><img src="./it's.png#'"></template>`
	tests := []struct {
		urls   sfc.AssetURLs
		assets []string
		code   string
	}{
		{sfc.AssetURLs{}, []string{"./a.png?x", "./b.png", "@/c.png", "./it's.png"}, `'#%27'`},
		{sfc.AssetURLs{Off: true}, nil, `"./a.png?x#y"`},
		{sfc.AssetURLs{Base: "https://example.com/s"}, []string{"@/c.png"}, `"https://example.com/s/a.png?x#y"`},
		{sfc.AssetURLs{Base: "/s/"}, []string{"@/c.png"}, `"/s/b.png" + ' 2x, '`},
		{sfc.AssetURLs{IncludeAbsolute: true}, []string{"./a.png?x", "./b.png", "@/c.png", "/d.png", "./it's.png"}, `not "/d.png"`},
		{sfc.AssetURLs{Tags: map[string][]string{"*": {"href"}}}, []string{"./b.png", "@/c.png", "./e.pdf"}, "href: _imports_2"},
	}
	for _, test := range tests {
		m := compileSource(t, source, sfc.Config{AssetURLs: test.urls})
		if contains(t, m.Code, test.code); !slices.Equal(m.Assets, test.assets) {
			t.Errorf("%+v: got %q, want %q", test.urls, m.Assets, test.assets)
		}
	}
}
