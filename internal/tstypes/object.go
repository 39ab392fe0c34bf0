package tstypes

import (
	"errors"
	"slices"

	"github.com/vuec/vuec/js"
)

var emptyShape = &shape{}

// shapeOf resolves an object type.
func (r *Resolver) shapeOf(t typ) (*shape, error) {
	if err := r.enter(t); err != nil {
		return nil, err
	}
	defer r.leave()
	switch n := t.node.(type) {
	case *js.TSUnionType:
		return r.combine(t, t.unignored(n.Types), false)
	case *js.TSIntersectionType:
		return r.combine(t, t.unignored(n.Types), true)
	}
	if t.ignored() {
		return emptyShape, nil
	}
	switch n := t.node.(type) {
	case *js.TSTypeLiteral:
		return r.literalShape(t, n.Members)
	case *js.TSInterfaceDeclaration:
		return r.interfaceShape(t, n)
	case *js.TSTypeAliasDeclaration:
		return r.shapeOf(t.at(n.TypeAnnotation))
	case *js.TSParenthesizedType:
		return r.shapeOf(t.at(n.TypeAnnotation))
	case *js.TSFunctionType:
		return &shape{calls: []*js.Signature{&n.Signature}}, nil
	case *js.TSMappedType:
		return r.mappedShape(t, n)
	case *js.TSIndexedAccessType:
		parts, err := r.indexedTypes(t, n)
		if err != nil {
			return nil, err
		}
		return r.combine(t, parts, false)
	case *js.TSTypeReference:
		return r.namedShape(t, n.TypeName, n.TypeArguments)
	case *js.TSExpressionWithTypeArguments:
		return r.namedShape(t, n.Expression, n.TypeArguments)
	case *js.TSImportType:
		if n.Argument.Value == "vue" && js.NameOf(n.Qualifier) == "ExtractPropTypes" && n.TypeArguments != nil {
			return r.extractPropTypes(t, n.TypeArguments)
		}
	}
	sym, err := r.target(t)
	switch {
	case err != nil:
		return nil, err
	case sym == nil:
		return nil, t.fail("Unresolvable type: " + syntaxName(t.node))
	}
	var arguments *js.TSTypeParameterInstantiation
	if n, ok := t.node.(*js.TSImportType); ok {
		arguments = n.TypeArguments
	}
	return r.declaredShape(r.instantiate(sym, t, arguments))
}

func syntaxName(n js.Node) string {
	if _, ok := n.(*combined); ok {
		return "TSPropertySignature"
	}
	return js.TypeName(n)
}

// target returns what a reference, a typeof or an import type names, or nil.
func (r *Resolver) target(t typ) (*symbol, error) {
	switch n := t.node.(type) {
	case *js.TSTypeReference:
		return r.lookup(t, n.TypeName, typeNames)
	case *js.TSTypeQuery:
		return r.lookup(t, n.ExprName, valueNames)
	case *js.TSImportType:
		f, err := r.load(t.scope.file, n.Argument.Value, t.at(n.Argument))
		if err != nil {
			return nil, err
		}
		return r.lookupIn(&f.top, n.Qualifier, query{t, typeNames})
	}
	return nil, nil
}

// parts returns the given children of t.
func (t typ) parts(nodes []js.Type) []typ {
	parts := make([]typ, len(nodes))
	for i, n := range nodes {
		parts[i] = t.at(n)
	}
	return parts
}

// unignored is parts for a union or an intersection. A comment before the whole
// is meant for its first part.
func (t typ) unignored(nodes []js.Type) []typ {
	if t.ignored() {
		nodes = nodes[1:]
	}
	return t.parts(nodes)
}

func (r *Resolver) namedShape(t typ, name js.Node, arguments *js.TSTypeParameterInstantiation) (*shape, error) {
	simple := js.NameOf(name)
	if (simple == "ExtractPropTypes" || simple == "ExtractPublicPropTypes") && arguments != nil {
		if imported, _ := t.scope.findImport(simple); imported.source == "vue" {
			return r.extractPropTypes(t, arguments)
		}
	}
	sym, err := r.lookup(t, name, typeNames)
	if err != nil {
		return nil, err
	}
	if sym != nil {
		return r.declaredShape(r.instantiate(sym, t, arguments))
	}
	if arguments != nil {
		if s, err := r.utilityShape(t, simple, arguments.Params); s != nil || err != nil {
			return s, err
		}
	}
	return nil, t.fail("Unresolvable type reference or unsupported built-in utility type")
}

// declaredShape is shapeOf for a declaration, which may be asked for many times.
func (r *Resolver) declaredShape(t typ) (*shape, error) {
	if t.scope.generic {
		return r.shapeOf(t)
	}
	m := strictShape
	if r.lenient {
		m = lenientShape
	}
	a, err := r.remember(t, m, func() (a answer, err error) {
		a.shape, err = r.shapeOf(t)
		return a, err
	})
	return a.shape, err
}

func (r *Resolver) literalShape(t typ, nodes []js.Node) (*shape, error) {
	s := &shape{members: make([]member, 0, len(nodes))}
	for _, node := range nodes {
		var m member
		var key js.Expr
		var computed, ok bool
		switch n := node.(type) {
		case *js.TSPropertySignature:
			m, key, computed = member{typ: t.at(n.TypeAnnotation), optional: n.Optional}, n.Key, n.Computed
		case *js.TSMethodSignature:
			m, key, computed = member{typ: t.at(n.ReturnType), optional: n.Optional, method: true}, n.Key, n.Computed
		case *js.TSCallSignatureDeclaration:
			s.calls = append(s.calls, &n.Signature)
			continue
		default:
			continue
		}
		if m.key, ok = staticKey(key, computed); !ok {
			return nil, t.at(key).fail("Unsupported computed key in type referenced by a macro")
		}
		m.ignored = t.at(node).ignored()
		s.set(m)
	}
	return s, r.spend(t, max(len(nodes), s.steps()))
}

func staticKey(key js.Expr, computed bool) (name string, ok bool) {
	switch n := key.(type) {
	case *js.TemplateLiteral:
		return n.Quasis[0].Cooked, len(n.Expressions) == 0
	case *js.Identifier:
		return n.Name, !computed
	case *js.StringLiteral, *js.NumericLiteral:
		name, _ = literalText(key)
		return name, !computed
	}
	return "", false
}

const unresolvedBase = `Failed to resolve extends base type.
If this previously worked in 3.2, you can instruct the compiler to ignore this extend by adding /* @vue-ignore */ before it, for example:

interface Props extends /* @vue-ignore */ Base {}

Note: both in 3.2 or with the ignore, the properties in the base type are treated as fallthrough attrs at runtime.`

func (r *Resolver) interfaceShape(t typ, n *js.TSInterfaceDeclaration) (*shape, error) {
	s, err := r.literalShape(t, n.Body.Body)
	if err != nil {
		return nil, err
	}
	for _, extends := range n.Extends {
		base, err := r.shapeToCopy(t, t.at(extends))
		switch {
		case r.exceeded != nil:
			return nil, r.exceeded
		case err != nil && r.lenient:
			continue
		case err != nil:
			failure := t.at(extends).fail(unresolvedBase)
			failure.Cause = err
			if base, ok := errors.AsType[*Error](err); ok && base.Cause != nil {
				failure.Cause = base.Cause // the link of the chain that is broken
			}
			return nil, failure
		}
		s.calls = append(s.calls, base.calls...)
		s.members = slices.Grow(s.members, len(base.members))
		for _, m := range base.members {
			if s.find(m.key) == nil {
				s.add(m)
			}
		}
	}
	return s, nil
}

func (r *Resolver) mappedShape(t typ, n *js.TSMappedType) (*shape, error) {
	bindKey := func(value js.Type) *scope {
		return t.scope.bind([]argument{{n.TypeParameter.Name, symbol{typ: t.at(value)}}})
	}
	source := t.at(n.TypeParameter.Constraint)
	if n.NameType != nil {
		source = typ{n.NameType, bindKey(n.TypeParameter.Constraint)}
	}
	keys, err := r.keysOf(source)
	if err != nil {
		return nil, err
	}
	const stepsPerKey = 8 // each gets a scope and two nodes
	if err := r.spend(t, stepsPerKey*len(keys)); err != nil {
		return nil, err
	}
	s := &shape{}
	for _, key := range keys {
		inner := source.scope
		if n.NameType == nil {
			inner = bindKey(&js.TSLiteralType{Literal: &js.StringLiteral{Value: key}})
		}
		// Vue takes -? for optional too.
		s.set(member{key: key, typ: typ{n.TypeAnnotation, inner}, optional: n.Optional != js.Absent})
	}
	return s, nil
}

// indexedTypes returns the types that T[K] selects.
func (r *Resolver) indexedTypes(t typ, n *js.TSIndexedAccessType) ([]typ, error) {
	var keyword string
	if index, ok := n.IndexType.(*js.TSKeywordType); ok {
		keyword = index.Keyword
	}
	if keyword == "number" {
		return r.elementTypes(t.at(n.ObjectType))
	}
	var keys []string
	var err error
	if keyword != "string" {
		if keys, err = r.keysOf(t.at(n.IndexType)); err != nil {
			return nil, err
		}
	}
	s, err := r.shapeOf(t.at(n.ObjectType))
	if err != nil {
		return nil, err
	}
	if keyword == "string" {
		for _, m := range s.ordered() {
			keys = append(keys, m.key)
		}
	}
	var types []typ
	for _, key := range keys {
		if m := s.find(key); m != nil && m.node != nil {
			types = append(types, m.typ)
		}
	}
	return types, r.spend(t, len(keys))
}

// elementTypes returns the types in an array or a tuple.
func (r *Resolver) elementTypes(t typ) ([]typ, error) {
	if err := r.enter(t); err != nil {
		return nil, err
	}
	defer r.leave()
	switch n := t.node.(type) {
	case *js.TSArrayType:
		return []typ{t.at(n.ElementType)}, nil
	case *js.TSTupleType:
		types := t.parts(n.ElementTypes)
		for i, element := range n.ElementTypes {
			if named, ok := element.(*js.TSNamedTupleMember); ok {
				types[i].node = named.ElementType
			}
		}
		return types, r.spend(t, len(types))
	case *js.TSTypeReference:
		if js.NameOf(n.TypeName) == "Array" && n.TypeArguments != nil {
			return t.parts(n.TypeArguments.Params), nil
		}
		sym, err := r.target(t)
		if err != nil {
			return nil, err
		}
		if sym != nil {
			return r.elementTypes(sym.typ)
		}
	}
	return nil, t.fail("Failed to resolve element type from target type")
}
