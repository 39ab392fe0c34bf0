package builtin

import (
	"math"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addArray(l *library) {
	statics, proto := l.class("Array", 1, newArray, newArray)
	l.realm.Classes[jsvalue.ClassArray] = proto.object
	statics.method("isArray", 1, func(_ *state, _ value, args []value) value { return boolean(arg(args, 0).IsArray()) })
	statics.method("of", 0, func(s *state, _ value, args []value) value { return s.ArrayOf(args...) })
	statics.method("from", 1, arrayFrom)

	addArrayReading(proto)
	addArraySearch(proto)
	addArrayVisitors(proto)
	addArrayEditing(proto)
	proto.lacks(formatInGo, "toLocaleString")
}

func newArray(s *state, _ value, args []value) value {
	if len(args) != 1 || !args[0].IsNumber() {
		return s.ArrayOf(args...)
	}
	o := s.NewArray(nil)
	s.Resize(o, s.ArrayLength(args[0]))
	return o.Value()
}

func arrayFrom(s *state, _ value, args []value) value {
	source, mapper := arg(args, 0), arg(args, 1)
	if !mapper.IsUndefined() {
		requireFunction(s, mapper)
	}
	if !s.IsIterable(source) {
		source = toArray(s, source)
	}
	list := s.NewArray(nil)
	for item := range s.Iterate(source) {
		if mapper.IsFunction() {
			item = s.Call2(mapper, arg(args, 2), item, integer(len(list.Items())))
		}
		s.Push(list, item)
	}
	return list.Value()
}

// toArray returns an array itself, and the elements of anything with a length.
func toArray(s *state, v value) value {
	if v.IsArray() {
		return v
	}
	length := max(s.ToInteger(s.Get(present(s, v), "length")), 0)
	o := s.NewArray(nil)
	s.Resize(o, s.ArrayLength(num(length)))
	if v.Class() == jsvalue.ClassObject && len(s.OwnNames(v)) == 1 && s.Prototype(v) == s.Realm().Classes[jsvalue.ClassObject] {
		return o.Value() // the idiom {length: n}
	}
	for i := range o.Items() {
		if key := s.ToKey(integer(i)); v.IsString() || v.IsObject() && s.Has(v, key) {
			o.Items()[i] = s.Get(v, key)
		}
	}
	return o.Value()
}

// arrayMethod adds a method that is given this as an array, and its length.
func (b builder) arrayMethod(name string, length int, f func(s *state, list value, n int, args []value) value) value {
	return b.method(name, length, func(s *state, this value, args []value) value {
		list := toArray(s, this)
		return f(s, list, s.Len(list), args)
	})
}

// copyItems returns the elements of an array, with undefined for holes.
func copyItems(s *state, list value) []value { return s.AppendIterated(nil, list) }

func addArrayReading(proto builder) {
	proto.arrayMethod("at", 1, func(s *state, list value, n int, args []value) value {
		if i, ok := relativeIndex(s, arg(args, 0), n); ok {
			return s.Index(list, i)
		}
		return undefined
	})
	proto.arrayMethod("slice", 2, func(s *state, list value, n int, args []value) value {
		from, to := position(s, arg(args, 0), n, 0), position(s, arg(args, 1), n, n)
		items := s.Values(max(to-from, 0))
		s.Steps(len(items))
		for i := range items {
			items[i] = s.Element(list, from+i)
		}
		return s.NewArray(items).Value()
	})
	proto.method("concat", 1, func(s *state, this value, args []value) value {
		result := s.NewArray(nil)
		for i := -1; i < len(args); i++ {
			if i >= 0 {
				this = args[i]
			}
			if !this.IsArray() {
				s.Push(result, this)
				continue
			}
			result.SetItems(s.AppendElements(result.Items(), this))
		}
		return result.Value()
	})
	proto.arrayMethod("flat", 0, func(s *state, list value, _ int, args []value) value {
		depth := 1
		if !arg(args, 0).IsUndefined() {
			depth = clamp(s, args[0], math.MaxInt32-1)
		}
		result := s.NewArray(nil)
		flatten(s, result, list, depth+1)
		return result.Value()
	})
	proto.arrayMethod("join", 1, func(s *state, list value, _ int, args []value) value {
		if arg(args, 0).IsUndefined() {
			return s.Join(list, ",")
		}
		return s.Join(list, s.ToString(args[0]))
	})
	proto.arrayMethod("toString", 0, func(s *state, list value, _ int, _ []value) value { return s.Join(list, ",") })
	for view, name := range viewNames {
		method := proto.arrayMethod(name, 0, func(s *state, list value, _ int, _ []value) value {
			i := -1
			return newIterator(s, "Array Iterator", func(s *state) (value, bool) {
				if i++; i >= s.Len(list) {
					return undefined, false
				}
				return viewOf(s, view, integer(i), s.Index(list, i)), true
			})
		})
		if view == viewValues {
			proto.set(jsvalue.KeyIterator, method)
		}
	}
}

// flatten pushes item, or its elements if it is an array and depth is left.
func flatten(s *state, result *object, item value, depth int) {
	s.Step()
	if depth == 0 || !item.IsArray() {
		if !item.IsEmpty() {
			s.Push(result, item)
		}
		return
	}
	s.Enter()
	for i := range s.Len(item) {
		flatten(s, result, s.Element(item, i), depth-1)
	}
	s.Leave()
}

func addArraySearch(proto builder) {
	proto.arrayMethod("includes", 1, func(s *state, list value, n int, args []value) value {
		wanted := arg(args, 0)
		for i := position(s, arg(args, 1), n, 0); i < n; i++ {
			if item := s.Index(list, i); matches(s, list, item, wanted) || jsvalue.SameValue(item, wanted) {
				return boolean(true)
			}
		}
		return boolean(false)
	})
	proto.arrayMethod("indexOf", 1, func(s *state, list value, n int, args []value) value {
		for i := position(s, arg(args, 1), n, 0); i < n; i++ {
			if matches(s, list, s.Element(list, i), arg(args, 0)) {
				return integer(i)
			}
		}
		return integer(-1)
	})
	proto.arrayMethod("lastIndexOf", 1, func(s *state, list value, n int, args []value) value {
		i := n - 1
		if len(args) > 1 {
			from := s.ToInteger(args[1])
			if from < 0 {
				from += float64(n)
			}
			i = clamp(s, num(from+1), n) - 1
		}
		for i >= 0 && !matches(s, list, s.Element(list, i), arg(args, 0)) {
			i--
		}
		return integer(i)
	})
}

// matches is ===, but a reactive array finds an object with or without its proxy.
func matches(s *state, list, item, wanted value) bool {
	s.Steps(1 + len(wanted.Str())>>6)
	if list.Proxy() != 0 {
		item, wanted = item.Raw(), wanted.Raw()
	}
	return jsvalue.StrictEqual(item, wanted)
}
