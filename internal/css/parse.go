package css

import (
	"strconv"
	"strings"

	lex "github.com/tdewolff/parse/v2/css"

	"github.com/vuec/vuec/internal/names"
)

type statementKind uint8

const (
	comment statementKind = iota
	declaration
	rule
	atRule
)

// A statement is a node of the sheet's tree. Statements are stored in source
// order, so the children of one stand between it and its next sibling.
type statement struct {
	kind     statementKind
	hasBlock bool
	hasRules bool  // a child is a rule
	trailed  bool  // a rule that a stray semicolon follows
	start    int32 // the first token
	colon    int32 // a declaration's colon
	end      int32 // the token after the head: "{", ";", "}" or the last
	next     int32 // the statement after this one and its children
}

// A parser builds statements from tokens.
type parser struct {
	*sheet
	maxDepth int
	open     []int // the statements whose blocks are open
	brackets []int // the open brackets of the current statement
}

func (s *sheet) parse(maxDepth int) *Problem {
	if problem := s.tokenize(); problem != nil {
		return problem
	}
	p := parser{sheet: s, maxDepth: maxDepth}
	closed := -1 // the last statement, if its block has just ended
	for i := 0; ; i++ {
		switch s.kind(i) {
		case lex.WhitespaceToken:
		case lex.SemicolonToken:
			if closed >= 0 && s.statements[closed].kind == rule {
				s.statements[closed].trailed = true
			}
		case lex.CommentToken:
			p.add(statement{kind: comment, start: int32(i), end: int32(i + 1)})
			closed = -1
		case lex.RightBraceToken:
			if len(p.open) == 0 {
				return s.problem(i, "Unexpected }")
			}
			closed, p.open = p.open[len(p.open)-1], p.open[:len(p.open)-1]
			s.statements[closed].next = int32(len(s.statements))
		case lex.ErrorToken:
			if len(p.open) > 0 {
				return s.problem(int(s.statements[p.open[len(p.open)-1]].start), "Unclosed block")
			}
			return nil
		default:
			st, problem := p.statement(i)
			if problem != nil {
				return problem
			}
			p.add(st)
			closed = -1
			if i = int(st.end); !st.hasBlock {
				i--
			} else if len(p.open) > maxDepth {
				return p.tooDeep(i)
			}
		}
	}
}

func (p *parser) add(st statement) {
	index := len(p.statements)
	st.next = int32(index + 1)
	p.statements = append(p.statements, st)
	if st.kind == rule && len(p.open) > 0 {
		p.statements[p.open[len(p.open)-1]].hasRules = true
	}
	if p.isKeyframes(st) {
		p.keyframes = append(p.keyframes, index)
	}
	if st.hasBlock {
		p.open = append(p.open, index)
	}
}

// statement reads the declaration, or the head of the rule, at token start.
func (p *parser) statement(start int) (statement, *Problem) {
	end, colon, second, problem := p.head(start)
	st := statement{start: int32(start), colon: int32(colon), end: int32(end)}
	st.hasBlock = p.kind(end) == lex.LeftBraceToken
	switch {
	case problem != nil:
	case p.delim(start) == '@':
		problem = p.problem(start, "At-rule without name")
	case p.kind(start) == lex.AtKeywordToken:
		st.kind = atRule
	case st.hasBlock:
		st.kind = rule
	default:
		st.kind = declaration
		problem = p.checkDeclaration(start, colon, second)
	}
	return st, problem
}

// head finds where the statement at start ends or opens its block, and its
// first two colons outside brackets (-1 for none).
func (p *parser) head(start int) (end, colon, second int, problem *Problem) {
	colon, second = -1, -1
	custom := p.kind(start) == lex.CustomPropertyNameToken
	p.brackets = p.brackets[:0]
	for i := start; ; i++ {
		kind, outside := p.kind(i), len(p.brackets) == 0
		switch kind {
		case lex.ColonToken:
			if outside && colon < 0 {
				colon = i
			} else if outside && second < 0 {
				second = i
			}
		case lex.LeftBraceToken, lex.FunctionToken, lex.LeftParenthesisToken, lex.LeftBracketToken:
			// The value of a custom property may hold a block.
			if kind == lex.LeftBraceToken && outside && (!custom || colon < 0) {
				return i, colon, second, nil
			}
			if p.brackets = append(p.brackets, i); len(p.brackets)+len(p.open) > p.maxDepth {
				return i, colon, second, p.tooDeep(i)
			}
		case lex.RightBraceToken, lex.RightParenthesisToken, lex.RightBracketToken, lex.SemicolonToken:
			if !outside && kind == closer(p.kind(p.brackets[len(p.brackets)-1])) {
				p.brackets = p.brackets[:len(p.brackets)-1]
			} else if outside && (kind == lex.RightBraceToken || kind == lex.SemicolonToken) {
				return i, colon, second, nil
			}
		case lex.ErrorToken:
			if !outside {
				problem = &Problem{Message: "Unclosed bracket", Offset: p.offset(p.brackets[0]+1) - 1}
			}
			return i, colon, second, problem
		}
	}
}

func closer(opener lex.TokenType) lex.TokenType {
	switch opener {
	case lex.LeftBraceToken:
		return lex.RightBraceToken
	case lex.LeftBracketToken:
		return lex.RightBracketToken
	}
	return lex.RightParenthesisToken
}

func (p *parser) checkDeclaration(start, colon, second int) *Problem {
	if colon <= start {
		return p.unknownWord(start)
	}
	for i := start + 1; i < colon; i++ {
		if p.isBlank(i-1) && !p.isBlank(i) && p.delim(i) == 0 {
			return p.unknownWord(i)
		}
	}
	if second < 0 || p.kind(start) == lex.CustomPropertyNameToken {
		return nil
	}
	first, last := p.trim(colon+1, second)
	switch {
	case first == last:
		return p.problem(second, "Double colon")
	case p.text(last-1, last) == "progid": // a filter of Internet Explorer
		return nil
	}
	_, last = p.trim(first, last-1) // the end of the value before the next property
	return p.problem(last, "Missed semicolon")
}

func (p *parser) unknownWord(i int) *Problem {
	end := i + 1
	for p.delim(end-1) != 0 && (p.delim(end) != 0 || p.isName(end)) { // such as "//" and "$name"
		end++
	}
	return p.problem(i, "Unknown word "+p.text(i, end))
}

func (p *parser) tooDeep(i int) *Problem {
	problem := p.problem(i, "Style is nested more than "+strconv.Itoa(p.maxDepth)+" levels deep")
	problem.Limit = true
	return problem
}

// keyword is the first token of a statement: a property, or "@" and a name.
func (s *sheet) keyword(st statement) string { return s.text(int(st.start), int(st.start)+1) }

func (s *sheet) isKeyframes(st statement) bool {
	return st.kind == atRule && unprefixed(s.keyword(st)[1:]) == "keyframes"
}

// unprefixed removes a vendor's prefix, such as "-webkit-".
func unprefixed(name string) string {
	if !strings.HasPrefix(name, "-") {
		return name
	}
	i := 1
	for i < len(name) && names.IsWordByte(name[i]) {
		i++
	}
	if i > 1 && i < len(name) && name[i] == '-' {
		return name[i+1:]
	}
	return name
}
