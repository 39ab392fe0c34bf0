package tstypes

import (
	"errors"
	"slices"

	"github.com/vuec/vuec/js"
)

// find returns the innermost declaration of a name.
func (s *scope) find(name string, in space) *symbol {
	s.file.index()
	for ; s != nil; s = s.parent {
		if in == typeNames {
			for i := range s.arguments {
				if s.arguments[i].name == name {
					return &s.arguments[i].symbol
				}
			}
		}
		if sym := s.declared[in][name]; sym != nil {
			return sym
		}
	}
	return nil
}

// findImport returns where a name is imported from.
func (s *scope) findImport(name string) (imported importedName, ok bool) {
	s.file.index()
	for ; s != nil && !ok; s = s.parent {
		imported, ok = s.imports[name]
	}
	return imported, ok
}

// bind returns a scope inside s that binds type arguments.
func (s *scope) bind(arguments []argument) *scope {
	return &scope{file: s.file, parent: s, generic: true, arguments: arguments, bound: s.bound + 1 + cap(arguments)}
}

// instantiate returns the declaration that sym stands for, with its type
// parameters bound to the arguments written at a reference.
func (r *Resolver) instantiate(sym *symbol, reference typ, written *js.TSTypeParameterInstantiation) typ {
	var declared *js.TSTypeParameterDeclaration
	switch n := sym.node.(type) {
	case *js.TSTypeAliasDeclaration:
		declared = n.TypeParameters
	case *js.TSInterfaceDeclaration:
		declared = n.TypeParameters
	}
	if declared == nil {
		return sym.typ
	}
	r.stepsLeft -= len(declared.Params)
	inner := sym.scope.bind(make([]argument, 0, len(declared.Params)))
	for i, param := range declared.Params {
		value := typ{param.Default, inner}
		if written != nil && i < len(written.Params) {
			value = reference.at(written.Params[i])
		}
		if value.node != nil {
			inner.arguments = append(inner.arguments, argument{param.Name, symbol{typ: value}})
		}
	}
	return typ{sym.node, inner}
}

// A query is the search for a name on behalf of a reference.
type query struct {
	reference typ // takes the blame for a failed import
	in        space
}

// lookup returns what a possibly qualified name means at a reference, or nil.
func (r *Resolver) lookup(reference typ, name js.Node, in space) (*symbol, error) {
	return r.lookupIn(reference.scope, name, query{reference, in})
}

func (r *Resolver) lookupIn(s *scope, name js.Node, q query) (*symbol, error) {
	var path []string // in reverse
	for qualified, ok := name.(*js.TSQualifiedName); ok; qualified, ok = name.(*js.TSQualifiedName) {
		path, name = append(path, qualified.Right.Name), qualified.Left
	}
	r.stepsLeft -= len(path)
	first := "default"
	if id, ok := name.(*js.Identifier); ok {
		first = id.Name
	}
	sym, err := r.search(s, first, false, q)
	for _, next := range slices.Backward(path) {
		if err != nil || sym == nil || sym.namespace == nil {
			return nil, err
		}
		sym, err = r.search(&sym.namespace.scope, next, !sym.namespace.ambient, q)
	}
	return sym, err
}

// search looks for a name from inside a scope or, if outside is set, among its
// exports. Either way Vue also sees the scope's imports, and global types.
func (r *Resolver) search(s *scope, name string, outside bool, q query) (*symbol, error) {
	if err := r.spend(q.reference, len(name)/bytesPerStep); err != nil {
		return nil, err
	}
	if s.generic && q.in == typeNames {
		if err := r.spend(q.reference, s.bound/8); err != nil {
			return nil, err
		}
		if sym := s.find(name, typeNames); sym != nil {
			return sym, nil
		}
	}
	if imported, ok := s.findImport(name); ok {
		return r.follow(s, imported, q)
	}
	var sym *symbol
	var err error
	if outside {
		sym, err = r.findExport(s, name, q)
	} else {
		sym = s.find(name, q.in)
	}
	if sym != nil || err != nil {
		return sym, err
	}
	return r.findGlobal(name, q)
}

func (r *Resolver) follow(from *scope, imported importedName, q query) (*symbol, error) {
	if err := r.enter(q.reference); err != nil {
		return nil, err
	}
	defer r.leave()
	target, err := r.load(from.file, imported.source, q.reference)
	if err != nil {
		return nil, err
	}
	return r.search(&target.top, imported.name, true, q)
}

func (r *Resolver) findExport(s *scope, name string, q query) (*symbol, error) {
	sym := s.exported[q.in][name]
	if sym == nil && q.in == typeNames && len(s.stars) > 0 {
		all := r.view.starExports(s)
		if all.err != nil {
			return nil, all.err
		}
		if err := r.spend(q.reference, len(all.files)/8); err != nil {
			return nil, err
		}
		for _, f := range all.files {
			if sym = f.top.exported[typeNames][name]; sym != nil {
				break
			}
		}
	}
	if sym != nil && sym.forwards != "" {
		return r.follow(sym.scope, sym.scope.imports[sym.forwards], q)
	}
	return sym, nil
}

func (r *Resolver) findGlobal(name string, q query) (*symbol, error) {
	for _, m := range r.view.globals() {
		if err := r.use(m, q.reference); err != nil {
			return nil, err
		}
		s := m.file.globalScope()
		if sym := s.declared[q.in][name]; sym != nil {
			return sym, nil
		}
		if sym, err := r.findExport(s, name, q); sym != nil || err != nil {
			return sym, err
		}
	}
	return nil, nil
}

// load returns the file that an import names.
func (r *Resolver) load(importer *file, source string, reference typ) (*file, error) {
	if err := r.spend(reference, len(source)/bytesPerStep); err != nil {
		return nil, err
	}
	m := r.view.module(importer, source)
	return m.file, r.use(m, reference)
}

// use records that the answers depend on a module, and returns its error.
func (r *Resolver) use(m *module, reference typ) error {
	r.modules.add(m)
	if m.err != nil {
		return blame(m.err, reference)
	}
	return nil
}

// blame gives an error without a position that of the reference.
func blame(err error, reference typ) error {
	if positioned, ok := errors.AsType[*Error](err); ok {
		return positioned
	}
	return reference.fail(err.Error())
}
