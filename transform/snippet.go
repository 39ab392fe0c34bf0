package transform

import (
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// Snippet parses a piece of template with the options of this compile. The
// nodes, and any errors in them, are placed at the current node.
func (c *Context) Snippet(template string) []ast.Node {
	span := c.span()
	o := *c.Options
	o.ParseMode = options.ParseHTML
	problems := diag.Collector{Source: template, Max: o.Limits.Errors}
	root := new(parse.Parser).Parse(template, &o, c.New, &problems)
	for _, e := range problems.Errors() {
		c.ErrorMessage(e.Code, span, e.Message+" (in the snippet "+strconv.Quote(template)+")")
	}
	for _, child := range root.Children {
		for n := range ast.Preorder(child) {
			place(n, span)
		}
	}
	return root.Children
}

// place moves a node of a snippet to a span of the real source.
func place(n ast.Node, span ast.Span) {
	switch n := n.(type) {
	case *ast.Element:
		n.Span = span
	case *ast.Attribute:
		n.Span, n.NameSpan = span, span
		if n.Value != nil {
			n.Value.Span = span
		}
	case *ast.Directive:
		n.Span = span
		for _, m := range n.Modifiers {
			m.Span = span
		}
	case *ast.Expression:
		n.Span = span
	case *ast.Interpolation:
		n.Span = span
	case *ast.Text:
		n.Span = span
	case *ast.Comment:
		n.Span = span
	}
}
