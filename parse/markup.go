package parse

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// startsMarkup reports whether the "<" at an offset is more than text.
func (p *Parser) startsMarkup(at int) bool {
	if at+1 == len(p.src) {
		return true
	}
	c := p.src[at+1]
	return isLetter(c) || c == '/' || c == '!' || c == '?'
}

// markup reads a tag, a comment or a declaration, from its "<".
func (p *Parser) markup(start int) int {
	switch c := byteAt(p.src, start+1); {
	case isLetter(c):
		return p.startTag(start)
	case c == '/':
		return p.endTag(start)
	case c == '!':
		return p.declaration(start)
	case c == '?':
		end, closed := p.skipBogus(start+len("<?"), start+len("<?"))
		if closed && p.namespace() == ast.HTML {
			p.fail(diag.UnexpectedQuestionMark, start+1)
		}
		return end
	}
	p.addSource(start, len(p.src), false)
	return p.failAtEnd(diag.EOFBeforeTagName)
}

func (p *Parser) endTag(start int) int {
	at := start + len("</")
	if el := p.parent(); el != nil && byteAt(p.src, at+len(el.Tag)) == '>' && p.src[at:at+len(el.Tag)] == el.Tag && el.Inner == (ast.Span{}) {
		// The usual case: it closes the innermost element.
		end := at + len(el.Tag) + len(">")
		p.closeInnermost(start, end)
		return end
	}
	at = skipSpace(p.src, at)
	switch {
	case at == len(p.src):
		p.addSource(start, at, false)
		return p.failAtEnd(diag.EOFBeforeTagName)
	case isLetter(p.src[at]):
		return p.namedEndTag(start, at)
	case p.src[at] == '>':
		p.fail(diag.MissingEndTagName, at)
		return at + 1
	}
	end, closed := p.skipBogus(at, at)
	if closed {
		p.addComment(at, end-1)
	}
	return end
}

func (p *Parser) namedEndTag(start, nameStart int) int {
	src := p.src
	nameEnd := scanTo(src, nameStart, endsWord)
	if nameEnd == len(src) {
		return p.failAtEnd(diag.EOFInTag)
	}
	end := nameEnd + 1
	if src[nameEnd] != '>' {
		end = min(find(src, nameEnd, '>')+1, len(src))
	}
	p.closeByName(src[nameStart:nameEnd], start, end)
	return end
}

// declaration reads what starts with "<!".
func (p *Parser) declaration(start int) int {
	const cdataStart = "<![CDATA["
	rest := p.src[start:]
	at := start + len("<!") + 1 // The byte after "<!" or "<!-" never closes it.
	switch {
	case strings.HasPrefix(rest, "<!--"):
		return p.comment(start)
	case strings.HasPrefix(rest, cdataStart):
		return p.cdata(start, start+len(cdataStart))
	case strings.HasPrefix(rest, "<!-"):
		at++
	}
	end, _ := p.skipBogus(start+len("<!"), at)
	return end
}

// skipBogus passes the next ">". If there is none, all from textStart is text.
func (p *Parser) skipBogus(textStart, at int) (end int, closed bool) {
	if end = find(p.src, at, '>'); end < len(p.src) {
		return end + 1, true
	}
	p.addSource(textStart, end, false)
	return end, false
}

func (p *Parser) comment(start int) int {
	from := start + len("<!--")
	// The opening dashes may also close it: "<!-->".
	if n := strings.Index(p.src[from-2:], "-->"); n >= 0 {
		to := from - 2 + n
		p.addComment(from, to)
		return to + len("-->")
	}
	if from < len(p.src) {
		p.addComment(from, len(p.src))
	}
	return p.failAtEnd(diag.EOFInComment)
}

// addComment adds the comment with the given content. Its span assumes the usual
// delimiters even where they are missing, as Vue's does.
func (p *Parser) addComment(from, to int) {
	if !p.opts.Comments {
		return
	}
	start, end := from, to
	for units := len("<!--"); units > 0 && start > 0; {
		r, size := utf8.DecodeLastRuneInString(p.src[:start])
		start, units = start-size, units-utf16.RuneLen(r)
	}
	for units := len("-->"); units > 0 && end < len(p.src); {
		r, size := utf8.DecodeRuneInString(p.src[end:])
		end, units = end+size, units-utf16.RuneLen(r)
	}
	p.addNode(&ast.Comment{Span: span(start, end), Content: span(from, to).Text(p.src)}, ast.KindComment)
}

func (p *Parser) cdata(start, from int) int {
	text, _, closed := strings.Cut(p.src[from:], "]]>")
	switch {
	case !closed && text == "":
	case p.namespace() == ast.HTML:
		p.fail(diag.CDATAInHTMLContent, start)
	default:
		p.addText(from, from+len(text), text)
	}
	if !closed {
		return p.failAtEnd(diag.EOFInCDATA)
	}
	return from + len(text) + len("]]>")
}
