package ssr

import (
	"strings"
	"sync/atomic"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// A definition is what the runtime needs of a component, worked out once.
type definition struct {
	component value
	merged    value        // $options: the component, with what its mixins add
	module    *eval.Module // of a .vue file
	shared    bool         // made while loading, so call sites may remember it
	open      bool         // see [App.MarkScriptless]
	name      string

	props       []*prop
	propsByName map[string]*prop
	emits       map[string]bool
	firstPlan   atomic.Pointer[recentPlan] // see planFor

	functional   bool
	hasProps     bool // a functional component without props gets its attrs instead
	inheritAttrs bool
	scopeID      string
	scopeAttrs   value // the _attrs of a child that has no others

	setup        value
	inlineRender bool // setup returns an SSR function
	ssrRender    value
	render       value
	// entry is the first code to run, if it is a plain function: setup, or the
	// template of a component that has nothing but props.
	entry      *eval.Function
	entryScope *eval.Frame
	template   *inlineTemplate                  // if returning it is all that setup does
	builtin    func(r *run, in *instance) value // stands for render

	components, directives []value // the last one wins
	cssModules             value
	options                *options // nil without the Options API
}

// A prop is a declared prop.
type prop struct {
	name, hyphenated string
	index            int
	fallback         value
	hasDefault       bool
	factory          bool // call the fallback
	boolean          bool
	castsToTrue      bool // "" and the prop's own name mean true
	cast             bool // it has a default or is boolean
}

func (def *definition) prop(name string) *prop { return def.propsByName[name] }

func (def *definition) canRender() bool {
	return def.functional || def.ssrRender.IsFunction() || def.render.IsFunction() || def.setup.IsFunction()
}

func (def *definition) pos() uint64 {
	if def.module == nil {
		return 0
	}
	return def.module.Start()
}

// definitionOf returns the definition of a component.
func (r *run) definitionOf(component value) *definition {
	if def := r.app.definitions[component.Object()]; def != nil {
		return def
	}
	def := r.definitions[component.Object()]
	if def == nil {
		def = r.define(component)
		if r.definitions == nil {
			r.definitions = map[*jsvalue.Object]*definition{}
		}
		r.definitions[component.Object()] = def
	}
	return def
}

func (r *run) define(component value) *definition {
	s := r.s
	if component.Object() == nil {
		fail(s, jsvalue.Describe(component)+" is not a component")
	}
	r.requireKnown(component)
	component = component.Raw()
	s.Charge(512)
	def := &definition{
		component: component, functional: component.IsFunction(), inheritAttrs: true,
		propsByName: map[string]*prop{}, emits: map[string]bool{},
		scopeID: s.Get(component, "__scopeId").Str(), cssModules: s.Get(component, "__cssModules"),
		setup: s.Get(component, "setup"), inlineRender: s.Get(component, "__ssrInlineRender").Truthy(),
		ssrRender: s.Get(component, "ssrRender"), hasProps: s.Get(component, "props").Truthy(),
	}
	if def.name = s.Get(component, "name").Str(); def.name == "" {
		def.name = s.Get(component, "__name").Str()
	}
	if def.scopeAttrs = noAttrs; def.scopeID != "" {
		def.scopeAttrs = builtinObject(&presetAttrs{html: " " + def.scopeID, others: " " + def.scopeID}, field{def.scopeID, jsvalue.String("")})
	}
	if builtin, ok := component.Data().(*builtinComponent); ok {
		def.builtin = builtin.render
		r.declareProps(def, jsvalue.String(builtin.props))
	}
	if def.merged = component; s.Get(component, "mixins").Truthy() || s.Get(component, "extends").Truthy() {
		def.merged = s.NewObject(8).Value()
	}
	r.addLayer(def, component)
	if def.setup.IsFunction() {
		if def.entry, def.entryScope = eval.Plain(def.setup); def.entry != nil && def.options == nil {
			def.template, _ = def.entry.Result.(*inlineTemplate)
		}
	} else if fn, up := eval.Plain(def.ssrRender); fn != nil && def.options == nil && !fn.Takes(4) {
		def.entry, def.entryScope = fn, up
	}
	return def
}

// addLayer merges the options of a component or mixin, after those it builds on.
func (r *run) addLayer(def *definition, layer value) {
	s := r.s
	s.Enter()
	for _, key := range []string{"extends", "mixins"} {
		for _, base := range listOf(s, s.Get(layer, key)) {
			r.addLayer(def, base)
		}
	}
	s.Leave()
	if def.merged != def.component {
		r.mergeOptions(def.merged.Object(), layer)
	}
	r.declareProps(def, s.Get(layer, "props"))
	for _, event := range r.namesIn(s.Get(layer, "emits")) {
		def.emits[event] = true
	}
	if v := s.Get(layer, "inheritAttrs"); !v.IsNullish() {
		def.inheritAttrs = !jsvalue.StrictEqual(v, jsvalue.Bool(false))
	}
	if v := s.Get(layer, "render"); v.IsFunction() {
		def.render = v
	}
	def.components = append(def.components, listOf(s, s.Get(layer, "components"))...)
	def.directives = append(def.directives, listOf(s, s.Get(layer, "directives"))...)
	if !def.functional {
		r.addOptions(def, layer)
	}
}

// namesIn returns the strings in an array, the keys of an object, or the words
// of a string.
func (r *run) namesIn(v value) (list []string) {
	switch {
	case v.IsString():
		return strings.Fields(v.Str())
	case !v.IsArray():
		return r.s.Keys(v)
	}
	for _, name := range listOf(r.s, v) {
		list = append(list, r.s.ToKey(name))
	}
	return list
}

func (r *run) declareProps(def *definition, declared value) {
	for _, key := range r.namesIn(declared) {
		p := &prop{name: names.Camelize(key), index: len(def.props)}
		if strings.HasPrefix(p.name, "$") {
			continue
		}
		p.hyphenated = names.Hyphenate(p.name)
		if isObject(declared) && !declared.IsArray() {
			r.describeProp(p, r.s.Get(declared, key))
		}
		if old := def.prop(p.name); old != nil {
			p.index = old.index
			*old = *p
		} else {
			def.props, def.propsByName[p.name] = append(def.props, p), p
		}
	}
}

func (r *run) describeProp(p *prop, option value) {
	s, types := r.s, option
	if isObject(option) && !option.IsArray() {
		types = s.Get(option, "type")
		p.fallback, p.hasDefault = s.Get(option, "default"), s.HasOwn(option, "default")
		p.factory = p.fallback.IsFunction() && get(s, types, "name").Str() != "Function" && !s.Get(option, "skipFactory").Truthy()
	}
	p.castsToTrue = true
	for _, t := range listOf(s, types) {
		if name := get(s, t, "name").Str(); name == "Boolean" {
			p.boolean = true
			break
		} else if name == "String" {
			p.castsToTrue = false
		}
	}
	p.cast = p.boolean || p.hasDefault
}

// listensTo reports whether key is the handler of a declared event.
func (def *definition) listensTo(key string) bool {
	if len(def.emits) == 0 || !names.IsHandlerKey(key) {
		return false
	}
	event := key[len("on"):]
	if event != "Once" {
		event = strings.TrimSuffix(event, "Once")
	}
	return def.emits[event] || def.emits[strings.ToLower(event[:1])+event[1:]] || def.emits[names.Hyphenate(event)]
}
