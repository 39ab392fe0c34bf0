package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/transform"
)

// changes records which of an element's props can change between renders.
type changes struct {
	names       ordered.Set // other than an element's class and style
	class       bool
	style       bool
	unknownKeys bool
	hydrate     bool // has a listener that hydration must attach
	hasHook     bool // has a ref or a vnode hook, which run on each patch
	isComponent bool
}

// note takes in a prop that comes from a directive.
func (ch *changes) note(p *ast.Property, target Target) {
	if p.Computed != nil {
		ch.unknownKeys = true
		return
	}
	name, value := p.Name, p.Value
	if names.IsHandlerKey(name) {
		switch {
		case htmlinfo.IsReservedProp(name):
			ch.hasHook = true
		case strings.EqualFold(name, "onclick") || name == "onUpdate:modelValue":
			// Hydration has a short cut for clicks, and v-model attaches its own.
		case !target.Component || target.Dynamic:
			ch.hydrate = true
		}
		// Modifiers do not make a handler change.
		if guard, ok := value.(*ast.Call); ok && len(guard.Args) > 0 {
			value = guard.Args[0]
		}
	}
	ch.hasHook = ch.hasHook || name == "ref"
	if name == "ref" || name == "key" || Constness(value) > ast.NotConstant {
		return
	}
	isClass, isStyle := name == "class", name == "style"
	ch.class, ch.style, ch.isComponent = ch.class || isClass, ch.style || isStyle, target.Component
	if target.Component || !isClass && !isStyle {
		ch.names.Add(name)
	}
}

func (ch *changes) flag() (flag ast.PatchFlag) {
	if ch.unknownKeys {
		return ast.PatchFullProps
	}
	if ch.class && !ch.isComponent {
		flag |= ast.PatchClass
	}
	if ch.style && !ch.isComponent {
		flag |= ast.PatchStyle
	}
	if ch.names.Len() > 0 {
		flag |= ast.PatchProps
	}
	if ch.hydrate {
		flag |= ast.PatchNeedHydration
	}
	return flag
}

// nameList returns the array of the props that the runtime compares, or nil.
func (ch *changes) nameList(c *transform.Context) ast.Node {
	if ch.names.Len() == 0 {
		return nil
	}
	return StringList(c, ch.names.List(), ", ")
}

// StringList returns an array literal of strings on one line.
func StringList(c *transform.Context, list []string, separator string) *ast.Raw {
	code := append(make([]byte, 0, 256), '[')
	for i, s := range list {
		if i > 0 {
			code = append(code, separator...)
		}
		code = jsvalue.AppendQuoted(code, s)
	}
	return c.New.Raw(c.New.String(append(code, ']')))
}

// isUntracked reports whether updates skip a vnode with these flags.
func isUntracked(flag ast.PatchFlag) bool { return flag&^ast.PatchNeedHydration == 0 }
