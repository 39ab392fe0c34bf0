package jsvalue

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
)

// GoFunction returns the Go function fn as a function that all states may share.
//
// If its first parameter is a context.Context, it receives the state's context.
// The other arguments arrive as encoding/json would decode them; null, undefined
// and missing ones are zero. It may return a value, an error, or both in that
// order. An error or a panic ends the evaluation.
func GoFunction(name string, fn any) (Value, error) {
	f := &goFunction{name: name, fn: reflect.ValueOf(fn)}
	if f.fn.Kind() != reflect.Func || f.fn.IsNil() {
		return Value{}, fmt.Errorf("%s: %T is not a function", name, fn)
	}
	rt := f.fn.Type()
	for i := range rt.NumIn() {
		switch param := rt.In(i); {
		case i == 0 && param == reflect.TypeFor[context.Context]():
			f.takesContext = true
		case rt.IsVariadic() && i == rt.NumIn()-1:
			f.rest = param.Elem()
		default:
			f.params = append(f.params, param)
		}
	}
	f.results = rt.NumOut()
	if f.results > 0 && rt.Out(f.results-1) == reflect.TypeFor[error]() {
		f.results--
	}
	if f.results > 1 {
		return Value{}, fmt.Errorf("%s: a function may return a value, an error or both, but this one is a %s", name, rt)
	}
	return Native(name, len(f.params), f.call), nil
}

type goFunction struct {
	name         string
	fn           reflect.Value
	takesContext bool
	params       []reflect.Type
	rest         reflect.Type // of a variadic function
	results      int          // without the error
}

// goCallCost is the steps charged for a call through reflection.
const goCallCost = 20

func (f *goFunction) call(s *State, _ Value, args []Value) Value {
	s.Steps(goCallCost)
	in := make([]reflect.Value, 0, 4)
	if f.takesContext {
		in = append(in, reflect.ValueOf(s.ctx))
	}
	for i, param := range f.params {
		in = append(in, f.argument(s, i, Arg(args, i), param))
	}
	for i := len(f.params); f.rest != nil && i < len(args); i++ {
		in = append(in, f.argument(s, i, args[i], f.rest))
	}
	out, err := f.invoke(in)
	if err != nil {
		s.Fail(fmt.Errorf("%s: %w", f.name, err))
	}
	if f.results == 0 {
		return Value{}
	}
	if result := out[0]; result.Type() == reflect.TypeFor[string]() {
		s.Charge(result.Len())
		return String(validText(result.String()))
	}
	return s.FromGo(out[0].Interface())
}

func (f *goFunction) invoke(in []reflect.Value) (out []reflect.Value, err error) {
	err = recovering(func() (err error) {
		if out = f.fn.Call(in); len(out) > f.results {
			err, _ = reflect.TypeAssert[error](out[f.results])
		}
		return err
	})
	return out, err
}

func (f *goFunction) argument(s *State, i int, v Value, param reflect.Type) reflect.Value {
	v = s.Unref(v)
	switch {
	case v.IsString() && param == reflect.TypeFor[string]() && !HasLoneSurrogate(v.str()):
		return reflect.ValueOf(v.str())
	case v.IsNumber() && param == reflect.TypeFor[float64]():
		return reflect.ValueOf(v.Num())
	case v.IsNumber() && param == reflect.TypeFor[int]() && v.Num() == float64(Int32(v.Num())):
		return reflect.ValueOf(int(v.Num()))
	case v.IsNullish():
		return reflect.Zero(param)
	case !hasJSON(v) || v.IsNumber() && !(math.Abs(v.Num()) <= math.MaxFloat64):
		s.Fail(fmt.Errorf("%s: argument %d is %s, which cannot be passed to Go", f.name, i+1, Describe(v)))
	}
	target := reflect.New(param)
	text := s.AppendJSON(nil, v)
	s.Steps(len(text))
	if err := json.Unmarshal(text, target.Interface()); err != nil {
		s.Fail(fmt.Errorf("%s: argument %d: %w", f.name, i+1, err))
	}
	return target.Elem()
}
