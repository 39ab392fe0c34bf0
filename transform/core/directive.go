package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// A RuntimeDirective is a directive that runs when rendering.
type RuntimeDirective struct {
	*ast.Directive
	Helper ast.Helper // set for Vue's own
}

// Args returns the directive itself, its value, its argument and its
// modifiers, as far as it has them.
func (d RuntimeDirective) Args(c *transform.Context) []ast.Node {
	args := append(c.New.MakeNodes(4), d.definition(c))
	set := func(index int, value ast.Node) {
		for len(args) < index {
			args = append(args, c.New.Raw("void 0"))
		}
		args = append(args, value)
	}
	if d.Exp != nil {
		set(1, d.Exp)
	}
	if d.Arg != nil {
		set(2, d.Arg)
	}
	if len(d.Modifiers) > 0 {
		modifiers := c.New.Object(c.New.MakeProperties(len(d.Modifiers)))
		for _, name := range d.Modifiers {
			modifiers.Properties = append(modifiers.Properties, c.New.PropertyFor(name, c.New.Raw("true")))
		}
		set(3, modifiers)
	}
	return args
}

func (d RuntimeDirective) definition(c *transform.Context) ast.Node {
	if d.Helper != ast.NoHelper {
		return c.Helper(d.Helper)
	}
	code := fromSetup(c, c.New.Concat("v-", d.Name))
	if code == "" {
		code = c.Directive(d.Name)
	}
	variable := c.New.Raw(code)
	variable.Span = d.Span
	return variable
}
