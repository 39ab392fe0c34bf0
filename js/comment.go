package js

import (
	"sort"
	"strings"
)

// Comment is a // or /* */ comment. Its span includes the delimiters.
type Comment struct {
	Span
	Value string // the text between the delimiters
}

// CommentsBefore returns the comments between n and the token before it.
func (p *Program) CommentsBefore(n Node) []Comment {
	pos := n.Pos()
	end := p.firstCommentFrom(pos)
	start := end
	for start > 0 && p.blank(p.Comments[start-1].End(), pos) {
		start--
		pos = p.Comments[start].Pos()
	}
	return p.Comments[start:end]
}

// CommentsAfter returns the comments between n and the token after it. For a
// statement these are Babel's trailingComments.
func (p *Program) CommentsAfter(n Node) []Comment {
	pos := n.End()
	start := p.firstCommentFrom(pos)
	end := start
	for end < len(p.Comments) && p.blank(pos, p.Comments[end].Pos()) {
		pos = p.Comments[end].End()
		end++
	}
	return p.Comments[start:end]
}

func (p *Program) firstCommentFrom(pos int) int {
	return sort.Search(len(p.Comments), func(i int) bool { return p.Comments[i].Pos() >= pos })
}

func (p *Program) blank(from, to int) bool {
	return from <= to && strings.TrimLeftFunc(p.Source[from:to], isSpace) == ""
}
