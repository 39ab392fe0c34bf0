package eval

import (
	"math"
	"slices"

	"github.com/vuec/vuec/js"
)

type bindingKind uint8

const (
	kindVar bindingKind = iota // also functions, and what the linker declares itself
	kindParam
	kindLet
	kindConst
	kindImport
)

// A Binding is a declared name.
type Binding struct {
	Name   string
	Module *Module
	// Init is the declaration of a function or class, or the initialiser of a
	// variable. It is nil once the program has been trimmed.
	Init js.Node
	// Err says why a module's variable has no value.
	Err error
	// Source and Imported are the specifier and the name of an import.
	Source, Imported string

	kind    bindingKind
	mutable bool // some code assigns to this name
	readyAt int  // source offset at which the temporal dead zone ends
	scope   *scope
	index   int32 // in the frame
	checked bool  // the slot starts as Empty
	used    bool
	onUse   func()   // called at the first use
	cell    Value    // of a module's variable, which has no slot
	target  *Binding // of an import, once resolved
}

// IsParam reports whether b is a parameter of a function.
func (b *Binding) IsParam() bool { return b.kind == kindParam }

// Origin returns the binding that an import stands for, or else b.
func (b *Binding) Origin() *Binding {
	if b.target != nil {
		return b.target
	}
	return b
}

func (b *Binding) inModule() bool { return b.scope == nil || b.scope.parent == nil }

// A layout counts the slots of a kind of frame.
type layout struct {
	size   int32
	parent *layout
}

func (y *layout) add() int32 {
	y.size++
	return y.size - 1
}

// A scope is a function's or a block's names. Blocks share their function's
// frame, unless a loop needs a fresh one for each turn.
type scope struct {
	parent   *scope
	names    map[string]*Binding
	frame    *layout
	function *functionState
	dead     []int32 // slots that must be Empty when the scope is entered
}

func (l *Linker) enter(ownFrame bool) *scope {
	l.scope = &scope{parent: l.scope, frame: l.scope.frame, function: l.scope.function}
	if ownFrame {
		l.scope.frame = &layout{parent: l.scope.frame}
	}
	return l.scope
}

func (l *Linker) leave() { l.scope = l.scope.parent }

// declareIn returns the binding of name in sc, which it creates if need be.
func (l *Linker) declareIn(sc *scope, name string, kind bindingKind) *Binding {
	if b := sc.names[name]; b != nil {
		return b
	}
	b := l.bind(sc, name, kind)
	if !b.inModule() {
		b.index = sc.frame.add()
	} else if kind != kindVar {
		b.cell = empty
	}
	return b
}

func (l *Linker) bind(sc *scope, name string, kind bindingKind) *Binding {
	b := &Binding{Name: name, Module: l.module, kind: kind, scope: sc, mutable: kind < kindConst && l.assigned[name]}
	if sc.names == nil {
		sc.names = map[string]*Binding{}
	}
	sc.names[name] = b
	return b
}

// Lookup returns the binding that name has here, or nil for a global.
func (l *Linker) Lookup(name string) *Binding {
	for sc := l.scope; sc != nil; sc = sc.parent {
		if b := sc.names[name]; b != nil {
			return b
		}
	}
	return nil
}

func (l *Linker) slotOf(b *Binding) Slot {
	slot := Slot{index: b.index}
	for y := l.scope.frame; y != b.scope.frame; y = y.parent {
		slot.hops++
	}
	return slot
}

// mayBeDead reports whether a use of b at pos can precede its initialisation.
// Code after the declaration cannot, unless it is hoisted.
func (l *Linker) mayBeDead(b *Binding, pos int) bool {
	if b.kind != kindLet && b.kind != kindConst {
		return false
	}
	hoisted := false
	for fn := l.scope.function; fn != b.scope.function; fn = fn.parent {
		hoisted = fn.hoisted
	}
	if pos >= b.readyAt && !hoisted {
		return false
	}
	if !b.checked {
		b.checked, b.scope.dead = true, append(b.scope.dead, b.index)
	}
	return true
}

// declareLexical declares what the statements of one block declare.
func (l *Linker) declareLexical(body []js.Stmt, inSwitch bool) {
	declare := func(id *js.Identifier, kind bindingKind, init js.Node, readyAt int) {
		if id == nil {
			return
		}
		if inSwitch { // a case label can jump over the declaration
			readyAt = math.MaxInt
		}
		b := l.declareIn(l.scope, id.Name, kind)
		b.Init, b.readyAt = init, readyAt
	}
	for _, stmt := range body {
		switch n := declarationOf(stmt).(type) {
		case *js.VariableDeclaration:
			if n.Kind == "var" || n.Declare {
				continue
			}
			kind := kindConst
			if n.Kind == "let" {
				kind = kindLet
			}
			for _, d := range n.Declarations {
				if kind == kindConst && l.declareAlias(d) {
					continue
				}
				for _, id := range js.AppendBindings(nil, d.ID) {
					declare(id, kind, d.Init, d.End())
				}
			}
		case *js.FunctionDeclaration:
			declare(n.ID, kindVar, n, 0)
		case *js.ClassDeclaration:
			if !n.Declare {
				declare(n.ID, kindLet, n, n.End())
			}
		case *js.TSEnumDeclaration:
			if !n.Declare {
				declare(n.ID, kindVar, nil, 0)
			}
		case *js.TSModuleDeclaration:
			if id := valueNamespace(n); id != nil && l.scope.names[id.Name] == nil {
				declare(id, kindVar, nil, 0)
			}
		}
	}
}

// declarationOf returns what an export statement declares, or else stmt.
func declarationOf(stmt js.Stmt) js.Node {
	switch n := stmt.(type) {
	case *js.ExportNamedDeclaration:
		return n.Declaration
	case *js.ExportDefaultDeclaration:
		return n.Declaration
	}
	return stmt
}

// declareVars hoists the var declarations of a function's body.
func (l *Linker) declareVars(body js.Node) {
	if !l.hasVar {
		return
	}
	js.Inspect(body, func(n js.Node) bool {
		if decl, ok := n.(*js.VariableDeclaration); ok && decl.Kind == "var" && !decl.Declare {
			for _, d := range decl.Declarations {
				for _, id := range js.AppendBindings(nil, d.ID) {
					l.declareIn(l.scope, id.Name, kindVar).Init = d.Init
				}
			}
		}
		return n == body || !IsFunction(n)
	})
}

// IsFunction reports whether evaluating n makes a closure.
func IsFunction(n js.Node) bool {
	switch n.(type) {
	case *js.FunctionDeclaration, *js.FunctionExpression, *js.ArrowFunctionExpression,
		*js.ObjectMethod, *js.ClassDeclaration, *js.ClassExpression:
		return true
	}
	return false
}

// ContainsFunction reports whether [IsFunction] holds for any node of root.
func ContainsFunction(root js.Node) bool {
	for n := range js.Preorder(root) {
		if IsFunction(n) {
			return true
		}
	}
	return false
}

// survey notes the names that a module assigns to, in any scope. All other
// variables need no look at a thread's private copies.
func (l *Linker) survey(tree *js.Program) {
	l.assigned, l.changed = map[string]bool{}, map[string][]string{}
	for n := range js.Preorder(tree) {
		switch n := n.(type) {
		case *js.AssignmentExpression:
			l.noteTarget(n.Left)
		case *js.UpdateExpression:
			l.noteTarget(n.Argument)
		case *js.ForInStatement:
			l.noteTarget(n.Left)
		case *js.ForOfStatement:
			l.noteTarget(n.Left)
		case *js.VariableDeclaration:
			l.hasVar = l.hasVar || n.Kind == "var"
		case *js.CallExpression:
			if specifier, ok := dynamicImport(n); ok {
				l.module.lazy = append(l.module.lazy, specifier)
			}
		}
	}
}

func (l *Linker) noteTarget(target js.Node) {
	switch n := js.Unwrap(target).(type) {
	case *js.Identifier:
		l.assigned[n.Name] = true
	case *js.MemberExpression:
		if object, key, _ := Member(n); nameOf(object) != "" && !slices.Contains(l.changed[key], nameOf(object)) {
			l.changed[key] = append(l.changed[key], nameOf(object))
		}
	case *js.AssignmentPattern:
		l.noteTarget(n.Left)
	case *js.RestElement:
		l.noteTarget(n.Argument)
	case *js.ObjectProperty:
		l.noteTarget(n.Value)
	case *js.ArrayPattern, *js.ObjectPattern:
		for _, child := range js.AppendChildren(nil, n) {
			l.noteTarget(child)
		}
	}
}
