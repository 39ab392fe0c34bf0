package ssr

import (
	"strconv"
	"strings"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// An instance is one use of a component.
type instance struct {
	def    *definition
	parent *instance
	owner  *instance // the component whose template has the tag, and whose scope ID it takes
	isRoot bool      // it is the root vnode of its parent's render function

	props  value
	attrs  value // undefined until there are some, or a script asks
	slots  value // undefined until a script asks
	passed value // the props as the parent wrote them; see passedProps
	proxy  *jsvalue.Object

	// site and frame stand for slots and passed, if the tag was fused.
	site  *componentSite
	frame *eval.Frame

	inherited *provided // what inject sees
	provides  *provided // the same, after what the instance provides
	ids       *idSequence
	state     *instanceState // nil for most
}

// instanceSize is what the memory budget is charged for an instance.
const instanceSize = 160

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

func (in *instance) extra() *instanceState {
	if in.state == nil {
		in.state = &instanceState{}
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

func (in *instance) startIDs() {
	if state := in.extra(); !state.boundary {
		state.boundary = true
		outer := in.ids
		in.ids = &idSequence{prefix: outer.prefix + strconv.Itoa(outer.boundaries) + "-"}
		outer.boundaries++
	}
}

func (r *run) newInstance(def *definition) *instance {
	r.s.Charge(instanceSize)
	r.count++
	in := slab.New(&r.instances)
	in.def, in.parent, in.owner = def, r.parent, r.rendering
	if in.parent != nil {
		in.inherited, in.provides, in.ids = in.parent.provides, in.parent.provides, in.parent.ids
	} else {
		in.ids = &r.ids
	}
	return in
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
	ssrRender, render := def.ssrRender, def.render
	if returned := r.setUp(in); returned.IsFunction() && def.inlineRender {
		ssrRender = returned
	} else if returned.IsFunction() {
		render = returned
	}
	r.parent, r.rendering, r.solid = in, in, true
	if ssrRender.IsFunction() {
		r.runTemplate(in, ssrRender, slotScope)
	} else {
		r.renderTree(in, render, slotScope)
	}
	r.parent, r.rendering, r.solid = parent, rendering, true
	s.Leave()
	r.checkpoint()
}

func (r *run) collect(def *definition) {
	if r.used == nil {
		r.used = map[*definition]bool{}
	}
	r.used[def], r.page.Modules = true, append(r.page.Modules, def.module)
}

// setUp runs setup and the Options API, and returns what setup returned.
func (r *run) setUp(in *instance) (returned value) {
	s, def, outer := r.s, in.def, r.current
	r.current = in
	if def.setup.IsFunction() {
		if fn, up := eval.Plain(def.setup); fn != nil {
			f := r.t.Begin(fn, up)
			if fn.Pass(f, 0, in.props); fn.Reads(1) {
				fn.Pass(f, 1, r.setupContext(in))
			}
			returned = fn.Run(f)
		} else {
			returned = s.Call2(def.setup, value{}, in.props, r.setupContext(in))
		}
		if !returned.IsFunction() {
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

func (r *run) settleSetup(in *instance, returned value) value {
	if returned.Class() == jsvalue.ClassPromise {
		in.startIDs()
		returned = builtin.Await(r.s, returned)
	}
	if isObject(returned) {
		state := in.extra()
		state.setup, state.setupHidden = returned, r.s.Get(returned, "__isScriptSetup").Truthy()
	}
	return returned
}

func (r *run) prefetch(in *instance) {
	for _, hook := range in.state.prefetch {
		in.startIDs()
		builtin.Await(r.s, r.s.Call(hook, r.proxyOf(in)))
	}
}

// runTemplate calls a compiled SSR function.
func (r *run) runTemplate(in *instance, ssrRender value, slotScope string) {
	attrs := r.rootAttrs(in, slotScope)
	fn, up := eval.Plain(ssrRender)
	if fn == nil {
		r.s.Call(ssrRender, value{}, r.proxyOf(in), pushFunction, jsvalue.Null(), attrs,
			in.props, r.setupState(in), r.dataOf(in), r.proxyOf(in))
		return
	}
	f := r.t.Begin(fn, up)
	if fn.Reads(0) {
		fn.Pass(f, 0, r.proxyOf(in))
	}
	fn.Pass(f, 1, pushFunction)
	fn.Pass(f, 3, attrs)
	if fn.Takes(4) {
		fn.Pass(f, 4, in.props)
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
	fn.Run(f)
}

// presetAttrs is the Data of an _attrs object whose HTML is known.
type presetAttrs struct{ html string }

var noAttrs = builtinObject(&presetAttrs{})

// rootAttrs returns the _attrs of a template: what falls through, and the scope
// IDs that its root takes from outside.
func (r *run) rootAttrs(in *instance, slotScope string) value {
	inherited := in.attrs
	if !in.def.inheritAttrs {
		inherited = value{}
	}
	if !in.isRoot && slotScope == "" {
		switch scoped := in.scopeID() != ""; {
		case inherited.IsUndefined() && scoped:
			return in.owner.def.scopeAttrs
		case inherited.IsUndefined():
			return noAttrs
		case !scoped:
			return inherited
		}
	}
	attrs := clone(r.s, inherited)
	for id := range in.outerScopes(slotScope) {
		r.s.Define(attrs, id, jsvalue.String(""))
	}
	return attrs.Value()
}

func (in *instance) scopeID() string {
	if in == nil || in.owner == nil {
		return ""
	}
	return in.owner.def.scopeID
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

// renderComponent is ssrRenderComponent.
func (r *run) renderComponent(component, props, children value, slotScope string) {
	if !component.IsObject() && !component.IsString() {
		fail(r.s, "a component is "+jsvalue.Describe(component)+": check its import")
	}
	r.renderVNode(r.newVNode(component, props, children), slotScope, false)
}
