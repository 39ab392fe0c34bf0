package ssr

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// copyContent returns a deep copy of children that no pass has touched yet,
// without a component's <template v-slot>s, which are copied when their turn
// comes. around is the number of components that el is in.
func copyContent(c *transform.Context, el *ast.Element, around int) []ast.Node {
	k := copier{c: c, margin: ssrSlotMargin * (1 + around)}
	return k.nodes(slices.DeleteFunc(c.New.Nodes(el.Children...), func(n ast.Node) bool { return core.SlotDirective(n) != nil }))
}

// How the code of a slot is laid out.
const (
	ssrSlotMargin   = 6 // spaces, in a function that writes strings
	vnodeSlotMargin = 4 // and in one that returns vnodes
	childMargin     = 2
	linesOfSlots    = 4
)

type copier struct {
	c      *transform.Context
	margin int
}

// reserve counts the code of one more copy of a node. Each component around it
// makes one, and indents it further: counting now stops a deep nest before it is
// built. The least that a node counts also bounds the memory of the copies.
func (k copier) reserve(n ast.Node, text int) {
	const least = 48
	k.c.Reserve(max(least, text+k.margin), n.Loc())
}

// nodes replaces each node of a list with its copy.
func (k copier) nodes(copies []ast.Node) []ast.Node {
	for i, n := range copies {
		switch n := n.(type) {
		case *ast.Element:
			copies[i] = k.element(n)
		case *ast.Text:
			k.reserve(n, len(n.Content))
			copies[i] = k.c.New.Text(n.Content, n.Span)
		case *ast.Comment:
			k.reserve(n, len(n.Content))
			copies[i] = &ast.Comment{Span: n.Span, Content: n.Content}
		case *ast.Interpolation:
			k.reserve(n, len(n.Exp.Content))
			copies[i] = k.c.New.Interpolation(k.expression(n.Exp), n.Span)
		}
	}
	return copies
}

func (k copier) element(el *ast.Element) *ast.Element {
	if el.TagType == ast.ComponentTag && len(el.Children) > 0 {
		k.reserve(el, len(el.Tag)+linesOfSlots*k.margin)
		k.margin += vnodeSlotMargin
	} else {
		k.reserve(el, len(el.Tag))
		k.margin += childMargin
	}
	a := k.c.New
	copied := a.Element(el.Tag, el.Span)
	*copied = *el
	copied.Props, copied.Children = a.Props(el.Props...), k.nodes(a.Nodes(el.Children...))
	for i, p := range el.Props {
		k.reserve(p, int(p.Loc().End-p.Loc().Start))
		switch p := p.(type) {
		case *ast.Attribute:
			attr := a.Attribute(p.Name, p.Span)
			if attr.NameSpan = p.NameSpan; p.Value != nil {
				attr.Value = a.Text(p.Value.Content, p.Value.Span)
			}
			copied.Props[i] = attr
		case *ast.Directive:
			copied.Props[i] = k.directive(p)
		}
	}
	return copied
}

func (k copier) directive(dir *ast.Directive) *ast.Directive {
	copied := k.c.New.Directive(dir.Name, dir.Span)
	*copied = *dir
	copied.Arg, copied.Exp = k.expression(dir.Arg), k.expression(dir.Exp)
	copied.Modifiers = k.c.New.Expressions(dir.Modifiers...)
	for i, modifier := range dir.Modifiers {
		copied.Modifiers[i] = k.expression(modifier)
	}
	if loop := dir.Loop; loop != nil {
		copied.Loop = &ast.Loop{
			Source: k.expression(loop.Source), Value: k.expression(loop.Value),
			Key: k.expression(loop.Key), Index: k.expression(loop.Index),
		}
	}
	return copied
}

// expression shares the js tree, which nothing changes.
func (k copier) expression(e *ast.Expression) *ast.Expression {
	if e == nil {
		return nil
	}
	copied := k.c.New.Expression(e.Content, e.Span)
	*copied = *e
	return copied
}
