package ssr

import (
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
)

// A program is a run of a template's statements, as a graph of steps.
type program struct {
	start *step
	// bare is the same without the steps for what falls through, or nil. It
	// serves when the variable attrs holds noAttrs.
	bare  *step
	attrs eval.Slot
}

// A step writes its fixed text, loads its operand, and does its job.
type step struct {
	text string
	head [2][16]byte // the start of text, for copying without a call
	// act does the rest, and returns the step to go on with. The last has none.
	act        action
	next, jump *step

	job  job
	from source
	when bool // a test jumps if its result is this

	slot eval.Slot
	site *jsvalue.Site
	expr eval.Expr
	pos  uint64

	constant value
	attr     *boundAttr
	root     *rootElement
	write    writer
	do       func(r *run, f *eval.Frame)
}

type action func(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step)

// A writer appends a piece of HTML, given the step's operand. Passing the buffer
// along keeps it in registers; no expression of a template writes to the page.
type writer func(r *run, f *eval.Frame, out []byte, v value) []byte

// A source says where a step's operand comes from.
type source uint8

const (
	fromNowhere source = iota
	fromSlot
	fromField // the site's property of the slot
	fromExpr
)

type job uint8

const (
	jobNone  job = iota
	jobText      // {{ v }}
	jobFixed     // {{ v.toFixed(constant) }}
	jobAttr
	jobRaw
	jobSpace // before a class name, unless it is the first
	jobSolid // see renderState.solid
	jobWrite
	jobDo // for what needs the thread's own buffer

	jobEnd

	jobJump
	jobTruthy
	jobEqual // to the constant
	jobLess
	jobGreater
	jobRoot    // writes the root's attributes and jumps, if they need merging
	jobInherit // writes those that fall through, if they need none
	jobAttrs   // the same, for a root without attributes of its own
)

// A boundAttr is an attribute whose step's text ends with name=".
type boundAttr struct {
	attr
	opening int // the length of that end
}

func (p *program) run(r *run, f *eval.Frame, out []byte) []byte {
	st := p.start
	if p.bare != nil && f.Load(p.attrs) == noAttrs {
		st = p.bare
	}
	for {
		if end := len(out); len(st.text) <= 32 && cap(out)-end >= 32 {
			out = out[:end+32]
			*(*[16]byte)(out[end:]) = st.head[0]
			*(*[16]byte)(out[end+16:]) = st.head[1]
			out = out[:end+len(st.text)]
		} else {
			out = append(out, st.text...)
		}
		if st.act == nil {
			return out
		}
		out, st = st.act(st, r, f, out)
	}
}

// anyJob is the action that can do every step.
func anyJob(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	var v value
	switch s := r.s; st.from {
	case fromSlot:
		v, s.Pos = f.Load(st.slot), st.pos
	case fromField:
		s.Pos = st.pos
		v = st.site.Get(s, f.Load(st.slot))
	case fromExpr:
		v = st.expr(f)
		s.Pos = st.pos
	}
	switch st.job {
	case jobText:
		out = r.s.AppendText(out, v)
	case jobFixed:
		out = r.appendFixed(out, v, st.constant)
	case jobAttr:
		out = r.appendBound(out, st.attr, v)
	case jobRaw:
		out = append(out, r.s.ToString(v)...)
	case jobSpace:
		out = appendSpace(out)
	case jobSolid:
		r.solid = true
	case jobWrite, jobAttrs:
		out = st.write(r, f, out, v)
	case jobInherit:
		out = st.root.appendInherited(r, out, v)
	case jobRoot:
		if st.root.conflicts(r.s, v) {
			return r.appendAttrs(out, st.root.merged(f), st.root.tag), st.jump
		}
	case jobJump:
		return out, st.jump
	case jobTruthy:
		return out, st.branch(v.Truthy())
	case jobEqual:
		return out, st.branch(jsvalue.StrictEqual(v, st.constant))
	case jobLess, jobGreater:
		return out, st.compare(r.s.ToNumber(v))
	}
	return out, st.next
}

func (st *step) branch(result bool) *step {
	if result == st.when {
		return st.jump
	}
	return st.next
}

// compare does a test whose operand and constant are numbers.
func (st *step) compare(x float64) *step {
	switch st.job {
	case jobLess:
		return st.branch(x < st.constant.Num())
	case jobGreater:
		return st.branch(x > st.constant.Num())
	}
	return st.branch(x == st.constant.Num())
}

// setOutput takes back the buffer. Storing only its length, as long as it has
// not moved, spares the garbage collector's write barrier.
func (r *run) setOutput(out []byte) {
	if cap(out) == cap(r.t.Out) {
		r.t.Out = r.t.Out[:len(out)]
	} else {
		r.t.Out = out
	}
}

// passes reports whether text can stand between the attribute's quotes.
func (a *boundAttr) passes(text string) bool {
	return text != "" && (a.risk == guard.None || !guard.IsScriptURL(text))
}

func (r *run) appendBound(out []byte, a *boundAttr, v value) []byte {
	if v.IsNumber() || a.passes(v.Str()) {
		return append(r.s.AppendText(out, v), '"')
	}
	return r.appendAttr(out[:len(out)-a.opening], &a.attr, v)
}

func (r *run) appendFixed(out []byte, v, decimals value) []byte {
	out, done := builtin.AppendFixed(r.s, out, v, int(decimals.Num()))
	if done {
		return out
	}
	method := r.s.Get(v, "toFixed")
	if !method.IsFunction() {
		r.s.ThrowError(jsvalue.TypeError, "toFixed of "+jsvalue.Describe(v)+" is not a function")
	}
	return r.s.AppendText(out, r.s.Call1(method, v, decimals))
}

// appendSpace separates the names in a class attribute.
func appendSpace(out []byte) []byte {
	if out[len(out)-1] == '"' {
		return out
	}
	return append(out, ' ')
}
