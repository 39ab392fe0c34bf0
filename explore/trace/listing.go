package trace

import (
	"slices"
	"sort"
	"strings"

	"github.com/vuec/vuec/ast"
)

// A Listing is text whose parts know where they come from.
type Listing struct {
	Text  string
	Links []Link // nested or apart; each comes after those inside it
}

// A Link ties a part of a [Listing] to a node and to the template.
type Link struct {
	At     ast.Span // in the listing's text
	Source ast.Span // in the template; zero if that is the enclosing link's
	Node   ast.Node // for an identifier, its expression
}

// String returns the text.
func (l Listing) String() string { return l.Text }

func shift(links []Link, by int) {
	for i := range links {
		links[i].At.Start += int32(by)
		links[i].At.End += int32(by)
	}
}

// Diff returns the lines that the change removed, after "- ", and added, after
// "+ ". Other lines follow two spaces, and are left out unless they say which
// node has changed, or are code beside a change.
func (c Change) Diff() Listing {
	before, after := newSide(c.Before), newSide(c.After)
	lines := merge(before, after)
	var text strings.Builder
	inCode, deeper := false, 0
	for i, l := range lines {
		line := l.span.Text(l.side.Text)
		near := lines[max(i-1, 0):min(i+2, len(lines))]
		if !inCode && strings.HasPrefix(line, "=") {
			inCode, near = true, lines[i:min(i+2, len(lines))]
		}
		if l.sign == ' ' {
			isWrapped := l.deeper > deeper
			isBeside := inCode && slices.ContainsFunc(near, func(l diffLine) bool { return l.sign != ' ' })
			if deeper = l.deeper; i > 0 && !isWrapped && !isBeside {
				continue
			}
		}
		if text.Len() > 0 {
			text.WriteByte('\n')
		}
		text.WriteByte(l.sign)
		text.WriteByte(' ')
		if l.sign == '-' {
			text.WriteString(strings.Repeat(" ", deeper))
		}
		l.side.shown = append(l.side.shown, shownLine{l.span, int32(text.Len())})
		text.WriteString(line)
	}
	links := make([]Link, 0, len(before.Links)+len(after.Links))
	return Listing{text.String(), after.appendLinks(before.appendLinks(links))}
}

// A side is the listing before or after a change.
type side struct {
	Listing
	lines []ast.Span // those not merged yet
	shown []shownLine
}

type shownLine struct {
	span ast.Span
	at   int32 // where it starts in the diff
}

type diffLine struct {
	sign byte
	side *side
	span ast.Span

	deeper int // how much further in a line that stays has moved
}

func newSide(l Listing) *side {
	s := &side{Listing: l}
	var at int32
	for line := range strings.Lines(l.Text) {
		s.lines = append(s.lines, ast.Span{Start: at, End: at + int32(len(strings.TrimSuffix(line, "\n")))})
		at += int32(len(line))
	}
	return s
}

// key ignores indentation, which changes when a node is wrapped.
func (s *side) key(line ast.Span) string { return strings.TrimLeft(line.Text(s.Text), " ") }

func (s *side) take(sign byte) diffLine {
	line := diffLine{sign: sign, side: s, span: s.lines[0]}
	s.lines = s.lines[1:]
	return line
}

// merge returns an edit script in linear time. It is the shortest unless lines
// repeat or have moved.
func merge(before, after *side) []diffLine {
	script := make([]diffLine, 0, len(before.lines)+len(after.lines))
	toCome := map[string]int{}
	for _, line := range after.lines {
		toCome[after.key(line)]++
	}
	for len(before.lines)+len(after.lines) > 0 {
		if len(before.lines) > 0 && toCome[before.key(before.lines[0])] == 0 {
			script = append(script, before.take('-'))
			continue
		}
		key, line := after.key(after.lines[0]), after.take('+')
		if toCome[key]--; len(before.lines) > 0 && before.key(before.lines[0]) == key {
			old := before.take(' ').span
			line.sign, line.deeper = ' ', max(int(line.span.End-line.span.Start-(old.End-old.Start)), 0)
		}
		script = append(script, line)
	}
	return script
}

// appendLinks moves the links into the diff, cut at the ends of lines.
func (s *side) appendLinks(links []Link) []Link {
	for _, link := range s.Links {
		first := sort.Search(len(s.shown), func(i int) bool { return s.shown[i].span.End > link.At.Start })
		for _, line := range s.shown[first:] {
			if line.span.Start >= link.At.End {
				break
			}
			by := line.at - line.span.Start
			at := ast.Span{Start: max(link.At.Start, line.span.Start) + by, End: min(link.At.End, line.span.End) + by}
			links = append(links, Link{at, link.Source, link.Node})
		}
	}
	return links
}
