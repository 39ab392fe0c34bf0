package builtin

import (
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
)

// editable returns the contents of an array that is about to change. It throws
// if the array is restricted as far as the level.
func editable(s *state, list value, level jsvalue.Integrity) *object {
	if !present(s, list).IsArray() {
		s.Unsupported("changing something else than an array with an array's method", "convert it with Array.from")
	}
	if s.Integrity(list) >= level {
		throwType(s, "Cannot change a frozen, sealed or non-extensible array")
	}
	return s.Write(list)
}

// splice replaces count elements, from start on.
func splice(s *state, list value, start, count int, insert []value) {
	o := editable(s, list, jsvalue.Closed)
	n := len(o.Items())
	start, count = min(start, n), min(count, max(n-start, 0)) // converting the arguments may have shrunk it
	if start == 0 && len(insert) == 0 {
		o.SetItems(o.Items()[count:])
		return
	}
	s.Scan((n - start) * 4)
	length := n - count + len(insert)
	s.Resize(o, max(n, length))
	items := o.Items()
	copy(items[start+len(insert):], items[start+count:n])
	for i, item := range insert {
		items[start+i] = jsvalue.Stored(list, item)
	}
	o.SetItems(items[:length])
}

// spliceArguments converts the start and the count that splice takes.
func spliceArguments(s *state, n int, args []value) (start, count int) {
	start = position(s, arg(args, 0), n, 0)
	if len(args) == 1 {
		return start, n - start
	}
	return start, clamp(s, arg(args, 1), n-start)
}

func addArrayEditing(proto builder) {
	editing := func(name string, length int, f func(s *state, list value, n int, args []value) value) {
		proto.method(name, length, func(s *state, this value, args []value) value {
			if !this.IsArray() {
				editable(s, this, jsvalue.Open)
			}
			result := f(s, this, s.Len(this), args)
			s.Changed()
			return result
		})
	}
	editing("push", 1, func(s *state, list value, n int, args []value) value {
		o := editable(s, list, jsvalue.Closed)
		for _, item := range args {
			s.Push(o, jsvalue.Stored(list, item))
		}
		return integer(n + len(args))
	})
	editing("unshift", 1, func(s *state, list value, n int, args []value) value {
		splice(s, list, 0, 0, args)
		return integer(n + len(args))
	})
	editing("pop", 0, func(s *state, list value, n int, _ []value) value {
		last := s.Index(list, n-1)
		splice(s, list, max(n-1, 0), 1, nil)
		return last
	})
	editing("shift", 0, func(s *state, list value, _ int, _ []value) value {
		first := s.Index(list, 0)
		splice(s, list, 0, 1, nil)
		return first
	})
	editing("splice", 2, func(s *state, list value, n int, args []value) value {
		start, count := spliceArguments(s, n, args)
		removed := s.Values(count)
		for i := range removed {
			removed[i] = s.Element(list, start+i)
		}
		splice(s, list, start, count, argsFrom(args, 2))
		return s.NewArray(removed).Value()
	})
	editing("fill", 1, func(s *state, list value, n int, args []value) value {
		from, to := position(s, arg(args, 1), n, 0), position(s, arg(args, 2), n, n)
		for i := from; i < to; i++ {
			s.Step()
			s.SetValue(list, integer(i), arg(args, 0))
		}
		return list
	})
	editing("copyWithin", 2, func(s *state, list value, n int, args []value) value {
		target, from, to := position(s, arg(args, 0), n, 0), position(s, arg(args, 1), n, 0), position(s, arg(args, 2), n, n)
		if items := editable(s, list, jsvalue.Frozen).Items(); from < to && len(items) >= n {
			s.Scan(n * 4)
			copy(items[target:n], items[from:to])
		}
		return list
	})
	editing("reverse", 0, func(s *state, list value, n int, _ []value) value {
		if s.Steps(n); n > 1 {
			slices.Reverse(editable(s, list, jsvalue.Frozen).Items())
		}
		return list
	})
	editing("sort", 1, func(s *state, list value, n int, args []value) value {
		kept := s.NewArray(slices.DeleteFunc(s.AppendElements(nil, list), value.IsEmpty))
		if sortValues(s, kept.Items(), arg(args, 0)); n > 1 {
			s.Resize(kept, n)
			o := editable(s, list, jsvalue.Frozen)
			s.Resize(o, max(n, len(o.Items())))
			for i, item := range kept.Items() {
				o.Items()[i] = jsvalue.Stored(list, item)
			}
		}
		return list
	})
	addArrayCopying(proto)
}

// addArrayCopying adds the methods that edit a copy.
func addArrayCopying(proto builder) {
	copying := func(name string, length int, edit func(s *state, list *object, args []value)) {
		proto.arrayMethod(name, length, func(s *state, list value, _ int, args []value) value {
			o := s.NewArray(copyItems(s, list))
			edit(s, o, args)
			return o.Value()
		})
	}
	copying("toReversed", 0, func(_ *state, list *object, _ []value) { slices.Reverse(list.Items()) })
	copying("toSorted", 1, func(s *state, list *object, args []value) { sortValues(s, list.Items(), arg(args, 0)) })
	copying("toSpliced", 2, func(s *state, list *object, args []value) {
		start, count := spliceArguments(s, len(list.Items()), args)
		splice(s, list.Value(), start, count, argsFrom(args, 2))
	})
	copying("with", 2, func(s *state, list *object, args []value) {
		i, ok := relativeIndex(s, arg(args, 0), len(list.Items()))
		if !ok {
			s.ThrowError(jsvalue.RangeError, "Invalid index : "+jsvalue.Describe(arg(args, 0)))
		}
		list.Items()[i] = arg(args, 1)
	})
}
