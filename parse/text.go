package parse

import (
	"strings"
	"unicode"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
)

// A child is a node whose parent is still open. Most text is indentation that
// will be dropped, so text as written is only a span, with a nil node.
type child struct {
	node ast.Node
	span ast.Span
}

func (c child) kind() ast.Kind {
	if c.node == nil {
		return ast.KindText
	}
	return c.node.Kind()
}

func (c child) isText() bool { return c.kind() == ast.KindText }

func (c child) end() int32 {
	if c.node == nil {
		return c.span.End
	}
	return c.node.Loc().End
}

// pendingText is the last child so far, if that is text. More may join it: what
// follows a dropped comment, say.
type pendingText struct {
	ast.Span
	exists    bool
	rewritten bool // its content is in Parser.buf, and is not the source's
}

// addSource adds a part of the source as text, unless it is empty.
func (p *Parser) addSource(start, end int, decode bool) {
	switch {
	case start >= end:
	case decode:
		p.addText(start, end, p.decode(p.src[start:end], false))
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
	t.End, p.buf = int32(end), append(p.buf, content...)
}

func (p *Parser) flushText() {
	if !p.text.exists {
		return
	}
	c := child{span: p.text.Span}
	if p.text.rewritten {
		c.node = p.arena.Text(p.arena.String(p.buf), c.span)
	}
	p.children = append(p.children, c)
	p.text = pendingText{}
}

// takeChildren removes the children from an index on, and returns them as nodes.
// If tidy is set, it applies the white space strategy.
func (p *Parser) takeChildren(first int, tidy bool) []ast.Node {
	p.flushText()
	all := p.children[first:]
	p.nodes = p.nodes[:0]
	for i, c := range all {
		text, isText := c.node.(*ast.Text)
		var content string
		switch {
		case isText:
			content = text.Content
		case c.node == nil:
			content = p.src[c.span.Start:c.span.End]
		default:
			p.nodes = append(p.nodes, c.node)
			continue
		}
		switch {
		case !tidy:
		case p.preDepth > 0:
			content = strings.ReplaceAll(content, "\r\n", "\n")
		case skipSpace(content, 0) == len(content):
			if i == 0 || i == len(all)-1 || !p.keepsBlank(all[i-1].kind(), content, all[i+1].kind()) {
				continue
			}
			content = " "
		case p.opts.Whitespace == options.Condense:
			content = p.condense(content)
		}
		if !isText {
			text = p.arena.Text("", c.span)
		}
		text.Content = content
		p.nodes = append(p.nodes, text)
	}
	nodes := p.arena.Nodes(p.nodes...)
	clear(all)
	clear(p.nodes)
	p.children = p.children[:first]
	return nodes
}

// keepsBlank reports whether white space between two nodes becomes a space.
func (p *Parser) keepsBlank(before ast.Kind, blank string, after ast.Kind) bool {
	switch {
	case before == ast.KindInterpolation || after == ast.KindInterpolation || p.opts.Whitespace == options.Preserve:
		return true
	case before == ast.KindComment || after == ast.KindComment:
		return false
	}
	for i := range len(blank) {
		if blank[i] == '\n' || blank[i] == '\r' {
			return false
		}
	}
	return true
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
