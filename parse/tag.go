package parse

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

// startTag reads a start tag from its "<", and the content too if that is text.
func (p *Parser) startTag(start int) int {
	src := p.src
	at := scanTo(src, start+2, endsTagName)
	name := src[start+1 : at]
	if at == len(src) && p.mayHoldText(name) {
		// Vue misses the error here, and takes the name for text.
		p.addSource(start+1, at, false)
		return at
	}
	el := p.arena.Element(name, span(start, at))
	el.Namespace = p.opts.GetNamespace(name, p.parent(), p.opts.Namespace)
	p.tag, p.props = el, p.props[:0]
	p.names = propNames{}

	// Straight after a prop with no value, even "</" starts another prop.
	afterBareName := false
	for !p.halted {
		if at = skipIndentation(src, at); at == len(src) {
			return p.failAtEnd(diag.EOFInTag)
		}
		switch src[at] {
		case '>':
			p.openElement(at + 1)
			if p.mode != options.Data {
				return p.textContent(at + 1)
			}
			return at + 1
		case '/':
			p.checkSolidus(at)
			if at = skipSpace(src, at+1); byteAt(src, at) == '>' {
				el.SelfClosing = true
				p.openElement(at + 1)
				return at + 1
			}
			afterBareName = false
			continue
		case '<':
			if !afterBareName && byteAt(src, at+1) == '/' {
				p.openElement(at) // An end tag cuts the start tag short.
				return at
			}
		case '=':
			p.fail(diag.UnexpectedEqualsSign, at)
		}
		at, afterBareName = p.prop(at)
	}
	return at
}

// checkSolidus reports a "/" that is not part of "/>".
func (p *Parser) checkSolidus(at int) {
	if byteAt(p.src, at+1) != '>' && at != p.checkedSolidus {
		p.fail(diag.UnexpectedSolidusInTag, at)
	}
	p.checkedSolidus = at
}

// mayHoldText reports whether an unfinished tag name could still become that of
// an element whose content is text.
func (p *Parser) mayHoldText(prefix string) bool {
	if p.atBlockLevel() {
		return true
	}
	if p.opts.ParseMode == options.ParseBase || p.inXML {
		return false
	}
	for _, name := range [...]string{"script", "style", "title", "textarea"} {
		if len(prefix) <= len(name) && commonPrefix(prefix, name) >= min(len(prefix), 2) &&
			strings.EqualFold(prefix, name[:len(prefix)]) {
			return true
		}
	}
	return false
}

// enterTextMode decides how to read the content of el.
func (p *Parser) enterTextMode(el *ast.Element) {
	if p.inXML && !p.opts.HasOwnTextMode() && !p.atBlockLevel() {
		return
	}
	if mode := p.opts.GetTextMode(el, p.parent()); mode != options.Data {
		p.mode, p.modeTag = mode, el.Tag
	}
}
