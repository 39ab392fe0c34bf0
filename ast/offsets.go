package ast

import (
	"strings"

	"github.com/vuec/vuec/internal/entity"
	"github.com/vuec/vuec/internal/names"
)

// Offsets finds places of an expression's Content in the template, where
// "&amp;" is longer than the "&" that it stands for.
type Offsets struct {
	written, content string
	start            int32
	inWritten, done  int
}

// Offsets returns the offsets of e, whose span refers to source.
func (e *Expression) Offsets(source string) Offsets {
	o := Offsets{written: e.Text(source), content: e.Content, start: e.Start}
	// The span of a dynamic argument includes its brackets.
	if inner := len(o.written) - 1; inner > len(o.content) && o.written[0] == '[' && o.written[inner] == ']' &&
		entity.Decode(o.written, true) != o.content {
		o.written, o.start = o.written[1:inner], o.start+1
	}
	if o.written == o.content {
		o.content = "" // nothing to align
	}
	return o
}

// InSource converts an offset in Content, such as that of a js node. It is
// fastest for rising offsets. Past the first change that a pass has made to
// Content, it gives the place of that change.
func (o *Offsets) InSource(offset int) int32 {
	if o.content == "" {
		return o.start + int32(min(offset, len(o.written)))
	}
	if offset < o.done {
		o.inWritten, o.done = 0, 0
	}
	for o.done < min(offset, len(o.content)) && o.inWritten < len(o.written) {
		raw, decoded := firstUnit(o.written[o.inWritten:])
		if !strings.HasPrefix(o.content[o.done:], decoded) {
			break
		}
		o.inWritten, o.done = o.inWritten+len(raw), o.done+len(decoded)
	}
	return o.start + int32(o.inWritten)
}

// firstUnit returns the character reference or else the byte that s starts
// with, and what that stands for.
func firstUnit(s string) (raw, decoded string) {
	const longest = len("&CounterClockwiseContourIntegral;")
	if s[0] == '&' {
		end := 1
		for end < min(len(s), longest) && (names.IsWordByte(s[end]) || s[end] == '#') {
			end++
		}
		if strings.HasPrefix(s[end:], ";") {
			end++
		}
		// Without its semicolon, a reference before "=" stays as it is.
		if text := entity.Decode(s[:end], true); text != s[:end] && (s[end-1] == ';' || !strings.HasPrefix(s[end:], "=")) {
			return s[:end], text
		}
	}
	return s[:1], s[:1]
}
