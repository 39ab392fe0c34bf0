package jsvalue

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
)

const hexDigits = "0123456789abcdef"

// Classes of the bytes that interrupt a plain copy.
const (
	byteHTML = 1 << iota // escaped in HTML
	byteJSON             // escaped in JSON, or the first byte of a lone surrogate
)

var byteClass = [256]uint8{
	0: byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON,
	byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON,
	byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON,
	byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON, byteJSON,
	'"': byteHTML | byteJSON, '&': byteHTML, '\'': byteHTML, '<': byteHTML, '>': byteHTML,
	'\\': byteJSON, surrogateLead: byteJSON,
}

// surrogateLead starts the three bytes of U+D000 to U+DFFF.
const surrogateLead = 0xED

// skipPlain returns the index of the first byte of s in the class, or len(s).
func skipPlain(s string, class uint8) int {
	i := 0
	for ; i+4 <= len(s); i += 4 {
		w := s[i : i+4]
		if (byteClass[w[0]]|byteClass[w[1]]|byteClass[w[2]]|byteClass[w[3]])&class != 0 {
			break
		}
	}
	for i < len(s) && byteClass[s[i]]&class == 0 {
		i++
	}
	return i
}

// AppendEscapedHTML appends s as Vue's escapeHtml writes it. It may overwrite
// spare capacity past the result.
func AppendEscapedHTML(dst []byte, s string) []byte { return appendEscaped(dst, s, false) }

// AppendGoText is AppendEscapedHTML for text that may not be UTF-8.
func AppendGoText(dst []byte, s string) []byte { return appendEscaped(dst, s, true) }

var entities = [64]string{'"': "&quot;", '&': "&amp;", '\'': "&#39;", '<': "&lt;", '>': "&gt;"}

// appendEscaped copies eight bytes at a time, and mends the copy if any needs an entity.
func appendEscaped(dst []byte, s string, validate bool) []byte {
	start := len(dst)
	if cap(dst)-start < len(s)+8 {
		dst = slices.Grow(dst, len(s)+8)
	}
	var seen, special uint64
	if room := dst[start : start+len(s)+8]; len(s) < 8 {
		seen = shortWord(s)
		special = specialBytes(seen)
		binary.LittleEndian.PutUint64(room, seen)
	} else {
		seen = word(s[len(s)-8:])
		special = specialBytes(seen)
		binary.LittleEndian.PutUint64(room[len(s)-8:], seen)
		for i := 8; i < len(s); i += 8 {
			w := word(s[i-8 : i])
			binary.LittleEndian.PutUint64(room[i-8:i], w)
			seen, special = seen|w, special|specialBytes(w)
		}
	}
	switch {
	case validate && seen&topBits != 0 && !utf8.ValidString(s):
		return AppendEscapedHTML(dst, validText(s))
	case special != 0:
		return appendWithEntities(dst, s)
	}
	return dst[:start+len(s)]
}

func appendWithEntities(dst []byte, s string) []byte {
	copied := 0
	for i := 0; i < len(s); i++ {
		if len(s)-i >= 8 {
			special := specialBytes(word(s[i:]))
			if i += min(bits.TrailingZeros64(special)/8, 7); special == 0 {
				continue
			}
		}
		if byteClass[s[i]]&byteHTML != 0 {
			dst, copied = append(append(dst, s[copied:i]...), entities[s[i]&63]...), i+1
		}
	}
	return append(dst, s[copied:]...)
}

// shortWord is word for fewer than eight bytes.
func shortWord(s string) (w uint64) {
	for i := len(s) - 1; i >= 0; i-- {
		w = w<<8 | uint64(s[i])
	}
	return w
}

// EscapeHTML is Vue's escapeHtml. It returns s itself if nothing needs escaping.
func EscapeHTML(s string) string {
	if skipPlain(s, byteHTML) == len(s) {
		return s
	}
	return string(AppendEscapedHTML(make([]byte, 0, len(s)+32), s))
}

// AppendQuoted appends s in double quotes, as JSON.stringify writes a string.
func AppendQuoted(dst []byte, s string) []byte {
	dst = append(dst, '"')
	for {
		i := skipPlain(s, byteJSON)
		dst = append(dst, s[:i]...)
		if i == len(s) {
			return append(dst, '"')
		}
		size := 1
		switch c := s[i]; c {
		case '"', '\\':
			dst = append(dst, '\\', c)
		case '\b', '\t', '\n', '\f', '\r':
			dst = append(dst, '\\', "btn fr"[c-'\b'])
		case surrogateLead:
			if r, ok := surrogateAt(s[i:]); ok {
				dst, size = appendUnitEscape(dst, r), 3
			} else {
				dst = append(dst, c)
			}
		default:
			dst = appendUnitEscape(dst, rune(c))
		}
		s = s[i+size:]
	}
}

// Quote returns s as JSON.stringify writes it.
func Quote(s string) string {
	var buf [64]byte
	return string(AppendQuoted(buf[:0], s))
}

func appendUnitEscape(dst []byte, r rune) []byte {
	return append(dst, '\\', 'u', hexDigits[r>>12&15], hexDigits[r>>8&15], hexDigits[r>>4&15], hexDigits[r&15])
}

// surrogateAt decodes the lone surrogate that starts s, if there is one.
func surrogateAt[T string | []byte](s T) (rune, bool) {
	if len(s) < 3 || s[0] != surrogateLead || s[1]&0xE0 != 0xA0 || utf8.RuneStart(s[2]) {
		return 0, false
	}
	return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), true
}

// word loads eight bytes at once.
func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// specialBytes is zero unless w has a byte with an entity or a #, and then has its lowest
// bit in the first of them. Subtracting one from each byte sets the top bit of
// those that matched. " # & and ' differ in two bits, and < and > in one.
func specialBytes(w uint64) uint64 {
	const each = eachByte
	return (((w | 5*each) ^ '\''*each - each) | ((w | 2*each) ^ '>'*each - each)) &^ w & topBits
}
