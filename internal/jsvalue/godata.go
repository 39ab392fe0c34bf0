package jsvalue

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"time"
	"unicode/utf8"
)

// FromGo returns what JSON.parse gives for the encoding/json form of x. Structs,
// maps, slices and arrays are read in place, when a script asks, so x must not
// change until Reset. Scripts never change x: see [State.Write].
func (s *State) FromGo(x any) Value {
	if s.Loading { // what is shared cannot depend on this state's copies
		return s.parseGoJSON(string(s.marshal(x, "the value")), "the value")
	}
	s.roots++
	return s.loadAny(x, s.roots*pathMultiplier&lowMask, "")
}

const pathMultiplier = 0x9E3779B97F4A7C15

// childPath extends the path of a view by an index or the hash of a key.
//
// In JSON, two pointers to one struct become two objects. So the identity of a
// view is its address, its type and a 40-bit hash of the way to it from the root.
func childPath(v Value, step uint64) uint64 { return (v.n*pathMultiplier + step) & lowMask }

func keyStep(key string) uint64 {
	hash := uint64(0xCBF29CE484222325) // FNV-1a
	for i := range len(key) {
		hash = (hash ^ uint64(key[i])) * 0x100000001B3
	}
	return hash ^ hash>>32
}

const maxExactInteger = 1 << 53

// An IntegerError reports an integer that a JavaScript number would round.
type IntegerError struct{ Field, Digits string }

func (e *IntegerError) Error() string {
	return e.Field + " is " + e.Digits + ", which is beyond 2^53 and would be rounded in JavaScript: " +
		"pass it as a string, as the struct tag `json:\",string\"` does"
}

func cyclicError(t *goType) error { return fmt.Errorf("%w: a %s contains itself", ErrCyclic, t.rt) }

func fieldName(name string) string { return cmp.Or(name, "a value in the data") }

func (s *State) integer(i int64, name string) Value {
	if uint64(i+maxExactInteger) > 2*maxExactInteger {
		s.Fail(&IntegerError{fieldName(name), strconv.FormatInt(i, 10)})
	}
	return Number(float64(i))
}

func (s *State) unsigned(u uint64, name string) Value {
	if u > maxExactInteger {
		s.Fail(&IntegerError{fieldName(name), strconv.FormatUint(u, 10)})
	}
	return Number(float64(u))
}

func (s *State) finite(f float64, name string) Value {
	if f-f != 0 {
		s.failNotFinite(f, name)
	}
	return Number(f)
}

func (s *State) failNotFinite(f float64, name string) {
	s.Fail(fmt.Errorf("%s is %v, which JSON cannot represent", fieldName(name), f))
}

// validText replaces each byte that is not UTF-8, as encoding/json does.
func validText(text string) string {
	if IsASCII(text) || utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

// load reads the Go value at p. The name is for errors.
func (s *State) load(t *goType, p pointer, path uint64, name string) Value {
	switch t.op {
	case opStruct, opArray:
		return Value{p, t.bits | path}
	case opSlice:
		if at[sliceHeader](p).data == nil {
			return Null()
		}
		return Value{p, t.bits | path}
	case opMap, opAnyMap, opStringMap:
		return viewOrNull(t, *at[pointer](p), path)
	case opString:
		return String(validText(*at[string](p)))
	case opBool:
		return Bool(*at[bool](p))
	case opPointer:
		return s.loadTarget(t.elem, *at[pointer](p), path, name)
	case opAny:
		return s.loadAny(*at[any](p), path, name)
	case opInterface:
		return s.loadAny(reflect.NewAt(t.rt, p).Elem().Interface(), path, name)
	case opTime:
		buf, err := at[time.Time](p).AppendText(s.Buffer())
		if err != nil {
			s.Fail(fmt.Errorf("%s: %w", fieldName(name), err))
		}
		return s.Finish(buf)
	case opMarshal, opRawJSON:
		return s.loadMarshalled(t, p, path, fieldName(name))
	}
	return s.loadNumber(t.op, p, name)
}

func (s *State) loadNumber(op goOp, p pointer, name string) Value {
	switch op {
	case opInt:
		return s.integer(int64(*at[int](p)), name)
	case opInt8:
		return Number(float64(*at[int8](p)))
	case opInt16:
		return Number(float64(*at[int16](p)))
	case opInt32:
		return Number(float64(*at[int32](p)))
	case opInt64:
		return s.integer(*at[int64](p), name)
	case opUint:
		return s.unsigned(uint64(*at[uint](p)), name)
	case opUint8:
		return Number(float64(*at[uint8](p)))
	case opUint16:
		return Number(float64(*at[uint16](p)))
	case opUint32:
		return Number(float64(*at[uint32](p)))
	case opUint64:
		return s.unsigned(*at[uint64](p), name)
	case opFloat32:
		f := float64(*at[float32](p))
		if f != math.Trunc(f) || math.Abs(f) > 1<<24 { // JSON has its shortest digits
			var buf [32]byte
			f, _ = strconv.ParseFloat(string(strconv.AppendFloat(buf[:0], f, 'e', -1, 32)), 64)
		}
		return s.finite(f, name)
	}
	return s.finite(*at[float64](p), name)
}

func viewOrNull(t *goType, p pointer, path uint64) Value {
	if p == nil {
		return Null()
	}
	return Value{p, t.bits | path}
}

// loadTarget reads what a pointer points to.
func (s *State) loadTarget(t *goType, p pointer, path uint64, name string) Value {
	if p == nil || t.op == opStruct {
		return viewOrNull(t, p, path)
	}
	if s.depth--; s.depth < 0 && (t.op == opPointer || t.op == opAny || t.op == opInterface) {
		s.Fail(cyclicError(t))
	}
	v := s.load(t, p, path, name)
	s.depth++
	return v
}

func (s *State) loadAny(x any, path uint64, name string) Value {
	switch x := x.(type) {
	case nil:
		return Null()
	case string:
		return String(validText(x))
	case float64:
		return s.finite(x, name)
	case int:
		return s.integer(int64(x), name)
	case bool:
		return Bool(x)
	}
	t, word := s.typeOf(x), dataWord(x)
	switch {
	case t.op == opPointer:
		return s.loadTarget(t.elem, word, path, name)
	case t.op >= opMap:
		return viewOrNull(t, word, path)
	case t.op == opSlice:
		if op := t.elem.op; op == opAny || op == opInt || op == opInt64 || op == opUint || op == opUint64 {
			s.namedList.p, s.namedList.name = word, name
		}
		return s.load(t, word, path, name)
	case t.size != pointerSize || opBool <= t.op && t.op <= opString:
		return s.load(t, word, path, name)
	}
	// The interface may hold the value itself, which then has no address.
	return s.once(Identity{Value{word, path}, t.rt.String()}, func() Value {
		return s.loadCopy(t, reflect.ValueOf(x), path, name)
	})
}

func (s *State) typeOf(x any) *goType {
	rt := reflect.TypeOf(x)
	for _, t := range s.recentTypes {
		if t != nil && t.rt == rt {
			return t
		}
	}
	copy(s.recentTypes[1:], s.recentTypes[:])
	s.recentTypes[0] = goTypeOf(rt)
	return s.recentTypes[0]
}

func (s *State) loadCopy(t *goType, v reflect.Value, path uint64, name string) Value {
	s.Charge(int(t.size))
	box := reflect.New(t.rt)
	box.Elem().Set(v)
	return s.load(t, box.UnsafePointer(), path, name)
}

// once remembers a conversion, so that its result keeps its identity.
func (s *State) once(key Identity, convert func() Value) Value {
	v, ok := s.converted[key]
	if !ok {
		if v = convert(); s.converted == nil {
			s.converted = map[Identity]Value{}
		}
		s.Charge(objectSize)
		s.converted[key] = v
	}
	return v
}

func (s *State) loadMarshalled(t *goType, p pointer, path uint64, name string) Value {
	return s.once(Identity{value: Value{p, path}}, func() Value {
		if t.op == opRawJSON && *at[json.RawMessage](p) != nil {
			return s.parseGoJSON(string(*at[json.RawMessage](p)), name)
		}
		v := reflect.NewAt(t.rt, p)
		if !t.addressable && t.rt.Kind() != reflect.Interface {
			v = v.Elem()
		}
		return s.parseGoJSON(asString(s.marshal(v.Interface(), name)), name)
	})
}

func (s *State) marshal(x any, name string) []byte {
	var text []byte
	err := recovering(func() (err error) {
		text, err = json.Marshal(x)
		return err
	})
	if err != nil {
		s.Fail(fmt.Errorf("%s: %w", name, err))
	}
	return text
}

// recovering calls the user's code, and turns its panic into an error.
func recovering(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	return f()
}

// FromJSON is [State.FromGo] of a json.RawMessage, of whose object only the
// wanted members will be read.
func (s *State) FromJSON(text []byte, wanted func(key string) bool) Value {
	s.Charge(len(text))
	r := jsonReader{s: s, text: validText(string(text)), field: "the data", wanted: wanted}
	return r.document()
}

func (s *State) parseGoJSON(text, name string) Value {
	s.Charge(len(text))
	r := jsonReader{s: s, text: validText(text), field: name}
	return r.document()
}

// goElement returns element i of the slice or array that v views, or Empty.
func (s *State) goElement(v Value, i int) Value {
	t := v.goType()
	p, n := t.elements(v.p)
	if uint(i) >= uint(n) {
		return Empty()
	}
	p, path := offset(p, uintptr(i)*t.elem.size), childPath(v, uint64(i))
	if t.elem.op == opStruct {
		return Value{p, t.elem.bits | path}
	}
	if t.label == "" && s.namedList.p == v.p {
		return s.load(t.elem, p, path, s.namedList.name)
	}
	return s.load(t.elem, p, path, t.label)
}

// goProperty returns an own property of the struct or map that v views.
func (s *State) goProperty(v Value, key string) (Value, bool) {
	t := v.goType()
	if t.op != opStruct {
		return s.goMapEntry(v, t, key)
	}
	if f := t.byName[key]; f != nil {
		return s.goField(v, f)
	}
	return Value{}, false
}

// goKeys returns the keys of the struct or map that v views.
func (s *State) goKeys(v Value) []string {
	t := v.goType()
	if t.op != opStruct {
		return s.goMapKeys(v, t)
	}
	s.Steps(len(t.fields))
	keys := make([]string, 0, len(t.fields))
	for _, f := range t.fields {
		if f.locate(v.p) != nil {
			keys = append(keys, f.name)
		}
	}
	return keys
}

// copyGoData copies one level of a view. Its members remain views.
func (s *State) copyGoData(v Value) *Object {
	t := v.goType()
	switch t.op {
	case opStruct:
		o := s.NewObject(len(t.fields))
		for key, value := range s.Entries(v) {
			o.Append(key, value)
		}
		return o
	case opSlice, opArray:
		items := s.Values(s.Len(v))
		for i := range items {
			items[i] = s.goElement(v, i)
		}
		return s.NewArray(items)
	}
	return s.copyGoMap(v, t)
}
