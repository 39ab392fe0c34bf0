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
func AppendEscapedHTML(dst []byte, s string) []byte {
	dst, _ = appendEscaped(dst, s)
	return dst
}

// AppendGoText is AppendEscapedHTML for text that may not be UTF-8.
func AppendGoText(dst []byte, s string) []byte {
	out, ascii := appendEscaped(dst, s)
	if ascii || utf8.ValidString(s) {
		return out
	}
	return AppendEscapedHTML(dst, validText(s))
}

var entities = [64]string{'"': "&quot;", '&': "&amp;", '\'': "&#39;", '<': "&lt;", '>': "&gt;"}

// appendEscaped copies and checks eight bytes at a time.
func appendEscaped(dst []byte, s string) (_ []byte, ascii bool) {
	var seen uint64
	for i := 0; i < len(s); {
		var w uint64
		size := min(len(s)-i, 8)
		switch {
		case size == 8:
			w = word(s[i:])
		case len(s) >= 8:
			w = word(s[len(s)-8:]) >> ((64 - 8*size) & 63)
		case size >= 4:
			w = halfWord(s[i:]) | halfWord(s[len(s)-4:])<<(8*(size-4)&63)
		default:
			w = uint64(s[i]) | uint64(s[i+size/2])<<(8*(size/2)&63) | uint64(s[len(s)-1])<<(8*(size-1)&63)
		}
		end := len(dst)
		if cap(dst)-end < 8 {
			dst = slices.Grow(dst, len(s)-i+8)
		}
		binary.LittleEndian.PutUint64(dst[end:end+8], w)
		seen |= w
		if special := specialBytes(w); special != 0 {
			size = bits.TrailingZeros64(special) / 8
			dst, i = append(dst[:end+size], entities[s[i+size]&63]...), i+size+1
		} else {
			dst, i = dst[:end+size], i+size
		}
	}
	return dst, seen&(0x80*eachByte) == 0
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
func word(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

func halfWord(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

const eachByte = 0x0101010101010101

// specialBytes is zero unless w has a byte that HTML escapes, and then has its
// lowest bit in the first of them. Subtracting one from each byte sets the top
// bit of those that matched. & and ' differ in one bit, and so do < and >.
func specialBytes(w uint64) uint64 {
	const each = eachByte
	return ((w ^ '"'*each - each) | ((w | each) ^ '\''*each - each) | ((w | 2*each) ^ '>'*each - each)) &^ w & (0x80 * each)
}
