package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// Value is a JavaScript value.
type Value = jsvalue.Value

// An Expr is a linked expression.
type Expr func(f *Frame) Value

// A Stmt is a linked statement.
type Stmt func(f *Frame) Flow

// A Flow says how a statement ended: with [Next], with a return, or with the
// number of a break or continue target.
type Flow int

const (
	// Next goes on with the following statement.
	Next Flow = iota
	returned
)

// A Frame holds the variables of one call, or of one turn of a loop whose
// variables a closure may capture.
type Frame struct {
	T    *Thread // the thread that made the frame
	vars []Value
	up   *Frame // the enclosing function's or loop's frame

	next *Frame // the one to use after it
	pins uint64 // the thread's count when the frame was taken; 0 if it is clean
}

// A Thread is one evaluation at a time, on one goroutine.
//
// Its frames form a stack, and are used again. Making a closure pins those that
// are live, so that captured frames outlast their calls without escape analysis.
type Thread struct {
	S *jsvalue.State
	// Host and Out are for the code that Hooks link in: its state and its output.
	Host any
	Out  []byte

	free        *Frame // the top of the stack
	first, last *Frame
	kept        int // frames from first to last
	pins        uint64
	closures    slab.Of[closure]

	result Value            // of the latest return statement
	copies map[*Value]Value // what this thread wrote to shared variables
}

// maxFrames is how many frames a thread keeps. Others are left to the garbage collector.
const maxFrames = 1 << 16

// NewThread returns a thread that evaluates with s, and becomes its Host.
func NewThread(s *jsvalue.State) *Thread {
	t := &Thread{S: s, pins: 1}
	s.Host = t
	return t
}

// ThreadOf returns the thread that evaluates with s.
func ThreadOf(s *jsvalue.State) *Thread { return s.Host.(*Thread) }

// Reset recycles all that the thread and its State have made.
func (t *Thread) Reset() {
	t.S.Reset()
	for f := t.first; f != nil && f.pins != 0; f = f.next {
		clear(f.vars[:cap(f.vars)])
		f.up, f.pins = nil, 0
	}
	slab.Reset(&t.closures)
	t.free, t.result, t.copies = t.first, Value{}, nil
}

// push returns a frame of size undefined variables.
func (t *Thread) push(size int32, up *Frame) *Frame {
	f := t.free
	if f == nil || cap(f.vars) < int(size) {
		f = t.grow(size)
	}
	f.vars = f.vars[:size]
	for vars := f.vars[:(size+3)&^3]; len(vars) >= 4; vars = vars[4:] { // for so few, faster than clear
		vars[0], vars[1], vars[2], vars[3] = Value{}, Value{}, Value{}, Value{}
	}
	t.free, f.up, f.pins = f.next, up, t.pins
	return f
}

func (t *Thread) grow(size int32) *Frame {
	f := t.free
	if f == nil {
		f = &Frame{T: t}
		if t.kept == 0 {
			t.first, t.last, t.kept = f, f, 1
		} else if t.kept < maxFrames {
			t.last.next, t.last, t.kept = f, f, t.kept+1
		}
	}
	f.vars = make([]Value, (size+3)&^3)
	return f
}

// pop frees f and all above it, unless they are pinned.
func (t *Thread) pop(f *Frame) {
	if f.pins == t.pins {
		t.free = f
	}
}

// Pin keeps all live frames until Reset.
func (t *Thread) Pin() { t.pins++ }

// Pins changes with each call of Pin.
func (t *Thread) Pins() uint64 { return t.pins }

// load reads a variable that may be shared and that scripts assign to.
func (t *Thread) load(variable *Value) Value {
	if t.copies != nil {
		if v, ok := t.copies[variable]; ok {
			return v
		}
	}
	return *variable
}

// storeShared assigns to a variable that was made while the program loaded.
func (t *Thread) storeShared(variable *Value, v Value) {
	if t.S.Loading {
		*variable = v
		return
	}
	if t.copies == nil {
		t.copies = map[*Value]Value{}
	}
	t.copies[variable] = v
}

// A Slot is the address of a variable, relative to the current frame.
type Slot struct{ hops, index int32 }

// Load returns the variable in the slot.
func (f *Frame) Load(slot Slot) Value {
	for range slot.hops {
		f = f.up
	}
	return f.vars[slot.index]
}

// Var returns a variable of the frame itself.
func (f *Frame) Var(index int32) *Value { return &f.vars[index] }

func (f *Frame) owner(slot Slot) *Frame {
	for range slot.hops {
		f = f.up
	}
	return f
}
