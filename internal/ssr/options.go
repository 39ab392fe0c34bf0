package ssr

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

// options holds what a component and its mixins say in the Options API. Each
// list has the mixins' entries first.
type options struct {
	beforeCreate, inject, data, watch, provide, created, serverPrefetch []value

	methods, computed map[string]value
}

func (r *run) addOptions(def *definition, layer value) {
	s := r.s
	ensure := func() *options {
		if def.options == nil {
			def.options = &options{methods: map[string]value{}, computed: map[string]value{}}
		}
		return def.options
	}
	for _, key := range s.Keys(layer) {
		var list *[]value
		switch key {
		case "methods":
			for name, method := range s.Entries(s.Get(layer, key)) {
				ensure().methods[name] = method
			}
		case "computed":
			for name, getter := range s.Entries(s.Get(layer, key)) {
				ensure().computed[name] = getter
			}
		case "inject":
			ensure().inject = append(ensure().inject, s.Get(layer, key))
		case "beforeCreate":
			list = &ensure().beforeCreate
		case "data":
			list = &ensure().data
		case "watch":
			list = &ensure().watch
		case "provide":
			list = &ensure().provide
		case "created":
			list = &ensure().created
		case "serverPrefetch":
			list = &ensure().serverPrefetch
		}
		if list != nil {
			*list = append(*list, listOf(s, s.Get(layer, key))...)
		}
	}
}

// mergeOptions adds a layer to $options.
func (r *run) mergeOptions(merged *jsvalue.Object, layer value) {
	s := r.s
	for key, v := range s.Entries(layer) {
		switch key {
		case "props", "methods", "computed", "components", "directives":
			both := propsObject(s, s.Get(merged.Value(), key))
			s.Spread(both, propsObject(s, v).Value())
			v = both.Value()
		}
		s.Define(merged, key, v)
	}
}

func (r *run) applyOptions(in *instance) {
	s, o, this, state := r.s, in.def.options, r.proxyOf(in), r.stateOf(in)
	for _, hook := range o.beforeCreate {
		s.Call(hook, this)
	}
	for _, declared := range o.inject {
		r.injectOption(in, declared)
	}
	var data value
	for i, factory := range o.data {
		if part := s.Call1(factory, this, this); i == 0 {
			data = part
		} else {
			merged := clone(s, data)
			s.Spread(merged, part)
			data = merged.Value()
		}
	}
	if isObject(data) {
		state.data = s.Reactive(data)
	}
	state.hasComputed = true
	for _, watched := range o.watch {
		for path, handlers := range s.Entries(watched) {
			for _, handler := range listOf(s, handlers) {
				r.watchOption(in, jsvalue.String(path), handler, handler)
			}
		}
	}
	for _, provides := range o.provide {
		if provides.IsFunction() {
			provides = s.Call(provides, this)
		}
		for _, key := range append(s.Keys(provides), s.SymbolKeys(provides)...) {
			in.provides = keep(&r.provisions, provided{key, s.Get(provides, key), in.provides})
		}
	}
	for _, hook := range o.created {
		s.Call(hook, this)
	}
	state.prefetch = append(state.prefetch, o.serverPrefetch...)
}

func (r *run) injectOption(in *instance, declared value) {
	s := r.s
	for _, name := range r.namesIn(declared) {
		from, option := jsvalue.String(name), value{}
		if !declared.IsArray() {
			if option = s.Get(declared, name); !isObject(option) {
				from = option
			} else if key := s.Get(option, "from"); key.Truthy() {
				from = key
			}
		}
		v, found := r.injected(in, s.ToKey(from))
		if !found {
			if v = get(s, option, "default"); v.IsFunction() {
				v = s.Call(v, r.proxyOf(in))
			}
		}
		s.Set(r.ensure(&r.stateOf(in).members), name, v)
	}
}

// member returns a computed, a method, an injection, or what a script has put on
// this. Computeds and methods are made on first use.
func (r *run) member(in *instance, key string) (value, bool) {
	s, state := r.s, in.state
	if state == nil {
		return value{}, false
	}
	if p, ok := s.OwnProperty(state.members, key); ok || in.def.options == nil {
		return p.Value, ok
	}
	var v value
	if getter, ok := in.def.options.computed[key]; ok && state.hasComputed {
		v = r.newComputed(getter, r.proxyOf(in))
	} else if method := in.def.options.methods[key]; method.IsFunction() {
		v = s.NewFunction(boundCode, keep(&r.bounds, bound{method, r.proxyOf(in)})).Value()
	} else {
		return v, false
	}
	s.Define(r.ensure(&state.members).Object(), key, v)
	return v, true
}

type bound struct{ function, this value }

var boundCode = &jsvalue.Code{Call: func(s *state, fn *jsvalue.Object, _ value, args []value) value {
	b := fn.Data.(*bound)
	return s.Call(b.function, b.this, args...)
}}
