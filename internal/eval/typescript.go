package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// enum links a TypeScript enum. Its members are variables to those after them.
func (l *Linker) enum(n *js.TSEnumDeclaration) Stmt {
	if n.Declare {
		return nil
	}
	b := l.Lookup(n.ID.Name)
	existing, initialize := l.identifier(n.ID), l.initialize(b)
	l.enter(false)
	defer l.leave()
	type member struct {
		name  string
		value Expr // nil for the number after the last one
		store store
	}
	members := make([]member, len(n.Members))
	for i, m := range n.Members {
		members[i].name, _ = l.Key(m.ID, false)
		if m.Initializer != nil {
			members[i].value = l.Expr(m.Initializer)
		}
		members[i].store = l.initialize(l.declareIn(l.scope, members[i].name, kindVar))
	}
	return func(f *Frame) Flow {
		s, enum, v := f.T.S, existing(f), jsvalue.Int(-1)
		if enum.IsUndefined() {
			enum = s.NewObject(2 * len(members)).Value()
			initialize(f, enum)
		}
		for _, m := range members {
			if m.value != nil {
				v = m.value(f)
			} else {
				v = jsvalue.Number(s.ToNumber(v) + 1)
			}
			m.store(f, v)
			if s.Set(enum, m.name, v); !v.IsString() {
				s.SetValue(enum, v, jsvalue.String(m.name))
			}
		}
		return Next
	}
}

// valueNamespace returns the name of a namespace that holds more than types, or nil.
func valueNamespace(namespace *js.TSModuleDeclaration) *js.Identifier {
	for n := range js.Preorder(namespace) {
		switch n.(type) {
		case *js.VariableDeclaration, *js.FunctionDeclaration, *js.ClassDeclaration, *js.TSEnumDeclaration, *js.ExpressionStatement:
			if id, ok := namespace.ID.(*js.Identifier); ok && !namespace.Declare {
				return id
			}
		}
	}
	return nil
}

// namespace links a TypeScript namespace as a block, whose exports are then
// copied to an object.
func (l *Linker) namespace(n *js.TSModuleDeclaration) Stmt {
	id := valueNamespace(n)
	if id == nil {
		return nil
	}
	block, ok := n.Body.(*js.TSModuleBlock)
	if !ok {
		return discard(l.Unsupported(n, "a namespace with a dotted name", "nest the namespaces"))
	}
	existing, initialize := l.identifier(id), l.initialize(l.Lookup(id.Name))
	sc := l.enter(false)
	defer l.leave()
	l.declareLexical(block.Body, false)
	stmts := l.hoistFunctions(block.Body)
	for _, stmt := range block.Body {
		declaration := declarationOf(stmt)
		if declaration == nil {
			continue
		}
		if stmts = appendStmt(stmts, l.Stmt(declaration)); declaration == stmt {
			continue
		}
		for _, b := range sc.declared(declaration) {
			if b.mutable {
				return discard(l.Unsupported(stmt, "a namespace with a variable that changes", "use a module or an object"))
			}
			value := loadSlot(l.slotOf(b))
			stmts = append(stmts, discard(func(f *Frame) Value {
				f.T.S.Set(existing(f), b.Name, value(f))
				return Value{}
			}))
		}
	}
	body := sequence(sc.opening(stmts))
	return func(f *Frame) Flow {
		if existing(f).IsUndefined() {
			initialize(f, f.T.S.NewObject(4).Value())
		}
		return body(f)
	}
}
