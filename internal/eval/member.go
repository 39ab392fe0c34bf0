package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// Member returns the object and the name of n, if n is a plain object.name.
func Member(n js.Node) (object js.Node, name string, ok bool) {
	member, ok := js.Unwrap(n).(*js.MemberExpression)
	if !ok || member.Computed || member.InChain {
		return nil, "", false
	}
	id, ok := member.Property.(*js.Identifier)
	if _, isSuper := member.Object.(*js.Super); !ok || isSuper {
		return nil, "", false
	}
	return js.Unwrap(member.Object), id.Name, true
}

// LocalMember takes apart variable.name, where the variable is [Linker.Local].
func (l *Linker) LocalMember(n js.Node) (Slot, *jsvalue.Site, bool) {
	if _, ok := l.unpacked(n); ok {
		return Slot{}, nil, false
	}
	if object, name, ok := Member(n); ok && l.linked[object] == nil {
		if slot, ok := l.Local(object); ok {
			return slot, jsvalue.NewSite(name), true
		}
	}
	return Slot{}, nil, false
}

func (l *Linker) member(n *js.MemberExpression) Expr {
	if slot, ok := l.unpacked(n); ok {
		return loadSlot(slot)
	}
	pos := l.Pos(n)
	if slot, site, ok := l.LocalMember(n); ok {
		return func(f *Frame) Value {
			f.T.S.Pos = pos
			return site.Get(f.T.S, f.Load(slot))
		}
	}
	if object, name, ok := Member(n); ok {
		site := jsvalue.NewSite(name)
		if slot, first, ok := l.LocalMember(object); ok && l.linked[object] == nil {
			return func(f *Frame) Value {
				s := f.T.S
				s.Pos = pos
				return site.Get(s, first.Get(s, f.Load(slot)))
			}
		}
		operand := l.Expr(object)
		return func(f *Frame) Value {
			o := operand(f)
			f.T.S.Pos = pos
			return site.Get(f.T.S, o)
		}
	}
	object, get := l.receiver(n), l.getter(n)
	return func(f *Frame) Value {
		o := object(f)
		if o.IsEmpty() {
			return o
		}
		return get(f, o)
	}
}

// receiver links the object of a member. In an optional chain it may be Empty.
func (l *Linker) receiver(n *js.MemberExpression) Expr {
	if _, isSuper := n.Object.(*js.Super); isSuper {
		return l.loadImplicit(n, "this")
	}
	return l.chainOperand(n.Object, n.InChain, n.Optional)
}

// getter links the reading of a member from its receiver.
func (l *Linker) getter(n *js.MemberExpression) func(f *Frame, object Value) Value {
	pos := l.Pos(n)
	if _, isSuper := n.Object.(*js.Super); isSuper {
		return l.superGetter(n)
	}
	if !n.Computed {
		name, _ := l.Key(n.Property, false)
		site := jsvalue.NewSite(name)
		return func(f *Frame, object Value) Value {
			f.T.S.Pos = pos
			return site.Get(f.T.S, object)
		}
	}
	key := l.Expr(n.Property)
	return func(f *Frame, object Value) Value {
		k := key(f)
		f.T.S.Pos = pos
		return f.T.S.GetValue(object, k)
	}
}

// Within an optional chain, Empty stands for "cut short". It passes through the
// remaining links, and becomes undefined at the end.

func endChain(chain Expr) Expr {
	return func(f *Frame) Value {
		if v := chain(f); !v.IsEmpty() {
			return v
		}
		return Value{}
	}
}

// link links one link of an optional chain.
func (l *Linker) link(n js.Node) Expr {
	if !l.descend() {
		return l.tooDeep(n)
	}
	defer l.ascend()
	if member, ok := n.(*js.MemberExpression); ok {
		return l.member(member)
	}
	return l.call(n.(*js.CallExpression))
}

// continuesChain reports whether n is an earlier link of the same optional chain.
func continuesChain(n js.Node) bool {
	inner := js.Unwrap(n)
	if n.Parenthesized() || inner.Parenthesized() {
		return false
	}
	switch inner := inner.(type) {
	case *js.MemberExpression:
		return inner.InChain
	case *js.CallExpression:
		return inner.InChain
	}
	return false
}

// chainOperand links the object or callee of a member or call.
func (l *Linker) chainOperand(n js.Node, inChain, optional bool) Expr {
	var operand Expr
	if inChain && continuesChain(n) {
		operand = l.link(js.Unwrap(n))
	} else {
		operand = l.Expr(n)
	}
	if !optional {
		return operand
	}
	return func(f *Frame) Value {
		if v := operand(f); !v.IsNullish() {
			return v
		}
		return empty
	}
}
