package parse

import (
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// scanDirectiveName returns the end of the "v-on" in "v-on:click.stop".
func scanDirectiveName(src string, at int) int {
	for at = scanTo(src, at, endsName|splitsName); byteAt(src, at) == '[' || byteAt(src, at) == ']'; {
		at = scanTo(src, at+1, endsName|splitsName)
	}
	return at
}

// scanArgument returns the end of a directive's argument, and whether that is
// inside square brackets.
func scanArgument(src string, at int) (end int, inBrackets bool) {
	for ; ; at++ {
		switch at = scanTo(src, at, endsName|splitsName); byteAt(src, at) {
		case '[':
			inBrackets = true
		case ']':
			inBrackets = false
		case ':':
		case '.':
			if !inBrackets {
				return at, false
			}
		default:
			return at, inBrackets
		}
	}
}

func directiveName(prefix string) string {
	switch prefix[0] {
	case ':', '.':
		return "bind"
	case '@':
		return "on"
	case '#':
		return "slot"
	}
	return prefix[len("v-"):]
}

// directive reads a prop that starts with a shorthand or a name such as "v-on",
// which ends at prefixEnd.
func (p *Parser) directive(start, prefixEnd int) (end int, bare bool) {
	src := p.src
	isShorthand := src[start] != 'v'
	if !isShorthand && prefixEnd == len(src) {
		return prefixEnd, false
	}
	arg, unclosed := span(prefixEnd, prefixEnd), false
	if isShorthand || src[prefixEnd] == ':' {
		if !isShorthand {
			arg.Start++
		}
		end, unclosed = scanArgument(src, int(arg.Start))
		arg.End = int32(end)
	}
	nameEnd := scanTo(src, int(arg.End), endsName)

	var dir *ast.Directive
	switch name := directiveName(src[start:prefixEnd]); {
	case p.vPre != nil:
	case name == "":
		p.fail(diag.MissingDirectiveName, start)
	default:
		dir = p.arena.Directive(name, span(start, nameEnd))
		dir.RawName = src[start:nameEnd]
		if int(arg.End) < len(src) {
			p.setArgument(dir, arg, unclosed)
		}
	}
	if nameEnd == len(src) {
		return nameEnd, false
	}

	p.checkDuplicate(start, nameEnd)
	if unclosed {
		if src[nameEnd] == '/' {
			p.checkSolidus(nameEnd) // Vue reports this one first.
		}
		p.fail(diag.MissingDynamicArgumentEnd, nameEnd)
	}
	switch {
	case dir != nil:
		p.setModifiers(dir, int(arg.End), nameEnd)
		return p.directiveValue(dir, nameEnd)
	case p.vPre != nil:
		return p.attribute(span(start, nameEnd), nameEnd)
	}
	p.names.mark(src[start:prefixEnd])
	return p.attribute(span(start, prefixEnd), nameEnd)
}

// plainBinding is a short cut through [Parser.directive] for :name="value", which
// more than half of all props look like.
func (p *Parser) plainBinding(start int) (end int, ok bool) {
	src := p.src
	nameEnd := scanTo(src, start+1, endsName|splitsName)
	if nameEnd == start+1 || !strings.HasPrefix(src[nameEnd:], `="`) || p.vPre != nil {
		return 0, false
	}
	from := nameEnd + len(`="`)
	n := strings.IndexByte(src[from:], '"')
	if n < 0 {
		return 0, false
	}
	to := from + n
	p.checkDuplicate(start, nameEnd)
	dir := p.arena.Directive("bind", span(start, to+1))
	dir.RawName = src[start:nameEnd]
	dir.Arg = p.arena.Static(src[start+1:nameEnd], span(start+1, nameEnd))
	dir.Exp = p.expression(p.decode(from, to, true), span(from, to), ast.Value)
	p.props = append(p.props, dir)
	return to + 1, true
}

func (p *Parser) setArgument(dir *ast.Directive, arg ast.Span, unclosed bool) {
	if unclosed {
		arg.End++ // The byte that ends the name stands in for the "]".
	}
	switch text := p.src[arg.Start:arg.End]; {
	case text == "":
	case text[0] == '[':
		_, last := utf8.DecodeLastRuneInString(text)
		dir.Arg = p.expression(text[1:len(text)-last], arg, ast.Value)
	default:
		dir.Arg = p.arena.Static(text, arg)
	}
}

// setModifiers splits the ".a.b" between two offsets.
func (p *Parser) setModifiers(dir *ast.Directive, at, end int) {
	isProp := dir.RawName[0] == '.'
	switch {
	case at == end && !isProp:
		return
	case dir.Name == "slot":
		// A slot has no modifiers: the dots are part of its name.
		if dir.Arg != nil {
			dir.Arg.Content, dir.Arg.End = dir.Arg.Content+p.src[at:end], int32(end)
		}
		return
	}
	p.modifiers = p.modifiers[:0]
	if isProp {
		p.modifiers = append(p.modifiers, p.arena.Expression("prop", ast.Span{}))
	}
	for at < end {
		start := at + len(".")
		at = find(p.src[:end], start, '.')
		p.modifiers = append(p.modifiers, p.arena.Static(p.src[start:at], span(start, at)))
	}
	dir.Modifiers = p.arena.Expressions(p.modifiers...)
}

// directiveValue reads the expression of a directive, and adds the directive to
// the start tag.
func (p *Parser) directiveValue(dir *ast.Directive, at int) (end int, bare bool) {
	var v value
	if end = p.value(at, &v); v.present {
		dir.End = v.outer.End
		switch {
		case dir.Name == "for":
			dir.Exp = p.arena.Expression(v.text, v.inner)
			dir.Loop = p.loop(dir.Exp)
		case dir.Name == "slot":
			dir.Exp = p.expression(v.text, v.inner, ast.Params)
		case dir.Name == "on" && strings.IndexByte(v.text, ';') >= 0:
			dir.Exp = p.expression(v.text, v.inner, ast.Statements)
		default:
			dir.Exp = p.expression(v.text, v.inner, ast.Value)
		}
	}
	if dir.Name == "pre" {
		p.enterVPre()
	} else {
		p.props = append(p.props, dir)
	}
	return end, !v.present
}

// enterVPre turns the directives that came before v-pre into attributes.
func (p *Parser) enterVPre() {
	p.vPre = p.tag
	for i, prop := range p.props {
		dir, ok := prop.(*ast.Directive)
		if !ok {
			continue
		}
		attr := p.arena.Attribute(dir.RawName, dir.Span)
		attr.WasDirective = true
		attr.NameSpan.End = dir.Start + int32(len(dir.RawName))
		if dir.Exp != nil {
			attr.Value = p.arena.Text(dir.Exp.Content, dir.Exp.Span)
			if isQuoted := dir.Exp.End < dir.End; isQuoted {
				attr.Value.Start--
				attr.Value.End++
			}
		}
		p.props[i] = attr
	}
}
