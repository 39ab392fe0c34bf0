package ssr

import (
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A loop is a v-for. Its body runs in the template's own frame, unless a function
// in it may capture the variables of a turn.
type loop struct {
	params []int32
	unpack eval.Stmt
	body   *program

	function *eval.Function // stands for all of these
}

// list adds _ssrRenderList(source, body), and reports whether it could.
func (b *builder) list(source, body js.Node) bool {
	if !eval.IsSimpleArrow(body) {
		return false
	}
	lp, arrow := &loop{}, js.Unwrap(body).(*js.ArrowFunctionExpression)
	b.on(source, step{job: jobWrite, write: lp.run})
	if !b.isFusable(arrow.Body) || b.makesFunctions(arrow) {
		lp.function = b.Arrow(arrow)
		return true
	}
	b.Inline(arrow, func(params []int32, unpack eval.Stmt, body []js.Stmt) {
		lp.params, lp.unpack, lp.body = params, unpack, b.program(body)
	})
	return true
}

// makesFunctions reports whether a loop has functions other than inner loops.
func (z fuser) makesFunctions(loop js.Node) bool {
	makes, known := z.app.loops[loop]
	if known {
		return makes
	}
	js.Inspect(loop, func(n js.Node) bool {
		if name, args := z.helper(n); name == "ssrRenderList" && len(args) == 2 {
			makes = z.makesFunctions(args[1]) || eval.ContainsFunction(args[0]) || makes
			return false
		}
		makes = makes || n != loop && eval.IsFunction(n)
		return !makes
	})
	z.app.loops[loop] = makes
	return makes
}

func (lp *loop) run(r *run, f *eval.Frame, out []byte, source value) []byte {
	if !source.IsArray() {
		return lp.runOther(r, f, out, source)
	}
	s, pos := r.s, r.s.Pos
	s.Enter()
	items := s.Cursor(source)
	simple := lp.unpack == nil && (len(lp.params) == 1 || len(lp.params) == 2)
	for i := range items.Len {
		s.Pos = pos
		s.Step()
		item := items.Element(s, i)
		if item.IsEmpty() {
			item = value{}
		}
		if !simple || len(out) > r.checkAt {
			out = lp.turn(r, f, out, [3]value{item, jsvalue.Int(i)})
			continue
		}
		if *f.Var(lp.params[0]) = item; len(lp.params) > 1 {
			*f.Var(lp.params[1]) = jsvalue.Int(i)
		}
		out = lp.body.run(r, f, out)
	}
	s.Leave()
	return out
}

func (lp *loop) runOther(r *run, f *eval.Frame, out []byte, source value) []byte {
	r.s.Enter()
	r.forEach(source, func(item, key, index value) {
		r.s.Step()
		out = lp.turn(r, f, out, [3]value{item, key, index})
	})
	r.s.Leave()
	return out
}

func (lp *loop) turn(r *run, f *eval.Frame, out []byte, args [3]value) []byte {
	r.setOutput(out)
	r.checkpoint()
	if fn := lp.function; fn != nil {
		turn := r.t.Begin(fn, f)
		for i := range args {
			fn.Pass(turn, i, args[i])
		}
		fn.Run(turn)
		return r.t.Out
	}
	for i, index := range lp.params {
		*f.Var(index) = jsvalue.Arg(args[:], i)
	}
	if lp.unpack != nil {
		lp.unpack(f)
	}
	return lp.body.run(r, f, r.t.Out)
}
