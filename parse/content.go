package parse

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

// The methods that read source take the offset to start at, and return the
// offset to go on from.

// data reads ordinary content up to the next markup, or through the next
// interpolation.
func (p *Parser) data(start int) int {
	src := p.src
	at := skipIndentation(src, start)
	if byteAt(src, at) == '<' && at > start && !p.text.exists && p.startsMarkup(at) {
		p.text = pendingText{Span: span(start, at), exists: true, blank: true}
		return p.markup(at)
	}
	opening := p.opts.Delimiters[0]
	first := opening[0]
	if p.vPre != nil {
		first = '<'
	} else if is(first, space) {
		at = start
	}
	hasReference := false
	for at < len(src) {
		switch c := src[at]; c {
		case '<':
			if p.startsMarkup(at) {
				p.addSource(start, at, hasReference)
				return at
			}
		case '&':
			hasReference = true
		case first:
			n := commonPrefix(src[at:], opening)
			if n == len(opening) {
				p.addSource(start, at, hasReference)
				return p.interpolation(at)
			}
			at += n - 1
		}
		at++
	}
	p.addSource(start, at, hasReference)
	return at
}

// interpolation reads from the opening delimiter through the closing one.
func (p *Parser) interpolation(start int) int {
	src, closing := p.src, p.opts.Delimiters[1]
	from := start + len(p.opts.Delimiters[0])
	to := from
	for {
		if to = find(src, to, closing[0]); to == len(src) {
			p.addSource(start, to, false)
			p.fail(diag.MissingInterpolationEnd, start)
			return to
		}
		n := commonPrefix(src[to:], closing)
		if n == len(closing) {
			break
		}
		to += n
	}
	end := to + len(closing)

	// If there is only white space, the two ends pass each other, as in Vue.
	inner := span(skipSpace(src[:to], from), to)
	for int(inner.End) > from && is(src[inner.End-1], space) {
		inner.End--
	}
	exp := p.expression(p.decode(int(inner.Start), int(max(inner.Start, inner.End)), false), inner, ast.Value)
	p.addNode(p.arena.Interpolation(exp, span(start, end)), ast.KindInterpolation)
	return end
}

// textContent reads the content of an element such as <style> or <textarea>,
// and its end tag.
func (p *Parser) textContent(start int) int {
	src, opening := p.src, p.opts.Delimiters[0]
	interpolates := p.mode == options.RCData && p.vPre == nil
	for at := start; at < len(src) && !p.halted; {
		switch {
		case src[at] == '<':
			n := p.matchEndTag(at)
			if n == len("</")+len(p.modeTag) && is(byteAt(src, at+n), endsWord) {
				p.addTextContent(start, at)
				end := p.namedEndTag(at, at+len("</"))
				p.mode = options.Data
				return end
			}
			// Vue overlooks the byte that spoils what began like the end tag.
			if at += n; n < len("</")+len(p.modeTag) && p.mode == options.RCData {
				if c := byteAt(src, at); c == '&' || c == opening[0] {
					p.addTextContent(start, at)
					p.addSource(at, at+1, false)
					at++
					start = at
				}
			}
		case !interpolates:
			at = find(src, at, '<')
		case strings.HasPrefix(src[at:], opening):
			p.addTextContent(start, at)
			at = p.interpolation(at)
			start = at
		default:
			at++
		}
	}
	if !p.halted {
		p.addTextContent(start, len(src))
	}
	return len(src)
}

// matchEndTag returns how many bytes from the "<" on agree with the end tag that
// ends the text mode, without its ">".
func (p *Parser) matchEndTag(at int) int {
	if byteAt(p.src, at+1) != '/' {
		return len("<")
	}
	fold := byte(0x20)
	if len(p.open) == 1 && p.open[0].Inner != (ast.Span{}) && !p.opts.HasOwnTextMode() {
		fold = 0 // Vue lowers only the end tag of a block, so <Foo> never closes.
	}
	rest, n := p.src[at+len("</"):], 0
	for n < len(rest) && n < len(p.modeTag) && rest[n]|0x20 == p.modeTag[n]|fold {
		n++
	}
	return len("</") + n
}

func (p *Parser) addTextContent(start, end int) {
	if p.mode == options.AttributeValue && start < end {
		p.addText(start, end, p.decode(start, end, true))
		return
	}
	p.addSource(start, end, p.mode == options.RCData)
}

// decode returns a part of the source with its character references decoded.
// Parts must be asked for in order.
func (p *Parser) decode(start, end int, inAttribute bool) string {
	if p.ampersand >= end {
		return p.src[start:end]
	}
	return p.findAndDecode(start, end, inAttribute)
}

func (p *Parser) findAndDecode(start, end int, inAttribute bool) string {
	if p.ampersand < start {
		p.ampersand = find(p.src, start, '&')
	}
	if p.ampersand >= end {
		return p.src[start:end]
	}
	return p.opts.DecodeEntities(p.src[start:end], inAttribute)
}
