package trace

import (
	"cmp"

	"github.com/vuec/vuec/ast"
)

// origins finds the source of a node. That is more exact than its own span,
// which follows Vue's source maps: they give all code of v-for to the element.
type origins struct {
	source     string
	directives map[ast.Span]ast.Span // by the span of their expression
	branches   map[ast.Span]ast.Span // the v-if or v-else of an element
	onces      map[ast.Span]ast.Span // the v-once of an element
	props      map[*ast.Property]ast.Span
}

func newOrigins(root *ast.Root) origins {
	o := origins{
		source: root.Source, props: map[*ast.Property]ast.Span{},
		directives: map[ast.Span]ast.Span{}, branches: map[ast.Span]ast.Span{}, onces: map[ast.Span]ast.Span{},
	}
	for n := range ast.Preorder(root) {
		if el, ok := n.(*ast.Element); ok {
			o.noteElement(el)
		}
	}
	return o
}

func (o *origins) noteElement(el *ast.Element) {
	for _, p := range el.Props {
		dir, ok := p.(*ast.Directive)
		if !ok {
			continue
		}
		if dir.Loop != nil {
			o.directives[dir.Loop.Source.Span] = dir.Span
		} else if dir.Exp != nil {
			o.directives[dir.Exp.Span] = dir.Span
		}
		switch dir.Name {
		case "if", "else-if", "else":
			o.branches[el.Span] = dir.Span
		case "once":
			o.onces[el.Span] = dir.Span
		}
	}
}

func (o *origins) of(n ast.Node) ast.Span {
	var directive ast.Span
	switch n := n.(type) {
	case *ast.Cache:
		element := n.Value
		if first, ok := element.(*ast.Conditional); ok {
			element = first.Then
		}
		if n.Once {
			directive = o.onces[element.Loc()]
		}
		return cmp.Or(directive, o.of(n.Value))
	case *ast.Property:
		directive = o.props[n]
	case *ast.If, *ast.Branch:
		directive = o.branches[n.Loc()]
	case *ast.Conditional:
		directive = o.directiveOf(n.Test)
	case *ast.IfStatement:
		directive = o.directiveOf(n.Test)
	case *ast.VNodeCall:
		if list, ok := n.Children.(*ast.Call); ok && list.Callee == ast.RenderList {
			return o.of(list)
		}
	case *ast.Call:
		// These two are given the values of directives, but belong to the element.
		if n.Callee != ast.MergeProps && n.Callee != ast.CreateVNode && n.Span == (ast.Span{}) {
			for _, arg := range n.Args {
				directive = cmp.Or(directive, o.directiveOf(arg))
			}
		}
	case *ast.Array:
		// [_vShow, value], for withDirectives.
		if len(n.Elements) > 1 && n.Elements[0].Kind() == ast.KindHelper {
			directive = o.directiveOf(n.Elements[1])
		}
	}
	return cmp.Or(directive, n.Loc())
}

func (o *origins) directiveOf(n ast.Node) ast.Span {
	if e, ok := n.(*ast.Expression); ok && e != nil {
		return o.directives[e.Span]
	}
	return ast.Span{}
}

// offsets leaves out the brackets of a dynamic argument.
func (o *origins) offsets(e *ast.Expression) ast.Offsets {
	if written := e.Text(o.source); len(written) == len(e.Content)+2 && written == "["+e.Content+"]" {
		e = &ast.Expression{Span: ast.Span{Start: e.Start + 1, End: e.End - 1}, Content: e.Content}
	}
	return e.Offsets(o.source)
}

// ofName returns where an identifier is written, or else, as after a pass has
// rewritten the expression, the span of that.
func (o *origins) ofName(e *ast.Expression, offsets *ast.Offsets, name ast.Name) ast.Span {
	span := ast.Span{Start: offsets.InSource(int(name.In.Start)), End: offsets.InSource(int(name.In.End))}
	if span.Text(o.source) == name.In.Text(e.Content) {
		return span
	}
	return e.Span
}

// A lister builds a [Listing].
type lister struct {
	origins *origins
	text    []byte
	links   []Link
}

func (l *lister) write(parts ...string) {
	for _, part := range parts {
		l.text = append(l.text, part...)
	}
}

// link ties what has been written since start to n.
func (l *lister) link(n ast.Node, start int) {
	l.links = append(l.links, Link{ast.Span{Start: int32(start), End: int32(len(l.text))}, l.origins.of(n), n})
}

// Printed implements codegen.Observer.
func (l *lister) Printed(n ast.Node, at ast.Span) {
	if e, ok := n.(*ast.Expression); ok && !e.Static && e.Resolved != nil {
		offsets := l.origins.offsets(e)
		for _, name := range e.Resolved.Names {
			out := ast.Span{Start: at.Start + name.Out.Start, End: at.Start + name.Out.End}
			l.links = append(l.links, Link{out, l.origins.ofName(e, &offsets, name), e})
		}
	}
	if n.Kind() != ast.KindHelper {
		l.links = append(l.links, Link{at, l.origins.of(n), n})
	}
}
