package ssr

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// statements lays the prepared tree out as the body of the render function.
func statements() transform.Pass {
	return transform.Enter(func(c *transform.Context, root *ast.Root) {
		l := layout{writer: writer{c: c, statements: c.New.MakeNodes(16), parts: c.New.MakeNodes(16), html: make([]byte, 0, 128)}}
		if code := c.Options.SSRCSSVars; code != "" {
			variables := c.New.Expression(code, ast.Span{})
			c.Resolve(variables)
			l.statement(c.New.Compound(c.New.Raw("const "+cssVarsVariable+" = { style: "), variables, c.New.Raw("}")))
		}
		// Neighbouring text is one node in the browser.
		hasOthers := slices.ContainsFunc(root.Children, func(n ast.Node) bool { return !core.IsText(n) })
		l.nodes(root.Children, mode{fragment: len(root.Children) > 1 && hasOthers})
		c.SetBody(l.endBlock(0))
	}).Named("statements")
}

type layout struct {
	writer
	hasScopeID bool // inside a slot function, which is given a scope ID
}

// A mode says how one list of children is written. It is not inherited.
type mode struct {
	fragment   bool // between the comments that mark a fragment
	flat       bool // v-if and v-for add no fragment
	noComments bool
	inSlot     bool // the list is the content of a component's slot
}

// The comments by which hydration finds a fragment.
const (
	fragmentStart = "<!--[-->"
	fragmentEnd   = "<!--]-->"
)

// block lays out children as statements of their own.
func (l *layout) block(children []ast.Node, m mode) *ast.Block {
	start := l.startBlock()
	l.nodes(children, m)
	return l.endBlock(start)
}

func (l *layout) nodes(children []ast.Node, m mode) {
	if m.fragment {
		l.markup(fragmentStart)
	}
	for _, child := range children {
		switch n := child.(type) {
		case *ast.Element:
			l.element(n, m)
		case *ast.Text:
			l.text(n)
		case *ast.Comment:
			if !m.noComments {
				l.markup("<!--", n.Content, "-->")
			}
		case *ast.Interpolation:
			call := l.c.Call(ast.SSRInterpolate, n.Exp)
			call.Span = n.Span
			l.part(call)
		case *ast.If:
			l.branches(n, m)
		case *ast.For:
			l.loop(n, m)
		case ast.Removed:
		default:
			l.part(n) // HTML, as from v-html
		}
	}
	if m.fragment {
		l.markup(fragmentEnd)
	}
}

func (l *layout) element(el *ast.Element, m mode) {
	if el.TagType == ast.ComponentTag {
		l.component(el, m.inSlot)
		return
	}
	switch code := el.Codegen.(type) {
	case *ast.Call:
		l.outlet(el, code)
	case *ast.TemplateLiteral:
		for _, part := range code.Parts {
			l.part(part)
		}
		if l.hasScopeID {
			l.part(l.c.New.Raw("_scopeId"))
		}
		l.markup(">")
		l.nodes(el.Children, mode{})
		if !l.c.Options.IsVoidTag(el.Tag) {
			l.markup("</", el.Tag, ">")
		}
	}
}

func (l *layout) branches(n *ast.If, m mode) {
	var chain ast.Node
	rest := &chain
	for _, branch := range n.Branches {
		// A loop brings its own fragment.
		isOne := isOnly(branch.Children, ast.KindElement) || isOnly(branch.Children, ast.KindFor)
		body := l.block(branch.Children, mode{fragment: !m.flat && !isOne})
		if branch.Condition == nil {
			*rest = body
			continue
		}
		test := l.c.New.IfStatement(branch.Condition, body, nil)
		test.Span, *rest, rest = branch.Span, test, &test.Else
	}
	if *rest == nil && !m.noComments {
		*rest = l.push(l.c.New.Raw("`<!---->`"))
	}
	l.statement(chain)
}

func (l *layout) loop(n *ast.For, m mode) {
	if !m.flat {
		l.markup(fragmentStart)
	}
	each := l.c.New.Function(nil, core.LoopParams(l.c, &n.Loop, nil)...)
	each.Body = l.block(n.Children, mode{fragment: !m.flat && !isOnly(n.Children, ast.KindElement)})
	call := l.c.Call(ast.SSRRenderList, n.Source, each)
	call.Span = n.Span
	l.statement(call)
	if !m.flat {
		l.markup(fragmentEnd)
	}
}

func isOnly(children []ast.Node, kind ast.Kind) bool {
	return len(children) == 1 && children[0].Kind() == kind
}
