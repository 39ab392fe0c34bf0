package jsvalue

import (
	"encoding"
	"encoding/json"
	"reflect"
	"sync"
	"sync/atomic"
	"time"
)

// A goOp says how values of a Go type are read.
type goOp uint8

const (
	opMarshal goOp = iota // through encoding/json, which also reports what it cannot encode
	opBool
	opInt
	opInt8
	opInt16
	opInt32
	opInt64
	opUint
	opUint8
	opUint16
	opUint32
	opUint64
	opFloat32
	opFloat64
	opString
	opTime
	opRawJSON
	opPointer
	opAny
	opInterface
	opStruct
	opSlice
	opArray
	opMap
	opAnyMap    // map[string]any
	opStringMap // map[string]string
)

var kindOps = [reflect.UnsafePointer + 1]goOp{
	reflect.Bool: opBool, reflect.String: opString, reflect.Float32: opFloat32, reflect.Float64: opFloat64,
	reflect.Int: opInt, reflect.Int8: opInt8, reflect.Int16: opInt16, reflect.Int32: opInt32, reflect.Int64: opInt64,
	reflect.Uint: opUint, reflect.Uint8: opUint8, reflect.Uint16: opUint16, reflect.Uint32: opUint32, reflect.Uint64: opUint64,
	reflect.Uintptr: opUint, reflect.Pointer: opPointer, reflect.Interface: opInterface,
	reflect.Struct: opStruct, reflect.Slice: opSlice, reflect.Array: opArray, reflect.Map: opMap,
}

// A goType describes how a Go type appears in JSON. It is immutable once built.
type goType struct {
	goTypeKey
	op     goOp
	bits   uint64 // of a Value that views it, without the path
	size   uintptr
	length int // of an array
	elem   *goType
	fields []*goField // in JavaScript's key order
	byName map[string]*goField
}

type goTypeKey struct {
	rt reflect.Type
	// addressable matters because encoding/json calls methods with pointer
	// receivers only on values whose address it can take.
	addressable bool
	// label is the field that holds this slice, array or map, for errors.
	label string
}

// goTypes knows every type seen so far. Views hold an index into table.
var goTypes struct {
	roots sync.Map // reflect.Type to *goType, for values in interfaces
	table atomic.Pointer[[]*goType]

	mu    sync.Mutex // guards the rest
	known map[goTypeKey]*goType
	list  []*goType
}

func (v Value) goType() *goType { return (*goTypes.table.Load())[v.n>>typeShift&typeMask] }

// goTypeOf describes a type found in an interface.
func goTypeOf(rt reflect.Type) *goType {
	if t, ok := goTypes.roots.Load(rt); ok {
		return t.(*goType)
	}
	goTypes.mu.Lock()
	defer goTypes.mu.Unlock()
	if goTypes.known == nil {
		goTypes.known = map[goTypeKey]*goType{}
	}
	t := buildGoType(goTypeKey{rt: rt})
	table := goTypes.list
	goTypes.table.Store(&table)
	goTypes.roots.Store(rt, t)
	return t
}

func buildGoType(key goTypeKey) *goType {
	rt := key.rt
	op := chooseOp(rt, key.addressable)
	if op != opPointer && op < opSlice {
		key.label = ""
	}
	if t := goTypes.known[key]; t != nil {
		return t
	}
	t := &goType{goTypeKey: key, op: op, size: rt.Size()}
	goTypes.known[key] = t
	if op >= opStruct {
		if len(goTypes.list) > typeMask {
			t.op = opMarshal // no index is left for a view
			return t
		}
		t.bits = tagGoObject<<tagShift | uint64(len(goTypes.list))<<typeShift
		goTypes.list = append(goTypes.list, t)
	}
	switch op {
	case opStruct:
		t.buildFields()
	case opPointer:
		t.elem = buildGoType(goTypeKey{rt.Elem(), true, key.label})
	case opSlice, opArray:
		t.bits += (tagGoArray - tagGoObject) << tagShift
		if op == opArray {
			t.length = rt.Len()
		}
		t.elem = buildGoType(goTypeKey{rt.Elem(), key.addressable || op == opSlice, key.label})
	case opMap, opAnyMap, opStringMap:
		t.elem = buildGoType(goTypeKey{rt.Elem(), false, key.label})
	}
	return t
}

func marshals(rt reflect.Type) bool {
	return rt.Implements(reflect.TypeFor[json.Marshaler]()) || marshalsText(rt)
}

func marshalsText(rt reflect.Type) bool {
	return rt.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func chooseOp(rt reflect.Type, addressable bool) goOp {
	op := kindOps[rt.Kind()]
	switch {
	case rt == reflect.TypeFor[time.Time]():
		return opTime
	case rt == reflect.TypeFor[json.RawMessage]():
		return opRawJSON
	case op == opPointer:
		return op // its target is addressable, and so has the same methods
	case rt == reflect.TypeFor[json.Number]() || marshals(rt) || addressable && marshals(reflect.PointerTo(rt)):
		return opMarshal
	case op == opInterface && rt.NumMethod() == 0:
		return opAny
	case op == opSlice && rt.Elem().Kind() == reflect.Uint8:
		return opMarshal // base64, as a rule
	case op == opMap:
		return chooseMapOp(rt)
	}
	return op
}

func chooseMapOp(rt reflect.Type) goOp {
	switch keyOp := kindOps[rt.Key().Kind()]; {
	case rt.ConvertibleTo(reflect.TypeFor[map[string]any]()):
		return opAnyMap
	case rt.ConvertibleTo(reflect.TypeFor[map[string]string]()):
		return opStringMap
	case keyOp == opString || opInt <= keyOp && keyOp <= opUint64 || marshalsText(rt.Key()):
		return opMap
	}
	return opMarshal
}

// elements returns the first element and the length of the slice or array at p.
func (t *goType) elements(p pointer) (pointer, int) {
	if t.op == opArray {
		return p, t.length
	}
	header := at[sliceHeader](p)
	return header.data, header.len
}
