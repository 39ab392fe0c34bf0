package ssr

import (
	"maps"
	"slices"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// An instance is also the [jsvalue.Host] that scripts know as this and _ctx.
func (r *run) proxyOf(in *instance) value {
	if in == nil {
		return jsvalue.Null()
	}
	r.t.Pin()
	return in.self.Value()
}

func (r *run) attrsOf(in *instance) value {
	if _, isPreset := in.attrs.Data().(*presetAttrs); isPreset { // a script may change them
		in.attrs = clone(r.s, in.attrs).Value()
	}
	return r.ensure(&in.attrs)
}

func (r *run) dataOf(in *instance) value { return r.ensure(&r.stateOf(in).data) }

// ensure returns *object, after making it an empty object if it is undefined.
func (r *run) ensure(object *value) value {
	if object.IsUndefined() {
		*object = r.s.NewObject(0).Value()
	}
	return *object
}

func owns(s *state, object value, key string) bool {
	return object.IsObject() && s.HasOwn(object, key)
}

// lookUp finds a property in Vue's order.
func (in *instance) lookUp(r *run, key string) (value, bool) {
	s, state := r.s, in.state
	if key != "" && key[0] == '$' {
		if v, ok := in.publicProperty(r, key); ok {
			return v, true
		}
	} else {
		if state != nil && !state.setupHidden && owns(s, state.setup, key) {
			return s.Unref(s.Get(state.setup, key)), true
		}
		if state != nil && owns(s, state.data, key) {
			return s.Get(state.data, key), true
		}
		if p, ok := s.OwnProperty(r.propsOf(in), key); ok {
			return p.Value, true
		}
	}
	if v, ok := r.member(in, key); ok {
		return s.Unref(v), true
	}
	if owns(s, in.def.cssModules, key) {
		return s.Get(in.def.cssModules, key), true
	}
	v, ok := r.app.Properties[key]
	return v, ok
}

func (in *instance) publicProperty(r *run, key string) (value, bool) {
	r.t.Pin()
	switch key {
	case "$slots":
		return r.slotsOf(in), true
	case "$attrs":
		return r.attrsOf(in), true
	case "$props":
		return r.propsOf(in), true
	case "$data":
		return r.dataOf(in), true
	case "$emit":
		return r.s.NewFunction(emitCode, in).Value(), true
	case "$options":
		return in.def.merged, true
	case "$parent":
		return r.proxyOf(in.parent), true
	case "$root":
		return r.proxyOf(in.root()), true
	case "$":
		return r.internalOf(in), true
	case "$refs":
		return r.s.NewObject(0).Value(), true
	case "$el":
		return jsvalue.Null(), true
	case "$nextTick":
		return vueExports["nextTick"], true
	case "$forceUpdate":
		return noopFunction, true
	case "$watch":
		return r.s.NewFunction(instanceWatchCode, in).Value(), true
	}
	return value{}, false
}

func (in *instance) root() *instance {
	for in.parent != nil {
		in = in.parent
	}
	return in
}

// Get implements [jsvalue.Host].
func (in *instance) Get(s *state, key string) value {
	v, _ := in.lookUp(runOf(s), key)
	return v
}

// Has implements [jsvalue.Host].
func (in *instance) Has(s *state, key string) bool {
	_, ok := in.lookUp(runOf(s), key)
	return ok
}

// Set implements [jsvalue.Host].
func (in *instance) Set(s *state, key string, v value) {
	r := runOf(s)
	state := r.stateOf(in)
	switch {
	case !state.setupHidden && owns(s, state.setup, key):
		setThroughRef(s, state.setup, key, v)
	case owns(s, state.data, key):
		s.Set(state.data, key, v)
	case s.HasOwn(r.propsOf(in), key):
		s.ThrowError(jsvalue.TypeError, "Cannot assign to the prop '"+key+"'")
	default:
		r.member(in, key)
		setThroughRef(s, r.ensure(&state.members), key, v)
	}
}

// Delete implements [jsvalue.Host].
func (in *instance) Delete(s *state, key string) {
	r := runOf(s)
	s.Delete(r.ensure(&r.stateOf(in).members), key)
}

// Keys implements [jsvalue.Host].
func (in *instance) Keys(*state) []string { return nil }

func setThroughRef(s *state, object value, key string, v value) {
	if old := s.Get(object, key); old.IsRef() && !v.IsRef() {
		s.SetRef(old, v)
	} else {
		s.Set(object, key, v)
	}
}

// refsProxy is Vue's proxyRefs: it unwraps the refs of an object, one level deep.
type refsProxy value

func (p *refsProxy) Get(s *state, key string) value    { return s.Unref(s.Get(value(*p), key)) }
func (p *refsProxy) Set(s *state, key string, v value) { setThroughRef(s, value(*p), key, v) }
func (p *refsProxy) Has(s *state, key string) bool     { return s.HasOwn(value(*p), key) }
func (p *refsProxy) Delete(s *state, key string)       { s.Delete(value(*p), key) }
func (p *refsProxy) Keys(s *state) []string            { return s.Keys(value(*p)) }

func (r *run) setupState(in *instance) value {
	state := r.stateOf(in)
	r.ensure(&state.setup)
	return r.s.NewHost((*refsProxy)(&state.setup)).Value()
}

// setupContext is the second argument of setup.
type setupContext instance

func (r *run) setupContext(in *instance) value {
	r.t.Pin()
	return r.s.NewHost((*setupContext)(in)).Value()
}

func (c *setupContext) Get(s *state, key string) value {
	r, in := runOf(s), (*instance)(c)
	switch key {
	case "emit":
		return s.NewFunction(emitCode, in).Value()
	case "expose":
		return s.NewFunction(exposeCode, in).Value()
	case "attrs":
		return r.attrsOf(in)
	case "slots":
		return r.slotsOf(in)
	}
	return value{}
}

func (*setupContext) Set(*state, string, value) {}
func (*setupContext) Delete(*state, string)     {}
func (*setupContext) Has(*state, string) bool   { return false }
func (*setupContext) Keys(*state) []string      { return []string{"attrs", "slots", "emit", "expose"} }

// internalOf returns the parts of Vue's internal instance that libraries read.
func (r *run) internalOf(in *instance) value {
	if in == nil {
		return jsvalue.Null()
	}
	s, state := r.s, r.stateOf(in)
	if !state.internal.IsUndefined() {
		return state.internal
	}
	globals := s.NewObject(len(r.app.Properties))
	for _, key := range slices.Sorted(maps.Keys(r.app.Properties)) {
		globals.Append(key, r.app.Properties[key])
	}
	s.Enter()
	parent := r.internalOf(in.parent)
	s.Leave()
	r.uids++
	state.internal = objectOf(s,
		field{"uid", jsvalue.Int(r.uids - 1)}, field{"type", in.def.component}, field{"parent", parent},
		field{"props", r.propsOf(in)}, field{"attrs", r.attrsOf(in)}, field{"slots", r.slotsOf(in)},
		field{"proxy", r.proxyOf(in)}, field{"emit", s.NewFunction(emitCode, in).Value()},
		field{"exposed", jsvalue.Null()}, field{"refs", s.NewObject(0).Value()},
		field{"vnode", objectOf(s, field{"type", in.def.component}, field{"props", r.passedProps(in)}, field{"el", jsvalue.Null()})},
		field{"appContext", objectOf(s, field{"config", objectOf(s, field{"globalProperties", globals.Value()})})},
		field{"isMounted", jsvalue.Bool(false)}, field{"isUnmounted", jsvalue.Bool(false)})
	root := state.internal
	if in.parent != nil {
		root = s.Get(parent, "root")
	}
	s.Define(state.internal.Object(), "root", root)
	s.Define(state.internal.Object(), "ctx", r.proxyOf(in))
	return state.internal
}

var emitCode, exposeCode *jsvalue.Code

func init() {
	emitCode = method("emit", func(r *run, in *instance, args arguments) value {
		if len(args) > 0 {
			r.emit(in, r.s.ToString(args[0]), args[1:])
		}
		return value{}
	})
	exposeCode = method("expose", func(r *run, in *instance, args arguments) value {
		if args.at(0).IsObject() && in.state != nil && in.state.internal.IsObject() {
			r.s.Set(in.state.internal, "exposed", args[0])
		}
		return value{}
	})
}

// emit calls the parent's handlers, for the rare component that emits in setup.
func (r *run) emit(in *instance, event string, args []value) {
	s, passed := r.s, r.passedProps(in)
	spellings := []string{event, names.Camelize(event), names.Hyphenate(event)}
	for _, name := range spellings {
		handlers := listOf(s, get(s, passed, names.HandlerKey(name)))
		for _, handler := range handlers {
			if handler.IsFunction() {
				builtin.Await(s, s.Call(handler, value{}, args...))
			}
		}
		if len(handlers) > 0 {
			return
		}
	}
}
