package dom

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// HTML compiles v-html.
func HTML(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	return setContent(c, "innerHTML", content(c, el, dir, diag.VHTMLNoExpression, diag.VHTMLWithChildren))
}

// Text compiles v-text.
func Text(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	value := content(c, el, dir, diag.VTextNoExpression, diag.VTextWithChildren)
	if core.Constness(value) == ast.NotConstant {
		value = c.Call(ast.ToDisplayString, value)
	}
	return setContent(c, "textContent", value)
}

// content returns the value of a directive that takes the place of el's children.
func content(c *transform.Context, el *ast.Element, dir *ast.Directive, noExpression, hasChildren diag.Code) ast.Node {
	value := ast.PropValue(dir)
	if value == nil {
		c.Error(noExpression, dir.Span)
		value = c.New.Text("", ast.Span{})
	}
	if len(el.Children) > 0 {
		c.Error(hasChildren, dir.Span)
		el.Children = nil
	}
	return value
}

func setContent(c *transform.Context, property string, value ast.Node) transform.DirectiveResult {
	return transform.DirectiveResult{Props: c.New.Properties(c.New.Property(property, value))}
}
