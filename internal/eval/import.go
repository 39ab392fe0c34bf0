package eval

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

func (m *Module) resolveImports() {
	for _, specifier := range slices.Concat(m.eager, m.lazy) {
		if m.imports[specifier] == nil {
			m.imports[specifier] = m.program.Resolve(m, specifier)
		}
	}
}

func (m *Module) bindImports() {
	if m.scope == nil {
		return
	}
	for _, b := range m.scope.names {
		if b.kind == kindImport {
			source := m.imports[b.Source]
			b.target = source.Export(b.Imported)
			// A slip in the import is shown there. What the server lacks is shown where it is used.
			if b.target.scope == nil && (errors.Is(source.Err, fs.ErrNotExist) || source.Tree != nil && source.Err == nil && b.target.Module == source) {
				b.target.Err = locate(b.target.Err, m.id<<32|uint64(b.readyAt))
			}
		}
	}
}

// Export returns the variable behind an export. If there is none, it returns
// one whose Err says so.
func (m *Module) Export(name string) *Binding {
	if b := m.find(name, map[query]bool{}); b != nil {
		return b
	}
	err := m.Err
	if err == nil && m.missing != nil {
		err = m.missing(name)
	} else if err == nil {
		err = errors.New(m.Name + " has no export named " + jsvalue.Quote(name))
	}
	return &Binding{Name: name, Module: m, Err: err, cell: empty}
}

type query struct {
	module *Module
	name   string
}

func (m *Module) find(name string, seen map[query]bool) *Binding {
	if name == "*" {
		return m.namespace()
	}
	e, ok := m.exports[name]
	if b := e.binding; b != nil {
		if b.kind != kindImport {
			return b
		}
		e.source, e.name = b.Source, b.Imported
	}
	if seen[query{m, name}] {
		return nil
	}
	seen[query{m, name}] = true
	sources := m.stars
	if ok {
		sources, name = []string{e.source}, e.name
	} else if name == defaultExport {
		return nil
	}
	var broken *Module
	for _, source := range sources {
		other := m.imports[source]
		if b := other.find(name, seen); b != nil && b.Err == nil {
			return b
		} else if other.Err != nil || other.missing != nil {
			broken = other
		}
	}
	if broken != nil { // the name may well be there
		return broken.Export(name)
	}
	return nil
}

func (m *Module) exportNames(names map[string]bool, seen map[*Module]bool) {
	if seen[m] {
		return
	}
	first := len(seen) == 0
	seen[m] = true
	for name := range m.exports {
		if first || name != defaultExport {
			names[name] = true
		}
	}
	for _, source := range m.stars {
		m.imports[source].exportNames(names, seen)
	}
}

// namespace returns the variable that import * as refers to.
func (m *Module) namespace() *Binding {
	if m.object != nil {
		return m.object
	}
	m.object = &Binding{Name: "*", Module: m, Err: m.Err, cell: empty}
	if m.Err == nil {
		ns := &namespace{module: m, exports: map[string]*Binding{}}
		m.object.cell = m.program.loader.S.NewHost(ns).Value()
		names := map[string]bool{}
		m.exportNames(names, map[*Module]bool{})
		for name := range names {
			ns.exports[name] = m.Export(name)
		}
	}
	return m.object
}

// A namespace is the object that shows a module's exports.
type namespace struct {
	module  *Module
	exports map[string]*Binding
}

func (ns *namespace) Get(s *jsvalue.State, key string) Value {
	switch b := ns.exports[key]; {
	case b != nil:
		return b.read(ThreadOf(s), s.Pos)
	case key == jsvalue.KeyToStringTag:
		return jsvalue.String("Module")
	case ns.module.missing != nil && key != "then" && !jsvalue.IsSymbolKey(key):
		s.Fail(ns.module.missing(key))
	}
	return Value{}
}

func (ns *namespace) Set(s *jsvalue.State, key string, _ Value) {
	s.ThrowError(jsvalue.TypeError, "Cannot assign to read only property '"+key+"' of a module")
}

func (ns *namespace) Has(_ *jsvalue.State, key string) bool { return ns.exports[key] != nil }

func (ns *namespace) Delete(s *jsvalue.State, key string) { ns.Set(s, key, Value{}) }

func (ns *namespace) Keys(*jsvalue.State) []string { return slices.Sorted(maps.Keys(ns.exports)) }

// link links the module, and creates its functions: a cycle of imports may call
// them before the module has run.
func (m *Module) link() {
	if m.Tree == nil {
		return
	}
	l, t := m.linker, m.program.loader
	err := t.Run(func() {
		hoisted := sequence(l.hoistFunctions(m.Tree.Body))
		for _, stmt := range m.Tree.Body {
			m.linkStep(stmt)
		}
		m.frame = t.push(m.scope.frame.size, nil)
		hoisted(m.frame)
	})
	if err != nil {
		m.fail(err)
	}
}

func (m *Module) linkStep(stmt js.Stmt) {
	l, n := m.linker, declarationOf(stmt)
	st := step{pos: m.Pos(stmt), declares: m.scope.declared(n)}
	switch stmt.(type) {
	case *js.ImportDeclaration, *js.ExportAllDeclaration:
		return
	case *js.ExportDefaultDeclaration:
		b := m.scope.names[defaultExport]
		if _, hoisted := n.(*js.FunctionDeclaration); hoisted {
			return
		} else if class, ok := n.(*js.ClassDeclaration); ok && b != nil {
			st.declares, st.run = []*Binding{b}, l.define(b, l.class(n, &class.Class, defaultExport))
		} else if b != nil {
			st.declares, st.run = []*Binding{b}, l.define(b, l.Named(n, defaultExport))
		}
	}
	if st.run == nil && n != nil {
		st.run = l.Stmt(n)
	}
	if st.run != nil {
		m.steps = append(m.steps, st)
	}
}

// run evaluates the module after those that it imports. A declaration that
// fails spoils only its own variables; any other statement, the whole module.
func (m *Module) run(begin func()) {
	if m.started || m.Tree == nil {
		return
	}
	m.started = true
	for _, specifier := range m.eager {
		m.imports[specifier].run(begin)
	}
	for _, n := range m.bare { // imported for its effects, which are now missing
		if other := m.imports[n.Source.Value]; other.Err != nil && other.Tree != nil {
			m.fail(other.Err)
		}
	}
	begin()
	t := m.program.loader
	for _, st := range m.steps {
		if m.Err != nil {
			return
		}
		t.S.Pos = st.pos
		err := t.Run(func() { st.run(m.frame) })
		if err != nil && st.declares == nil {
			m.fail(err)
		}
		for _, b := range st.declares {
			if err != nil {
				b.cell, b.Err = empty, err
			}
		}
	}
	if err := t.Run(func() { builtin.RunJobs(t.S) }); err != nil {
		m.fail(err)
	}
}

func (m *Module) fail(err error) {
	m.Err = err
	for _, b := range m.scope.names {
		if b.kind != kindImport {
			b.cell, b.Err = empty, err
		}
	}
}
