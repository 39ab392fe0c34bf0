package ssr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
	"github.com/vuec/vuec/transform/dom"
)

// prop writes one prop of an element whose attributes are all known by name.
func (t *startTag) prop(p ast.Prop) {
	if name := ast.PropName(p); t.el.Tag == "input" && (name == "true-value" || name == "false-value") {
		return
	}
	switch p := p.(type) {
	case *ast.Attribute:
		t.staticAttribute(p)
	case *ast.Directive:
		if p.Name == "on" {
			return
		}
		result, _ := t.c.CompileDirective(t.el, p)
		if result.Markup != nil {
			t.add(result.Markup)
		}
		for _, property := range result.Props {
			t.boundAttribute(property)
		}
	}
}

func (t *startTag) staticAttribute(attr *ast.Attribute) {
	switch name := attr.Name; {
	case name == "key" || name == "ref":
	case attr.Value == nil:
		t.markup(" ", t.attributeFor(name))
	case name == "style" && t.boundStyle != nil:
		extend(t.c, t.boundStyle, t.styleObject(attr))
	case name == "style":
		t.staticStyle, t.stylePart = attr, t.markup(` style="`, jsvalue.EscapeHTML(restyled(attr.Value.Content)), `"`)
	default:
		part := t.markup(" ", t.attributeFor(name), `="`, jsvalue.EscapeHTML(attr.Value.Content), `"`)
		if name == "class" {
			t.staticClass, t.classPart = attr, part
		}
	}
}

// attributeFor returns the attribute for a static prop that is written with the
// name of a DOM property, if the browser would set that property.
func (t *startTag) attributeFor(name string) string {
	el := t.el
	attribute := htmlinfo.ReflectedAttribute(name)
	if attribute == "" || t.c.Options.IsCustomElement(el.Tag) || el.Prop(attribute) != nil {
		return name
	}
	var hasProperty bool
	switch name {
	case "acceptCharset":
		hasProperty = el.Tag == "form"
	case "htmlFor":
		hasProperty = el.Tag == "label" || el.Tag == "output" || el.Tag == "script"
	case "httpEquiv":
		hasProperty = el.Tag == "meta"
	}
	if hasProperty && el.Namespace == ast.HTML || name == "className" && el.Namespace != ast.SVG {
		return attribute
	}
	return name
}

// restyled returns a style attribute as the runtime would write it.
func restyled(css string) string {
	var out []byte
	for _, declaration := range jsvalue.ParseInlineStyle(css) {
		out = append(jsvalue.AppendStyleName(out, declaration.Name), ':')
		out = append(append(out, declaration.Value...), ';')
	}
	return string(out)
}

func (t *startTag) styleObject(attr *ast.Attribute) ast.Node {
	return t.c.New.Raw(dom.StyleObject(attr.Value.Content))
}

func (t *startTag) boundAttribute(p *ast.Property) {
	c, name := t.c, p.Name
	switch {
	case p.Computed != nil:
		t.add(t.withTag(c.Call(ast.SSRRenderDynamicAttr, p.Computed, p.Value)))
	case name == "key" || name == "ref":
	case name == "class":
		t.boundClass = c.Call(ast.SSRRenderClass, p.Value)
		t.add(c.New.Markup(` class="`), t.boundClass, c.New.Markup(`"`))
	case name == "style":
		t.bindStyle(p.Value)
	default:
		if !isCustomTag(t.el.Tag) {
			name = cmp.Or(htmlinfo.ReflectedAttribute(name), strings.ToLower(name))
		}
		switch written := c.New.Text(p.Name, p.Span); {
		case htmlinfo.IsBooleanAttr(name):
			t.add(switchAttr(c, name, p.Value))
		case name == "hidden":
			t.add(c.Call(ast.SSRRenderDynamicAttr, written, p.Value))
		case strings.ContainsAny(name, ">/=\"'\t\n\f\r "):
			c.Error(diag.SSRUnsafeAttrName, p.Span)
		default:
			t.add(c.Call(ast.SSRRenderAttr, written, p.Value))
		}
	}
}

func (t *startTag) bindStyle(value ast.Node) {
	c := t.c
	if t.boundStyle != nil {
		extend(c, t.boundStyle, value)
		return
	}
	at, end := len(t.parts), len(t.parts)
	if t.staticStyle != nil {
		value = core.Combine(c, t.styleObject(t.staticStyle), value)
		at = slices.Index(t.parts, ast.Node(t.stylePart))
		end = at + 1
	}
	t.boundStyle = c.Call(ast.SSRRenderStyle, value)
	t.parts = slices.Replace(t.parts, at, end, []ast.Node{c.New.Markup(` style="`), t.boundStyle, c.New.Markup(`"`)}...)
}

func (t *startTag) foldStaticClass() {
	if t.boundClass == nil || t.staticClass == nil {
		return
	}
	extend(t.c, t.boundClass, t.staticClass.Value)
	// Vue leaves an empty class where it is.
	if t.staticClass.Value.Content != "" {
		t.classPart.HTML = ""
	}
}

// extend adds a value to what a call of ssrRenderClass or ssrRenderStyle writes.
func extend(c *transform.Context, call *ast.Call, value ast.Node) {
	call.Args[0] = core.Combine(c, call.Args[0], value)
}

// switchAttr returns the markup of a boolean attribute.
func switchAttr(c *transform.Context, name string, value ast.Node) ast.Node {
	return choice(c, c.Call(ast.SSRIncludeBooleanAttr, value), literal(c, c.New.Concat(" ", name)), literal(c, ""))
}
