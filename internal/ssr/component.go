package ssr

import (
	"strconv"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// An instance is one use of a component.
type instance struct {
	self jsvalue.Object // what scripts know as this and _ctx
	use
}

// use is the part of an instance that is cleared when it is recycled.
type use struct {
	def    *definition
	parent *instance
	owner  *instance // the component whose template has the tag, and whose scope ID it takes
	isRoot bool      // it is the root vnode of its parent's render function
	pins   uint64    // the thread's, when the instance was made

	// These are undefined until there are some, or a script asks.
	props, attrs, slots value
	passed              value // the props as the parent wrote them; see passedProps

	// child and frame stand for props, slots and passed, if the tag was fused.
	child *knownChild
	frame *eval.Frame

	locals   *eval.Frame     // of the definition's entry
	template *inlineTemplate // what setup has returned

	inherited *provided // what inject sees
	provides  *provided // the same, after what the instance provides
	ids       *idSequence
	state     *instanceState // nil for most
}

// instanceSize is what the memory budget is charged for an instance.
const instanceSize = 256

// instanceState holds what <script setup> with an inlined template never needs.
type instanceState struct {
	setup       value // the object that setup returned
	setupHidden bool  // only the template's $setup sees it
	data        value
	members     value // methods, computeds, injections, and what scripts add to this
	hasComputed bool

	prefetch   []value
	directives []binding // of the vnode, for the root of a render function
	boundary   bool      // the instance has its own idSequence
	internal   value     // what getCurrentInstance returns
}

func (r *run) stateOf(in *instance) *instanceState {
	if in.state == nil {
		r.s.Charge(instanceSize)
		in.state = slab.New(&r.states)
	}
	return in.state
}

// provided is a list of what a component and its ancestors provide.
type provided struct {
	key   string
	value value
	next  *provided
}

// An idSequence makes the IDs of useId. Each asynchronous component starts its
// own, so that IDs do not depend on timing in the browser.
type idSequence struct {
	prefix          string
	ids, boundaries int
}

func (r *run) startIDs(in *instance) {
	if state := r.stateOf(in); !state.boundary {
		state.boundary = true
		outer := in.ids
		in.ids = &idSequence{prefix: outer.prefix + strconv.Itoa(outer.boundaries) + "-"}
		outer.boundaries++
	}
}

func (r *run) newInstance(def *definition) *instance {
	if r.live == r.touched {
		r.addInstance()
	}
	in := r.instances[r.live]
	r.live++
	in.use = use{}
	in.def, in.parent, in.owner, in.pins = def, r.parent, r.rendering, r.t.Pins()
	if in.parent != nil {
		in.inherited, in.provides, in.ids = in.parent.provides, in.parent.provides, in.parent.ids
	} else {
		in.ids = &r.ids
	}
	return in
}

func (r *run) addInstance() {
	r.s.Charge(instanceSize)
	if r.touched++; r.touched > len(r.instances) {
		r.instances = append(r.instances, &instance{})
	}
	in := r.instances[r.live]
	in.self = jsvalue.HostObject(in)
}

// release recycles the latest instance. Whatever lets a script hold on to an
// instance pins the thread, which also keeps the frames that it refers to.
func (r *run) release(in *instance) {
	if in.locals != nil {
		r.t.End(in.locals)
	}
	if in.pins == r.t.Pins() {
		r.live--
	}
}

// mount sets up an instance that has its props and slots, and renders it.
// slotScope lists the scope IDs that :slotted styles need.
func (r *run) mount(in *instance, slotScope string) {
	s, def := r.s, in.def
	s.Step()
	s.Enter()
	if r.request.Collect && def.module != nil && !r.used[def] {
		r.collect(def)
	}
	parent, rendering := r.parent, r.rendering
	var returned value
	t := def.template
	if t == nil || in.locals == nil {
		returned = r.setUp(in)
		t = in.template
	}
	r.parent, r.rendering, r.solid = in, in, true
	switch {
	case t == nil:
		r.render(in, returned, slotScope)
	case in.attrs.IsUndefined() && in.owner != nil && !in.isRoot && slotScope == "":
		t.run(r, in.locals, in.self.Value(), in.owner.def.scopeAttrs)
	default:
		t.run(r, in.locals, in.self.Value(), r.rootAttrs(in, slotScope))
	}
	r.release(in)
	r.parent, r.rendering, r.solid = parent, rendering, true
	s.Leave()
	r.checkpoint()
}

// render renders an instance, given what its setup has returned.
func (r *run) render(in *instance, returned value, slotScope string) {
	ssrRender, render := in.def.ssrRender, in.def.render
	if returned.IsFunction() && in.def.inlineRender {
		ssrRender = returned
	} else if returned.IsFunction() {
		render = returned
	}
	if ssrRender.IsFunction() {
		r.runTemplate(in, ssrRender, slotScope)
	} else {
		r.renderTree(in, render, slotScope)
	}
}

func (r *run) collect(def *definition) {
	if r.used == nil {
		r.used = map[*definition]bool{}
	}
	r.used[def], r.page.Modules = true, append(r.page.Modules, def.module)
}

// setUp runs setup and the Options API, and returns what setup returned.
func (r *run) setUp(in *instance) (returned value) {
	def, outer := in.def, r.current
	r.current = in
	if def.setup.IsFunction() {
		if returned = r.callSetup(in); isObject(returned) {
			returned = r.settleSetup(in, returned)
		}
	}
	if def.options != nil {
		r.applyOptions(in)
	}
	if in.state != nil {
		r.prefetch(in)
	}
	r.current = outer
	return returned
}

func (r *run) callSetup(in *instance) value {
	fn := in.def.entry
	if fn == nil {
		return r.s.Call2(in.def.setup, value{}, r.propsOf(in), r.setupContext(in))
	}
	if in.locals == nil {
		in.locals = r.t.Begin(fn, in.def.entryScope)
		fn.Pass(in.locals, 0, r.propsOf(in))
		fn.Unpack(in.locals)
	}
	if fn.Reads(1) {
		fn.Pass(in.locals, 1, r.setupContext(in))
	}
	return fn.Body(in.locals)
}

func (r *run) settleSetup(in *instance, returned value) value {
	if returned.Class() == jsvalue.ClassPromise {
		r.startIDs(in)
		returned = builtin.Await(r.s, returned)
	}
	if isObject(returned) {
		state := r.stateOf(in)
		state.setup, state.setupHidden = returned, r.s.Get(returned, "__isScriptSetup").Truthy()
	}
	return returned
}

func (r *run) prefetch(in *instance) {
	for _, hook := range in.state.prefetch {
		r.startIDs(in)
		builtin.Await(r.s, r.s.Call(hook, r.proxyOf(in)))
	}
}

// runTemplate calls a compiled SSR function.
func (r *run) runTemplate(in *instance, ssrRender value, slotScope string) {
	attrs := r.rootAttrs(in, slotScope)
	fn, up := eval.Plain(ssrRender)
	if fn == nil {
		r.s.Call(ssrRender, value{}, r.proxyOf(in), pushFunction, jsvalue.Null(), attrs,
			r.propsOf(in), r.setupState(in), r.dataOf(in), r.proxyOf(in))
		return
	}
	f := in.locals
	filled := f != nil && fn == in.def.entry
	if !filled {
		f = r.t.Begin(fn, up)
	}
	fn.Pass(f, 0, in.self.Value())
	fn.Pass(f, 1, pushFunction)
	fn.Pass(f, 3, attrs)
	if fn.Takes(4) {
		fn.Pass(f, 4, r.propsOf(in))
		if fn.Reads(5) {
			fn.Pass(f, 5, r.setupState(in))
		}
		if fn.Reads(6) {
			fn.Pass(f, 6, r.dataOf(in))
		}
		if fn.Reads(7) {
			fn.Pass(f, 7, r.proxyOf(in))
		}
	}
	if !filled {
		fn.Unpack(f)
	}
	fn.Body(f)
	r.t.End(f)
}

// renderComponent is ssrRenderComponent.
func (r *run) renderComponent(component, props, children value, slotScope string) {
	if !component.IsObject() && !component.IsString() {
		fail(r.s, "a component is "+jsvalue.Describe(component)+": check its import")
	}
	r.renderVNode(r.newVNode(component, props, children), slotScope, false)
}
