package jsvalue

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"
)

type (
	byValue     struct{ N int }
	byPointer   struct{ N int }
	textValue   int
	textPointer string
	textByte    uint8
	oddIsZero   struct{ N int }
	oneWord     struct{ P *int }
	namedMap    map[string]any
	namedString string
	hiddenBase  struct{ Promoted, Shadowed int }
	hiddenInt   int

	Left struct {
		Tie    int
		Tagged int `json:"Winner"`
		Shared
	}
	Right struct {
		Tie    int
		Winner string
		Shared
		Late byPointer
	}
	Shared struct{ Twice int }

	embedding struct {
		hiddenBase
		hiddenInt
		Left
		*Right
		Shared   `json:"shared"`
		Shadowed string
	}
	tagged struct {
		Skipped  int `json:"-"`
		Dash     int `json:"-,"` //nolint:staticcheck // the tag under test
		Ten      int `json:"10"`
		Two      int `json:"2"`
		Proto    int `json:"__proto__"`
		Accented int `json:"é x"`
		private  int
	}
	recursive struct {
		Next *recursive           `json:"next,omitempty"`
		List []recursive          `json:"list"`
		Map  map[string]recursive `json:"map"`
		Any  any                  `json:"any"`
	}
)

func (v byValue) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"b": [%d], "1": 0}`, v.N), nil
}
func (v *byPointer) MarshalJSON() ([]byte, error)   { return fmt.Appendf(nil, `"pointer %d"`, v.N), nil }
func (v textValue) MarshalText() ([]byte, error)    { return fmt.Appendf(nil, "<%d>", int(v)), nil }
func (v *textPointer) MarshalText() ([]byte, error) { return []byte("text " + *v), nil }
func (v textByte) MarshalText() ([]byte, error)     { return []byte{'a' + byte(v)%26}, nil }
func (v *oddIsZero) IsZero() bool                   { return v.N%2 != 0 }

var leafTypes = typesOf(
	false, 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0), uintptr(0),
	float32(0), 0.0, "", namedString(""), []byte{}, time.Time{}, time.Second, json.RawMessage{}, json.Number(""),
	netip.Addr{}, byValue{}, byPointer{}, textValue(0), textPointer(""), []textByte{}, oddIsZero{}, oneWord{}, struct{}{},
	namedMap{}, map[string]any{}, map[string]string{}, []any{}, embedding{hiddenInt: 1}, tagged{private: 1}, recursive{},
	struct{ M json.Marshaler }{}, struct{ S fmt.Stringer }{},
)

func typesOf(values ...any) (types []reflect.Type) {
	for _, v := range values {
		types = append(types, reflect.TypeOf(v))
	}
	return types
}

type dataMaker struct{ *rand.Rand }

func pick[T any](r dataMaker, list ...T) T { return list[r.IntN(len(list))] }

func (r dataMaker) goType(depth int) reflect.Type {
	if depth == 0 {
		return pick(r, leafTypes...)
	}
	switch r.IntN(8) {
	case 0:
		return reflect.PointerTo(r.goType(depth - 1))
	case 1:
		return reflect.SliceOf(r.goType(depth - 1))
	case 2:
		return reflect.ArrayOf(r.IntN(3), r.goType(depth-1))
	case 3:
		return reflect.MapOf(pick(r, typesOf("", "", namedString(""), 0, uint8(0), textValue(0))...), r.goType(depth-1))
	case 4:
		return reflect.TypeFor[any]()
	}
	fields := make([]reflect.StructField, 1+r.IntN(4))
	for i := range fields {
		tag := pick(r, "", "", "a", "b", "7", "F0", "-", "a'b") + pick(r, "", "", ",omitempty", ",omitzero", ",string", ",string,omitempty")
		fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: r.goType(r.IntN(depth)), Tag: reflect.StructTag(`json:"` + tag + `"`)}
	}
	return reflect.StructOf(fields)
}

func (r dataMaker) value(t reflect.Type, depth int) reflect.Value {
	v := reflect.New(t).Elem()
	r.fill(v, depth)
	return v
}

func (r dataMaker) fill(v reflect.Value, depth int) {
	if depth == 0 || r.IntN(6) == 0 || !v.CanSet() && v.Kind() != reflect.Struct {
		return
	}
	switch t := v.Type(); {
	case t == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(r.Int64N(4e9), r.Int64N(2)*120e6).In(time.FixedZone("", 1800*r.IntN(5)))))
	case t == reflect.TypeFor[json.RawMessage]():
		v.SetBytes([]byte(pick(r, ` {"z": 1, "0": [1.50, "\u00e9\ud83d"], "z": 2}`, "null", "1e2", "\"\xff\"")))
	case t == reflect.TypeFor[json.Number]():
		v.SetString(pick(r, "1.0", "-0", "12e3"))
	case v.CanInt():
		v.SetInt(pick[int64](r, 1, -7, 100, 1<<53, -1<<40))
	case v.CanUint():
		v.SetUint(pick[uint64](r, 1, 200, 1<<53-1))
	case v.CanFloat():
		v.SetFloat(pick(r, 0.1, 19.99, math.Copysign(0, -1), 1e21, 1e-7, 16777217e3, r.NormFloat64()))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString(pick(r, "a", "b", "10", "9", "<é😀>", "x\xff\xfe", "\xed\xa0\x80", "\"\n\u2028", "__proto__", "length"))
	default:
		r.fillMembers(v, depth)
	}
}

func (r dataMaker) fillMembers(v reflect.Value, depth int) {
	switch t := v.Type(); v.Kind() {
	case reflect.Pointer:
		v.Set(r.value(t.Elem(), depth-1).Addr())
	case reflect.Interface:
		for _, rt := range append([]reflect.Type{r.goType(r.IntN(2))}, typesOf(byValue{}, time.Second)...) {
			if rt.AssignableTo(t) && (t.NumMethod() == 0 || rt.Kind() != reflect.Pointer) { // a nil one would panic
				v.Set(r.value(rt, depth-1))
				return
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			r.fill(v.Field(i), depth)
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(t, r.IntN(3), 3))
		}
		for i := range v.Len() {
			r.fill(v.Index(i), depth-1)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(t))
		for range r.IntN(4) {
			v.SetMapIndex(r.value(t.Key(), 1), r.value(t.Elem(), depth-1))
		}
	}
}

// compare checks every way of reading a view against parsed JSON.
func compare(t *testing.T, s *State, view, parsed Value) {
	if !parsed.IsObject() {
		if !SameValue(view, parsed) {
			t.Errorf("got %s, want %s", Describe(view), Describe(parsed))
		}
		return
	}
	for _, key := range append(s.Keys(parsed), "missing", "private", "Tie", "a", "length") {
		site := NewSite(key)
		first, second := site.Get(s, view), site.Get(s, view)
		if !SameValue(first, second) || !SameValue(first, s.Get(view, key)) || s.HasOwn(view, key) != s.HasOwn(parsed, key) {
			t.Errorf("reads of %q disagree", key)
		}
		compare(t, s, second, s.Get(parsed, key))
		if text, ok := site.Field(s, view).Text(); ok {
			if got, want := AppendGoText(nil, text), s.AppendText(nil, s.Get(parsed, key)); string(got) != string(want) {
				t.Errorf("text of %q is %s, want %s", key, got, want)
			}
		}
	}
	if got, want := s.Keys(view), s.Keys(parsed); fmt.Sprint(got) != fmt.Sprint(want) || view.IsArray() != parsed.IsArray() {
		t.Errorf("keys are %q, want %q", got, want)
	}
}

// scribble writes to every object and array under v.
func scribble(s *State, v Value) {
	for _, member := range s.Entries(v) {
		if member.IsObject() {
			scribble(s, member)
		}
	}
	if v.IsObject() {
		s.Set(v, "1", String("changed"))
		s.Delete(v, "a")
	}
}

func marshal(t *testing.T, x any) string {
	t.Helper()
	text, err := json.Marshal(x)
	if err != nil {
		t.Fatal(err)
	}
	return validText(string(text))
}

func run(t *testing.T, f func(s *State)) {
	t.Helper()
	s := NewState(nil)
	if err := s.Run(func() { f(s) }); err != nil {
		t.Error(err)
	}
}

// The race detector also turns on checkptr, which vets the pointer arithmetic.
func TestConcurrentViewsEqualParsedJSON(t *testing.T) {
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			r := dataMaker{rand.New(rand.NewPCG(seed, 1))}
			for range 1500 {
				x := r.value(r.goType(r.IntN(4)), 5).Interface()
				before := marshal(t, x)
				run(t, func(s *State) {
					view, parsed := s.FromGo(x), s.ParseJSON(before)
					compare(t, s, view, parsed)
					scribble(s, view)
					scribble(s, parsed)
					compare(t, s, view, parsed)
				})
				if marshal(t, x) != before || t.Failed() {
					t.Errorf("for %T %s", x, before)
					return
				}
			}
		})
	}
	group.Wait()
}

func TestAliasesAreSeparateObjects(t *testing.T) {
	item, list := &Shared{1}, []int{1}
	data := map[string]any{"a": item, "b": item, "items": []*Shared{item, item}, "x": list, "y": list}
	run(t, func(s *State) {
		root := s.FromGo(data)
		items := s.Get(root, "items")
		if StrictEqual(s.Get(root, "a"), s.Get(root, "b")) || StrictEqual(s.Index(items, 0), s.Index(items, 1)) {
			t.Error("two pointers to one struct are one object")
		}
		s.Set(s.Index(items, 1), "Twice", Int(2))
		s.Set(s.Get(root, "x"), "1", Int(3))
		const want = `{"a":{"Twice":1},"b":{"Twice":1},"items":[{"Twice":1},{"Twice":2}],"x":[1,3],"y":[1]}`
		if got := string(s.AppendJSON(nil, root)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestBadData(t *testing.T) {
	type order struct {
		ID   int64
		Refs []uint64
	}
	ring, loop := &recursive{}, map[string]any{}
	ring.Next, loop["self"] = ring, loop
	var self any
	self = &self
	for _, test := range []struct {
		data any
		want string
	}{
		{order{ID: 1<<53 + 1}, "order.ID is 9007199254740993, which is beyond 2^53"},
		{order{ID: math.MinInt64}, `,string`},
		{order{Refs: []uint64{math.MaxUint64}}, "order.Refs is 18446744073709551615"},
		{map[string]any{"id": int64(1 << 60)}, "id is 1152921504606846976"},
		{json.RawMessage(`{"id": 9007199254740993}`), "id is 9007199254740993"},
		{json.RawMessage(`{"id": }`), "not valid JSON"},
		{map[string]float64{"x": math.NaN()}, "x is NaN"},
		{struct{ F func() }{}, "F: json: unsupported type"},
		{map[bool]int{true: 1}, "unsupported type"},
		{time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC), "year outside of range"},
		{ring, "cyclic"},
		{loop, "cyclic"},
		{self, "cyclic"},
	} {
		s := NewState(nil)
		err := s.Run(func() { _ = s.Try(func() { s.AppendJSON(nil, s.FromGo(test.data)) }) })
		if err == nil || !strings.Contains(err.Error(), test.want) || errors.Is(err, ErrCyclic) != (test.want == "cyclic") {
			t.Errorf("%T: got %v, want %q", test.data, err, test.want)
		}
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	type product struct {
		Name  string
		Price float64
		Tags  []string `json:",omitempty"`
	}
	name, price, tags := NewSite("Name"), NewSite("Price"), NewSite("Tags")
	for _, data := range []any{
		[]product{{"a<b", 1.5, []string{"x"}}},
		[]any{map[string]any{"Name": "a<b", "Price": 1.5, "Tags": []any{"x"}}},
	} {
		s, out := NewState(nil), make([]byte, 0, 64)
		allocs := testing.AllocsPerRun(100, func() {
			item := s.Index(s.FromGo(data), 0)
			class := s.NewObject(1)
			class.Append("on", price.Get(s, item))
			out = s.AppendText(s.AppendText(out[:0], name.Get(s, item)), price.Get(s, item))
			out = s.AppendClass(out, s.ArrayOf(tags.Get(s, item), class.Value()))
			s.Reset()
		})
		if allocs != 0 || string(out) != "a&lt;b1.5x on" {
			t.Errorf("%T: %v allocations for %q", data, allocs, out)
		}
	}
}
