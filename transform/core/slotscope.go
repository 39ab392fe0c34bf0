package core

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// SlotScopes returns the pass that declares the parameters of v-slot.
func SlotScopes() transform.Pass {
	enter := func(c *transform.Context, el *ast.Element) {
		if dir := el.ValuedDirective("slot"); dir != nil {
			c.OpenScope(transform.Scope{Kind: transform.SlotScope, Owner: el, Params: [3]*ast.Expression{dir.Exp}})
		}
	}
	exit := func(c *transform.Context, el *ast.Element) { c.CloseScope(transform.SlotScope, el) }
	return transform.Visit(enter, exit).Of(ast.ComponentTag, ast.TemplateTag).With("slot").Named("slot scope")
}

// capturesVariables reports whether a component's slots can see variables of
// v-for or v-slot, so that the component must update with its parent.
func capturesVariables(c *transform.Context, component *ast.Element) bool {
	if c.SSR() || !c.Options.PrefixIdentifiers {
		return c.In(transform.ForScope) || c.In(transform.SlotScope)
	}
	if !c.HasVariables() {
		return false
	}
	if dir := component.Directive("slot"); dir != nil && (c.UsesScope(dir.Arg) || c.UsesScope(dir.Exp)) {
		return true
	}
	return anyUsesScope(c, component.Children)
}

func anyUsesScope[N ast.Node](c *transform.Context, nodes []N) bool {
	return slices.ContainsFunc(nodes, func(n N) bool { return usesScope(c, n) })
}

func usesScope(c *transform.Context, n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Element:
		return anyUsesScope(c, n.Props) || anyUsesScope(c, n.Children)
	case *ast.Directive:
		return c.UsesScope(n.Arg) || c.UsesScope(n.Exp)
	case *ast.Interpolation:
		return c.UsesScope(n.Exp)
	case *ast.If:
		return anyUsesScope(c, n.Branches)
	case *ast.Branch:
		return c.UsesScope(n.Condition) || anyUsesScope(c, n.Children)
	case *ast.For:
		return c.UsesScope(n.Source) || anyUsesScope(c, n.Children)
	case *ast.TextCall:
		return usesScope(c, n.Content)
	case *ast.Compound:
		return anyUsesScope(c, n.Parts)
	}
	return false
}

// forwardsSlots reports whether there is a <slot> among nodes or inside them.
func forwardsSlots[N ast.Node](nodes []N) bool {
	for _, node := range nodes {
		switch n := ast.Node(node).(type) {
		case *ast.Element:
			if n.TagType == ast.SlotTag {
				return true
			}
		case *ast.If:
			if forwardsSlots(n.Branches) {
				return true
			}
		}
		if children := ast.ChildrenOf(node); children != nil && forwardsSlots(*children) {
			return true
		}
	}
	return false
}
