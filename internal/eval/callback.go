package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// pairCaller returns the Call2 of a plain function. One such as x => x.key needs no frame.
func (l *Linker) pairCaller(spec *functionSpec) func(s *jsvalue.State, self *jsvalue.Object, a, b Value) Value {
	object, key, ok := Member(spec.body)
	if !ok || spec.async || len(spec.params) != 1 || nameOf(object) == "" || nameOf(object) != nameOf(spec.params[0]) {
		return callPair
	}
	site, pos := jsvalue.NewSite(key), l.Pos(spec.body)
	return func(s *jsvalue.State, _ *jsvalue.Object, a, _ Value) Value {
		s.Pos = pos
		return site.Get(s, a)
	}
}

// callPair is callClosure for a plain function of at most two parameters.
func callPair(s *jsvalue.State, self *jsvalue.Object, a, b Value) Value {
	c, t := self.Data.(*closure), ThreadOf(s)
	f := t.push(c.fn.size, c.up)
	c.fn.Pass(f, 0, a)
	c.fn.Pass(f, 1, b)
	v := c.fn.body(f)
	t.pop(f)
	return v
}

// difference recognises (a, b) => a.key - b.key, with any path and in either order.
func difference(spec *functionSpec) *jsvalue.Difference {
	if len(spec.params) != 2 || spec.async || spec.body == nil {
		return nil
	}
	subtraction, ok := js.Unwrap(spec.body).(*js.BinaryExpression)
	if !ok || subtraction.Operator != js.Sub {
		return nil
	}
	d, left, right := &jsvalue.Difference{}, js.Unwrap(subtraction.Left), js.Unwrap(subtraction.Right)
	for range chainSegment {
		leftObject, key, ok := Member(left)
		rightObject, rightKey, _ := Member(right)
		if !ok || key != rightKey {
			break
		}
		d.Path, left, right = append([]*jsvalue.Site{jsvalue.NewSite(key)}, d.Path...), leftObject, rightObject
	}
	a, b := nameOf(spec.params[0]), nameOf(spec.params[1])
	if d.Descending = nameOf(left) == b; d.Descending {
		left, right = right, left
	}
	if a == "" || b == "" || nameOf(left) != a || nameOf(right) != b {
		return nil
	}
	return d
}
