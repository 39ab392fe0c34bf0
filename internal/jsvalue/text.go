package jsvalue

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// IsSpace reports whether r is white space or a line end to JavaScript.
func IsSpace(r rune) bool {
	switch r {
	case ' ', '\t', '\n', '\v', '\f', '\r', 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF:
		return true
	}
	return 0x2000 <= r && r <= 0x200A
}

// Trim is String.prototype.trim.
func Trim(s string) string {
	if s == "" || isGraphicASCII(s[0]) && isGraphicASCII(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, IsSpace)
}

func isGraphicASCII(c byte) bool { return ' ' < c && c < utf8.RuneSelf }

// IsASCII reports whether each byte of s is one UTF-16 unit.
func IsASCII(s string) bool {
	if len(s) < 8 {
		return shortWord(s)&topBits == 0
	}
	all := word(s[len(s)-8:])
	for ; len(s) > 8 && all&topBits == 0; s = s[8:] {
		all |= word(s)
	}
	return all&topBits == 0
}

// DecodeRune is [utf8.DecodeRuneInString] that also decodes lone surrogates.
func DecodeRune(s string) (r rune, size int) {
	if r, ok := surrogateAt(s); ok {
		return r, 3
	}
	return utf8.DecodeRuneInString(s)
}

func isHigh(r rune) bool { return 0xD800 <= r && r < 0xDC00 }
func isLow(r rune) bool  { return 0xDC00 <= r && r < 0xE000 }

// AppendRune is [utf8.AppendRune] that also encodes surrogates. A low one
// joins a high one at the end of dst.
func AppendRune(dst []byte, r rune) []byte {
	if !utf16.IsSurrogate(r) {
		return utf8.AppendRune(dst, r)
	}
	if n := len(dst) - 3; n >= 0 && isLow(r) {
		if high, _ := surrogateAt(dst[n:]); isHigh(high) {
			return utf8.AppendRune(dst[:n], utf16.DecodeRune(high, r))
		}
	}
	return append(dst, surrogateLead, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}

// AppendJoined appends s to dst, joining halves of a surrogate pair that meet.
func AppendJoined(dst []byte, s string) []byte {
	if s != "" && s[0] == surrogateLead {
		if r, ok := surrogateAt(s); ok {
			dst, s = AppendRune(dst, r), s[3:]
		}
	}
	return append(dst, s...)
}

// WellFormed turns text into UTF-8 in place, as Node does when it writes a
// string: adjacent halves of a pair join and lone surrogates become U+FFFD.
func WellFormed(text []byte) []byte {
	first := bytes.IndexByte(text, surrogateLead)
	if first < 0 {
		return text
	}
	out := text[:first]
	for rest := text[first:]; len(rest) > 0; {
		r, ok := surrogateAt(rest)
		if !ok {
			out, rest = append(out, rest[0]), rest[1:]
			continue
		}
		rest = rest[3:]
		if low, _ := surrogateAt(rest); isHigh(r) && isLow(low) {
			r, rest = utf16.DecodeRune(r, low), rest[3:]
		}
		out = utf8.AppendRune(out, r)
	}
	return out
}

// HasLoneSurrogate reports whether s holds half of a surrogate pair.
func HasLoneSurrogate(s string) bool {
	for {
		i := strings.IndexByte(s, surrogateLead)
		if i < 0 {
			return false
		}
		if _, ok := surrogateAt(s[i:]); ok {
			return true
		}
		s = s[i+1:]
	}
}

// CompareStrings orders strings by UTF-16 units, as JavaScript's < does.
func CompareStrings(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	if i == len(a) || i == len(b) {
		return cmp.Compare(len(a), len(b))
	}
	if a[i] < utf8.RuneSelf || b[i] < utf8.RuneSelf {
		return cmp.Compare(a[i], b[i])
	}
	for i > 0 && !utf8.RuneStart(a[i]) {
		i--
	}
	return cmp.Compare(leadingUnits(a[i:]), leadingUnits(b[i:]))
}

// leadingUnits packs the first two units of s, which is not empty.
func leadingUnits(s string) uint32 {
	r, size := DecodeRune(s)
	if r > 0xFFFF {
		high, low := utf16.EncodeRune(r)
		return uint32(high)<<16 | uint32(low)
	}
	var next rune
	if size < len(s) {
		if next, _ = DecodeRune(s[size:]); next > 0xFFFF {
			next, _ = utf16.EncodeRune(next)
		}
	}
	return uint32(r)<<16 | uint32(next)
}
