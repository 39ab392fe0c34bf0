package parse

import (
	"strings"

	"github.com/vuec/vuec/ast"
)

// A TokenKind says what part of the syntax a [Token] is.
type TokenKind string

// The kinds of token.
const (
	TagOpenToken    TokenKind = "tag-open"   // <div
	TagCloseToken   TokenKind = "tag-close"  // > or />
	EndTagToken     TokenKind = "end-tag"    // </div>
	AttributeToken  TokenKind = "attribute"  // id
	ValueToken      TokenKind = "value"      // "main"
	DirectiveToken  TokenKind = "directive"  // v-on: or @
	ArgumentToken   TokenKind = "argument"   // click or [event]
	ModifierToken   TokenKind = "modifier"   // stop
	ExpressionToken TokenKind = "expression" // the JavaScript in a directive or an interpolation
	DelimiterToken  TokenKind = "delimiter"  // {{ or }}
	TextToken       TokenKind = "text"
	CommentToken    TokenKind = "comment"
)

// A Token is a piece of a template's source.
type Token struct {
	ast.Span
	Kind TokenKind
	Node ast.Node // the node that it belongs to
}

// Tokens lists the tokens of a tree that has not been changed or transformed, in
// order and without overlap, for tools that show or colour a template. White
// space, punctuation such as "=", and what the parser dropped lie between them.
//
// The parser itself reads straight into nodes, and makes no tokens.
func Tokens(root *ast.Root) []Token {
	t := tokenList{src: root.Source}
	t.nodes(root.Children)
	return t.tokens
}

type tokenList struct {
	src    string
	tokens []Token
	end    int32
}

func (t *tokenList) add(kind TokenKind, n ast.Node, start, end int32) {
	if start = max(start, t.end); start < end {
		t.tokens = append(t.tokens, Token{ast.Span{Start: start, End: end}, kind, n})
		t.end = end
	}
}

func (t *tokenList) whole(kind TokenKind, n ast.Node) { t.add(kind, n, n.Loc().Start, n.Loc().End) }

func (t *tokenList) nodes(nodes []ast.Node) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Element:
			t.element(n)
		case *ast.Text:
			t.whole(TextToken, n)
		case *ast.Comment:
			t.whole(CommentToken, n)
		case *ast.Interpolation:
			opening := strings.TrimRight(ast.Span{Start: n.Start, End: n.Exp.Start}.Text(t.src), spaces)
			closing := strings.TrimLeft(ast.Span{Start: n.Exp.End, End: n.End}.Text(t.src), spaces)
			t.add(DelimiterToken, n, n.Start, n.Start+int32(len(opening)))
			t.whole(ExpressionToken, n.Exp)
			t.add(DelimiterToken, n, n.End-int32(len(closing)), n.End)
		}
	}
}

func (t *tokenList) element(el *ast.Element) {
	t.add(TagOpenToken, el, el.Start, el.Start+int32(len("<")+len(el.Tag)))
	for _, prop := range el.Props {
		switch prop := prop.(type) {
		case *ast.Attribute:
			t.add(AttributeToken, prop, prop.NameSpan.Start, prop.NameSpan.End)
			if prop.Value != nil {
				t.whole(ValueToken, prop.Value)
			}
		case *ast.Directive:
			t.directive(prop)
		}
	}
	closer := int32(len(">"))
	if el.SelfClosing {
		closer = int32(len("/>"))
	}
	t.add(TagCloseToken, el, el.Body.Start-closer, el.Body.Start)
	t.nodes(el.Children)
	t.add(EndTagToken, el, el.Body.End, el.End)
}

func (t *tokenList) directive(dir *ast.Directive) {
	nameEnd := dir.Start + int32(len(dir.RawName))
	if dir.Arg != nil {
		nameEnd = dir.Arg.Start
	} else if i := strings.IndexByte(dir.RawName, '.'); i > 0 {
		nameEnd = dir.Start + int32(i)
	}
	t.add(DirectiveToken, dir, dir.Start, nameEnd)
	if dir.Arg != nil {
		t.whole(ArgumentToken, dir.Arg)
	}
	for _, modifier := range dir.Modifiers {
		t.whole(ModifierToken, modifier)
	}
	if dir.Exp != nil {
		t.whole(ExpressionToken, dir.Exp)
	}
}
