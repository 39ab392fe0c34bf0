package ssr

import (
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
)

// A program is a run of a template's statements as a flat list of steps. Each
// step writes its fixed text, loads its operand, and then does its job.
type program []step

type step struct {
	job  job
	from source
	when bool  // a test jumps if its result is this
	jump int32 // the step to go on with
	text string
	head [2][16]byte // the start of text, for copying without a call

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

// A writer appends a piece of HTML, given the step's operand. Passing the buffer
// along keeps it in registers; no expression of a template writes to the page.
type writer func(r *run, f *eval.Frame, out []byte, v value) []byte

// A source says where a step's operand comes from.
type source uint8

const (
	fromNowhere source = iota
	fromSlot
	fromField     // the site's property of the slot
	fromTextField // the same, for a job that can write a Go string as it is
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

	jobJump
	jobTruthy
	jobEqual // to the constant
	jobLess
	jobGreater
	jobRoot // jumps after writing, unless the root's attributes need no merging
	jobInherit
)

// A boundAttr is an attribute whose step's text ends with name=".
type boundAttr struct {
	attr
	opening int // the length of that end
}

func (p program) run(r *run, f *eval.Frame, out []byte) []byte {
	for i := 0; i < len(p); i++ {
		st := &p[i]
		if end := len(out); len(st.text) <= 32 && cap(out)-end >= 32 {
			room := out[end : end+32]
			*(*[16]byte)(room), *(*[16]byte)(room[16:]) = st.head[0], st.head[1]
			out = out[:end+len(st.text)]
		} else {
			out = append(out, st.text...)
		}

		var v value
		switch s := r.s; st.from {
		case fromSlot:
			v, s.Pos = f.Load(st.slot), st.pos
		case fromTextField:
			if text := st.site.GoString(s, f.Load(st.slot)); text != nil {
				if st.job == jobText {
					out = jsvalue.AppendGoText(out, *text)
					continue
				} else if st.attr.passes(*text) {
					out = append(jsvalue.AppendGoText(out, *text), '"')
					continue
				}
			}
			fallthrough
		case fromField:
			s.Pos = st.pos
			v = st.site.Get(s, f.Load(st.slot))
		case fromExpr:
			v = st.expr(f)
			s.Pos = st.pos
		}

		var holds bool
		switch st.job {
		case jobNone:
			continue
		case jobText:
			out = r.s.AppendText(out, v)
			continue
		case jobFixed:
			out = r.appendFixed(out, v, st.constant)
			continue
		case jobAttr:
			out = r.appendBound(out, st.attr, v)
			continue
		case jobRaw:
			out = append(out, r.s.ToString(v)...)
			continue
		case jobSpace:
			out = appendSpace(out)
			continue
		case jobSolid:
			r.solid = true
			continue
		case jobWrite:
			out = st.write(r, f, out, v)
			continue
		case jobDo:
			r.setOutput(out)
			st.do(r, f)
			out = r.t.Out
			continue
		case jobInherit:
			if v != noAttrs {
				out = st.root.appendInherited(r, out, v)
			}
			continue
		case jobJump:
			holds = st.when
		case jobTruthy:
			holds = v.Truthy()
		case jobEqual:
			holds = jsvalue.StrictEqual(v, st.constant)
		case jobLess:
			holds = r.s.ToNumber(v) < st.constant.Num()
		case jobGreater:
			holds = r.s.ToNumber(v) > st.constant.Num()
		case jobRoot:
			if holds = v != noAttrs && st.root.conflicts(r.s, v); holds {
				out = r.appendAttrs(out, st.root.merged(f), st.root.tag)
			}
		}
		if holds == st.when {
			i = int(st.jump) - 1
		}
	}
	return out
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
