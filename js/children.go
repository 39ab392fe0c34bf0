package js

// children is a list of child nodes under construction. Its methods leave out
// absent children.
type children []Node

func (c children) node(n Node) children {
	if n == nil {
		return c
	}
	return append(c, n)
}

func (c children) list(nodes []Node) children {
	for _, n := range nodes {
		c = c.node(n)
	}
	return c
}

func one[T any, P interface {
	*T
	Node
}](c children, n P) children {
	if n == nil {
		return c
	}
	return append(c, n)
}

func each[P Node](c children, nodes []P) children {
	for _, n := range nodes {
		c = append(c, n)
	}
	return c
}

func (c children) template(n *TemplateLiteral) children {
	for i, quasi := range n.Quasis {
		c = append(c, quasi)
		if i < len(n.Expressions) {
			c = append(c, n.Expressions[i])
		}
	}
	return c
}

func (c children) signature(s *Signature) children {
	return one(c, s.TypeParameters).list(s.Params).node(s.ReturnType)
}

func (c children) function(f *Function) children {
	return one(one(c, f.ID).signature(&f.Signature), f.Body)
}

func (c children) class(n *Class) children {
	c = one(one(each(c, n.Decorators), n.ID), n.TypeParameters).node(n.SuperClass)
	return one(each(one(c, n.SuperTypeArguments), n.Implements), n.Body)
}

// AppendChildren appends the direct children of a node, in source order.
func AppendChildren(dst []Node, parent Node) []Node {
	c := children(dst)
	switch n := parent.(type) {
	case *Identifier:
		return c.node(n.TypeAnnotation)
	case *TemplateLiteral:
		return c.template(n)
	case *TaggedTemplateExpression:
		return one(one(c.node(n.Tag), n.TypeArguments), n.Quasi)
	case *MetaProperty:
		return one(one(c, n.Meta), n.Property)
	case *ArrayExpression:
		return c.list(n.Elements)
	case *ObjectExpression:
		return c.list(n.Properties)
	case *ObjectProperty:
		return c.node(n.Key).node(n.Value)
	case *ObjectMethod:
		return c.node(n.Key).function(&n.Function)
	case *SpreadElement:
		return c.node(n.Argument)
	case *FunctionExpression:
		return c.function(&n.Function)
	case *ArrowFunctionExpression:
		return one(c, n.TypeParameters).list(n.Params).node(n.ReturnType).node(n.Body)
	case *ClassExpression:
		return c.class(&n.Class)
	case *UnaryExpression:
		return c.node(n.Argument)
	case *UpdateExpression:
		return c.node(n.Argument)
	case *BinaryExpression:
		return c.node(n.Left).node(n.Right)
	case *LogicalExpression:
		return c.node(n.Left).node(n.Right)
	case *AssignmentExpression:
		return c.node(n.Left).node(n.Right)
	case *ConditionalExpression:
		return c.node(n.Test).node(n.Consequent).node(n.Alternate)
	case *MemberExpression:
		return c.node(n.Object).node(n.Property)
	case *CallExpression:
		return one(c.node(n.Callee), n.TypeArguments).list(n.Arguments)
	case *NewExpression:
		return one(c.node(n.Callee), n.TypeArguments).list(n.Arguments)
	case *SequenceExpression:
		return c.list(n.Expressions)
	case *AwaitExpression:
		return c.node(n.Argument)
	case *YieldExpression:
		return c.node(n.Argument)
	case *ObjectPattern:
		return c.list(n.Properties).node(n.TypeAnnotation)
	case *ArrayPattern:
		return c.list(n.Elements).node(n.TypeAnnotation)
	case *AssignmentPattern:
		return c.node(n.Left).node(n.Right)
	case *RestElement:
		return c.node(n.Argument).node(n.TypeAnnotation)
	case *Program:
		return each(c, n.Directives).list(n.Body)
	case *ExpressionStatement:
		return c.node(n.Expression)
	case *BlockStatement:
		return each(c, n.Directives).list(n.Body)
	case *WithStatement:
		return c.node(n.Object).node(n.Body)
	case *ReturnStatement:
		return c.node(n.Argument)
	case *LabeledStatement:
		return one(c, n.Label).node(n.Body)
	case *BreakStatement:
		return one(c, n.Label)
	case *ContinueStatement:
		return one(c, n.Label)
	case *IfStatement:
		return c.node(n.Test).node(n.Consequent).node(n.Alternate)
	case *SwitchStatement:
		return each(c.node(n.Discriminant), n.Cases)
	case *SwitchCase:
		return c.node(n.Test).list(n.Consequent)
	case *ThrowStatement:
		return c.node(n.Argument)
	case *TryStatement:
		return one(one(one(c, n.Block), n.Handler), n.Finalizer)
	case *CatchClause:
		return one(c.node(n.Param), n.Body)
	case *WhileStatement:
		return c.node(n.Test).node(n.Body)
	case *DoWhileStatement:
		return c.node(n.Body).node(n.Test)
	case *ForStatement:
		return c.node(n.Init).node(n.Test).node(n.Update).node(n.Body)
	case *ForInStatement:
		return c.node(n.Left).node(n.Right).node(n.Body)
	case *ForOfStatement:
		return c.node(n.Left).node(n.Right).node(n.Body)
	case *VariableDeclaration:
		return each(c, n.Declarations)
	case *VariableDeclarator:
		return c.node(n.ID).node(n.Init)
	case *FunctionDeclaration:
		return c.function(&n.Function)
	case *ClassDeclaration:
		return c.class(&n.Class)
	case *ClassBody:
		return c.list(n.Body)
	case *ClassMethod:
		return each(c, n.Decorators).node(n.Key).function(&n.Function)
	case *ClassProperty:
		return each(c, n.Decorators).node(n.Key).node(n.TypeAnnotation).node(n.Value)
	case *StaticBlock:
		return c.list(n.Body)
	case *Decorator:
		return c.node(n.Expression)
	case *ImportDeclaration:
		return each(one(c.list(n.Specifiers), n.Source), n.Attributes)
	case *ImportSpecifier:
		return one(c.node(n.Imported), n.Local)
	case *ImportDefaultSpecifier:
		return one(c, n.Local)
	case *ImportNamespaceSpecifier:
		return one(c, n.Local)
	case *ImportAttribute:
		return one(c.node(n.Key), n.Value)
	case *ExportNamedDeclaration:
		return each(one(c.node(n.Declaration).list(n.Specifiers), n.Source), n.Attributes)
	case *ExportSpecifier:
		return c.node(n.Local).node(n.Exported)
	case *ExportNamespaceSpecifier:
		return c.node(n.Exported)
	case *ExportDefaultDeclaration:
		return c.node(n.Declaration)
	case *ExportAllDeclaration:
		return each(one(c, n.Source), n.Attributes)
	case *TSAsExpression:
		return c.node(n.Expression).node(n.TypeAnnotation)
	case *TSSatisfiesExpression:
		return c.node(n.Expression).node(n.TypeAnnotation)
	case *TSTypeAssertion:
		return c.node(n.TypeAnnotation).node(n.Expression)
	case *TSNonNullExpression:
		return c.node(n.Expression)
	case *TSInstantiationExpression:
		return one(c.node(n.Expression), n.TypeArguments)
	case *TSParameterProperty:
		return each(c, n.Decorators).node(n.Parameter)
	case *TSTypeParameterDeclaration:
		return each(c, n.Params)
	case *TSTypeParameter:
		return c.node(n.Constraint).node(n.Default)
	case *TSTypeParameterInstantiation:
		return c.list(n.Params)
	case *TSLiteralType:
		return c.node(n.Literal)
	case *TSTypeReference:
		return one(c.node(n.TypeName), n.TypeArguments)
	case *TSQualifiedName:
		return one(c.node(n.Left), n.Right)
	case *TSExpressionWithTypeArguments:
		return one(c.node(n.Expression), n.TypeArguments)
	case *TSTypeQuery:
		return one(c.node(n.ExprName), n.TypeArguments)
	case *TSImportType:
		return one(one(c, n.Argument).node(n.Options).node(n.Qualifier), n.TypeArguments)
	case *TSTypeLiteral:
		return c.list(n.Members)
	case *TSPropertySignature:
		return c.node(n.Key).node(n.TypeAnnotation)
	case *TSMethodSignature:
		return c.node(n.Key).signature(&n.Signature)
	case *TSCallSignatureDeclaration:
		return c.signature(&n.Signature)
	case *TSConstructSignatureDeclaration:
		return c.signature(&n.Signature)
	case *TSIndexSignature:
		return one(c, n.Parameter).node(n.TypeAnnotation)
	case *TSFunctionType:
		return c.signature(&n.Signature)
	case *TSConstructorType:
		return c.signature(&n.Signature)
	case *TSTypePredicate:
		return c.node(n.ParameterName).node(n.TypeAnnotation)
	case *TSArrayType:
		return c.node(n.ElementType)
	case *TSTupleType:
		return c.list(n.ElementTypes)
	case *TSOptionalType:
		return c.node(n.TypeAnnotation)
	case *TSRestType:
		return c.node(n.TypeAnnotation)
	case *TSNamedTupleMember:
		return one(c, n.Label).node(n.ElementType)
	case *TSUnionType:
		return c.list(n.Types)
	case *TSIntersectionType:
		return c.list(n.Types)
	case *TSConditionalType:
		return c.node(n.CheckType).node(n.ExtendsType).node(n.TrueType).node(n.FalseType)
	case *TSInferType:
		return one(c, n.TypeParameter)
	case *TSParenthesizedType:
		return c.node(n.TypeAnnotation)
	case *TSTypeOperator:
		return c.node(n.TypeAnnotation)
	case *TSIndexedAccessType:
		return c.node(n.ObjectType).node(n.IndexType)
	case *TSMappedType:
		return one(c, n.TypeParameter).node(n.NameType).node(n.TypeAnnotation)
	case *TSInterfaceDeclaration:
		return one(each(one(one(c, n.ID), n.TypeParameters), n.Extends), n.Body)
	case *TSInterfaceBody:
		return c.list(n.Body)
	case *TSTypeAliasDeclaration:
		return one(one(c, n.ID), n.TypeParameters).node(n.TypeAnnotation)
	case *TSEnumDeclaration:
		return each(one(c, n.ID), n.Members)
	case *TSEnumMember:
		return c.node(n.ID).node(n.Initializer)
	case *TSModuleDeclaration:
		return c.node(n.ID).node(n.Body)
	case *TSModuleBlock:
		return c.list(n.Body)
	case *TSDeclareFunction:
		return c.function(&n.Function)
	case *TSImportEqualsDeclaration:
		return one(c, n.ID).node(n.ModuleReference)
	case *TSExternalModuleReference:
		return one(c, n.Expression)
	case *TSExportAssignment:
		return c.node(n.Expression)
	case *TSNamespaceExportDeclaration:
		return one(c, n.ID)
	case *JSXElement:
		return one(one(c, n.OpeningElement).list(n.Children), n.ClosingElement)
	case *JSXFragment:
		return c.list(n.Children)
	case *JSXOpeningElement:
		return one(c.node(n.Name), n.TypeArguments).list(n.Attributes)
	case *JSXClosingElement:
		return c.node(n.Name)
	case *JSXAttribute:
		return c.node(n.Name).node(n.Value)
	case *JSXSpreadAttribute:
		return c.node(n.Argument)
	case *JSXMemberExpression:
		return one(c.node(n.Object), n.Property)
	case *JSXNamespacedName:
		return one(one(c, n.Namespace), n.Name)
	case *JSXExpressionContainer:
		return c.node(n.Expression)
	case *JSXSpreadChild:
		return c.node(n.Expression)
	}
	return dst
}
