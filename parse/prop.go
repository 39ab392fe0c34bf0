package parse

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// A value is what follows the name of a prop.
type value struct {
	text    string // decoded
	inner   ast.Span
	outer   ast.Span // with the quotes, if there are any
	present bool
}

// prop reads an attribute or a directive. It also reports whether the prop had
// no value.
func (p *Parser) prop(start int) (end int, bare bool) {
	switch c := p.src[start]; c {
	case ':':
		if end, ok := p.plainBinding(start); ok {
			return end, false
		}
		fallthrough
	case '@', '#', '.':
		return p.directive(start, start+1)
	case 'v':
		if byteAt(p.src, start+1) == '-' {
			return p.directive(start, scanDirectiveName(p.src, start))
		}
	}
	at := scanTo(p.src, start+1, endsName|badInName)
	for ; is(byteAt(p.src, at), badInName); at = scanTo(p.src, at+1, endsName|badInName) {
		p.fail(diag.UnexpectedCharacterInAttributeName, at)
	}
	if at == len(p.src) {
		return at, false
	}
	p.checkDuplicate(start, at)
	return p.attribute(span(start, at), at)
}

// attribute reads the value of an attribute, and adds it to the start tag.
func (p *Parser) attribute(name ast.Span, at int) (end int, bare bool) {
	attr := p.arena.Attribute(p.src[name.Start:name.End], name)
	var v value
	attr.End, end = int32(at), p.value(at, &v)
	if v.present {
		if attr.Name == "class" {
			v.text = trimJS(p.condense(v.text))
		}
		if v.text == "" && v.inner == v.outer {
			p.fail(diag.MissingAttributeValue, end)
		}
		attr.Value, attr.End = p.arena.Text(v.text, v.outer), v.outer.End
	}
	p.props = append(p.props, attr)
	return end, !v.present
}

// value reads the "=" and the value after a name into v, if they are there.
func (p *Parser) value(at int, v *value) int {
	src := p.src
	if byteAt(src, at) != '=' {
		if at = skipIndentation(src, at); byteAt(src, at) != '=' {
			return at
		}
	}
	start := skipSpace(src, at+1)
	if quote := byteAt(src, start); quote == '"' || quote == '\'' {
		at = find(src, start+1, quote)
		v.inner, v.outer = span(start+1, at), span(start, at+1)
	} else {
		at = scanTo(src, start, endsWord|badInUnquoted)
		for ; is(byteAt(src, at), badInUnquoted); at = scanTo(src, at+1, endsWord|badInUnquoted) {
			p.fail(diag.UnexpectedCharacterInUnquotedValue, at)
		}
		v.inner, v.outer = span(start, at), span(start, at)
	}
	if at == len(src) {
		return at
	}
	v.text, v.present = p.decode(int(v.inner.Start), at, true), true
	return int(v.outer.End)
}
