package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/transform"
)

// Expressions returns the pass that resolves the expressions of interpolations
// and directives.
func Expressions() transform.Pass {
	return transform.Pass{
		Name:  "expressions",
		Kinds: []ast.Kind{ast.KindElement, ast.KindInterpolation},
		Enter: func(c *transform.Context, n ast.Node) {
			switch n := n.(type) {
			case *ast.Interpolation:
				c.Resolve(n.Exp)
			case *ast.Element:
				resolveProps(c, n)
			}
		},
	}
}

func resolveProps(c *transform.Context, el *ast.Element) {
	for _, p := range el.Props {
		dir, ok := p.(*ast.Directive)
		if !ok || dir.Name == "for" {
			continue
		}
		// A handler waits for v-on, which declares $event.
		if dir.Name != "on" || dir.Arg == nil {
			c.Resolve(dir.Exp)
		}
		c.Resolve(dir.Arg)
	}
}

// isBlank reports whether a directive has no expression, or an empty one.
func isBlank(e *ast.Expression) bool { return e == nil || jsvalue.Trim(e.Content) == "" }

// isAssignable reports whether an expression is a name or a property.
func isAssignable(e *ast.Expression, tree js.Node) bool {
	// Even a reserved word is a property once it has a prefix.
	if !e.IsCompound() && e.Code() != e.Content {
		return true
	}
	switch n := js.Unwrap(tree).(type) {
	case *js.MemberExpression:
		return true
	case *js.Identifier:
		return n.Name != "undefined"
	}
	return false
}

// wrap returns "<before>n<after>".
func wrap(c *transform.Context, before string, n ast.Node, after string) *ast.Compound {
	return c.New.Compound(c.New.Raw(before), n, c.New.Raw(after))
}

// annotated returns a number, in development with its meaning in a comment.
func annotated(c *transform.Context, development string) *ast.Raw {
	if c.Options.IsProd {
		development, _, _ = strings.Cut(development, " ")
	}
	return c.New.Raw(development)
}
