package js

import (
	"reflect"
	"strings"
)

// A Node is a pointer to one of this package's node structs. Their names,
// shapes and offsets are Babel's, except where a type says otherwise.
type Node interface {
	// Pos returns the byte offset of the node's first character.
	Pos() int
	// End returns the byte offset just after the node's last character.
	End() int
	// Parenthesized reports whether the node stands directly in parentheses
	// that only group. They are not part of its span.
	Parenthesized() bool
	// Text returns the part of src, the parsed source, that the node covers.
	Text(src string) string

	span() *Span
}

// These names say what a field holds. They are aliases because one node plays
// several roles (an identifier is an expression, a pattern and a type's name),
// and because converting between interface types would slow every walk.
type (
	// Expr is an expression.
	Expr = Node
	// Stmt is a statement or a declaration.
	Stmt = Node
	// Pattern is the target of a binding or an assignment.
	Pattern = Node
	// Type is a TypeScript type.
	Type = Node
)

// Span is the part of the source that a node covers. Every node embeds one.
type Span struct {
	From, To int32
	Parens   bool
}

// Pos implements [Node].
func (s *Span) Pos() int { return int(s.From) }

// End implements [Node].
func (s *Span) End() int { return int(s.To) }

// Parenthesized implements [Node].
func (s *Span) Parenthesized() bool { return s.Parens }

// Text implements [Node].
func (s *Span) Text(src string) string { return src[s.From:s.To] }

func (s *Span) span() *Span { return s }

// TypeName returns Babel's name for the type of n, for use in messages.
func TypeName(n Node) string {
	switch n := n.(type) {
	case nil:
		return ""
	case *MemberExpression:
		if n.InChain {
			return "OptionalMemberExpression"
		}
	case *CallExpression:
		if n.InChain {
			return "OptionalCallExpression"
		}
	case *ClassMethod:
		if n.Body == nil {
			return "TSDeclareMethod"
		}
		if is[*PrivateName](n.Key) {
			return "ClassPrivateMethod"
		}
	case *ClassProperty:
		if n.Modifiers&Accessor != 0 {
			return "ClassAccessorProperty"
		}
		if is[*PrivateName](n.Key) {
			return "ClassPrivateProperty"
		}
	case *TSKeywordType:
		if n.Keyword == "bigint" {
			return "TSBigIntKeyword"
		}
		if n.Keyword != "" {
			return "TS" + strings.ToUpper(n.Keyword[:1]) + n.Keyword[1:] + "Keyword"
		}
	}
	return reflect.TypeOf(n).Elem().Name()
}

// NameOf returns the name of an identifier or the value of a string, either of
// which may name a key or an export. For any other node it returns "".
func NameOf(n Node) string {
	switch n := n.(type) {
	case *Identifier:
		return n.Name
	case *StringLiteral:
		return n.Value
	}
	return ""
}

// Unwrap returns the expression inside any TypeScript wrappers around n:
// x as T, x satisfies T, <T>x, x! and x<T>.
func Unwrap(n Node) Node {
	for inner := wrapped(n); inner != nil; inner = wrapped(n) {
		n = inner
	}
	return n
}

// wrapped returns the expression in one TypeScript wrapper, or nil if n is none.
func wrapped(n Node) Expr {
	switch n := n.(type) {
	case *TSAsExpression:
		return n.Expression
	case *TSSatisfiesExpression:
		return n.Expression
	case *TSTypeAssertion:
		return n.Expression
	case *TSNonNullExpression:
		return n.Expression
	case *TSInstantiationExpression:
		return n.Expression
	}
	return nil
}

// AppendBindings appends the identifiers that a parameter or the left side of
// a declaration binds, in source order.
func AppendBindings(dst []*Identifier, pattern Pattern) []*Identifier {
	switch n := pattern.(type) {
	case *Identifier:
		dst = append(dst, n)
	case *ObjectPattern:
		for _, property := range n.Properties {
			dst = AppendBindings(dst, property)
		}
	case *ArrayPattern:
		for _, element := range n.Elements {
			dst = AppendBindings(dst, element)
		}
	case *ObjectProperty:
		dst = AppendBindings(dst, n.Value)
	case *RestElement:
		dst = AppendBindings(dst, n.Argument)
	case *AssignmentPattern:
		dst = AppendBindings(dst, n.Left)
	}
	return dst
}

func is[T Node](n Node) bool {
	_, ok := n.(T)
	return ok
}
