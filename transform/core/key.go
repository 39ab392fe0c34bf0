package core

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// addKey gives a vnode or a slot outlet a key, unless it has one.
func addKey(c *transform.Context, code ast.Node, key *ast.Property) {
	switch code := withoutOnce(code).(type) {
	case *ast.VNodeCall:
		code.Props = withKey(c, code.Props, key)
	case *ast.Call:
		addOutletKey(c, code, key)
	}
}

// withKey returns props with the key in front, where the user's overrides it.
func withKey(c *transform.Context, props ast.Node, key *ast.Property) ast.Node {
	alone := func() *ast.Object { return c.New.Object(c.New.Properties(key)) }
	switch props := props.(type) {
	case nil:
		return alone()
	case *ast.Object:
		if !hasKey(props) {
			all := append(c.New.MakeProperties(1+len(props.Properties)), key)
			props.Properties = append(all, props.Properties...)
		}
		return props
	case *ast.Call:
		switch first := props.Args[0]; {
		case props.Callee == ast.GuardReactiveProps:
			// Merging makes the copy that this call would.
			return withKey(c, first, key)
		case props.Callee == ast.NormalizeProps || first.Kind() == ast.KindObject:
			props.Args[0] = withKey(c, first, key)
			return props
		case props.Callee != ast.ToHandlers:
			props.Args = slices.Insert(props.Args, 0, ast.Node(alone()))
			return props
		}
	}
	return c.Call(ast.MergeProps, alone(), props)
}

func hasKey(props *ast.Object) bool {
	return slices.ContainsFunc(props.Properties, func(p *ast.Property) bool {
		if name, ok := p.Computed.(*ast.Expression); ok {
			return name.Code() == "key"
		}
		return p.Computed == nil && p.Name == "key"
	})
}

// addOutletKey passes the key to renderSlot apart from the slot's props.
func addOutletKey(c *transform.Context, outlet *ast.Call, key *ast.Property) {
	if len(outlet.Args) > outletProps {
		props := outlet.Args[outletProps]
		if call, ok := props.(*ast.Call); ok && call.Callee == ast.NormalizeProps {
			props = call.Args[0]
		}
		if object, ok := props.(*ast.Object); ok && hasKey(object) {
			return
		}
	}
	setOutletArg(c, outlet, outletKey, key.Value)
}
