package ast

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// encodedSource serves the locations, which are most of a tree's JSON. They
// repeat the source once for each level, so it is escaped only once.
type encodedSource struct {
	index   *LineIndex
	escaped []byte
	lines   []int // the offset in escaped of each line

	// The line of the last position, which the next one is likely to share.
	line      int
	lineSpan  Span
	lineUnits int
}

func encodeSource(src string) encodedSource {
	s := encodedSource{index: NewLineIndex(src), escaped: make([]byte, 0, len(src)*5/4)}
	s.lines = make([]int, 1, s.index.LineCount()+1)
	for line := range strings.Lines(src) {
		s.escaped = appendEscaped(s.escaped, line)
		s.lines = append(s.lines, len(s.escaped))
	}
	return s
}

func (s *encodedSource) position(offset int32) Position {
	if offset < s.lineSpan.Start || offset >= s.lineSpan.End {
		pos := s.index.Position(offset)
		s.line, s.lineSpan, s.lineUnits = pos.Line, s.index.Line(pos.Line), pos.Offset-pos.Column+1
		s.lineSpan.End++
		return pos
	}
	units := s.index.unitsBefore(int(offset))
	return Position{Offset: units, Line: s.line, Column: units - s.lineUnits + 1}
}

func (e *encoder) loc(key string, s Span) {
	e.raw(key)
	e.location(s, s, nil)
}

// location writes the positions of s and the text of source. The node that ends
// where s does may be nil.
func (e *encoder) location(s, source Span, last Node) {
	start, end := e.position(s.Start), e.position(s.End)
	firstLine, lastLine := start.Line, end.Line
	if el, ok := last.(*Element); ok && int(el.End-el.Body.End) > len("</>")+len(el.Tag) {
		end = e.endOfEndTag(el, end)
	}
	buf := appendPosition(append(e.buf, `{"start":`...), start)
	buf = appendPosition(append(buf, `,"end":`...), end)
	buf = append(buf, `,"source":"`...)
	if lastLine > firstLine+1 {
		buf = appendEscaped(buf, Span{source.Start, e.index.starts[firstLine]}.Text(e.index.src))
		buf = append(buf, e.escaped[e.lines[firstLine]:e.lines[lastLine-1]]...)
		source.Start = e.index.starts[lastLine-1]
	}
	e.buf = append(appendEscaped(buf, source.Text(e.index.src)), `"}`...)
}

// endOfEndTag corrects the end of an element. In an end tag, Vue counts lines only
// through the byte after the name, and so misses the break in "</a\r\n>".
func (e *encoder) endOfEndTag(el *Element, end Position) Position {
	endTag := Span{el.Body.End, el.End}.Text(e.index.src)
	afterName := len(endTag) - len(strings.TrimLeft(endTag, "</ \t\n\f\r")) + len(el.Tag)
	counted := e.position(min(el.Body.End+int32(afterName)+1, el.End))
	end.Line, end.Column = counted.Line, counted.Column+end.Offset-counted.Offset
	return end
}

func appendPosition(buf []byte, pos Position) []byte {
	buf = appendInt(append(buf, `{"offset":`...), pos.Offset)
	buf = appendInt(append(buf, `,"line":`...), pos.Line)
	return append(appendInt(append(buf, `,"column":`...), pos.Column), '}')
}

// appendInt is strconv.AppendInt with a short cut for short numbers.
func appendInt(buf []byte, value int) []byte {
	switch n := uint(value); {
	case n < 10:
		return append(buf, '0'+byte(n))
	case n < 100:
		return append(buf, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(buf, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	case n < 10000:
		return append(buf, '0'+byte(n/1000), '0'+byte(n/100%10), '0'+byte(n/10%10), '0'+byte(n%10))
	}
	return strconv.AppendInt(buf, int64(value), 10)
}

// isPlainInJSON marks the bytes that stand for themselves in a string.
var isPlainInJSON = func() (table [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()

// appendEscaped appends s as the content of a JSON string.
func appendEscaped(buf []byte, s string) []byte {
	const hex = "0123456789abcdef"
	for {
		plain := 0
		for plain < len(s) && isPlainInJSON[s[plain]] {
			plain++
		}
		if buf = append(buf, s[:plain]...); plain == len(s) {
			return buf
		}
		c, size := utf8.DecodeRuneInString(s[plain:])
		switch s = s[plain+size:]; {
		case c == '\n':
			buf = append(buf, '\\', 'n')
		case c == '\t':
			buf = append(buf, '\\', 't')
		case c < ' ':
			buf = append(buf, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xF])
		case c < utf8.RuneSelf:
			buf = append(buf, '\\', byte(c))
		default:
			buf = utf8.AppendRune(buf, c) // U+FFFD for an invalid byte
		}
	}
}
