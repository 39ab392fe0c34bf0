package parse

import (
	"strings"
	"unicode"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
)

// pendingText is the last child so far, if that is text. More may join it: what
// follows a dropped comment, say.
type pendingText struct {
	ast.Span
	exists    bool
	blank     bool // it is known to be all white space
	rewritten bool // its content is in Parser.buf, and is not the source's
}

// addSource adds a part of the source as text, unless it is empty.
func (p *Parser) addSource(start, end int, decode bool) {
	switch {
	case start >= end:
	case decode:
		p.addText(start, end, p.decode(start, end, false))
	case p.text.exists:
		p.addText(start, end, p.src[start:end])
	default:
		p.text = pendingText{Span: span(start, end), exists: true}
	}
}

func (p *Parser) addText(start, end int, content string) {
	t := &p.text
	if !t.exists {
		*t = pendingText{Span: span(start, start), exists: true}
	}
	if !t.rewritten {
		t.rewritten, p.buf = true, append(p.buf[:0], p.src[t.Start:t.End]...)
	}
	t.End, t.blank, p.buf = int32(end), false, append(p.buf, content...)
}

// noSibling stands for the kind of a neighbour that does not exist.
const noSibling = ast.KindRoot

// flushText adds the pending text, now that the kind of its next sibling is
// known. Most of it is indentation, and never becomes a node.
func (p *Parser) flushText(next ast.Kind) {
	if p.text.exists {
		p.placeText(next)
	}
}

func (p *Parser) placeText(next ast.Kind) {
	t := p.text
	p.text = pendingText{}
	content := p.src[t.Start:t.End]
	if t.rewritten {
		content = p.arena.String(p.buf)
	}
	switch {
	case p.mode != options.Data && len(p.open) > 0:
	case p.preDepth > 0:
		content = strings.ReplaceAll(content, "\r\n", "\n")
	case t.blank || skipSpace(content, 0) == len(content):
		if !p.keepsBlank(content, next) {
			return
		}
		content = " "
	case p.opts.Whitespace == options.Condense:
		content = p.condense(content)
	}
	if p.previous == noSibling {
		content = p.dropLeadingNewline(content)
	}
	p.children = append(p.children, p.arena.Text(content, t.Span))
}

// keepsBlank reports whether white space before a node becomes a space.
func (p *Parser) keepsBlank(blank string, next ast.Kind) bool {
	switch {
	case p.previous == noSibling || next == noSibling:
		return false
	case p.previous == ast.KindInterpolation || next == ast.KindInterpolation || p.opts.Whitespace == options.Preserve:
		return true
	case p.previous == ast.KindComment || next == ast.KindComment:
		return false
	}
	for i := range len(blank) {
		if blank[i] == '\n' || blank[i] == '\r' {
			return false
		}
	}
	return true
}

func (p *Parser) dropLeadingNewline(text string) string {
	rest, found := strings.CutPrefix(strings.TrimPrefix(text, "\r"), "\n")
	if el := p.parent(); found && el != nil && el.Namespace == ast.HTML && p.opts.IsIgnoreNewlineTag(el.Tag) {
		return rest
	}
	return text
}

// condense turns each run of white space into one space.
func (p *Parser) condense(s string) string {
	copied := 0
	for at := scanTo(s, 0, space); at < len(s); {
		end := skipSpace(s, at+1)
		if end > at+1 || s[at] != ' ' {
			if copied == 0 {
				p.scratch = p.scratch[:0]
			}
			p.scratch = append(append(p.scratch, s[copied:at]...), ' ')
			copied = end
		}
		at = scanTo(s, end, space)
	}
	if copied == 0 {
		return s
	}
	p.scratch = append(p.scratch, s[copied:]...)
	return p.arena.String(p.scratch)
}

// isJSSpace reports whether JavaScript's trim removes r.
func isJSSpace(r rune) bool { return r == 0xFEFF || r != 0x85 && unicode.IsSpace(r) }

func trimJS(s string) string {
	if s == "" || isGraphicASCII(s[0]) && isGraphicASCII(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, isJSSpace)
}

func isGraphicASCII(b byte) bool { return ' ' < b && b < 0x7F }
