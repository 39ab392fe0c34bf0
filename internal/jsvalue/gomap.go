package jsvalue

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// goMapEntry returns an entry of the map that v views.
func (s *State) goMapEntry(v Value, t *goType, key string) (Value, bool) {
	if !utf8.ValidString(key) { // a symbol or a lone surrogate
		return Value{}, false
	}
	switch {
	case t.rt.Key().Kind() != reflect.String || strings.Contains(key, string(utf8.RuneError)):
		// Only the map's keys in their JSON form can tell.
		if p := s.own(v).find(key); p != nil {
			return p.Value, true
		}
	case t.op == opAnyMap:
		if x, ok := asMap[any](v.p)[key]; ok {
			return s.loadAny(x, childPath(v, keyStep(key)), key), true
		}
	case t.op == opStringMap:
		text, ok := asMap[string](v.p)[key]
		if ok {
			return String(validText(text)), true
		}
	default:
		if x := t.reflectMap(v.p).MapIndex(reflect.ValueOf(key).Convert(t.rt.Key())); x.IsValid() {
			return s.loadEntry(v, t, key, x), true
		}
	}
	return Value{}, false
}

func (t *goType) reflectMap(word pointer) reflect.Value {
	return reflect.NewAt(t.rt, addressOf(&word)).Elem()
}

// loadEntry reads the value x that reflection found in a map.
func (s *State) loadEntry(v Value, t *goType, key string, x reflect.Value) Value {
	path := childPath(v, keyStep(key))
	switch op := t.elem.op; {
	case op == opAny:
		return s.loadAny(x.Interface(), path, key)
	case opBool <= op && op <= opTime:
		return s.loadCopy(t.elem, x, path, key)
	}
	return s.once(Identity{v, key}, func() Value { return s.loadCopy(t.elem, x, path, key) })
}

func (s *State) goMapKeys(v Value, t *goType) []string {
	if t.op == opAnyMap {
		m := asMap[any](v.p)
		s.Steps(sortCost * len(m))
		keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
		if !slices.ContainsFunc(keys, func(key string) bool { return !utf8.ValidString(key) }) {
			slices.SortFunc(keys, func(a, b string) int { return cmp.Or(compareKeys(a, b), strings.Compare(a, b)) })
			return keys
		}
	}
	s.own(v)
	return s.Keys(v)
}

func (s *State) copyGoMap(v Value, t *goType) *Object {
	type entry struct {
		key   string
		value reflect.Value
	}
	m := t.reflectMap(v.p)
	s.Steps(sortCost * m.Len())
	o := s.NewObject(m.Len())
	entries := make([]entry, 0, m.Len())
	for key, value := range m.Seq2() {
		entries = append(entries, entry{s.mapKey(key, t), value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	for _, e := range entries {
		s.Define(o, validText(e.key), s.loadEntry(v, t, e.key, e.value))
	}
	return o
}

// mapKey returns the text that encoding/json writes for a key.
func (s *State) mapKey(key reflect.Value, t *goType) string {
	if key.Kind() == reflect.String {
		return key.String()
	}
	marshaler, ok := reflect.TypeAssert[encoding.TextMarshaler](key)
	switch {
	case !ok && key.CanInt():
		return strconv.FormatInt(key.Int(), 10)
	case !ok && key.CanUint():
		return strconv.FormatUint(key.Uint(), 10)
	case !ok || key.Kind() == reflect.Pointer && key.IsNil():
		return ""
	}
	text, err := marshaler.MarshalText()
	if err != nil {
		s.Fail(fmt.Errorf("a key of %s: %w", fieldName(t.label), err))
	}
	return string(text)
}
