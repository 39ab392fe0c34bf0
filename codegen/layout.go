package codegen

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/names"
)

// shortList is the most items that an array or a template literal may have on
// one line.
const shortList = 3

// isAtom reports whether n is one token, as far as Vue can tell.
func isAtom(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Text, *ast.Raw, ast.Helper:
		return true
	case *ast.Expression:
		return !n.IsCompound()
	}
	return false
}

func (p *Printer) object(n *ast.Object) {
	switch {
	case len(n.Properties) == 0:
		p.write("{}")
	case len(n.Properties) == 1 && isAtom(n.Properties[0].Value):
		p.write("{ ")
		p.property(n.Properties[0])
		p.write(" }")
	default:
		p.level++
		opening := byte('{')
		for _, property := range n.Properties {
			p.out, opening = append(p.out, opening), ','
			p.newline()
			p.property(property)
		}
		p.outdent()
		p.write("}")
	}
}

func (p *Printer) property(n *ast.Property) {
	start := len(p.out)
	p.mark(n.Span)
	switch {
	case n.Computed != nil:
		p.write("[")
		p.node(n.Computed)
		p.write("]")
	case names.IsIdentifier(n.Name):
		p.write(n.Name)
	default:
		p.quote(n.Name)
	}
	p.write(": ")
	p.node(n.Value)
	p.printed(n, start)
}

func (p *Printer) array(elements []ast.Node) {
	count, oneLine := 0, true
	for _, n := range elements {
		switch n.Kind() {
		case ast.KindRemoved:
			continue
		case ast.KindText, ast.KindRaw, ast.KindHelper, ast.KindExpression, ast.KindInterpolation, ast.KindCompound:
		default:
			oneLine = false
		}
		if count++; count > shortList || !oneLine {
			oneLine = false
			break
		}
	}
	p.write("[")
	if !oneLine {
		p.indent()
	}
	first := true
	for _, n := range elements {
		switch {
		case n.Kind() == ast.KindRemoved:
			continue
		case first:
			first = false
		case oneLine:
			p.write(", ")
		default:
			p.write(",")
			p.newline()
		}
		p.node(n)
	}
	if !oneLine {
		p.outdent()
	}
	p.write("]")
}

func (p *Printer) function(n *ast.Function) {
	p.writeIf(n.IsSlot, "_withCtx(")
	p.mark(n.Span)
	p.write("(")
	p.list(n.Params)
	p.write(") => ")
	if n.Body == nil && !n.Braces {
		p.node(n.Returns)
	} else {
		p.write("{")
		p.indent()
		if n.Body != nil {
			p.node(n.Body)
		} else {
			p.write("return ")
			p.node(n.Returns)
		}
		p.outdent()
		p.write("}")
	}
	p.writeIf(n.IsSlot, ")")
}

func (p *Printer) conditional(n *ast.Conditional) {
	var code string
	if e, ok := n.Test.(*ast.Expression); ok && !e.IsCompound() {
		code = e.Code()
	} else if raw, ok := n.Test.(*ast.Raw); ok {
		code = raw.Code
	}
	bare := names.IsIdentifier(code)
	p.writeIf(!bare, "(")
	p.node(n.Test)
	p.writeIf(!bare, ")")

	outer := p.level
	if !n.OneLine {
		p.level++
	}
	p.arm(n, "? ", n.Then, 1)
	if n.Else.Kind() == ast.KindConditional {
		p.arm(n, ": ", n.Else, 0)
	} else {
		p.arm(n, ": ", n.Else, 1)
	}
	p.level = outer
}

// arm prints one case of a conditional, indented by extra levels.
func (p *Printer) arm(n *ast.Conditional, operator string, value ast.Node, extra int) {
	if n.OneLine {
		p.write(" ")
	} else {
		p.newline()
	}
	p.write(operator)
	p.level += extra
	p.node(value)
	p.level -= extra
}

func (p *Printer) templateLiteral(n *ast.TemplateLiteral) {
	p.write("`")
	for _, part := range n.Parts {
		if markup, ok := part.(*ast.Markup); ok {
			p.mark(markup.Span)
			start := len(p.out)
			p.backquoted(markup.HTML)
			p.printed(markup, start)
			continue
		}
		p.write("${")
		if len(n.Parts) > shortList {
			p.indent()
			p.node(part)
			p.outdent()
		} else {
			p.node(part)
		}
		p.write("}")
	}
	p.write("`")
}

func (p *Printer) backquoted(s string) {
	copied := 0
	for i := range len(s) {
		if c := s[i]; c == '`' || c == '$' || c == '\\' {
			p.out = append(append(p.out, s[copied:i]...), '\\')
			copied = i
		}
	}
	p.write(s[copied:])
}
