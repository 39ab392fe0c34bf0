package ast

// A Program is the render function of a template, and what it needs.
type Program struct {
	Body       Node     // the value returned, or the statements for SSR; may be nil
	Helpers    []Helper // in order of first use
	Components []string // names to look up when rendering; "__self" marks recursion
	Directives []string // likewise
	Imports    []Import
	Hoists     []Node // the values of _hoisted_1, _hoisted_2, ...
	Temps      int    // the number of variables _temp0, _temp1, ...
}

// An Import binds a name at the top of the generated code.
type Import struct {
	Local string // the variable
	Name  string // the export; empty for the default
	Path  string // the module; empty for Vue's runtime
}

// Raw is JavaScript that is printed as it stands.
type Raw struct {
	Span
	Code  string
	Const Constness
}

// A Compound prints its parts with nothing between them.
type Compound struct {
	Span
	Parts []Node
}

// A VNodeCall creates a vnode. All nodes but Tag may be nil.
type VNodeCall struct {
	Span
	Tag          Node
	Props        Node
	Children     Node
	DynamicProps Node
	Directives   *Array
	PatchFlag    PatchFlag

	IsComponent     bool
	IsBlock         bool // collects its dynamic descendants
	DisableTracking bool // is a block whose children are not stable
	BlockRequired   bool // stays a block even in a loop that never changes
	NeedsPatch      bool // needs the flag NeedPatch unless it is a block

	// Const says how constant the whole subtree is, once Analysed is set.
	Const    Constness
	Analysed bool
}

// A Call is a function call.
type Call struct {
	Span
	Callee Node // usually a Helper
	Args   []Node
}

// An Object is an object literal.
type Object struct {
	Span
	Properties []*Property
}

// A Property is an entry of an [Object]. Its span is that of the key.
type Property struct {
	Span
	Name      string // the key, unless it is computed
	Computed  Node   // the key, if it is known only when rendering
	Value     Node
	IsHandler bool // the key is known to name an event listener
}

// An Array is an array literal.
type Array struct {
	Span
	Elements []Node
}

// A Function is an arrow function. It has Returns or Body.
type Function struct {
	Span
	Params  []Node
	Returns Node
	Body    Node
	Braces  bool // write Returns as a return statement
	IsSlot  bool // wrap the function in withCtx
}

// A Conditional is "Test ? Then : Else".
type Conditional struct {
	Span
	Test, Then, Else Node
	OneLine          bool
}

// A Cache computes its value once for each component instance.
type Cache struct {
	Span
	Index  int
	Value  Node
	Once   bool // for v-once: block tracking pauses while Value is computed
	Spread bool // Value is an array, of which each render gets a copy
}

// A Block is a list of statements.
type Block struct {
	Span
	Body []Node
}

// A TemplateLiteral is a string in backquotes. A part that is a [*Markup] is
// literal, and any other is substituted.
type TemplateLiteral struct {
	Span
	Parts []Node
}

// Markup is a literal part of a [TemplateLiteral]: HTML that is already
// escaped.
type Markup struct {
	Span
	HTML string
}

// An IfStatement is an if statement. Else may be nil.
type IfStatement struct {
	Span
	Test, Then, Else Node
}

// An Assignment is "Left = Right".
type Assignment struct {
	Span
	Left, Right Node
}

// A Sequence is a list of expressions in parentheses.
type Sequence struct {
	Span
	Expressions []Node
}

// A Return is a return statement.
type Return struct {
	Span
	Value Node
}
