package ast

import (
	"errors"
	"io"
	"strconv"
	"sync"
)

// maxRepeatedSource bounds what MarshalJSON holds in memory: each element's loc
// repeats its source, so deep nesting multiplies the size.
const maxRepeatedSource = 256 << 20

// MarshalJSON returns the tree as JSON.stringify gives Vue's parsed AST: the same
// type numbers, field names and locations, without the Babel trees in "ast". It
// fails on the nodes that only a transform creates, and if the elements'
// sources add up to more than 256 MiB; [Root.WriteJSON] has no such limit.
func (r *Root) MarshalJSON() ([]byte, error) {
	nodes, repeated := 1, 0
	Inspect(r, func(n Node) bool {
		nodes++
		repeated += len(n.Loc().Text(r.Source))
		return true
	})
	if repeated > maxRepeatedSource {
		return nil, errors.New("ast: the tree is too large to marshal; use WriteJSON")
	}
	const bytesPerNode = 250
	e := encoder{buf: make([]byte, 0, nodes*bytesPerNode+repeated*5/4+2*len(r.Source))}
	e.root(r)
	return e.buf, e.err
}

// WriteJSON writes what [Root.MarshalJSON] returns, piece by piece. It is
// also much faster than json.Marshal, which reads the result over again.
func (r *Root) WriteJSON(w io.Writer) error {
	buf := buffers.Get().(*[bufferSize]byte)
	defer buffers.Put(buf)
	e := encoder{buf: buf[:0], w: w}
	e.root(r)
	e.flush()
	return e.err
}

const bufferSize = 64 << 10

var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

type encoder struct {
	encodedSource
	buf []byte
	w   io.Writer // if nil, buf keeps all
	err error
}

func (e *encoder) flush() {
	if e.err == nil {
		_, e.err = e.w.Write(e.buf)
	}
	e.buf = e.buf[:0]
}

func (e *encoder) root(r *Root) {
	e.encodedSource = encodeSource(r.Source)
	e.raw(`{"type":0,"source":"`)
	e.buf = append(append(e.buf, e.escaped...), '"')
	encodeList(e, `,"children":`, r.Children)
	e.raw(`,"helpers":{},"components":[],"directives":[],"hoists":[],"imports":[],"cached":[],"temps":0`)
	e.loc(`,"loc":`, r.Span)
	e.raw("}")
}

func encodeList[N Node](e *encoder, key string, nodes []N) {
	e.raw(key)
	e.raw("[")
	separator := ""
	for _, n := range nodes {
		if e.err == nil && n.Kind() != KindRemoved {
			e.node(separator, n)
			separator = ","
		}
	}
	e.raw("]")
}

func (e *encoder) node(key string, n Node) {
	e.raw(key)
	e.number(`{"type":`, int(n.Kind()))
	switch n := n.(type) {
	case *Element:
		e.element(n)
	case *Text:
		e.text(`,"content":`, n.Content)
	case *Comment:
		e.text(`,"content":`, n.Content)
	case *Interpolation:
		e.expression(`,"content":`, n.Exp)
	case *Expression:
		e.text(`,"content":`, n.Content)
		e.raw(`,"isStatic":`)
		e.buf = strconv.AppendBool(e.buf, n.Static)
		e.number(`,"constType":`, int(n.Const))
	case *Attribute:
		e.attribute(n)
	case *Directive:
		e.directive(n)
	default:
		e.err = errors.New("ast: only a parsed tree has JSON, and this one holds the node " + n.Kind().String())
	}
	e.raw(`,"loc":`)
	e.location(n.Loc(), n.Loc(), n)
	e.raw("}")
	if e.w != nil && len(e.buf) > bufferSize/2 {
		e.flush()
	}
}

func (e *encoder) element(n *Element) {
	e.text(`,"tag":`, n.Tag)
	e.number(`,"ns":`, int(n.Namespace))
	e.number(`,"tagType":`, int(n.TagType))
	encodeList(e, `,"props":`, n.Props)
	encodeList(e, `,"children":`, n.Children)
	if n.SelfClosing {
		e.raw(`,"isSelfClosing":true`)
	}
	if n.Inner != (Span{}) {
		var lastChild Node
		if last := len(n.Children) - 1; last >= 0 && n.Children[last].Loc().End == n.Inner.End {
			lastChild = n.Children[last]
		}
		e.raw(`,"innerLoc":`)
		e.location(n.Inner, n.Inner, lastChild)
	}
}

func (e *encoder) attribute(n *Attribute) {
	e.text(`,"name":`, n.Name)
	e.loc(`,"nameLoc":`, n.NameSpan)
	if n.Value == nil {
		return
	}
	source := n.Value.Span
	if text := source.Text(e.index.src); n.WasDirective && len(text) >= 2 && (text[0] == '"' || text[0] == '\'') {
		source = Span{source.Start + 1, source.End - 1} // Vue widens the positions over the quotes, but not the source.
	}
	e.text(`,"value":{"type":2,"content":`, n.Value.Content)
	e.raw(`,"loc":`)
	e.location(n.Value.Span, source, nil)
	e.raw("}")
}

func (e *encoder) directive(n *Directive) {
	e.text(`,"name":`, n.Name)
	e.text(`,"rawName":`, n.RawName)
	e.expression(`,"exp":`, n.Exp)
	e.expression(`,"arg":`, n.Arg)
	encodeList(e, `,"modifiers":`, n.Modifiers)
	if loop := n.Loop; loop != nil {
		e.raw(`,"forParseResult":{"finalized":false`)
		e.expression(`,"source":`, loop.Source)
		e.expression(`,"value":`, loop.Value)
		e.expression(`,"key":`, loop.Key)
		e.expression(`,"index":`, loop.Index)
		e.raw("}")
	}
}

func (e *encoder) expression(key string, n *Expression) {
	if n != nil {
		e.node(key, n)
	}
}

func (e *encoder) raw(s string) { e.buf = append(e.buf, s...) }

func (e *encoder) number(key string, n int) { e.buf = appendInt(append(e.buf, key...), n) }

func (e *encoder) text(key, s string) {
	e.buf = append(appendEscaped(append(append(e.buf, key...), '"'), s), '"')
}
