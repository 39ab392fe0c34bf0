package js

import "github.com/vuec/vuec/internal/slab"

// A pool is a slab that signs up for the next reset when it is first used, so
// that a reset after a short expression touches only a few of them.
type pool[T any] struct {
	slab.Of[T]
	used bool
}

func (s *pool[T]) reset() {
	slab.Reset(&s.Of)
	s.used = false
}

// arena has a pool for each kind of node that everyday code is made of. The
// rare kinds come from the heap.
type arena struct {
	used []interface{ reset() }

	lists           pool[Node]
	quasiLists      pool[*TemplateElement]
	declaratorLists pool[*VariableDeclarator]
	caseLists       pool[*SwitchCase]
	typeParamLists  pool[*TSTypeParameter]
	heritageLists   pool[*TSExpressionWithTypeArguments]
	comments        pool[Comment]

	identifiers    pool[Identifier]
	strings        pool[StringLiteral]
	numbers        pool[NumericLiteral]
	booleans       pool[BooleanLiteral]
	nulls          pool[NullLiteral]
	regExps        pool[RegExpLiteral]
	templates      pool[TemplateLiteral]
	quasis         pool[TemplateElement]
	thises         pool[ThisExpression]
	arrays         pool[ArrayExpression]
	objects        pool[ObjectExpression]
	properties     pool[ObjectProperty]
	methods        pool[ObjectMethod]
	spreads        pool[SpreadElement]
	functions      pool[FunctionExpression]
	arrows         pool[ArrowFunctionExpression]
	unaries        pool[UnaryExpression]
	updates        pool[UpdateExpression]
	binaries       pool[BinaryExpression]
	logicals       pool[LogicalExpression]
	assignments    pool[AssignmentExpression]
	conditionals   pool[ConditionalExpression]
	members        pool[MemberExpression]
	calls          pool[CallExpression]
	news           pool[NewExpression]
	sequences      pool[SequenceExpression]
	awaits         pool[AwaitExpression]
	objectPatterns pool[ObjectPattern]
	arrayPatterns  pool[ArrayPattern]
	defaults       pool[AssignmentPattern]
	rests          pool[RestElement]

	programs        pool[Program]
	expressionStmts pool[ExpressionStatement]
	blocks          pool[BlockStatement]
	empties         pool[EmptyStatement]
	returns         pool[ReturnStatement]
	breaks          pool[BreakStatement]
	ifs             pool[IfStatement]
	cases           pool[SwitchCase]
	fors            pool[ForStatement]
	forOfs          pool[ForOfStatement]
	variables       pool[VariableDeclaration]
	declarators     pool[VariableDeclarator]
	functionDecls   pool[FunctionDeclaration]
	imports         pool[ImportDeclaration]
	importSpecs     pool[ImportSpecifier]
	defaultImports  pool[ImportDefaultSpecifier]
	exports         pool[ExportNamedDeclaration]
	exportSpecs     pool[ExportSpecifier]
	defaultExports  pool[ExportDefaultDeclaration]

	casts           pool[TSAsExpression]
	nonNulls        pool[TSNonNullExpression]
	typeParamDecls  pool[TSTypeParameterDeclaration]
	typeParams      pool[TSTypeParameter]
	typeArguments   pool[TSTypeParameterInstantiation]
	keywordTypes    pool[TSKeywordType]
	literalTypes    pool[TSLiteralType]
	typeReferences  pool[TSTypeReference]
	qualifiedNames  pool[TSQualifiedName]
	heritages       pool[TSExpressionWithTypeArguments]
	typeQueries     pool[TSTypeQuery]
	typeLiterals    pool[TSTypeLiteral]
	propertySigs    pool[TSPropertySignature]
	methodSigs      pool[TSMethodSignature]
	functionTypes   pool[TSFunctionType]
	arrayTypes      pool[TSArrayType]
	tuples          pool[TSTupleType]
	namedMembers    pool[TSNamedTupleMember]
	unions          pool[TSUnionType]
	intersections   pool[TSIntersectionType]
	parenTypes      pool[TSParenthesizedType]
	typeOperators   pool[TSTypeOperator]
	indexedTypes    pool[TSIndexedAccessType]
	interfaces      pool[TSInterfaceDeclaration]
	interfaceBodies pool[TSInterfaceBody]
	aliases         pool[TSTypeAliasDeclaration]
}

func (a *arena) reset() {
	for _, s := range a.used {
		s.reset()
	}
	a.used = a.used[:0]
}

func signUp[T any](p *Parser, s *pool[T]) {
	s.used = true
	p.nodes.used = append(p.nodes.used, s)
}

func alloc[T any](p *Parser, s *pool[T]) *T {
	if !s.used {
		signUp(p, s)
	}
	return slab.New(&s.Of)
}

func makeList[T any](p *Parser, s *pool[T], capacity int) []T {
	if !s.used {
		signUp(p, s)
	}
	return slab.Make(&s.Of, capacity)
}

func (p *Parser) push(n Node) { p.stack = append(p.stack, n) }

// popList returns the nodes pushed since the stack had the length base.
func (p *Parser) popList(base int) []Node {
	if !p.nodes.lists.used {
		signUp(p, &p.nodes.lists)
	}
	list := slab.Copy(&p.nodes.lists.Of, p.stack[base:])
	p.stack = p.stack[:base]
	return list
}

// popListOf is popList for nodes that all have the type T.
func popListOf[T Node](p *Parser, s *pool[T], base int) []T {
	if len(p.stack) == base {
		return nil
	}
	list := makeList(p, s, len(p.stack)-base)
	for _, n := range p.stack[base:] {
		list = append(list, n.(T))
	}
	p.stack = p.stack[:base]
	return list
}
