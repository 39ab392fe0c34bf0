// Package ast declares the two trees of the compiler.
//
// Template nodes ([Root], [Element], [Text], ...) come from the parser, and
// marshal to the JSON of Vue's AST. Output nodes ([VNodeCall], [Call],
// [Object], ...) describe the JavaScript to print. Transforms build them, and
// hang them on the Codegen fields of template nodes.
//
// Nodes are plain structs: write them as literals, or take them from an
// [Arena], which is faster.
package ast

// A Node is a template node or an output node.
type Node interface {
	// Kind returns the node's type. It may be called on a nil pointer.
	Kind() Kind
	// Loc returns the source that the node comes from.
	Loc() Span
}

// Loc returns s. Nodes embed a Span, and so have this method of [Node].
func (s Span) Loc() Span { return s }

// A Kind names a type of node. The numbers are those of Vue's NodeTypes.
type Kind uint8

// The kinds of node. Vue has no number for the last four.
const (
	KindRoot Kind = iota
	KindElement
	KindText
	KindComment
	KindExpression
	KindInterpolation
	KindAttribute
	KindDirective
	KindCompound
	KindIf
	KindBranch
	KindFor
	KindTextCall
	KindVNodeCall
	KindCall
	KindObject
	KindProperty
	KindArray
	KindFunction
	KindConditional
	KindCache
	KindBlock
	KindTemplateLiteral
	KindIfStatement
	KindAssignment
	KindSequence
	KindReturn
	KindRaw
	KindMarkup
	KindHelper
	KindRemoved
)

var kindNames = [...]string{
	"Root", "Element", "Text", "Comment", "Expression", "Interpolation", "Attribute", "Directive",
	"Compound", "If", "Branch", "For", "TextCall", "VNodeCall", "Call", "Object", "Property", "Array",
	"Function", "Conditional", "Cache", "Block", "TemplateLiteral", "IfStatement", "Assignment",
	"Sequence", "Return", "Raw", "Markup", "Helper", "Removed",
}

// String returns the name of the Go type.
func (k Kind) String() string { return kindNames[k] }

// Removed holds the place of a node that was taken out of a list, so that
// removal takes constant time. Printers and walkers skip it.
type Removed struct{}

// Kind implements [Node].
func (Removed) Kind() Kind { return KindRemoved }

// Loc implements [Node].
func (Removed) Loc() Span { return Span{} }
