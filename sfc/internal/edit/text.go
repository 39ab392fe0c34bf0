// Package edit builds a program from parts of a file and generated text,
// without copying either until the end, and remembers where each part is from.
package edit

import "strings"

// Origin says how a piece relates to the file.
type Origin uint8

// The origins of a piece.
const (
	Generated   Origin = iota // has no place in the file
	Copied                    // stands in the file at Offset, byte for byte
	Replacement               // stands for what is at Offset
	Embedded                  // is part of a text with a source map of its own, where it starts at Offset
)

// A Piece is a run of output.
type Piece struct {
	Text   string
	Offset int32
	Origin Origin
}

// Text is output in the making. The zero value is empty.
type Text []Piece

// Add appends generated strings.
func (t *Text) Add(parts ...string) {
	for _, part := range parts {
		*t = append(*t, Piece{Text: part})
	}
}

// Append appends a piece that has an origin.
func (t *Text) Append(text string, origin Origin, offset int) {
	if text != "" {
		*t = append(*t, Piece{text, int32(offset), origin})
	}
}

// Len returns the size of the text in bytes.
func (t Text) Len() int {
	size := 0
	for i := range t {
		size += len(t[i].Text)
	}
	return size
}

// String joins the pieces.
func (t Text) String() string {
	var b strings.Builder
	b.Grow(t.Len())
	for i := range t {
		b.WriteString(t[i].Text)
	}
	return b.String()
}

// Reset empties the text, and keeps its memory but none of its strings.
func (t *Text) Reset() {
	clear(*t)
	*t = (*t)[:0]
}
