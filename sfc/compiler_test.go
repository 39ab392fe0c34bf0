package sfc_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/transform"
)

func TestScopeID(t *testing.T) {
	const source = `<template><p/></template><style scoped>p {}</style>`
	fsys := files("a/A.vue", source, "home/app/a/A.vue", source, "b/A.vue", source)
	client := newCompiler(t, fsys, sfc.Config{})
	want := compile(t, client, "a/A.vue").ScopeID
	for _, got := range []string{
		compile(t, client, `.\a\A.vue`).ScopeID,
		compile(t, newCompiler(t, fsys, sfc.Config{Dir: "home/app"}, ssr, prod), "home/app/a/A.vue").ScopeID,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if compile(t, client, "b/A.vue").ScopeID == want {
		t.Error("two files share an ID")
	}
}

// savers write a text as Windows tools do.
var savers = []func(string) string{
	func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
	func(text string) string {
		wide := []byte{0xFF, 0xFE}
		for _, unit := range utf16.Encode([]rune(text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		return string(wide)
	},
}

func TestFilesAsSaved(t *testing.T) {
	clean := "<script setup>\nconst é = `a\nb`\n</script>\n<template><pre>\n{{ é }}\n</pre></template>\n"
	want := compileSource(t, clean, sfc.Config{}).Code
	for _, save := range savers {
		if got := compileSource(t, save(clean), sfc.Config{}).Code; got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestIncludedFilesAsSaved(t *testing.T) {
	clean := []string{
		"my app/Café.vue", `<script setup lang="ts">import type { P } from '@/p'; defineProps<P>()</script>` + "\n" +
			`<template src=".\t.html" /><style src="./é.css" scoped />`,
		"my app/t.html", "<pre>\n{{ é }}\n</pre>",
		"my app/é.css", "pre {\n  content: 'é'\n}",
		"my app/p.ts", "export interface P {\n  é: string\n}",
		"tsconfig.json", "{\n" + `"compilerOptions": {"paths": {"@/*": [".\\my app\\*"]}}}`,
	}
	want := compile(t, newCompiler(t, files(clean...), sfc.Config{}), "my app/Café.vue")
	contains(t, want.Code, "type: String", "$props.é")
	for _, save := range savers {
		saved := slices.Clone(clean)
		for i := 1; i < len(saved); i += 2 {
			saved[i] = save(saved[i])
		}
		if diff := cmp.Diff(want, compile(t, newCompiler(t, files(saved...), sfc.Config{}), `my app\Café.vue`)); diff != "" {
			t.Error(diff)
		}
	}
	for i := 1; i < len(clean); i += 2 {
		broken := slices.Clone(clean)
		broken[i] = "\n caf\xE9" + broken[i]
		_, err := newCompiler(t, files(broken...), sfc.Config{}).Compile("my app/Café.vue")
		contains(t, fmt.Sprint(err), clean[i-1]+":2:5: The file is not valid UTF-8")
	}
}

func TestPlugins(t *testing.T) {
	var kept []*ast.Element
	base, err := vuec.New(options.WithIsCustomElement(options.Tags("x-a")))
	if err != nil {
		t.Fatal(err)
	}
	plugin := transform.Plugin{Name: "test", Before: []transform.Pass{transform.Enter(func(_ *transform.Context, el *ast.Element) {
		kept = append(kept, el)
		el.RemoveProp(el.Attribute("data-test"))
	})}}
	m := compileSource(t, `<template><x-a data-test="a"><img src="./a.png"></x-a></template>`, sfc.Config{Compiler: base.Use(plugin)})
	contains(t, m.Code, "not data-test", "not resolveComponent", "_imports_0", "_cache")
	compileSource(t, `<template><b><i/></b></template>`, sfc.Config{})
	if kept[0].Tag != "x-a" {
		t.Errorf("a node that a plugin holds was recycled: %q", kept[0].Tag)
	}
}

func TestConcurrentCompiles(t *testing.T) {
	c := newCompiler(t, fsys, sfc.Config{}, options.WithSourceMap(true))
	f, err := c.Open("Hello.vue")
	if err != nil {
		t.Fatal(err)
	}
	want := compile(t, c, "Hello.vue")
	before := strings.Clone(want.Code)
	var wg sync.WaitGroup
	for range 64 {
		wg.Go(func() {
			c.Forget()
			for _, compile := range []func() (*sfc.Module, error){f.Compile, func() (*sfc.Module, error) { return c.Compile("Hello.vue") }} {
				if m, err := compile(); err != nil || m.Code != before || m.CSS() != want.CSS() {
					t.Errorf("got %v and\n%s", err, m.Code)
				}
			}
			if _, err := f.CompileTemplate(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

// Each goroutine compiles some of the cases, good and bad, and looks at its
// results only when their memory has been reused.
func TestConcurrentResultsStayIntact(t *testing.T) {
	fsys, sources := cases(t)
	for _, mode := range []options.Option{prod, ssr} {
		c := newCompiler(t, fsys, sfc.Config{}, mode, options.WithSourceMap(true))
		describe := func(m *sfc.Module, err error) string {
			data, failure := json.Marshal([]any{m, diag.From(err)})
			return fmt.Sprint(string(data), failure)
		}
		want := map[string]string{}
		for name := range sources {
			want[name] = describe(c.Compile(name))
		}
		c.Forget()
		var wg sync.WaitGroup
		for range 64 {
			wg.Go(func() {
				modules, errs := map[string]*sfc.Module{}, map[string]error{}
				for name := range sources {
					if modules[name], errs[name] = c.Compile(name); len(modules) == 8 {
						break
					}
				}
				for name, m := range modules {
					if got := describe(m, errs[name]); got != want[name] {
						t.Errorf("%s: got\n%s\nwant\n%s", name, got, want[name])
					}
				}
			})
		}
		wg.Wait()
	}
}

func TestLimits(t *testing.T) {
	setup := func(script string) string { return `<script setup lang="ts">` + script + "</script>" }
	repeat := strings.Repeat
	c := newCompiler(t, files("a.css", repeat(" ", 1<<18)), sfc.Config{}, options.WithLimits(options.Limits{Source: 1 << 20, Output: 1 << 20}))
	for name, test := range map[string]struct {
		source string
		want   diag.Code
	}{
		"source":      {setup(repeat(" ", 1<<20)), diag.SourceTooLarge},
		"elements":    {"<template>" + repeat("<div>", 100_000), diag.NestingTooDeep},
		"parentheses": {setup(repeat("(", 500_000)), diag.NestingTooDeep},
		"styles":      {"<template/><style>" + repeat("a{", 100_000) + "</style>", diag.NestingTooDeep},
		"type cycle":  {setup("type A = B; type B = A; defineProps<A>()"), diag.NestingTooDeep},
		"type size":   {setup("type D = 'a' | 'b' | 'c' | 'd'; defineProps<{ [K in `" + repeat("${D}", 30) + "`]: 1 }>()" + repeat(" ", 1<<19)), diag.NestingTooDeep},
		"long names":  {setup("type G<X> = " + repeat("A", 1<<18) + "; defineProps<{ a: 1" + repeat("| G<1>", 1<<16) + "}>()"), diag.NestingTooDeep},
		"selectors":   {"<template/><style scoped>" + repeat(":slotted(", 900) + repeat(".a", 10_000) + repeat(")", 900) + "{}</style>", diag.NestingTooDeep},
		"includes":    {"<template/>" + repeat(`<style src="./a.css" scoped />`, 1000), diag.SourceTooLarge},
		"prop reads":  {setup("const { " + repeat("k", 100_000) + ": a } = defineProps(p);" + repeat("a;", 100_000)), diag.OutputTooLarge},
		"errors":      {setup(repeat("defineEmits();", 1000)), diag.TooManyErrors},
	} {
		_, err := c.CompileString("A.vue", test.source)
		if list := diag.From(err); len(list) == 0 || list[len(list)-1].Code != test.want {
			t.Errorf("%s: got %.200v", name, err)
		}
	}
	chain := setup("const { a } = defineProps(p); const b = 1" + repeat("+1", 100_000) + "; await a" + repeat(".a", 100_000))
	if _, err := c.CompileString("A.vue", chain); err != nil {
		t.Errorf("flat chains: %.200v", err)
	}
}

// BenchmarkGrowth shows that ten times the input costs ten times the time.
func BenchmarkGrowth(b *testing.B) {
	shapes := []struct{ name, start, item, end string }{
		{"imports", "<script setup>", "import a# from 'a'\n", "</script><template><p/></template>"},
		{"constants", "<script setup>", "const a# = 1, b# = f()\n", "</script>"},
		{"models", "<script setup>", "defineModel('a#', { type: A })\n", "</script>"},
		{"awaits", "<script setup>{", "await a#;", "}</script>"},
		{"destructured", "<script setup>const {", "a# = 1,", "} = defineProps(p)</script>"},
		{"shadows", "<script setup>const { a } = defineProps(p);", "f(a => a#, a);", "</script>"},
		{"typed props", `<script setup lang="ts">defineProps<{`, "a#: 1;", "}>()</script>"},
		{"styles", "<template/>", "<style scoped>a { top: v-bind(a#) }</style>", ""},
		{"assets", "<template>", `<img src="./#.png">`, "</template>"},
	}
	c := newCompiler(b, nil, sfc.Config{}, options.WithSourceMap(true))
	for _, shape := range shapes {
		for _, n := range []int{5_000, 50_000} {
			source := []byte(shape.start)
			for i := range n {
				source = append(source, strings.ReplaceAll(shape.item, "#", fmt.Sprint(i))...)
			}
			text := string(source) + shape.end
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := c.CompileString("A.vue", text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func FuzzCompile(f *testing.F) {
	fsys, sources := cases(f)
	for _, source := range sources {
		f.Add(source, uint8(len(source)))
	}
	compilers := make([]*sfc.Compiler, 8)
	for i := range compilers {
		compilers[i] = newCompiler(f, fsys, sfc.Config{InferProps: true},
			options.WithIsProd(i&1 != 0), options.WithSSR(i&2 != 0), options.WithSourceMap(i&4 != 0))
	}
	f.Fuzz(func(t *testing.T, source string, mode uint8) {
		m, err := compilers[mode%8].CompileString("A.vue", source)
		for _, problem := range diag.From(err) {
			if problem.Code == diag.Internal || problem.Code == diag.PluginPanic {
				t.Fatal(problem)
			}
			problem.Frame()
		}
		if m.Map != nil {
			checkSegments(t, m.Map)
		}
	})
}
