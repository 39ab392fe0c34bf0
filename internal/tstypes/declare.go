package tstypes

import (
	"slices"

	"github.com/vuec/vuec/js"
)

// add enters statements. Exports come second, as they may name what follows them.
func (s *scope) add(bodies ...[]js.Stmt) {
	for _, body := range bodies {
		for _, statement := range body {
			if n, ok := statement.(*js.ImportDeclaration); ok {
				s.addImports(n)
			} else {
				s.declare(statement, "", false)
			}
		}
	}
	for _, body := range bodies {
		for _, statement := range body {
			s.addExport(statement)
		}
	}
}

func put[V any](table *map[string]V, name string, value V) {
	if *table == nil {
		*table = map[string]V{}
	}
	(*table)[name] = value
}

func (s *scope) addImports(n *js.ImportDeclaration) {
	for _, specifier := range n.Specifiers {
		switch specifier := specifier.(type) {
		case *js.ImportSpecifier:
			put(&s.imports, specifier.Local.Name, importedName{n.Source.Value, js.NameOf(specifier.Imported)})
		case *js.ImportDefaultSpecifier:
			put(&s.imports, specifier.Local.Name, importedName{n.Source.Value, "default"})
		case *js.ImportNamespaceSpecifier:
			put(&s.imports, specifier.Local.Name, importedName{n.Source.Value, "*"})
		}
	}
}

func (s *scope) addExport(statement js.Stmt) {
	exportLocal := func(local, name string) {
		if sym := s.declared[typeNames][local]; sym != nil {
			put(&s.exported[typeNames], name, sym)
		}
	}
	switch n := statement.(type) {
	case *js.ExportAllDeclaration:
		s.stars = append(s.stars, n.Source)
	case *js.ExportDefaultDeclaration:
		if id, ok := n.Declaration.(*js.Identifier); ok {
			exportLocal(id.Name, "default")
		} else {
			s.declare(n.Declaration, "default", true)
		}
	case *js.ExportNamedDeclaration:
		s.declare(n.Declaration, "", true)
		for _, specifier := range n.Specifiers {
			specifier, ok := specifier.(*js.ExportSpecifier)
			if !ok {
				continue
			}
			local, name := js.NameOf(specifier.Local), js.NameOf(specifier.Exported)
			if n.Source == nil {
				exportLocal(local, name)
				continue
			}
			put(&s.imports, name, importedName{n.Source.Value, local})
			put(&s.exported[typeNames], name, &symbol{typ: typ{specifier, s}, forwards: name})
		}
	}
}

// declare enters a declaration, under the given name if there is one.
func (s *scope) declare(declaration js.Stmt, as string, export bool) {
	enter := func(in space, name string, sym *symbol) {
		put(&s.declared[in], name, sym)
		if export {
			put(&s.exported[in], name, sym)
		}
	}
	named := func(id js.Node) string {
		if as != "" {
			return as
		}
		return js.NameOf(id)
	}
	switch n := declaration.(type) {
	case *js.TSInterfaceDeclaration:
		enter(typeNames, named(n.ID), s.merge(named(n.ID), n))
	case *js.TSEnumDeclaration:
		enter(typeNames, n.ID.Name, s.merge(n.ID.Name, n))
	case *js.TSModuleDeclaration:
		if n.Global {
			s.declareGlobals(n)
		} else {
			enter(typeNames, js.NameOf(n.ID), s.addNamespace(n))
		}
	case *js.ClassDeclaration:
		if as != "" || n.ID != nil {
			enter(typeNames, named(n.ID), &symbol{typ: typ{n, s}})
		}
	case *js.TSTypeAliasDeclaration:
		if n.TypeParameters == nil {
			declaration = n.TypeAnnotation
		}
		enter(typeNames, n.ID.Name, &symbol{typ: typ{declaration, s}})
	case *js.TSDeclareFunction:
		if n.ID != nil {
			enter(valueNames, n.ID.Name, &symbol{typ: typ{n, s}})
		}
	case *js.VariableDeclaration:
		for _, declarator := range n.Declarations {
			if id, ok := declarator.ID.(*js.Identifier); ok && n.Declare && id.TypeAnnotation != nil {
				enter(valueNames, id.Name, &symbol{typ: typ{id.TypeAnnotation, s}})
			}
		}
	}
}

// declareGlobals makes the content of declare global visible in its own file.
func (s *scope) declareGlobals(n *js.TSModuleDeclaration) {
	body, ok := n.Body.(*js.TSModuleBlock)
	if !ok {
		return
	}
	for _, statement := range body.Body {
		if export, ok := statement.(*js.ExportNamedDeclaration); ok {
			statement = export.Declaration
		}
		s.declare(statement, "", false)
	}
}

// merge adds an interface or an enum to an earlier one of the same name. Only
// members merge; the first declaration's base types stand.
func (s *scope) merge(name string, n js.Stmt) *symbol {
	sym := s.declared[typeNames][name]
	if sym == nil {
		return &symbol{typ: typ{n, s}}
	}
	switch first := sym.node.(type) {
	case *js.TSModuleDeclaration:
		sym.node = n
	case *js.TSInterfaceDeclaration:
		if next, ok := n.(*js.TSInterfaceDeclaration); ok {
			if !sym.merged {
				clone := *first
				clone.Body = &js.TSInterfaceBody{Span: first.Body.Span, Body: slices.Clone(first.Body.Body)}
				first, sym.node, sym.merged = &clone, &clone, true
			}
			first.Body.Body = append(first.Body.Body, next.Body.Body...)
		}
	case *js.TSEnumDeclaration:
		if next, ok := n.(*js.TSEnumDeclaration); ok {
			if !sym.merged {
				clone := *first
				clone.Members = slices.Clone(first.Members)
				first, sym.node, sym.merged = &clone, &clone, true
			}
			first.Members = append(first.Members, next.Members...)
		}
	}
	return sym
}

func (s *scope) addNamespace(n *js.TSModuleDeclaration) *symbol {
	sym := s.declared[typeNames][js.NameOf(n.ID)]
	if sym == nil {
		sym = &symbol{typ: typ{n, s}}
	}
	if sym.namespace == nil {
		sym.namespace = &namespace{scope{file: s.file, parent: s}, n.Declare}
	}
	switch body := n.Body.(type) {
	case *js.TSModuleBlock:
		sym.namespace.add(body.Body)
	case *js.TSModuleDeclaration:
		sym.namespace.declare(body, "", true)
	}
	return sym
}
