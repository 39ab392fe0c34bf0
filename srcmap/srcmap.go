// Package srcmap builds source maps, version 3.
//
// A [Map] holds byte offsets, which are cheap to record and to shift when code
// is pasted into other code. Lines and UTF-16 columns are worked out once, when
// the map is encoded.
package srcmap

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
)

// A Map says where the pieces of generated code come from.
type Map struct {
	Code     string // the generated code
	Sources  []Source
	Segments []Segment // in order of Generated
}

// A Source is an input file.
type Source struct {
	Name    string
	Content string
}

// A Segment maps the code from one offset up to the next segment or the end of
// the line.
type Segment struct {
	Generated  int32 // byte offset in the code
	Original   int32 // byte offset in the source
	Source     int32 // index in Sources
	NameLength int32 // in bytes, if the source has an identifier there
}

// Name returns the identifier that a segment comes from, or "".
func (m *Map) Name(s Segment) string {
	return ast.Span{Start: s.Original, End: s.Original + s.NameLength}.Text(m.Sources[s.Source].Content)
}

// New returns an empty map with one source.
func New(name, content string) *Map {
	return &Map{Sources: []Source{{name, content}}}
}

// Add maps a byte offset of the code to one of the first source. It replaces a
// segment that was just added at the same place, so that the innermost of
// nested nodes wins. The name is kept only if the source spells it so.
func (m *Map) Add(generated, original int, name string) {
	s := Segment{Generated: int32(generated), Original: int32(original)}
	if source := m.Sources[0].Content; name != "" && uint(original) < uint(len(source)) && strings.HasPrefix(source[original:], name) {
		s.NameLength = int32(len(name))
	}
	m.add(s)
}

func (m *Map) add(s Segment) {
	if last := len(m.Segments) - 1; last >= 0 && m.Segments[last].Generated == s.Generated {
		m.Segments[last] = s
		return
	}
	m.Segments = append(m.Segments, s)
}

// Append adds the segments of other, whose code was pasted at the offset.
func (m *Map) Append(other *Map, offset int) {
	renumbered := make([]int32, len(other.Sources))
	for i, source := range other.Sources {
		at := slices.IndexFunc(m.Sources, func(s Source) bool { return s.Name == source.Name })
		if at < 0 {
			at = len(m.Sources)
			m.Sources = append(m.Sources, source)
		}
		renumbered[i] = int32(at)
	}
	m.Segments = slices.Grow(m.Segments, len(other.Segments))
	for _, s := range other.Segments {
		s.Generated += int32(offset)
		s.Source = renumbered[s.Source]
		m.add(s)
	}
}

// Lookup returns the last segment that starts at or before a byte offset of
// the code.
func (m *Map) Lookup(generated int) (Segment, bool) {
	i, exact := slices.BinarySearchFunc(m.Segments, generated, func(s Segment, at int) int {
		return int(s.Generated) - at
	})
	if !exact {
		i--
	}
	if i < 0 {
		return Segment{}, false
	}
	return m.Segments[i], true
}

// DataURL returns the map in the form that can follow "sourceMappingURL=".
func (m *Map) DataURL() string {
	return "data:application/json;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(m.JSON())
}
