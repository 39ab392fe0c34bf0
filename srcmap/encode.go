package srcmap

import (
	"strings"

	"github.com/vuec/vuec/ast"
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
	sources := make([]lineReader, len(m.Sources))
	for i, s := range m.Sources {
		sources[i] = newLineReader(s.Content)
	}
	code := m.Code
	isASCII, lineEnd := ast.UTF16Len(code) == len(code), endOfLine(code, 0)
	// Each field of a segment is written as the distance from its last value.
	var done, source, line, column, name int32
	for i := range m.Segments {
		s := &m.Segments[i]
		at := min(max(s.Generated, done), int32(len(code)))
		if at <= lineEnd && i > 0 {
			out = append(out, ',')
		}
		for ; at > lineEnd; lineEnd = endOfLine(code, done) {
			out, done = append(out, ';'), lineEnd+1
		}
		width := at - done
		if !isASCII {
			width = int32(ast.UTF16Len(code[done:at]))
		}
		out, done = appendVLQ(out, width), at
		nextLine, nextColumn := sources[s.Source].position(max(s.Original, 0))
		if s.Source == source && nextLine == line {
			out = append(out, "AA"...) // two zeros
		} else {
			out = appendVLQ(appendVLQ(out, s.Source-source), nextLine-line)
		}
		out = appendVLQ(out, nextColumn-column)
		source, line, column = s.Source, nextLine, nextColumn
		if identifier := m.Name(*s); identifier != "" {
			index := names.number(identifier)
			out, name = appendVLQ(out, index-name), index
		}
	}
	return out
}

func endOfLine(text string, from int32) int32 {
	if length := strings.IndexByte(text[from:], '\n'); length >= 0 {
		return from + int32(length)
	}
	return int32(len(text))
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
