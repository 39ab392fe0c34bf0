package dom

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// transitions checks that a <Transition> has one child, and marks one that
// v-show drives.
func transitions() transform.Pass {
	return transform.Exit(func(c *transform.Context, el *ast.Element) {
		if len(el.Children) == 0 || core.BuiltIn(c, el.Tag) != ast.Transition {
			return
		}
		if !trimToOne(c, &el.Children) && !c.Options.IsProd {
			span := el.Span
			if len(el.Children) > 0 {
				span = core.SpanOf(el.Children)
			}
			c.Error(diag.TransitionInvalidChildren, span)
		}
		if len(el.Children) == 0 {
			return
		}
		if child, ok := el.Children[0].(*ast.Element); ok && child.Directive("show") != nil {
			el.Props = append(el.Props, c.New.Attribute("persisted", el.Span))
		}
	}).Of(ast.ComponentTag).Named("transition")
}

// trimToOne drops comments and whitespace, and reports whether what is left
// renders one node. It copies the list, since a branch's code already holds it.
func trimToOne(c *transform.Context, children *[]ast.Node) bool {
	*children = slices.DeleteFunc(c.New.Nodes(*children...), core.IsCommentOrWhitespace)
	if len(*children) != 1 {
		return false
	}
	switch only := (*children)[0].(type) {
	case *ast.For:
		return false
	case *ast.If:
		return !slices.ContainsFunc(only.Branches, func(b *ast.Branch) bool { return !trimToOne(c, &b.Children) })
	}
	return true
}
