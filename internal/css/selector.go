package css

import (
	"strings"

	lex "github.com/tdewolff/parse/v2/css"
)

type partKind uint8

const (
	simple partKind = iota // a type, an attribute, "&" or something unknown
	named                  // a class or an ID
	universal
	pseudo
	descendant
	combinator // any other one, with the white space around it
	padding    // white space at either end of a selector
)

// A part is one piece of a selector.
type part struct {
	text    string     // of a pseudo-class, without its arguments
	args    []selector // nil without parentheses
	offset  int32
	kind    partKind
	hasDeep bool // it is :deep(), or its arguments hold one at any depth
}

// A selector is one of the alternatives that commas separate. Passes build new
// selectors and leave their input alone, so parts can be shared.
type selector []part

func (sel selector) hasDeep() bool {
	for i := range sel {
		if sel[i].hasDeep {
			return true
		}
	}
	return false
}

// trimmed is sel without its padding.
func (sel selector) trimmed() selector {
	for len(sel) > 0 && sel[0].kind == padding {
		sel = sel[1:]
	}
	for len(sel) > 0 && sel[len(sel)-1].kind == padding {
		sel = sel[:len(sel)-1]
	}
	return sel
}

// selectors appends to list the selectors from token i up to end or an
// unmatched ")", and returns the token at which it stopped. The depth of its
// recursion was checked with the brackets.
func (p *printer) selectors(list []selector, i, end int) ([]selector, int) {
	for {
		var sel selector
		sel, i = p.selector(i, end)
		list = append(list, sel)
		if i >= end || p.kind(i) != lex.CommaToken {
			return list, i
		}
		i++
	}
}

func (p *printer) selector(i, end int) (selector, int) {
	var short [8]part
	sel := short[:0]
	for i < end && p.kind(i) != lex.CommaToken && p.kind(i) != lex.RightParenthesisToken {
		if p.kind(i) == lex.CommentToken {
			i++
			continue
		}
		next := part{offset: int32(p.offset(i))}
		i = p.part(&next, i, end)
		if last := len(sel) - 1; last >= 0 && sel[last].kind == descendant && next.kind == combinator {
			next.text = " " + next.text
			sel = sel[:last]
		}
		if next.kind == descendant && len(sel) == 0 {
			next.kind = padding
		}
		sel = append(sel, next)
	}
	if last := len(sel) - 1; last >= 0 && sel[last].kind == descendant {
		sel[last].kind = padding
	}
	return append(p.newSelector(len(sel)), sel...), i
}

// newSelector returns an empty selector with room for n parts.
func (s *sheet) newSelector(n int) selector {
	if cap(s.parts)-len(s.parts) < n {
		s.parts = make([]part, 0, max(n, 128))
	}
	start := len(s.parts)
	s.parts = s.parts[:start+n]
	return s.parts[start : start : start+n]
}

// part reads the part at token start and returns the token after it.
func (p *printer) part(out *part, start, end int) int {
	i := start + 1
	switch kind, c := p.kind(start), p.delim(start); {
	case kind == lex.WhitespaceToken:
		i, _ = p.trim(i, end)
		out.kind, out.text = descendant, p.bareText(start, i)
		return i
	case kind == lex.ColonToken:
		return p.pseudo(out, start, end)
	case kind == lex.HashToken:
		out.kind = named
	case c == '.' && p.isName(i):
		out.kind = named
		i++
	case c == '>' || c == '+' || c == '~' || c == '/':
		out.kind = combinator
		i, _ = p.trim(p.combinatorEnd(start), end)
	case c == '*' && p.delim(i) != '|':
		out.kind = universal
	case kind == lex.LeftBracketToken || kind == lex.LeftParenthesisToken || kind == lex.FunctionToken:
		i = p.bracketEnd(start, end)
	}
	out.text = p.bareText(start, i)
	return i
}

func (p *printer) combinatorEnd(start int) int {
	i := start + 1
	if p.delim(start) != '/' {
		for p.delim(i) == '>' {
			i++
		}
		return i
	}
	if p.isName(i) && p.delim(i+1) == '/' {
		return i + 2
	}
	p.fail(p.offset(start), "Unexpected '/' in a selector. CSS comments are written /* like this */.")
	return i
}

func (s *sheet) bracketEnd(start, end int) int {
	depth := 0
	for i := start; i < end; i++ {
		switch s.kind(i) {
		case lex.LeftBracketToken, lex.LeftParenthesisToken, lex.FunctionToken:
			depth++
		case lex.RightBracketToken, lex.RightParenthesisToken:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return end
}

func (p *printer) pseudo(out *part, start, end int) int {
	i := start + 1
	for p.kind(i) == lex.ColonToken {
		i++
	}
	out.kind = pseudo
	switch {
	case p.isName(i):
		i++
		out.text = p.text(start, i)
	case p.kind(i) == lex.FunctionToken:
		out.text = strings.TrimSuffix(p.text(start, i+1), "(")
		out.args, i = p.selectors(nil, i+1, end)
		i = min(i+1, end)
	default:
		p.fail(p.offset(start), "Expected a pseudo-class or pseudo-element.")
	}
	out.hasDeep = isDeep(out.text)
	for _, arg := range out.args {
		out.hasDeep = out.hasDeep || arg.hasDeep()
	}
	return i
}

func appendSelectors(out []byte, list []selector) []byte {
	for i, sel := range list {
		if i > 0 {
			out = append(out, ',')
		}
		for j := range sel {
			out = append(out, sel[j].text...)
			if sel[j].args != nil {
				out = append(appendSelectors(append(out, '('), sel[j].args), ')')
			}
		}
	}
	return out
}
