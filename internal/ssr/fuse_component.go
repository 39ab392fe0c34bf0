package ssr

import (
	"slices"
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

	keys     []string
	values   []eval.Expr
	literals []value // of the values; undefined for the others
	// inert marks the handlers. Their values are made only if someone may look.
	inert     []bool
	inherited eval.Expr // _attrs, if the tag is a root and they are merged with these
	anyProps  eval.Expr // set if the props are no literal

	slots    []literalSlot
	anySlots eval.Expr // set if the slots are no literal

	// known is for the first component seen here, which is nearly always the only
	// one. It is never replaced, so that cores do not fight over it.
	known atomic.Pointer[knownChild]
}

type literalSlot struct {
	name string
	code *eval.Function
}

// component links _push(_ssrRenderComponent(component, props, slots, _parent, scope)).
func (z fuser) component(n js.Node, args []js.Expr) *componentSite {
	site := &componentSite{pos: z.Pos(n), component: z.Expr(args[0])}
	if len(args) > 4 {
		site.scope = z.Expr(args[4])
	}
	z.props(site, args[1])
	if arrows, ok := z.literalSlots(args[2]); ok {
		for _, slot := range arrows {
			site.slots = append(site.slots, literalSlot{slot.Key, z.Arrow(slot.Value)})
		}
	} else if !z.isNull(args[2]) {
		site.anySlots = z.Expr(args[2])
	}
	return site
}

func (z fuser) props(site *componentSite, n js.Node) {
	fields, ok := z.Fields(n)
	if name, sources := z.helper(n); name == "mergeProps" && len(sources) == 2 && z.isParam(sources[1], "_attrs") {
		fields, ok = z.Fields(sources[0])
		// Merging would change these even if nothing is inherited.
		ok = ok && !slices.ContainsFunc(fields, func(f eval.Field) bool {
			text, _ := z.stringLiteral(f.Value)
			_, isArray := js.Unwrap(f.Value).(*js.ArrayExpression)
			return f.Key == "" || f.Key == "style" || f.Key == "class" && !isArray && (text == "" || text != jsvalue.Trim(text))
		})
		if ok {
			site.inherited = z.Expr(sources[1])
		}
	} else if z.isParam(n, "_attrs") {
		site.inherited, ok = z.Expr(n), true
	}
	if !ok {
		if !z.isNull(n) {
			site.anyProps = z.Expr(n)
		}
		return
	}
	for _, field := range fields {
		handler := names.IsHandlerKey(field.Key)
		if handler {
			z.lenient(field.Value)
		}
		literal, _ := z.Literal(field.Value)
		site.literals = append(site.literals, literal)
		site.keys, site.values, site.inert = append(site.keys, field.Key), append(site.values, z.propValue(field)), append(site.inert, handler)
	}
}

func (z fuser) propValue(field eval.Field) eval.Expr {
	e := z.Named(field.Value, field.Key)
	if field.Key != "class" && field.Key != "style" || z.isString(field.Value) {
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
	child := r.newKnownChild(site, component.Object(), def)
	if !def.shared || !site.known.CompareAndSwap(nil, child) {
		if r.children == nil {
			r.children = map[*componentSite]*knownChild{}
		}
		r.children[site] = child
	}
	return child
}

func (site *componentSite) render(r *run, f *eval.Frame) {
	component := site.component(f)
	r.s.Pos = site.pos
	child := site.known.Load()
	if child == nil || child.component != component.Object() {
		if child = site.child(r, component); child == nil {
			site.renderOther(r, f, component)
			return
		}
	}
	in := r.newInstance(child.def)
	in.child, in.frame = child, f
	switch {
	case site.anyProps != nil || site.inherited != nil && site.inherited(f) != noAttrs:
		r.initProps(in, r.normalizeProps(site.props(r, f)))
	case child.direct:
		child.passDirectly(r, in)
	default:
		child.passObject(r, in)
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
}

// props returns the tag's props as an object.
func (site *componentSite) props(r *run, f *eval.Frame) value {
	switch {
	case site.anyProps != nil:
		return site.anyProps(f)
	case site.inherited != nil && site.keys == nil:
		return site.inherited(f)
	}
	props := r.s.NewObject(len(site.keys))
	for i, key := range site.keys {
		props.Append(key, site.values[i](f))
	}
	if site.inherited != nil {
		return r.mergeProps(props.Value(), site.inherited(f))
	}
	return props.Value()
}

// renderOther renders a tag whose value is a tag name, a vnode or a built-in.
func (site *componentSite) renderOther(r *run, f *eval.Frame, component value) {
	stand, props := &instance{use: use{child: &knownChild{site: site}, frame: f, owner: r.rendering}}, site.props(r, f)
	var children, scope value
	if site.anySlots != nil {
		children = site.anySlots(f)
	} else if site.slots != nil {
		children = r.slotsOf(stand)
	}
	if site.scope != nil {
		scope = site.scope(f)
	}
	r.renderComponent(component, props, children, scope.Str())
}

// passedProps returns the props as the parent wrote them.
func (r *run) passedProps(in *instance) value {
	if in.passed.IsUndefined() && in.child != nil {
		site := in.child.site
		passed := r.s.NewObject(len(site.keys))
		for i, key := range site.keys {
			var v value
			switch p := in.def.prop(names.Camelize(key)); {
			case p != nil:
				v = r.s.Get(r.propsOf(in), p.name)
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
