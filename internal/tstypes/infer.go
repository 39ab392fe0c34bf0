package tstypes

import "github.com/vuec/vuec/js"

var (
	unknown = only(unknownKind)

	keywordKinds = map[string]kinds{
		"string": only(stringKind), "number": only(numberKind), "boolean": only(booleanKind),
		"symbol": only(symbolKind), "object": only(objectKind), "null": only(nullKind),
	}
)

func (r *Resolver) memberKinds(m member) kinds {
	switch {
	case m.ignored:
		return unknown
	case m.method:
		return only(functionKind)
	}
	return r.kindsOf(m.typ, false)
}

// kindsOf returns the runtime types of the values of t or, if keys is set, of
// keyof t. What cannot be resolved is unknown.
func (r *Resolver) kindsOf(t typ, keys bool) kinds {
	if t.node == nil || t.ignored() || r.enter(t) != nil {
		return unknown
	}
	lenient := r.lenient
	r.lenient = true
	result := r.inferKinds(t, keys)
	r.lenient = lenient
	r.leave()
	return result
}

func (r *Resolver) inferKinds(t typ, keys bool) (result kinds) {
	switch n := t.node.(type) {
	case *js.TSKeywordType:
		if known, ok := keywordKinds[n.Keyword]; ok {
			return known
		}
		if keys && n.Keyword == "any" {
			return only(stringKind, numberKind, symbolKind)
		}
	case *js.TSLiteralType:
		return only(literalKind(n.Literal))
	case *js.TSFunctionType:
		return only(functionKind)
	case *js.TSArrayType, *js.TSTupleType:
		return only(arrayKind)
	case *js.ClassDeclaration:
		return only(objectKind)
	case *js.TSTypeLiteral:
		return r.objectKinds(t, n.Members, keys)
	case *js.TSInterfaceDeclaration:
		return r.objectKinds(t, n.Body.Body, keys)
	case *js.TSEnumDeclaration:
		return enumKinds(n)
	case *js.TSParenthesizedType:
		return r.kindsOf(t.at(n.TypeAnnotation), keys)
	case *js.TSTypeOperator:
		return r.kindsOf(t.at(n.TypeAnnotation), n.Operator == "keyof")
	case *js.TSUnionType:
		return r.allKinds(t, n.Types, keys)
	case *js.TSIntersectionType:
		result = r.allKinds(t, n.Types, keys)
		result.remove(unknownKind)
		return result
	case *combined:
		for _, part := range n.parts {
			result.addAll(r.memberKinds(part))
		}
		if n.intersection {
			result.remove(unknownKind)
		}
		return result
	case *js.TSIndexedAccessType:
		if parts, err := r.indexedTypes(t, n); err == nil {
			for _, part := range parts {
				result.addAll(r.kindsOf(part, keys))
			}
			return result
		}
	case *js.TSMappedType:
		if name := copiedType(n); name != "" && t.scope.generic {
			if sym := t.scope.find(name, typeNames); sym != nil {
				return r.kindsOf(sym.typ, false)
			}
		}
	case *js.TSTypeReference:
		return r.referenceKinds(t, n, keys)
	case *js.TSImportType:
		if sym, _ := r.target(t); sym != nil {
			_, isAlias := sym.node.(*js.TSTypeAliasDeclaration)
			return r.symbolKinds(sym, t, n.TypeArguments, keys && isAlias)
		}
	case *js.TSTypeQuery:
		if sym := t.scope.find(js.NameOf(n.ExprName), valueNames); sym != nil {
			return r.kindsOf(sym.typ, keys)
		}
	}
	return unknown
}

func (r *Resolver) allKinds(t typ, nodes []js.Type, keys bool) (result kinds) {
	for _, n := range nodes {
		result.addAll(r.kindsOf(t.at(n), keys))
	}
	return result
}

func literalKind(n js.Expr) kind {
	switch n.(type) {
	case *js.StringLiteral:
		return stringKind
	case *js.BooleanLiteral:
		return booleanKind
	case *js.NumericLiteral, *js.BigIntLiteral:
		return numberKind
	}
	return unknownKind
}

func enumKinds(n *js.TSEnumDeclaration) (result kinds) {
	for _, m := range n.Members {
		switch m.Initializer.(type) {
		case *js.StringLiteral, *js.NumericLiteral:
			result.add(literalKind(m.Initializer))
		}
	}
	if result.count == 0 {
		result.add(numberKind)
	}
	return result
}

func (r *Resolver) objectKinds(t typ, members []js.Node, keys bool) (result kinds) {
	if r.spend(t, len(members)/8) != nil {
		return unknown
	}
	if keys {
		return r.keyKinds(t, members)
	}
	for _, m := range members {
		switch m.(type) {
		case *js.TSCallSignatureDeclaration, *js.TSConstructSignatureDeclaration:
			result.add(functionKind)
		default:
			result.add(objectKind)
		}
	}
	if result.count == 0 {
		result.add(objectKind)
	}
	return result
}

func (r *Resolver) keyKinds(t typ, members []js.Node) (result kinds) {
	for _, m := range members {
		k := stringKind
		switch m := m.(type) {
		case *js.TSPropertySignature:
			if _, numeric := m.Key.(*js.NumericLiteral); numeric {
				k = numberKind
			}
		case *js.TSIndexSignature:
			if k = r.kindsOf(t.at(m.Parameter.TypeAnnotation), false).list[0]; k == unknownKind {
				return unknown
			}
		}
		result.add(k)
	}
	if result.count == 0 {
		return unknown
	}
	return result
}

// copiedType returns T for { [K in keyof T]: T[K] }, and "" for any other form.
func copiedType(n *js.TSMappedType) string {
	referenceName := func(t js.Type) string {
		if ref, ok := t.(*js.TSTypeReference); ok {
			return js.NameOf(ref.TypeName)
		}
		return ""
	}
	keyof, isOperator := n.TypeParameter.Constraint.(*js.TSTypeOperator)
	access, isAccess := n.TypeAnnotation.(*js.TSIndexedAccessType)
	if !isOperator || !isAccess || keyof.Operator != "keyof" || referenceName(access.IndexType) != n.TypeParameter.Name {
		return ""
	}
	if name := referenceName(keyof.TypeAnnotation); name == referenceName(access.ObjectType) {
		return name
	}
	return ""
}

func (r *Resolver) referenceKinds(t typ, n *js.TSTypeReference, keys bool) kinds {
	name := js.NameOf(n.TypeName)
	var arguments []js.Type
	if n.TypeArguments != nil {
		arguments = n.TypeArguments.Params
	}
	// Vue's refs are known by name, which also saves reading its declarations.
	if imported, _ := t.scope.findImport(name); !keys && isVuePackage(imported.source) && refKinds[imported.name].count > 0 &&
		(!t.scope.generic || t.scope.find(name, typeNames) == nil) {
		result := r.builtinKinds(t, imported.name, arguments)
		if len(arguments) == 0 && isMaybeRef(imported.name) {
			result.add(unknownKind)
		}
		return result
	}
	if sym, _ := r.target(t); sym != nil {
		if alias, ok := sym.node.(*js.TSTypeAliasDeclaration); ok {
			if _, ok := alias.TypeAnnotation.(*js.TSFunctionType); ok {
				return only(functionKind)
			}
		}
		return r.symbolKinds(sym, t, n.TypeArguments, keys)
	}
	if keys {
		return r.builtinKeyKinds(t, name, arguments)
	}
	return r.builtinKinds(t, name, arguments)
}

func (r *Resolver) symbolKinds(sym *symbol, reference typ, arguments *js.TSTypeParameterInstantiation, keys bool) kinds {
	alias, isAlias := sym.node.(*js.TSTypeAliasDeclaration)
	infer := func() kinds {
		if isAlias {
			return r.kindsOf(r.instantiate(sym, reference, arguments).at(alias.TypeAnnotation), keys)
		}
		return r.kindsOf(sym.typ, keys)
	}
	_, isLiteral := sym.node.(*js.TSLiteralType) // the key of a mapped type is a new node each time
	if sym.scope.generic || isLiteral || isAlias && arguments != nil {
		return infer()
	}
	m := kindsOfValues
	if keys {
		m = kindsOfKeys
	}
	a, _ := r.remember(sym.typ, m, func() (answer, error) { return answer{kinds: infer()}, nil })
	return a.kinds
}
