package js

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// nameByte marks the ASCII characters that can continue a name.
var nameByte = func() (table [256]bool) {
	for _, c := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$") {
		table[c] = true
	}
	return table
}()

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// digitValue returns the value of a hexadecimal digit, or 16.
func digitValue(c byte) int {
	switch lower := c | 0x20; {
	case isDigit(c):
		return int(c - '0')
	case 'a' <= lower && lower <= 'f':
		return int(lower-'a') + 10
	}
	return 16
}

func isNameStart(r rune) bool {
	if r < utf8.RuneSelf {
		return nameByte[byte(r)] && !isDigit(byte(r))
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start) && !unicode.Is(unicode.Pattern_Syntax, r)
}

func isNamePart(r rune) bool {
	if r < utf8.RuneSelf {
		return nameByte[byte(r)]
	}
	switch r {
	case '\u200c', '\u200d', '\u30fb', '\uff65': // the joiners and the katakana middle dots
		return true
	}
	return isNameStart(r) || unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue)
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029' }

// isSpace reports whether r is white space or a line terminator.
func isSpace(r rune) bool {
	return '\t' <= r && r <= '\r' || r == '\ufeff' || isLineBreak(r) || unicode.Is(unicode.Zs, r)
}

// lineLength returns the length of the first line of s, without its terminator.
func lineLength(s string) int {
	// Looking at a window keeps a file with no \n linear.
	const window = 256
	for start := 0; start < len(s); start += window {
		part := s[start:min(start+window, len(s))]
		newline := strings.IndexByte(part, '\n')
		if newline >= 0 {
			part = part[:newline]
		}
		// Both Unicode line terminators start with the byte 0xE2.
		if strings.IndexByte(part, '\r') >= 0 || strings.IndexByte(part, 0xE2) >= 0 {
			if i := strings.IndexFunc(s[start:], isLineBreak); i >= 0 {
				return start + i
			}
			break
		}
		if newline >= 0 {
			return start + newline
		}
	}
	return len(s)
}
