package js

// Identifier is a name. As a parameter or a declared variable, its span
// includes the ? and the type annotation.
type Identifier struct {
	Span
	Optional       bool
	Name           string
	TypeAnnotation Type
}

// PrivateName is #name. Name lacks the #.
type PrivateName struct {
	Span
	Name string
}

// StringLiteral is a quoted string. Value has its escapes resolved, with lone
// surrogates as WTF-8.
type StringLiteral struct {
	Span
	Value string
}

// NumericLiteral is a number.
type NumericLiteral struct {
	Span
	Value float64
}

// BigIntLiteral is an integer such as 0xffn. Value is its text without
// separators and the n.
type BigIntLiteral struct {
	Span
	Value string
}

// BooleanLiteral is true or false.
type BooleanLiteral struct {
	Span
	Value bool
}

// NullLiteral is null.
type NullLiteral struct{ Span }

// RegExpLiteral is /Pattern/Flags.
type RegExpLiteral struct {
	Span
	Pattern string
	Flags   string
}

// TemplateLiteral is `a${b}c`. It has one more quasi than it has expressions.
// In a [TSLiteralType] the expressions are types.
type TemplateLiteral struct {
	Span
	Quasis      []*TemplateElement
	Expressions []Expr
}

// TemplateElement is a run of text in a template literal.
type TemplateElement struct {
	Span
	Invalid bool // holds a bad escape, which only a tagged template allows
	Raw     string
	Cooked  string
}

// TaggedTemplateExpression is Tag`...`.
type TaggedTemplateExpression struct {
	Span
	Tag           Expr
	TypeArguments *TSTypeParameterInstantiation
	Quasi         *TemplateLiteral
}

// ThisExpression is this.
type ThisExpression struct{ Span }

// Super is super, as a callee or an object.
type Super struct{ Span }

// Import is the callee of import(...).
type Import struct{ Span }

// MetaProperty is new.target or import.meta.
type MetaProperty struct {
	Span
	Meta     *Identifier
	Property *Identifier
}

// ArrayExpression is [a, , ...b]. A hole is nil.
type ArrayExpression struct {
	Span
	Elements []Expr
}

// ObjectExpression is an object literal.
type ObjectExpression struct {
	Span
	Properties []Node // *ObjectProperty, *ObjectMethod or *SpreadElement
}

// ObjectProperty is Key: Value, in an object literal or an object pattern. A
// shorthand's key and value are separate nodes that start at the same offset.
type ObjectProperty struct {
	Span
	Computed  bool
	Shorthand bool
	Key       Expr
	Value     Node
}

// ObjectMethod is a method, a getter or a setter in an object literal.
type ObjectMethod struct {
	Span
	Kind     MethodKind
	Computed bool
	Key      Expr
	Function
}

// SpreadElement is ...Argument in an array, an object or a call.
type SpreadElement struct {
	Span
	Argument Expr
}

// FunctionExpression is a function used as a value.
type FunctionExpression struct {
	Span
	Function
}

// ArrowFunctionExpression is (Params) => Body.
type ArrowFunctionExpression struct {
	Span
	Async          bool
	TypeParameters *TSTypeParameterDeclaration
	Params         []Pattern
	ReturnType     Type
	Body           Node // a *BlockStatement or an expression
}

// ClassExpression is a class used as a value.
type ClassExpression struct {
	Span
	Class
}

// UnaryExpression is a prefix operator other than ++ and --.
type UnaryExpression struct {
	Span
	Operator Operator
	Argument Expr
}

// UpdateExpression is ++ or --.
type UpdateExpression struct {
	Span
	Operator Operator
	Prefix   bool
	Argument Expr
}

// BinaryExpression is Left Operator Right, for operators that evaluate both
// sides.
type BinaryExpression struct {
	Span
	Operator Operator
	Left     Expr
	Right    Expr
}

// LogicalExpression is Left Operator Right, for &&, || and ??.
type LogicalExpression struct {
	Span
	Operator Operator
	Left     Expr
	Right    Expr
}

// AssignmentExpression is Left = Right, or a compound assignment.
type AssignmentExpression struct {
	Span
	Operator Operator
	Left     Pattern
	Right    Expr
}

// ConditionalExpression is Test ? Consequent : Alternate.
type ConditionalExpression struct {
	Span
	Test       Expr
	Consequent Expr
	Alternate  Expr
}

// MemberExpression is Object.Property or Object[Property]. With InChain set it
// is Babel's OptionalMemberExpression.
type MemberExpression struct {
	Span
	Computed bool
	Optional bool // this link is written with ?.
	InChain  bool // this link or an earlier one of the chain is optional
	Object   Expr
	Property Expr
}

// CallExpression is Callee(Arguments). With InChain set it is Babel's
// OptionalCallExpression.
type CallExpression struct {
	Span
	Optional      bool // this link is written with ?.
	InChain       bool // this link or an earlier one of the chain is optional
	Callee        Expr
	TypeArguments *TSTypeParameterInstantiation
	Arguments     []Expr
}

// NewExpression is new Callee(Arguments).
type NewExpression struct {
	Span
	Callee        Expr
	TypeArguments *TSTypeParameterInstantiation
	Arguments     []Expr
}

// SequenceExpression is a, b.
type SequenceExpression struct {
	Span
	Expressions []Expr
}

// AwaitExpression is await Argument.
type AwaitExpression struct {
	Span
	Argument Expr
}

// YieldExpression is yield or yield*. Argument may be nil.
type YieldExpression struct {
	Span
	Delegate bool
	Argument Expr
}

// ObjectPattern is {a, b: c, ...d} as a target.
type ObjectPattern struct {
	Span
	Optional       bool
	Properties     []Node // *ObjectProperty or *RestElement
	TypeAnnotation Type
}

// ArrayPattern is [a, , ...b] as a target. A hole is nil.
type ArrayPattern struct {
	Span
	Optional       bool
	Elements       []Pattern
	TypeAnnotation Type
}

// AssignmentPattern is a target with a default value.
type AssignmentPattern struct {
	Span
	Left  Pattern
	Right Expr
}

// RestElement is ...Argument in a pattern or a parameter list.
type RestElement struct {
	Span
	Optional       bool
	Argument       Pattern
	TypeAnnotation Type
}

// Function holds what all functions but arrows have in common.
type Function struct {
	Async     bool
	Generator bool
	ID        *Identifier // nil for a method or an anonymous function
	Signature
	Body *BlockStatement
}

// Signature holds the parameters and the result of a function or a function type.
type Signature struct {
	TypeParameters *TSTypeParameterDeclaration
	Params         []Pattern
	ReturnType     Type
}

// MethodKind tells methods from accessors and constructors.
type MethodKind uint8

// The kinds of method.
const (
	Method MethodKind = iota
	Getter
	Setter
	Constructor
)
