package eval

import (
	"slices"

	"github.com/vuec/vuec/js"
)

// An Unpacked is a property of a parameter that is read once, as the call
// begins. A caller that knows its value need not make the object at all.
type Unpacked struct {
	Param int32
	Key   string
	Index int32 // of its variable in the frame
}

// Unpack reads the unpacked properties from the arguments in the frame.
func (fn *Function) Unpack(f *Frame) {
	for i := range fn.Unpacked {
		u := &fn.Unpacked[i]
		f.vars[u.Index] = f.T.S.Get(f.vars[u.Param], u.Key)
	}
}

// fixedParam returns the parameter that n names, if [Hooks.Fixed] holds for the key.
func (l *Linker) fixedParam(n js.Node, key string) *Binding {
	id, ok := js.Unwrap(n).(*js.Identifier)
	if !ok || l.hooks.Fixed == nil {
		return nil
	}
	b := l.Lookup(id.Name)
	if b == nil || !b.IsParam() || b.mutable || b.scope != b.scope.function.scope || !l.hooks.Fixed(l.module, b.Name, key) {
		return nil
	}
	return b
}

// unpacked returns the slot of n, if n is a property that can be [Unpacked].
func (l *Linker) unpacked(n js.Node) (Slot, bool) {
	object, key, _ := Member(n)
	b := l.fixedParam(object, key)
	if b == nil || slices.ContainsFunc(l.changed[key], func(name string) bool { return l.Lookup(name) == b }) {
		return Slot{}, false
	}
	hidden := b.Name + "." + key
	known := b.scope.names[hidden] != nil
	property := l.declareIn(b.scope, hidden, kindVar)
	if fn := b.scope.function; !known {
		fn.unpacked = append(fn.unpacked, Unpacked{b.index, key, property.index})
	}
	return l.slotOf(property), true
}

// declareAlias makes const a = b a second name for b, if b is a fixed parameter.
func (l *Linker) declareAlias(d *js.VariableDeclarator) bool {
	id, ok := d.ID.(*js.Identifier)
	b := l.fixedParam(d.Init, "")
	if !ok || b == nil || b.scope != l.scope {
		return false
	}
	l.scope.names[id.Name] = b
	return true
}

// Inline links an arrow function, whose body is a block with no return, as a block
// of the current function. link gets the variables that the arguments go to, and
// the statement that unpacks them, or nil.
func (l *Linker) Inline(arrow *js.ArrowFunctionExpression, link func(params []int32, unpack Stmt, body []js.Stmt)) {
	sc := l.enter(false)
	defer l.leave()
	params := make([]int32, len(arrow.Params))
	var patterns []Stmt
	for i, param := range arrow.Params {
		for _, id := range js.AppendBindings(nil, param) {
			params[i] = l.declareIn(sc, id.Name, kindParam).index
		}
		if _, ok := param.(*js.Identifier); !ok {
			params[i] = sc.frame.add()
			patterns = append(patterns, l.unpackParam(param, params[i]))
		}
	}
	body := arrow.Body.(*js.BlockStatement).Body
	l.declareLexical(body, false)
	if patterns == nil {
		link(params, nil, body)
	} else {
		link(params, sequence(patterns), body)
	}
}

// Stmts links statements whose declarations are in scope.
func (l *Linker) Stmts(body []js.Stmt) Stmt { return sequence(l.appendStmts(nil, body)) }

// NoteResult describes the expression being linked, which the function returns.
func (l *Linker) NoteResult(note any) { l.scope.function.result = note }
