package tstypes

import (
	"errors"
	"slices"
	"strconv"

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
	return &scope{file: s.file, parent: s, generic: true, arguments: arguments}
}

// instantiate returns the declaration that sym stands for, with its type
// parameters bound to the arguments written at a reference.
func instantiate(sym *symbol, reference typ, written *js.TSTypeParameterInstantiation) typ {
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
	if s.generic && q.in == typeNames {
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
		all := r.starExports(s)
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
	for _, path := range r.view.cache.config.GlobalFiles {
		f, err := r.view.file(path)
		if err != nil {
			r.dependOn(path, 0)
			return nil, blame(err, q.reference)
		}
		r.dependOn(path, len(f.source))
		s := f.globalScope()
		if sym := s.declared[q.in][name]; sym != nil {
			return sym, nil
		}
		if sym, err := r.findExport(s, name, q); sym != nil || err != nil {
			return sym, err
		}
	}
	return nil, nil
}

// load returns the file that an import names. As in Vue, that fails if one of
// the file's export * fails.
func (r *Resolver) load(importer *file, source string, reference typ) (*file, error) {
	f, err := r.view.importFile(importer, source, reference, r.dependOn)
	if err != nil {
		return nil, err
	}
	if len(f.top.stars) > 0 {
		err = r.starExports(&f.top).err
	}
	return f, err
}

func (r *Resolver) starExports(s *scope) *starExports {
	all := r.view.starExports(s)
	if !r.starsSeen[all] {
		if r.starsSeen == nil {
			r.starsSeen = map[*starExports]bool{}
		}
		r.starsSeen[all] = true
		for _, dep := range all.deps {
			r.dependOn(dep.name, dep.size)
		}
	}
	return all
}

// importFile resolves and loads an import, and reports the files involved.
func (v *View) importFile(importer *file, source string, reference typ, dependOn func(name string, size int)) (*file, error) {
	found := v.resolve(importer.name, source)
	for _, name := range found.configs {
		dependOn(name, 0)
	}
	if found.err != nil {
		return nil, blame(found.err, reference)
	}
	if found.path == "" {
		return nil, reference.fail("Failed to resolve import source " + strconv.Quote(source) + ".")
	}
	f, err := v.file(found.path)
	if err != nil {
		dependOn(found.path, 0)
		return nil, blame(err, reference)
	}
	dependOn(f.name, len(f.source))
	f.index()
	return f, nil
}

// blame gives an error without a position that of the reference.
func blame(err error, reference typ) error {
	if positioned, ok := errors.AsType[*Error](err); ok {
		return positioned
	}
	return reference.fail(err.Error())
}

// starExports are the files that a scope reaches through export *, those that
// take precedence first.
type starExports struct {
	files []*file
	deps  []dependency
	err   error
}

type dependency struct {
	name string
	size int
}

func (v *View) starExports(root *scope) *starExports {
	return v.stars.get(root, func() *starExports {
		all := &starExports{}
		seen := map[*scope]bool{}
		dependOn := func(name string, size int) { all.deps = append(all.deps, dependency{name, size}) }
		for pending := []*scope{root}; len(pending) > 0; {
			s := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; seen[s] {
				continue
			}
			if seen[s] = true; s != root {
				all.files = append(all.files, s.file)
			}
			for _, source := range s.stars {
				f, err := v.importFile(s.file, source.Value, typ{source, s}, dependOn)
				if err != nil {
					all.err = err
					return all
				}
				pending = append(pending, &f.top)
			}
		}
		return all
	})
}
