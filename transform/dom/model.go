package dom

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// Model compiles v-model. On a form control, a runtime directive sets the value.
func Model(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	result := core.Model(c, el, dir)
	if len(result.Props) == 0 || el.TagType == ast.ComponentTag {
		return result
	}
	if dir.Arg != nil {
		c.Error(diag.VModelArgOnElement, dir.Arg.Span)
	}
	if runtime := modelDirective(c, el, dir); runtime != ast.NoHelper {
		result.Runtime, result.Helper = true, c.Helper(runtime)
	}
	result.Props = slices.DeleteFunc(result.Props, func(p *ast.Property) bool { return p.Name == "modelValue" })
	return result
}

// modelDirective picks the runtime directive for a control, or reports that
// there is none.
func modelDirective(c *transform.Context, el *ast.Element, dir *ast.Directive) ast.Helper {
	switch {
	case el.Tag == "input" || c.Options.IsCustomElement(el.Tag):
		switch inputType := ast.PropValue(el.ValuedProp("type")).(type) {
		case *ast.Expression:
			return ast.VModelDynamic
		case *ast.Text:
			switch inputType.Content {
			case "radio":
				return ast.VModelRadio
			case "checkbox":
				return ast.VModelCheckbox
			case "file":
				c.Error(diag.VModelOnFileInput, dir.Span)
				return ast.NoHelper
			}
		default:
			if BindsUnknownProps(el) {
				return ast.VModelDynamic
			}
		}
	case el.Tag == "select":
		return ast.VModelSelect
	case el.Tag != "textarea":
		c.Error(diag.VModelOnInvalidElement, dir.Span)
		return ast.NoHelper
	}
	// Vue looks only at the first v-bind.
	if bound := el.ValuedDirective("bind"); bound != nil && ast.PropName(bound) == "value" && !c.Options.IsProd {
		c.Error(diag.VModelUnnecessaryValue, bound.Span)
	}
	return ast.VModelText
}

// BindsUnknownProps reports whether el has v-bind="object" or :[name].
func BindsUnknownProps(el *ast.Element) bool {
	return slices.ContainsFunc(el.Props, func(p ast.Prop) bool {
		dir, ok := p.(*ast.Directive)
		return ok && dir.Name == "bind" && (dir.Arg == nil || !dir.Arg.Static)
	})
}
