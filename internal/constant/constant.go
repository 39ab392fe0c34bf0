// Package constant evaluates the template expressions that read no variable,
// so that the compiler can turn static trees into HTML.
//
// It declines whatever it cannot evaluate exactly, such as functions, regular
// expressions, BigInts and inherited properties, and whatever throws.
package constant

import (
	"context"
	"errors"
	"math"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A Form turns a value into text.
type Form func(*jsvalue.State, jsvalue.Value) string

// Display is the Form of an interpolation.
func Display(s *jsvalue.State, v jsvalue.Value) string { return s.ToDisplayString(v) }

// String is the Form of a value that is added to a string.
func String(s *jsvalue.State, v jsvalue.Value) string { return s.Add(jsvalue.String(""), v).Str() }

// Class is the Form of a bound class attribute.
func Class(s *jsvalue.State, v jsvalue.Value) string { return s.NormalizeClass(v) }

// Style is the Form of a bound style attribute.
func Style(s *jsvalue.State, v jsvalue.Value) string { return s.StringifyStyle(s.NormalizeStyle(v)) }

// Eval returns the value of an expression.
func Eval(expr js.Expr) (v jsvalue.Value, ok bool) {
	size := expr.End() - expr.Pos() + spareBytes
	s := jsvalue.NewState(nil)
	s.Start(context.Background(), jsvalue.Limits{
		Steps:  min(size, jsvalue.DefaultSteps/stepsPerByte) * stepsPerByte,
		Memory: min(size, jsvalue.DefaultMemory/memoryPerByte) * memoryPerByte,
	})
	err := s.Run(func() { v = evaluator{s}.eval(expr) })
	return v, err == nil
}

// Text returns a value of Eval in a form, or false if converting it throws.
func Text(v jsvalue.Value, form Form) (text string, ok bool) {
	s := jsvalue.NewState(nil)
	err := s.Run(func() { text = form(s, v) })
	return text, err == nil
}

// The budgets grow with the source, which keeps a compile linear.
const (
	stepsPerByte  = 64
	memoryPerByte = 256
	spareBytes    = 64
)

var errDeclined = errors.New("not a constant that can be evaluated")

type evaluator struct{ s *jsvalue.State }

func (e evaluator) decline() jsvalue.Value {
	e.s.Fail(errDeclined)
	return jsvalue.Undefined()
}

func (e evaluator) eval(expr js.Expr) jsvalue.Value {
	e.s.Enter()
	// A chain such as a+b+c may be longer than any limit on depth.
	var chain []js.Expr
	for left := leftOf(expr); left != nil; left = leftOf(expr) {
		chain, expr = append(chain, expr), left
	}
	v := e.operand(expr)
	for i := len(chain) - 1; i >= 0; i-- {
		v = e.combine(v, chain[i])
	}
	e.s.Leave()
	return v
}

func leftOf(expr js.Expr) js.Expr {
	switch n := expr.(type) {
	case *js.BinaryExpression:
		return n.Left
	case *js.LogicalExpression:
		return n.Left
	}
	return nil
}

// combine evaluates a binary or logical expression whose left side is known.
func (e evaluator) combine(left jsvalue.Value, expr js.Expr) jsvalue.Value {
	if n, ok := expr.(*js.LogicalExpression); ok {
		if n.Operator == js.And && left.Truthy() || n.Operator == js.Or && !left.Truthy() || n.Operator == js.Nullish && left.IsNullish() {
			return e.eval(n.Right)
		}
		return left
	}
	n := expr.(*js.BinaryExpression)
	right := e.eval(n.Right)
	if n.Operator == js.In {
		e.requireKnown(right, e.s.ToKey(left))
	}
	return jsvalue.BinaryOperator(n.Operator.String())(e.s, left, right)
}

// requireKnown declines a property that a built-in prototype might have.
func (e evaluator) requireKnown(v jsvalue.Value, key string) {
	if _, isIndex := jsvalue.ArrayIndex(key); !isIndex && !e.s.HasOwn(v, key) {
		e.decline()
	}
}

func (e evaluator) operand(expr js.Expr) jsvalue.Value {
	switch n := expr.(type) {
	case *js.StringLiteral:
		return jsvalue.String(n.Value)
	case *js.NumericLiteral:
		return jsvalue.Number(n.Value)
	case *js.BooleanLiteral:
		return jsvalue.Bool(n.Value)
	case *js.NullLiteral:
		return jsvalue.Null()
	case *js.Identifier:
		return e.global(n.Name)
	case *js.TemplateLiteral:
		text := n.Quasis[0].Cooked
		for i, part := range n.Expressions {
			text = e.s.Concat(e.s.Concat(text, e.s.ToString(e.eval(part))), n.Quasis[i+1].Cooked)
		}
		return jsvalue.String(text)
	case *js.ArrayExpression:
		return e.array(n)
	case *js.ObjectExpression:
		return e.object(n)
	case *js.UnaryExpression:
		if operator := jsvalue.UnaryOperator(n.Operator.String()); operator != nil {
			return operator(e.s, e.eval(n.Argument))
		}
	case *js.ConditionalExpression:
		if e.eval(n.Test).Truthy() {
			return e.eval(n.Consequent)
		}
		return e.eval(n.Alternate)
	case *js.SequenceExpression:
		var last jsvalue.Value
		for _, item := range n.Expressions {
			last = e.eval(item)
		}
		return last
	case *js.MemberExpression: // Vue takes 'abc'[0] for a constant, as it has no name in it
		object := e.eval(n.Object)
		key := e.key(n.Property, n.Computed)
		e.requireKnown(object, key)
		return e.s.Get(object, key)
	}
	return e.decline()
}

func (e evaluator) global(name string) jsvalue.Value {
	switch name {
	case "undefined":
		return jsvalue.Undefined()
	case "NaN":
		return jsvalue.Number(math.NaN())
	case "Infinity":
		return jsvalue.Number(math.Inf(1))
	}
	return e.decline()
}

func (e evaluator) array(n *js.ArrayExpression) jsvalue.Value {
	array := e.s.NewArray(nil)
	for _, element := range n.Elements {
		switch element := element.(type) {
		case nil:
			e.s.Push(array, jsvalue.Empty())
		case *js.SpreadElement:
			for item := range e.s.Iterate(e.eval(element.Argument)) {
				e.s.Push(array, item)
			}
		default:
			e.s.Push(array, e.eval(element))
		}
	}
	return array.Value()
}

func (e evaluator) object(n *js.ObjectExpression) jsvalue.Value {
	object := e.s.NewObject(len(n.Properties))
	for _, property := range n.Properties {
		switch p := property.(type) {
		case *js.SpreadElement:
			e.s.Spread(object, e.eval(p.Argument))
		case *js.ObjectProperty:
			key := e.key(p.Key, p.Computed)
			if key == "__proto__" {
				return e.decline()
			}
			e.s.Define(object, key, e.eval(p.Value))
		default:
			return e.decline()
		}
	}
	return object.Value()
}

func (e evaluator) key(key js.Expr, computed bool) string {
	if name, ok := key.(*js.Identifier); ok && !computed {
		return name.Name
	}
	return e.s.ToKey(e.eval(key))
}
