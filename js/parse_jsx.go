package js

import (
	"strings"
	"unicode/utf8"
)

// Text follows the > and the } of JSX, so the functions here stop on those
// tokens and leave it to their callers to read on.

// jsxElement reads an element or a fragment from its < to its last >.
func (p *Parser) jsxElement() Expr {
	start := p.start
	p.descend()
	defer p.ascend()
	if p.next(); p.tok == tGreater {
		children, _ := p.jsxChildren(nil)
		return &JSXFragment{span(start, p.end), children}
	}
	open := &JSXOpeningElement{Name: p.jsxTagName()}
	if p.TypeScript && p.atLess() {
		open.TypeArguments = p.typeArguments()
	}
	base := len(p.stack)
	for p.tok != tGreater && p.tok != tSlash && !p.failed {
		p.push(p.jsxAttribute())
	}
	open.Attributes = p.popList(base)
	if open.SelfClosing = p.eat(tSlash); p.tok != tGreater {
		p.expected(tGreater)
	}
	open.Span = span(start, p.end)
	n := &JSXElement{OpeningElement: open}
	if !open.SelfClosing {
		n.Children, n.ClosingElement = p.jsxChildren(open.Name)
	}
	n.Span = span(start, p.end)
	return n
}

// jsxChildren reads up to the end of the closing tag. A fragment has no name.
func (p *Parser) jsxChildren(name Node) ([]Node, *JSXClosingElement) {
	base := len(p.stack)
	for p.jsxText(); !p.failed; p.jsxText() {
		switch {
		case p.tok == tLBrace:
			p.push(p.jsxContainer(true))
		case p.peek().tok != tSlash:
			p.push(p.jsxElement())
		default:
			return p.popList(base), p.jsxClosingTag(name)
		}
	}
	return p.popList(base), nil
}

// jsxText reads the text after the current token and moves to the < or { after it.
func (p *Parser) jsxText() {
	start := p.end
	length := strings.IndexAny(p.src[start:], "<{")
	if length < 0 {
		p.fail(start, "Unterminated JSX contents.")
		return
	}
	end := start + length
	if length > 0 {
		p.push(&JSXText{span(start, end), p.src[start:end]})
	}
	if p.start = end; p.src[end] == '<' {
		p.emit(tLess, 1)
	} else {
		p.emit(tLBrace, 1)
	}
}

func (p *Parser) jsxClosingTag(opened Node) *JSXClosingElement {
	start := p.start
	p.next()
	p.next()
	n := &JSXClosingElement{}
	if p.tok != tGreater {
		n.Name = p.jsxTagName()
	}
	if p.tok != tGreater {
		p.expected(tGreater)
	}
	n.Span = span(start, p.end)
	if want := p.jsxNameText(opened); want != p.jsxNameText(n.Name) {
		p.fail(start, "Expected corresponding JSX closing tag for <"+want+">.")
	}
	return n
}

func (p *Parser) jsxNameText(name Node) string {
	if name == nil || p.failed {
		return ""
	}
	return strings.Join(strings.Fields(name.Text(p.src)), "")
}

func (p *Parser) jsxIdentifier() *JSXIdentifier {
	if !p.tok.isWord() {
		p.unexpected()
	}
	for p.end < len(p.src) {
		r, size := utf8.DecodeRuneInString(p.src[p.end:])
		if r != '-' && !isNamePart(r) {
			break
		}
		p.end += size
	}
	n := &JSXIdentifier{p.tokenSpan(), p.src[p.start:p.end]}
	p.next()
	return n
}

func (p *Parser) jsxName() Node {
	first := p.jsxIdentifier()
	if !p.eat(tColon) {
		return first
	}
	name := p.jsxIdentifier()
	return &JSXNamespacedName{p.from(first.Pos()), first, name}
}

func (p *Parser) jsxTagName() Node {
	n := p.jsxName()
	for !is[*JSXNamespacedName](n) && p.eat(tDot) {
		property := p.jsxIdentifier()
		n = &JSXMemberExpression{p.from(n.Pos()), n, property}
	}
	return n
}

func (p *Parser) jsxAttribute() Node {
	start := p.start
	if p.eat(tLBrace) {
		p.expect(tEllipsis)
		argument := p.enclosedAssignment(0)
		p.expect(tRBrace)
		return &JSXSpreadAttribute{p.from(start), argument}
	}
	n := &JSXAttribute{Name: p.jsxName()}
	if p.tok == tAssign {
		n.Value = p.jsxAttributeValue()
		p.next()
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) jsxAttributeValue() Node {
	// A string here has no escapes and may span lines.
	rest := strings.TrimLeftFunc(p.src[p.end:], isSpace)
	if start := len(p.src) - len(rest); rest != "" && (rest[0] == '"' || rest[0] == '\'') {
		value, _, closed := strings.Cut(rest[1:], rest[:1])
		if p.end = start + len(value) + 2; !closed {
			p.fail(start, "Unterminated string constant.")
		}
		return &StringLiteral{span(start, p.end), value}
	}
	switch p.next(); p.tok {
	case tLBrace:
		return p.jsxContainer(false)
	case tLess:
		return p.jsxElement()
	}
	p.fail(p.start, "JSX value should be either an expression or a quoted JSX text.")
	return nil
}

func (p *Parser) jsxContainer(isChild bool) (n Node) {
	start := p.start
	switch p.next(); {
	case isChild && p.eat(tEllipsis):
		n = &JSXSpreadChild{Expression: p.enclosedExpression()}
	case p.tok != tRBrace:
		n = &JSXExpressionContainer{Expression: p.enclosedExpression()}
	default:
		if n = (&JSXExpressionContainer{}); !isChild {
			p.fail(start, "JSX attributes must only be assigned a non-empty expression.")
		}
	}
	if p.tok != tRBrace {
		p.expected(tRBrace)
	}
	*n.span() = span(start, p.end)
	return n
}
