package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// Model compiles v-model to a prop, a listener that assigns to it, and on a
// component a prop with the modifiers. After an error there are no props.
func Model(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	if dir.Exp == nil {
		c.Error(diag.VModelNoExpression, dir.Span)
		return transform.DirectiveResult{}
	}
	assign := modelSetter(c, dir.Exp)
	if assign == nil {
		return transform.DirectiveResult{}
	}
	if c.Options.PrefixIdentifiers && c.Options.CacheHandlers && c.CanCache() && !c.UsesScope(dir.Exp) {
		assign = c.Cache(assign)
	}
	value, update := c.New.Property("modelValue", dir.Exp), c.New.Property("onUpdate:modelValue", assign)
	if arg := dir.Arg; arg != nil {
		if value = c.New.PropertyFor(arg, dir.Exp); arg.Static {
			update.Name = c.New.Concat("onUpdate:", names.Camelize(arg.Content))
		} else {
			update.Computed = wrap(c, `"onUpdate:" + `, arg, "")
		}
	}
	if len(dir.Modifiers) > 0 && el.TagType == ast.ComponentTag {
		return transform.DirectiveResult{Props: c.New.Properties(value, update, modelModifiers(c, dir))}
	}
	return transform.DirectiveResult{Props: c.New.Properties(value, update)}
}

// modelSetter returns a function that assigns its argument to target, or nil if
// that cannot be written to.
func modelSetter(c *transform.Context, target *ast.Expression) ast.Node {
	name := jsvalue.Trim(target.Content)
	kind := c.Options.BindingMetadata.Kind(name)
	mayBeRef := c.Options.Inline && mayHoldRef(kind)
	event := eventParam(c)
	switch {
	case kind == options.BindingProps || kind == options.BindingPropsAliased:
		c.Error(diag.VModelOnProps, target.Span)
	case kind == options.BindingLiteralConst || kind == options.BindingSetupConst:
		c.Error(diag.VModelOnConst, target.Span)
	case !mayBeRef && (name == "" || !isAssignable(target, c.Tree(target))):
		c.Error(diag.VModelMalformedExpression, target.Span)
	case names.IsIdentifier(name) && c.UsesScope(target):
		c.Error(diag.VModelOnScopeVariable, target.Span)
	case !mayBeRef:
		return wrap(c, c.New.Concat(event, " => (("), target, ") = $event)")
	case kind == options.BindingSetupRef:
		return wrap(c, c.New.Concat(event, " => (("), c.Code(name, target.Span, ast.NotConstant), ").value = $event)")
	default:
		otherwise := "null"
		if kind == options.BindingSetupLet {
			otherwise = name + " = $event"
		}
		return wrap(c, c.New.Concat(event, " => (", c.Helper(ast.IsRef).Variable(), "(", name, ") ? ("),
			c.Code(name, target.Span, ast.NotConstant), c.New.Concat(").value = $event : ", otherwise, ")"))
	}
	return nil
}

func modelModifiers(c *transform.Context, dir *ast.Directive) *ast.Property {
	entries := make([]string, len(dir.Modifiers))
	for i, modifier := range dir.Modifiers {
		key := modifier.Content
		if !names.IsIdentifier(key) {
			key = jsvalue.Quote(key)
		}
		entries[i] = key + ": true"
	}
	property := c.New.Property("modelModifiers", c.Code("{ "+strings.Join(entries, ", ")+" }", dir.Span, ast.CanCache))
	switch arg := dir.Arg; {
	case arg == nil:
	case arg.Static:
		property.Name = arg.Content + "Modifiers"
	default:
		property.Computed = wrap(c, "", arg, ` + "Modifiers"`)
	}
	return property
}
