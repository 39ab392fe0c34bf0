package ssr

import (
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
)

// Compiled templates leave out the built-in components. These are for render
// functions and for the slots that they call.

// builtinComponent is the Data of a component that is written in Go.
type builtinComponent struct {
	props  string // their names, between spaces
	render func(r *run, in *instance) value
}

var builtinComponents []value

const (
	baseTransitionProps = "mode appear persisted onBeforeEnter onEnter onAfterEnter onEnterCancelled " +
		"onBeforeLeave onLeave onAfterLeave onLeaveCancelled onBeforeAppear onAppear onAfterAppear onAppearCancelled"
	transitionProps = baseTransitionProps + " name type css duration enterFromClass enterActiveClass enterToClass " +
		"appearFromClass appearActiveClass appearToClass leaveFromClass leaveActiveClass leaveToClass"
)

func init() {
	for name, c := range map[string]*builtinComponent{
		"BaseTransition":  {baseTransitionProps, renderTransition},
		"Transition":      {transitionProps, renderTransition},
		"TransitionGroup": {transitionProps + " tag moveClass", renderTransitionGroup},
		"KeepAlive":       {"include exclude max", renderKeepAlive},
	} {
		vueExports[name] = builtinObject(c, field{"name", jsvalue.String(name)})
		builtinComponents = append(builtinComponents, vueExports[name])
	}
	for name, props := range map[string]func(r *run, model, node value) value{
		"vShow":          showProps,
		"vModelText":     func(r *run, model, _ value) value { return objectOf(r.s, field{"value", model}) },
		"vModelRadio":    func(r *run, model, node value) value { return checkedProps(r, "radio", model, node) },
		"vModelCheckbox": func(r *run, model, node value) value { return checkedProps(r, "checkbox", model, node) },
		"vModelSelect":   func(*run, value, value) value { return value{} },
		"vModelDynamic":  modelProps,
	} {
		vueExports[name] = builtinObject(nil, field{"getSSRProps", native("getSSRProps", func(r *run, args arguments) value {
			return props(r, r.s.Get(args.at(0), "value"), args.at(1))
		})})
	}
}

func showProps(r *run, shown, _ value) value {
	if shown.Truthy() {
		return value{}
	}
	return objectOf(r.s, field{"style", objectOf(r.s, field{"display", jsvalue.String("none")})})
}

func checkedProps(r *run, inputType string, model, node value) value {
	if !r.isChecked(inputType, model, get(r.s, get(r.s, node, "props"), "value"), jsvalue.Empty()) {
		return value{}
	}
	return objectOf(r.s, field{"checked", jsvalue.Bool(true)})
}

func modelProps(r *run, model, node value) value {
	s := r.s
	tag, inputType := get(s, node, "type").Str(), get(s, get(s, node, "props"), "type").Str()
	switch {
	case tag == "" || tag == "select":
		return value{}
	case tag != "textarea" && isCheckable(inputType):
		return checkedProps(r, inputType, model, node)
	}
	return objectOf(s, field{"value", model})
}

func (r *run) defaultSlot(in *instance) value {
	if slot := r.s.Get(r.slotsOf(in), "default"); slot.IsFunction() {
		return r.s.Call(slot, value{})
	}
	return value{}
}

// flatten appends children to list, with fragments opened.
func (r *run) flatten(list []value, children value, keepComments bool) []value {
	r.s.Enter()
	for _, child := range listOf(r.s, children) {
		if node := r.toVNode(child); node.kind == kindFragment {
			list = r.flatten(list, node.children, keepComments)
		} else if keepComments || node.kind != kindComment {
			list = r.s.AppendValue(list, r.wrap(node))
		}
	}
	r.s.Leave()
	return list
}

func renderTransition(r *run, in *instance) value {
	children := r.flatten(nil, r.defaultSlot(in), true)
	for _, child := range children {
		if asVNode(child).kind != kindComment {
			return child
		}
	}
	return jsvalue.Arg(children, 0)
}

func renderTransitionGroup(r *run, in *instance) value {
	tag := r.s.Get(r.propsOf(in), "tag")
	if !tag.Truthy() {
		tag = fragmentType
	}
	return r.wrap(r.newVNode(tag, value{}, r.s.NewArray(r.flatten(nil, r.defaultSlot(in), false)).Value()))
}

func renderKeepAlive(r *run, in *instance) value {
	children := r.defaultSlot(in)
	if children.IsArray() && r.s.Len(children) == 1 {
		return r.s.Index(children, 0)
	}
	return children
}

// defineAsyncComponent returns a component that waits for the real one.
func defineAsyncComponent(r *run, args arguments) value {
	loader := args.at(0)
	if !loader.IsFunction() {
		loader = r.s.Get(loader, "loader")
	}
	wrapper := r.s.NewObject(2)
	wrapper.Append("name", jsvalue.String("AsyncComponentWrapper"))
	wrapper.Data = &builtinComponent{render: func(r *run, in *instance) value {
		s := r.s
		r.startIDs(in)
		component := builtin.Await(s, s.Call(loader, value{}))
		if component.IsObject() && (s.Tag(component) == "Module" || s.Get(component, "__esModule").Truthy()) {
			component = s.Get(component, "default")
		}
		return r.wrap(r.newVNode(component, r.passedProps(in), r.slotsOf(in)))
	}}
	return defineComponent(r, arguments{wrapper.Value()})
}

func defineComponent(r *run, args arguments) value {
	s, component := r.s, args.at(0)
	if setup := component; setup.IsFunction() {
		options := objectOf(s, field{"name", s.Get(setup, "name")}).Object()
		s.Spread(options, args.at(1))
		s.Define(options, "setup", setup)
		component = options.Value()
	}
	if s.Loading {
		r.app.defined = append(r.app.defined, component)
	}
	return component
}
