package eval

import "github.com/vuec/vuec/internal/jsvalue"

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
	base mark   // the top of the stack before the frame was made
}

// A Thread is one evaluation at a time, on one goroutine.
//
// Its frames live on a stack. Making a closure pins the stack at its height, so
// that captured frames outlast their calls without escape analysis. Past the
// end of the stack, frames come from the heap.
type Thread struct {
	S *jsvalue.State
	// Host and Out are for the code that Hooks link in: its state and its output.
	Host any
	Out  []byte

	frames      []Frame
	vars        []Value
	top, pinned mark
	high        mark // the highest top, up to which Reset must clear
	overflowed  bool
	closures    []closure

	result Value            // of the latest return statement
	copies map[*Value]Value // what this thread wrote to shared variables
}

type mark struct{ frames, vars int32 }

const (
	minFrames    = 32
	maxFrames    = 1 << 16
	varsPerFrame = 4
)

// NewThread returns a thread that evaluates with s, and becomes its Host.
func NewThread(s *jsvalue.State) *Thread {
	t := &Thread{S: s}
	s.Host = t
	return t
}

// ThreadOf returns the thread that evaluates with s.
func ThreadOf(s *jsvalue.State) *Thread { return s.Host.(*Thread) }

// Reset recycles all that the thread and its State have made.
func (t *Thread) Reset() {
	t.S.Reset()
	clear(t.frames[:t.high.frames])
	clear(t.vars[:t.high.vars])
	clear(t.closures)
	if t.overflowed && len(t.frames) < maxFrames {
		n := max(minFrames, 2*len(t.frames))
		t.frames, t.vars, t.closures = make([]Frame, n), make([]Value, n*varsPerFrame), make([]closure, 0, n)
	}
	t.top, t.pinned, t.high, t.overflowed = mark{}, mark{}, mark{}, false
	t.closures, t.result, t.copies = t.closures[:0], Value{}, nil
}

// push returns a frame of size undefined variables.
func (t *Thread) push(size int32, up *Frame) *Frame {
	base := t.top
	top := mark{base.frames + 1, base.vars + size}
	if int(top.frames) > len(t.frames) || int(top.vars) > len(t.vars) {
		t.overflowed = true
		return &Frame{T: t, vars: make([]Value, size), up: up, base: base}
	}
	t.top, t.high = top, mark{max(top.frames, t.high.frames), max(top.vars, t.high.vars)}
	f := &t.frames[base.frames]
	vars := t.vars[base.vars:top.vars]
	for i := len(vars) - 1; i >= 0; i-- { // for so few, faster than clear
		vars[i] = Value{}
	}
	f.T, f.vars, f.up, f.base = t, vars, up, base
	return f
}

// pop frees f and all above it, unless they are pinned.
func (t *Thread) pop(f *Frame) {
	if t.top = f.base; t.pinned.frames > f.base.frames {
		t.top = t.pinned
	}
}

// Pin keeps all live frames until Reset.
func (t *Thread) Pin() { t.pinned = t.top }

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

func (f *Frame) owner(slot Slot) *Frame {
	for range slot.hops {
		f = f.up
	}
	return f
}
