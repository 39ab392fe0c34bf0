package printer

import (
	"cmp"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
)

// A context says how the parser will read the children of an element.
type context struct {
	parent *ast.Element
	mode   options.TextMode
	// reread says that the originals were read in another way, so that the
	// source of their text is no guide.
	reread bool
}

func (p *printer) children(nodes, originals []ast.Node, inside ast.Span, ctx context) {
	l := layoutOf(p, nodes, originals, inside)
	var previous ast.Node
	for _, n := range nodes {
		if n.Kind() == ast.KindRemoved {
			continue
		}
		_, stayed := l.gaps[identify(n)]
		p.gap(l.before(n, previous == nil), previous, n, ctx)
		switch n := n.(type) {
		case *ast.Element:
			p.element(n, ctx.parent)
		case *ast.Text:
			p.text(n, stayed && !ctx.reread, previous == nil, ctx)
		case *ast.Interpolation:
			p.interpolation(n)
		case *ast.Comment:
			p.write("<!--", n.Content, "-->")
		}
		previous = n
	}
	if previous == nil {
		l.tail = strings.TrimRightFunc(l.lead, isSpace) + l.tail
	}
	p.gap(l.tail, previous, nil, ctx)
}

// gap writes what stands between two nodes, except for white space that would
// become text between these two.
func (p *printer) gap(gap string, previous, next ast.Node, ctx context) {
	either := func(kind ast.Kind) bool {
		return previous != nil && previous.Kind() == kind || next != nil && next.Kind() == kind
	}
	becomesText := ctx.reread || either(ast.KindText)
	if previous != nil && next != nil {
		becomesText = becomesText || either(ast.KindInterpolation) || p.opts.Whitespace == options.Preserve ||
			!either(ast.KindComment) && !strings.ContainsAny(gap, "\r\n")
	}
	if !becomesText || !isBlank(gap) {
		p.write(gap)
	}
}

func (p *printer) text(n *ast.Text, inPlace, isFirst bool, ctx context) {
	original := originalOf(p, n)
	var written string
	if inPlace {
		if written = p.extent(original).Text(p.src); original.Content == n.Content {
			p.write(written)
			return
		}
	}
	content := n.Content
	if isFirst && ctx.parent != nil && p.opts.IsIgnoreNewlineTag(ctx.parent.Tag) &&
		(strings.HasPrefix(content, "\n") || strings.HasPrefix(content, "\r\n")) {
		p.write("\n")
	}
	if ctx.mode == options.RawText || ctx.mode == options.CData {
		p.write(content)
		return
	}

	// Indentation that was condensed stays, if the text still has that space.
	var left, right string
	if inPlace {
		writtenLeft, writtenRight := padding(written)
		oldLeft, oldRight := padding(original.Content)
		newLeft, newRight := padding(content)
		if newLeft == " " && oldLeft == " " {
			left, content = cmp.Or(writtenLeft, " "), content[1:]
		}
		if newRight == " " && oldRight == " " {
			right, content = cmp.Or(writtenRight, " "), content[:len(content)-1]
		}
	}
	p.write(left, escapeText(content, p.opts.Delimiters[0]))
	if ctx.mode == options.Data {
		p.commentsIn(written)
	}
	p.write(right)
}

// commentsIn writes the dropped comments that stood inside a rewritten text.
func (p *printer) commentsIn(written string) {
	for {
		_, rest, found := strings.Cut(written, "<!--")
		comment, rest, closed := strings.Cut(rest, "-->")
		if !found || !closed || p.opts.Comments {
			return
		}
		p.write("<!--", comment, "-->")
		written = rest
	}
}

func (p *printer) interpolation(n *ast.Interpolation) {
	opening, closing := p.opts.Delimiters[0], p.opts.Delimiters[1]
	left, right := " ", " "
	if original := originalOf(p, n); original != nil {
		written := original.Text(p.src)
		if original.Exp.Content == n.Exp.Content {
			p.write(written)
			return
		}
		left, right = padding(written[len(opening) : len(written)-len(closing)])
	}
	code := escapeSequence(escapeReferences(n.Exp.Content), closing, right == "")
	p.write(opening, left, code, right, closing)
}
