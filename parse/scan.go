package parse

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// A class is a set of bytes at which some scan stops.
type class uint8

const (
	space         class = 1 << iota // HTML's white space
	endsTagName                     // in a start tag
	endsWord                        // an end tag's name, or an unquoted value
	endsName                        // of an attribute, or of a part of a directive
	badInName                       // an error in an attribute's name
	badInUnquoted                   // an error in an unquoted value
	splitsName                      // between the parts of a directive's name
)

const spaces = " \t\n\f\r"

var classes = func() (table [256]class) {
	mark := func(c class, members string) {
		for _, b := range []byte(members) {
			table[b] |= c
		}
	}
	mark(space, spaces)
	mark(endsTagName, spaces+"/>")
	mark(endsWord, spaces+">")
	mark(endsName, spaces+"/>=")
	mark(badInName, `"'<`)
	mark(badInUnquoted, "\"'<=`")
	mark(splitsName, ":.[]")
	return table
}()

func is(b byte, c class) bool { return classes[b]&c != 0 }

func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// scanTo returns the offset of the first byte of class c from at on, or len(s).
func scanTo(s string, at int, c class) int {
	for uint(at) < uint(len(s)) && !is(s[at], c) {
		at++
	}
	return at
}

func skipSpace(s string, at int) int {
	for uint(at) < uint(len(s)) && is(s[at], space) {
		at++
	}
	return at
}

// skipIndentation is skipSpace for where a long run is likely. After a line
// break it compares eight bytes at a time.
func skipIndentation(s string, at int) int {
	const spaces = 0x2020202020202020
	if byteAt(s, at) == '\n' {
		for at++; at+8 <= len(s); at += 8 {
			if others := load8(s[at:at+8]) ^ spaces; others != 0 {
				at += bits.TrailingZeros64(others) / 8
				break
			}
		}
	}
	return skipSpace(s, at)
}

// load8 compiles to one little-endian load.
func load8(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// find returns the offset of the first b from at on, or len(s).
func find(s string, at int, b byte) int {
	if at < len(s) {
		if n := strings.IndexByte(s[at:], b); n >= 0 {
			return at + n
		}
	}
	return len(s)
}

// byteAt returns s[at], or 0 past the end.
func byteAt(s string, at int) byte {
	if uint(at) < uint(len(s)) {
		return s[at]
	}
	return 0
}

// commonPrefix returns the number of bytes that a and b start with.
func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
