package trace_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/transform"
)

func compiler(t testing.TB, opts ...options.Option) *vuec.Compiler {
	t.Helper()
	c, err := vuec.New(append([]options.Option{options.WithMode(options.Module), options.WithHoistStatic(true)}, opts...)...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// traced also checks that tracing leaves the result as it is.
func traced(t *testing.T, c *vuec.Compiler, src string) *trace.Trace {
	t.Helper()
	recorder := trace.New(c)
	got, err := recorder.Compiler().Compile(src)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := c.Compile(src)
	record := recorder.Take()[0]
	if got.Code != want.Code || record.Code().Text != want.Preamble+want.Code {
		t.Errorf("tracing has changed the code:\n%s\n%s\nwant:\n%s", got.Code, record.Code(), want.Code)
	}
	return record
}

func diffsOf(record *trace.Trace, pass string) (diffs []string) {
	for _, change := range record.Changes {
		if trace.PassName(change.Origin) == pass {
			diffs = append(diffs, change.Diff().Text)
		}
	}
	return diffs
}

func onTag(tag string, f func(*transform.Context, *ast.Element)) transform.Plugin {
	return transform.Plugin{Name: "mine", Before: []transform.Pass{transform.Enter(func(c *transform.Context, el *ast.Element) {
		if el.Tag == tag {
			f(c, el)
		}
	})}}
}

func TestChangesOfPlugins(t *testing.T) {
	const src = `<div><a x="1"><b><i>deep</i></b></a><u/></div>`
	for name, test := range map[string]struct {
		plugin transform.Plugin
		pass   string
		want   []string
	}{
		"nothing": {onTag("a", func(*transform.Context, *ast.Element) {}), "mine", nil},
		"prop":    {onTag("a", func(_ *transform.Context, el *ast.Element) { el.Props = nil }), "mine", []string{"  <a>\n-   x=\"1\""}},
		"remove":  {onTag("u", func(c *transform.Context, _ *ast.Element) { c.Remove() }), "mine", []string{"- <u>"}},
		"remove before": {
			onTag("u", func(c *transform.Context, _ *ast.Element) { c.RemoveBefore(1) }), "mine",
			[]string{"- <a>\n-   x=\"1\"\n-   <b>\n- = _createElementVNode(\"a\", { x: \"1\" }, [\n-   ‹b›\n- ])"},
		},
		"insert": {
			onTag("u", func(c *transform.Context, _ *ast.Element) { c.InsertAfter(c.Snippet("<p>new</p>")...) }), "mine",
			[]string{"+ <p>\n+   \"new\""},
		},
		"wrap": {
			onTag("u", func(c *transform.Context, el *ast.Element) {
				c.Replace(&ast.Element{Tag: "p", Children: []ast.Node{el}})
			}), "mine", []string{"+ <p>\n    <u>"},
		},
		"descendant": {
			onTag("a", func(_ *transform.Context, el *ast.Element) {
				for n := range ast.Preorder(el) {
					if text, ok := n.(*ast.Text); ok {
						text.Content = "changed"
					}
				}
			}), "mine", []string{"- \"deep\"\n+ \"changed\"", "  <i>\n-   \"deep\"\n+   \"changed\""},
		},
		"ancestor": {
			onTag("i", func(c *transform.Context, _ *ast.Element) { c.Ancestor(2).(*ast.Element).Props = nil }),
			"mine", []string{"  <a>\n-   x=\"1\""},
		},
		"sibling": {
			onTag("u", func(c *transform.Context, _ *ast.Element) {
				c.Parent().(*ast.Element).Children[0].(*ast.Element).Props = nil
			}),
			"mine", []string{"  <a>\n-   x=\"1\""},
		},
		"from afar": {
			onTag("i", func(c *transform.Context, _ *ast.Element) {
				c.Ancestor(3).(*ast.Element).Children[1].(*ast.Element).Tag = "s"
			}),
			"(a pass at another node)", []string{"- <u>\n+ <s>"},
		},
		"root": {
			transform.Plugin{Name: "mine", Before: []transform.Pass{transform.Enter(func(_ *transform.Context, root *ast.Root) {
				root.Children[0].(*ast.Element).Tag = "main"
			}).Named("rename")}}, "mine: rename", []string{"- <div>\n+ <main>", "  Root\n-   <div>\n+   <main>"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, diffsOf(traced(t, compiler(t).Use(test.plugin), src), test.pass)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestDirectiveOfPlugin(t *testing.T) {
	tip := func(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
		el.Children = nil
		return transform.DirectiveResult{Props: []*ast.Property{c.New.Property("title", dir.Exp)}}
	}
	c := compiler(t).Use(transform.Plugin{Name: "tips", Directives: map[string]transform.DirectiveFunc{"tip": tip}})
	want := []string{"  v-tip=\"_ctx.a\"\n+ = { title: _ctx.a }", "  <p>\n-   \"old\""}
	if diff := cmp.Diff(want, diffsOf(traced(t, c, `<p v-tip="a">old</p>`), "tips: v-tip")); diff != "" {
		t.Error(diff)
	}
}

func TestPassesAreListedInTurn(t *testing.T) {
	const src = `<div><p>{{ a }} b</p><i v-for="x in xs" :b="x"/><b v-if="c"/><template v-else>d</template></div>`
	for ssr, want := range map[bool][]string{
		false: {"v-if", "v-for", "loop scope", "expressions", "v-bind", "text", "element", "v-for code", "v-if code", "cache static", "root"},
		true:  {"v-if", "v-for", "loop scope", "expressions", "fallthrough attributes", "v-bind", "element", "statements"},
	} {
		var got []string
		for _, pass := range traced(t, compiler(t, options.WithSSR(ssr)), src).Passes {
			got = append(got, trace.PassName(pass))
		}
		if !slices.Equal(got, want) {
			t.Errorf("ssr %v: got %q, want %q", ssr, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	bindings := options.WithBindingMetadata(&options.BindingMetadata{Bindings: map[string]options.BindingKind{
		"r": options.BindingSetupRef, "k": options.BindingSetupConst, "d": options.BindingData,
	}})
	for _, test := range []struct {
		src  string
		opts []options.Option
		want []trace.Place
	}{
		{`{{ a.b + Math.PI + r }}`, nil, []trace.Place{trace.OnInstance, trace.Global, trace.InScript}},
		{`{{ k + d }}`, []options.Option{options.WithInline(true)}, []trace.Place{trace.InScript, trace.OnInstance}},
		{`<p v-for="r in r">{{ r }}</p>`, nil, []trace.Place{trace.InScript, trace.Declaration, trace.InScope}},
		{`<p v-for="a in 3">{{ (a => a)(a) }}</p>`, nil, []trace.Place{trace.Declaration, trace.InExpression, trace.InScope}},
		{`<p v-if="a" v-for="a in 3"/>`, nil, []trace.Place{trace.OnInstance, trace.Declaration}},
		{`<C #="{ a = r }" :b="a">{{ a }}</C>`, nil, []trace.Place{trace.Declaration, trace.InScript, trace.OnInstance, trace.InScope}},
		{`<p @click="f($event)" :[a]="$event"/>`, nil, []trace.Place{trace.OnInstance, trace.OnInstance, trace.OnInstance, trace.InScope}},
		{`<p>é {{ a &amp;&amp; b }}</p>`, nil, []trace.Place{trace.OnInstance, trace.OnInstance}},
		{`<p v-for="a in b">{{ a }}</p>`, []options.Option{options.WithMode(options.Function)}, []trace.Place{trace.Unprefixed, trace.Declaration, trace.InScope}},
	} {
		var got []trace.Place
		for _, name := range traced(t, compiler(t, append(test.opts, bindings)...), test.src).Names {
			if got = append(got, name.Place); name.Source.Text(test.src) != name.Name {
				t.Errorf("%s: %s is placed at %q", test.src, name.Name, name.Source.Text(test.src))
			}
			if (name.Place == trace.InScope) != (name.Declared != nil && slices.Contains(name.Declared.Names, name.Name)) {
				t.Errorf("%s: %s has the scope %v", test.src, name.Name, name.Declared)
			}
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.src, got, test.want)
		}
	}
}

func TestLinksOfInlineCode(t *testing.T) {
	const src = `<p id="main">{{ count }}</p>`
	code := traced(t, compiler(t, options.WithInline(true)), src).Code()
	got := map[string]string{}
	for _, link := range code.Links {
		got[link.At.Text(code.Text)] = link.Source.Text(src)
	}
	if got[`id: "main"`] != "id" || got["_ctx.count"] != "count" {
		t.Errorf("got the links %q", got)
	}
}

func TestComponentKeepsItsOwnObserver(t *testing.T) {
	recorder := trace.New(compiler(t))
	components, err := sfc.New(nil, sfc.Config{Compiler: recorder.Compiler(), InferProps: true})
	if err != nil {
		t.Fatal(err)
	}
	const src = "<!-- a file -->\n<template>{{ msg }}</template>"
	module, err := components.CompileString("A.vue", src)
	if err != nil || !slices.Equal(module.InferredProps, []string{"msg"}) {
		t.Fatalf("got the props %q, %v", module.InferredProps, err)
	}
	if names := recorder.Take()[0].Names; len(names) != 1 || names[0].Source.Text(src) != "msg" {
		t.Errorf("got the names %v", names)
	}
}

func TestPanicKeepsEarlierChanges(t *testing.T) {
	recorder := trace.New(compiler(t).Use(onTag("b", func(*transform.Context, *ast.Element) { panic("no") })))
	_, err := recorder.Compiler().Compile(`<p :a="a"><b/></p>`)
	record := recorder.Take()[0]
	if err == nil || !strings.Contains(err.Error(), `"mine" panicked`) || len(diffsOf(record, "expressions")) != 1 || record.Code().Text != "" {
		t.Errorf("got %v, with the changes %v", err, record.Changes)
	}
}

func rows(n int) string {
	return strings.Repeat(`<p v-if="a" :b="c" @d="e">f {{ g }}</p><C v-else><i v-for="h in i">{{ h }}</i></C>`, n)
}

func TestWorkIsLinear(t *testing.T) {
	size := func(n int) (total int) {
		record := traced(t, compiler(t), rows(n))
		if record.Err != nil {
			t.Fatal(record.Err)
		}
		for _, change := range record.Changes {
			total += len(change.Before.Text) + len(change.After.Text)
		}
		return total
	}
	if small, large := size(100), size(400); large > small*9/2 {
		t.Errorf("four times the template takes %d bytes, from %d", large, small)
	}
}

func TestWorkIsBounded(t *testing.T) {
	var src strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&src, ` :a%d="'%s'"`, i, strings.Repeat("x", 8))
	}
	if err := traced(t, compiler(t), "<p"+src.String()+"/>").Err; !errors.Is(err, trace.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentCompiles(t *testing.T) {
	recorder := trace.New(compiler(t))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if _, err := recorder.Compiler().Compile(rows(2)); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if first, second := recorder.Take(), recorder.Take(); len(first) != 4 || len(second) != 0 {
		t.Errorf("took %d traces, then %d", len(first), len(second))
	}
}

func BenchmarkTrace(b *testing.B) {
	recorder, src := trace.New(compiler(b)), rows(500)
	b.SetBytes(int64(len(src)))
	for b.Loop() {
		if _, err := recorder.Compiler().Compile(src); err != nil {
			b.Fatal(err)
		}
		recorder.Take()
	}
}
