package css

import (
	"strings"
	"sync"

	"github.com/tdewolff/parse/v2"
	lex "github.com/tdewolff/parse/v2/css"
)

// A token ends where the next one starts.
type token struct {
	kind  lex.TokenType
	start int32
}

// A sheet is a style block with its tokens and statements. Nothing in a
// Result points into these, so their memory is reused.
type sheet struct {
	src        string
	input      []byte
	tokens     []token // ends with an ErrorToken at len(src)
	statements []statement
	keyframes  []int // the statements that are @keyframes rules
	out        []byte
	parts      []part // backs the selectors of the rule being printed
}

var sheets = sync.Pool{New: func() any { return new(sheet) }}

// maxPooled keeps one huge block from pinning its memory.
const maxPooled = 1 << 20

func newSheet(src string) *sheet {
	s := sheets.Get().(*sheet)
	s.src = src
	return s
}

func (s *sheet) release() {
	if len(s.src) > maxPooled || cap(s.out) > maxPooled {
		return
	}
	clear(s.parts[:cap(s.parts)])
	*s = sheet{
		input: s.input[:0], tokens: s.tokens[:0], statements: s.statements[:0],
		keyframes: s.keyframes[:0], out: s.out[:0], parts: s.parts[:0],
	}
	sheets.Put(s)
}

func (s *sheet) tokenize() *Problem {
	// The lexer wants room for a final NUL.
	s.input = append(append(s.input, s.src...), 0)
	input := parse.NewInputBytes(s.input[:len(s.src)])
	lexer := lex.NewLexer(input)
	for start := 0; ; {
		kind, text := lexer.Next()
		end := start + len(text)
		switch kind {
		case lex.StringToken, lex.BadStringToken:
			// Vue lets a string span lines, and formatters do wrap a long
			// expression in v-bind('...').
			closed := closingQuote(s.src, start)
			if closed < 0 {
				return &Problem{Message: "Unclosed string", Offset: start}
			}
			input.Move(closed + 1 - end)
			input.Skip()
			kind, end = lex.StringToken, closed+1
		case lex.CommentToken:
			if !strings.HasSuffix(s.src[start+2:end], "*/") {
				return &Problem{Message: "Unclosed comment", Offset: start}
			}
		case lex.URLToken, lex.BadURLToken:
			if s.src[end-1] != ')' {
				return &Problem{Message: "Unclosed bracket", Offset: start + len("url")}
			}
		}
		s.tokens = append(s.tokens, token{kind, int32(start)})
		if kind == lex.ErrorToken {
			return nil
		}
		start = end
	}
}

// closingQuote finds the end of the string that opens at start, or gives -1.
func closingQuote(src string, start int) int {
	for i := start + 1; i < len(src); i++ {
		switch src[i] {
		case src[start]:
			return i
		case '\\':
			i++
		}
	}
	return -1
}

func (s *sheet) kind(i int) lex.TokenType { return s.tokens[i].kind }
func (s *sheet) offset(i int) int         { return int(s.tokens[i].start) }

// text is the source of the tokens from i up to j.
func (s *sheet) text(i, j int) string { return s.src[s.tokens[i].start:s.tokens[j].start] }

// delim is the character of token i if that is a lone one, and otherwise 0.
func (s *sheet) delim(i int) byte {
	if s.kind(i) != lex.DelimToken {
		return 0
	}
	return s.src[s.offset(i)]
}

func (s *sheet) isBlank(i int) bool {
	return s.kind(i) == lex.WhitespaceToken || s.kind(i) == lex.CommentToken
}

func (s *sheet) isName(i int) bool {
	return s.kind(i) == lex.IdentToken || s.kind(i) == lex.CustomPropertyNameToken
}

// trim narrows a range of tokens to leave out white space and comments.
func (s *sheet) trim(i, j int) (int, int) {
	for i < j && s.isBlank(i) {
		i++
	}
	for i < j && s.isBlank(j-1) {
		j--
	}
	return i, j
}

// bareText is text without comments.
func (s *sheet) bareText(i, j int) string {
	var b strings.Builder
	for k := i; k < j; k++ {
		if s.kind(k) == lex.CommentToken {
			b.WriteString(s.text(i, k))
			i = k + 1
		}
	}
	if b.Len() == 0 {
		return s.text(i, j)
	}
	return b.String() + s.text(i, j)
}

func (s *sheet) problem(token int, message string) *Problem {
	return &Problem{Message: message, Offset: s.offset(token)}
}
