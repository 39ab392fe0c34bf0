package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
	"github.com/vuec/vuec/transform/dom"
)

// Model compiles v-model to the attribute or content that shows its value.
func Model(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	switch {
	case el.TagType != ast.PlainTag:
		return core.Model(c, el, dir)
	case takesInputModel(c, el):
		return inputModel(c, el, dir)
	case el.Tag != "textarea" && el.Tag != "select":
		c.Error(diag.VModelOnInvalidElement, dir.Span)
	case dir.Exp == nil:
		c.Error(diag.VModelNoExpression, dir.Span)
	case el.Tag == "textarea":
		rejectValue(c, el)
		el.Children = c.New.Nodes(c.New.Interpolation(dir.Exp, dir.Exp.Span))
	default:
		selectOptions(c, el.Children, dir.Exp)
	}
	return transform.DirectiveResult{}
}

func takesInputModel(c *transform.Context, el *ast.Element) bool {
	return el.Tag == "input" || c.Options.IsCustomElement(el.Tag)
}

func inputModel(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	inputType := ast.PropValue(el.ValuedProp("type"))
	if inputType == nil && dom.BindsUnknownProps(el) {
		return transform.DirectiveResult{} // the merged props decide
	}
	fixed := ""
	if text, ok := inputType.(*ast.Text); ok {
		fixed = text.Content
	}
	switch _, isBound := inputType.(*ast.Expression); {
	case fixed == "file":
		c.Error(diag.VModelOnFileInput, dir.Span)
		return transform.DirectiveResult{}
	case dir.Exp == nil:
		c.Error(diag.VModelNoExpression, dir.Span)
		return transform.DirectiveResult{}
	case isBound || fixed == "checkbox":
		call := c.Call(ast.SSRRenderDynamicModel, inputType, dir.Exp, ownValue(c, el, "undefined"))
		if whenChecked := ast.PropValue(el.ValuedProp("true-value")); whenChecked != nil {
			call.Args = append(call.Args, whenChecked)
		}
		return transform.DirectiveResult{Markup: call}
	case fixed == "radio":
		return only(c, "checked", c.Call(ast.SSRLooseEqual, dir.Exp, ownValue(c, el, "undefined")))
	}
	rejectValue(c, el)
	return only(c, "value", dir.Exp)
}

func rejectValue(c *transform.Context, el *ast.Element) {
	if value := el.ValuedProp("value"); value != nil {
		c.Error(diag.VModelUnnecessaryValue, value.Loc())
	}
}

func ownValue(c *transform.Context, el *ast.Element, otherwise string) ast.Node {
	if value := ast.PropValue(el.ValuedProp("value")); value != nil {
		return value
	}
	return c.New.Raw(otherwise)
}

// selectOptions makes each <option> among nodes selected if the model has its
// value.
func selectOptions(c *transform.Context, nodes []ast.Node, model *ast.Expression) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.For:
			selectOptions(c, n.Children, model)
		case *ast.If:
			for _, branch := range n.Branches {
				selectOptions(c, branch.Children, model)
			}
		case *ast.Element:
			if n.Tag == "optgroup" {
				selectOptions(c, n.Children, model)
			} else if tag, ok := n.Codegen.(*ast.TemplateLiteral); ok && n.Tag == "option" && n.Attribute("selected") == nil {
				tag.Parts = append(tag.Parts, selected(c, model, ownValue(c, n, "null")))
			}
		}
	}
}

func selected(c *transform.Context, model *ast.Expression, value ast.Node) ast.Node {
	c.Helper(ast.SSRIncludeBooleanAttr) // imported before the two below
	isList := c.New.Call(c.New.Raw("Array.isArray"), model)
	return switchAttr(c, "selected", c.New.Conditional(isList, c.Call(ast.SSRLooseContain, model, value), c.Call(ast.SSRLooseEqual, model, value)))
}
