package ssr

import (
	"slices"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

// A knownChild says how one tag passes its literal props to one component.
type knownChild struct {
	site      *componentSite
	component *jsvalue.Object
	def       *definition
	plan      *propsPlan
	arguments []argument
	attrs     value // a preset, if all that fall through are literals

	// direct is set if the child's code reads its props by name alone. They then
	// go to its variables, and become an object only if a script asks.
	direct bool
	spare  int32    // variables for the arguments that it does not read
	casts  []unpack // of the props that it reads, those that may need a cast
	read   []unpack
}

// An argument is a key of the tag whose value is needed.
type argument struct {
	value    eval.Expr
	key      int
	variable int32
}

type unpack struct {
	assignment
	variable int32
}

func (r *run) newKnownChild(site *componentSite, component *jsvalue.Object, def *definition) *knownChild {
	child := &knownChild{site: site, component: component, def: def, plan: planProps(def, site.keys)}
	needed := make([]bool, len(site.keys))
	for _, a := range child.plan.props {
		if a.from >= 0 {
			needed[a.from] = true
		}
	}
	child.attrs = r.presetFor(site, child.plan.attrs)
	for _, i := range child.plan.attrs {
		needed[i] = true
	}
	for i, key := range site.keys {
		if needed[i] || !site.inert[i] && key != "key" && key != "ref" {
			child.arguments = append(child.arguments, argument{site.values[i], i, -1})
		}
	}
	if def.entry != nil && (!def.setup.IsFunction() || !def.entry.Reads(0)) {
		child.direct = child.placeArguments()
	}
	return child
}

// presetFor returns the preset for some of a tag's keys, or undefined.
func (r *run) presetFor(site *componentSite, keys []int) value {
	var fields []field
	for _, i := range keys {
		if fields = append(fields, field{site.keys[i], site.literals[i]}); !canPreset(fields[len(fields)-1]) {
			return value{}
		}
	}
	if len(fields) == 0 || len(fields) > maxRootKeys {
		return value{}
	}
	attrs := r.newPreset(fields...)
	if preset, id := attrs.Data().(*presetAttrs), r.rendering.ownScope(); id != "" && !slices.Contains(site.keys, id) {
		preset.scopeID, preset.scoped = id, r.newPreset(append(fields, field{id, jsvalue.String("")})...)
	}
	return attrs
}

// placeArguments finds the child's variables, and reports whether all it reads are props.
func (child *knownChild) placeArguments() bool {
	entry, variables, found := child.def.entry, map[int]int32{}, 0
	spare := func() int32 {
		child.spare++
		return entry.Size() + child.spare - 1
	}
	for _, a := range child.plan.props {
		if factory, _ := eval.Plain(a.fallback); a.factory && (factory == nil || factory.Reads(0)) {
			return false
		}
		u := unpack{assignment: a}
		if i := slices.IndexFunc(entry.Unpacked, func(u eval.Unpacked) bool { return u.Key == a.name }); i >= 0 {
			u.variable, found = entry.Unpacked[i].Index, found+1
		} else if a.factory { // it may have effects
			u.variable = spare()
		} else {
			continue
		}
		if child.read, variables[a.from] = append(child.read, u), u.variable; a.cast {
			child.casts = append(child.casts, u)
		}
	}
	for i := range child.arguments {
		variable, read := variables[child.arguments[i].key]
		if !read {
			variable = spare()
		}
		child.arguments[i].variable = variable
	}
	return found == len(entry.Unpacked)
}

func (child *knownChild) passDirectly(r *run, in *instance) {
	locals := r.t.BeginWith(child.def.entry, child.def.entryScope, child.spare)
	for i := range child.arguments {
		a := &child.arguments[i]
		*locals.Var(a.variable) = a.value(in.frame)
	}
	in.locals = locals
	for i := range child.casts {
		if v := locals.Var(child.casts[i].variable); !v.IsBool() {
			*v = r.castProp(in, child.casts[i].assignment, *v)
		}
	}
	if in.attrs = child.attrs; len(child.plan.attrs) > 0 && in.attrs.IsUndefined() {
		var buffer [8]value
		r.initAttrs(in, child.plan, child.site.keys, child.passedDirectly(in, buffer[:0]))
	}
}

// passedDirectly appends the value of each of the tag's keys.
func (child *knownChild) passedDirectly(in *instance, values []value) []value {
	values = append(values, make([]value, len(child.site.keys))...)
	for _, a := range child.arguments {
		values[a.key] = *in.locals.Var(a.variable)
	}
	return values
}

func (child *knownChild) passObject(r *run, in *instance) {
	var buffer [8]value
	values := append(buffer[:0], make([]value, len(child.site.keys))...)
	for _, a := range child.arguments {
		values[a.key] = a.value(in.frame)
	}
	r.applyPlan(in, child.plan, values)
	if in.attrs = child.attrs; in.attrs.IsUndefined() {
		r.initAttrs(in, child.plan, child.site.keys, values)
	}
}

// propsOf returns the instance's props as an object.
func (r *run) propsOf(in *instance) value {
	if child := in.child; in.props.IsUndefined() {
		var buffer [8]value
		values, read, props := child.passedDirectly(in, buffer[:0]), child.read, r.s.NewObject(len(child.plan.props))
		for _, a := range child.plan.props {
			if len(read) > 0 && read[0].assignment == a {
				props.Append(a.name, *in.locals.Var(read[0].variable))
				read = read[1:]
			} else {
				props.Append(a.name, r.assigned(in, a, values))
			}
		}
		in.props = props.Value()
	}
	return in.props
}
