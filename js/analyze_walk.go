package js

import "slices"

// walk records the identifiers under n from right to left. That way it can
// loop on each first child, along which a flat chain such as a+b+c is as deep
// as it is long. The parser limits all other nesting.
func (a *Analyzer) walk(n, parent Node, t trail) {
	for {
		var first Node
		var inherited trail
		// Most of a template's code is of these kinds, which open no scope.
		switch n := n.(type) {
		case *Identifier:
			a.record(n, parent, t)
			return
		case nil, *StringLiteral, *NumericLiteral, *BooleanLiteral, *NullLiteral, *TemplateElement:
			return
		case *MemberExpression:
			if !n.InChain {
				inherited = t & underNew
			}
			a.walk(n.Property, n, inherited)
			first = n.Object
		case *CallExpression:
			a.walkAll(n.Arguments, n, 0)
			first = n.Callee
		case *BinaryExpression:
			a.walk(n.Right, n, 0)
			first = n.Left
		case *LogicalExpression:
			a.walk(n.Right, n, 0)
			first = n.Left
		case *ObjectExpression:
			a.walkAll(n.Properties, n, 0)
			return
		case *ObjectProperty:
			if inherited = t & underAssignment; is[*ObjectPattern](parent) {
				inherited |= underPattern
			}
			a.walk(n.Value, n, inherited)
			first = n.Key
		default:
			first, inherited = a.walkOther(n, parent, t)
		}
		n, parent, t = first, n, inherited
	}
}

func (a *Analyzer) walkAll(nodes []Node, parent Node, t trail) {
	for i := len(nodes) - 1; i >= 0; i-- {
		a.walk(nodes[i], parent, t)
	}
}

// walkOther walks the children of any node. It may leave the first to its caller.
func (a *Analyzer) walkOther(n, parent Node, t trail) (first Node, inherited trail) {
	switch n := n.(type) {
	case *NewExpression:
		inherited = underNew
	case *AssignmentExpression:
		inherited = underAssignment
	case *ObjectPattern, *ArrayPattern, *AssignmentPattern:
		inherited = t & underAssignment
	case *ExportSpecifier:
		if export, ok := parent.(*ExportNamedDeclaration); ok && export.Source != nil {
			inherited = underReexport
		}
	case *ClassMethod:
		if n.Body == nil {
			return nil, 0
		}
	case *TSParameterProperty:
		// Babel has this node only for modifiers, not for decorators alone.
		if n.Modifiers != 0 {
			return nil, 0
		}
	case *TSTypeParameterDeclaration, *TSTypeParameter, *TSTypeParameterInstantiation, *TSKeywordType, *TSThisType,
		*TSLiteralType, *TSTypeReference, *TSQualifiedName, *TSExpressionWithTypeArguments, *TSTypeQuery,
		*TSImportType, *TSTypeLiteral, *TSPropertySignature, *TSMethodSignature, *TSCallSignatureDeclaration,
		*TSConstructSignatureDeclaration, *TSIndexSignature, *TSFunctionType, *TSConstructorType, *TSTypePredicate,
		*TSArrayType, *TSTupleType, *TSOptionalType, *TSRestType, *TSNamedTupleMember, *TSUnionType,
		*TSIntersectionType, *TSConditionalType, *TSInferType, *TSParenthesizedType, *TSTypeOperator,
		*TSIndexedAccessType, *TSMappedType, *TSInterfaceDeclaration, *TSInterfaceBody, *TSTypeAliasDeclaration,
		*TSEnumDeclaration, *TSEnumMember, *TSModuleDeclaration, *TSModuleBlock, *TSDeclareFunction,
		*TSImportEqualsDeclaration, *TSExternalModuleReference, *TSExportAssignment, *TSNamespaceExportDeclaration:
		return nil, 0
	}
	outer, base := a.names.len(), len(a.children)
	mustClose := a.openScope(n, parent)
	a.children = AppendChildren(a.children, n)
	children := a.children[base:]
	if !mustClose && len(children) > 0 {
		first, children = children[0], children[1:]
	}
	a.walkAll(children, n, inherited)
	if a.children = a.children[:base]; mustClose {
		a.names.truncate(outer)
	}
	return first, inherited
}

func (a *Analyzer) record(id *Identifier, parent Node, t trail) {
	if len(a.uses) == cap(a.uses) {
		a.uses = slices.Grow(a.uses, len(a.uses)) // append would add only a quarter
	}
	a.uses = append(a.uses, Use{})
	use := &a.uses[len(a.uses)-1]
	use.ID, use.Parent, use.Reference, use.InNew = id, parent, true, t&underNew != 0
	use.Local = a.names.len() > 0 && a.names.find(id.Name, 0) >= 0
	isID := func(n Node) bool { other, _ := n.(*Identifier); return other == id }
	switch n := parent.(type) {
	case *MemberExpression:
		use.Reference = n.Computed || isID(n.Object)
	case *ObjectProperty:
		use.Destructured = t&underAssignment != 0
		if isID(n.Key) {
			use.Reference, use.StaticKey = n.Computed, !n.Computed
		} else {
			use.Reference, use.Shorthand = t&underPattern == 0 || use.Destructured, n.Shorthand
		}
	case *ArrayPattern:
		use.Destructured = t&underAssignment != 0
		use.Reference = use.Destructured
	case *AssignmentExpression:
		use.Assigned = isID(n.Left)
	case *UpdateExpression:
		use.Updated = true
	case *ObjectMethod:
		use.Reference, use.StaticKey = isID(n.Key) && n.Computed, isID(n.Key) && !n.Computed
	case *ClassMethod:
		use.Reference = isID(n.Key) && n.Computed
	case *ClassProperty:
		use.Reference = !isID(n.Key) || n.Computed
	case *ClassDeclaration:
		use.Reference = isID(n.SuperClass)
	case *ClassExpression:
		use.Reference = isID(n.SuperClass)
	case *VariableDeclarator:
		use.Reference = isID(n.Init)
	case *ArrowFunctionExpression:
		use.Reference = isID(n.Body)
	case *ExportSpecifier:
		use.Reference = isID(n.Local) && t&underReexport == 0
	case *FunctionDeclaration, *FunctionExpression, *RestElement, *CatchClause, *TSParameterProperty,
		*LabeledStatement, *BreakStatement, *ContinueStatement, *MetaProperty, *ExportNamespaceSpecifier,
		*ImportSpecifier, *ImportDefaultSpecifier, *ImportNamespaceSpecifier, *ImportAttribute:
		use.Reference = false
	}
	if parent != nil && id.Name == "arguments" {
		use.Reference = false
	}
}
