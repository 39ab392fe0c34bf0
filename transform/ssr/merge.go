package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
	"github.com/vuec/vuec/transform/dom"
)

// mergedAttributes writes the props of an element through one object, because
// some are known only when rendering. That object may then decide more than
// attributes, and is kept in a variable.
func (t *startTag) mergedAttributes() {
	c, el := t.c, t.el
	dom.BindStyle(c, el)
	props := core.BuildProps(c, el, el.Props, core.Target{Markup: true})
	merged := mergeProps(c, props)
	if merged == nil {
		return
	}
	attrs := c.Call(ast.SSRRenderAttrs, merged)
	temp := ""
	keep := func() string {
		if temp == "" {
			temp = c.Temp()
			attrs.Args[0] = &ast.Assignment{Left: c.New.Raw(temp), Right: merged}
		}
		return temp
	}
	ownsContent := t.content != nil || el.ValuedDirective("text") != nil || el.ValuedDirective("html") != nil
	if el.Tag == "textarea" {
		if text, ok := textareaDefault(el); ok && !ownsContent {
			value := choice(c, c.New.Raw(`"value" in `+keep()), c.New.Raw(temp+".value"), literal(c, text))
			t.content = c.Call(ast.SSRInterpolate, value)
		}
	} else if model := el.ValuedDirective("model"); model != nil && takesInputModel(c, el) {
		kept, merge := c.New.Raw(keep()), c.Helper(ast.MergeProps)
		withModel := c.New.Call(merge, kept, c.Call(ast.SSRGetDynamicModelProps, kept, model.Exp))
		attrs.Args[0] = &ast.Sequence{Expressions: c.New.Nodes(attrs.Args[0], withModel)}
	}
	// A custom directive can fill an empty element.
	if len(props.Directives) > 0 && len(el.Children) == 0 && !ownsContent && el.Tag != "textarea" && el.Tag != "input" {
		t.content = choice(c, c.New.Raw(`"textContent" in `+keep()),
			c.Call(ast.SSRInterpolate, c.New.Raw(temp+".textContent")), c.New.Raw(temp+".innerHTML ?? ''"))
	}
	t.add(t.withTag(attrs))
}

// textareaDefault returns the text that a textarea has without a value prop.
// It is false if an interpolation gives the text.
func textareaDefault(el *ast.Element) (string, bool) {
	if len(el.Children) == 0 {
		return "", true
	}
	if text, ok := el.Children[0].(*ast.Text); ok {
		return text.Content, true
	}
	return "", el.Children[0].Kind() != ast.KindInterpolation
}

// mergeProps returns props together with those that custom directives give on
// the server, or nil if there are none.
func mergeProps(c *transform.Context, props core.Props) ast.Node {
	var pieces []ast.Node
	if call, ok := props.Value.(*ast.Call); ok {
		pieces = call.Args
	} else if props.Value != nil {
		pieces = c.New.Nodes(props.Value)
	}
	for _, dir := range props.Directives {
		call := c.Call(ast.SSRGetDirectiveProps, c.New.Raw("_ctx"))
		call.Args = append(call.Args, dir.Args(c)...)
		pieces = append(pieces, call)
	}
	switch len(pieces) {
	case 0:
		return nil
	case 1:
		return pieces[0]
	}
	return c.Call(ast.MergeProps, pieces...)
}
