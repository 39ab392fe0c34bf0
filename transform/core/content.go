package core

import (
	"math"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// content is what a component's slots need to know of all that is inside it.
type content struct {
	hasOutlet bool // there is a <slot>
	outermost int  // the least [transform.Context.OutermostVariable]
}

// largeContents remembers the components that took long to survey, so that those
// around them do not read everything again.
type largeContents map[*ast.Element]content

type survey struct {
	content
	c     *transform.Context
	known largeContents
	steps int
}

func contentOf(c *transform.Context, component *ast.Element) content {
	const large = 256
	s := survey{content: content{outermost: math.MaxInt}, c: c}
	if known := transform.StateIn[largeContents](c.States()); known != nil {
		s.known = *known
	}
	if s.nodes(component.Children); s.steps > large {
		if s.known == nil {
			s.known = largeContents{}
			*transform.State[largeContents](c) = s.known
		}
		s.known[component] = s.content
	}
	return s.content
}

func (s *survey) nodes(nodes []ast.Node) {
	s.steps += len(nodes)
	for _, n := range nodes {
		s.node(n)
	}
}

func (s *survey) node(n ast.Node) {
	switch n := n.(type) {
	case *ast.Element:
		s.element(n)
	case *ast.Interpolation:
		s.expression(n.Exp)
	case *ast.If:
		s.steps += len(n.Branches)
		for _, branch := range n.Branches {
			s.expression(branch.Condition)
			s.nodes(branch.Children)
		}
	case *ast.For:
		s.expression(n.Source)
		s.nodes(n.Children)
	case *ast.TextCall:
		s.node(n.Content)
	case *ast.Compound:
		s.nodes(n.Parts)
	}
}

func (s *survey) element(el *ast.Element) {
	s.hasOutlet = s.hasOutlet || el.TagType == ast.SlotTag
	if s.c.Variables() > 0 {
		s.steps += len(el.Props)
		for _, p := range el.Props {
			if dir, ok := p.(*ast.Directive); ok {
				s.expression(dir.Arg)
				s.expression(dir.Exp)
			}
		}
	}
	if inside, ok := s.known[el]; ok {
		s.hasOutlet, s.outermost = s.hasOutlet || inside.hasOutlet, min(s.outermost, inside.outermost)
	} else {
		s.nodes(el.Children)
	}
}

func (s *survey) expression(e *ast.Expression) {
	s.outermost = min(s.outermost, s.c.OutermostVariable(e))
}
