package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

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
