package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// OutputSize returns the pass that refuses a large template at once if its code
// is sure to pass the limit.
func OutputSize() transform.Pass {
	return transform.Enter(func(c *transform.Context, root *ast.Root) {
		// A smaller one is refused soon enough, by the printer.
		limit := c.Options.Limits.Output
		if int(root.End-root.Start) < limit/64 {
			return
		}
		if size := leastCode(c, root.Children, 0); size > limit {
			c.Reserve(size, ast.Span{Start: root.Start, End: root.Start})
		}
	}).Named("output size")
}

func leastCode(c *transform.Context, nodes []ast.Node, margin int) (size int) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Interpolation:
			if !mayBeLiteral(n.Exp) {
				size += len("${_ssrInterpolate()}") + len(n.Exp.Content)
			}
		case *ast.Element:
			// Neither is a call, so neither indents its content.
			if n.TagType == ast.TemplateTag || n.TagType == ast.PlainTag && c.Options.SSR {
				size += leastCode(c, n.Children, margin)
				continue
			}
			if needsCall(c, n) {
				size += margin + len("_createVNode(_component_),") + len(n.Tag) + len(n.Props)*len("a: b, ")
			}
			size += leastCode(c, n.Children, margin+2)
		}
	}
	return size
}

// needsCall reports whether an element cannot end up inside a string of HTML.
func needsCall(c *transform.Context, el *ast.Element) bool {
	if el.TagType != ast.PlainTag || !c.Options.HoistStatic {
		return true
	}
	for _, p := range el.Props {
		if dir, ok := p.(*ast.Directive); ok && !mayBeConstant(dir) {
			return true
		}
	}
	return false
}

// mayBeConstant says no only to the plainest changing directives, which are the
// ones that make much code of little source.
func mayBeConstant(dir *ast.Directive) bool {
	switch dir.Name {
	case "bind", "html", "text":
		return dir.Exp != nil && mayBeLiteral(dir.Exp)
	}
	return dir.Name == "cloak"
}

func mayBeLiteral(e *ast.Expression) bool { return e.Tree != nil || len(e.Content) >= len("null") }
