// Package entity decodes HTML character references.
package entity

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// Decode replaces the character references in s. In an attribute value, a name
// without its semicolon stays as it is before "=" or a letter or digit, which
// keeps URLs such as "?a&copy=1" intact.
func Decode(s string, inAttribute bool) string {
	var out strings.Builder
	copied := 0
	for at := 0; ; {
		n := strings.IndexByte(s[at:], '&')
		if n < 0 {
			break
		}
		at += n
		text, size := reference(s[at:], inAttribute)
		if size == 0 {
			at++
			continue
		}
		if copied == 0 {
			out.Grow(len(s))
		}
		out.WriteString(s[copied:at])
		out.WriteString(text)
		at += size
		copied = at
	}
	if copied == 0 {
		return s
	}
	out.WriteString(s[copied:])
	return out.String()
}

// reference decodes the reference at the start of s. A size of 0 means that
// there is none.
func reference(s string, inAttribute bool) (text string, size int) {
	if strings.HasPrefix(s, "&#") {
		return numeric(s)
	}
	end := 1
	for end < len(s) && digitValue(s[end]) < 36 {
		end++
	}
	if end < len("&lt") {
		return "", 0
	}
	closed := end < len(s) && s[end] == ';'
	if closed {
		end++
	}
	text = named(s[:end])
	if text == s[:end] {
		return "", 0
	}
	if inAttribute {
		// A whole name gives one character, or with its semicolon up to two.
		// Anything longer is a known prefix and the rest of the name.
		chars := utf8.RuneCountInString(text)
		if closed && chars > 2 || !closed && (chars > 1 || strings.HasPrefix(s[end:], "=")) {
			return "", 0
		}
	}
	return text, end
}

func named(ref string) string {
	switch ref {
	case "&amp;":
		return "&"
	case "&lt;":
		return "<"
	case "&gt;":
		return ">"
	case "&quot;":
		return `"`
	case "&nbsp;":
		return "\u00a0"
	}
	return html.UnescapeString(ref)
}

func numeric(s string) (text string, size int) {
	start, base := len("&#"), 10
	if start < len(s) && s[start]|0x20 == 'x' {
		start, base = start+1, 16
	}
	end, code := start, 0
	for ; end < len(s) && digitValue(s[end]) < base; end++ {
		code = min(code*base+digitValue(s[end]), utf8.MaxRune+1)
	}
	if end == start {
		return "", 0
	}
	if end < len(s) && s[end] == ';' {
		end++
	}
	if code == 0 || 0x80 <= code && code <= 0x9F {
		// HTML remaps these, most as Windows-1252.
		return html.UnescapeString("&#" + strconv.Itoa(code) + ";"), end
	}
	return string(rune(code)), end
}

// digitValue returns the value of c in base 36, or 36 if it has none.
func digitValue(c byte) int {
	switch {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'a' <= c|0x20 && c|0x20 <= 'z':
		return int(c|0x20-'a') + 10
	}
	return 36
}
