package ast

import "github.com/vuec/vuec/internal/slab"

// Element returns a plain HTML element with no props or children.
func (a *Arena) Element(tag string, span Span) *Element {
	n := slab.New(&a.elements)
	n.Tag, n.Span = tag, span
	return n
}

// Attribute returns an attribute with no value.
func (a *Arena) Attribute(name string, span Span) *Attribute {
	n := slab.New(&a.attributes)
	n.Name, n.Span, n.NameSpan = name, span, span
	return n
}

// Directive returns a directive with no argument or expression.
func (a *Arena) Directive(name string, span Span) *Directive {
	n := slab.New(&a.directives)
	n.Name, n.Span = name, span
	return n
}

// Text returns a text node, which is also a string literal.
func (a *Arena) Text(content string, span Span) *Text {
	n := slab.New(&a.texts)
	n.Content, n.Span = content, span
	return n
}

// Interpolation returns {{ exp }}.
func (a *Arena) Interpolation(exp *Expression, span Span) *Interpolation {
	n := slab.New(&a.interpolations)
	n.Exp, n.Span = exp, span
	return n
}

// Expression returns template JavaScript whose identifiers are yet to be
// looked up.
func (a *Arena) Expression(content string, span Span) *Expression {
	n := slab.New(&a.expressions)
	n.Content, n.Span = content, span
	return n
}

// Static returns the fixed argument or modifier of a directive.
func (a *Arena) Static(name string, span Span) *Expression {
	n := a.Expression(name, span)
	n.Static, n.Const = true, CanStringify
	return n
}

// Resolved returns the resolved form of an expression that prints as code.
func (a *Arena) Resolved(code string) *Resolved {
	r := slab.New(&a.resolved)
	r.Code = code
	return r
}

// If returns a conditional with one branch.
func (a *Arena) If(first *Branch) *If {
	n := slab.New(&a.ifs)
	n.Span, n.Branches = first.Span, append(slab.Make(&a.branchLists, 2), first)
	return n
}

// Branch returns an empty arm of an [If].
func (a *Arena) Branch(condition *Expression, span Span) *Branch {
	n := slab.New(&a.branches)
	n.Condition, n.Span = condition, span
	return n
}

// For returns the loop of a v-for on el, with no content.
func (a *Arena) For(el *Element, dir *Directive) *For {
	n := slab.New(&a.fors)
	n.Span, n.Loop, n.Element = dir.Span, *dir.Loop, el
	return n
}

// TextCall returns text that is created by codegen.
func (a *Arena) TextCall(content, codegen Node) *TextCall {
	n := slab.New(&a.textCalls)
	n.Span, n.Content, n.Codegen = content.Loc(), content, codegen
	return n
}

// Program returns an empty program.
func (a *Arena) Program() *Program { return slab.New(&a.programs) }

// Raw returns finished JavaScript.
func (a *Arena) Raw(code string) *Raw {
	n := slab.New(&a.raws)
	n.Code = code
	return n
}

// Compound returns its parts in a row.
func (a *Arena) Compound(parts ...Node) *Compound {
	n := slab.New(&a.compounds)
	n.Parts = a.Nodes(parts...)
	return n
}

// VNodeCall returns the creation of a vnode with no props or children.
func (a *Arena) VNodeCall(tag Node, span Span) *VNodeCall {
	n := slab.New(&a.vnodeCalls)
	n.Tag, n.Span = tag, span
	return n
}

// Call returns callee(args...).
func (a *Arena) Call(callee Node, args ...Node) *Call {
	n := slab.New(&a.calls)
	n.Callee, n.Args = callee, a.Nodes(args...)
	return n
}

// Object returns an object literal that shares the list.
func (a *Arena) Object(properties []*Property) *Object {
	n := slab.New(&a.objects)
	n.Properties = properties
	return n
}

// Property returns "name: value".
func (a *Arena) Property(name string, value Node) *Property {
	n := slab.New(&a.properties)
	n.Name, n.Value = name, value
	return n
}

// PropertyFor returns a property whose key is the argument of a directive:
// fixed if that is static, and else computed.
func (a *Arena) PropertyFor(arg *Expression, value Node) *Property {
	n := slab.New(&a.properties)
	n.Span, n.Value = arg.Span, value
	if arg.Static {
		n.Name = arg.Content
	} else {
		n.Computed = arg
	}
	return n
}

// Array returns an array literal that shares the list.
func (a *Arena) Array(elements []Node) *Array {
	n := slab.New(&a.arrays)
	n.Elements = elements
	return n
}

// Function returns "(params...) => returns".
func (a *Arena) Function(returns Node, params ...Node) *Function {
	n := slab.New(&a.functions)
	n.Returns, n.Params = returns, a.Nodes(params...)
	return n
}

// Conditional returns "test ? then : otherwise".
func (a *Arena) Conditional(test, then, otherwise Node) *Conditional {
	n := slab.New(&a.conditionals)
	n.Test, n.Then, n.Else = test, then, otherwise
	return n
}

// Cache returns a value that is kept at an index of _cache.
func (a *Arena) Cache(value Node, index int) *Cache {
	n := slab.New(&a.caches)
	n.Value, n.Index = value, index
	return n
}

// TemplateLiteral returns a string in backquotes that shares the list.
func (a *Arena) TemplateLiteral(parts []Node) *TemplateLiteral {
	n := slab.New(&a.literals)
	n.Parts = parts
	return n
}

// Markup returns escaped HTML for a [TemplateLiteral].
func (a *Arena) Markup(html string) *Markup {
	n := slab.New(&a.markups)
	n.HTML = html
	return n
}

// Block returns a list of statements.
func (a *Arena) Block(body ...Node) *Block {
	n := slab.New(&a.blocks)
	n.Body = a.Nodes(body...)
	return n
}

// IfStatement returns "if (test) then else otherwise". otherwise may be nil.
func (a *Arena) IfStatement(test, then, otherwise Node) *IfStatement {
	n := slab.New(&a.ifStatements)
	n.Test, n.Then, n.Else = test, then, otherwise
	return n
}
