package ssr

import (
	"sync/atomic"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// A componentSite is a component's tag in a template. Literal props go straight
// to the child and literal slots stay code, so neither becomes an object.
type componentSite struct {
	pos              uint64
	component, scope eval.Expr

	keys   []string
	values []eval.Expr
	// inert marks the handlers. Their values are made only if someone may look.
	inert    []bool
	anyProps eval.Expr // set if the props are no literal

	slots    []literalSlot
	anySlots eval.Expr // set if the slots are no literal

	keepsFrame bool
	// known is for the first component seen here, which is nearly always the only
	// one. It is never replaced, so that cores do not fight over it.
	known atomic.Pointer[knownChild]
}

type literalSlot struct {
	name string
	code *eval.Function
}

type knownChild struct {
	component *jsvalue.Object
	def       *definition
	plan      *propsPlan
	skip      []bool // of the keys, those that need no value
}

// component links _push(_ssrRenderComponent(component, props, slots, _parent, scope)).
func (z fuser) component(n js.Node, args []js.Expr) eval.Stmt {
	site := &componentSite{pos: z.Pos(n), component: z.Expr(args[0])}
	if len(args) > 4 {
		site.scope = z.Expr(args[4])
	}
	if fields, ok := z.Fields(args[1]); ok {
		for _, field := range fields {
			handler := names.IsHandlerKey(field.Key)
			if handler {
				z.lenient(field.Value)
			}
			site.keys, site.values = append(site.keys, field.Key), append(site.values, z.propValue(field))
			site.inert, site.keepsFrame = append(site.inert, handler), site.keepsFrame || handler
		}
	} else if !z.isNull(args[1]) {
		site.anyProps = z.Expr(args[1])
	}
	if arrows, ok := z.literalSlots(args[2]); ok {
		for _, slot := range arrows {
			site.slots = append(site.slots, literalSlot{slot.Key, z.Arrow(slot.Value)})
		}
		site.keepsFrame = true
	} else if !z.isNull(args[2]) {
		site.anySlots = z.Expr(args[2])
	}
	return site.render
}

func (z fuser) propValue(field eval.Field) eval.Expr {
	e := z.Named(field.Value, field.Key)
	if field.Key != "class" && field.Key != "style" {
		return e
	}
	return func(f *eval.Frame) value { return normalizeProp(f.T.S, field.Key, e(f)) }
}

// literalSlots returns the arrows of {name: _withCtx(arrow), …, _: flag}.
func (z fuser) literalSlots(n js.Node) (arrows []eval.Field, ok bool) {
	fields, ok := z.Fields(n)
	for _, field := range fields {
		if field.Key == "_" {
			continue
		}
		name, args := z.helper(field.Value)
		if name != "withCtx" || len(args) != 1 || !eval.IsSimpleArrow(args[0]) {
			return nil, false
		}
		arrows = append(arrows, eval.Field{Key: field.Key, Value: args[0]})
	}
	return arrows, ok
}

func (site *componentSite) child(r *run, component value) *knownChild {
	if component.IsNullish() {
		fail(r.s, "a component is "+jsvalue.Describe(component)+": check its import")
	}
	if !component.IsObject() || asVNode(component) != nil || r.kindOf(component) != kindComponent {
		return nil
	}
	def := r.definitionOf(component)
	if recent := r.children[site]; recent != nil && recent.def == def {
		return recent
	}
	child := &knownChild{component.Object(), def, planProps(def, site.keys), make([]bool, len(site.keys))}
	copy(child.skip, site.inert)
	for _, a := range child.plan.props {
		if a.from >= 0 {
			child.skip[a.from] = false
		}
	}
	for _, i := range child.plan.attrs {
		child.skip[i] = false
	}
	for i, key := range site.keys {
		child.skip[i] = child.skip[i] || key == "key" || key == "ref"
	}
	if !def.shared || !site.known.CompareAndSwap(nil, child) {
		if r.children == nil {
			r.children = map[*componentSite]*knownChild{}
		}
		r.children[site] = child
	}
	return child
}

func (site *componentSite) render(f *eval.Frame) eval.Flow {
	r, component := runIn(f), site.component(f)
	r.s.Pos = site.pos
	child := site.known.Load()
	if child == nil || child.component != component.Object() {
		if child = site.child(r, component); child == nil {
			site.renderOther(r, f, component)
			return eval.Next
		}
	}
	in := r.newInstance(child.def)
	if in.site, in.frame = site, f; site.keepsFrame {
		r.t.Pin()
	}
	if site.anyProps != nil {
		r.initProps(in, r.normalizeProps(site.anyProps(f)))
	} else {
		var buffer [8]value
		values := buffer[:0]
		for i, e := range site.values {
			if values = append(values, value{}); !child.skip[i] {
				values[i] = e(f)
			}
		}
		r.applyPlan(in, child.plan, site.keys, values)
	}
	if site.anySlots != nil {
		in.slots = r.slotsFrom(site.anySlots(f), r.rendering)
	}
	var scope string
	if site.scope != nil {
		scope = site.scope(f).Str()
	}
	r.s.Pos = site.pos
	r.mount(in, scope)
	return eval.Next
}

// renderOther renders a tag whose value is a tag name, a vnode or a built-in.
func (site *componentSite) renderOther(r *run, f *eval.Frame, component value) {
	stand := &instance{site: site, frame: f, owner: r.rendering}
	props := r.s.NewObject(len(site.keys))
	for i, key := range site.keys {
		props.Append(key, site.values[i](f))
	}
	if site.anyProps != nil {
		r.s.Spread(props, site.anyProps(f))
	}
	var children, scope value
	if site.anySlots != nil {
		children = site.anySlots(f)
	} else if site.slots != nil {
		children = r.slotsOf(stand)
	}
	if site.scope != nil {
		scope = site.scope(f)
	}
	r.renderComponent(component, props.Value(), children, scope.Str())
}

// passedProps returns the props as the parent wrote them.
func (r *run) passedProps(in *instance) value {
	if site := in.site; in.passed.IsUndefined() && site != nil {
		passed := r.s.NewObject(len(site.keys))
		for i, key := range site.keys {
			var v value
			switch p := in.def.prop(names.Camelize(key)); {
			case p != nil:
				v = r.s.Get(in.props, p.name)
			case site.inert[i]:
				v = site.values[i](in.frame)
			default:
				v = get(r.s, in.attrs, key)
			}
			passed.Append(key, v)
		}
		in.passed = passed.Value()
	}
	return in.passed
}

// outlet links _ssrRenderSlot(_ctx.$slots, name, props, fallback, _push, _parent, scope).
func (z fuser) outlet(n js.Node, args []js.Expr) eval.Stmt {
	object, key, ok := eval.Member(args[0])
	if !ok || key != "$slots" || !z.isParam(object, "_ctx") || !z.isNull(args[3]) && !eval.IsSimpleArrow(args[3]) {
		return nil
	}
	name, ok := z.stringLiteral(args[1])
	if !ok {
		return nil
	}
	context, fallback, pos := z.Expr(object), z.Arrow(args[3]), z.Pos(n)
	var props, scope eval.Expr
	if fields, ok := z.Fields(args[2]); !ok || len(fields) > 0 {
		props = z.Expr(args[2])
	}
	if len(args) > 6 {
		scope = z.Expr(args[6])
	}
	return func(f *eval.Frame) eval.Flow {
		r, o := runIn(f), outlet{fallbackCode: fallback, frame: f}
		if in, ok := context(f).Data().(*instance); ok {
			r.findSlot(&o, in, name)
		}
		if props != nil {
			o.props = props(f)
		}
		if scope != nil {
			o.scope = scope(f).Str()
		}
		r.s.Pos = pos
		r.renderSlot(&o)
		return eval.Next
	}
}

func (r *run) findSlot(o *outlet, in *instance, name string) {
	if !in.slots.IsUndefined() || in.site == nil {
		slot, _ := r.s.OwnProperty(in.slots, name)
		o.function = slot.Value
		return
	}
	for _, slot := range in.site.slots {
		if slot.name == name {
			o.code, o.instance = slot.code, in
		}
	}
}
