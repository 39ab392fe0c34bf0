package eval

import (
	"math"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A store puts a value into a variable, a property or a pattern.
type store func(f *Frame, v Value)

// resolve returns the binding that id refers to, or nil for a global.
func (l *Linker) resolve(id *js.Identifier) *Binding {
	b := l.Lookup(id.Name)
	if b == nil && id.Name == "arguments" {
		b = l.implicit(id.Name)
	}
	if b != nil {
		if !b.used && b.onUse != nil {
			b.onUse()
		}
		b.used, b.onUse = true, nil
		l.module.uses = append(l.module.uses, use{id, b})
	}
	return b
}

// Local returns the slot of n, if n is a variable that [Frame.Load] can read,
// or an [Unpacked] property.
func (l *Linker) Local(n js.Node) (Slot, bool) {
	id, ok := js.Unwrap(n).(*js.Identifier)
	if !ok {
		return l.unpacked(n)
	}
	b := l.resolve(id)
	if b == nil || b.inModule() || l.mayBeDead(b, id.Pos()) || l.isLaterParam(b, id) {
		return Slot{}, false
	}
	slot := l.slotOf(b)
	return slot, !b.mutable || slot.hops == 0
}

// isLaterParam reports whether id is in a default value, and b a parameter after it.
func (l *Linker) isLaterParam(b *Binding, id *js.Identifier) bool {
	return b.kind == kindParam && b.scope.function == l.scope.function && id.Pos() < b.readyAt
}

// Lenient marks a variable whose value is only handed on to code that may never
// run. If it has no value, it reads as a function that fails when called.
func (l *Linker) Lenient(n js.Node) {
	if l.lenient == nil {
		l.lenient = map[js.Node]bool{}
	}
	l.lenient[n] = true
}

// IsLenient reports whether [Linker.Lenient] has marked n.
func (l *Linker) IsLenient(n js.Node) bool { return l.lenient[n] }

func (l *Linker) identifier(id *js.Identifier) Expr {
	if slot, ok := l.Local(id); ok {
		return loadSlot(slot)
	}
	b, pos := l.resolve(id), l.Pos(id)
	switch {
	case b == nil:
		return l.global(id)
	case l.isLaterParam(b, id):
		return l.throws(id, jsvalue.ReferenceError, "Cannot access '"+id.Name+"' before initialization")
	case !b.inModule():
		return loadChecked(l.slotOf(b), id.Name, pos)
	}
	b = b.Origin()
	if l.lenient[id] {
		return func(f *Frame) Value {
			if b.Err != nil {
				return failingFunction(f.T.S, b.errorAt(pos))
			}
			return b.read(f.T, pos)
		}
	}
	return func(f *Frame) Value {
		if v := b.cell; !b.mutable && !v.IsEmpty() {
			return v
		}
		return b.read(f.T, pos)
	}
}

func loadSlot(slot Slot) Expr {
	i := slot.index
	switch slot.hops {
	case 0:
		return func(f *Frame) Value { return f.vars[i] }
	case 1:
		return func(f *Frame) Value { return f.up.vars[i] }
	}
	return func(f *Frame) Value { return f.Load(slot) }
}

func loadChecked(slot Slot, name string, pos uint64) Expr {
	return func(f *Frame) Value {
		v := f.T.load(&f.owner(slot).vars[slot.index])
		if v.IsEmpty() {
			throwDead(f.T.S, name, pos)
		}
		return v
	}
}

func throwDead(s *jsvalue.State, name string, pos uint64) {
	s.Pos = pos
	s.ThrowError(jsvalue.ReferenceError, "Cannot access '"+name+"' before initialization")
}

// read returns the value of a module's variable.
func (b *Binding) read(t *Thread, pos uint64) Value {
	v := t.load(&b.cell)
	if v.IsEmpty() {
		if b.Err != nil {
			t.S.Fail(b.errorAt(pos))
		}
		throwDead(t.S, b.Name, pos)
	}
	return v
}

// errorAt returns b.Err with a position: its own, or else that of the use.
func (b *Binding) errorAt(pos uint64) error { return locate(b.Err, pos) }

var failingCode = &jsvalue.Code{Call: func(s *jsvalue.State, fn *jsvalue.Object, _ Value, _ []Value) Value {
	s.Fail(fn.Data.(error))
	return Value{}
}}

func failingFunction(s *jsvalue.State, err error) Value {
	return s.NewFunction(failingCode, err).Value()
}

func (l *Linker) globalValue(name string) (Value, bool) {
	switch name {
	case "undefined":
		return Value{}, true
	case "NaN":
		return jsvalue.Number(math.NaN()), true
	case "Infinity":
		return jsvalue.Number(math.Inf(1)), true
	}
	if v, ok := l.module.program.Globals[name]; ok {
		return v, true
	}
	return builtin.Global(name)
}

func (l *Linker) global(id *js.Identifier) Expr {
	if v, ok := l.globalValue(id.Name); ok {
		return Constant(v)
	}
	if wayOut, ok := builtin.Unavailable(id.Name); ok {
		return l.Unsupported(id, id.Name, wayOut)
	}
	return l.throws(id, jsvalue.ReferenceError, id.Name+" is not defined")
}

// typeOfMissing returns what typeof gives in Node, if n is a global that has no
// value here, and else "".
func (l *Linker) typeOfMissing(n js.Node) string {
	id, ok := js.Unwrap(n).(*js.Identifier)
	if !ok || l.resolve(id) != nil {
		return ""
	}
	if _, known := l.globalValue(id.Name); known {
		return ""
	}
	if _, inNode := builtin.Unavailable(id.Name); inNode {
		return builtin.TypeOfUnavailable(id.Name)
	}
	return "undefined"
}

// initialize returns the store of b's declaration.
func (l *Linker) initialize(b *Binding) store {
	if b.inModule() {
		return func(_ *Frame, v Value) { b.cell = v }
	}
	slot := l.slotOf(b)
	if slot.hops == 0 {
		return func(f *Frame, v Value) { f.vars[slot.index] = v }
	}
	return func(f *Frame, v Value) { f.owner(slot).vars[slot.index] = v }
}

// assignTo returns the store of an assignment to id.
func (l *Linker) assignTo(id *js.Identifier) store {
	b, pos := l.resolve(id), l.Pos(id)
	switch {
	case b == nil:
		fail := l.throws(id, jsvalue.ReferenceError, id.Name+" is not defined")
		return func(f *Frame, _ Value) { fail(f) }
	case b.kind >= kindConst:
		read, fail := l.identifier(id), l.throws(id, jsvalue.TypeError, "Assignment to constant variable.")
		return func(f *Frame, _ Value) {
			read(f)
			fail(f)
		}
	case b.inModule():
		return func(f *Frame, v Value) {
			b.read(f.T, pos)
			f.T.storeShared(&b.cell, v)
		}
	}
	slot, name := l.slotOf(b), id.Name
	if !l.mayBeDead(b, id.Pos()) && slot.hops == 0 {
		return l.initialize(b)
	}
	return func(f *Frame, v Value) {
		owner := f.owner(slot)
		variable := &owner.vars[slot.index]
		switch {
		case variable.IsEmpty():
			throwDead(f.T.S, name, pos)
		case owner.T == f.T:
			*variable = v
		default:
			f.T.storeShared(variable, v)
		}
	}
}

// implicit returns the nearest ordinary function's this, arguments or
// new.target, which gets a slot on first use. It returns nil outside functions.
func (l *Linker) implicit(name string) *Binding {
	fn := l.scope.function
	for fn.arrow {
		fn = fn.parent
	}
	if fn.parent == nil {
		return nil
	}
	return l.declareIn(fn.scope, name, kindVar)
}

func (l *Linker) loadImplicit(n js.Node, name string) Expr {
	b := l.implicit(name)
	switch {
	case b == nil:
		return Constant(Value{})
	case b.scope.function.derived:
		return loadChecked(l.slotOf(b), name, l.Pos(n))
	}
	return loadSlot(l.slotOf(b))
}
