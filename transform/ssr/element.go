package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

// elements sets the Codegen of each plain element to a template literal with
// its start tag, short of the ">".
func elements() transform.Pass {
	return transform.Exit(func(c *transform.Context, el *ast.Element) {
		// v-show must override any other display.
		if show := el.Directive("show"); show != nil {
			el.RemoveProp(show)
			el.Props = append(el.Props, show)
		}
		t := startTag{c: c, el: el, parts: c.New.MakeNodes(2*len(el.Props) + 2)}
		t.markup("<", el.Tag).Span = el.Span
		others := t.overriddenContent()
		merges := dom.BindsUnknownProps(el) || slices.ContainsFunc(el.Props, isCustomDirective)
		if merges {
			t.mergedAttributes()
		}
		for _, p := range el.Props {
			if !t.setsContent(p, merges) && !merges {
				t.prop(p)
			}
		}
		for _, property := range others {
			t.boundAttribute(property)
		}
		t.foldStaticClass()
		if id := c.Options.ScopeID; id != "" {
			t.markup(" ", id)
		}
		if t.content != nil {
			el.Children = c.New.Nodes(t.content)
		}
		el.Codegen = c.New.TemplateLiteral(t.parts)
	}).Of(ast.PlainTag).Named("element")
}

func isCustomDirective(p ast.Prop) bool {
	dir, ok := p.(*ast.Directive)
	return ok && !htmlinfo.IsBuiltInDirective(dir.Name)
}

// A startTag collects the parts of an element's start tag.
type startTag struct {
	c       *transform.Context
	el      *ast.Element
	parts   []ast.Node
	content ast.Node // HTML that takes the place of the children

	// A static and a bound class, or style, must end up in one attribute.
	boundClass, boundStyle   *ast.Call
	staticClass, staticStyle *ast.Attribute
	classPart, stylePart     *ast.Markup
}

func (t *startTag) add(parts ...ast.Node) { t.parts = append(t.parts, parts...) }

func (t *startTag) markup(html ...string) *ast.Markup {
	part := t.c.New.Markup(t.c.New.Concat(html...))
	t.add(part)
	return part
}

// withTag adds the tag to the arguments of a helper that needs it to keep the
// case of attributes, or to skip a textarea's value.
func (t *startTag) withTag(call *ast.Call) *ast.Call {
	tag := t.el.Tag
	isSVG := htmlinfo.IsSVGTag(tag) && (t.el.Namespace == ast.SVG || !htmlinfo.IsHTMLTag(tag))
	if tag == "textarea" || isCustomTag(tag) || isSVG {
		call.Args = append(call.Args, literal(t.c, tag))
	}
	return call
}

func isCustomTag(tag string) bool { return strings.IndexByte(tag, '-') > 0 }
