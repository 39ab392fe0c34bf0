package eval

import (
	"reflect"
	"slices"

	"github.com/vuec/vuec/js"
)

// defaultExport names the variable of export default. It is a reserved word.
const defaultExport = "default"

// A Module is one file of a program, or a set of values that stands in for one.
type Module struct {
	Name string
	// Err says why the module is of no use at all.
	Err error
	// Tree is the module's syntax, until the program is trimmed.
	Tree *js.Program

	program  *Program
	id       uint64
	source   string
	literals map[uintptr]int // the lengths of strings with escapes, by address
	kept     []string        // those strings, so that their addresses stay theirs

	scope   *scope
	exports map[string]export
	stars   []string // specifiers of export *
	eager   []string // specifiers of all static imports, in order
	bare    []*js.ImportDeclaration
	lazy    []string // specifiers of import()
	imports map[string]*Module
	missing func(name string) error
	object  *Binding // holds the namespace object

	linker   *Linker
	uses     []use
	usesByID map[*js.Identifier]*Binding
	gaps     map[js.Node]error

	steps   []step
	frame   *Frame
	started bool
}

// An export is a variable of the module, or a name in another.
type export struct {
	binding      *Binding
	source, name string // "*" is the namespace
}

type use struct {
	id      *js.Identifier
	binding *Binding
}

// A step is a top-level statement, with the variables that it initialises.
type step struct {
	run      Stmt
	pos      uint64
	declares []*Binding
}

// Source returns the module's JavaScript.
func (m *Module) Source() string { return m.source }

// Pos returns the position of n, a node of the module.
func (m *Module) Pos(n js.Node) uint64 { return m.id<<32 | uint64(n.Pos()) }

// Start returns the position of the module as a whole.
func (m *Module) Start() uint64 { return m.id << 32 }

// Gap returns the error with which n fails whenever it is evaluated, if n is
// not supported or is a module's variable that has no value.
func (m *Module) Gap(n js.Node) error {
	if id, ok := n.(*js.Identifier); ok {
		if b := m.BindingOf(id); b != nil {
			return b.Origin().errorAt(m.Pos(id))
		}
	}
	return m.gaps[n]
}

// HasGaps reports whether [Module.Gap] returns an error for any node.
func (m *Module) HasGaps() bool {
	return len(m.gaps) > 0 || slices.ContainsFunc(m.uses, func(u use) bool { return u.binding.Origin().Err != nil })
}

// BindingOf returns the binding that id refers to, or nil.
func (m *Module) BindingOf(id *js.Identifier) *Binding {
	if m.usesByID == nil {
		m.usesByID = make(map[*js.Identifier]*Binding, len(m.uses))
		for _, u := range m.uses {
			m.usesByID[u.id] = u.binding
		}
	}
	return m.usesByID[id]
}

// Variable returns the module's top-level variable or import, or nil.
func (m *Module) Variable(name string) *Binding {
	if m.scope == nil {
		return nil
	}
	return m.scope.names[name]
}

// Default returns the module's default export, once the program has loaded.
func (m *Module) Default() (Value, error) {
	b := m.exports[defaultExport].binding
	if b == nil || b.kind == kindImport {
		b = m.Export(defaultExport)
	}
	return b.cell, b.Err
}

func address(text string) uintptr { return reflect.ValueOf(text).Pointer() }

func within(part, whole string) bool {
	return len(part) <= len(whole) && address(part)-address(whole) <= uintptr(len(whole)-len(part))
}

// authored records text as a literal of the module.
func (m *Module) authored(text string) string {
	if text != "" && !within(text, m.source) {
		if m.literals == nil {
			m.literals = map[uintptr]int{}
		}
		m.literals[address(text)] = len(text)
		m.kept = append(m.kept, text)
	}
	return text
}

// declare creates the module's variables, imports and exports.
func (m *Module) declare(tree *js.Program) {
	m.Tree = tree
	m.scope = &scope{frame: &layout{}, function: &functionState{flows: returned}}
	l := &Linker{module: m, hooks: m.program.Hooks, scope: m.scope}
	m.linker = l
	l.survey(tree)
	l.declareVars(tree)
	l.declareLexical(tree.Body, false)
	for _, stmt := range tree.Body {
		switch n := stmt.(type) {
		case *js.ImportDeclaration:
			m.declareImport(n)
		case *js.ExportDefaultDeclaration:
			m.declareDefault(n)
		case *js.ExportAllDeclaration:
			if !n.TypeOnly {
				m.stars, m.eager = append(m.stars, n.Source.Value), append(m.eager, n.Source.Value)
			}
		}
	}
	for _, stmt := range tree.Body {
		if n, ok := stmt.(*js.ExportNamedDeclaration); ok && !n.TypeOnly {
			m.declareExports(n)
		}
	}
}

func exportName(n js.Node) string {
	if literal, ok := n.(*js.StringLiteral); ok {
		return literal.Value
	}
	return nameOf(n)
}

func (m *Module) declareImport(n *js.ImportDeclaration) {
	if n.TypeOnly {
		return
	}
	m.eager = append(m.eager, n.Source.Value)
	if len(n.Specifiers) == 0 {
		m.bare = append(m.bare, n)
	}
	declare := func(local *js.Identifier, name string) {
		b := m.linker.declareIn(m.scope, local.Name, kindImport)
		if b.kind == kindImport {
			b.Source, b.Imported, b.readyAt = n.Source.Value, name, local.Pos()
		}
	}
	for _, specifier := range n.Specifiers {
		switch specifier := specifier.(type) {
		case *js.ImportDefaultSpecifier:
			declare(specifier.Local, defaultExport)
		case *js.ImportNamespaceSpecifier:
			declare(specifier.Local, "*")
		case *js.ImportSpecifier:
			if !specifier.TypeOnly {
				declare(specifier.Local, exportName(specifier.Imported))
			}
		}
	}
}

func (m *Module) declareDefault(n *js.ExportDefaultDeclaration) {
	switch n.Declaration.(type) {
	case *js.TSInterfaceDeclaration, *js.TSDeclareFunction:
		return
	}
	if declared := m.scope.declared(n.Declaration); len(declared) > 0 {
		m.exports[defaultExport] = export{binding: declared[0]}
		return
	}
	b := m.linker.declareIn(m.scope, defaultExport, kindConst)
	b.Init = n.Declaration
	m.exports[defaultExport] = export{binding: b}
}

func (m *Module) declareExports(n *js.ExportNamedDeclaration) {
	for _, b := range m.scope.declared(n.Declaration) {
		m.exports[b.Name] = export{binding: b}
	}
	if n.Source != nil {
		m.eager = append(m.eager, n.Source.Value)
	}
	for _, specifier := range n.Specifiers {
		switch specifier := specifier.(type) {
		case *js.ExportNamespaceSpecifier:
			m.exports[exportName(specifier.Exported)] = export{source: n.Source.Value, name: "*"}
		case *js.ExportSpecifier:
			local, exported := exportName(specifier.Local), exportName(specifier.Exported)
			if n.Source != nil && !specifier.TypeOnly {
				m.exports[exported] = export{source: n.Source.Value, name: local}
			} else if b := m.scope.names[local]; b != nil && !specifier.TypeOnly {
				m.exports[exported] = export{binding: b}
			}
		}
	}
}

// declared returns the variables of the scope that n declares.
func (sc *scope) declared(n js.Node) (bindings []*Binding) {
	var ids []*js.Identifier
	switch n := n.(type) {
	case *js.VariableDeclaration:
		for _, d := range n.Declarations {
			ids = js.AppendBindings(ids, d.ID)
		}
	case *js.FunctionDeclaration:
		ids = append(ids, n.ID)
	case *js.ClassDeclaration:
		ids = append(ids, n.ID)
	case *js.TSEnumDeclaration:
		ids = append(ids, n.ID)
	case *js.TSModuleDeclaration:
		ids = append(ids, valueNamespace(n))
	}
	for _, id := range ids {
		if id != nil && sc.names[id.Name] != nil {
			bindings = append(bindings, sc.names[id.Name])
		}
	}
	return bindings
}
