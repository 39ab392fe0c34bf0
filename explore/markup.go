package explore

import (
	"cmp"
	"sort"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/parse"
)

// markupMarks links the HTML in strings: that of SSR code and of static vnodes.
// One string joins many nodes and knows only where it starts, so the template's
// tokens are matched against it from there.
func (p *pieces) markupMarks(t *trace.Trace, code trace.Listing) []mark {
	m := matcher{pieces: p, code: code.Text, tokens: t.Tokens, html: map[int]string{}}
	for _, link := range code.Links {
		switch {
		case link.Node.Kind() == ast.KindMarkup:
			m.match(link, true)
		case isStaticVNode(link.Node):
			link.At.Start += int32(strings.IndexByte(link.At.Text(code.Text), '"') + 1)
			m.match(link, false)
		case pushesMarkup(link.Node):
			m.add(link.At.Start, link.At.End, 0, codeStyle) // it serves many nodes
		case link.Source != (ast.Span{}) && link.Node.Kind() != ast.KindFunction:
			m.next = m.tokenAt(link.Source.End)
		}
	}
	return m.marks
}

func pushesMarkup(n ast.Node) bool {
	call, ok := n.(*ast.Call)
	return ok && len(call.Args) == 1 && call.Args[0].Kind() == ast.KindTemplateLiteral
}

func isStaticVNode(n ast.Node) bool {
	call, ok := n.(*ast.Call)
	return ok && call.Callee == ast.CreateStaticVNode
}

type matcher struct {
	*pieces
	code   string
	tokens []parse.Token
	next   int            // the token after the last that is accounted for
	html   map[int]string // by token, as the code has it
	marks  []mark

	inTag int   // the element whose start tag is open, or 0
	end   int32 // of the last string
}

func (m *matcher) add(start, end int32, piece int, look style) {
	m.marks = append(m.marks, mark{ast.Span{Start: start, End: end}, piece, look})
}

func (m *matcher) tokenAt(offset int32) int {
	return sort.Search(len(m.tokens), func(i int) bool { return m.tokens[i].Start >= offset })
}

// reach is how many tokens may lie between two that the HTML has, such as
// listeners, which the server drops.
const reach = 64

func (m *matcher) match(link trace.Link, backquoted bool) {
	// The string's own position is that of its first start tag or text.
	anchor := -1
	if link.Source != (ast.Span{}) {
		if anchor = m.tokenAt(link.Source.Start); anchor < m.next || anchor > m.next+reach || !backquoted {
			m.next = anchor
		}
	}
	if m.inTag > 0 {
		m.add(m.end, link.At.Start, m.inTag, codeStyle) // attributes that are computed
	}
	m.end = link.At.End
	for at := link.At.Start; at < link.At.End; {
		rest := m.code[at:link.At.End]
		size, piece := m.matchToken(rest, backquoted, anchor), m.inTag
		if size == 0 {
			size = unmatched(rest)
		} else if piece = m.at(m.tokens[m.next-1].Span); m.tokens[m.next-1].Kind == parse.TagOpenToken {
			m.inTag = piece
		}
		if rest[0] == '>' {
			m.inTag = 0
		}
		if piece > 0 {
			m.add(at, at+int32(size), piece, stringStyle)
		}
		at += int32(size)
	}
}

// unmatched returns how far it is to the next place where a token may start.
func unmatched(html string) int {
	if end := strings.IndexByte(html[:min(len(html), len("<!--[-->"))], '>'); end > 0 && strings.HasPrefix(html, "<!--") {
		return end + 1 // a marker for hydration
	}
	if html[0] == '>' || html[0] == ' ' {
		return 1
	}
	return cmp.Or(strings.IndexAny(html[1:], "<> ")+1, len(html))
}

// matchToken finds the token that html starts with, and returns its length there.
// Before the anchor, only what ends earlier elements can match.
func (m *matcher) matchToken(html string, backquoted bool, anchor int) int {
	for i := m.next; i < min(m.next+reach, len(m.tokens)); i++ {
		token := m.tokens[i]
		starts := token.Kind == parse.TagOpenToken || token.Kind == parse.TextToken
		if starts && i < anchor {
			continue
		}
		want, known := m.html[i]
		if !known {
			want = escaped(htmlOf(token), backquoted)
			m.html[i] = want
		}
		if want != "" && strings.HasPrefix(html, want) {
			m.next = i + 1
			return len(want)
		}
		if el, ok := token.Node.(*ast.Element); starts && (!ok || el.TagType == ast.PlainTag) && html[0] != '<' {
			return 0
		}
	}
	return 0
}

// htmlOf returns a token as HTML, or "" if the HTML does not have it.
func htmlOf(token parse.Token) string {
	escape := func(text string) string { return string(jsvalue.AppendEscapedHTML(nil, text)) }
	switch n := token.Node.(type) {
	case *ast.Element:
		switch {
		case n.TagType != ast.PlainTag:
		case token.Kind == parse.TagOpenToken:
			return "<" + n.Tag
		case token.Kind == parse.TagCloseToken:
			return ">"
		default:
			return "</" + n.Tag + ">"
		}
	case *ast.Attribute:
		if n.Value != nil {
			return n.Name + `="` + escape(n.Value.Content) + `"`
		}
		return n.Name
	case *ast.Text:
		if token.Kind == parse.TextToken {
			return escape(n.Content)
		}
	case *ast.Comment:
		return "<!--" + n.Content + "-->"
	}
	return ""
}

var backquoteEscapes = strings.NewReplacer("`", "\\`", "$", `\$`, `\`, `\\`)

// escaped returns text as it stands inside a string of the code.
func escaped(text string, backquoted bool) string {
	if backquoted {
		return backquoteEscapes.Replace(text)
	}
	quoted := jsvalue.Quote(text)
	return quoted[1 : len(quoted)-1]
}
