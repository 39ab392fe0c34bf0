package srcmap

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/ordered"
)

// MarshalJSON returns the result of [Map.JSON].
func (m *Map) MarshalJSON() ([]byte, error) { return m.JSON(), nil }

// JSON returns the content of a .map file, with names and the sources' text.
func (m *Map) JSON() []byte {
	size := 128 + 7*len(m.Segments)
	for _, s := range m.Sources {
		size += len(s.Name) + len(s.Content) + len(s.Content)/8
	}
	out := append(make([]byte, 0, size), `{"version":3,"sources":`...)
	out = appendStrings(out, m.Sources, func(s Source) string { return s.Name })
	out = append(out, `,"sourcesContent":`...)
	out = appendStrings(out, m.Sources, func(s Source) string { return s.Content })
	names := nameList{Set: ordered.In(make([]string, 0, 32))}
	out = m.appendMappings(append(out, `,"mappings":"`...), &names)
	out = appendStrings(append(out, `","names":`...), names.List(), func(s string) string { return s })
	return append(out, '}')
}

func appendStrings[T any](out []byte, list []T, text func(T) string) []byte {
	out = append(out, '[')
	for i, item := range list {
		if i > 0 {
			out = append(out, ',')
		}
		out = jsvalue.AppendQuoted(out, text(item))
	}
	return append(out, ']')
}

func (m *Map) appendMappings(out []byte, names *nameList) []byte {
	code := newLineReader(m.Code)
	sources := make([]lineReader, len(m.Sources))
	for i, s := range m.Sources {
		sources[i] = newLineReader(s.Content)
	}
	// Each field of a segment is written as the distance from its last value.
	var done, codeLine, codeColumn, source, line, column, name int32
	for i, s := range m.Segments {
		done = min(max(s.Generated, done), int32(len(m.Code)))
		nextLine, nextColumn := code.position(done)
		if nextLine == codeLine && i > 0 {
			out = append(out, ',')
		}
		for ; codeLine < nextLine; codeLine++ {
			out, codeColumn = append(out, ';'), 0
		}
		out, codeColumn = appendVLQ(out, nextColumn-codeColumn), nextColumn
		out, source = appendVLQ(out, s.Source-source), s.Source
		nextLine, nextColumn = sources[source].position(max(s.Original, 0))
		out, line = appendVLQ(out, nextLine-line), nextLine
		out, column = appendVLQ(out, nextColumn-column), nextColumn
		if identifier := m.Name(s); identifier != "" {
			index := names.number(identifier)
			out, name = appendVLQ(out, index-name), index
		}
	}
	return out
}

// appendVLQ writes n as base-64 digits of five bits, lowest first, with the
// sign in the lowest bit.
func appendVLQ(out []byte, n int32) []byte {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bits := uint32(max(n, -n))<<1 | uint32(n)>>31
	for ; bits >= 32; bits >>= 5 {
		out = append(out, digits[32|bits&31])
	}
	return append(out, digits[bits])
}

// A nameList numbers identifiers. Code repeats a few of them, so it looks at the
// last one with the same ends first.
type nameList struct {
	ordered.Set
	recent [256]int32
}

func (l *nameList) number(name string) int32 {
	guess := &l.recent[byte(len(name))*17+name[0]*5+name[len(name)-1]]
	if int(*guess) >= l.Len() || l.List()[*guess] != name {
		index, _ := l.Add(name)
		*guess = int32(index)
	}
	return *guess
}
