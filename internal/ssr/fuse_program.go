package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/js"
)

// A draft is a step that names its jump by index.
type draft struct {
	step
	target int
}

// A builder makes a program.
type builder struct {
	fuser
	steps   []draft
	pending []byte // the text of the next step
	script  string // the fixed text so far, within a script element
	// inSlot is whether the statements are a slot's content, whose outlet must
	// learn what they write.
	inSlot, solid bool
}

func (z fuser) newBuilder() *builder { return &builder{fuser: z, inSlot: z.Lookup("_scopeId") != nil} }

func (b *builder) text(html string) { b.pending = append(b.pending, html...) }

// add adds a step, and returns its index.
func (b *builder) add(st step) int {
	st.text, b.pending = string(b.pending), b.pending[:0]
	b.steps = append(b.steps, draft{step: st})
	return len(b.steps) - 1
}

// on adds a step whose operand is n.
func (b *builder) on(n js.Node, st step) int {
	var ok bool
	if st.pos = b.Pos(n); b.readsContext(n) {
		st.from, st.expr = fromExpr, b.Expr(n)
	} else if st.slot, ok = b.Local(n); ok {
		st.from = fromSlot
	} else if st.slot, st.site, ok = b.LocalMember(n); !ok {
		st.from, st.expr = fromExpr, b.Expr(n)
	} else {
		st.from = fromField
	}
	return b.add(st)
}

// land makes the steps jump to what is added next.
func (b *builder) land(jumps ...int) {
	if len(b.pending) > 0 {
		b.add(step{})
	}
	for _, i := range jumps {
		b.steps[i].target = len(b.steps)
	}
	b.solid = false
}

func (b *builder) finish() *program {
	b.add(step{job: jobEnd})
	return connect(b.steps)
}

// either adds the code for two branches.
func (b *builder) either(test js.Node, yes, no func()) {
	toNo := b.jumpIf(test, false, maxOperands)
	yes()
	toEnd := b.add(step{job: jobJump})
	b.land(toNo...)
	no()
	b.land(toEnd)
}

// jumpIf adds steps that jump if the truth of n is when, and returns them. It
// takes apart so many levels of operators.
func (b *builder) jumpIf(n js.Node, when bool, levels int) []int {
	if name, args := b.helper(n); name == "ssrIncludeBooleanAttr" && len(args) == 1 && isBoolean(args[0]) {
		n = args[0]
	}
	switch n := js.Unwrap(n).(type) {
	case *js.UnaryExpression:
		if n.Operator == js.Not && levels > 0 {
			return b.jumpIf(n.Argument, !when, levels-1)
		}
	case *js.LogicalExpression:
		if n.Operator == js.Nullish || levels == 0 {
			break
		}
		decisive := n.Operator == js.Or
		left := b.jumpIf(n.Left, decisive, levels-1)
		right := b.jumpIf(n.Right, when, levels-1)
		if decisive == when {
			return append(left, right...)
		}
		b.land(left...)
		return right
	case *js.BinaryExpression:
		constant, ok := b.Literal(n.Right)
		st := step{when: when != (n.Operator == js.StrictNeq), constant: constant}
		switch {
		case ok && (n.Operator == js.StrictEq || n.Operator == js.StrictNeq):
			st.job = jobEqual
		case constant.IsNumber() && n.Operator == js.Less:
			st.job = jobLess
		case constant.IsNumber() && n.Operator == js.Greater:
			st.job = jobGreater
		}
		if st.job != jobNone {
			return []int{b.on(n.Left, st)}
		}
	}
	if test := b.slotTest(n); test != nil {
		return []int{b.add(step{job: jobTruthy, when: when, from: fromExpr, expr: test})}
	}
	return []int{b.on(n, step{job: jobTruthy, when: when})}
}

// isBoolean reports whether n can only be true or false.
func isBoolean(n js.Node) bool {
	switch n := js.Unwrap(n).(type) {
	case *js.UnaryExpression:
		return n.Operator == js.Not
	case *js.BinaryExpression:
		return js.StrictEq <= n.Operator && n.Operator <= js.GreaterEq
	}
	return false
}

// statements links the start of a list, as far as it only writes HTML.
func (z fuser) statements(list []js.Stmt) (eval.Stmt, int) {
	// A function in an expression does not write, and runs while the buffer is on loan.
	if !isCompiled(z.Module()) || !z.isFusable(list[0]) || !z.writes(list[0]) {
		return nil, 0
	}
	n := 1
	for n < len(list) && z.isFusable(list[n]) {
		n++
	}
	p := z.program(list[:n])
	return func(f *eval.Frame) eval.Flow {
		r := runIn(f)
		r.setOutput(p.run(r, f, f.T.Out))
		return eval.Next
	}, n
}

func (z fuser) program(list []js.Stmt) *program {
	b := z.newBuilder()
	for _, stmt := range list {
		b.statement(stmt)
	}
	return b.finish()
}

// writes reports whether a fusable statement writes HTML.
func (z fuser) writes(n js.Stmt) bool {
	switch n := n.(type) {
	case *js.ExpressionStatement:
		name, _ := z.helper(n.Expression)
		return strings.HasPrefix(name, "ssrRender") || z.pushed(n.Expression) != nil
	case *js.IfStatement:
		return z.writes(n.Consequent) || z.writes(n.Alternate)
	case *js.BlockStatement:
		return slices.ContainsFunc(n.Body, z.writes)
	}
	return false
}

// isFusable reports whether n declares nothing and does not return.
func (z fuser) isFusable(n js.Node) bool {
	if !z.app.fused {
		return z.needsGuard(n)
	}
	switch n := n.(type) {
	case nil, *js.ExpressionStatement:
		return true
	case *js.IfStatement:
		return z.isFusable(n.Consequent) && z.isFusable(n.Alternate)
	case *js.BlockStatement:
		for _, stmt := range n.Body {
			if !z.isFusable(stmt) {
				return false
			}
		}
		return true
	}
	return false
}

func (b *builder) statement(n js.Node) {
	switch n := n.(type) {
	case *js.IfStatement:
		b.either(n.Test, func() { b.statement(n.Consequent) }, func() { b.statement(n.Alternate) })
	case *js.BlockStatement:
		for _, stmt := range n.Body {
			b.statement(stmt)
		}
	case *js.ExpressionStatement:
		if !b.call(n.Expression) {
			e := b.Expr(n.Expression)
			b.do(func(_ *run, f *eval.Frame) { e(f) })
		}
	}
}

func (b *builder) do(do func(*run, *eval.Frame)) { b.add(step{job: jobDo, do: do}) }

// call adds a call that writes HTML, and reports whether n is one.
func (b *builder) call(n js.Node) bool {
	if item := b.pushed(n); item != nil {
		return b.push(item)
	}
	switch name, args := b.helper(n); {
	case name == "ssrRenderList" && len(args) == 2:
		return b.list(args[0], args[1])
	case name == "ssrRenderSlot" && len(args) >= 6:
		return b.outlet(n, args)
	}
	return false
}
