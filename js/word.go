package js

import "math/bits"

// The lexer reads names, strings and indentation eight bytes at a time. The end of a
// loop over single bytes cannot be predicted, and that costs more than the
// arithmetic here.

// A chunk holds eight bytes of source, the first in its lowest bits.
type chunk uint64

const (
	eachByte chunk = 0x0101010101010101
	highBits       = 0x80 * eachByte
)

// chunkOf returns the first eight bytes of s, which must have as many.
func chunkOf(s string) chunk {
	_ = s[7]
	return chunk(s[0]) | chunk(s[1])<<8 | chunk(s[2])<<16 | chunk(s[3])<<24 |
		chunk(s[4])<<32 | chunk(s[5])<<40 | chunk(s[6])<<48 | chunk(s[7])<<56
}

// paddedChunk returns the chunk at an offset, with zeros past the end of s.
func paddedChunk(s string, at int) (c chunk) {
	if last := len(s) - 8; last >= 0 {
		return chunkOf(s[min(at, last):]) >> (8 * uint(max(at-last, 0)))
	}
	for i := len(s) - 1; i >= at; i-- {
		c = c<<8 | chunk(s[i])
	}
	return c
}

// zeros returns the number of zero bytes that c starts with.
func (c chunk) zeros() int { return bits.TrailingZeros64(uint64(c)) >> 3 }

// first returns the first n bytes of c, where n is less than eight.
func (c chunk) first(n int) chunk { return c & (1<<(8*uint(n)&63) - 1) }

// nameLength returns the number of bytes at the start of c that are in nameByte.
// Adding 0x80-x to an ASCII byte sets its high bit if it is at least x.
func (c chunk) nameLength() int {
	ascii := c &^ highBits
	lower := ascii | 0x20*eachByte
	letter := (lower + (0x80-'a')*eachByte) &^ (lower + (0x7F-'z')*eachByte)
	digit := (ascii + (0x80-'0')*eachByte) &^ (ascii + (0x7F-'9')*eachByte)
	noSign := ((ascii ^ '_'*eachByte) + 0x7F*eachByte) & ((ascii ^ '$'*eachByte) + 0x7F*eachByte)
	return ((noSign&^(letter|digit) | c) & highBits).zeros()
}

// stringStops is zero up to the first quote, backslash or control character.
// Subtracting x from a smaller byte sets its high bit.
func (c chunk) stringStops(quote byte) chunk {
	quotes, backslashes := c^chunk(quote)*eachByte, c^'\\'*eachByte
	return ((quotes - eachByte) | (backslashes - eachByte) | (c - ' '*eachByte)) &^ c & highBits
}

// words is a perfect hash table of the words that have a token, by their first
// eight bytes. A word that is added may need another multiplier in slot.
var words = func() (table struct {
	start [256]chunk
	tok   [256]token
	text  [256]string
}) {
	add := func(text string, tok token) {
		start := paddedChunk(text, 0)
		table.start[start.slot()], table.tok[start.slot()], table.text[start.slot()] = start, tok, text
	}
	for i, text := range tokenText {
		if tok := token(i); tok.isWord() && text != "" {
			add(text, tok)
		}
	}
	for _, text := range primitiveTypes {
		add(text, tPrimitiveType)
	}
	return table
}()

var primitiveTypes = [...]string{"any", "bigint", "boolean", "never", "number", "object", "string", "symbol", "undefined", "unknown"}

func (c chunk) slot() uint8 { return uint8(c * 0xB9ABEE8F7331BE8B >> 56) }

// token returns the token of a word of up to seven bytes.
func (c chunk) token() token {
	tok := words.tok[c.slot()]
	if words.start[c.slot()] != c {
		tok = tName
	}
	return tok
}

// longWordToken returns the token of any word that starts with c.
func (c chunk) longWordToken(word string) token {
	if slot := c.slot(); words.start[slot] == c && words.text[slot] == word {
		return words.tok[slot]
	}
	return tName
}

// wordToken returns the token of a keyword, and tName for any other name.
func wordToken(word string) token {
	if word == "" {
		return tName
	}
	return paddedChunk(word, 0).longWordToken(word)
}
