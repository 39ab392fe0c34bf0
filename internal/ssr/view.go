package ssr

import (
	"encoding/json"
	"hash/crc32"
	"strconv"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// A View is a component with Go data for its props.
type View struct {
	Component *Component
	Data      any
	Slots     []Slot
	Provides  *Provide
	// Island names the component for the browser. If it is set, the view is
	// wrapped in the markup from which it is hydrated.
	Island string
}

// A Slot is a view that fills a slot of another.
type Slot struct {
	Name string
	View *View
}

// renderView renders a view at the top, or in a slot of the current component.
func (r *run) renderView(view *View) {
	s, def := r.s, view.Component.def
	s.Pos = def.pos()
	if !def.canRender() && !s.Get(def.component, "template").Truthy() {
		fail(s, "the component has neither a <template> nor a render function")
	}
	in := r.newInstance(def)
	in.owner = nil
	props := r.rootProps(def, view.Data)

	if view.Island != "" { // an app of its own, as it will be in the browser
		in.parent, in.provides = nil, nil
		in.ids = &idSequence{prefix: r.openIsland(view, props) + "-"}
	}
	for p := range reversed(view.Provides) {
		in.provides = keep(&r.provisions, provided{p.Key, r.providedValue(p), in.provides})
	}
	in.inherited = in.provides
	if len(view.Slots) > 0 {
		in.slots = r.viewSlots(view.Slots)
	}
	r.initProps(in, props)
	r.mount(in, "")
	if view.Island != "" {
		r.write("</vuec-island>")
	}
}

func reversed(list *Provide) func(func(*Provide) bool) {
	return func(yield func(*Provide) bool) {
		var all []*Provide
		for ; list != nil; list = list.Next {
			all = append(all, list)
		}
		for i := len(all) - 1; i >= 0 && yield(all[i]); i-- {
		}
	}
}

func (r *run) providedValue(p *Provide) value {
	v, ok := r.provided[p]
	if !ok {
		if r.provided == nil {
			r.provided = map[*Provide]value{}
		}
		v = fromGo(r.s, p.Key, p.Value)
		r.provided[p] = v
	}
	return v
}

// rootProps returns the fields of data that the component declares. It does not
// even read the others.
func (r *run) rootProps(def *definition, data any) value {
	s := r.s
	declared := func(key string) bool { return def.prop(key) != nil || def.prop(names.Camelize(key)) != nil }
	var v value
	switch data := data.(type) {
	case []byte:
		fail(s, "the props are a []byte: wrap JSON in json.RawMessage")
	case json.RawMessage:
		if data != nil {
			v = s.FromJSON(data, declared)
		}
	default:
		v = s.FromGo(data)
	}
	if v.IsNullish() {
		return s.NewObject(0).Value()
	}
	if v.Class() != jsvalue.ClassObject {
		fail(s, "the props must be a struct, a map or a JSON object, not "+jsvalue.Describe(v))
	}
	props := s.NewObject(len(def.props))
	for _, key := range s.Keys(v) {
		if declared(key) {
			props.Append(key, s.Get(v, key))
		}
	}
	if def.open {
		return props.Value()
	}
	return r.normalizeProps(props.Value())
}

// openIsland writes the island's start tag, and returns its prefix for useId.
func (r *run) openIsland(view *View, props value) (idPrefix string) {
	r.page.Islands = append(r.page.Islands, view.Island)
	start := len(r.t.Out)
	r.writeAttr(`<vuec-island data-component="`, view.Island)
	r.writeJSON(` data-props="`, props)
	// Separate renders may end up on one page, so counting is not enough.
	sum := crc32.ChecksumIEEE(r.t.Out[start:])
	idPrefix = "v" + strconv.Itoa(len(r.page.Islands)) + "x" + strconv.FormatUint(uint64(sum), 36)
	r.writeAttr(` data-id-prefix="`, idPrefix)
	if view.Provides != nil {
		provides := r.s.NewObject(0)
		for p := range reversed(view.Provides) {
			r.s.Define(provides, p.Key, r.providedValue(p))
		}
		r.writeJSON(` data-provides="`, provides.Value())
	}
	r.write(` style="display:contents">`)
	return idPrefix
}

func (r *run) writeAttr(opening, text string) {
	r.t.Out = append(jsvalue.AppendEscapedHTML(append(r.t.Out, opening...), text), '"')
}

func (r *run) writeJSON(opening string, v value) {
	r.writeAttr(opening, r.s.Finish(r.s.AppendJSON(r.s.Buffer(), v)).Str())
}

var viewSlotCode *jsvalue.Code

func init() {
	viewSlotCode = method("slot", func(r *run, view *View, _ arguments) value {
		return r.s.ArrayOf(r.wrap(r.allocate(vnode{kind: kindView, view: view})))
	})
}

func (r *run) viewSlots(slots []Slot) value {
	o := r.s.NewObject(len(slots))
	for _, slot := range slots {
		r.s.Define(o, slot.Name, r.s.NewFunction(viewSlotCode, slot.View).Value())
	}
	return o.Value()
}
