package builtin

import (
	"math"
	"sync"

	"github.com/vuec/vuec/internal/jsvalue"
)

type (
	value  = jsvalue.Value
	state  = jsvalue.State
	object = jsvalue.Object
	native = jsvalue.NativeFunc
)

// undefined is never assigned to.
var undefined value

func str(text string) value         { return jsvalue.String(text) }
func num(f float64) value           { return jsvalue.Number(f) }
func integer(i int) value           { return jsvalue.Int(i) }
func boolean(b bool) value          { return jsvalue.Bool(b) }
func arg(args []value, i int) value { return jsvalue.Arg(args, i) }

func argsFrom(args []value, i int) []value { return args[min(i, len(args)):] }

// A library is the realm and the global names.
type library struct {
	realm   jsvalue.Realm
	globals map[string]value
}

var shared = sync.OnceValue(func() *library {
	l := &library{globals: map[string]value{
		"undefined": undefined, "NaN": num(math.NaN()), "Infinity": num(math.Inf(1)),
	}}
	for _, add := range []func(*library){
		addObject, addFunction, addArray, addIterator, addString, addRegExp, addNumber, addBoolean, addSymbol,
		addMath, addJSON, addCollections, addDate, addErrors, addPromise, addURI, addClone, addConsole,
		addReflect, addSearchParams, addBase64, addTimers,
	} {
		add(l)
	}
	return l
})

// Realm returns the built-in prototypes, for [jsvalue.NewState].
func Realm() *jsvalue.Realm { return &shared().realm }

// Global returns the value of a global name.
func Global(name string) (jsvalue.Value, bool) {
	v, ok := shared().globals[name]
	return v, ok
}

const (
	useGo       = "compute the value in Go and pass it as data, or register a Go function"
	formatInGo  = "format the value in Go and pass it as data, or register a Go function"
	usePlainOne = "use the primitive value"
)

// Unavailable reports whether name is a global that Node has and this package
// lacks, and says what to do instead.
func Unavailable(name string) (wayOut string, ok bool) {
	switch name {
	case "Intl":
		return formatInGo, true
	case "BigInt":
		return "pass large integers as strings, or compute them in Go", true
	case "fetch", "Request", "Response", "Headers", "FormData", "AbortController", "Blob":
		return "load the data in Go and pass it in, or move the code into onMounted", true
	case "Proxy", "WeakRef", "FinalizationRegistry", "eval", "AggregateError",
		"URL", "TextEncoder", "TextDecoder", "crypto", "performance", "Buffer",
		"ArrayBuffer", "SharedArrayBuffer", "DataView", "Atomics", "WebAssembly", "Int8Array", "Uint8Array",
		"Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array", "Float32Array",
		"Float64Array", "BigInt64Array", "BigUint64Array":
		return useGo, true
	}
	return "", false
}

// TypeOfUnavailable returns what typeof gives in Node for such a global.
func TypeOfUnavailable(name string) string {
	switch name {
	case "Intl", "crypto", "performance", "Atomics", "WebAssembly":
		return "object"
	}
	return "function"
}

// A builder fills a built-in object.
type builder struct{ *object }

func newBuilder() builder { return builder{jsvalue.NewBuiltin(jsvalue.ClassObject)} }

func (b builder) set(key string, v value) {
	b.AppendProperty(jsvalue.Property{Key: key, Value: v, Flags: jsvalue.Hidden})
}

func (b builder) constant(key string, v value) {
	b.AppendProperty(jsvalue.Property{Key: key, Value: v, Flags: jsvalue.Hidden | jsvalue.ReadOnly | jsvalue.Fixed})
}

func (b builder) method(key string, length int, f native) value {
	name := key
	if jsvalue.IsSymbolKey(key) {
		name, _ = jsvalue.KeyValue(key).Description()
		name = "[" + name + "]"
	}
	v := jsvalue.Native(name, length, f)
	b.set(key, v)
	return v
}

func (b builder) accessor(key string, get, set value) {
	p := jsvalue.AccessorProperty(key, get, set)
	p.Flags |= jsvalue.Hidden
	b.AppendProperty(p)
}

func (b builder) getter(key string, f func(s *state, this value) value) {
	b.accessor(key, jsvalue.Native(key, 0, func(s *state, this value, _ []value) value { return f(s, this) }), undefined)
}

// lacks adds methods that fail when they are called.
func (b builder) lacks(wayOut string, names ...string) {
	for _, name := range names {
		b.method(name, 0, refuse(name+"()", wayOut))
	}
}

func refuse(what, wayOut string) native {
	return func(s *state, _ value, _ []value) value {
		s.Unsupported(what, wayOut)
		return undefined
	}
}

// namespace adds a global object such as Math.
func (l *library) namespace(name string) builder {
	b := newBuilder()
	b.set(jsvalue.KeyToStringTag, str(name))
	l.globals[name] = b.Value()
	return b
}

func (l *library) function(name string, length int, f native) value {
	l.globals[name] = jsvalue.Native(name, length, f)
	return l.globals[name]
}

// class adds a global constructor. Without call, it requires new.
func (l *library) class(name string, length int, call, construct native) (statics, prototype builder) {
	if call == nil {
		call = func(s *state, _ value, _ []value) value { return throwType(s, "Constructor "+name+" requires 'new'") }
	}
	code := &jsvalue.Code{Name: name, Length: length}
	code.Call = func(s *state, _ *object, this value, args []value) value { return call(s, this, args) }
	if construct != nil {
		code.Construct = func(s *state, _ *object, _ value, args []value) value { return construct(s, undefined, args) }
	}
	statics, prototype = builder{jsvalue.NewBuiltinFunction(code)}, newBuilder()
	statics.constant("prototype", prototype.Value())
	prototype.set("constructor", statics.Value())
	l.globals[name] = statics.Value()
	return statics, prototype
}

func throwType(s *state, message string) value {
	s.ThrowError(jsvalue.TypeError, message)
	return undefined
}

func requireFunction(s *state, f value) value {
	if !f.IsFunction() {
		throwType(s, jsvalue.Describe(f)+" is not a function")
	}
	return f
}

// receiver returns the contents of this, which must have the class.
func receiver(s *state, this value, class jsvalue.Class) *object {
	if this.Class() != class {
		throwType(s, "Method of "+class.String()+" called on incompatible receiver "+jsvalue.Describe(this))
	}
	return s.Read(this)
}

// clamp converts v to an integer from 0 to length.
func clamp(s *state, v value, length int) int {
	return int(min(max(s.ToInteger(v), 0), float64(length)))
}

// position converts an argument that counts from the end if it is negative.
func position(s *state, v value, length, fallback int) int {
	if v.IsUndefined() {
		return fallback
	}
	f := s.ToInteger(v)
	if f < 0 {
		f += float64(length)
	}
	return clamp(s, num(f), length)
}

// relativeIndex converts the argument of at.
func relativeIndex(s *state, v value, length int) (int, bool) {
	f := s.ToInteger(v)
	if f < 0 {
		f += float64(length)
	}
	return int(f), 0 <= f && f < float64(length)
}

func addConsole(l *library) {
	console := l.namespace("console")
	for _, name := range []string{
		"log", "info", "warn", "error", "debug", "trace", "dir", "table", "assert", "count", "countReset",
		"group", "groupCollapsed", "groupEnd", "time", "timeEnd", "timeLog", "clear",
	} {
		console.method(name, 0, func(*state, value, []value) value { return undefined })
	}
}
