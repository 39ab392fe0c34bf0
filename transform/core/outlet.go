package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/transform"
)

// The optional arguments of renderSlot, after the slots and the name.
const (
	outletProps = 2 + iota
	outletFallback
	outletNoSlotted
	outletKey
)

// outlets turns <slot> into a call of renderSlot.
func outlets() transform.Pass {
	enter := func(c *transform.Context, el *ast.Element) {
		slots := "$slots"
		if c.Options.PrefixIdentifiers {
			slots = "_ctx.$slots"
		}
		name, props := Outlet(c, el)
		outlet := c.Call(ast.RenderSlot)
		outlet.Span, outlet.Args = el.Span, append(c.New.MakeNodes(outletKey+1), c.New.Raw(slots), name)
		if props != nil {
			setOutletArg(c, outlet, outletProps, props)
		}
		el.Codegen = outlet
	}
	exit := func(c *transform.Context, el *ast.Element) {
		outlet, ok := el.Codegen.(*ast.Call)
		if !ok {
			return
		}
		if len(el.Children) > 0 {
			fallback := c.New.Function(c.New.Array(el.Children))
			fallback.Span = el.Span
			setOutletArg(c, outlet, outletFallback, fallback)
		}
		if c.Options.ScopeID != "" && !c.Options.Slotted {
			setOutletArg(c, outlet, outletNoSlotted, c.New.Raw("true"))
		}
	}
	return transform.Visit(enter, exit).Of(ast.SlotTag).Named("slot outlet")
}

// setOutletArg sets an argument of renderSlot, and fills those before it.
func setOutletArg(c *transform.Context, outlet *ast.Call, index int, value ast.Node) {
	for len(outlet.Args) < index {
		filler := "undefined"
		if len(outlet.Args) == outletProps {
			filler = "{}"
		}
		outlet.Args = append(outlet.Args, c.New.Raw(filler))
	}
	outlet.Args = append(outlet.Args[:index], value)
}

// Outlet returns the name of a <slot>, and the props that it passes or nil.
func Outlet(c *transform.Context, el *ast.Element) (name, props ast.Node) {
	name = c.New.Text("default", ast.Span{})
	passed := c.New.Props(el.Props...)[:0]
	for _, p := range el.Props {
		value := ast.PropValue(p)
		if ast.PropName(p) == "name" && value != nil {
			name = value
			continue
		}
		switch p := p.(type) {
		case *ast.Attribute:
			if value == nil {
				continue
			}
			p.Name = names.Camelize(p.Name)
		case *ast.Directive:
			if bound := ast.PropName(p); bound != "" {
				p.Arg.Content = names.Camelize(bound)
			}
		}
		passed = append(passed, p)
	}
	built := BuildProps(c, el, passed, Target{})
	if len(built.Directives) > 0 {
		c.Error(diag.VSlotUnexpectedDirectiveOnOutlet, built.Directives[0].Span)
	}
	return name, built.Value
}
