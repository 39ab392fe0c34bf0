package transform

import (
	"slices"

	"github.com/vuec/vuec/ast"
)

// With returns the pass limited to elements that have one of the directives
// when it is the pass's turn to enter them. Other kinds of node are not affected.
func (p Pass) With(directives ...string) Pass {
	p.directives, p.wanted = directives, 0
	for _, name := range directives {
		p.wanted |= directiveTrait(name)
	}
	return p
}

// Of returns the pass limited to elements of the tag types. Other kinds of node
// are not affected.
func (p Pass) Of(types ...ast.TagType) Pass {
	p.unwanted = anyTag
	for _, t := range types {
		p.unwanted &^= tagTrait(t)
	}
	return p
}

// traits sums up an element, so that most passes can be skipped without a call.
// It has one bit for the tag type, and one for each directive, which names share.
type traits uint64

const (
	tagTypes = 4
	anyTag   = traits(1)<<tagTypes - 1
)

func tagTrait(t ast.TagType) traits { return 1 << (t % tagTypes) }

func directiveTrait(name string) traits {
	if name == "" {
		return 1 << tagTypes
	}
	return 1 << tagTypes << ((name[0] + 5*byte(len(name))) % 32)
}

func traitsOf(el *ast.Element) traits {
	all := tagTrait(el.TagType)
	for _, p := range el.Props {
		if dir, ok := p.(*ast.Directive); ok {
			all |= directiveTrait(dir.Name)
		}
	}
	return all
}

// hasDirective settles what traits leave open.
func (p *Pass) hasDirective(el *ast.Element) bool {
	for _, prop := range el.Props {
		if dir, ok := prop.(*ast.Directive); ok && directiveTrait(dir.Name)&p.wanted != 0 && slices.Contains(p.directives, dir.Name) {
			return true
		}
	}
	return false
}
