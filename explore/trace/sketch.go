package trace

import (
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// A sketcher describes template nodes. A sketch names the node's children
// without going into them, so that all sketches together are as large as the tree.
type sketcher struct {
	lister
	options *options.Options
	program *ast.Program
	printer codegen.Printer

	subject ast.Node              // the node whose code is being printed
	owners  map[ast.Node]ast.Node // the template node that each piece of code belongs to
}

func (s *sketcher) reset() { s.text, s.links = s.text[:0], s.links[:0] }

func (s *sketcher) listing() Listing { return Listing{string(s.text), slices.Clone(s.links)} }

func (s *sketcher) newline(depth int) {
	const deepest = 40 // keeps a deep tree linear
	if len(s.text) > 0 {
		s.write("\n")
	}
	for range min(depth, deepest) {
		s.write("  ")
	}
}

// sketch describes n, and those of its children for which expands is true. It
// returns the length of the part that comes before the children.
func (s *sketcher) sketch(n ast.Node, depth int, expands func(ast.Node) bool) (own int) {
	s.own(n, depth)
	own = len(s.text)
	for child := range children(n) {
		if expands != nil && expands(child) {
			s.sketch(child, depth+1, expands)
		} else {
			s.newline(depth + 1)
			s.head(child, true)
		}
	}
	if code := ast.CodegenOf(n); code != nil {
		s.code("= ", n, *code)
	} else if n.Kind() == ast.KindRoot {
		for i, value := range s.program.Hoists {
			s.code("_hoisted_"+strconv.Itoa(i+1)+" = ", n, value)
		}
		s.code("= ", n, s.program.Body)
	}
	return own
}

// own describes n without its children and its code.
func (s *sketcher) own(n ast.Node, depth int) {
	s.newline(depth)
	s.head(n, false)
	if el, ok := n.(*ast.Element); ok {
		for _, p := range el.Props {
			s.newline(depth + 1)
			s.prop(p)
		}
	}
}

// head writes one line for a node. A brief one is for its parent's list.
func (s *sketcher) head(n ast.Node, brief bool) {
	start := len(s.text)
	switch n := n.(type) {
	case *ast.Element:
		s.write("<", n.Tag, ">")
		if !brief {
			s.write([...]string{"", " component", " outlet", " wrapper"}[n.TagType], [...]string{"", " in SVG", " in MathML"}[n.Namespace])
		}
	case *ast.Text:
		s.quote(n.Content, brief)
	case *ast.Comment:
		s.write("Comment ")
		s.quote(n.Content, brief)
	case *ast.Interpolation:
		s.write("{{ ")
		s.expression(n.Exp)
		s.write(" }}")
	case *ast.TextCall:
		s.write("TextCall ")
		s.head(n.Content, brief)
	case *ast.Compound:
		for _, part := range n.Parts {
			s.head(part, brief)
		}
	case *ast.Branch:
		if s.write("Branch "); n.Condition == nil {
			s.write("else")
		}
		s.expression(n.Condition)
	case *ast.For:
		s.write("For ")
		s.loop(&n.Loop)
	case *ast.Root, *ast.If:
		s.write(n.Kind().String())
	default: // code, as for v-html on the server
		s.print(n, n)
		return
	}
	s.link(n, start)
}

func (s *sketcher) quote(text string, brief bool) {
	const most = 40
	if brief && len(text) > most {
		end := most
		for end > 0 && !utf8.RuneStart(text[end]) {
			end--
		}
		text = text[:end] + "…"
	}
	s.text = strconv.AppendQuote(s.text, text)
}

// shorthands are the prefixes of directives that have an argument.
var shorthands = map[string]string{"bind": ":", "on": "@", "slot": "#"}

func (s *sketcher) prop(p ast.Prop) {
	start := len(s.text)
	switch p := p.(type) {
	case *ast.Attribute:
		if s.write(p.Name); p.Value != nil {
			s.write("=")
			s.head(p.Value, false)
		}
	case *ast.Directive:
		s.directiveName(p)
		if p.Exp != nil {
			s.write(`="`)
			if p.Loop != nil {
				s.loop(p.Loop)
			} else {
				s.expression(p.Exp)
			}
			s.write(`"`)
		}
	}
	s.link(p, start)
}

// directiveName does not use RawName, which passes leave as it was.
func (s *sketcher) directiveName(dir *ast.Directive) {
	if dir.Arg == nil {
		s.write("v-", dir.Name)
	} else if short := shorthands[dir.Name]; short != "" {
		s.write(short)
	} else {
		s.write("v-", dir.Name, ":")
	}
	if dir.Arg != nil && dir.Arg.Static {
		s.write(dir.Arg.Content)
	} else if dir.Arg != nil {
		s.write("[")
		s.expression(dir.Arg)
		s.write("]")
	}
	for _, modifier := range dir.Modifiers {
		s.write(".", modifier.Content)
	}
}

func (s *sketcher) loop(loop *ast.Loop) {
	if loop.Key == nil && loop.Index == nil {
		s.expression(loop.Value)
	} else {
		s.write("(")
		s.expression(loop.Value)
		s.write(", ")
		if s.expression(loop.Key); loop.Index != nil {
			s.write(", ")
			s.expression(loop.Index)
		}
		s.write(")")
	}
	s.write(" in ")
	s.expression(loop.Source)
}

func (s *sketcher) expression(e *ast.Expression) {
	if e != nil {
		start := len(s.text)
		s.write(e.Code())
		s.Printed(e, ast.Span{Start: int32(start), End: int32(len(s.text))})
	}
}

func (s *sketcher) code(label string, owner, code ast.Node) {
	if code == nil {
		return
	}
	if _, taken := s.owners[code]; !taken && ast.CodegenOf(code) == nil && code.Kind() != ast.KindHelper {
		s.owners[code] = owner
	}
	s.newline(0)
	start := len(s.text)
	s.write(label)
	s.print(owner, code)
	s.links = append(s.links, Link{ast.Span{Start: int32(start), End: int32(len(s.text))}, s.origins.of(owner), code})
}

func (s *sketcher) print(subject, code ast.Node) {
	s.subject, s.printer.Observer = subject, s
	s.text = s.printer.AppendNode(s.text, code, s.options)
}

// Instead implements codegen.Observer. It abbreviates the code of other nodes.
func (s *sketcher) Instead(n ast.Node) string {
	if ast.CodegenOf(n) == nil {
		if n = s.owners[n]; n == nil || n == s.subject || n.Kind() == ast.KindRoot {
			return ""
		}
	}
	if el, ok := n.(*ast.Element); ok {
		return "‹" + el.Tag + "›"
	}
	return "‹" + n.Kind().String() + "›"
}

// outline lists a parsed tree, with a line for each node.
func (s *sketcher) outline(root *ast.Root) Listing {
	s.reset()
	s.outlineNode(root, 0)
	return s.listing()
}

func (s *sketcher) outlineNode(n ast.Node, depth int) {
	s.newline(depth)
	start := len(s.text)
	if kind := n.Kind(); kind != ast.KindRoot && kind != ast.KindComment {
		s.write(kind.String(), " ")
	}
	if p, ok := n.(ast.Prop); ok {
		s.prop(p)
	} else {
		s.head(n, true)
	}
	el, isElement := n.(*ast.Element)
	if isElement && el.TagType == ast.ComponentTag {
		s.write(" component")
	}
	s.link(n, start)
	if isElement {
		for _, p := range el.Props {
			s.outlineNode(p, depth+1)
		}
	}
	for child := range children(n) {
		s.outlineNode(child, depth+1)
	}
}

// children yields the template nodes directly inside n.
func children(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		if chain, ok := n.(*ast.If); ok {
			for _, branch := range chain.Branches {
				if !yield(branch) {
					return
				}
			}
		} else if list := ast.ChildrenOf(n); list != nil {
			for _, child := range *list {
				if child.Kind() != ast.KindRemoved && !yield(child) {
					return
				}
			}
		}
	}
}

// result describes what a directive compiled to.
func (s *sketcher) result(dir *ast.Directive, r *transform.DirectiveResult) {
	if len(r.Props) > 0 {
		s.code("= ", dir, &ast.Object{Properties: r.Props})
	}
	if r.Markup != nil {
		s.code("= ", dir, &ast.TemplateLiteral{Parts: []ast.Node{r.Markup}})
	}
	switch {
	case r.Runtime && r.Helper != ast.NoHelper:
		s.code("= ", dir, &ast.Raw{Code: r.Helper.Variable() + " /* runs when rendering */"})
	case r.Runtime:
		s.code("= ", dir, &ast.Raw{Code: "/* runs when rendering */"})
	case len(r.Props) == 0 && r.Markup == nil:
		s.code("= ", dir, &ast.Raw{Code: "/* no props */"})
	}
}
