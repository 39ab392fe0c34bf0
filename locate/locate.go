// Package locate finds the template behind a position in generated code, such
// as one in a stack trace, by reading the code's source map.
package locate

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// ErrUnmapped says that a position has no source: it is in generated imports,
// for example, or past the end of the code.
var ErrUnmapped = errors.New("no source for this position")

// A Map is a version 3 source map. It is safe for concurrent use.
type Map struct{ consumer *sourcemap.Consumer }

// A Place is a position in a source file.
type Place struct {
	File   string `json:"file"`           // as the map names it, without a URL's escapes
	Line   int    `json:"line"`           // from 1
	Column int    `json:"column"`         // UTF-16 units, from 1
	Name   string `json:"name,omitempty"` // of the identifier there, if the map has it
	Source string `json:"-"`              // the file's content, if the map has it
}

// Parse reads a source map from its JSON.
func Parse(data []byte) (m *Map, err error) {
	defer recoverDamaged(&err)
	consumer, err := sourcemap.Parse("", data)
	if err != nil {
		return nil, fmt.Errorf("invalid source map: %w", err)
	}
	return &Map{consumer}, nil
}

// ForCode returns the map that the last sourceMappingURL comment in code names.
// If it is not inline, read is called with its slash-separated path, relative to
// the code's folder. Nothing is fetched from the network.
func ForCode(code string, read func(path string) ([]byte, error)) (*Map, error) {
	const marker = "//# sourceMappingURL="
	at := strings.LastIndex(code, marker)
	if at < 0 {
		return nil, errors.New("no sourceMappingURL comment; compile with a source map")
	}
	address, _, _ := strings.Cut(code[at+len(marker):], "\n")
	data, err := load(strings.TrimSpace(address), read)
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

func load(address string, read func(string) ([]byte, error)) ([]byte, error) {
	if _, encoded, ok := strings.Cut(address, ";base64,"); ok && strings.HasPrefix(address, "data:") {
		data, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			return nil, fmt.Errorf("invalid inline source map: %w", err)
		}
		return data, nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "" || u.Host != "" || read == nil {
		return nil, fmt.Errorf("cannot read the source map at %.100q", address)
	}
	return read(u.Path)
}

// Find returns the source of a position in the generated code. The line and the
// column count from 1, as in a JavaScript stack trace. A position between two
// mappings belongs to the earlier one.
func (m *Map) Find(line, column int) (place Place, err error) {
	defer recoverDamaged(&err)
	file, name, sourceLine, sourceColumn, ok := m.consumer.Source(line, column-1)
	if !ok || column < 1 {
		return Place{}, ErrUnmapped
	}
	place = Place{File: file, Line: sourceLine, Column: sourceColumn + 1, Name: name, Source: m.consumer.SourceContent(file)}
	if path, err := url.PathUnescape(file); err == nil {
		place.File = path
	}
	return place, nil
}

// recoverDamaged turns go-sourcemap's panics, on an index out of range or a
// missing section, into an error.
func recoverDamaged(err *error) {
	if recover() != nil {
		*err = errors.New("invalid source map: it refers to a source or section that it does not have")
	}
}

// String returns "file:line:column".
func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Frame returns the source lines around the place, or "" if the map does not
// hold the source.
func (p Place) Frame() string {
	if p.Source == "" {
		return ""
	}
	index := ast.NewLineIndex(p.Source)
	start := index.Offset(p.Line, p.Column)
	span := ast.Span{Start: start, End: start}
	if strings.HasPrefix(p.Source[start:], p.Name) {
		span.End += int32(len(p.Name))
	}
	return diag.Frame(index, span)
}
