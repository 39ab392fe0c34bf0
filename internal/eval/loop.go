package eval

import (
	"slices"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A target is a statement that break or continue can refer to.
type target struct {
	labels          []string
	breakable, loop bool // whether a break, or a continue, needs no label
	exit, again     Flow
}

func (l *Linker) pushTarget(t target) target {
	fn := l.scope.function
	t.exit, t.again = fn.flows+1, fn.flows+2
	fn.flows += 2
	fn.targets = append(fn.targets, t)
	return t
}

func (l *Linker) popTarget() {
	fn := l.scope.function
	fn.targets = fn.targets[:len(fn.targets)-1]
}

func (l *Linker) jump(label *js.Identifier, again bool) Stmt {
	flow := returned // the parser has made sure of a target
	for _, t := range l.scope.function.targets {
		switch {
		case label != nil && !slices.Contains(t.labels, label.Name):
		case again && t.loop:
			flow = t.again
		case !again && (t.breakable || label != nil):
			flow = t.exit
		}
	}
	return func(*Frame) Flow { return flow }
}

func (l *Linker) labeled(n *js.LabeledStatement, labels []string) Stmt {
	labels = append(labels, n.Label.Name)
	exit := l.pushTarget(target{labels: labels}).exit
	defer l.popTarget()
	body := l.statement(n.Body, labels)
	if body == nil {
		return nil
	}
	return func(f *Frame) Flow {
		if flow := body(f); flow != exit {
			return flow
		}
		return Next
	}
}

// A loop is what all kinds of loop have in common.
type loop struct {
	exit, again Flow
	pos         uint64
	body        Stmt
	// frame is set if closures may capture the variables of a turn, which then
	// needs a frame of its own.
	frame *layout
}

func (lp *loop) begin(outer *Frame) *Frame {
	if lp.frame == nil {
		return outer
	}
	return outer.T.push(lp.frame.size, outer)
}

func (lp *loop) end(f *Frame) {
	if lp.frame != nil {
		f.T.pop(f)
	}
}

// turn runs the body, and says whether the loop is over and with what flow.
func (lp *loop) turn(f *Frame) (flow Flow, over bool) {
	f.T.S.Pos = lp.pos
	f.T.S.Step()
	switch flow = lp.body(f); flow {
	case Next, lp.again:
		return Next, false
	case lp.exit:
		return Next, true
	}
	return flow, true
}

func (l *Linker) loop(n js.Node, labels []string) Stmt {
	t := l.pushTarget(target{labels: labels, breakable: true, loop: true})
	defer l.popTarget()
	lp := &loop{exit: t.exit, again: t.again, pos: l.Pos(n)}
	open := func() {
		captured := ContainsFunction(n)
		if sc := l.enter(captured); captured {
			lp.frame = sc.frame
		}
	}
	defer l.leave()

	switch n := n.(type) {
	case *js.ForInStatement:
		source := l.Expr(n.Right)
		open()
		return l.forEach(lp, n.Left, n.Body, func(f *Frame, yield func(Value) bool) {
			s, object := f.T.S, source(f)
			for _, key := range s.ForInKeys(object) {
				if (!object.IsObject() || s.Has(object, key)) && !yield(jsvalue.String(key)) {
					return
				}
			}
		})
	case *js.ForOfStatement:
		source, await := l.Expr(n.Right), n.Await
		open()
		return l.forEach(lp, n.Left, n.Body, func(f *Frame, yield func(Value) bool) {
			s, iterable := f.T.S, source(f)
			s.Pos = lp.pos
			for item := range s.Iterate(iterable) {
				if await {
					item = builtin.Await(s, item)
				}
				if !yield(item) {
					return
				}
			}
		})
	case *js.WhileStatement:
		open()
		return l.forLoop(lp, &js.ForStatement{Test: n.Test, Body: n.Body}, false)
	case *js.DoWhileStatement:
		open()
		return l.forLoop(lp, &js.ForStatement{Test: n.Test, Body: n.Body}, true)
	}
	open()
	return l.forLoop(lp, n.(*js.ForStatement), false)
}

func (l *Linker) forLoop(lp *loop, n *js.ForStatement, bodyFirst bool) Stmt {
	var start []Stmt
	if decl, ok := n.Init.(*js.VariableDeclaration); ok {
		l.declareLexical([]js.Stmt{decl}, false)
		start = appendStmt(start, l.declaration(decl))
	} else if n.Init != nil {
		start = append(start, discard(l.Expr(n.Init)))
	}
	test, update := Test(func(*Frame) bool { return true }), Constant(Value{})
	if n.Test != nil {
		test = l.Test(n.Test)
	}
	if n.Update != nil {
		update = l.Expr(n.Update)
	}
	lp.body = l.body(n.Body)
	begin := sequence(l.scope.opening(start))
	return func(outer *Frame) (flow Flow) {
		first := lp.begin(outer)
		begin(first)
		f, over := lp.renew(first), false
		for !over && (bodyFirst || test(f)) {
			if flow, over = lp.turn(f); !over {
				f = lp.renew(f)
				update(f)
				over = bodyFirst && !test(f)
			}
		}
		lp.end(first)
		return flow
	}
}

// renew returns the frame of the next turn: a copy of f, if f has been captured.
func (lp *loop) renew(f *Frame) *Frame {
	if lp.frame == nil || f.pins == f.T.pins {
		return f
	}
	next := lp.begin(f.up)
	copy(next.vars, f.vars)
	return next
}

func (l *Linker) forEach(lp *loop, left, body js.Node, each func(*Frame, func(Value) bool)) Stmt {
	decl, declares := left.(*js.VariableDeclaration)
	if declares {
		l.declareLexical([]js.Stmt{decl}, false)
		left = decl.Declarations[0].ID
	}
	assign := l.pattern(left, declares)
	lp.body = l.body(body)
	open := sequence(l.scope.opening(nil))
	return func(outer *Frame) (flow Flow) {
		each(outer, func(item Value) bool {
			var over bool
			f := lp.begin(outer)
			open(f)
			assign(f, item)
			flow, over = lp.turn(f)
			lp.end(f)
			return !over
		})
		return flow
	}
}
