package ssr

import (
	"math"

	"github.com/vuec/vuec/internal/jsvalue"
)

// rendererExports is the module "vue/server-renderer".
var rendererExports = map[string]value{}

// text makes a helper of a function that appends HTML.
func text(write func(r *run, out []byte, args arguments) []byte) helper {
	return func(r *run, args arguments) value { return r.s.Finish(write(r, r.s.Buffer(), args)) }
}

// effect makes a helper of a function that returns nothing.
func effect(do func(r *run, args arguments)) helper {
	return func(r *run, args arguments) value {
		do(r, args)
		return value{}
	}
}

// predicate makes a helper of a test of one value.
func predicate(test func(value) bool) helper {
	return func(_ *run, args arguments) value { return jsvalue.Bool(test(args.at(0))) }
}

func init() {
	export(rendererExports, map[string]helper{
		"ssrInterpolate": text(func(r *run, out []byte, args arguments) []byte { return r.s.AppendText(out, args.at(0)) }),
		"ssrRenderClass": text(func(r *run, out []byte, args arguments) []byte { return r.s.AppendClass(out, args.at(0)) }),
		"ssrRenderStyle": text(func(r *run, out []byte, args arguments) []byte { return r.appendStyle(out, args.at(0)) }),
		"ssrRenderAttrs": text(func(r *run, out []byte, args arguments) []byte {
			return r.appendAttrs(out, args.at(0), args.at(1).Str())
		}),
		"ssrRenderAttr": text(func(r *run, out []byte, args arguments) []byte {
			a := newQuotedAttr(r.s.ToString(args.at(0)), "")
			return r.appendAttr(out, &a, args.at(1))
		}),
		"ssrRenderDynamicAttr": text(func(r *run, out []byte, args arguments) []byte {
			a := newDynamicAttr(r.s.ToString(args.at(0)), args.at(2).Str())
			return r.appendAttr(out, &a, args.at(1))
		}),
		"ssrIncludeBooleanAttr":   predicate(includeBoolean),
		"ssrLooseEqual":           func(r *run, args arguments) value { return jsvalue.Bool(r.s.LooseEqual(args.at(0), args.at(1))) },
		"ssrLooseContain":         func(r *run, args arguments) value { return jsvalue.Bool(r.contains(args.at(0), args.at(1))) },
		"ssrRenderDynamicModel":   text(appendDynamicModel),
		"ssrGetDynamicModelProps": dynamicModelProps,
		"ssrGetDirectiveProps": func(r *run, args arguments) value {
			b := binding{instance: args.at(0), directive: args.at(1), value: args.at(2), arg: args.at(3), modifiers: args.at(4)}
			if props := r.directiveProps(b, jsvalue.Null()); props.Truthy() {
				return props
			}
			return r.s.NewObject(0).Value()
		},
		"ssrRenderList": effect(func(r *run, args arguments) {
			r.forEach(args.at(0), func(item, key, index value) { r.s.Call3(args.at(1), value{}, item, key, index) })
		}),
		"ssrRenderComponent": effect(func(r *run, args arguments) {
			r.renderComponent(args.at(0), args.at(1), args.at(2), args.at(4).Str())
		}),
		"ssrRenderVNode": effect(func(r *run, args arguments) { r.renderVNode(r.toVNode(args.at(1)), args.at(3).Str(), false) }),
		"ssrRenderSlot":  effect(func(r *run, args arguments) { r.renderSlot(r.outletFrom(args)) }),
		"ssrRenderSlotInner": effect(func(r *run, args arguments) {
			if o := r.outletFrom(args); args.at(7).Truthy() {
				r.renderTransitionSlot(o)
			} else if !r.fillSlot(o) {
				r.runFallback(o)
			}
		}),
		"ssrRenderTeleport": effect(func(r *run, args arguments) {
			r.teleport(r.s.ToString(args.at(2)), args.at(3).Truthy(), func() { r.s.Call1(args.at(1), value{}, pushFunction) })
		}),
		"ssrRenderSuspense": effect(func(r *run, args arguments) {
			if content := r.s.Get(args.at(1), "default"); content.Truthy() {
				r.s.Call(content, value{})
			} else {
				r.push(emptyComment)
			}
		}),
	})
}

func (r *run) outletFrom(args arguments) *outlet {
	// Own slots only: data can choose the name.
	slot, _ := r.s.OwnProperty(args.at(0), r.s.ToKey(args.at(1)))
	return &outlet{function: slot.Value, props: args.at(2), fallback: args.at(3), scope: args.at(6).Str()}
}

// forEach visits what v-for visits.
func (r *run) forEach(source value, visit func(item, key, index value)) {
	s := r.s
	switch {
	case source.IsArray():
		for i := range s.Len(source) {
			visit(s.Index(source, i), jsvalue.Int(i), value{})
		}
	case source.IsString():
		for i := range s.Units(source.Str()).Len() {
			visit(s.GetValue(source, jsvalue.Int(i)), jsvalue.Int(i), value{})
		}
	case source.IsNumber():
		if n := source.Num(); n == math.Trunc(n) && !math.IsInf(n, 0) {
			for i := 0.0; i < n; i++ {
				visit(jsvalue.Number(i+1), jsvalue.Number(i), value{})
			}
		}
	case !isObject(source):
	case s.IsIterable(source):
		i := 0
		for item := range s.Iterate(source) {
			visit(item, jsvalue.Int(i), value{})
			i++
		}
	default:
		for i, key := range s.Keys(source) {
			visit(s.Get(source, key), jsvalue.String(key), jsvalue.Int(i))
		}
	}
}

// contains reports whether the array or Set of a v-model holds v.
func (r *run) contains(model, v value) bool {
	s := r.s
	if !model.IsArray() {
		return s.Call1(s.Get(model, "has"), model, v).Truthy()
	}
	for item := range s.Iterate(model) {
		if s.LooseEqual(item, v) {
			return true
		}
	}
	return false
}

// isChecked reports whether v-model checks a radio button or a checkbox.
// trueValue is Empty if the element has none.
func (r *run) isChecked(inputType string, model, v, trueValue value) bool {
	switch {
	case inputType == "radio":
		return r.s.LooseEqual(model, v)
	case model.IsArray() || model.Class() == jsvalue.ClassSet:
		return r.contains(model, v)
	case !trueValue.IsEmpty():
		return r.s.LooseEqual(model, trueValue)
	}
	return model.Truthy()
}

func isCheckable(inputType string) bool { return inputType == "radio" || inputType == "checkbox" }

var valueAttr = newQuotedAttr("value", "")

func appendDynamicModel(r *run, out []byte, args arguments) []byte {
	inputType, trueValue := args.at(0).Str(), jsvalue.Empty()
	if len(args) > 3 {
		trueValue = args[3]
	}
	switch {
	case !isCheckable(inputType):
		return r.appendAttr(out, &valueAttr, args.at(1))
	case r.isChecked(inputType, args.at(1), args.at(2), trueValue):
		return append(out, " checked"...)
	}
	return out
}

func dynamicModelProps(r *run, args arguments) value {
	s, props, model, trueValue := r.s, args.at(0), args.at(1), jsvalue.Empty()
	inputType := get(s, props, "type").Str()
	if !isCheckable(inputType) {
		return objectOf(s, field{"value", model})
	}
	if s.Has(props, "true-value") {
		trueValue = s.Get(props, "true-value")
	}
	checked := r.isChecked(inputType, model, s.Get(props, "value"), trueValue)
	if !checked && inputType == "radio" {
		return jsvalue.Null()
	}
	return objectOf(s, field{"checked", jsvalue.Bool(checked)})
}
