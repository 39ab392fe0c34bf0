package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

// A visitor is the callback of an array method.
type visitor struct {
	s             *state
	list, f, this value
}

func newVisitor(s *state, list value, args []value) visitor {
	return visitor{s, list, requireFunction(s, arg(args, 0)), arg(args, 1)}
}

func (v *visitor) call(item value, i int) value {
	return v.s.Call3(v.f, v.this, item, integer(i), v.list)
}

// each passes the elements that exist and the callback's results to yield.
func (v *visitor) each(n int, yield func(i int, item, result value) bool) (finished bool) {
	items := v.s.Cursor(v.list)
	for i := range n {
		if item := items.Element(v.s, i); item.IsEmpty() {
			v.s.Step()
		} else if !yield(i, item, v.call(item, i)) {
			return false
		}
	}
	return true
}

// addArrayVisitors adds the methods that take a callback.
func addArrayVisitors(proto builder) {
	visiting := func(name string, f func(v visitor, n int) value) {
		proto.arrayMethod(name, 1, func(s *state, list value, n int, args []value) value { return f(newVisitor(s, list, args), n) })
	}
	visiting("forEach", func(v visitor, n int) value {
		v.each(n, func(int, value, value) bool { return true })
		return undefined
	})
	visiting("every", func(v visitor, n int) value {
		return boolean(v.each(n, func(_ int, _, result value) bool { return result.Truthy() }))
	})
	visiting("some", func(v visitor, n int) value {
		return boolean(!v.each(n, func(_ int, _, result value) bool { return !result.Truthy() }))
	})
	visiting("map", func(v visitor, n int) value {
		mapped := v.s.NewArray(nil)
		v.s.Resize(mapped, n)
		v.each(n, func(i int, _, result value) bool {
			mapped.Items()[i] = result
			return true
		})
		return mapped.Value()
	})
	visiting("filter", func(v visitor, n int) value {
		kept := v.s.NewArray(v.s.Values(min(n, 256))[:0])
		v.each(n, func(_ int, item, result value) bool {
			if result.Truthy() {
				v.s.Push(kept, item)
			}
			return true
		})
		return kept.Value()
	})
	visiting("flatMap", func(v visitor, n int) value {
		flat := v.s.NewArray(nil)
		v.each(n, func(_ int, _, result value) bool {
			flatten(v.s, flat, result, 1)
			return true
		})
		return flat.Value()
	})
	for name, backwards := range map[string]bool{"find": false, "findLast": true} {
		visiting(name, func(v visitor, n int) value {
			_, item := v.find(n, backwards)
			return item
		})
		visiting(name+"Index", func(v visitor, n int) value {
			i, _ := v.find(n, backwards)
			return integer(i)
		})
	}
	proto.arrayMethod("reduce", 1, func(s *state, list value, n int, args []value) value { return reduce(s, list, n, args, false) })
	proto.arrayMethod("reduceRight", 1, func(s *state, list value, n int, args []value) value { return reduce(s, list, n, args, true) })
}

// nth returns the index of the element that is visited after i others.
func nth(i, n int, backwards bool) int {
	if backwards {
		return n - 1 - i
	}
	return i
}

func (v *visitor) find(n int, backwards bool) (int, value) {
	for i := range n {
		i = nth(i, n, backwards)
		if item := v.s.Index(v.list, i); v.call(item, i).Truthy() {
			return i, item
		}
	}
	return -1, undefined
}

func reduce(s *state, list value, n int, args []value, backwards bool) value {
	f, total := requireFunction(s, arg(args, 0)), jsvalue.Empty()
	if len(args) > 1 {
		total = args[1]
	}
	items := s.Cursor(list)
	for i := range n {
		i = nth(i, n, backwards)
		switch item := items.Element(s, i); {
		case item.IsEmpty():
			s.Step()
		case total.IsEmpty():
			total = item
		default:
			total = s.Call4(f, undefined, total, item, integer(i), list)
		}
	}
	if total.IsEmpty() {
		throwType(s, "Reduce of empty array with no initial value")
	}
	return total
}
