package core

import (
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
func capturesVariables(c *transform.Context, component *ast.Element, inside content) bool {
	if c.SSR() || !c.Options.PrefixIdentifiers {
		return c.In(transform.ForScope) || c.In(transform.SlotScope)
	}
	if c.Variables() == 0 {
		return false
	}
	dir := component.Directive("slot")
	return inside.outermost < c.Variables() || dir != nil && (c.UsesScope(dir.Arg) || c.UsesScope(dir.Exp))
}
