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
	size := 128 + 8*len(m.Segments)
	for _, s := range m.Sources {
		size += len(s.Name) + len(s.Content) + len(s.Content)/8
	}
	out := append(make([]byte, 0, size), `{"version":3,"sources":`...)
	out = appendStrings(out, m.Sources, func(s Source) string { return s.Name })
	out = append(out, `,"sourcesContent":`...)
	out = appendStrings(out, m.Sources, func(s Source) string { return s.Content })
	var names ordered.Set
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

func (m *Map) appendMappings(out []byte, names *ordered.Set) []byte {
	indexes := make([]*ast.LineIndex, len(m.Sources))
	for i, s := range m.Sources {
		indexes[i] = ast.NewLineIndex(s.Content)
	}
	// Each field of a segment is written as the distance from its last value.
	var (
		done, source, name int
		original           = ast.Position{Line: 1, Column: 1}
	)
	for i, s := range m.Segments {
		at := min(max(int(s.Generated), done), len(m.Code))
		between := m.Code[done:at]
		done = at
		if newline := strings.IndexByte(between, '\n'); newline >= 0 {
			for ; newline >= 0; newline = strings.IndexByte(between, '\n') {
				out, between = append(out, ';'), between[newline+1:]
			}
		} else if i > 0 {
			out = append(out, ',')
		}
		next := indexes[s.Source].Position(max(s.Original, 0))
		out = appendVLQ(out, ast.UTF16Len(between))
		out = appendVLQ(out, int(s.Source)-source)
		out = appendVLQ(out, next.Line-original.Line)
		out = appendVLQ(out, next.Column-original.Column)
		source, original = int(s.Source), next
		if s.Name != "" {
			index, _ := names.Add(s.Name)
			out = appendVLQ(out, index-name)
			name = index
		}
	}
	return out
}

// appendVLQ writes n as base-64 digits of five bits, lowest first, with the
// sign in the lowest bit.
func appendVLQ(out []byte, n int) []byte {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bits := uint(n) << 1
	if n < 0 {
		bits = uint(-n)<<1 | 1
	}
	for ; bits >= 32; bits >>= 5 {
		out = append(out, digits[32|bits&31])
	}
	return append(out, digits[bits])
}
