package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A Test is a linked expression of which only the truth matters.
type Test func(f *Frame) bool

// Test links n as a condition.
func (l *Linker) Test(n js.Node) Test {
	n = js.Unwrap(n)
	if l.linked[n] == nil && !isLongChain(n) && l.descend() {
		test := l.condition(n)
		if l.ascend(); test != nil {
			return test
		}
	}
	if slot, ok := l.Local(n); ok {
		return func(f *Frame) bool { return f.Load(slot).Truthy() }
	}
	if slot, site, ok := l.LocalMember(n); ok {
		pos := l.Pos(n)
		return func(f *Frame) bool {
			f.T.S.Pos = pos
			return site.Get(f.T.S, f.Load(slot)).Truthy()
		}
	}
	e := l.Expr(n)
	return func(f *Frame) bool { return e(f).Truthy() }
}

func isLongChain(n js.Node) bool {
	for range chainSegment {
		if n, _ = firstOperand(n); n == nil {
			return false
		}
	}
	return true
}

// condition links the operators that need no Value for their truth, and
// returns nil for all else.
func (l *Linker) condition(n js.Node) Test {
	switch n := n.(type) {
	case *js.UnaryExpression:
		if n.Operator == js.Not {
			operand := l.Test(n.Argument)
			return func(f *Frame) bool { return !operand(f) }
		}
	case *js.LogicalExpression:
		if n.Operator == js.Nullish {
			return nil
		}
		left, right := l.Test(n.Left), l.Test(n.Right)
		if n.Operator == js.And {
			return func(f *Frame) bool { return left(f) && right(f) }
		}
		return func(f *Frame) bool { return left(f) || right(f) }
	case *js.BinaryExpression:
		return l.comparison(n)
	}
	return nil
}

// comparison links ===, !==, <, >, <= and >=, and returns nil for all else.
func (l *Linker) comparison(n *js.BinaryExpression) Test {
	op := n.Operator
	if op < js.StrictEq || op > js.GreaterEq {
		return nil
	}
	left := l.Expr(n.Left)
	literal, isLiteral := l.Literal(n.Right)
	if op == js.StrictEq || op == js.StrictNeq {
		want := op == js.StrictEq
		if isLiteral {
			return func(f *Frame) bool { return jsvalue.StrictEqual(left(f), literal) == want }
		}
		right := l.Expr(n.Right)
		return func(f *Frame) bool {
			a, b := left(f), right(f)
			f.T.S.Scan(len(a.Str()))
			return jsvalue.StrictEqual(a, b) == want
		}
	}
	right, general, pos := l.Expr(n.Right), jsvalue.BinaryOperator(op.String()), l.Pos(n)
	less, equal, greater := op == js.Less || op == js.LessEq, op == js.LessEq || op == js.GreaterEq, op == js.Greater || op == js.GreaterEq
	return func(f *Frame) bool {
		a, b := left(f), literal
		if !isLiteral {
			b = right(f)
		}
		if a.IsNumber() && b.IsNumber() {
			x, y := a.Num(), b.Num()
			return less && x < y || greater && x > y || equal && x == y
		}
		f.T.S.Pos = pos
		return general(f.T.S, a, b).Truthy()
	}
}

func (l *Linker) binary(n *js.BinaryExpression) Expr {
	if test := l.comparison(n); test != nil {
		return func(f *Frame) Value { return jsvalue.Bool(test(f)) }
	}
	left, right := l.Expr(n.Left), l.Expr(n.Right)
	op, pos := jsvalue.BinaryOperator(n.Operator.String()), l.Pos(n)
	operator := n.Operator
	return func(f *Frame) Value {
		a, b := left(f), right(f)
		if a.IsNumber() && b.IsNumber() {
			switch operator {
			case js.Add:
				return jsvalue.Number(a.Num() + b.Num())
			case js.Sub:
				return jsvalue.Number(a.Num() - b.Num())
			case js.Mul:
				return jsvalue.Number(a.Num() * b.Num())
			}
		}
		f.T.S.Pos = pos
		return op(f.T.S, a, b)
	}
}

// shortCircuits reports whether a logical operator yields its left side, v.
func shortCircuits(op js.Operator, v Value) bool {
	if op == js.Nullish {
		return !v.IsNullish()
	}
	return v.Truthy() == (op == js.Or)
}

func logical(op js.Operator, left, right Expr) Expr {
	return func(f *Frame) Value {
		if v := left(f); shortCircuits(op, v) {
			return v
		}
		return right(f)
	}
}

func (l *Linker) unary(n *js.UnaryExpression) Expr {
	switch {
	case n.Operator == js.Not:
		test := l.Test(n.Argument)
		return func(f *Frame) Value { return jsvalue.Bool(!test(f)) }
	case n.Operator == js.Delete:
		return l.delete(n)
	case n.Operator == js.Typeof && l.typeOfMissing(n.Argument) != "":
		return Constant(jsvalue.String(l.typeOfMissing(n.Argument)))
	}
	operand, op, pos := l.Expr(n.Argument), jsvalue.UnaryOperator(n.Operator.String()), l.Pos(n)
	return func(f *Frame) Value {
		v := operand(f)
		f.T.S.Pos = pos
		return op(f.T.S, v)
	}
}

func (l *Linker) delete(n *js.UnaryExpression) Expr {
	member, ok := js.Unwrap(n.Argument).(*js.MemberExpression)
	if !ok {
		operand := l.Expr(n.Argument)
		return func(f *Frame) Value {
			operand(f)
			return jsvalue.Bool(true)
		}
	}
	object, key, pos := l.chainOperand(member.Object, member.InChain, member.Optional), l.keyOf(member.Property, member.Computed), l.Pos(n)
	return func(f *Frame) Value {
		o := object(f)
		if o.IsEmpty() {
			return jsvalue.Bool(true)
		}
		k := key(f)
		f.T.S.Pos = pos
		return jsvalue.Bool(f.T.S.Delete(o, k))
	}
}

// A place is the target of an assignment that is not a pattern.
type place struct {
	object, key Expr // of a property
	load        Expr // of a variable
	store       store
	pos         uint64
}

func (l *Linker) place(n js.Node) *place {
	p := &place{pos: l.Pos(n)}
	switch n := js.Unwrap(n).(type) {
	case *js.Identifier:
		p.load, p.store = l.identifier(n), l.assignTo(n)
	case *js.MemberExpression:
		if _, isSuper := n.Object.(*js.Super); isSuper {
			p.object = l.loadImplicit(n, "this")
		} else {
			p.object = l.Expr(n.Object)
		}
		if name, ok := l.Key(n.Property, n.Computed); ok && !n.Computed {
			p.key = Constant(jsvalue.KeyValue(name))
		} else {
			p.key = l.Expr(n.Property)
		}
	default:
		p.object = l.throws(n, jsvalue.ReferenceError, "Invalid left-hand side in assignment")
	}
	return p
}

// locate evaluates the object and the key of a property, once.
func (p *place) locate(f *Frame) (object, key Value) {
	if p.object == nil {
		return
	}
	return p.object(f), p.key(f)
}

func (p *place) get(f *Frame, object, key Value) Value {
	if p.object == nil {
		return p.load(f)
	}
	f.T.S.Pos = p.pos
	return f.T.S.GetValue(object, key)
}

func (p *place) set(f *Frame, object, key, v Value) {
	if p.object == nil {
		p.store(f, v)
		return
	}
	f.T.S.Pos = p.pos
	f.T.S.SetValue(object, key, v)
}

func (l *Linker) assignment(n *js.AssignmentExpression) Expr {
	switch js.Unwrap(n.Left).(type) {
	case *js.ArrayPattern, *js.ObjectPattern:
		unpack, right := l.pattern(n.Left, false), l.Expr(n.Right)
		return func(f *Frame) Value {
			v := right(f)
			unpack(f, v)
			return v
		}
	}
	p, right, op := l.place(n.Left), l.Named(n.Right, nameOf(n.Left)), n.Operator.Binary()
	switch {
	case n.Operator == js.Assign:
		return func(f *Frame) Value {
			object, key := p.locate(f)
			v := right(f)
			p.set(f, object, key, v)
			return v
		}
	case op == js.Nullish || op == js.Or || op == js.And:
		return func(f *Frame) Value {
			object, key := p.locate(f)
			v := p.get(f, object, key)
			if !shortCircuits(op, v) {
				v = right(f)
				p.set(f, object, key, v)
			}
			return v
		}
	}
	apply := jsvalue.BinaryOperator(op.String())
	return func(f *Frame) Value {
		object, key := p.locate(f)
		a, b := p.get(f, object, key), right(f)
		f.T.S.Pos = p.pos
		v := apply(f.T.S, a, b)
		p.set(f, object, key, v)
		return v
	}
}

func nameOf(target js.Node) string {
	if id, ok := target.(*js.Identifier); ok {
		return id.Name
	}
	return ""
}

func (l *Linker) update(n *js.UpdateExpression) Expr {
	p, prefix, delta := l.place(n.Argument), n.Prefix, 1.0
	if n.Operator == js.Dec {
		delta = -1
	}
	return func(f *Frame) Value {
		object, key := p.locate(f)
		old := f.T.S.ToNumber(p.get(f, object, key))
		p.set(f, object, key, jsvalue.Number(old+delta))
		if prefix {
			return jsvalue.Number(old + delta)
		}
		return jsvalue.Number(old)
	}
}
