package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

// Show compiles v-show to a style.
func Show(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	if dir.Exp == nil {
		c.Error(diag.VShowNoExpression, dir.Span)
		return transform.DirectiveResult{}
	}
	hidden := c.New.Object(c.New.Properties(c.New.Property("display", literal(c, "none"))))
	return only(c, "style", choice(c, dir.Exp, c.New.Raw("null"), hidden))
}

func only(c *transform.Context, name string, value ast.Node) transform.DirectiveResult {
	return transform.DirectiveResult{Props: c.New.Properties(c.New.Property(name, value))}
}

func literal(c *transform.Context, s string) *ast.Text { return c.New.Text(s, ast.Span{}) }

// choice returns "test ? then : otherwise" on one line.
func choice(c *transform.Context, test, then, otherwise ast.Node) *ast.Conditional {
	conditional := c.New.Conditional(test, then, otherwise)
	conditional.OneLine = true
	return conditional
}
