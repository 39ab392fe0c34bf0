package ast

import "github.com/vuec/vuec/js"

// Root is a whole template.
type Root struct {
	Span
	Source   string // the text that all spans refer to
	Children []Node

	// Options holds the *options.Options that the tree was parsed with, so that
	// the printer reads Source in the same way. Do not change them. This package
	// cannot name their type.
	Options any

	// Program is what the transform made of the template, or nil before it.
	Program *Program
}

// A Namespace says which language an element belongs to.
type Namespace uint8

// The namespaces, with Vue's numbers.
const (
	HTML Namespace = iota
	SVG
	MathML
)

// A TagType says what an element's tag stands for.
type TagType uint8

// The tag types, with Vue's numbers.
const (
	PlainTag     TagType = iota // a native or custom element
	ComponentTag                // a component
	SlotTag                     // <slot>
	TemplateTag                 // <template> with v-if, v-for or v-slot
)

// An Element is a tag with its attributes and content.
type Element struct {
	Span
	Tag         string
	Namespace   Namespace
	TagType     TagType
	SelfClosing bool
	Body        Span // all between the start tag and the end tag, as written
	Inner       Span // the content of a block of a .vue file; zero elsewhere
	Props       []Prop
	Children    []Node
	Codegen     Node
}

// A Prop is an [*Attribute] or a [*Directive].
type Prop interface {
	Node
	prop()
}

func (*Attribute) prop() {}
func (*Directive) prop() {}

// An Attribute is a prop with a fixed value.
type Attribute struct {
	Span
	Name     string
	NameSpan Span
	Value    *Text // nil without "="; its span includes the quotes

	// WasDirective marks a directive that a later v-pre in its tag turned off.
	WasDirective bool
}

// A Directive is a prop such as v-on:click.stop="save".
type Directive struct {
	Span
	Name      string      // "on", also when written with a shorthand
	RawName   string      // "v-on:click.stop", as written
	Arg       *Expression // click; nil if absent
	Modifiers []*Expression
	Exp       *Expression // save; nil without "="
	Loop      *Loop       // the parts of a valid v-for
}

// A Loop holds the parts of "(Value, Key, Index) in Source". All but Source
// may be nil.
type Loop struct {
	Source, Value, Key, Index *Expression
}

// Text is literal text, with character references decoded. In output it is a
// string literal.
type Text struct {
	Span
	Content string
}

// A Comment is an HTML comment.
type Comment struct {
	Span
	Content string
}

// An Interpolation is an expression between {{ and }}.
type Interpolation struct {
	Span
	Exp *Expression
}

// An Expression is JavaScript written in a template, or the fixed argument or
// modifier of a directive.
type Expression struct {
	Span
	Content string // as written, with character references decoded

	// Tree is Content parsed, with offsets into Content: an expression, a
	// *js.Program for statements, or a *js.ArrowFunctionExpression for
	// parameters. It is nil if Content is one identifier or is invalid, and
	// when identifiers are not prefixed.
	Tree js.Node

	// Resolved is set once the transform has looked up the identifiers.
	Resolved *Resolved

	Static  bool // Content is a name, not code
	Invalid bool // Content does not parse, and that has been reported
	Form    Form
	Const   Constness
}

// A Form is the part of JavaScript's grammar that an [Expression] is written in.
type Form uint8

// The forms.
const (
	Value      Form = iota // an expression
	Params                 // parameters, as in v-slot and before the "in" of v-for
	Statements             // a handler with a semicolon
)

// Resolved is an [Expression] whose identifiers have been looked up.
type Resolved struct {
	Code string // the JavaScript to print, such as "_ctx.a + b.value"

	// Names lists the identifiers, but only if source maps or a trace need them.
	Names []Name

	// Outer is 1 plus the index of the outermost v-for or slot variable whose
	// name occurs in the expression, or 0 if there is none.
	Outer int32

	// Compound says that the expression is neither one identifier nor free of
	// them. Vue lays such code out differently, and never hoists it.
	Compound bool
}

// A Name is an identifier of an [Expression].
type Name struct {
	In        Span // where it is in the expression's Content
	Out       Span // what it became in the Code
	Reference bool // it reads or writes a variable, and is not a property name
	Local     bool // it is declared inside the expression
}

// Code returns the JavaScript of an expression that is not static.
func (e *Expression) Code() string {
	if e.Resolved != nil {
		return e.Resolved.Code
	}
	return e.Content
}

// IsCompound reports whether e is resolved and [Resolved.Compound].
func (e *Expression) IsCompound() bool { return e.Resolved != nil && e.Resolved.Compound }

// Constness says how much work a value that never changes can be spared. Each
// level includes those before it.
type Constness uint8

// The levels, with the numbers of Vue's ConstantTypes.
const (
	NotConstant  Constness = iota
	CanSkipPatch           // fixed for one component instance
	CanCache               // fixed for all instances
	CanStringify           // known when compiling
)

// If is a v-if with its v-else-if and v-else siblings. The transform puts it
// in their place.
type If struct {
	Span
	Branches []*Branch
	Codegen  Node
}

// A Branch is one arm of an [If].
type Branch struct {
	Span
	Condition  *Expression // nil for v-else
	Children   []Node
	UserKey    Prop // the element's own key, or nil
	Key        int  // the branch's number among all that share its parent
	IsTemplate bool // written as <template>, which Children does not include
}

// For is a v-for. The transform puts it in the place of the element.
type For struct {
	Span
	Loop
	Element  *Element // where the directive was written
	Children []Node   // the element, or the content of a <template>
	Codegen  Node
}

// A TextCall is text that needs a vnode of its own, because it has siblings.
type TextCall struct {
	Span
	Content Node // *Text, *Interpolation, or a *Compound of them
	Codegen Node
}
