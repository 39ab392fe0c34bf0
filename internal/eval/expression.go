package eval

import (
	"strings"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

func (l *Linker) expression(n js.Node) Expr {
	if v, ok := l.Literal(n); ok {
		return Constant(v)
	}
	switch n := n.(type) {
	case *js.Identifier:
		return l.identifier(n)
	case *js.ThisExpression:
		return l.loadImplicit(n, "this")
	case *js.MemberExpression:
		if n.InChain {
			return endChain(l.link(n))
		}
		return l.member(n)
	case *js.CallExpression:
		if n.InChain {
			return endChain(l.link(n))
		}
		return l.call(n)
	case *js.NewExpression:
		return l.construct(n)
	case *js.TemplateLiteral:
		return l.template(n)
	case *js.TaggedTemplateExpression:
		return l.taggedTemplate(n)
	case *js.RegExpLiteral:
		return l.regExp(n)
	case *js.ArrayExpression:
		return l.array(n)
	case *js.ObjectExpression:
		return l.object(n)
	case *js.ArrowFunctionExpression, *js.FunctionExpression, *js.ClassExpression:
		return l.Named(n, "")
	case *js.UnaryExpression:
		return l.unary(n)
	case *js.BinaryExpression:
		return l.binary(n)
	case *js.LogicalExpression:
		return logical(n.Operator, l.Expr(n.Left), l.Expr(n.Right))
	case *js.ConditionalExpression:
		test, yes, no := l.Test(n.Test), l.Expr(n.Consequent), l.Expr(n.Alternate)
		return func(f *Frame) Value {
			if test(f) {
				return yes(f)
			}
			return no(f)
		}
	case *js.AssignmentExpression:
		return l.assignment(n)
	case *js.UpdateExpression:
		return l.update(n)
	case *js.SequenceExpression:
		all := l.exprs(n.Expressions)
		return func(f *Frame) (v Value) {
			for _, e := range all {
				v = e(f)
			}
			return v
		}
	case *js.AwaitExpression:
		operand, pos := l.Expr(n.Argument), l.Pos(n)
		return func(f *Frame) Value {
			v := operand(f)
			f.T.S.Pos = pos
			return builtin.Await(f.T.S, v)
		}
	case *js.MetaProperty:
		if n.Meta.Name == "new" {
			return l.loadImplicit(n, "new.target")
		}
		return Constant(l.module.program.Meta)
	case *js.PrivateName:
		return Constant(jsvalue.KeyValue(l.privateKey(n)))
	case *js.BigIntLiteral:
		return l.Unsupported(n, "BigInt", "use a number or a string")
	case *js.JSXElement, *js.JSXFragment:
		return l.Unsupported(n, "JSX", "use a template or h()")
	}
	return l.Unsupported(n, js.TypeName(n), "compute the value in Go")
}

func (l *Linker) exprs(nodes []js.Expr) []Expr {
	all := make([]Expr, len(nodes))
	for i, n := range nodes {
		all[i] = l.Expr(n)
	}
	return all
}

// Literal returns the value of n, if n is the literal of a primitive.
func (l *Linker) Literal(n js.Node) (Value, bool) {
	switch n := js.Unwrap(n).(type) {
	case *js.StringLiteral:
		return jsvalue.String(l.module.authored(n.Value)), true
	case *js.TemplateLiteral:
		if len(n.Expressions) == 0 {
			return jsvalue.String(l.module.authored(n.Quasis[0].Cooked)), true
		}
	case *js.NumericLiteral:
		return jsvalue.Number(n.Value), true
	case *js.BooleanLiteral:
		return jsvalue.Bool(n.Value), true
	case *js.NullLiteral:
		return jsvalue.Null(), true
	}
	return Value{}, false
}

// Named links an expression whose value, if it is an anonymous function or
// class, takes the name.
func (l *Linker) Named(n js.Node, name string) Expr {
	switch n := js.Unwrap(n).(type) {
	case *js.ArrowFunctionExpression:
		return l.function(arrowSpec(n, name)).New
	case *js.FunctionExpression:
		return l.closure(n, &n.Function, &functionSpec{name: name})
	case *js.ClassExpression:
		return l.class(n, &n.Class, name)
	}
	return l.Expr(n)
}

func (l *Linker) template(n *js.TemplateLiteral) Expr {
	parts, pos := l.exprs(n.Expressions), l.Pos(n)
	texts := make([]string, len(n.Quasis))
	for i, quasi := range n.Quasis {
		texts[i] = quasi.Cooked
	}
	return func(f *Frame) Value {
		s := f.T.S
		buf := append(s.Buffer(), texts[0]...)
		for i, part := range parts {
			if v := part(f); v.IsNumber() {
				buf = jsvalue.AppendNumber(buf, v.Num())
			} else {
				s.Pos = pos
				buf = s.AppendChecked(buf, s.ToString(v))
			}
			buf = jsvalue.AppendJoined(buf, texts[i+1])
		}
		return s.Finish(buf)
	}
}

func (l *Linker) taggedTemplate(n *js.TaggedTemplateExpression) Expr {
	s := l.module.program.loader.S
	cooked, raw := s.NewArray(nil), s.NewArray(nil)
	for _, quasi := range n.Quasi.Quasis {
		text := jsvalue.String(quasi.Cooked)
		if quasi.Invalid {
			text = Value{}
		}
		s.Push(cooked, text)
		s.Push(raw, jsvalue.String(quasi.Raw))
	}
	cooked.AppendProperty(jsvalue.Property{Key: "raw", Value: raw.Value(), Flags: jsvalue.Hidden})
	s.Restrict(raw.Value(), jsvalue.Frozen)
	s.Restrict(cooked.Value(), jsvalue.Frozen)
	args := l.arguments(n.Quasi.Expressions)
	args.values = append([]Expr{Constant(cooked.Value())}, args.values...)
	return l.invoke(n, n.Tag, args)
}

func (l *Linker) regExp(n *js.RegExpLiteral) Expr {
	pattern, err := builtin.CompileRegExp(n.Pattern, n.Flags)
	if err != nil {
		return l.Unsupported(n, "this regular expression ("+strings.TrimSpace(err.Error())+")", "rewrite it")
	}
	return func(f *Frame) Value { return pattern.New(f.T.S) }
}

func (l *Linker) array(n *js.ArrayExpression) Expr {
	items := l.arguments(n.Elements)
	return func(f *Frame) Value {
		s := f.T.S
		return s.NewArray(items.appendTo(s.Values(len(items.values))[:0], f)).Value()
	}
}

// Key returns the name of a property that is not computed.
func (l *Linker) Key(key js.Node, computed bool) (string, bool) {
	switch n := key.(type) {
	case *js.Identifier:
		return l.module.authored(n.Name), !computed
	case *js.PrivateName:
		return l.privateKey(n), true
	}
	v, ok := l.Literal(key)
	if !ok {
		return "", false
	}
	return l.module.program.loader.S.ToKey(v), true
}

// keyOf links the name of a property, computed or not.
func (l *Linker) keyOf(key js.Node, computed bool) func(f *Frame) string {
	if name, ok := l.Key(key, computed); ok {
		return func(*Frame) string { return name }
	}
	e := l.Expr(key)
	return func(f *Frame) string { return f.T.S.ToKey(e(f)) }
}

// A Field is a plain property of an object literal.
type Field struct {
	Key   string
	Value js.Node
}

// Fields returns the properties of n, if n is an object literal that has only
// plain properties with distinct, fixed names.
func (l *Linker) Fields(n js.Node) ([]Field, bool) {
	object, ok := js.Unwrap(n).(*js.ObjectExpression)
	if !ok {
		return nil, false
	}
	fields, seen := make([]Field, len(object.Properties)), map[string]bool{"__proto__": true}
	for i, node := range object.Properties {
		p, ok := node.(*js.ObjectProperty)
		if !ok {
			return nil, false
		}
		key, ok := l.Key(p.Key, p.Computed)
		if _, isIndex := jsvalue.ArrayIndex(key); !ok || isIndex || seen[key] {
			return nil, false
		}
		fields[i], seen[key] = Field{key, p.Value}, true
	}
	return fields, true
}

func (l *Linker) object(n *js.ObjectExpression) Expr {
	if fields, ok := l.Fields(n); ok {
		keys, values := make([]string, len(fields)), make([]Expr, len(fields))
		for i, field := range fields {
			keys[i], values[i] = field.Key, l.Named(field.Value, field.Key)
		}
		return func(f *Frame) Value {
			o := f.T.S.NewObject(len(keys))
			for i, value := range values {
				o.Append(keys[i], value(f))
			}
			return o.Value()
		}
	}
	steps := make([]func(*Frame, *jsvalue.Object), len(n.Properties))
	for i, property := range n.Properties {
		steps[i] = l.property(property)
	}
	return func(f *Frame) Value {
		o := f.T.S.NewObject(len(steps))
		for _, step := range steps {
			step(f, o)
		}
		return o.Value()
	}
}

func (l *Linker) property(n js.Node) func(*Frame, *jsvalue.Object) {
	switch n := n.(type) {
	case *js.ObjectProperty:
		name, _ := l.Key(n.Key, n.Computed)
		key, value := l.keyOf(n.Key, n.Computed), l.Named(n.Value, name)
		if name == "__proto__" && !n.Computed && !n.Shorthand {
			return func(f *Frame, o *jsvalue.Object) { o.SetPrototype(value(f)) }
		}
		return func(f *Frame, o *jsvalue.Object) { f.T.S.Define(o, key(f), value(f)) }
	case *js.ObjectMethod:
		name, _ := l.Key(n.Key, n.Computed)
		key, method, kind := l.keyOf(n.Key, n.Computed), l.closure(n, &n.Function, &functionSpec{name: name}), n.Kind
		return func(f *Frame, o *jsvalue.Object) { defineMethod(f.T.S, o, key(f), method(f), kind, 0) }
	}
	source := l.Expr(n.(*js.SpreadElement).Argument)
	return func(f *Frame, o *jsvalue.Object) { f.T.S.Spread(o, source(f)) }
}

func defineMethod(s *jsvalue.State, o *jsvalue.Object, key string, method Value, kind js.MethodKind, flags jsvalue.PropertyFlags) {
	p := jsvalue.Property{Key: key, Value: method}
	if kind == js.Getter || kind == js.Setter {
		if kind == js.Getter {
			s.DefineAccessor(o, key, method, Value{})
		} else {
			s.DefineAccessor(o, key, Value{}, method)
		}
		p, _ = s.OwnProperty(o.Value(), key)
	}
	p.Flags |= flags
	s.DefineProperty(o, p)
}
