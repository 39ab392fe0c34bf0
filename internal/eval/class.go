package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// Each evaluation of a class has a frame with these variables, whose names no
// script can spell.
const (
	hiddenClass     = "%class"
	hiddenPrototype = "%prototype"
	hiddenFields    = "%fields" // the function that sets up an instance's fields
)

// A classBuilder collects the members of a class.
type classBuilder struct {
	class, prototype *Binding
	methods          []Stmt // these also compute the keys of fields
	fields, statics  []func() Stmt
}

func (l *Linker) class(n js.Node, class *js.Class, name string) Expr {
	if len(class.Decorators) > 0 {
		return l.Unsupported(n, "a decorator", "call the function yourself")
	}
	sc := l.enter(true)
	defer l.leave()
	c := &classBuilder{class: l.declareIn(sc, hiddenClass, kindVar), prototype: l.declareIn(sc, hiddenPrototype, kindVar)}
	fields := l.declareIn(sc, hiddenFields, kindVar)
	if class.ID != nil {
		name = class.ID.Name
		l.bind(sc, name, kindConst).index = c.class.index
	}
	l.declarePrivateNames(class.Body)
	var parent Expr
	if class.SuperClass != nil {
		parent = l.Expr(class.SuperClass)
	}
	var source *js.ClassMethod
	for _, member := range class.Body.Body {
		if method, ok := member.(*js.ClassMethod); ok && method.Kind == js.Constructor {
			if method.Body != nil {
				source = method
			}
		} else {
			l.classMember(c, member)
		}
	}
	constructor := l.constructor(source, name, parent != nil)
	setUp := sequence(append(c.methods, l.define(fields, l.initializer(c.fields, hiddenPrototype).New)))
	statics, pos := l.initializer(c.statics, hiddenClass), l.Pos(n)
	classSlot, prototypeSlot, frame := c.class.index, c.prototype.index, sc.frame
	return func(outer *Frame) Value {
		s, f := outer.T.S, outer.T.push(frame.size, outer)
		value, prototype := constructor.New(f), s.NewObject(4)
		if parent != nil {
			base := parent(f)
			if s.Pos = pos; !base.IsFunction() {
				s.ThrowError(jsvalue.TypeError, "Class extends value "+jsvalue.Describe(base)+" is not a constructor")
			}
			value.Object().SetPrototype(base)
			prototype.SetPrototype(s.Get(base, "prototype"))
		}
		prototype.AppendProperty(jsvalue.Property{Key: "constructor", Value: value, Flags: jsvalue.Hidden})
		s.DefineProperty(value.Object(), jsvalue.Property{Key: "prototype", Value: prototype.Value(), Flags: jsvalue.Hidden | jsvalue.ReadOnly | jsvalue.Fixed})
		f.vars[classSlot], f.vars[prototypeSlot] = value, prototype.Value()
		setUp(f)
		s.Call(statics.New(f), value)
		return value
	}
}

// declarePrivateNames gives each #name a symbol, which only the class knows.
func (l *Linker) declarePrivateNames(body *js.ClassBody) {
	for _, member := range body.Body {
		var key js.Node
		switch member := member.(type) {
		case *js.ClassMethod:
			key = member.Key
		case *js.ClassProperty:
			key = member.Key
		}
		if private, ok := key.(*js.PrivateName); ok {
			l.bind(l.scope, "#"+private.Name, kindConst).cell = jsvalue.NewSymbol(jsvalue.String("#" + private.Name))
		}
	}
}

func (l *Linker) privateKey(n *js.PrivateName) string {
	b := l.Lookup("#" + n.Name)
	if b == nil {
		return "#" + n.Name
	}
	return l.module.program.loader.S.ToKey(b.cell)
}

func (l *Linker) classMember(c *classBuilder, member js.Node) {
	switch n := member.(type) {
	case *js.ClassMethod:
		if n.Body == nil {
			return
		}
		home := c.prototype
		if n.Modifiers&js.Static != 0 {
			home = c.class
		}
		spec := &functionSpec{functionState: functionState{home: home.Name}}
		spec.name, _ = l.Key(n.Key, n.Computed)
		key, method, kind, slot := l.keyOf(n.Key, n.Computed), l.closure(n, &n.Function, spec), n.Kind, home.index
		if len(n.Decorators) > 0 {
			method = l.Unsupported(n, "a decorator", "call the function yourself")
		}
		c.methods = append(c.methods, func(f *Frame) Flow {
			defineMethod(f.T.S, f.vars[slot].Object(), key(f), method(f), kind, jsvalue.Hidden)
			return Next
		})
	case *js.ClassProperty:
		if n.Modifiers&js.Static != 0 {
			c.statics = append(c.statics, l.field(c, n))
		} else if n.Modifiers&(js.Declare|js.Abstract) == 0 {
			c.fields = append(c.fields, l.field(c, n))
		}
	case *js.StaticBlock:
		c.statics = append(c.statics, func() Stmt {
			l.declareVars(n)
			return l.block(n.Body)
		})
	}
}

// field links the key of a field now, and returns the way to link its
// definition within an initializer.
func (l *Linker) field(c *classBuilder, n *js.ClassProperty) func() Stmt {
	key, keySlot := l.keyOf(n.Key, n.Computed), l.scope.frame.add()
	c.methods = append(c.methods, func(f *Frame) Flow {
		f.vars[keySlot] = jsvalue.KeyValue(key(f))
		return Next
	})
	return func() Stmt {
		this, value := l.loadImplicit(n, "this"), Constant(Value{})
		if len(n.Decorators) > 0 {
			value = l.Unsupported(n, "a decorator", "call the function yourself")
		} else if n.Value != nil {
			value = l.Named(n.Value, nameOf(n.Key))
		}
		var flags jsvalue.PropertyFlags
		if _, ok := n.Key.(*js.PrivateName); ok {
			flags = jsvalue.Hidden
		}
		return func(f *Frame) Flow {
			s, v := f.T.S, value(f)
			s.DefineProperty(s.Write(this(f)), jsvalue.Property{Key: s.ToKey(f.up.vars[keySlot]), Value: v, Flags: flags})
			return Next
		}
	}
}

// initializer links the function that defines fields on its this.
func (l *Linker) initializer(parts []func() Stmt, home string) *Function {
	return l.function(&functionSpec{functionState: functionState{home: home}, prologue: func() Stmt {
		stmts := make([]Stmt, len(parts))
		for i, part := range parts {
			stmts[i] = part()
		}
		return sequence(stmts)
	}})
}

// constructor links the constructor of a class. The source may be nil.
func (l *Linker) constructor(source *js.ClassMethod, name string, derived bool) *Function {
	spec := &functionSpec{functionState: functionState{home: hiddenPrototype, derived: derived}, name: name, constructor: true}
	if source != nil {
		spec.params, spec.body = source.Params, source.Body
	}
	spec.prologue = func() Stmt {
		spec.properties = l.parameterProperties(spec.params)
		switch {
		case !derived:
			return l.initializeInstance()
		case source == nil:
			all := loadSlot(l.slotOf(l.implicit("arguments")))
			return discard(l.constructParent(0, &arguments{values: []Expr{all}, spread: map[int]uint64{0: l.module.Start()}}))
		}
		return nil
	}
	fn := l.function(spec)
	fn.plain, fn.code.Call2 = false, nil
	fn.code.Call = func(s *jsvalue.State, _ *jsvalue.Object, _ Value, _ []Value) Value {
		s.ThrowError(jsvalue.TypeError, "Class constructor "+name+" cannot be invoked without 'new'")
		return Value{}
	}
	if derived {
		fn.code.Construct = constructDerived
	}
	return fn
}

func constructDerived(s *jsvalue.State, self *jsvalue.Object, newTarget Value, args []Value) Value {
	c := self.Data.(*closure)
	f := c.begin(s, self, empty, newTarget, args)
	v := c.fn.body(f)
	if !v.IsObject() {
		v = f.vars[c.fn.this]
	}
	if f.T.pop(f); v.IsEmpty() {
		s.ThrowError(jsvalue.ReferenceError, "Must call super constructor in derived class before returning")
	}
	return v
}

// parameterProperties returns the parameters that TypeScript turns into fields.
func (l *Linker) parameterProperties(params []js.Pattern) (properties []*Binding) {
	for _, param := range params {
		if property, ok := param.(*js.TSParameterProperty); ok {
			for _, id := range js.AppendBindings(nil, property.Parameter) {
				properties = append(properties, l.Lookup(id.Name))
			}
		}
	}
	return properties
}

// initializeInstance links what a constructor does as soon as it has a this.
func (l *Linker) initializeInstance() Stmt {
	binding := l.implicit("this")
	this, fields, properties := l.slotOf(binding), l.slotOf(l.Lookup(hiddenFields)), binding.scope.function.properties
	slots := make([]Slot, len(properties))
	for i, b := range properties {
		slots[i] = l.slotOf(b)
	}
	return func(f *Frame) Flow {
		for i, b := range properties {
			f.T.S.Set(f.Load(this), b.Name, f.Load(slots[i]))
		}
		f.T.S.Call(f.Load(fields), f.Load(this))
		return Next
	}
}

func (l *Linker) superCall(n *js.CallExpression) Expr {
	if this := l.implicit("this"); this == nil || !this.scope.function.derived {
		return l.throws(n, jsvalue.SyntaxError, "'super' keyword unexpected here")
	}
	return l.constructParent(l.Pos(n), l.arguments(n.Arguments))
}

func (l *Linker) constructParent(pos uint64, args *arguments) Expr {
	this, newTarget, class := l.slotOf(l.implicit("this")), l.slotOf(l.implicit("new.target")), l.slotOf(l.Lookup(hiddenClass))
	initialize := l.initializeInstance()
	return func(f *Frame) Value {
		s, list := f.T.S, args.appendTo(nil, f)
		if pos != 0 {
			s.Pos = pos
		}
		v := s.ConstructAs(prototypeOf(s, f.Load(class)), f.Load(newTarget), list)
		if !f.Load(this).IsEmpty() {
			s.ThrowError(jsvalue.ReferenceError, "Super constructor may only be called once")
		}
		f.owner(this).vars[this.index] = v
		initialize(f)
		return v
	}
}

func prototypeOf(s *jsvalue.State, v Value) Value {
	if prototype := s.Prototype(v); prototype != nil {
		return prototype.Value()
	}
	return jsvalue.Null()
}

func (l *Linker) superGetter(n *js.MemberExpression) func(f *Frame, this Value) Value {
	this := l.implicit("this")
	if this == nil || this.scope.function.home == "" {
		fail := l.Unsupported(n, "super outside a class", "name the prototype")
		return func(f *Frame, _ Value) Value { return fail(f) }
	}
	home, key := l.slotOf(l.Lookup(this.scope.function.home)), l.keyOf(n.Property, n.Computed)
	return func(f *Frame, this Value) Value {
		return f.T.S.GetFor(prototypeOf(f.T.S, f.Load(home)), key(f), this)
	}
}
