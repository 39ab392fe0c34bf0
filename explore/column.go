package explore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
)

// A column is one view of the template.
type column struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"` // source, tokens, tree, pass or code
	Title  string `json:"title"`
	Note   string `json:"note,omitempty"`
	Side   string `json:"side,omitempty"` // of a pass: client or ssr
	Plugin bool   `json:"plugin,omitempty"`
	Text   string `json:"text"`

	// Runs cuts Text into parts, with three numbers for each: its length in UTF-16
	// units, its piece and its style.
	Runs []int32 `json:"runs"`
}

// A style is a colour of syntax. The page has a class for each number.
type style int

const (
	codeStyle style = iota // the page colours JavaScript itself
	tagStyle
	attributeStyle
	directiveStyle
	stringStyle
	textStyle
	commentStyle
	faintStyle
)

var tokenStyles = map[parse.TokenKind]style{
	parse.TagOpenToken: tagStyle, parse.TagCloseToken: tagStyle, parse.EndTagToken: tagStyle,
	parse.AttributeToken: attributeStyle, parse.ValueToken: stringStyle,
	parse.DirectiveToken: directiveStyle, parse.ArgumentToken: directiveStyle, parse.ModifierToken: directiveStyle,
	parse.DelimiterToken: directiveStyle, parse.TextToken: textStyle, parse.CommentToken: commentStyle,
}

var nodeStyles = map[ast.Kind]style{
	ast.KindRoot: tagStyle, ast.KindElement: tagStyle, ast.KindAttribute: attributeStyle, ast.KindDirective: directiveStyle,
	ast.KindIf: directiveStyle, ast.KindBranch: directiveStyle, ast.KindFor: directiveStyle, ast.KindInterpolation: directiveStyle,
	ast.KindText: stringStyle, ast.KindMarkup: stringStyle, ast.KindComment: commentStyle,
}

// A mark gives a part of a column its piece and its style.
type mark struct {
	at    ast.Span
	piece int // or inherited
	style style
}

const inherited = -1

// explain gathers the facts, and returns the columns after the source. server may
// be nil.
func (p *pieces) explain(client, server *trace.Trace) []column {
	code := client.Code()
	p.noteNames(client)
	if code.Text != "" {
		p.noteCaching(client, code)
	}
	columns := []column{
		p.tokenColumn(client),
		column{ID: "ast", Kind: "tree", Title: "AST"}.with(client.Tree.Text, p.marks(client.Tree)),
	}
	columns = append(columns, p.passColumns(client, "client")...)
	clientCode := p.codeColumn(column{ID: "client", Title: "Client code"}, client, code)
	if server == nil {
		return append(columns, clientCode)
	}
	columns = append(columns, p.passColumns(server, "ssr")...)
	return append(columns, clientCode, p.codeColumn(column{ID: "ssr", Title: "SSR code"}, server, server.Code()))
}

func (p *pieces) sourceColumn(t *trace.Trace) column {
	marks := make([]mark, 0, 4*len(p.list))
	for i, each := range p.list[1:] {
		marks = append(marks, mark{each.span, i + 1, faintStyle})
	}
	if t != nil {
		for _, token := range t.Tokens {
			marks = p.appendToken(marks, token, 0)
		}
	}
	return column{ID: "source", Kind: "source", Title: "Source"}.with(p.index.Source(), marks)
}

// appendToken marks a token, which stands at its span moved by an offset.
func (p *pieces) appendToken(marks []mark, token parse.Token, offset int32) []mark {
	m := mark{moved(token.Span, offset), p.at(token.Span), tokenStyles[token.Kind]}
	if token.Kind == parse.ExpressionToken || token.Kind == parse.ArgumentToken {
		return p.appendVerbatim(marks, m, token.Span)
	}
	return append(marks, m)
}

// appendVerbatim appends the mark for a copy of some source, and one for each piece
// in that.
func (p *pieces) appendVerbatim(marks []mark, m mark, source ast.Span) []mark {
	marks = append(marks, m)
	first, _ := slices.BinarySearchFunc(p.list, source.Start, func(each piece, start int32) int { return int(each.span.Start - start) })
	for i := max(first, m.piece+1); i < len(p.list) && p.list[i].span.Start < source.End; i++ {
		marks = append(marks, mark{moved(p.list[i].span, m.at.Start-source.Start), i, m.style})
	}
	return marks
}

func moved(s ast.Span, by int32) ast.Span { return ast.Span{Start: s.Start + by, End: s.End + by} }

// visibleSpace keeps a token on one line, at its length.
var visibleSpace = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

func (p *pieces) tokenColumn(t *trace.Trace) column {
	const kindWidth = len("expression ")
	var text []byte
	marks := make([]mark, 0, 3*len(t.Tokens))
	for i, token := range t.Tokens {
		if i > 0 {
			text = append(text, '\n')
		}
		start := int32(len(text))
		text = append(append(text, token.Kind...), strings.Repeat(" ", max(kindWidth-len(token.Kind), 1))...)
		marks = append(marks, mark{ast.Span{Start: start, End: int32(len(text))}, p.at(token.Span), faintStyle})
		marks = p.appendToken(marks, token, int32(len(text))-token.Start)
		text = append(text, visibleSpace.Replace(token.Text(t.Root.Source))...)
	}
	return column{ID: "tokens", Kind: "tokens", Title: "Tokens", Note: strconv.Itoa(len(t.Tokens))}.with(string(text), marks)
}

// passColumns leaves out the copies of slots that SSR compiles as the client does.
func (p *pieces) passColumns(t *trace.Trace, side string) (columns []column) {
	changes := map[transform.Origin][]trace.Change{}
	for _, change := range t.Changes {
		if !change.Revisit {
			changes[change.Origin] = append(changes[change.Origin], change)
		}
	}
	for _, pass := range t.Passes {
		name := trace.PassName(pass)
		c := column{ID: side + ":" + name, Kind: "pass", Title: name, Note: strconv.Itoa(len(changes[pass])), Side: side}
		if c.Plugin = !pass.BuiltIn && pass != (transform.Origin{}); c.Plugin {
			c.ID += ":plugin"
		}
		var text strings.Builder
		for _, change := range changes[pass] {
			diff := change.Diff()
			diff.Text += "\n\n"
			text.WriteString(diff.Text)
			c.addRuns(diff.Text, p.marks(diff))
		}
		c.Text = text.String()
		columns = append(columns, c)
	}
	return columns
}

func (p *pieces) codeColumn(head column, t *trace.Trace, code trace.Listing) column {
	runs := flatten(append(p.marks(code), p.markupMarks(t, code)...), len(code.Text))
	p.noteOutput(t, code, runs)
	head.Kind = "code"
	return head.with(code.Text, runs)
}

// marks returns a mark for each link, outer ones first.
func (p *pieces) marks(l trace.Listing) []mark {
	marks := make([]mark, 0, len(l.Links))
	for _, link := range slices.Backward(l.Links) {
		m := mark{link.At, inherited, nodeStyles[link.Node.Kind()]}
		if link.Node.Kind() == ast.KindRoot {
			m.piece = 0
		} else if link.Source != (ast.Span{}) && link.Node.Kind() != ast.KindMarkup { // see markupMarks
			m.piece = p.at(link.Source)
		}
		// In code, these two are calls.
		if m.style == directiveStyle || m.style == commentStyle {
			if text := link.At.Text(l.Text); strings.HasPrefix(text, "_") || strings.HasPrefix(text, "/*") {
				m.style = codeStyle
			}
		}
		// An expression that is not resolved yet has no links for its identifiers.
		if link.Node.Kind() == ast.KindExpression && link.At.Text(l.Text) == link.Source.Text(p.index.Source()) {
			marks = p.appendVerbatim(marks, m, link.Source)
		} else {
			marks = append(marks, m)
		}
	}
	return marks
}

func (c column) with(text string, marks []mark) column {
	c.Text, c.Runs = text, []int32{}
	c.addRuns(text, marks)
	return c
}

func (c *column) addRuns(text string, marks []mark) {
	runs := flatten(marks, len(text))
	c.Runs = slices.Grow(c.Runs, 3*len(runs))
	for _, run := range runs {
		c.Runs = append(c.Runs, int32(ast.UTF16Len(run.at.Text(text))), int32(run.piece), int32(run.style))
	}
}

// flatten cuts a text into runs, each with the innermost mark there. Of two marks
// at one span, the later is the inner. It sorts the marks.
func flatten(marks []mark, length int) []mark {
	runs := make([]mark, 0, len(marks)+len(marks)/2+1)
	slices.SortStableFunc(marks, func(a, b mark) int { return outerFirst(a.at, b.at) })
	open := []mark{{at: ast.Span{End: int32(length)}}}
	var done int32
	advance := func(to int32) {
		for done < to {
			top := open[len(open)-1]
			if top.at.End <= done {
				open = open[:len(open)-1]
				continue
			}
			top.at = ast.Span{Start: done, End: min(to, top.at.End)}
			if last := len(runs) - 1; last >= 0 && runs[last].piece == top.piece && runs[last].style == top.style {
				runs[last].at.End = top.at.End
			} else {
				runs = append(runs, top)
			}
			done = top.at.End
		}
		for len(open) > 1 && open[len(open)-1].at.End <= done {
			open = open[:len(open)-1]
		}
	}
	for _, m := range marks {
		if advance(min(m.at.Start, int32(length))); m.piece == inherited {
			m.piece = open[len(open)-1].piece
		}
		open = append(open, m)
	}
	advance(int32(length))
	return runs
}
