package dom

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// On compiles a v-on that has an argument, with the modifiers of DOM events.
func On(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	listener, cacheable := core.Listener(c, el, dir)
	if len(dir.Modifiers) > 0 {
		applyModifiers(c, listener, dir.Modifiers)
	}
	if cacheable {
		listener.Value = c.Cache(listener.Value)
	}
	return transform.DirectiveResult{Props: c.New.Properties(listener)}
}

func applyModifiers(c *transform.Context, listener *ast.Property, modifiers []*ast.Expression) {
	isFixed := listener.Computed == nil
	mayHaveKeys := !isFixed || isKeyboardEvent(listener.Name)
	var guards, keys, options []string
	for _, modifier := range modifiers {
		switch name := modifier.Content; name {
		case "passive", "once", "capture":
			options = append(options, names.Capitalize(name))
		case "stop", "prevent", "self", "ctrl", "shift", "alt", "meta", "exact", "middle":
			guards = append(guards, name)
		case "left", "right":
			// An arrow key or a mouse button, and for a computed event either.
			if keys = append(keys, name); !isFixed || !mayHaveKeys {
				guards = append(guards, name)
			}
		default:
			keys = append(keys, name)
		}
	}
	// Browsers send no click for these buttons.
	if slices.Contains(guards, "right") {
		replaceClick(c, listener, "onContextmenu")
	}
	if slices.Contains(guards, "middle") {
		replaceClick(c, listener, "onMouseup")
	}
	if len(guards) > 0 {
		listener.Value = c.Call(ast.WithModifiers, listener.Value, core.StringList(c, guards, ","))
	}
	if len(keys) > 0 && mayHaveKeys {
		listener.Value = c.Call(ast.WithKeys, listener.Value, core.StringList(c, keys, ","))
	}
	if suffix := strings.Join(options, ""); isFixed {
		listener.Name += suffix
	} else if suffix != "" {
		listener.Computed = c.New.Compound(c.New.Raw("("), listener.Computed, c.New.Raw(`) + "`+suffix+`"`))
	}
}

func isKeyboardEvent(prop string) bool {
	return strings.EqualFold(prop, "onkeyup") || strings.EqualFold(prop, "onkeydown") || strings.EqualFold(prop, "onkeypress")
}

func replaceClick(c *transform.Context, listener *ast.Property, prop string) {
	if name := listener.Computed; name != nil {
		listener.Computed = c.New.Compound(c.New.Raw("("), name, c.New.Raw(`) === "onClick" ? "`+prop+`" : (`), name, c.New.Raw(")"))
	} else if strings.EqualFold(listener.Name, "onclick") {
		listener.Name = prop
	}
}
