package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/jsvalue"
)

// setsContent handles a prop that stands for the element's content.
func (t *startTag) setsContent(p ast.Prop, merges bool) bool {
	c, el := t.c, t.el
	isTextareaValue := el.Tag == "textarea" && ast.PropName(p) == "value"
	switch p := p.(type) {
	case *ast.Attribute:
		if !isTextareaValue || p.Value == nil {
			return false
		}
		if t.content = nil; p.Value.Content != "" {
			t.content = c.New.Markup(jsvalue.EscapeHTML(p.Value.Content))
		}
	case *ast.Directive:
		switch {
		case p.Name == "slot":
			c.Error(diag.VSlotMisplaced, p.Span)
		case p.Exp == nil:
			return false
		case p.Name == "html":
			t.setHTML(p.Exp)
		case p.Name == "text" || isTextareaValue && !merges:
			el.Children = c.New.Nodes(c.New.Interpolation(p.Exp, p.Span))
		default:
			return isTextareaValue
		}
	}
	return true
}

func (t *startTag) setHTML(value ast.Node) {
	t.content = t.c.New.Compound(t.c.New.Raw("("), value, t.c.New.Raw(") ?? ''"))
}

// overriddenContent compiles a v-html or v-text that a plugin has taken over,
// as a sanitizer would, so that the server writes what the client sets. It
// returns the props that are not content.
func (t *startTag) overriddenContent() (others []*ast.Property) {
	for _, name := range [...]string{"text", "html"} {
		dir := t.el.Directive(name)
		if dir == nil || !t.c.IsPluginDirective(name) {
			continue
		}
		result, _ := t.c.CompileDirective(t.el, dir)
		t.el.RemoveProp(dir)
		for _, property := range result.Props {
			switch property.Name {
			case "innerHTML":
				t.setHTML(property.Value)
			case "textContent":
				t.content = t.c.Call(ast.SSRInterpolate, property.Value)
			default:
				others = append(others, property)
			}
		}
	}
	return others
}
