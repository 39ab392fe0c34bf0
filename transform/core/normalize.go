package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/transform"
)

// normalized wraps props, or their class and style, in the calls that bring
// them into the form that createElementVNode expects.
func normalized(c *transform.Context, props ast.Node, styleChanges bool) ast.Node {
	switch props := props.(type) {
	case *ast.Call:
		return props // merging normalizes
	case *ast.Object:
		var class, style *ast.Property
		for _, p := range props.Properties {
			switch {
			case p.Computed != nil && !p.IsHandler:
				return c.Call(ast.NormalizeProps, props)
			case p.Computed != nil:
			case p.Name == "class":
				class = p
			case p.Name == "style":
				style = p
			}
		}
		if class != nil && class.Value.Kind() != ast.KindText {
			class.Value = c.Call(ast.NormalizeClass, class.Value)
		}
		if style != nil && (styleChanges || looksLikeArray(style.Value)) {
			style.Value = c.Call(ast.NormalizeStyle, style.Value)
		}
		return props
	}
	normalize := c.Helper(ast.NormalizeProps)
	return c.New.Call(normalize, c.Call(ast.GuardReactiveProps, props))
}

func looksLikeArray(value ast.Node) bool {
	switch value := value.(type) {
	case *ast.Expression:
		return !value.IsCompound() && strings.HasPrefix(jsvalue.Trim(value.Content), "[")
	case *ast.Text:
		return strings.HasPrefix(jsvalue.Trim(value.Content), "[")
	}
	return value.Kind() == ast.KindArray
}
