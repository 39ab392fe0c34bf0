package ssr

import (
	"cmp"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// An assetName holds the spellings under which Vue looks up a component or a
// directive: as written, camelCase and PascalCase.
type assetName [3]string

func newAssetName(name string) assetName {
	camel := names.Camelize(name)
	return assetName{name, camel, names.Capitalize(camel)}
}

func (r *run) activeInstance() *instance { return cmp.Or(r.current, r.rendering) }

func (r *run) localAsset(registries []value, name *assetName) value {
	for i := len(registries) - 1; i >= 0; i-- {
		for _, key := range name {
			if p, _ := r.s.OwnProperty(registries[i], key); p.Flags&jsvalue.Accessor != 0 || p.Value.Truthy() {
				return r.s.Get(registries[i], key)
			}
		}
	}
	return value{}
}

// findComponent looks for a component that is local or registered.
func (r *run) findComponent(name *assetName) value {
	if in := r.activeInstance(); in != nil {
		if own := in.def.name; own != "" && (own == name[0] || own == name[1] || own == name[2]) {
			return in.def.component
		}
		if v := r.localAsset(in.def.components, name); !v.IsUndefined() {
			return v
		}
	}
	for _, key := range name {
		if m := r.app.Components[key]; m != nil {
			return r.defaultOf(m)
		}
	}
	return value{}
}

func (r *run) defaultOf(m *eval.Module) value {
	v, err := m.Default()
	if err != nil {
		r.s.Fail(err)
	}
	return v
}

// resolveComponent returns the component for a tag that the author wrote.
func (r *run) resolveComponent(name *assetName, maybeSelf bool) value {
	if v := r.findComponent(name); !v.IsUndefined() {
		return v
	}
	if in := r.activeInstance(); in != nil && maybeSelf {
		return in.def.component
	}
	if m := r.app.discovered[name[2]]; m != nil {
		return r.defaultOf(m)
	}
	message := "unknown component <" + name[0] + ">: import it, or register it with WithComponent"
	if strings.Contains(name[0], "-") {
		message += "; for a custom element, give WithCompiler the option isCustomElement"
	}
	o := r.s.NewObject(0)
	o.Data = &unknownAsset{message}
	return o.Value()
}

// resolveDynamic returns the component or the tag for <component :is>.
func (r *run) resolveDynamic(is value) value {
	tag := is.Str()
	if tag == "" {
		return is
	}
	name := newAssetName(tag)
	if component := r.findComponent(&name); !component.IsUndefined() {
		return component
	}
	if 'A' <= tag[0] && tag[0] <= 'Z' && guard.IsTagName(tag) && !htmlinfo.IsNativeTag(strings.ToLower(tag)) {
		fail(r.s, "unknown component <"+tag+">: pass the imported component to :is, or register it with WithComponent")
	}
	return is
}

// unknownAsset is the Data of what a name resolves to that is not registered.
// Templates resolve all names first, so only its use may fail.
type unknownAsset struct{ message string }

func (r *run) requireKnown(asset value) {
	if unknown, ok := asset.Data().(*unknownAsset); ok {
		fail(r.s, unknown.message)
	}
}

func (r *run) resolveDirective(name *assetName) value {
	if in := r.activeInstance(); in != nil {
		if v := r.localAsset(in.def.directives, name); !v.IsUndefined() {
			return v
		}
	}
	for _, key := range name {
		if v, ok := r.app.Directives[key]; ok {
			return v
		}
	}
	o := r.s.NewObject(0)
	o.Data = &unknownAsset{"unknown directive v-" + name[0] + ": define it in the component, or register it with WithDirective"}
	return o.Value()
}
