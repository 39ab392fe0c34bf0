package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// statement links n, which has the labels.
func (l *Linker) statement(n js.Node, labels []string) Stmt {
	switch n := n.(type) {
	case *js.ExpressionStatement:
		return discard(l.Expr(n.Expression))
	case *js.VariableDeclaration:
		return l.declaration(n)
	case *js.BlockStatement:
		return l.block(n.Body)
	case *js.IfStatement:
		return l.ifStatement(n)
	case *js.ReturnStatement:
		value := Constant(Value{})
		if n.Argument != nil {
			value = l.Expr(n.Argument)
		}
		return func(f *Frame) Flow {
			f.T.result = value(f)
			return returned
		}
	case *js.ThrowStatement:
		value, pos := l.Expr(n.Argument), l.Pos(n)
		return func(f *Frame) Flow {
			v := value(f)
			f.T.S.Pos = pos
			f.T.S.Throw(v)
			return Next
		}
	case *js.TryStatement:
		return l.tryStatement(n)
	case *js.SwitchStatement:
		return l.switchStatement(n)
	case *js.ForStatement, *js.WhileStatement, *js.DoWhileStatement, *js.ForInStatement, *js.ForOfStatement:
		return l.loop(n, labels)
	case *js.LabeledStatement:
		return l.labeled(n, labels)
	case *js.BreakStatement:
		return l.jump(n.Label, false)
	case *js.ContinueStatement:
		return l.jump(n.Label, true)
	case *js.ClassDeclaration:
		if n.Declare {
			return nil
		}
		return l.define(l.Lookup(n.ID.Name), l.class(n, &n.Class, ""))
	case *js.TSEnumDeclaration:
		return l.enum(n)
	case *js.TSModuleDeclaration:
		return l.namespace(n)
	case *js.FunctionDeclaration, *js.EmptyStatement, *js.DebuggerStatement,
		*js.TSInterfaceDeclaration, *js.TSTypeAliasDeclaration, *js.TSDeclareFunction:
		return nil
	}
	return discard(l.Unsupported(n, js.TypeName(n), "use standard module syntax"))
}

func nothing(*Frame) Flow { return Next }

// body links a statement that may be absent, and never returns nil.
func (l *Linker) body(n js.Node) Stmt {
	if n != nil {
		if stmt := l.Stmt(n); stmt != nil {
			return stmt
		}
	}
	return nothing
}

func appendStmt(stmts []Stmt, stmt Stmt) []Stmt {
	if stmt == nil {
		return stmts
	}
	return append(stmts, stmt)
}

func (l *Linker) appendStmts(stmts []Stmt, nodes []js.Stmt) []Stmt {
	for len(nodes) > 0 {
		var stmt Stmt
		n := 0
		if l.hooks.Stmts != nil {
			stmt, n = l.hooks.Stmts(l, nodes)
		}
		if n == 0 {
			stmt, n = l.Stmt(nodes[0]), 1
		}
		stmts, nodes = appendStmt(stmts, stmt), nodes[n:]
	}
	return stmts
}

func sequence(stmts []Stmt) Stmt {
	switch len(stmts) {
	case 0:
		return nothing
	case 1:
		return stmts[0]
	}
	return func(f *Frame) Flow {
		for _, stmt := range stmts {
			if flow := stmt(f); flow != Next {
				return flow
			}
		}
		return Next
	}
}

// opening returns stmts, after one that starts the scope's dead zones if it
// needs any. Call it when the whole scope has been linked.
func (sc *scope) opening(stmts []Stmt) []Stmt {
	dead := sc.dead
	if len(dead) == 0 {
		return stmts
	}
	return append([]Stmt{func(f *Frame) Flow {
		for _, i := range dead {
			f.vars[i] = empty
		}
		return Next
	}}, stmts...)
}

func (l *Linker) block(body []js.Stmt) Stmt {
	sc := l.enter(false)
	defer l.leave()
	l.declareLexical(body, false)
	return sequence(sc.opening(l.appendStmts(l.hoistFunctions(body), body)))
}

// hoistFunctions links the function declarations among body.
func (l *Linker) hoistFunctions(body []js.Stmt) (stmts []Stmt) {
	for _, stmt := range body {
		if n, ok := declarationOf(stmt).(*js.FunctionDeclaration); ok {
			name := defaultExport
			if n.ID != nil {
				name = n.ID.Name
			}
			stmts = append(stmts, l.define(l.Lookup(name), l.closure(n, &n.Function, &functionSpec{name: name})))
		}
	}
	return stmts
}

// define returns a statement that gives b its first value.
func (l *Linker) define(b *Binding, value Expr) Stmt {
	if !b.inModule() && b.scope.frame == l.scope.frame {
		i := b.index
		return func(f *Frame) Flow {
			f.vars[i] = value(f)
			return Next
		}
	}
	initialize := l.initialize(b)
	return func(f *Frame) Flow {
		initialize(f, value(f))
		return Next
	}
}

func (l *Linker) declaration(n *js.VariableDeclaration) Stmt {
	if n.Declare {
		return nil
	}
	if n.Kind != "var" && n.Kind != "let" && n.Kind != "const" {
		return discard(l.Unsupported(n, n.Kind, "use const with try and finally"))
	}
	var stmts []Stmt
	for _, d := range n.Declarations {
		stmts = appendStmt(stmts, l.declarator(d, n.Kind))
	}
	if stmts == nil {
		return nil
	}
	return sequence(stmts)
}

func (l *Linker) declarator(d *js.VariableDeclarator, kind string) Stmt {
	if b := l.Lookup(nameOf(d.ID)); b != nil && b.Name != nameOf(d.ID) {
		return nil // see declareAlias
	}
	value := Constant(Value{})
	if d.Init != nil {
		value = l.Named(d.Init, nameOf(d.ID))
	} else if kind == "var" {
		return nil
	}
	if id, ok := d.ID.(*js.Identifier); ok {
		return l.define(l.Lookup(id.Name), value)
	}
	unpack := l.pattern(d.ID, true)
	return func(f *Frame) Flow {
		unpack(f, value(f))
		return Next
	}
}

func (l *Linker) ifStatement(n *js.IfStatement) Stmt {
	test, yes, no := l.Test(n.Test), l.body(n.Consequent), l.body(n.Alternate)
	return func(f *Frame) Flow {
		if test(f) {
			return yes(f)
		}
		return no(f)
	}
}

func (l *Linker) tryStatement(n *js.TryStatement) Stmt {
	stmt := l.block(n.Block.Body)
	if n.Handler != nil {
		stmt = l.catchClause(stmt, n.Handler)
	}
	if n.Finalizer == nil {
		return stmt
	}
	finalizer := l.block(n.Finalizer.Body)
	return func(f *Frame) (flow Flow) {
		t := f.T
		exception := t.S.Try(func() { flow = stmt(f) })
		result := t.result
		if override := finalizer(f); override != Next {
			return override
		}
		if exception != nil {
			t.S.Pos = exception.Pos
			t.S.Throw(exception.Value)
		}
		t.result = result
		return flow
	}
}

func (l *Linker) catchClause(try Stmt, n *js.CatchClause) Stmt {
	l.enter(false)
	defer l.leave()
	bind := func(*Frame, Value) {}
	if n.Param != nil {
		for _, id := range js.AppendBindings(nil, n.Param) {
			l.declareIn(l.scope, id.Name, kindVar)
		}
		bind = l.pattern(n.Param, true)
	}
	handler := l.block(n.Body.Body)
	return func(f *Frame) (flow Flow) {
		if exception := f.T.S.Try(func() { flow = try(f) }); exception != nil {
			bind(f, exception.Value)
			return handler(f)
		}
		return flow
	}
}

func (l *Linker) switchStatement(n *js.SwitchStatement) Stmt {
	discriminant := l.Expr(n.Discriminant)
	sc := l.enter(false)
	defer l.leave()
	var all []js.Stmt
	for _, c := range n.Cases {
		all = append(all, c.Consequent...)
	}
	l.declareLexical(all, true)
	hoisted := l.hoistFunctions(all)

	exit := l.pushTarget(target{breakable: true}).exit
	defer l.popTarget()
	tests, bodies, fallback := make([]Expr, len(n.Cases)), make([]Stmt, len(n.Cases)), len(n.Cases)
	for i, c := range n.Cases {
		if c.Test == nil {
			fallback = i
		} else {
			tests[i] = l.Expr(c.Test)
		}
		bodies[i] = sequence(l.appendStmts(nil, c.Consequent))
	}
	open := sequence(sc.opening(hoisted))
	return func(f *Frame) Flow {
		v, first := discriminant(f), fallback
		open(f)
		for i, test := range tests {
			if test != nil && jsvalue.StrictEqual(v, test(f)) {
				first = i
				break
			}
		}
		for _, body := range bodies[first:] {
			if flow := body(f); flow == exit {
				break
			} else if flow != Next {
				return flow
			}
		}
		return Next
	}
}
