package eval

import (
	"errors"
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// An Error is an error at a position in a program.
type Error struct {
	Pos uint64 // see [Program.Locate]
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// locate gives err the position, unless it has one.
func locate(err error, pos uint64) error {
	if _, ok := errors.AsType[*Error](err); ok || err == nil {
		return err
	}
	return &Error{pos, err}
}

// Run runs f, and returns as an [*Error] the failure or exception that ended it.
func (t *Thread) Run(f func()) error {
	err := t.S.Run(f)
	if exception, ok := err.(*jsvalue.Exception); ok { //nolint:errorlint // only the exception itself holds a Value
		err = errors.New(exception.Error())
	}
	return locate(err, t.S.Pos)
}

// A Program is a set of modules. Set its fields, add modules and call Load.
// From then on it is immutable.
type Program struct {
	Hooks Hooks
	// Globals adds to the built-in globals, or replaces them.
	Globals map[string]Value
	// Meta is import.meta.
	Meta Value
	// Resolve returns the module that an import refers to, never nil. It must
	// return the same module each time, and may add it to the program.
	Resolve func(from *Module, specifier string) *Module

	loader  *Thread
	modules []*Module
	loaded  int // how many of the modules are loaded
}

// NewProgram returns an empty program. The loader runs its modules: that thread
// must be new, and must never be reset.
func NewProgram(loader *Thread) *Program {
	loader.S.Loading = true
	return &Program{loader: loader}
}

// Extend returns a program that starts with the modules of p, which is loaded.
// The new modules must not write to the old ones while they load.
func (p *Program) Extend(loader *Thread) *Program {
	extended := *p
	loader.S.Loading = true
	extended.loader, extended.modules = loader, slices.Clip(p.modules)
	return &extended
}

// Modules returns all modules, in the order in which they were added.
func (p *Program) Modules() []*Module { return p.modules }

// Locate returns the module and the byte offset of a position. The module is
// nil if the position is unknown.
func (p *Program) Locate(pos uint64) (*Module, int) {
	if id := int(pos >> 32); id > 0 && id <= len(p.modules) {
		return p.modules[id-1], int(uint32(pos))
	}
	return nil, 0
}

func (p *Program) add(name string) *Module {
	m := &Module{Name: name, program: p, id: uint64(len(p.modules) + 1), exports: map[string]export{}, imports: map[string]*Module{}}
	p.modules = append(p.modules, m)
	return m
}

// AddSource adds a module. A syntax error becomes its Err.
func (p *Program) AddSource(name, source string, options js.Options) *Module {
	m := p.add(name)
	m.source = source
	tree, err := js.ParseModule(source, options)
	if syntax, ok := errors.AsType[*js.Error](err); ok {
		m.Err = &Error{m.id<<32 | uint64(syntax.Offset), errors.New(syntax.Message)}
	} else {
		m.declare(tree)
	}
	return m
}

// AddValues adds a module whose exports are given. They must be shareable.
// The error for any other name comes from missing, which may be nil.
func (p *Program) AddValues(name string, exports map[string]Value, missing func(name string) error) *Module {
	m := p.add(name)
	m.missing = missing
	for key, v := range exports {
		m.exports[key] = export{binding: &Binding{Name: key, Module: m, kind: kindConst, cell: v}}
	}
	return m
}

// AddBroken adds a module that fails with err wherever it is used.
func (p *Program) AddBroken(name string, err error) *Module {
	m := p.add(name)
	m.Err = err
	return m
}

// Load resolves the imports of the modules added so far, links them and runs
// them. It calls begin before each, to renew the loader's budgets.
//
// Nothing fails here. A variable that could not be initialised keeps the error,
// and fails whatever reads it.
func (p *Program) Load(begin func()) {
	for i := p.loaded; i < len(p.modules); i++ { // Resolve adds more
		p.modules[i].resolveImports()
	}
	fresh := p.modules[p.loaded:]
	for _, m := range fresh {
		m.bindImports()
	}
	for _, m := range fresh {
		begin()
		m.link()
	}
	for _, m := range fresh {
		m.run(begin)
	}
	p.loaded = len(p.modules)
}

// Trim drops the syntax trees, and with them [Module.Tree], [Module.Gap],
// [Module.BindingOf] and [Binding.Init].
func (p *Program) Trim() {
	for _, m := range p.modules {
		if m.program != p || m.Tree == nil {
			continue
		}
		for _, u := range m.uses {
			u.binding.Init = nil
		}
		for _, b := range m.scope.names {
			b.Init = nil
		}
		m.Tree, m.linker, m.uses, m.usesByID, m.gaps, m.steps = nil, nil, nil, nil, nil, nil
	}
}

// Authored reports whether text is, or is a part of, a literal in the program's
// source. It goes by address, so that equal text from elsewhere does not pass.
func (p *Program) Authored(text string) bool {
	return text == "" || slices.ContainsFunc(p.modules, func(m *Module) bool {
		return within(text, m.source) || m.literals[address(text)] >= len(text)
	})
}
