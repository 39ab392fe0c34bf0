package js

import "unicode"

// isSpace reports whether r is white space or a line terminator.
func isSpace(r rune) bool {
	return '\t' <= r && r <= '\r' || r == '\ufeff' || r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Zs, r)
}
