package diag

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
)

// A frame stays small whatever the source: minified files have very long lines,
// and a span may cover a whole element.
const (
	contextLines = 2   // shown before and after the span
	markedLines  = 3   // underlined at most
	lineBytes    = 160 // shown of one line
	leadBytes    = 60  // shown before the span, where a line is cut
)

// Frame returns the lines around a span, numbered and with the span underlined.
// It has no final newline. Long lines and long spans are cut, and control
// characters are replaced, so that it is safe to print on a terminal.
func Frame(index *ast.LineIndex, span ast.Span) string {
	size := int32(len(index.Source()))
	span.Start = min(max(span.Start, 0), size)
	span.End = min(max(span.End, span.Start), size)
	first := index.Position(span.Start).Line
	last := min(index.Position(max(span.End-1, span.Start)).Line, first+markedLines-1)
	from, to := max(first-contextLines, 1), min(last+contextLines, index.LineCount())
	if end := index.Line(to); to > last && end.Start == size {
		to-- // the nothing after a final newline
	}

	gutter := len(strconv.Itoa(to))
	var rows []string
	for n := from; n <= to; n++ {
		text, marks := frameLine(index.Source(), index.Line(n), span, n == first)
		number := strconv.Itoa(n)
		rows = append(rows, strings.TrimRight(strings.Repeat(" ", gutter-len(number))+number+" | "+text, " "))
		if first <= n && n <= last && marks != "" {
			rows = append(rows, strings.Repeat(" ", gutter)+" | "+marks)
		}
	}
	return strings.Join(rows, "\n")
}

// frameLine returns the visible part of a line, and the row that underlines the
// span in it.
func frameLine(src string, line, span ast.Span, isFirst bool) (text, marks string) {
	var shown, under strings.Builder
	at := line.Start
	if isFirst && line.End-at > lineBytes && span.Start-at > leadBytes {
		for at = span.Start - leadBytes; at < span.Start && !utf8.RuneStart(src[at]); {
			at++
		}
		shown.WriteString("…")
		under.WriteByte(' ')
	}
	marked := false
	for stop := min(line.End, at+lineBytes); at < stop; {
		r, size := utf8.DecodeRuneInString(src[at:])
		cells := displayWidth(r)
		switch {
		case r == '\t':
			shown.WriteString("  ")
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			shown.WriteRune(utf8.RuneError)
		default:
			shown.WriteRune(r)
		}
		if at < span.Start {
			under.WriteString(strings.Repeat(" ", cells))
		} else if at < span.End {
			under.WriteString(strings.Repeat("^", cells))
			marked = marked || cells > 0
		}
		at += int32(size)
	}
	if at < line.End {
		shown.WriteString("…")
	}
	if isFirst && !marked {
		under.WriteByte('^')
	}
	return shown.String(), under.String()
}

// displayWidth estimates the terminal cells that a character takes in a frame.
func displayWidth(r rune) int {
	switch {
	case r == '\t':
		return 2
	case r < 0x300:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me) || r == 0x200B || r == 0x200D:
		return 0
	case 0x2E80 <= r && r <= 0xA4CF, // CJK
		0xAC00 <= r && r <= 0xD7A3,   // Hangul
		0xFF01 <= r && r <= 0xFF60,   // full-width forms
		0x1F300 <= r && r <= 0x3FFFF: // emoji, rare CJK
		return 2
	}
	return 1
}
