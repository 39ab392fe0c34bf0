package printer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
)

// A summary spells out what a tree means, a line for each node, so that two
// trees can be compared.
type summary struct {
	exact        bool // white space and self-closing tags count
	skipComments bool
	maxDepth     int                                 // 0 for a tree that is known to be sound
	expression   func(*ast.Directive) (string, bool) // nil means Exp

	out  strings.Builder
	text strings.Builder // adjacent text nodes, which read back as one
	err  error
}

func (s *summary) of(root *ast.Root) string {
	s.nodes(root.Children, 0)
	return s.out.String()
}

func (s *summary) nodes(nodes []ast.Node, depth int) {
	if s.maxDepth > 0 && depth > s.maxDepth+1 {
		s.fail("nesting is deeper than the limit")
	}
	for _, n := range nodes {
		if s.err != nil {
			return
		}
		switch n := n.(type) {
		case *ast.Element:
			s.element(n, depth)
		case *ast.Text:
			s.text.WriteString(s.spacing(n.Content, ""))
		case *ast.Comment:
			if !s.skipComments {
				s.line("the comment", n.Content)
			}
		case *ast.Interpolation:
			if n.Exp == nil {
				s.fail("an interpolation has no expression")
				return
			}
			s.line("the interpolation", strings.TrimFunc(n.Exp.Content, isSpace))
		case ast.Removed:
		default:
			s.fail(fmt.Sprintf("%T is not a node that the parser makes", n))
		}
	}
	s.endText()
}

func (s *summary) element(el *ast.Element, depth int) {
	s.line("the element", el.Tag)
	if s.exact && el.SelfClosing {
		s.line("/")
	}
	for _, prop := range el.Props {
		switch prop := prop.(type) {
		case *ast.Attribute:
			switch {
			case prop.Value == nil:
				s.line("the attribute", prop.Name)
			case prop.Name == "class":
				s.line("the attribute", prop.Name, s.spacing(prop.Value.Content, " "))
			default:
				s.line("the attribute", prop.Name, prop.Value.Content)
			}
		case *ast.Directive:
			s.directive(prop)
		default:
			s.fail("a prop is nil")
		}
	}
	s.nodes(el.Children, depth+1)
	s.line("the end of", el.Tag)
}

func (s *summary) directive(dir *ast.Directive) {
	if dir.Name == "pre" && !s.exact {
		return // The parser keeps no node for it.
	}
	expression := s.expression
	if expression == nil {
		expression = writtenExpression
	}
	parts := nameParts(dir)
	if code, ok := expression(dir); ok {
		parts = append(parts, "=", code)
	}
	s.line("the directive", parts...)
}

// spacing replaces the runs of white space in text, which parsing may change.
func (s *summary) spacing(text, with string) string {
	if s.exact {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isSpace), with)
}

func (s *summary) endText() {
	if text := s.text.String(); text != "" {
		s.text.Reset()
		s.line("the text", text)
	}
}

func (s *summary) line(what string, values ...string) {
	s.endText()
	s.out.WriteString(what)
	for _, v := range values {
		s.out.WriteString(" " + strconv.Quote(v))
	}
	s.out.WriteByte('\n')
}

func (s *summary) fail(reason string) {
	s.err = fmt.Errorf("%w: %s", ErrUnprintable, reason)
	s.line(reason)
}
