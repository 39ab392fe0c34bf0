package jsvalue

import (
	"iter"
	"strconv"
)

// Keys is Object.keys. Null and undefined have none.
func (s *State) Keys(v Value) []string { return s.ownKeys(v, Hidden) }

// OwnNames is Object.getOwnPropertyNames.
func (s *State) OwnNames(v Value) []string { return s.ownKeys(v, 0) }

func (s *State) ownKeys(v Value, skip PropertyFlags) []string {
	var keys []string
	switch {
	case v.IsString() || v.IsArray():
		n := s.Units(v.Str()).Len()
		if v.IsArray() {
			n = s.Len(v)
		}
		s.Steps(n)
		s.Charge(n * 2 * valueSize)
		keys = make([]string, 0, n)
		for i := range n {
			if v.IsString() || !s.Element(v, i).IsEmpty() {
				keys = append(keys, strconv.Itoa(i))
			}
		}
		if skip == 0 {
			keys = append(keys, "length")
		}
	case v.isClass(ClassHost):
		return v.Data().(Host).Keys(s)
	case v.is(tagGoObject) && s.Read(v) == nil:
		return s.goKeys(v.Raw())
	}
	if !v.IsObject() || s.Read(v) == nil {
		return keys
	}
	props := s.orderedProperties(s.Read(v))
	if keys == nil {
		keys = make([]string, 0, len(props))
	}
	for _, p := range props {
		if p.Flags&skip == 0 && !IsSymbolKey(p.Key) {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

func (s *State) orderedProperties(o *Object) []Property {
	if s.Steps(len(o.props)); o.flags&flagIndexKeys != 0 {
		s.Steps(sortCost * len(o.props))
	}
	return o.ordered()
}

// sortCost is the steps charged for each key that is sorted.
const sortCost = 8

// SymbolKeys returns the keys of the own properties that symbols name.
func (s *State) SymbolKeys(v Value) (keys []string) {
	if !v.IsObject() || s.Read(v) == nil {
		return nil
	}
	for _, p := range s.Read(v).props {
		if s.Step(); IsSymbolKey(p.Key) && p.Key != deletedKey {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

// ForInKeys returns the keys that for-in visits: inherited ones too.
func (s *State) ForInKeys(v Value) []string {
	keys := s.Keys(v)
	for o := s.Prototype(v); o != nil; o = s.prototypeOf(s.Read(o.Value())) {
		s.Step()
		if s.Read(o.Value()).flags&flagBuiltin != 0 {
			break
		}
		for _, key := range s.Keys(o.Value()) {
			if !s.shadowed(v, o, key) {
				keys = append(keys[:len(keys):len(keys)], key)
				s.Scan(len(keys) * valueSize)
			}
		}
	}
	return keys
}

// shadowed reports whether v or a prototype before holder has the key.
func (s *State) shadowed(v Value, holder *Object, key string) bool {
	for ; v.Object() != holder; v = s.Prototype(v).Value() {
		if s.Step(); s.HasOwn(v, key) {
			return true
		}
	}
	return false
}

// Entries yields the keys and values of Object.entries(v).
func (s *State) Entries(v Value) iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) { s.entries(v, yield) }
}

func (s *State) entries(v Value, yield func(string, Value) bool) {
	switch {
	case v.isClass(ClassObject) && v.Proxy() == 0 && s.Read(v).flags&flagIndexKeys == 0:
		for i := range len(s.Read(v).props) {
			s.Step()
			p := &s.Read(v).props[i] // yield may have changed the object
			if p.Flags&Hidden == 0 && !IsSymbolKey(p.Key) && !yield(p.Key, s.valueOf(p, v)) {
				return
			}
		}
	case v.is(tagGoObject) && v.Proxy() == 0 && v.goType().op == opStruct && s.Read(v) == nil:
		for _, f := range v.goType().fields {
			s.Step()
			value, ok := s.goField(v, f)
			if ok && s.Read(v) != nil {
				value = s.Get(v, f.name)
			}
			if ok && !yield(f.name, value) {
				return
			}
		}
	default:
		for _, key := range s.Keys(v) {
			if !yield(key, s.Get(v, key)) {
				return
			}
		}
	}
}

// forIn is Entries with inherited properties, which Vue's helpers visit.
func (s *State) forIn(v Value, yield func(string, Value) bool) {
	if o := v.Object(); o == nil || s.Read(v).proto == nil {
		s.entries(v, yield)
		return
	}
	for _, key := range s.ForInKeys(v) {
		if !yield(key, s.Get(v, key)) {
			return
		}
	}
}

// An Iterator is the Data of a built-in iterator.
type Iterator struct {
	Name string // such as "Array Iterator"
	Next func(s *State) (Value, bool)
}

// Clone refuses: the position of an iterator cannot be copied.
func (it *Iterator) Clone(s *State) any {
	s.Unsupported("an iterator that requests share", "spread it into an array")
	return nil
}

// IsIterable reports whether for-of accepts v.
func (s *State) IsIterable(v Value) bool {
	return v.IsString() || v.IsArray() || v.IsObject() && s.Get(v, KeyIterator).IsFunction()
}

// Iterate yields the values of for-of. It throws if v is not iterable.
func (s *State) Iterate(v Value) iter.Seq[Value] {
	return func(yield func(Value) bool) { s.iterate(v, yield) }
}

// AppendIterated appends the values of for-of, as a spread does.
func (s *State) AppendIterated(list []Value, v Value) []Value {
	if !v.IsArray() {
		for item := range s.Iterate(v) {
			list = s.AppendValue(list, item)
		}
		return list
	}
	start := len(list)
	list = s.AppendElements(list, v)
	for i := start; i < len(list); i++ {
		if list[i].IsEmpty() {
			list[i] = Value{}
		}
	}
	return list
}

func (s *State) iterate(v Value, yield func(Value) bool) {
	switch {
	case v.IsArray():
		for i := 0; i < s.Len(v) && yield(s.Index(v, i)); i++ {
			s.Step()
		}
	case v.IsString():
		for text := v.str(); text != ""; s.Step() {
			_, size := DecodeRune(text)
			if !yield(String(text[:size])) {
				return
			}
			text = text[size:]
		}
	case s.IsIterable(v):
		s.drain(s.Call(s.Get(v, KeyIterator), v), yield)
	default:
		s.ThrowError(TypeError, Describe(v)+" is not iterable")
	}
}

func (s *State) drain(iterator Value, yield func(Value) bool) {
	if iterator.isClass(ClassIterator) {
		for it := s.own(iterator).Data.(*Iterator); ; s.Step() {
			if item, ok := it.Next(s); !ok || !yield(item) {
				return
			}
		}
	}
	for next := s.Get(iterator, "next"); ; s.Step() {
		result := s.Call(next, iterator)
		if !result.IsObject() {
			s.ThrowError(TypeError, "Iterator result "+Describe(result)+" is not an object")
		}
		if s.Get(result, "done").Truthy() {
			return
		}
		if !yield(s.Get(result, "value")) {
			if finish := s.Get(iterator, "return"); !finish.IsNullish() {
				s.Call(finish, iterator)
			}
			return
		}
	}
}
