package explore

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
)

// A piece is a part of the template that can be selected. The pieces are a tree
// in preorder, so those inside piece i are i+1 to its Last. Piece 0 is the whole
// template, and also stands for "none".
type piece struct {
	Kind   string `json:"kind"`
	Label  string `json:"label"`
	Place  string `json:"place"`
	Parent int    `json:"parent"`
	Last   int    `json:"last"`
	Facts  []fact `json:"facts,omitempty"`

	span ast.Span
	node ast.Node // nil for an identifier
}

// A fact is one thing that is known of a piece, such as its patch flags.
type fact struct {
	Label string     `json:"label"`
	Lines []factLine `json:"lines"`
}

// A factLine reads as its code followed by its text.
type factLine struct {
	Code  string `json:"code,omitempty"`
	Text  string `json:"text,omitempty"`
	Piece int    `json:"piece,omitempty"` // what Code refers to
	Found bool   `json:"found,omitempty"` // the step of a scope chain that has the name
}

type pieces struct {
	index *ast.LineIndex
	list  []piece
}

// newPieces finds the pieces of a template. t may be nil.
func newPieces(index *ast.LineIndex, t *trace.Trace) *pieces {
	p := &pieces{index: index}
	p.list = []piece{{Kind: "Template", span: ast.Span{End: int32(len(index.Source()))}}}
	if t == nil {
		return p
	}
	var found []piece
	for _, name := range t.Names {
		if name.Source.Text(index.Source()) == name.Name {
			found = append(found, piece{Kind: "Identifier", span: name.Source})
		}
	}
	for _, link := range t.Tree.Links {
		if kind := kindOf(link); kind != "" {
			found = append(found, piece{Kind: kind, span: link.Node.Loc(), node: link.Node})
		}
	}
	slices.SortStableFunc(found, func(a, b piece) int { return outerFirst(a.span, b.span) })
	for _, next := range found {
		p.add(next)
	}
	for i, inner := range slices.Backward(p.list) {
		p.list[inner.Parent].Last = max(p.list[inner.Parent].Last, p.list[i].Last)
	}
	return p
}

func kindOf(link trace.Link) string {
	switch n := link.Node.(type) {
	case *ast.Root:
		return ""
	case *ast.Element:
		if n.TagType == ast.ComponentTag {
			return "Component"
		}
	}
	return link.Node.Kind().String()
}

func outerFirst(a, b ast.Span) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End))
}

func contains(outer, inner ast.Span) bool {
	return outer.Start <= inner.Start && inner.End <= outer.End
}

// add appends a piece that starts no earlier than the others.
func (p *pieces) add(next piece) {
	last := len(p.list) - 1
	if next.span.Start >= next.span.End || last > 0 && next.span == p.list[last].span {
		return
	}
	next.Parent, next.Last = p.around(last, next.span), last+1
	if next.Kind == "Text" && p.list[next.Parent].Kind == "Attribute" {
		return // the value
	}
	next.Place = lineAndColumn(p.index.Position(next.span.Start))
	if el, ok := next.node.(*ast.Element); ok {
		next.Label = "<" + el.Tag + ">"
	} else {
		next.Label = brief(next.span.Text(p.index.Source()))
	}
	p.list = append(p.list, next)
}

// around returns i or the nearest piece outside it that contains a span.
func (p *pieces) around(i int, span ast.Span) int {
	for i > 0 && !contains(p.list[i].span, span) {
		i = p.list[i].Parent
	}
	return i
}

// at returns the innermost piece that contains a span.
func (p *pieces) at(span ast.Span) int {
	if span == (ast.Span{}) {
		return 0
	}
	after := sort.Search(len(p.list), func(i int) bool { return p.list[i].span.Start > span.Start })
	return p.around(max(after-1, 0), span)
}

// factOrder puts the short facts before the lists that can be long.
var factOrder = []string{"Resolves to", "Compiles to", "Scope chain", "Caching", "Because", "Patch flags", "Helpers", "SSR helpers", "Bindings"}

// note adds lines to a fact of piece i, except those that it has.
func (p *pieces) note(i int, label string, lines ...factLine) {
	facts := &p.list[i].Facts
	for _, line := range lines {
		at, found := slices.BinarySearchFunc(*facts, slices.Index(factOrder, label), func(f fact, rank int) int {
			return slices.Index(factOrder, f.Label) - rank
		})
		if !found {
			*facts = slices.Insert(*facts, at, fact{Label: label})
		}
		if f := &(*facts)[at]; !slices.Contains(f.Lines, line) {
			f.Lines = append(f.Lines, line)
		}
	}
}

// about returns a line that starts with the piece at a span.
func (p *pieces) about(span ast.Span, text string) factLine {
	i := p.at(span)
	return factLine{Code: cmp.Or(p.list[i].Label, "(added by a pass)"), Text: text, Piece: i}
}

func lineAndColumn(at ast.Position) string {
	return strconv.Itoa(at.Line) + ":" + strconv.Itoa(at.Column)
}

// brief returns the start of a text, on one line.
func brief(text string) string {
	const most = 60
	var short strings.Builder
	for word := range strings.FieldsSeq(text) {
		if short.Len() > 0 {
			short.WriteByte(' ')
		}
		if short.Len()+len(word) > most {
			return short.String() + strings.ToValidUTF8(word[:max(most-short.Len(), 0)], "") + "…"
		}
		short.WriteString(word)
	}
	return cmp.Or(short.String(), "␣")
}
