package dom

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/transform"
)

// BindStyle turns style="color: red" into :style="{ color: 'red' }", which the
// runtime need not parse and can merge with a bound style.
func BindStyle(c *transform.Context, el *ast.Element) {
	for i, p := range el.Props {
		attr, ok := p.(*ast.Attribute)
		if !ok || attr.Name != "style" || attr.Value == nil {
			continue
		}
		dir := c.New.Directive("bind", attr.Span)
		dir.Arg = c.New.Static("style", attr.Span)
		dir.Exp = c.Code(StyleObject(attr.Value.Content), attr.Span, ast.CanStringify)
		el.Props[i] = dir
	}
}

// StyleObject returns the declarations of a style attribute as a JSON object.
func StyleObject(css string) string {
	code := append(make([]byte, 0, 128), '{')
	for i, declaration := range jsvalue.ParseInlineStyle(css) {
		if i > 0 {
			code = append(code, ',')
		}
		code = append(jsvalue.AppendQuoted(code, declaration.Name), ':')
		code = jsvalue.AppendQuoted(code, declaration.Value)
	}
	return string(append(code, '}'))
}
