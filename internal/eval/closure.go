package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// A closure is the Data of a function object.
type closure struct {
	fn *Function
	up *Frame
}

// New returns a function object whose environment is f.
func (fn *Function) New(f *Frame) Value { return fn.Bind(f.T, f) }

// Bind returns a function object whose environment is up, a frame that is live
// or pinned.
func (fn *Function) Bind(t *Thread, up *Frame) Value {
	t.Pin()
	c := slab.New(&t.closures)
	c.fn, c.up = fn, up
	return t.S.NewFunction(&fn.code, c).Value()
}

// Reads reports whether the function may read its parameter i.
func (fn *Function) Reads(i int) bool { return i < fn.params && fn.unused>>i&1 == 0 }

// Takes reports whether the function has a parameter i.
func (fn *Function) Takes(i int) bool { return i < fn.params }

// Plain returns the code and environment of v, if v is a function that
// [Thread.Begin] can call, and else nil.
func Plain(v Value) (*Function, *Frame) {
	if c, ok := v.Data().(*closure); ok && c.fn.plain {
		return c.fn, c.up
	}
	return nil, nil
}

// Begin starts a call of an arrow or a [Plain] function. Put the arguments in
// place with [Function.Pass] and [Function.Unpack], and then call [Function.Run].
func (t *Thread) Begin(fn *Function, up *Frame) *Frame { return t.push(fn.size, up) }

// Pass sets argument i of the call whose frame is f.
func (fn *Function) Pass(f *Frame, i int, v Value) {
	if i < fn.params {
		f.vars[i] = v
	}
}

// BeginWith is Begin, with spare variables after the function's [Function.Size].
func (t *Thread) BeginWith(fn *Function, up *Frame, spare int32) *Frame {
	return t.push(fn.size+spare, up)
}

// Size returns the number of variables in the function's frame.
func (fn *Function) Size() int32 { return fn.size }

// Body runs the function and leaves its frame alive, until [Thread.End].
func (fn *Function) Body(f *Frame) Value { return fn.body(f) }

// End frees the frame of a call.
func (t *Thread) End(f *Frame) { t.pop(f) }

// Run finishes the call whose frame is f.
func (fn *Function) Run(f *Frame) Value {
	t := f.T
	t.S.Step()
	t.S.Enter()
	v := fn.body(f)
	t.S.Leave()
	t.pop(f)
	return v
}

// begin makes the frame of any call.
func (c *closure) begin(s *jsvalue.State, self *jsvalue.Object, this, newTarget Value, args []Value) *Frame {
	fn := c.fn
	f := ThreadOf(s).push(fn.size, c.up)
	n := min(len(args), fn.params)
	copy(f.vars, args[:n])
	if fn.Unpack(f); fn.plain {
		return f
	}
	if fn.this >= 0 {
		f.vars[fn.this] = this
	}
	if fn.newTarget >= 0 {
		f.vars[fn.newTarget] = newTarget
	}
	if fn.arguments >= 0 {
		f.vars[fn.arguments] = newArguments(s, args)
	}
	if fn.rest >= 0 {
		f.vars[fn.rest] = s.ArrayOf(args[n:]...)
	}
	if fn.self >= 0 {
		f.vars[fn.self] = self.Value()
	}
	return f
}

// newArguments returns an arguments object: like an array, but not one.
func newArguments(s *jsvalue.State, args []Value) Value {
	list := s.ArrayOf(args...)
	o := s.NewObject(len(args) + 3)
	s.Spread(o, list)
	o.AppendProperty(jsvalue.Property{Key: "length", Value: jsvalue.Int(len(args)), Flags: jsvalue.Hidden})
	o.AppendProperty(jsvalue.Property{Key: jsvalue.KeyToStringTag, Value: jsvalue.String("Arguments"), Flags: jsvalue.Hidden})
	o.AppendProperty(jsvalue.Property{Key: jsvalue.KeyIterator, Value: s.NewFunction(iterateArguments, list).Value(), Flags: jsvalue.Hidden})
	return o.Value()
}

var iterateArguments = &jsvalue.Code{Call: func(s *jsvalue.State, fn *jsvalue.Object, _ Value, _ []Value) Value {
	list := fn.Data.(Value)
	return s.Call(s.Get(list, jsvalue.KeyIterator), list)
}}

func callClosure(s *jsvalue.State, self *jsvalue.Object, this Value, args []Value) Value {
	c := self.Data.(*closure)
	f := c.begin(s, self, this, Value{}, args)
	v := c.fn.body(f)
	f.T.pop(f)
	return v
}

func constructClosure(s *jsvalue.State, self *jsvalue.Object, newTarget Value, args []Value) Value {
	c, this := self.Data.(*closure), s.NewInstance(newTarget).Value()
	f := c.begin(s, self, this, newTarget, args)
	v := c.fn.body(f)
	f.T.pop(f)
	if v.IsObject() {
		return v
	}
	return this
}
