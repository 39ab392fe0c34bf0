package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
)

// presetAttrs is the Data of a shared _attrs object whose HTML is known.
type presetAttrs struct {
	html   string
	class  value
	others string   // the HTML without the class
	keys   []string // of those

	// scoped is the same with the scope ID of the template that wrote the tag.
	scoped  value
	scopeID string
}

var noAttrs = builtinObject(&presetAttrs{})

// newPreset returns a shared object of attributes for which canPreset holds.
func (r *run) newPreset(fields ...field) value {
	preset := &presetAttrs{}
	for _, f := range fields {
		html := string(r.appendAttr(nil, new(newAttr(f.key, "")), f.value))
		if preset.html += html; f.key == "class" {
			preset.class = f.value
		} else {
			preset.others, preset.keys = preset.others+html, append(preset.keys, f.key)
		}
	}
	return builtinObject(preset, fields...)
}

// canPreset reports whether an attribute is written alike on every element.
func canPreset(f field) bool {
	return f.value.IsString() && f.key > ":" && f.key == strings.ToLower(f.key) && guard.Attribute(f.key) == guard.None &&
		f.key[0] != '^' && f.key != "style" && f.key != "value" && f.key != "type"
}

// rootAttrs returns the _attrs of a template: what falls through, and the scope
// IDs that its root takes from outside.
func (r *run) rootAttrs(in *instance, slotScope string) value {
	inherited := in.attrs
	if !in.def.inheritAttrs {
		inherited = value{}
	}
	if !in.isRoot && slotScope == "" {
		preset, isPreset := inherited.Data().(*presetAttrs)
		switch id := in.scopeID(); {
		case inherited.IsUndefined() && id != "":
			return in.owner.def.scopeAttrs
		case inherited.IsUndefined():
			return noAttrs
		case id == "":
			return inherited
		case isPreset && preset.scopeID == id:
			return preset.scoped
		}
	}
	attrs := clone(r.s, inherited)
	for id := range in.outerScopes(slotScope) {
		r.s.Define(attrs, id, jsvalue.String(""))
	}
	return attrs.Value()
}

func (in *instance) scopeID() string {
	if in == nil {
		return ""
	}
	return in.owner.ownScope()
}

// ownScope returns the scope ID of the instance's own template. It may be nil.
func (in *instance) ownScope() string {
	if in == nil {
		return ""
	}
	return in.def.scopeID
}

// outerScopes yields the scope IDs that the root element of in takes. The
// instance may be nil.
func (in *instance) outerScopes(slotScope string) func(func(string) bool) {
	return func(yield func(string) bool) {
		for ; in != nil; in = in.parent {
			if id := in.scopeID(); id != "" && !yield(id) {
				return
			}
			if !in.isRoot {
				break
			}
		}
		for id := range strings.FieldsSeq(slotScope) {
			if !yield(id) {
				return
			}
		}
	}
}
