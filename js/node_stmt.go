package js

// Program is a module or a script.
type Program struct {
	Span
	Directives []*Directive
	Body       []Stmt
	Comments   []Comment // all of them, in source order
	// TopLevelAwait is set if an await of any form stands outside all functions.
	TopLevelAwait bool
}

// Comment is a // or /* */ comment. Its span includes the delimiters.
type Comment struct {
	Span
	Value string // the text between the delimiters
}

// Directive is a string such as 'use strict' at the start of a program or a
// function. Value is the text between the quotes.
type Directive struct {
	Span
	Value string
}

// ExpressionStatement is an expression used as a statement.
type ExpressionStatement struct {
	Span
	Expression Expr
}

// BlockStatement is { Body }. Only a function's body has directives.
type BlockStatement struct {
	Span
	Directives []*Directive
	Body       []Stmt
}

// EmptyStatement is a lone semicolon.
type EmptyStatement struct{ Span }

// DebuggerStatement is debugger.
type DebuggerStatement struct{ Span }

// WithStatement is with (Object) Body.
type WithStatement struct {
	Span
	Object Expr
	Body   Stmt
}

// ReturnStatement is return. Argument may be nil.
type ReturnStatement struct {
	Span
	Argument Expr
}

// LabeledStatement is Label: Body.
type LabeledStatement struct {
	Span
	Label *Identifier
	Body  Stmt
}

// BreakStatement is break. Label may be nil.
type BreakStatement struct {
	Span
	Label *Identifier
}

// ContinueStatement is continue. Label may be nil.
type ContinueStatement struct {
	Span
	Label *Identifier
}

// IfStatement is if (Test) Consequent else Alternate. Alternate may be nil.
type IfStatement struct {
	Span
	Test       Expr
	Consequent Stmt
	Alternate  Stmt
}

// SwitchStatement is switch (Discriminant) { Cases }.
type SwitchStatement struct {
	Span
	Discriminant Expr
	Cases        []*SwitchCase
}

// SwitchCase is a case clause, or the default clause if Test is nil.
type SwitchCase struct {
	Span
	Test       Expr
	Consequent []Stmt
}

// ThrowStatement is throw Argument.
type ThrowStatement struct {
	Span
	Argument Expr
}

// TryStatement is try with a handler, a finalizer or both.
type TryStatement struct {
	Span
	Block     *BlockStatement
	Handler   *CatchClause
	Finalizer *BlockStatement
}

// CatchClause is catch (Param) Body. Param may be nil.
type CatchClause struct {
	Span
	Param Pattern
	Body  *BlockStatement
}

// WhileStatement is while (Test) Body.
type WhileStatement struct {
	Span
	Test Expr
	Body Stmt
}

// DoWhileStatement is do Body while (Test).
type DoWhileStatement struct {
	Span
	Body Stmt
	Test Expr
}

// ForStatement is for (Init; Test; Update) Body. Each of the first three may be
// nil.
type ForStatement struct {
	Span
	Init   Node // a *VariableDeclaration or an expression
	Test   Expr
	Update Expr
	Body   Stmt
}

// ForInStatement is for (Left in Right) Body.
type ForInStatement struct {
	Span
	Left  Node // a *VariableDeclaration or a pattern
	Right Expr
	Body  Stmt
}

// ForOfStatement is for (Left of Right) Body.
type ForOfStatement struct {
	Span
	Await bool
	Left  Node // a *VariableDeclaration or a pattern
	Right Expr
	Body  Stmt
}

// VariableDeclaration declares one or more variables.
type VariableDeclaration struct {
	Span
	Declare      bool
	Kind         string // "var", "let", "const", "using" or "await using"
	Declarations []*VariableDeclarator
}

// VariableDeclarator is ID = Init. Init may be nil.
type VariableDeclarator struct {
	Span
	Definite bool
	ID       Pattern
	Init     Expr
}

// FunctionDeclaration declares a function. ID is nil only after export default.
type FunctionDeclaration struct {
	Span
	Function
}

// ClassDeclaration declares a class. ID is nil only after export default.
type ClassDeclaration struct {
	Span
	Declare  bool
	Abstract bool
	Class
}

// ClassBody is the braces of a class.
type ClassBody struct {
	Span
	Body []Node // *ClassMethod, *ClassProperty, *StaticBlock or *TSIndexSignature
}

// ClassMethod is a method, an accessor or a constructor. It also stands for
// Babel's ClassPrivateMethod (Key is a *PrivateName) and TSDeclareMethod (Body
// is nil).
type ClassMethod struct {
	Span
	Kind       MethodKind
	Computed   bool
	Optional   bool
	Modifiers  Modifiers
	Decorators []*Decorator
	Key        Expr
	Function
}

// ClassProperty is a field. It also stands for Babel's ClassPrivateProperty and
// ClassAccessorProperty.
type ClassProperty struct {
	Span
	Computed       bool
	Optional       bool
	Definite       bool
	Modifiers      Modifiers
	Decorators     []*Decorator
	Key            Expr
	TypeAnnotation Type
	Value          Expr
}

// StaticBlock is static { Body } in a class.
type StaticBlock struct {
	Span
	Body []Stmt
}

// Decorator is @Expression.
type Decorator struct {
	Span
	Expression Expr
}

// ImportDeclaration is import ... from Source.
type ImportDeclaration struct {
	Span
	TypeOnly   bool
	Specifiers []Node // *ImportSpecifier, *ImportDefaultSpecifier or *ImportNamespaceSpecifier
	Source     *StringLiteral
	Attributes []*ImportAttribute
}

// ImportSpecifier is Imported as Local. Without "as" they are separate nodes
// with one span.
type ImportSpecifier struct {
	Span
	TypeOnly bool
	Imported Node // *Identifier or *StringLiteral
	Local    *Identifier
}

// ImportDefaultSpecifier is the name of a default import.
type ImportDefaultSpecifier struct {
	Span
	Local *Identifier
}

// ImportNamespaceSpecifier is * as Local.
type ImportNamespaceSpecifier struct {
	Span
	Local *Identifier
}

// ImportAttribute is Key: Value in the "with" clause of an import or an export.
type ImportAttribute struct {
	Span
	Key   Node // *Identifier or *StringLiteral
	Value *StringLiteral
}

// ExportNamedDeclaration is export Declaration, or export { Specifiers } with
// an optional Source.
type ExportNamedDeclaration struct {
	Span
	TypeOnly    bool // Babel's exportKind is "type", as it also is for a type or an ambient declaration
	Declaration Stmt
	Specifiers  []Node // *ExportSpecifier or *ExportNamespaceSpecifier
	Source      *StringLiteral
	Attributes  []*ImportAttribute
}

// ExportSpecifier is Local as Exported. Each is an *Identifier or a
// *StringLiteral.
type ExportSpecifier struct {
	Span
	TypeOnly bool
	Local    Node
	Exported Node
}

// ExportNamespaceSpecifier is * as Exported.
type ExportNamespaceSpecifier struct {
	Span
	Exported Node // *Identifier or *StringLiteral
}

// ExportDefaultDeclaration is export default Declaration.
type ExportDefaultDeclaration struct {
	Span
	Declaration Node // a declaration or an expression
}

// ExportAllDeclaration is export * from Source.
type ExportAllDeclaration struct {
	Span
	TypeOnly   bool
	Source     *StringLiteral
	Attributes []*ImportAttribute
}

// Class holds what class declarations and expressions have in common.
type Class struct {
	Decorators         []*Decorator
	ID                 *Identifier
	TypeParameters     *TSTypeParameterDeclaration
	SuperClass         Expr
	SuperTypeArguments *TSTypeParameterInstantiation
	Implements         []*TSExpressionWithTypeArguments
	Body               *ClassBody
}

// Modifiers is the set of words before a class member, a parameter or a type parameter.
type Modifiers uint16

// The modifiers.
const (
	Public Modifiers = 1 << iota
	Protected
	Private
	Static
	Abstract
	Override
	Readonly
	Declare
	Accessor
	Const
	VarianceIn
	VarianceOut
)
