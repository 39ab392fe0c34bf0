package sfc_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/sfc"
)

// For these scripts Vue writes code that does not parse, or means something else.
func TestScriptBeyondReference(t *testing.T) {
	tests := []struct{ script, want string }{
		{"use()\nconst a = 1\n;[b].map(use)", "use()\n;[b].map(use)"},
		{"use()\ndefineProps([])\n;(b || c)()", "use()\n;(b || c)()"},
		{"const a = 1;\n[b].map(use)", "not ;[b]"},
		{"const a = 1\nimport b from 'b'", "'b'\nconst a = 1"},
		{"for await (const a of b) {}", "async setup("},
		{"const a = await { b: 1 }", "() => ({ b: 1 })"},
		{"const { a } = defineProps(['a']); await a", "() => __props.a)),"},
		{"const { 'a-b': a = use } = defineProps(['a-b'])", `"__skip_a-b": true`},
		{"const { a = (1, 2) } = defineProps(['a'])", "a: () => (1, 2)"},
		{"const a = defineModel(('a'))", "_useModel(__props, ('a'))"},
	}
	for _, test := range tests {
		contains(t, compileSource(t, "<script setup>"+test.script+"</script>", sfc.Config{}).Code, test.want)
	}
	contains(t, compileSource(t, "<script>export default ({ a: 1 })</script>", sfc.Config{}).Code, "const _sfc_main = ({ a: 1 })")
	contains(t, compileSource(t, `<script lang="ts">@A() export default class {}</script>`, sfc.Config{}).Code, "const _sfc_main = @A() class {}")
	contains(t, compile(t, newCompiler(t, files("It's.vue", "<script setup>use()</script>"), sfc.Config{}), "It's.vue").Code, `__name: "It's"`)
}

func TestGuardAfterCSSVars(t *testing.T) {
	contains(t, compileSource(t, "<script setup>(a || b)()</script><style>p { top: v-bind(a) }</style>", sfc.Config{}).Code, ";(a || b)()")
}

// Calls of Open share parsed files, but never an outdated one.
func TestOpenSeesChanges(t *testing.T) {
	old := time.Now().Add(-time.Hour)
	for _, kind := range []string{"String", "Number"} {
		dir := t.TempDir()
		err := os.CopyFS(dir, files(
			"A.vue", `<script setup lang="ts">import type { P } from './p'; defineProps<P>()</script>`,
			"p.ts", "export type P = { a: "+strings.ToLower(kind)+" }"))
		if err := errors.Join(err, os.Chtimes(filepath.Join(dir, "p.ts"), old, old)); err != nil {
			t.Fatal(err)
		}
		f, err := sfc.Open(os.DirFS(dir), "A.vue")
		if err != nil {
			t.Fatal(err)
		}
		m, err := f.Compile()
		if err != nil {
			t.Fatal(err)
		}
		contains(t, m.Code, "type: "+kind)
	}
}

func TestCustomElementKeepsTypes(t *testing.T) {
	const source = `<script setup lang="ts">const { b = 1 } = defineProps<{ a: string; b?: number }>(); defineModel<number>()</script>`
	contains(t, compileSource(t, source, sfc.Config{CustomElement: true}, prod).Code,
		"a: { type: String }", "b: { default: 1, type: Number }", `"modelValue": { type: Number }`)
}

func TestImportedTypes(t *testing.T) {
	fsys := files(
		"app/A.vue", `<script setup lang="ts">import type { P } from './B.vue'; defineProps<P>()</script>`,
		"app/B.vue", `<template><p :a="(" /></template><script lang="ts">import type { Q } from '../q'; export type P = Q & { b: 1 }</script>`,
		"q.ts", "export interface Q { a: string }")
	c := newCompiler(t, fsys, sfc.Config{Dir: "app"})
	m := compile(t, c, "app/A.vue")
	if contains(t, m.Code, "a: { type: String", "b: { type: Number"); !slices.Equal(m.Deps, []string{"app/B.vue", "q.ts"}) {
		t.Errorf("got deps %q", m.Deps)
	}

	fsys["q.ts"].Data = []byte("\nexport type Q = Missing")
	c.Forget()
	m, err := c.Compile("app/A.vue")
	if contains(t, diag.From(err).Error(), "../q.ts:2:17: Unresolvable type"); !slices.Contains(m.Deps, "q.ts") {
		t.Errorf("got deps %q after an error", m.Deps)
	}
}

func TestUnresolvedBaseNamesItsCause(t *testing.T) {
	fsys := files(
		"app/A.vue", `<script setup lang="ts">import type { B } from './b'; interface P extends B {} defineProps<P>()</script>`,
		"app/b.ts", "import type { C } from 'gone'; export interface B extends C {}")
	_, err := newCompiler(t, fsys, sfc.Config{Dir: "app"}).Compile("app/A.vue")
	contains(t, diag.From(err).Error(), "A.vue:1:75: Failed to resolve extends", `Cause: b.ts: Failed to resolve import source "gone".`)
}

func TestGlobalTypeFiles(t *testing.T) {
	fsys := files("A.vue", `<script setup lang="ts">defineProps<P>()</script>`, "types/env.d.ts", "declare interface P { a: string }")
	contains(t, compile(t, newCompiler(t, fsys, sfc.Config{GlobalTypeFiles: []string{`.\types\env.d.ts`}}), "A.vue").Code, "a: { type: String")
}

func TestTypesThroughAnAlias(t *testing.T) {
	fsys := files(
		"A.vue", `<script setup lang="ts">import type { P } from '@/types'; defineProps<P>()</script>`,
		"src/types/index.ts", "export interface P { a: string }")
	config := sfc.Config{Resolve: func(_, specifier string) string { return strings.Replace(specifier, "@", "src", 1) }}
	contains(t, compile(t, newCompiler(t, fsys, config), "A.vue").Code, "a: { type: String")
}

func TestProblemsHavePlaces(t *testing.T) {
	const source = "<script setup>\nimport { defineProps } from 'vue'\n</script>\n<template>\n<p><div /></p></template>\n"
	contains(t, compileSource(t, source, sfc.Config{}).Warnings.Error(), "App.vue:2:10: `defineProps` is a compiler macro", "App.vue:5:4: <div> cannot be child")

	for style, want := range map[string]string{
		"p { top: v-bind('a +') }": "A.vue:6:25: Error parsing JavaScript expression",
		"p { top: v-bind() }":      "A.vue:6:24: v-bind() in <style> is missing",
		"p { top: 0":               "A.vue:6:8: ",
	} {
		for _, c := range []*sfc.Compiler{newCompiler(t, nil, sfc.Config{}), newCompiler(t, nil, sfc.Config{}, ssr)} {
			_, err := c.CompileString("A.vue", source+"<style>"+style+"</style>")
			contains(t, diag.From(err).Error(), want)
		}
	}
}
