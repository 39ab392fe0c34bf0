package core

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// texts joins neighbouring text and interpolations, and gives text that has
// siblings a vnode.
func texts() transform.Pass {
	return transform.Pass{
		Name:  "text",
		Kinds: []ast.Kind{ast.KindRoot, ast.KindElement, ast.KindFor, ast.KindBranch},
		Exit: func(c *transform.Context, parent ast.Node) {
			children := ast.ChildrenOf(parent)
			if !slices.ContainsFunc(*children, IsText) {
				return
			}
			*children = joinTexts(c, *children)
			if len(*children) == 1 && takesPlainText(c, parent) {
				return
			}
			for i, child := range *children {
				if IsText(child) || child.Kind() == ast.KindCompound {
					(*children)[i] = textCall(c, child)
				}
			}
		},
	}
}

// IsText reports whether n is text or an interpolation.
func IsText(n ast.Node) bool {
	kind := n.Kind()
	return kind == ast.KindText || kind == ast.KindInterpolation
}

// IsCommentOrWhitespace reports whether n shows nothing on the page.
func IsCommentOrWhitespace(n ast.Node) bool { return n.Kind() == ast.KindComment || isWhitespace(n) }

func isWhitespace(n ast.Node) bool {
	if call, ok := n.(*ast.TextCall); ok {
		n = call.Content
	}
	text, ok := n.(*ast.Text)
	return ok && strings.TrimLeft(text.Content, " \t\n\f\r") == ""
}

func joinTexts(c *transform.Context, children []ast.Node) []ast.Node {
	joined := children[:0]
	for start, end := 0, 0; start < len(children); start = end {
		first := children[start]
		for end++; end < len(children) && IsText(first) && IsText(children[end]); {
			end++
		}
		if end-start > 1 {
			sum, plus := c.New.Compound(), c.New.Raw(" + ")
			sum.Span, sum.Parts = first.Loc(), append(c.New.MakeNodes(2*(end-start)-1), first)
			for _, next := range children[start+1 : end] {
				sum.Parts = append(sum.Parts, plus, next)
			}
			first = sum
		}
		joined = append(joined, first)
	}
	return joined
}

// takesPlainText reports whether the runtime can set parent's only text
// directly. That would wipe out any nodes that a custom directive adds.
func takesPlainText(c *transform.Context, parent ast.Node) bool {
	el, ok := parent.(*ast.Element)
	if !ok {
		return parent.Kind() == ast.KindRoot
	}
	isCustom := func(p ast.Prop) bool {
		dir, ok := p.(*ast.Directive)
		return ok && !c.HasDirective(dir.Name)
	}
	return el.TagType == ast.PlainTag && el.Tag != "template" && !slices.ContainsFunc(el.Props, isCustom)
}

func textCall(c *transform.Context, content ast.Node) *ast.TextCall {
	call := c.Call(ast.CreateTextVNode)
	call.Args = c.New.MakeNodes(2)
	// One space is the default.
	if text, ok := content.(*ast.Text); !ok || text.Content != " " {
		call.Args = append(call.Args, content)
	}
	if Constness(content) == ast.NotConstant {
		call.Args = append(call.Args, annotated(c, "1 /* TEXT */"))
	}
	return c.New.TextCall(content, call)
}

// leaves records the helpers of comments and interpolations, which are printed
// without output nodes.
func leaves() transform.Pass {
	return transform.Pass{
		Name:  "leaves",
		Kinds: []ast.Kind{ast.KindComment, ast.KindInterpolation},
		Exit: func(c *transform.Context, n ast.Node) {
			if n.Kind() == ast.KindComment {
				c.Helper(ast.CreateCommentVNode)
			} else {
				c.Helper(ast.ToDisplayString)
			}
		},
	}
}
