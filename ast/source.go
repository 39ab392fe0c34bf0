package ast

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Span is a range of bytes in the source, from Start up to but not including
// End. The zero Span marks a node that has no source, like Vue's locStub.
//
// Spans are Vue's, and one of those ends before it starts: that of the blank
// expression in "{{ }}". Use [Span.Text] in place of slicing.
type Span struct{ Start, End int32 }

// Text returns the part of src that the span covers.
func (s Span) Text(src string) string {
	start, end := int(s.Start), min(int(s.End), len(src))
	if start < 0 || start >= end {
		return ""
	}
	return src[start:end]
}

// A Position is a place in the source as JavaScript counts it.
type Position struct {
	Offset int `json:"offset"` // UTF-16 units from the start, from 0
	Line   int `json:"line"`   // from 1; only "\n" ends a line
	Column int `json:"column"` // UTF-16 units, from 1
}

// A Location is a resolved [Span], in the shape of Vue's loc.
type Location struct {
	Start  Position `json:"start"`
	End    Position `json:"end"`
	Source string   `json:"source"`
}

// unitStride is the distance in bytes between the entries of LineIndex.units.
const unitStride = 64

// A LineIndex turns byte offsets into positions. It reads the source on the
// first query, and answers each in logarithmic time. It is safe for concurrent
// use.
type LineIndex struct {
	src    string
	once   sync.Once
	starts []int32 // the byte offset of each line
	units  []int32 // UTF-16 offset of every unitStride'th byte; nil for ASCII
}

// NewLineIndex returns an index of src.
func NewLineIndex(src string) *LineIndex { return &LineIndex{src: src} }

// Source returns the indexed text.
func (x *LineIndex) Source() string { return x.src }

// Position resolves a byte offset. An offset outside the source extends the
// first or the last line.
func (x *LineIndex) Position(offset int32) Position {
	x.once.Do(x.build)
	line, atStart := slices.BinarySearch(x.starts, offset)
	if !atStart {
		line = max(line-1, 0)
	}
	units := x.unitsBefore(int(offset))
	return Position{Offset: units, Line: line + 1, Column: units - x.unitsBefore(int(x.starts[line])) + 1}
}

// Location resolves a span.
func (x *LineIndex) Location(s Span) Location {
	return Location{Start: x.Position(s.Start), End: x.Position(s.End), Source: s.Text(x.src)}
}

// LineCount returns the number of lines, which is at least 1.
func (x *LineIndex) LineCount() int {
	x.once.Do(x.build)
	return len(x.starts)
}

// Line returns the span of a line, counted from 1, without its "\n" or "\r\n".
// A line that does not exist gives the nearest one.
func (x *LineIndex) Line(line int) Span {
	line = min(max(line, 1), x.LineCount())
	s := Span{x.starts[line-1], int32(len(x.src))}
	if line < len(x.starts) {
		s.End = x.starts[line] - 1
		if s.End > s.Start && x.src[s.End-1] == '\r' {
			s.End--
		}
	}
	return s
}

// Offset returns the byte offset of a line and a column, both as in
// [Position]. A column past the end of the line gives that end.
func (x *LineIndex) Offset(line, column int) int32 {
	s := x.Line(line)
	at := s.Start
	for ; at < s.End && (column > 1 || !utf8.RuneStart(x.src[at])); at++ {
		column -= unitsOfByte(x.src[at])
	}
	return at
}

func (x *LineIndex) build() {
	src := x.src
	x.starts = make([]int32, 1, strings.Count(src, "\n")+1)
	for at := 0; ; {
		n := strings.IndexByte(src[at:], '\n')
		if n < 0 {
			break
		}
		at += n + 1
		x.starts = append(x.starts, int32(at))
	}
	if isASCII(src) {
		return
	}
	x.units = make([]int32, len(src)/unitStride+1)
	for i := 1; i < len(x.units); i++ {
		x.units[i] = x.units[i-1] + int32(UTF16Len(src[(i-1)*unitStride:i*unitStride]))
	}
}

func (x *LineIndex) unitsBefore(offset int) int {
	if x.units == nil || offset < 0 {
		return offset
	}
	inside := min(offset, len(x.src))
	block := inside / unitStride
	return int(x.units[block]) + UTF16Len(x.src[block*unitStride:inside]) + offset - inside
}

// UTF16Len returns the length that JavaScript gives s.
func UTF16Len(s string) int {
	if isASCII(s) {
		return len(s)
	}
	n := 0
	for i := range len(s) {
		n += unitsOfByte(s[i])
	}
	return n
}

// unitsOfByte charges a character's UTF-16 length to its first byte.
func unitsOfByte(c byte) int {
	switch {
	case c >= 0xF0:
		return 2
	case utf8.RuneStart(c):
		return 1
	}
	return 0
}

func isASCII(s string) bool {
	var all uint64
	for ; len(s) >= 32; s = s[32:] {
		b, le := []byte(s[:32]), binary.LittleEndian
		all |= le.Uint64(b) | le.Uint64(b[8:]) | le.Uint64(b[16:]) | le.Uint64(b[24:])
	}
	for i := range len(s) {
		all |= uint64(s[i])
	}
	return all&0x8080808080808080 == 0
}
