package transform_test

import (
	"fmt"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// show prints the render function that a plugin makes of a template.
func show(plugin transform.Plugin, template string) {
	compiler, _ := vuec.New(options.WithMode(options.Module), options.WithIsProd(true))
	res, err := compiler.Use(plugin).Compile(template)
	if err != nil {
		fmt.Println(err)
		return
	}
	_, afterVueImport, _ := strings.Cut(res.Code, "\n")
	fmt.Println(strings.ReplaceAll(afterVueImport, "\n\n", "\n"))
}

func Example() {
	lazyImages := transform.Plugin{
		Name: "lazy-images",
		Before: []transform.Pass{
			transform.Enter(func(c *transform.Context, el *ast.Element) {
				if el.Tag == "img" && el.Prop("loading") == nil {
					attr := c.New.Attribute("loading", el.Span)
					attr.Value = c.New.Text("lazy", el.Span)
					el.Props = append(el.Props, attr)
				}
			}),
		},
	}
	show(lazyImages, `<img>`)
	// Output:
	// export function render(_ctx, _cache) {
	//   return (_openBlock(), _createElementBlock("img", { loading: "lazy" }))
	// }
}

func ExampleDirectiveFunc() {
	tooltip := transform.Plugin{
		Name: "v-tip",
		Directives: map[string]transform.DirectiveFunc{
			"tip": func(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
				if dir.Exp == nil {
					c.Errorf(dir, "v-tip is missing its text.")
					return transform.DirectiveResult{}
				}
				translate := c.New.Raw(c.Import("translate", "./i18n.js"))
				title := c.New.Property("title", c.New.Call(translate, dir.Exp))
				return transform.DirectiveResult{Props: []*ast.Property{title}}
			},
		},
	}
	show(tooltip, `<a v-tip="hint"/>`)
	// Output:
	// import { translate as _imports_0 } from './i18n.js'
	//
	// export function render(_ctx, _cache) {
	//   return (_openBlock(), _createElementBlock("a", {
	//     title: _imports_0(_ctx.hint)
	//   }, null, 8, ["title"]))
	// }
}

func ExampleStructural() {
	card := transform.Plugin{
		Name: "v-card",
		Before: []transform.Pass{
			transform.Structural(func(c *transform.Context, el *ast.Element, _ *ast.Directive) {
				wrapper := c.Snippet(`<section :class="theme"></section>`)[0].(*ast.Element)
				wrapper.Children = []ast.Node{el}
				c.Replace(wrapper)
			}, "card"),
		},
	}
	show(card, `<p v-card/>`)
	// Output:
	// export function render(_ctx, _cache) {
	//   return (_openBlock(), _createElementBlock("section", {
	//     class: _normalizeClass(_ctx.theme)
	//   }, [
	//     _createElementVNode("p")
	//   ], 2))
	// }
}

func ExampleContext_Rewrite() {
	inlineVersion := transform.Plugin{
		Name: "inline-version",
		Before: []transform.Pass{
			transform.Enter(func(c *transform.Context, n *ast.Interpolation) {
				if _, shadowed := c.Lookup("VERSION"); shadowed {
					return
				}
				var edits []transform.Edit
				for _, use := range new(js.Analyzer).Identifiers(c.Tree(n.Exp)) {
					if use.ID.Name == "VERSION" && use.Reference && !use.Local && !use.Shorthand {
						edits = append(edits, transform.Edit{Node: use.ID, Text: `"1.2"`})
					}
				}
				c.Rewrite(n.Exp, edits...)
			}),
		},
	}
	show(inlineVersion, `{{ name + VERSION }}`)
	// Output:
	// export function render(_ctx, _cache) {
	//   return _toDisplayString(_ctx.name + "1.2")
	// }
}
