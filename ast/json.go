package ast

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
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
	const bytesPerNode = 300
	e := encoder{index: NewLineIndex(r.Source), buf: make([]byte, 0, nodes*bytesPerNode+repeated*5/4+2*len(r.Source))}
	e.root(r)
	return e.buf, e.err
}

// WriteJSON writes what [Root.MarshalJSON] returns, piece by piece. It is
// also much faster than json.Marshal, which reads the result over again.
func (r *Root) WriteJSON(w io.Writer) error {
	buf := buffers.Get().(*[bufferSize]byte)
	defer buffers.Put(buf)
	e := encoder{index: NewLineIndex(r.Source), buf: buf[:0], w: w}
	e.root(r)
	e.flush()
	return e.err
}

const bufferSize = 64 << 10

var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

type encoder struct {
	index *LineIndex
	buf   []byte
	w     io.Writer // if nil, buf keeps all
	err   error
}

func (e *encoder) flush() {
	if e.err == nil {
		_, e.err = e.w.Write(e.buf)
	}
	e.buf = e.buf[:0]
}

func (e *encoder) root(r *Root) {
	e.text(`{"type":0,"source":`, r.Source)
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
	e.location(`,"loc":`, Location{e.index.Position(n.Loc().Start), e.end(n), n.Loc().Text(e.index.src)})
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
		inner := e.index.Location(n.Inner)
		if last := len(n.Children) - 1; last >= 0 && n.Children[last].Loc().End == n.Inner.End {
			inner.End = e.end(n.Children[last])
		}
		e.location(`,"innerLoc":`, inner)
	}
}

func (e *encoder) attribute(n *Attribute) {
	e.text(`,"name":`, n.Name)
	e.loc(`,"nameLoc":`, n.NameSpan)
	if n.Value == nil {
		return
	}
	loc := e.index.Location(n.Value.Span)
	if source := loc.Source; n.WasDirective && len(source) >= 2 && (source[0] == '"' || source[0] == '\'') {
		loc.Source = source[1 : len(source)-1] // Vue widens the positions over the quotes, but not the source.
	}
	e.text(`,"value":{"type":2,"content":`, n.Value.Content)
	e.location(`,"loc":`, loc)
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

// end returns where a node ends. In an end tag, Vue counts lines only through the
// byte after the name, and so misses the break in "</a\r\n>".
func (e *encoder) end(n Node) Position {
	end := e.index.Position(n.Loc().End)
	if el, ok := n.(*Element); ok && int(el.End-el.Body.End) > len("</>")+len(el.Tag) {
		endTag := Span{el.Body.End, el.End}.Text(e.index.src)
		afterName := len(endTag) - len(strings.TrimLeft(endTag, "</ \t\n\f\r")) + len(el.Tag)
		counted := e.index.Position(min(el.Body.End+int32(afterName)+1, el.End))
		end.Line, end.Column = counted.Line, counted.Column+end.Offset-counted.Offset
	}
	return end
}

func (e *encoder) loc(key string, s Span) { e.location(key, e.index.Location(s)) }

func (e *encoder) location(key string, loc Location) {
	e.raw(key)
	e.position(`{"start":{"offset":`, loc.Start)
	e.position(`},"end":{"offset":`, loc.End)
	e.text(`},"source":`, loc.Source)
	e.raw("}")
}

func (e *encoder) position(key string, pos Position) {
	e.number(key, pos.Offset)
	e.number(`,"line":`, pos.Line)
	e.number(`,"column":`, pos.Column)
}

func (e *encoder) raw(s string) { e.buf = append(e.buf, s...) }

func (e *encoder) number(key string, n int) {
	e.buf = strconv.AppendInt(append(e.buf, key...), int64(n), 10)
}

// isPlainInJSON marks the bytes that stand for themselves in a string.
var isPlainInJSON = func() (table [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()

func (e *encoder) text(key, s string) {
	const hex = "0123456789abcdef"
	buf := append(append(e.buf, key...), '"')
	copied := 0
	for i := 0; i < len(s); i++ {
		c := s[i]
		if isPlainInJSON[c] {
			continue
		}
		if c >= utf8.RuneSelf {
			if _, size := utf8.DecodeRuneInString(s[i:]); size > 1 {
				i += size - 1
				continue
			}
		}
		buf, copied = append(buf, s[copied:i]...), i+1
		switch {
		case c == '\n':
			buf = append(buf, '\\', 'n')
		case c == '\t':
			buf = append(buf, '\\', 't')
		case c < ' ':
			buf = append(buf, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xF])
		case c < utf8.RuneSelf:
			buf = append(buf, '\\', c)
		default:
			buf = utf8.AppendRune(buf, utf8.RuneError)
		}
	}
	e.buf = append(append(buf, s[copied:]...), '"')
}
