package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// A propsPlan says where the values that a parent passes under a list of keys
// end up. Call sites with literal keys keep their plan.
type propsPlan struct {
	def   *definition
	props []assignment // in the order of the props object's keys
	attrs []int        // indexes of keys
}

type assignment struct {
	*prop
	from int // the index of a key, or -1
}

// planProps orders props as Vue does, which shows in v-bind="$props": those that
// were passed, then those that may be cast, then the absent ones.
func planProps(def *definition, keys []string) *propsPlan {
	plan := &propsPlan{def: def, props: make([]assignment, 0, len(def.props))}
	from := make([]int, len(def.props)) // one more than the key's index
	var passed []*prop
	for i, key := range keys {
		p := def.prop(key)
		if p == nil {
			p = def.prop(names.Camelize(key))
		}
		switch {
		case htmlinfo.IsReservedProp(key) && (p == nil || !def.open):
		case p != nil:
			if from[p.index] == 0 && !p.cast {
				passed = append(passed, p)
			}
			from[p.index] = i + 1
		case !def.listensTo(key):
			plan.attrs = append(plan.attrs, i)
		}
	}
	for _, p := range passed {
		plan.props = append(plan.props, assignment{p, from[p.index] - 1})
	}
	for _, cast := range []bool{true, false} {
		for _, p := range def.props {
			if p.cast == cast && (cast || from[p.index] == 0) {
				plan.props = append(plan.props, assignment{p, from[p.index] - 1})
			}
		}
	}
	return plan
}

// planFor returns the plan for keys that are known only now. A component
// tends to get the same keys each time.
func (r *run) planFor(def *definition, keys []string) *propsPlan {
	if first := def.firstPlan.Load(); first != nil && slices.Equal(first.keys, keys) {
		return first.plan
	}
	recent := r.plans[def]
	if recent == nil || !slices.Equal(recent.keys, keys) {
		r.s.Steps(len(def.props))
		recent = &recentPlan{slices.Clone(keys), planProps(def, keys)}
		if len(keys) <= maxKeptKeys && def.firstPlan.Load() == nil {
			for i, key := range keys { // they outlive the data
				recent.keys[i] = strings.Clone(key)
			}
			def.firstPlan.Store(recent)
		}
		if r.plans == nil {
			r.plans = map[*definition]*recentPlan{}
		}
		r.plans[def] = recent
	}
	return recent.plan
}

const maxKeptKeys = 64

type recentPlan struct {
	keys []string
	plan *propsPlan
}

// initProps splits an object of any keys into the instance's props and attrs.
func (r *run) initProps(in *instance, passed value) {
	keys, values := make([]string, 0, 16), make([]value, 0, 16)
	if passed.IsObject() {
		for key, v := range r.s.Entries(passed) {
			keys, values = append(keys, key), append(values, v)
		}
	}
	in.passed = passed
	plan := r.planFor(in.def, keys)
	r.applyPlan(in, plan, values)
	r.initAttrs(in, plan, keys, values)
}

func (r *run) applyPlan(in *instance, plan *propsPlan, values []value) {
	props := r.s.NewObject(len(plan.props))
	in.props = props.Value()
	for _, a := range plan.props {
		props.Append(a.name, r.assigned(in, a, values))
	}
}

func (r *run) assigned(in *instance, a assignment, values []value) (v value) {
	if a.from >= 0 {
		v = values[a.from]
	}
	if a.cast {
		return r.castProp(in, a, v)
	}
	return v
}

func (r *run) initAttrs(in *instance, plan *propsPlan, keys []string, values []value) {
	if len(plan.attrs) > 0 {
		attrs := r.s.NewObject(len(plan.attrs) + 1)
		for _, i := range plan.attrs {
			attrs.Append(keys[i], values[i])
		}
		in.attrs = attrs.Value()
	}
}

func (r *run) castProp(in *instance, a assignment, v value) value {
	if a.hasDefault && v.IsUndefined() {
		if v = a.fallback; a.factory {
			outer := r.current
			r.current = in
			v = r.s.Call1(v, jsvalue.Null(), in.props)
			r.current = outer
		}
	}
	switch {
	case !a.boolean:
	case a.from < 0 && !a.hasDefault:
		return jsvalue.Bool(false)
	case a.castsToTrue && v.IsString() && (v.Str() == "" || v.Str() == a.hyphenated):
		return jsvalue.Bool(true)
	}
	return v
}

// normalizeProp does to a class or a style what creating a vnode does.
func normalizeProp(s *state, key string, v value) value {
	switch {
	case key == "class" && v.Truthy() && !v.IsString():
		return jsvalue.String(s.NormalizeClass(v))
	case key == "style" && v.IsArray():
		return s.NormalizeStyle(v)
	}
	return v
}

// normalizeProps returns the props of a vnode, or null. As in Vue, it changes
// the object itself unless that is a proxy, and later reads show it.
func (r *run) normalizeProps(props value) value {
	if !props.IsObject() {
		return jsvalue.Null()
	}
	s := r.s
	for _, key := range [...]string{"class", "style"} {
		v := s.Get(props, key)
		if normal := normalizeProp(s, key, v); !jsvalue.SameValue(normal, v) {
			if props.Proxy() != 0 || props.Class() == jsvalue.ClassHost {
				props = clone(s, props).Value()
			}
			s.Set(props, key, normal)
		}
	}
	return props
}

// mergeProps is Vue's function of that name.
func (r *run) mergeProps(sources ...value) value {
	s := r.s
	merged := s.NewObject(6)
	own := func(key string) value {
		p, _ := s.OwnProperty(merged.Value(), key)
		return p.Value
	}
	for _, source := range sources {
		for key, v := range s.Entries(source) {
			switch {
			case key == "class":
				if old := own(key); !jsvalue.StrictEqual(old, v) {
					s.Define(merged, key, jsvalue.String(joinWords(s, old.Str(), s.NormalizeClass(v))))
				}
			case key == "style":
				s.Define(merged, key, s.NormalizeStyle(s.ArrayOf(own(key), v)))
			case names.IsHandlerKey(key):
				r.mergeHandler(merged, key, own(key), v)
			case key != "" && key != "__proto__":
				s.Define(merged, key, v)
			}
		}
	}
	return merged.Value()
}

func joinWords(s *state, a, b string) string {
	if a != "" && b != "" {
		a = s.Concat(a, " ")
	}
	return s.Concat(a, b)
}

func (r *run) mergeHandler(merged *jsvalue.Object, key string, old, handler value) {
	s := r.s
	switch {
	case !old.Truthy() && handler.Truthy(), old.IsNullish() && handler.IsNullish() && !isModelListener(key):
		s.Define(merged, key, handler)
	case handler.Truthy() && !jsvalue.StrictEqual(old, handler):
		if all := listOf(s, old); !slices.Contains(all, handler) {
			s.Define(merged, key, s.ArrayOf(append(all, listOf(s, handler)...)...))
		}
	}
}

func isModelListener(key string) bool { return strings.HasPrefix(key, "onUpdate:") }

// propsObject turns a list of prop or event names into an object.
func propsObject(s *state, declared value) *jsvalue.Object {
	if !declared.IsArray() {
		return clone(s, declared)
	}
	o := s.NewObject(s.Len(declared))
	for _, name := range listOf(s, declared) {
		s.Define(o, s.ToKey(name), jsvalue.Null())
	}
	return o
}

func mergeDefaults(r *run, args arguments) value {
	s, defaults := r.s, args.at(1)
	props := propsObject(s, args.at(0))
	for key, fallback := range s.Entries(defaults) {
		option := s.Get(props.Value(), key)
		if option.IsUndefined() {
			continue
		}
		merged := s.NewObject(3)
		if option.IsArray() || option.IsFunction() {
			merged.Append("type", option)
		} else {
			s.Spread(merged, option)
		}
		s.Define(merged, "default", fallback)
		if s.Get(defaults, "__skip_"+key).Truthy() {
			s.Define(merged, "skipFactory", jsvalue.Bool(true))
		}
		s.Define(props, key, merged.Value())
	}
	return props.Value()
}

func mergeModels(r *run, args arguments) value {
	merged := propsObject(r.s, args.at(0))
	r.s.Spread(merged, propsObject(r.s, args.at(1)).Value())
	return merged.Value()
}

func restProps(r *run, args arguments) value {
	rest, excluded := r.s.NewObject(4), r.namesIn(args.at(1))
	for key, v := range r.s.Entries(args.at(0)) {
		if !slices.Contains(excluded, key) {
			r.s.Define(rest, key, v)
		}
	}
	return rest.Value()
}
