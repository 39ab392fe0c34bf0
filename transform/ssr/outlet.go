package ssr

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// The arguments of ssrRenderSlot that the layout fills in.
const (
	outletFallback = 3
	outletScopeID  = 6
)

// outlets sets the Codegen of each <slot> to the call that renders it.
func outlets() transform.Pass {
	return transform.Enter(func(c *transform.Context, el *ast.Element) {
		a := c.New
		name, props := core.Outlet(c, el)
		if props == nil {
			props = a.Raw("{}")
		}
		args := append(a.MakeNodes(outletScopeID+2), a.Raw("_ctx.$slots"), name, props, a.Raw("null"), a.Raw("_push"), a.Raw("_parent"))
		if id := c.Options.ScopeID; id != "" && c.Options.Slotted {
			args = append(args, literal(c, a.Concat(id, "-s")))
		}
		render := ast.SSRRenderSlot
		if fillsTransition(c) {
			// A transition unwraps its slot, so there are no fragment marks.
			if render = ast.SSRRenderSlotInner; len(args) == outletScopeID {
				args = append(args, a.Raw("null"))
			}
			args = append(args, a.Raw("true"))
		}
		call := c.Call(render)
		call.Span, call.Args, el.Codegen = el.Span, args, call
	}).Of(ast.SlotTag).Named("slot outlet")
}

// fillsTransition reports whether the current node is the only element in a
// Transition or TransitionGroup, directly or at the start of a branch.
func fillsTransition(c *transform.Context) bool {
	before, after := c.Siblings()
	parent := c.Parent()
	if parent.Kind() == ast.KindBranch && len(before) == 0 {
		parent = c.Ancestor(3)
	}
	el, ok := parent.(*ast.Element)
	if !ok || el.TagType != ast.ComponentTag {
		return false
	}
	if definition := componentOf(c, el).definition; definition != ast.Transition && definition != ast.TransitionGroup {
		return false
	}
	for _, sibling := range slices.Backward(before) {
		if sibling.Kind() == ast.KindElement {
			return false
		}
	}
	return !slices.ContainsFunc(after, func(n ast.Node) bool { return n.Kind() == ast.KindElement })
}

func (l *layout) outlet(el *ast.Element, call *ast.Call) {
	a := l.c.New
	if len(el.Children) > 0 {
		fallback := a.Function(nil)
		fallback.Body, call.Args[outletFallback] = l.block(el.Children, mode{}), fallback
	}
	switch {
	case !l.hasScopeID:
	case len(call.Args) == outletScopeID:
		call.Args = append(call.Args, a.Raw("_scopeId"))
	default:
		call.Args[outletScopeID] = a.Compound(call.Args[outletScopeID], a.Raw(" + _scopeId"))
	}
	l.statement(call)
}
