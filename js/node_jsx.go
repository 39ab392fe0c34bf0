package js

// JSXElement is a JSX element. ClosingElement is nil if it closes itself.
type JSXElement struct {
	Span
	OpeningElement *JSXOpeningElement
	Children       []Node
	ClosingElement *JSXClosingElement
}

// JSXFragment is <>Children</>.
type JSXFragment struct {
	Span
	Children []Node
}

// JSXOpeningElement is <Name Attributes>.
type JSXOpeningElement struct {
	Span
	SelfClosing   bool
	Name          Node // *JSXIdentifier, *JSXMemberExpression or *JSXNamespacedName
	TypeArguments *TSTypeParameterInstantiation
	Attributes    []Node // *JSXAttribute or *JSXSpreadAttribute
}

// JSXClosingElement is </Name>.
type JSXClosingElement struct {
	Span
	Name Node
}

// JSXAttribute is Name=Value. Value may be nil. A string keeps its character
// references.
type JSXAttribute struct {
	Span
	Name  Node
	Value Node
}

// JSXSpreadAttribute is {...Argument} among attributes.
type JSXSpreadAttribute struct {
	Span
	Argument Expr
}

// JSXIdentifier is the name of a tag or an attribute.
type JSXIdentifier struct {
	Span
	Name string
}

// JSXMemberExpression is Object.Property as a tag.
type JSXMemberExpression struct {
	Span
	Object   Node
	Property *JSXIdentifier
}

// JSXNamespacedName is Namespace:Name.
type JSXNamespacedName struct {
	Span
	Namespace *JSXIdentifier
	Name      *JSXIdentifier
}

// JSXExpressionContainer is {Expression}. Expression is nil in empty braces.
type JSXExpressionContainer struct {
	Span
	Expression Expr
}

// JSXSpreadChild is {...Expression} among children.
type JSXSpreadChild struct {
	Span
	Expression Expr
}

// JSXText is text between tags, as it is written.
type JSXText struct {
	Span
	Raw string
}
