package transform

import (
	"cmp"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/parse"
)

// Tree returns the syntax tree of an expression, parsing it if need be. Offsets
// count from the start of e.Content. The tree is nil if e is nil, static or
// invalid. It must not be changed: use [Context.Rewrite].
func (c *Context) Tree(e *ast.Expression) js.Node {
	if e == nil || e.Static {
		return nil
	}
	if e.Tree != nil || e.Invalid {
		return e.Tree
	}
	tree, _ := c.parse(&c.New.JS, e)
	if !names.IsIdentifier(e.Content) {
		e.Tree = tree
	}
	return tree
}

func (c *Context) parse(parser *js.Parser, e *ast.Expression) (js.Node, *js.Error) {
	tree, failure := parse.Expression(parser, e, c.Options)
	if failure != nil && failure.TooDeep && c.Options.PrefixIdentifiers {
		c.TooDeep(e.Span)
	}
	return tree, failure
}

// validTree is like Tree, but reports an expression that does not parse.
func (c *Context) validTree(e *ast.Expression) js.Node {
	if e.Tree == nil {
		var failure *js.Error
		if e.Tree, failure = c.parse(&c.New.JS, e); failure != nil {
			e.Invalid = true
			c.ErrorMessage(diag.InvalidExpression, e.Span, failure.Message)
		}
	}
	return e.Tree
}

// Code returns an expression that is printed as it stands, for a directive that
// a pass adds.
func (c *Context) Code(code string, span ast.Span, level ast.Constness) *ast.Expression {
	e := c.New.Expression(code, span)
	e.Resolved, e.Const = c.New.Resolved(code), level
	return e
}

// An Edit replaces the source of a node of an expression's tree.
type Edit struct {
	Node js.Node
	Text string
}

// Rewrite changes parts of an expression. An edit inside another is ignored.
// The new text is template JavaScript, whose identifiers are resolved like the
// rest.
func (c *Context) Rewrite(e *ast.Expression, edits ...Edit) {
	if len(edits) == 0 {
		return
	}
	edits = slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Node.Pos(), b.Node.Pos()), cmp.Compare(b.Node.End(), a.Node.End()))
	})
	var text []byte
	copied := 0
	for _, edit := range edits {
		if start := edit.Node.Pos(); start >= copied {
			text = append(append(text, e.Content[copied:start]...), edit.Text...)
			copied = edit.Node.End()
		}
	}
	c.SetContent(e, string(append(text, e.Content[copied:]...)))
}

// SetContent replaces the whole of an expression with template JavaScript.
func (c *Context) SetContent(e *ast.Expression, content string) {
	wasResolved := e.Resolved != nil
	*e = ast.Expression{Span: e.Span, Content: content, Form: e.Form}
	if wasResolved {
		c.Resolve(e)
	}
}
