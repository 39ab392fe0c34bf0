package jsvalue

import (
	"hash/maphash"
	"math"
)

// A Value is any JavaScript value. The zero Value is undefined.
// Compare values with [StrictEqual], not with ==.
//
// A number has p == &numberMark and its bits in n. Otherwise n holds, from the
// top: a 4-bit tag, 3 bits of [Proxy], 17 bits of class or Go type, and 40 bits
// of string length or of path (see [childPath]).
type Value struct {
	p pointer
	n uint64
}

var numberMark byte

const (
	tagShift  = 60
	typeShift = 40
	lowMask   = 1<<typeShift - 1
	typeMask  = 1<<17 - 1
)

const (
	tagUndefined = iota
	tagNull
	tagBool
	tagNumber // returned by tag, never stored
	tagString
	tagSymbol
	tagEmpty
	tagObject   // p is an *Object
	tagGoObject // p is the address of a struct, or a map
	tagGoArray  // p is the address of a slice or an array
)

// A Kind is a type of the language.
type Kind uint8

// The kinds. Functions, arrays and views of Go data are objects.
const (
	KindUndefined Kind = iota
	KindNull
	KindBool
	KindNumber
	KindString
	KindSymbol
	KindObject
)

// Undefined returns undefined.
func Undefined() Value { return Value{} }

// Null returns null.
func Null() Value { return Value{n: tagNull << tagShift} }

// Empty returns the marker of an array's hole or an uninitialised variable.
// Scripts must never see it.
func Empty() Value { return Value{n: tagEmpty << tagShift} }

// Bool returns true or false.
func Bool(b bool) Value {
	if b {
		return Value{n: tagBool<<tagShift | 1}
	}
	return Value{n: tagBool << tagShift}
}

// Number returns the number f.
func Number(f float64) Value { return Value{pointer(&numberMark), math.Float64bits(f)} }

// Int returns the number i.
func Int(i int) Value { return Number(float64(i)) }

// String returns the string s, which is WTF-8.
func String(s string) Value { return Value{stringData(s), tagString<<tagShift | uint64(len(s))} }

func (v Value) tag() uint64 {
	if v.IsNumber() {
		return tagNumber
	}
	return v.n >> tagShift
}

func (v Value) is(tag uint64) bool { return v.n>>tagShift == tag && !v.IsNumber() }

func (v Value) isClass(c Class) bool {
	return v.n&^proxyBits == tagObject<<tagShift|uint64(c)<<typeShift && !v.IsNumber()
}

// Kind returns the type of v.
func (v Value) Kind() Kind { return Kind(min(v.tag(), uint64(KindObject))) }

// IsUndefined reports whether v is undefined.
func (v Value) IsUndefined() bool { return v == Value{} }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v == Null() }

// IsNullish reports whether v is null or undefined.
func (v Value) IsNullish() bool { return v.p == nil && v.n <= tagNull<<tagShift }

// IsEmpty reports whether v is the [Empty] marker.
func (v Value) IsEmpty() bool { return v == Empty() }

// IsBool reports whether v is true or false.
func (v Value) IsBool() bool { return v.is(tagBool) }

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool { return v.p == pointer(&numberMark) }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return v.is(tagString) }

// IsSymbol reports whether v is a symbol.
func (v Value) IsSymbol() bool { return v.is(tagSymbol) }

// IsObject reports whether v is not a primitive. Functions are objects.
func (v Value) IsObject() bool { return v.n>>tagShift >= tagObject && !v.IsNumber() }

// IsArray is Array.isArray.
func (v Value) IsArray() bool { return v.is(tagGoArray) || v.isClass(ClassArray) }

// IsFunction reports whether v can be called.
func (v Value) IsFunction() bool { return v.isClass(ClassFunction) }

// IsRef reports whether v is one of Vue's refs.
func (v Value) IsRef() bool { return v.isClass(ClassRef) }

func (v Value) isView() bool { return v.n>>tagShift >= tagGoObject && !v.IsNumber() }

// Class returns what sort of object v is, or ClassNone for a primitive.
func (v Value) Class() Class {
	switch v.tag() {
	case tagObject:
		return Class(v.n >> typeShift)
	case tagGoObject:
		return ClassObject
	case tagGoArray:
		return ClassArray
	}
	return ClassNone
}

// Num returns the number that v is.
func (v Value) Num() float64 { return math.Float64frombits(v.n) }

// Str returns the string that v is, or "" if it is no string.
func (v Value) Str() string {
	if !v.IsString() {
		return ""
	}
	return v.str()
}

func (v Value) str() string { return stringAt(v.p, int(v.n&lowMask)) }

// Object returns the object that v is, or nil for primitives and Go data.
// It may be shared: see [State.Read] and [State.Write].
func (v Value) Object() *Object {
	if !v.is(tagObject) {
		return nil
	}
	return at[Object](v.p)
}

// Data returns the Data of the object that v is, or nil.
func (v Value) Data() any {
	if !v.is(tagObject) {
		return nil
	}
	return at[Object](v.p).Data
}

// Truthy converts v to a boolean.
func (v Value) Truthy() bool {
	if v.IsNumber() {
		return v.n<<1-1 < 0x7FF<<53 // neither zero nor NaN
	}
	return v.n&lowMask != 0 || v.n>>tagShift > tagString
}

// TypeOf is the typeof operator.
func (v Value) TypeOf() string {
	if v.IsFunction() {
		return "function"
	}
	return typeNames[v.Kind()]
}

var typeNames = [...]string{"undefined", "object", "boolean", "number", "string", "symbol", "object"}

// An Identity is equal for two values just when a Map takes them as one key.
type Identity struct {
	value Value
	text  string
}

// Identity returns v as a key for a Go map.
func (v Value) Identity() Identity {
	switch {
	case v.IsString():
		return Identity{Value{n: tagString << tagShift}, v.str()}
	case v.IsSymbol():
		return Identity{text: v.symbolKey()}
	case v.IsNumber() && v.Num() == 0:
		v = Number(0)
	case v.IsNumber() && math.IsNaN(v.Num()):
		v = Number(math.NaN())
	}
	return Identity{value: v}
}

var hashSeed = maphash.MakeSeed()

// Hash is equal for two values that a Map takes as one key.
func (v Value) Hash() uint32 {
	if v.IsString() || v.IsSymbol() {
		return uint32(maphash.String(hashSeed, v.str()))
	}
	return uint32(maphash.Comparable(hashSeed, v.Identity().value))
}

// Arg returns args[i], or undefined past the end.
func Arg(args []Value, i int) Value {
	if i < len(args) {
		return args[i]
	}
	return Value{}
}
