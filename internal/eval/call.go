package eval

import (
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// arguments are those of a call, or the elements of an array literal.
type arguments struct {
	values []Expr
	spread map[int]uint64 // the positions of spread elements, by index
}

func (l *Linker) arguments(nodes []js.Expr) *arguments {
	args := &arguments{values: make([]Expr, len(nodes))}
	for i, node := range nodes {
		switch n := node.(type) {
		case nil:
			args.values[i] = Constant(empty)
		case *js.SpreadElement:
			if args.spread == nil {
				args.spread = map[int]uint64{}
			}
			args.values[i], args.spread[i] = l.Expr(n.Argument), l.Pos(n)
		default:
			args.values[i] = l.Expr(n)
		}
	}
	return args
}

func (args *arguments) appendTo(list []Value, f *Frame) []Value {
	s := f.T.S
	for i, value := range args.values {
		v := value(f)
		if args.spread != nil && args.spread[i] != 0 {
			s.Pos = args.spread[i]
			list = s.AppendIterated(list, v)
		} else {
			list = s.AppendValue(list, v)
		}
	}
	return list
}

// A callSite calls a function with its arguments.
type callSite struct {
	*arguments
	pos    uint64
	callee string
}

func (site *callSite) call(f *Frame, callee, this Value) Value {
	t := f.T
	if site.spread != nil {
		return site.finish(t.S, callee, this, site.appendTo(nil, f))
	}
	if fn, up := Plain(callee); fn != nil {
		frame := t.Begin(fn, up)
		for i, value := range site.values {
			fn.Pass(frame, i, value(f))
		}
		t.S.Pos = site.pos
		fn.Unpack(frame)
		return fn.Run(frame)
	}
	if callee.IsFunction() && len(site.values) == 1 {
		arg := site.values[0](f)
		t.S.Pos = site.pos
		return t.S.Call1(callee, this, arg)
	}
	window := t.push(int32(len(site.values)), nil)
	for i, value := range site.values {
		window.vars[i] = value(f)
	}
	v := site.finish(t.S, callee, this, window.vars)
	t.pop(window)
	return v
}

func (site *callSite) finish(s *jsvalue.State, callee, this Value, args []Value) Value {
	if s.Pos = site.pos; !callee.IsFunction() {
		s.ThrowError(jsvalue.TypeError, site.callee+" is not a function")
	}
	return s.Call(callee, this, args...)
}

func (l *Linker) call(n *js.CallExpression) Expr {
	switch n.Callee.(type) {
	case *js.Super:
		return l.superCall(n)
	case *js.Import:
		return l.dynamicImport(n)
	}
	return l.invoke(n, n.Callee, l.arguments(n.Arguments))
}

// invoke links a call or a tagged template.
func (l *Linker) invoke(n, callee js.Node, args *arguments) Expr {
	var inChain, optional bool
	if call, ok := n.(*js.CallExpression); ok {
		inChain, optional = call.InChain, call.Optional
	}
	site := &callSite{args, l.Pos(n), l.excerpt(callee)}
	member, isMethod := js.Unwrap(callee).(*js.MemberExpression)
	if !isMethod {
		function := l.chainOperand(callee, inChain, optional)
		return func(f *Frame) Value {
			fn := function(f)
			if fn.IsEmpty() {
				return fn
			}
			return site.call(f, fn, Value{})
		}
	}
	if _, name, ok := Member(member); ok && !inChain {
		object, method, pos := l.Expr(member.Object), jsvalue.NewSite(name), l.Pos(member)
		return func(f *Frame) Value {
			this := object(f)
			f.T.S.Pos = pos
			return site.call(f, method.Get(f.T.S, this), this)
		}
	}
	object, get := l.receiver(member), l.getter(member)
	cutsShort := inChain && (optional || continuesChain(callee))
	return func(f *Frame) Value {
		var fn Value
		this := object(f)
		if !this.IsEmpty() {
			fn = get(f, this)
		} else if cutsShort {
			return this
		}
		if optional && fn.IsNullish() {
			return empty
		}
		return site.call(f, fn, this)
	}
}

func (l *Linker) construct(n *js.NewExpression) Expr {
	callee, args, pos, text := l.Expr(n.Callee), l.arguments(n.Arguments), l.Pos(n), l.excerpt(n.Callee)
	return func(f *Frame) Value {
		s := f.T.S
		constructor, list := callee(f), args.appendTo(nil, f)
		if s.Pos = pos; !constructor.IsFunction() {
			s.ThrowError(jsvalue.TypeError, text+" is not a constructor")
		}
		return s.Construct(constructor, list...)
	}
}

// dynamicImport returns the specifier of import("literal").
func dynamicImport(n *js.CallExpression) (string, bool) {
	if _, ok := n.Callee.(*js.Import); !ok || len(n.Arguments) == 0 {
		return "", false
	}
	literal, ok := n.Arguments[0].(*js.StringLiteral)
	if !ok {
		return "", false
	}
	return literal.Value, true
}

func (l *Linker) dynamicImport(n *js.CallExpression) Expr {
	specifier, ok := dynamicImport(n)
	if !ok {
		return l.Unsupported(n, "import() of a computed path", "write the path as a string literal")
	}
	namespace, pos := l.module.imports[specifier].namespace(), l.Pos(n)
	return func(f *Frame) Value {
		v := namespace.read(f.T, pos)
		return builtin.Async(f.T.S, func() Value { return v })
	}
}
