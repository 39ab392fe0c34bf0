package sfc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/css"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/locate"
	"github.com/vuec/vuec/sfc/internal/edit"
	"github.com/vuec/vuec/srcmap"
)

// mapText returns the source map of j.text, which was joined into code.
func (j *job) mapText(code string) *srcmap.Map {
	m := srcmap.New(j.file.Name, j.file.Source)
	m.Code, m.Segments = code, j.segments[:0]
	at := 0
	for _, piece := range j.text {
		switch piece.Origin {
		case edit.Copied:
			mapTokens(m, piece.Text, at, int(piece.Offset))
		case edit.Replacement:
			m.Add(at, int(piece.Offset), "")
		case edit.Embedded:
			m.Append(partOf(j.template.Map, piece.Offset, piece.Offset+int32(len(piece.Text))), at-int(piece.Offset))
		}
		at += len(piece.Text)
	}
	j.segments, m.Segments = m.Segments, slices.Clone(m.Segments)
	return m
}

// The classes of bytes in copied text. Nothing starts at a closing one, so no
// debugger or stack trace points there.
const (
	closing = iota
	inWord
	opening
)

var byteClasses = func() (table [256]uint8) {
	for c := byte('!'); c != 0; c++ {
		if names.IsWordByte(c) || c == '$' || c >= utf8.RuneSelf {
			table[c] = inWord
		} else if strings.IndexByte(")]},;:.", c) < 0 {
			table[c] = opening
		}
	}
	return table
}()

// mapTokens maps the start of each word, operator and bracket of copied text.
func mapTokens(m *srcmap.Map, text string, generated, original int) {
	var last uint8
	for i := range len(text) {
		class := byteClasses[text[i]]
		if class&^(last&inWord) != closing {
			m.Add(generated+i, original+i, "")
		}
		last = class
	}
}

// partOf returns the segments for a range of the code.
func partOf(m *srcmap.Map, from, to int32) *srcmap.Map {
	index := func(offset int32) int {
		i, _ := slices.BinarySearchFunc(m.Segments, offset, func(s srcmap.Segment, at int32) int { return int(s.Generated - at) })
		return i
	}
	return &srcmap.Map{Sources: m.Sources, Segments: m.Segments[index(from):index(to)]}
}

// A styleOrigin leads from an offset in a style's CSS back to what was written.
type styleOrigin struct {
	content
	// After a preprocessor: its output, its map if it gave one, and its sources.
	output  *ast.LineIndex
	mapping *locate.Map
	block   *ast.LineIndex
	indexes map[string]*ast.LineIndex // by name; nil for the block
}

func (o *styleOrigin) translated(out Output) {
	o.output, o.indexes = ast.NewLineIndex(out.Code), map[string]*ast.LineIndex{}
	if len(out.Map) > 0 {
		o.mapping, _ = locate.Parse(out.Map) // the CSS is of use without it
	}
}

// find returns the source of an offset. Where that is not known, it returns the
// start of the block and false.
func (o *styleOrigin) find(offset int) (source srcmap.Source, at int32, ok bool) {
	source = srcmap.Source{Name: o.name, Content: o.source}
	if o.output == nil {
		return source, o.span.Start + int32(offset), true
	}
	if o.mapping == nil {
		return source, o.span.Start, false
	}
	position := o.output.Position(int32(offset))
	place, err := o.mapping.Find(position.Line, position.Column)
	if err != nil {
		return source, o.span.Start, false
	}
	index, known := o.indexes[place.File]
	if !known {
		if place.Source != "" && place.Source != o.text() {
			index = ast.NewLineIndex(place.Source)
		}
		o.indexes[place.File] = index
	}
	if index != nil {
		return srcmap.Source{Name: place.File, Content: place.Source}, index.Offset(place.Line, place.Column), true
	}
	if o.block == nil {
		o.block = ast.NewLineIndex(o.text())
	}
	return source, o.span.Start + o.block.Offset(place.Line, place.Column), true
}

func (o *styleOrigin) sourceMap(result *css.Result) *srcmap.Map {
	m := srcmap.New(o.name, o.source)
	m.Code, m.Segments = result.Code, make([]srcmap.Segment, 0, len(result.Segments))
	for _, segment := range result.Segments {
		source, at, ok := o.find(segment.Source)
		if !ok {
			continue
		}
		number := slices.IndexFunc(m.Sources, func(s srcmap.Source) bool { return s.Name == source.Name })
		if number < 0 {
			number, m.Sources = len(m.Sources), append(m.Sources, source)
		}
		m.Segments = append(m.Segments, srcmap.Segment{Generated: int32(segment.Generated), Original: at, Source: int32(number)})
	}
	return m
}
