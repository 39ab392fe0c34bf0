package js

// TSAsExpression is Expression as TypeAnnotation.
type TSAsExpression struct {
	Span
	Expression     Expr
	TypeAnnotation Type
}

// TSSatisfiesExpression is Expression satisfies TypeAnnotation.
type TSSatisfiesExpression struct {
	Span
	Expression     Expr
	TypeAnnotation Type
}

// TSTypeAssertion is <TypeAnnotation>Expression.
type TSTypeAssertion struct {
	Span
	TypeAnnotation Type
	Expression     Expr
}

// TSNonNullExpression is Expression!.
type TSNonNullExpression struct {
	Span
	Expression Expr
}

// TSInstantiationExpression is Expression<TypeArguments> with no call after it.
type TSInstantiationExpression struct {
	Span
	Expression    Expr
	TypeArguments *TSTypeParameterInstantiation
}

// TSParameterProperty is a parameter with modifiers or decorators.
type TSParameterProperty struct {
	Span
	Modifiers  Modifiers
	Decorators []*Decorator
	Parameter  Pattern
}

// TSTypeParameterDeclaration is <T, U> where it declares type parameters.
type TSTypeParameterDeclaration struct {
	Span
	Params []*TSTypeParameter
}

// TSTypeParameter is Name extends Constraint = Default.
type TSTypeParameter struct {
	Span
	Modifiers  Modifiers
	Name       string
	Constraint Type
	Default    Type
}

// TSTypeParameterInstantiation is <A, B> where it passes type arguments.
type TSTypeParameterInstantiation struct {
	Span
	Params []Type
}

// TSKeywordType is any, bigint, boolean, intrinsic, never, null, number,
// object, string, symbol, undefined, unknown or void. Babel has a node type for
// each.
type TSKeywordType struct {
	Span
	Keyword string
}

// TSThisType is this as a type.
type TSThisType struct{ Span }

// TSLiteralType is a string, number, BigInt, boolean or template literal as a
// type. A negative number is a *UnaryExpression.
type TSLiteralType struct {
	Span
	Literal Expr
}

// TSTypeReference is a named type.
type TSTypeReference struct {
	Span
	TypeName      Node // *Identifier or *TSQualifiedName
	TypeArguments *TSTypeParameterInstantiation
}

// TSQualifiedName is Left.Right.
type TSQualifiedName struct {
	Span
	Left  Node // *Identifier or *TSQualifiedName
	Right *Identifier
}

// TSExpressionWithTypeArguments is an entry of an interface's extends or a
// class's implements clause.
type TSExpressionWithTypeArguments struct {
	Span
	Expression    Node // *Identifier or *TSQualifiedName
	TypeArguments *TSTypeParameterInstantiation
}

// TSTypeQuery is typeof ExprName.
type TSTypeQuery struct {
	Span
	ExprName      Node // *Identifier, *TSQualifiedName or *TSImportType
	TypeArguments *TSTypeParameterInstantiation
}

// TSImportType is import(Argument, Options).Qualifier<TypeArguments>.
type TSImportType struct {
	Span
	Argument      *StringLiteral
	Options       Expr
	Qualifier     Node // nil, *Identifier or *TSQualifiedName
	TypeArguments *TSTypeParameterInstantiation
}

// TSTypeLiteral is { Members }.
type TSTypeLiteral struct {
	Span
	Members []Node // the TS...Signature and TS...SignatureDeclaration nodes
}

// TSPropertySignature is Key: TypeAnnotation in a type literal or an interface.
type TSPropertySignature struct {
	Span
	Computed       bool
	Optional       bool
	Readonly       bool
	Key            Expr
	TypeAnnotation Type
}

// TSMethodSignature is a method or an accessor in a type literal or an
// interface.
type TSMethodSignature struct {
	Span
	Kind     MethodKind
	Computed bool
	Optional bool
	Key      Expr
	Signature
}

// TSCallSignatureDeclaration is (Params): ReturnType in a type literal or an
// interface.
type TSCallSignatureDeclaration struct {
	Span
	Signature
}

// TSConstructSignatureDeclaration is new (Params): ReturnType in a type literal
// or an interface.
type TSConstructSignatureDeclaration struct {
	Span
	Signature
}

// TSIndexSignature is [Parameter]: TypeAnnotation.
type TSIndexSignature struct {
	Span
	Modifiers      Modifiers
	Parameter      *Identifier
	TypeAnnotation Type
}

// TSFunctionType is (Params) => ReturnType.
type TSFunctionType struct {
	Span
	Signature
}

// TSConstructorType is new (Params) => ReturnType.
type TSConstructorType struct {
	Span
	Abstract bool
	Signature
}

// TSTypePredicate is ParameterName is TypeAnnotation, or an asserts clause, as
// a return type.
type TSTypePredicate struct {
	Span
	Asserts        bool
	ParameterName  Node // *Identifier or *TSThisType
	TypeAnnotation Type
}

// TSArrayType is ElementType[].
type TSArrayType struct {
	Span
	ElementType Type
}

// TSTupleType is [A, B].
type TSTupleType struct {
	Span
	ElementTypes []Type
}

// TSOptionalType is TypeAnnotation? in a tuple.
type TSOptionalType struct {
	Span
	TypeAnnotation Type
}

// TSRestType is ...TypeAnnotation in a tuple.
type TSRestType struct {
	Span
	TypeAnnotation Type
}

// TSNamedTupleMember is Label: ElementType in a tuple.
type TSNamedTupleMember struct {
	Span
	Optional    bool
	Label       *Identifier
	ElementType Type
}

// TSUnionType is A | B.
type TSUnionType struct {
	Span
	Types []Type
}

// TSIntersectionType is A & B.
type TSIntersectionType struct {
	Span
	Types []Type
}

// TSConditionalType is CheckType extends ExtendsType ? TrueType : FalseType.
type TSConditionalType struct {
	Span
	CheckType   Type
	ExtendsType Type
	TrueType    Type
	FalseType   Type
}

// TSInferType is infer TypeParameter.
type TSInferType struct {
	Span
	TypeParameter *TSTypeParameter
}

// TSParenthesizedType is (TypeAnnotation).
type TSParenthesizedType struct {
	Span
	TypeAnnotation Type
}

// TSTypeOperator is keyof, readonly or unique before a type.
type TSTypeOperator struct {
	Span
	Operator       string
	TypeAnnotation Type
}

// TSIndexedAccessType is ObjectType[IndexType].
type TSIndexedAccessType struct {
	Span
	ObjectType Type
	IndexType  Type
}

// TSMappedType is { [K in Keys as NameType]: TypeAnnotation }. K and Keys are
// the name and the constraint of TypeParameter.
type TSMappedType struct {
	Span
	Readonly       Sign
	Optional       Sign
	TypeParameter  *TSTypeParameter
	NameType       Type
	TypeAnnotation Type
}

// TSInterfaceDeclaration declares an interface.
type TSInterfaceDeclaration struct {
	Span
	Declare        bool
	ID             *Identifier
	TypeParameters *TSTypeParameterDeclaration
	Extends        []*TSExpressionWithTypeArguments
	Body           *TSInterfaceBody
}

// TSInterfaceBody is the braces of an interface.
type TSInterfaceBody struct {
	Span
	Body []Node // as in TSTypeLiteral
}

// TSTypeAliasDeclaration is type ID = TypeAnnotation.
type TSTypeAliasDeclaration struct {
	Span
	Declare        bool
	ID             *Identifier
	TypeParameters *TSTypeParameterDeclaration
	TypeAnnotation Type
}

// TSEnumDeclaration declares an enum.
type TSEnumDeclaration struct {
	Span
	Declare bool
	Const   bool
	ID      *Identifier
	Members []*TSEnumMember
}

// TSEnumMember is ID = Initializer. Initializer may be nil.
type TSEnumMember struct {
	Span
	ID          Node // *Identifier or *StringLiteral
	Initializer Expr
}

// TSModuleDeclaration is a namespace, declare module or declare global.
type TSModuleDeclaration struct {
	Span
	Declare bool
	Global  bool
	ID      Node // *Identifier or *StringLiteral
	Body    Node // *TSModuleBlock, the *TSModuleDeclaration of B in A.B, or nil
}

// TSModuleBlock is the braces of a namespace.
type TSModuleBlock struct {
	Span
	Body []Stmt
}

// TSDeclareFunction is a function without a body: an overload or an ambient
// declaration.
type TSDeclareFunction struct {
	Span
	Declare bool
	Function
}

// TSImportEqualsDeclaration is import ID = ModuleReference.
type TSImportEqualsDeclaration struct {
	Span
	Export          bool
	TypeOnly        bool
	ID              *Identifier
	ModuleReference Node // *Identifier, *TSQualifiedName or *TSExternalModuleReference
}

// TSExternalModuleReference is require(Expression) in an import.
type TSExternalModuleReference struct {
	Span
	Expression *StringLiteral
}

// TSExportAssignment is export = Expression.
type TSExportAssignment struct {
	Span
	Expression Expr
}

// TSNamespaceExportDeclaration is export as namespace ID.
type TSNamespaceExportDeclaration struct {
	Span
	ID *Identifier
}

// Sign says what a mapped type does with the modifier readonly or ?.
type Sign uint8

// The signs.
const (
	Absent  Sign = iota
	Present      // written with no sign
	Plus
	Minus
)
