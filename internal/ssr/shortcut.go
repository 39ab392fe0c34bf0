package ssr

import (
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

// action returns the quickest way to do the step. The short cuts work on the
// fields of a Go struct without making values, and leave all else to anyJob.
func (st *step) action() action {
	switch {
	case st.job == jobEnd:
		return nil
	case st.job == jobDo:
		return lendBuffer
	case st.from == fromSlot && st.job == jobText:
		return writeVariable
	case st.from == fromSlot && st.job == jobTruthy:
		return testVariable
	case st.from != fromField:
	case st.job == jobText:
		return writeField
	case st.job == jobAttr:
		return writeFieldAttr
	case st.job == jobTruthy:
		return testField
	case st.constant.IsNumber() && st.job != jobFixed:
		return compareField
	}
	return anyJob
}

func lendBuffer(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	r.setOutput(out)
	st.do(r, f)
	return r.t.Out, st.next
}

func writeVariable(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	switch v := f.Load(st.slot); {
	case v.IsNumber():
		return jsvalue.AppendNumber(out, v.Num()), st.next
	case v.IsString():
		return jsvalue.AppendEscapedHTML(out, v.Str()), st.next
	}
	return anyJob(st, r, f, out)
}

func testVariable(st *step, _ *run, f *eval.Frame, out []byte) ([]byte, *step) {
	return out, st.branch(f.Load(st.slot).Truthy())
}

func writeField(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	field := st.site.Field(r.s, f.Load(st.slot))
	if text, ok := field.Text(); ok {
		return jsvalue.AppendGoText(out, text), st.next
	} else if i, ok := field.Int(); ok {
		return jsvalue.AppendInt(out, int64(i)), st.next
	}
	return anyJob(st, r, f, out)
}

func writeFieldAttr(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	field := st.site.Field(r.s, f.Load(st.slot))
	if text, _ := field.Text(); st.attr.passes(text) {
		return append(jsvalue.AppendGoText(out, text), '"'), st.next
	} else if i, ok := field.Int(); ok {
		return append(jsvalue.AppendInt(out, int64(i)), '"'), st.next
	}
	return anyJob(st, r, f, out)
}

func testField(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	if b, ok := st.site.Field(r.s, f.Load(st.slot)).Bool(); ok {
		return out, st.branch(b)
	}
	return anyJob(st, r, f, out)
}

func compareField(st *step, r *run, f *eval.Frame, out []byte) ([]byte, *step) {
	if i, ok := st.site.Field(r.s, f.Load(st.slot)).Int(); ok {
		return out, st.compare(float64(i))
	}
	return anyJob(st, r, f, out)
}
