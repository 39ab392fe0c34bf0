package vuec_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

func wrapped(open, inner, end string, n int) string {
	return strings.Repeat(open, n) + inner + strings.Repeat(end, n)
}

// targets holds the options that lead through different passes.
var targets = map[string][]options.Option{
	"function": {options.WithHoistStatic(true)},
	"module":   {options.WithMode(options.Module), options.WithHoistStatic(true), options.WithCacheHandlers(true), options.WithSourceMap(true)},
	"ssr":      {options.WithMode(options.Module), options.WithSSR(true)},
}

// allocatedBy returns the bytes that f allocates, which bound its peak.
func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestInputPastALimitIsRefused(t *testing.T) {
	for _, c := range []struct {
		name, source, targets string
		want                  diag.Code
	}{
		{"17 MiB", strings.Repeat("a", 17<<20), "function module ssr", diag.SourceTooLarge},
		{"a million elements", strings.Repeat("<div>", 1e6), "function module ssr", diag.NestingTooDeep},
		{"parentheses", "{{" + strings.Repeat("(", 3e6) + "}}", "module ssr", diag.NestingTooDeep},
		{"a handler", `<a @click="` + strings.Repeat("[", 3e6) + `"/>`, "module ssr", diag.NestingTooDeep},
		{"a pattern", `<a v-for="` + wrapped("[", "a", "]", 1e5) + ` in b"/>`, "module ssr", diag.NestingTooDeep},
		{"a type", "{{ a as " + wrapped("A<", "B", ">", 1e5) + " }}", "module ssr", diag.NestingTooDeep},
		{"v-else-if", `<p v-if="a"/>` + strings.Repeat(`<p v-else-if="a"/>`, 2e5), "function module ssr", diag.NestingTooDeep},
		{"conditional slots", `<A><template #a v-if="a"/>` + strings.Repeat(`<template #a v-else-if="a"/>`, 2e3) + "</A>", "function module ssr", diag.NestingTooDeep},
		{"nested components", wrapped("<A>", "a", "</A>", 900), "ssr", diag.OutputTooLarge},
		{"text in nested components", wrapped("<A>", strings.Repeat("a", 4<<20), "</A>", 100), "ssr", diag.OutputTooLarge},
		{"many texts in nested components", wrapped("<A>", strings.Repeat("{{a}}<!---->", 2e5), "</A>", 100), "ssr", diag.OutputTooLarge},
		{"props in nested components", wrapped("<A>", repeated("<p", ` a#`, "/>")(2e5), "</A>", 100), "ssr", diag.OutputTooLarge},
		{"wide margins", wrapped("<p>", strings.Repeat("<i v-a/>", 1e5), "</p>", 900), "function module", diag.OutputTooLarge},
		{"errors", strings.Repeat("</p>", 1e6), "function module ssr", diag.TooManyErrors},
	} {
		for target := range strings.FieldsSeq(c.targets) {
			t.Run(c.name+"/"+target, func(t *testing.T) {
				var err error
				allocated := allocatedBy(func() { _, err = vuec.Compile(c.source, targets[target]...) })
				if list := diag.From(err); len(list) == 0 || list[len(list)-1].Code != c.want {
					t.Errorf("got %.200v, want code %d", err, c.want)
				}
				if allocated > 512<<20 {
					t.Errorf("the refusal took %d MiB", allocated>>20)
				}
			})
		}
	}
}

func TestDenseInputIsRefusedBeforeItIsTransformed(t *testing.T) {
	for _, piece := range []string{"{{a}}", "<A/>", "<i :a/>"} {
		for _, target := range []string{"function", "module"} {
			compiler, err := vuec.New(append(targets[target], options.WithLimits(options.Limits{Output: 1 << 20}))...)
			if err != nil {
				t.Fatal(err)
			}
			visits := 0
			count := transform.Enter(func(*transform.Context, ast.Node) { visits++ })
			_, err = compiler.Use(transform.Plugin{Before: []transform.Pass{count}}).Compile(strings.Repeat(piece, 1<<18/len(piece)))
			if list := diag.From(err); len(list) != 1 || list[0].Code != diag.OutputTooLarge || visits != 1 {
				t.Errorf("%s/%s: %v after %d nodes", piece, target, err, visits)
			}
		}
	}
}

func TestNestedComponentsAreRefusedBeforeTheyArePrinted(t *testing.T) {
	compile := func(levels int) error {
		_, err := vuec.Compile(wrapped("<A>", "a", "</A>", levels), targets["ssr"]...)
		return err
	}
	if err := compile(180); err != nil {
		t.Errorf("51 MB of code: %v", err)
	}
	var err error
	if allocated := allocatedBy(func() { err = compile(220) }); err == nil || allocated > 16<<20 {
		t.Errorf("got %v after %d MiB", err, allocated>>20)
	}
}

func TestElementsAddNoMarginInSSR(t *testing.T) {
	source := wrapped("<p>", strings.Repeat("<A/>", 5000), "</p>", 900)
	res, err := vuec.Compile(source, options.WithSSR(true), options.WithLimits(options.Limits{Output: 1 << 20}))
	if err != nil || strings.Count(res.Code, "_ssrRenderComponent(") != 5000 {
		t.Errorf("got %d bytes and %.200v", len(res.Code), err)
	}
}

func TestLongAliasesCountAsOutput(t *testing.T) {
	bindings := &options.BindingMetadata{
		Bindings:     map[string]options.BindingKind{"b": options.BindingPropsAliased},
		PropsAliases: map[string]string{"b": strings.Repeat("a", 1<<20)},
	}
	_, err := vuec.Compile("{{ b"+strings.Repeat("+b", 1e5)+" }}", options.WithMode(options.Module),
		options.WithBindingMetadata(bindings), options.WithLimits(options.Limits{Output: 4 << 20}))
	if list := diag.From(err); len(list) != 1 || list[0].Code != diag.OutputTooLarge {
		t.Errorf("got %v", err)
	}
}

func TestInputWithinTheLimitsCompiles(t *testing.T) {
	const long, deep = 100_000, options.DefaultMaxDepth - 1
	for name, source := range map[string]string{
		"elements":    wrapped("<div>", "{{ a }}", "</div>", deep),
		"directives":  wrapped(`<div v-if="a" v-for="b in c">`, "{{ b }}", "</div>", deep/2),
		"parentheses": "{{" + wrapped("(", "a", ")", deep) + "}}",
		"v-else-if":   `<p v-if="a"/>` + strings.Repeat(`<p v-else-if="a"/>`, deep),
		"a sum":       "{{ a" + strings.Repeat("+a", long) + " }}",
		"a constant":  "<p>" + strings.Repeat(`<i :id="1"/>`, 20) + `<i :id="1` + strings.Repeat("+1", long) + `"/></p>`,
		"a chain":     `<a @click="a` + strings.Repeat(".b()[c]`d`!", long) + `"/>`,
		"casts":       `<input v-model="a` + strings.Repeat(" as B", long) + `"/>`,
	} {
		for target, opts := range targets {
			if _, err := vuec.Compile(source, opts...); err != nil {
				t.Errorf("%s/%s: %.200v", name, target, err)
			}
		}
	}
}

func TestLimitsAreAdjustable(t *testing.T) {
	source := wrapped("<div>", "", "</div>", 1500)
	if _, err := vuec.Compile(source, options.WithLimits(options.Limits{Depth: 1500})); err != nil {
		t.Errorf("with a higher limit: %.200v", err)
	}
	for _, limits := range []options.Limits{{Depth: 1499}, {Depth: 1500, Source: len(source) - 1}, {Depth: 1500, Output: len(source)}} {
		if _, err := vuec.Compile(source, options.WithLimits(limits)); err == nil {
			t.Errorf("%+v gives no error", limits)
		}
	}
}
