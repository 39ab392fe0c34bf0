package jsvalue

// Code is what all functions made from one definition share.
type Code struct {
	Name   string
	Length int
	// Call runs the function. It must not keep args.
	Call func(s *State, fn *Object, this Value, args []Value) Value
	// Call2, if set, does the same for a function that needs no this and at most
	// two arguments.
	Call2 func(s *State, fn *Object, a, b Value) Value
	// Difference is set if the function is (a, b) => a.key - b.key or the like.
	Difference *Difference
	// Construct runs it under new. It is nil if the function is no constructor.
	Construct func(s *State, fn *Object, newTarget Value, args []Value) Value
}

// A Difference describes the usual function for sorting by a number.
type Difference struct {
	Path       []*Site // from an argument to the number
	Descending bool
}

// A NativeFunc is a function written in Go. It must not keep args.
type NativeFunc func(s *State, this Value, args []Value) Value

// NewFunction returns a function whose Data is env.
func (s *State) NewFunction(code *Code, env any) *Object {
	o := s.New(ClassFunction)
	o.code, o.Data = code, env
	return o
}

// NewBuiltinFunction returns a function that all states may share.
func NewBuiltinFunction(code *Code) *Object {
	o := NewBuiltin(ClassFunction)
	o.code = code
	return o
}

// Native returns f as a function that all states may share.
func Native(name string, length int, f NativeFunc) Value {
	call := func(s *State, _ *Object, this Value, args []Value) Value { return f(s, this, args) }
	return NewBuiltinFunction(&Code{Name: name, Length: length, Call: call}).Value()
}

// Code returns the code of a function, or nil.
func (o *Object) Code() *Code { return o.code }

// functionProperty supplies the properties that functions do not store.
func (s *State) functionProperty(fn Value, code *Code, key string) (Property, bool) {
	switch {
	case key == "name":
		return Property{key, String(code.Name), Hidden | ReadOnly}, true
	case key == "length":
		return Property{key, Int(code.Length), Hidden | ReadOnly}, true
	case key == "prototype" && code.Construct != nil:
		proto := s.NewObject(1)
		proto.AppendProperty(Property{"constructor", fn.Raw(), Hidden})
		p := Property{key, proto.Value(), Hidden | Fixed}
		s.addProperty(s.own(fn), p)
		return p, true
	}
	return Property{}, false
}

// Call calls f.
func (s *State) Call(f, this Value, args ...Value) Value {
	if !f.IsFunction() {
		s.ThrowError(TypeError, Describe(f)+" is not a function")
	}
	fn := at[Object](f.p)
	s.Step()
	s.Enter()
	result := fn.code.Call(s, fn, this, args)
	s.Leave()
	return result
}

// Call1 is Call with one argument, and allocates nothing.
func (s *State) Call1(f, this, a Value) Value {
	if takesPair(f) {
		return s.callPair(f, a, Value{})
	}
	s.stack = append(s.stack, a)
	return s.callStacked(f, this, 1)
}

// Call2 is Call with two arguments, and allocates nothing.
func (s *State) Call2(f, this, a, b Value) Value {
	if takesPair(f) {
		return s.callPair(f, a, b)
	}
	s.stack = append(s.stack, a, b)
	return s.callStacked(f, this, 2)
}

// Call3 is Call with three arguments, and allocates nothing.
func (s *State) Call3(f, this, a, b, c Value) Value {
	if takesPair(f) {
		return s.callPair(f, a, b)
	}
	s.stack = append(s.stack, a, b, c)
	return s.callStacked(f, this, 3)
}

// Call4 is Call with four arguments, and allocates nothing.
func (s *State) Call4(f, this, a, b, c, d Value) Value {
	if takesPair(f) {
		return s.callPair(f, a, b)
	}
	s.stack = append(s.stack, a, b, c, d)
	return s.callStacked(f, this, 4)
}

func takesPair(f Value) bool { return f.IsFunction() && at[Object](f.p).code.Call2 != nil }

func (s *State) callPair(f, a, b Value) Value {
	fn := at[Object](f.p)
	s.Step()
	s.Enter()
	result := fn.code.Call2(s, fn, a, b)
	s.Leave()
	return result
}

func (s *State) callStacked(f, this Value, n int) Value {
	top := len(s.stack)
	result := s.Call(f, this, s.stack[top-n:top:top]...)
	s.stack = s.stack[:top-n]
	return result
}

// Construct is the new operator.
func (s *State) Construct(f Value, args ...Value) Value { return s.ConstructAs(f, f, args) }

// ConstructAs is Construct with another new.target, as super() needs.
func (s *State) ConstructAs(f, newTarget Value, args []Value) Value {
	fn := f.Object()
	if !f.IsFunction() || fn.code.Construct == nil {
		s.ThrowError(TypeError, Describe(f)+" is not a constructor")
	}
	s.Step()
	s.Enter()
	result := fn.code.Construct(s, fn, newTarget, args)
	s.Leave()
	if fn.flags&flagBuiltin != 0 && f != newTarget {
		s.own(result).SetPrototype(s.Get(newTarget, "prototype"))
	}
	return result
}

// NewInstance returns the this of a constructor call.
func (s *State) NewInstance(newTarget Value) *Object {
	o := s.New(ClassObject)
	o.proto = s.Get(newTarget, "prototype").Object()
	return o
}

// InstanceOf is the instanceof operator.
func (s *State) InstanceOf(v, constructor Value) bool {
	if !constructor.IsObject() {
		s.ThrowError(TypeError, "Right-hand side of 'instanceof' is not an object")
	} else if !constructor.IsFunction() {
		s.ThrowError(TypeError, "Right-hand side of 'instanceof' is not callable")
	}
	if !v.IsObject() {
		return false
	}
	proto := s.Get(constructor, "prototype")
	if !proto.IsObject() {
		s.ThrowError(TypeError, "Function has non-object prototype '"+Describe(proto)+"' in instanceof check")
	}
	return s.Inherits(v, proto.Object())
}

// Inherits reports whether proto is among the prototypes of v.
func (s *State) Inherits(v Value, proto *Object) bool {
	for o := s.Prototype(v); o != nil; o = s.Prototype(o.Value()) {
		if s.Step(); o == proto {
			return true
		}
	}
	return false
}
