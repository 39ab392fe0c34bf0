package transform_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

func compile(t *testing.T, template string, ssr bool, plugins ...transform.Plugin) (*vuec.Result, error) {
	t.Helper()
	compiler, err := vuec.New(options.WithMode(options.Module), options.WithSSR(ssr), options.WithHoistStatic(true))
	if err != nil {
		t.Fatal(err)
	}
	return compiler.Use(plugins...).Compile(template)
}

func before(passes ...transform.Pass) transform.Plugin {
	return transform.Plugin{Name: "test", Before: passes}
}
func after(passes ...transform.Pass) transform.Plugin {
	return transform.Plugin{Name: "test", After: passes}
}

// onTag returns a pass that enters the elements with a tag.
func onTag(tag string, f func(*transform.Context, *ast.Element)) transform.Pass {
	return transform.Enter(func(c *transform.Context, el *ast.Element) {
		if el.Tag == tag {
			f(c, el)
		}
	})
}

// A plugin's edit must give the code of a template that was written that way.
func TestEditsEqualWrittenTemplates(t *testing.T) {
	remove := onTag("del", func(c *transform.Context, _ *ast.Element) { c.Remove() })
	replace := onTag("del", func(c *transform.Context, _ *ast.Element) { c.Replace(c.Snippet(`<del v-if="ok">{{ x }}</del>`)[0]) })
	wrap := onTag("del", func(c *transform.Context, el *ast.Element) {
		wrapper := c.Snippet(`<ins :id="x"/>`)[0].(*ast.Element)
		wrapper.Children = []ast.Node{el}
		c.Replace(wrapper)
	})
	insert := onTag("del", func(c *transform.Context, _ *ast.Element) { c.InsertAfter(c.Snippet(`<hr>{{ x }}`)...) })
	rewrite := transform.Enter(func(c *transform.Context, n *ast.Interpolation) {
		if call, ok := c.Tree(n.Exp).(*js.CallExpression); ok {
			c.Rewrite(n.Exp, transform.Edit{Node: call.Arguments[0], Text: "x"}, transform.Edit{Node: call.Callee, Text: "g"})
		}
	})
	for _, test := range []struct {
		name          string
		pass          transform.Pass
		from, becomes string
	}{
		{"remove", remove, `a<del>b</del><del/>{{ x }}`, `a{{ x }}`},
		{"replace", replace, `<del/><b v-else/>`, `<del v-if="ok">{{ x }}</del><b v-else/>`},
		{"wrap", wrap, `<del :a="b">{{ x }}</del>`, `<ins :id="x"><del :a="b">{{ x }}</del></ins>`},
		{"insert", insert, `<del/><del/>!`, `<del/><hr>{{ x }}<del/><hr>{{ x }}!`},
		{"rewrite", rewrite, `{{ f(1) }}`, `{{ g(x) }}`},
	} {
		for _, around := range []string{`<div>%s</div>`, `<div v-for="x in y">%s</div>`, `<A v-slot="{ x }"><B>%s</B></A>`} {
			for _, ssr := range []bool{false, true} {
				want, _ := compile(t, fmt.Sprintf(around, test.becomes), ssr)
				for place, plugin := range map[string]transform.Plugin{"before": before(test.pass), "after": after(test.pass)} {
					got, err := compile(t, fmt.Sprintf(around, test.from), ssr, plugin)
					if err != nil || got.Code != want.Code {
						t.Errorf("%s %s in %s, ssr %v: %v\n%s\nwant\n%s", test.name, place, around, ssr, err, got.Code, want.Code)
					}
				}
			}
		}
	}
}

func TestOrderOfPasses(t *testing.T) {
	var calls []string
	record := func(name string) transform.Pass {
		note := func(direction string) func(*transform.Context, ast.Node) {
			return func(_ *transform.Context, n ast.Node) { calls = append(calls, name+direction+n.Kind().String()) }
		}
		return transform.Pass{Kinds: []ast.Kind{ast.KindElement, ast.KindFor}, Enter: note(">"), Exit: note("<")}
	}
	if _, err := compile(t, `<p v-for="a in b"/>`, false, after(record("after")), before(record("before"))); err != nil {
		t.Fatal(err)
	}
	want := "before>Element before>For after>For after>Element after<Element after<For before<For before<Element"
	if got := strings.Join(calls, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOverridingABuiltInDirective(t *testing.T) {
	sanitize := transform.Plugin{Name: "sanitize", Directives: map[string]transform.DirectiveFunc{
		"html": func(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
			clean := c.New.Call(c.New.Raw(c.Import("", "purify")), dir.Exp)
			return transform.DirectiveResult{Props: c.New.Properties(c.New.Property("innerHTML", clean))}
		},
	}}
	for _, template := range []string{`<p v-html="a"/>`, `<div><p v-html="a"/></div>`} {
		for _, ssr := range []bool{false, true} {
			res, err := compile(t, template, ssr, sanitize)
			if err != nil || !strings.Contains(res.Code, "import _imports_0 from 'purify'") ||
				strings.Count(res.Code, "_ctx.a") != strings.Count(res.Code, "_imports_0(_ctx.a)") || !strings.Contains(res.Code, "_ctx.a") {
				t.Errorf("%s, ssr %v: %v\n%s", template, ssr, err, res.Code)
			}
		}
	}
}

func TestHoistAndCache(t *testing.T) {
	plugin := transform.Plugin{Directives: map[string]transform.DirectiveFunc{
		"x": func(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
			return transform.DirectiveResult{Props: c.New.Properties(
				c.New.Property("a", c.Hoist(c.New.Call(c.New.Raw(c.Import("h", ""))))), c.New.Property("b", c.Cache(dir.Exp)))}
		},
	}}
	for ssr, cached := range map[bool]string{false: "b: _cache[0] || (_cache[0] = _ctx.v)", true: "b: _ctx.v"} {
		res, err := compile(t, `<A><p v-x="v"/></A>`, ssr, plugin)
		for _, want := range []string{`import { h as _imports_0 } from "vue"`, "const _hoisted_1 = /*@__PURE__*/_imports_0()", "a: _hoisted_1", cached} {
			if err != nil || !strings.Contains(res.Code, want) {
				t.Errorf("ssr %v: %v, no %q in\n%s", ssr, err, want, res.Code)
			}
		}
	}
}

func TestScopeQueries(t *testing.T) {
	for _, prefix := range []bool{false, true} {
		found := map[string]transform.ScopeKind{}
		plugin := before(onTag("b", func(c *transform.Context, _ *ast.Element) {
			for _, name := range []string{"a", "i", "row", "key", "list"} {
				if scope, ok := c.Lookup(name); ok {
					found[name] = scope.Kind
				}
			}
		}))
		compiler, _ := vuec.New(options.WithPrefixIdentifiers(prefix))
		_, err := compiler.Use(plugin).Compile(`<A v-for="(a, i) in list" v-slot="{ key: row, i }"><b/></A>`)
		want := map[string]transform.ScopeKind{"a": transform.ForScope, "i": transform.SlotScope, "row": transform.SlotScope}
		if err != nil || !maps.Equal(found, want) {
			t.Errorf("prefix %v: %v, found %v", prefix, err, found)
		}
	}
}

func TestFailingPlugins(t *testing.T) {
	crash := onTag("b", func(*transform.Context, *ast.Element) { panic("oops") })
	grow := onTag("b", func(c *transform.Context, el *ast.Element) { el.Children = c.Snippet("<b/>") })
	for want, plugin := range map[string]transform.Plugin{
		`2:1: Plugin "test" panicked: oops`: before(crash),
		`2:1: Plugin "dir" panicked: oops`: {Name: "dir", Directives: map[string]transform.DirectiveFunc{
			"x": func(*transform.Context, *ast.Element, *ast.Directive) transform.DirectiveResult { panic("oops") },
		}},
		`1:1: Plugin "test" panicked: a Root here cannot be replaced, removed or given siblings`: before(transform.Enter(func(c *transform.Context, _ *ast.Root) { c.Remove() })),
		`2:1: Nesting is deeper than the limit of 1000 levels.`:                                  before(grow),
	} {
		for _, ssr := range []bool{false, true} {
			if _, err := compile(t, "<p>\n<b v-x/></p>", ssr, plugin); err == nil || err.Error() != want {
				t.Errorf("ssr %v: got %v, want %s", ssr, err, want)
			}
			if _, err := compile(t, "<p/>", ssr); err != nil {
				t.Errorf("the next compile failed: %v", err)
			}
		}
	}
}

func TestNodesThatAPluginKeepsStayIntact(t *testing.T) {
	var kept *ast.Element
	if _, err := compile(t, `<b :id="a.b"/>`, false, before(onTag("b", func(_ *transform.Context, el *ast.Element) { kept = el }))); err != nil {
		t.Fatal(err)
	}
	for range 10 {
		if _, err := compile(t, `<i :title="c + d"/>`, false); err != nil {
			t.Fatal(err)
		}
	}
	exp := kept.Directive("bind").Exp
	if kept.Tag != "b" || exp.Code() != "_ctx.a.b" || js.TypeName(exp.Tree) != "MemberExpression" {
		t.Errorf("the element is now <%s> with %s", kept.Tag, exp.Code())
	}
}

func TestWithAndOfChooseElements(t *testing.T) {
	var seen []string
	note := func(label string) transform.Pass {
		return transform.Exit(func(_ *transform.Context, el *ast.Element) { seen = append(seen, label+" "+el.Tag) })
	}
	addTip := transform.Enter(func(c *transform.Context, el *ast.Element) {
		if el.Tag == "u" {
			el.Props = append(el.Props, c.New.Directive("tip", el.Span))
		}
	})
	compiler, err := vuec.New()
	if err != nil {
		t.Fatal(err)
	}
	// v-top has the same length and first letter as v-tip.
	_, err = compiler.Use(transform.Plugin{Before: []transform.Pass{
		addTip, note("tip").With("tip"), note("component").Of(ast.ComponentTag),
	}}).Compile(`<a v-tip/><b v-top/><u/><Foo/>`)
	if got, want := strings.Join(seen, ", "), "tip a, tip u, component Foo"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
