package ssr

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/internal/slab"
)

// A computed tracks no dependencies: it runs again after any reactive write.
type computed struct {
	get, set, this value
	shared         bool // made while loading, so each run has its own cache
	cache
}

type cache struct {
	value  value
	writes uint64
	valid  bool
}

func (r *run) newComputed(source, this value) value {
	r.s.Charge(96)
	c := slab.New(&r.computeds)
	c.get, c.this, c.shared = source, this, r.s.Loading
	if !source.IsFunction() {
		c.get, c.set = r.s.Get(source, "get"), r.s.Get(source, "set")
	}
	return r.s.NewCustomRef(c).Value()
}

func (c *computed) Get(s *state) value {
	own := &c.cache
	if c.shared {
		own = runOf(s).cacheOf(c)
	}
	if !own.valid || own.writes != s.Writes {
		arg := c.this
		if arg.IsUndefined() {
			arg = own.value
		}
		v := s.Call1(c.get, c.this, arg)
		*own = cache{v, s.Writes, true}
	}
	return own.value
}

func (r *run) cacheOf(c *computed) *cache {
	if r.ownCaches[c] == nil {
		if r.ownCaches == nil {
			r.ownCaches = map[*computed]*cache{}
		}
		r.ownCaches[c] = &cache{}
	}
	return r.ownCaches[c]
}

func (c *computed) Set(s *state, v value) {
	if c.set.IsFunction() {
		s.Call1(c.set, c.this, v)
	}
}

// A functionRef reads and writes through functions, of which set may be absent.
type functionRef struct{ get, set, this value }

func (f *functionRef) Get(s *state) value { return s.Call(f.get, f.this) }

func (f *functionRef) Set(s *state, v value) {
	if f.set.IsFunction() {
		s.Call1(f.set, f.this, v)
	}
}

// A propertyRef is toRef(object, key).
type propertyRef struct {
	object, fallback value
	key              string
}

func (p *propertyRef) Get(s *state) value {
	if v := s.Unref(s.Get(p.object, p.key)); !v.IsUndefined() {
		return v
	}
	return p.fallback
}

func (p *propertyRef) Set(s *state, v value) { setThroughRef(s, p.object, p.key, v) }

func ref(r *run, args arguments) value {
	if v := args.at(0); v.IsRef() {
		return v
	}
	return r.s.NewRef(args.at(0)).Value()
}

func shallowRef(r *run, args arguments) value {
	if v := args.at(0); v.IsRef() {
		return v
	}
	return r.s.NewShallowRef(args.at(0)).Value()
}

func customRef(r *run, args arguments) value {
	s := r.s
	accessors := s.Call2(args.at(0), value{}, noopFunction, noopFunction)
	return s.NewCustomRef(&functionRef{s.Get(accessors, "get"), s.Get(accessors, "set"), accessors}).Value()
}

func toRef(r *run, args arguments) value {
	switch source := args.at(0); {
	case source.IsFunction():
		return r.s.NewCustomRef(&functionRef{get: source}).Value()
	case source.IsObject() && !source.IsRef() && len(args) > 1:
		return r.s.NewCustomRef(&propertyRef{object: source, key: r.s.ToKey(args[1]), fallback: args.at(2)}).Value()
	}
	return ref(r, args)
}

func toRefs(r *run, args arguments) value {
	s, source := r.s, args.at(0)
	refs := s.NewObject(4).Value()
	if source.IsArray() {
		refs = s.NewArray(nil).Value()
	}
	for _, key := range s.Keys(source) {
		s.Set(refs, key, s.NewCustomRef(&propertyRef{object: source, key: key}).Value())
	}
	return refs
}

func toValue(r *run, args arguments) value {
	if source := args.at(0); source.IsFunction() {
		return r.s.Call(source, value{})
	}
	return r.s.Unref(args.at(0))
}

// proxying returns reactive, readonly or one of their shallow forms.
func proxying(traits jsvalue.Proxy) helper {
	return func(r *run, args arguments) value {
		if v := args.at(0); v.IsRef() && traits&jsvalue.Readonly != 0 {
			return r.s.NewCustomRef(&readonlyRef{v, traits}).Value()
		}
		return r.s.Wrap(args.at(0), traits)
	}
}

type readonlyRef struct {
	ref    value
	traits jsvalue.Proxy
}

func (p *readonlyRef) Get(s *state) value {
	if p.traits&jsvalue.Deep == 0 {
		return s.Unref(p.ref)
	}
	return s.Wrap(s.Unref(p.ref), p.traits)
}

func (*readonlyRef) Set(*state, value) {}

func isReactive(v value) bool { return v.Proxy()&jsvalue.Tracked != 0 }

func isShallow(v value) bool {
	return v.Proxy() != 0 && v.Proxy()&jsvalue.Deep == 0 || v.IsShallowRef()
}

func isReadonly(v value) bool {
	switch ref := v.Data().(type) {
	case *computed:
		return !ref.set.IsFunction()
	case *functionRef:
		return !ref.set.IsFunction()
	case *readonlyRef:
		return true
	}
	return v.Proxy()&jsvalue.Readonly != 0
}

// A model is the ref of defineModel.
type model struct {
	in             *instance
	name           string
	local, options value
}

func useModel(r *run, args arguments) value {
	s, props, name := r.s, args.at(0), r.s.ToString(args.at(1))
	m := &model{r.requireInstance("useModel"), name, s.Get(props, names.Camelize(name)), args.at(2)}
	o := s.NewCustomRef(m)
	s.DefineProperty(o, jsvalue.Property{Key: jsvalue.KeyIterator, Value: iterateModel, Flags: jsvalue.Hidden})
	return o.Value()
}

// iterateModel serves const [model, modifiers] = defineModel().
var iterateModel = jsvalue.Native("iterator", 0, func(s *state, this value, _ []value) value {
	m := this.Data().(*model)
	key := names.Camelize(m.name) + "Modifiers"
	if key == "modelValueModifiers" {
		key = "modelModifiers"
	}
	modifiers := s.Get(runOf(s).propsOf(m.in), key)
	if !modifiers.Truthy() {
		modifiers = s.NewObject(0).Value()
	}
	pair := s.ArrayOf(this, modifiers)
	return s.Call(s.Get(pair, jsvalue.KeyIterator), pair)
})

func (m *model) Get(s *state) value {
	if transform := get(s, m.options, "get"); transform.IsFunction() {
		return s.Call1(transform, m.options, m.local)
	}
	return m.local
}

func (m *model) Set(s *state, v value) {
	emitted := v
	if transform := get(s, m.options, "set"); transform.IsFunction() {
		emitted = s.Call1(transform, m.options, v)
	}
	if jsvalue.SameValue(emitted, m.local) {
		return
	}
	r := runOf(s)
	passed := r.passedProps(m.in)
	var hasValue, hasHandler bool
	for _, name := range []string{m.name, names.Camelize(m.name), names.Hyphenate(m.name)} {
		hasValue, hasHandler = hasValue || owns(s, passed, name), hasHandler || owns(s, passed, "onUpdate:"+name)
	}
	if !hasValue || !hasHandler { // else the parent owns the value
		m.local = v
	}
	r.emit(m.in, "update:"+m.name, []value{emitted})
}

func (r *run) requireInstance(helper string) *instance {
	in := r.activeInstance()
	if in == nil {
		r.s.ThrowError(jsvalue.TypeError, helper+"() was called outside a component's setup")
	}
	r.t.Pin()
	return in
}

// injected returns what the instance's ancestors or the server provide.
func (r *run) injected(in *instance, key string) (value, bool) {
	for p := in.inherited; p != nil; p = p.next {
		if r.s.Step(); p.key == key {
			return p.value, true
		}
	}
	for p := r.request.Provides; p != nil; p = p.Next {
		if p.Key == key {
			return r.providedValue(p), true
		}
	}
	v, ok := r.app.Provides[key]
	return v, ok
}

func provide(r *run, args arguments) value {
	if in := r.current; in != nil {
		r.s.Charge(48)
		in.provides = keep(&r.provisions, provided{r.s.ToKey(args.at(0)), args.at(1), in.provides})
	}
	return value{}
}

func inject(r *run, args arguments) value {
	in := r.activeInstance()
	if in == nil {
		return value{}
	}
	if v, ok := r.injected(in, r.s.ToKey(args.at(0))); ok {
		return v
	}
	if fallback := args.at(1); fallback.IsFunction() && args.at(2).Truthy() {
		return r.s.Call(fallback, r.proxyOf(in))
	}
	return args.at(1)
}
