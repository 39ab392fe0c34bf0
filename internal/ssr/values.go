package ssr

import (
	"maps"
	"reflect"
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
)

type field struct {
	key   string
	value value
}

func objectOf(s *state, fields ...field) value {
	o := s.NewObject(len(fields))
	for _, f := range fields {
		o.Append(f.key, f.value)
	}
	return o.Value()
}

// builtinObject returns an object that all apps share.
func builtinObject(data any, fields ...field) value {
	o := jsvalue.NewBuiltin(jsvalue.ClassObject)
	o.Data = data
	for _, f := range fields {
		o.Append(f.key, f.value)
	}
	return o.Value()
}

// isObject is Vue's test, which functions fail.
func isObject(v value) bool { return v.IsObject() && !v.IsFunction() }

// get is v?.[key], for an object v.
func get(s *state, v value, key string) value {
	if !v.IsObject() {
		return value{}
	}
	return s.Get(v, key)
}

// listOf returns the elements of an array, or else v alone unless it is nullish.
func listOf(s *state, v value) []value {
	if !v.IsArray() {
		if v.IsNullish() {
			return nil
		}
		return s.AppendValue(nil, v)
	}
	list := s.Values(s.Len(v))
	s.Steps(len(list))
	for i := range list {
		list[i] = s.Index(v, i)
	}
	return list
}

func clone(s *state, v value) *jsvalue.Object {
	o := s.NewObject(4)
	s.Spread(o, v)
	return o
}

// fromGo converts a value that a server has registered. Unlike data, it may be
// a function, or a map[string]any that holds functions.
func fromGo(s *state, name string, x any) value {
	if members, ok := x.(map[string]any); ok && members != nil {
		s.Enter()
		o := s.NewObject(len(members))
		for _, key := range slices.Sorted(maps.Keys(members)) {
			o.Append(key, fromGo(s, key, members[key]))
		}
		s.Leave()
		return o.Value()
	}
	if hook, ok := x.(DirectiveHook); ok {
		return hook.function(s, name)
	}
	if reflect.ValueOf(x).Kind() != reflect.Func {
		return s.FromGo(x)
	}
	v, err := jsvalue.GoFunction(name, x)
	if err != nil {
		s.Fail(err)
	}
	return v
}

// A DirectiveHook is a directive's getSSRProps, written in Go.
type DirectiveHook func(value any, arg string) map[string]any

func (hook DirectiveHook) function(s *state, name string) value {
	call := fromGo(s, name, (func(any, string) map[string]any)(hook))
	return native(name, func(r *run, args arguments) value {
		return r.s.Call2(call, value{}, r.s.Get(args.at(0), "value"), jsvalue.String(r.s.Get(args.at(0), "arg").Str()))
	})
}

// A helper is a function that scripts call.
type helper func(r *run, args arguments) value

type arguments []value

func (args arguments) at(i int) value { return jsvalue.Arg(args, i) }

func export(exports map[string]value, helpers map[string]helper) {
	for name, h := range helpers {
		exports[name] = native(name, h)
	}
}

func native(name string, h helper) value {
	return jsvalue.Native(name, 0, func(s *state, _ value, args []value) value { return h(runOf(s), args) })
}

// method returns the code of functions that are bound to Data of type T.
func method[T any](name string, call func(r *run, data T, args arguments) value) *jsvalue.Code {
	return &jsvalue.Code{Name: name, Call: func(s *state, fn *jsvalue.Object, _ value, args []value) value {
		return call(runOf(s), fn.Data.(T), args)
	}}
}

func noop(*run, arguments) value { return value{} }

func first(_ *run, args arguments) value { return args.at(0) }

var noopFunction = native("noop", noop)
