package printer

import (
	"strings"

	"github.com/vuec/vuec/ast"
)

// A layout holds the source between the nodes of an original list: white space,
// and what the tree leaves out, such as dropped comments and v-pre.
type layout struct {
	lead, tail string
	separator  string // the usual gap, for new nodes
	gaps       map[identity]string
}

// layoutOf measures the gaps around the originals inside a span. What a removed
// node had before it passes to the next one, unless it is blank.
func layoutOf[N ast.Node](p *printer, nodes, originals []N, inside ast.Span) layout {
	kept := make(map[identity]bool, len(nodes))
	for _, n := range nodes {
		kept[identify(n)] = true
	}
	l := layout{gaps: make(map[identity]string, len(originals))}
	var orphaned strings.Builder
	at := inside.Start
	for i, n := range originals {
		extent := p.extent(n)
		gap := p.between(at, extent.Start)
		at = max(at, extent.End)
		if isBlank(gap) && gap != "" && (i == 1 || l.separator == "") {
			l.separator = gap
		}
		if i == 0 {
			l.lead, gap = gap, l.separator
		}
		if kept[identify(n)] {
			l.gaps[identify(n)] = orphaned.String() + gap
			orphaned.Reset()
		} else {
			orphaned.WriteString(strings.TrimRightFunc(gap, isSpace))
		}
	}
	l.tail = orphaned.String() + p.between(at, inside.End)
	return l
}

// before returns the source to put before a node, once.
func (l *layout) before(n ast.Node, isFirst bool) string {
	gap, isOriginal := l.gaps[identify(n)]
	delete(l.gaps, identify(n))
	switch {
	case isFirst && isBlank(gap):
		return l.lead
	case isFirst:
		return strings.TrimRightFunc(l.lead, isSpace) + gap
	case isOriginal:
		return gap
	}
	return l.separator
}

// extent returns all the source of an original node.
func (p *printer) extent(n ast.Node) ast.Span {
	const opening, closing = "<![CDATA[", "]]>"
	s := n.Loc()
	if n.Kind() == ast.KindText {
		if strings.HasSuffix(p.src[:s.Start], opening) {
			s.Start -= int32(len(opening))
		}
		if strings.HasPrefix(p.src[s.End:], closing) {
			s.End += int32(len(closing))
		}
	}
	return s
}

const spaces = " \t\n\f\r"

func isSpace(r rune) bool { return strings.ContainsRune(spaces, r) }

func isBlank(s string) bool { return strings.TrimLeft(s, spaces) == "" }

// padding returns the white space at both ends of s.
func padding(s string) (left, right string) {
	rest := strings.TrimLeft(s, spaces)
	return s[:len(s)-len(rest)], rest[len(strings.TrimRight(rest, spaces)):]
}
