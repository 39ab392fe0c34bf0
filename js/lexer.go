package js

import (
	"strings"
	"unicode/utf8"
)

// A lexeme is the token under the cursor. It holds no value: the parser reads
// names and literals from the source when it builds their nodes.
type lexeme struct {
	start, end int
	prevEnd    int // of the token before
	tok        token
	newline    bool // a line break precedes it
	escaped    bool // a string or a name that holds a backslash
}

// firstBytes holds tName for the ASCII bytes that start a name, and the token of
// punctuation that never starts a longer one. A > is among that because it may
// close type arguments: see joinGreater.
var firstBytes = func() [256]token {
	table := [256]token{
		'(': tLParen, ')': tRParen, '[': tLBracket, ']': tRBracket, '{': tLBrace, '}': tRBrace,
		',': tComma, ';': tSemicolon, ':': tColon, '~': tTilde, '@': tAt, '`': tBacktick, '>': tGreater,
	}
	for c := range rune(utf8.RuneSelf) {
		if isNameStart(c) {
			table[c] = tName
		}
	}
	return table
}()

// next moves to the next token. A / is always taken for an operator, and a `
// stands alone; the parser knows when to read on.
func (p *Parser) next() {
	src, i := p.src, p.end
	p.prevEnd, p.newline = i, false
	for uint(i) < uint(len(src)) {
		c := src[i]
		if c == ' ' {
			i++
			continue
		}
		p.start = i
		switch tok := firstBytes[c]; {
		case tok == tName:
			var start chunk
			if i+8 <= len(src) {
				start = chunkOf(src[i : i+8])
			} else {
				start = paddedChunk(src, i)
			}
			n := start.nameLength()
			if p.end = i + n; n == 8 || mayContinueName(byte(start>>(8*uint(n)&63))) {
				p.scanLongName(start)
				return
			}
			p.tok = start.first(n).token()
			return
		case tok != tEOF:
			p.tok, p.end = tok, i+1
			return
		case c == '.' && firstBytes[p.byteAt(i+1)] == tName:
			p.tok, p.end = tDot, i+1
			return
		case c == '\n':
			p.newline = true
			for i++; i+8 <= len(src); i += 8 {
				if others := chunkOf(src[i:i+8]) ^ ' '*eachByte; others != 0 {
					i += others.zeros()
					break
				}
			}
		default:
			if i = p.scanOther(c); i < 0 {
				return
			}
		}
	}
	p.tok, p.start, p.end = tEOF, len(src), len(src)
}

func mayContinueName(c byte) bool { return c >= utf8.RuneSelf || c == '\\' }

// scanLongName reads on in a name that does not plainly end within its first chunk.
func (p *Parser) scanLongName(start chunk) {
	src, end := p.src, p.end
	for n := 8; n == 8; end += n {
		if end+8 <= len(src) {
			n = chunkOf(src[end : end+8]).nameLength()
		} else {
			n = paddedChunk(src, end).nameLength()
		}
	}
	if mayContinueName(p.byteAt(end)) {
		p.scanUnusualName(p.start)
		return
	}
	p.tok, p.end = start.longWordToken(src[p.start:end]), end
}

// scanOther reads what starts with c. If that is a comment or white space it
// returns the offset after it, and otherwise -1.
func (p *Parser) scanOther(c byte) int {
	i := p.start
	c1 := p.byteAt(i + 1)
	switch c {
	case '\t', '\v', '\f':
		return i + 1
	case '\r':
		p.newline = true
		return i + 1
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		p.scanNumber()
	case '"', '\'':
		p.scanString(c)
	case '.':
		switch {
		case isDigit(c1):
			p.scanNumber()
		case c1 == '.' && p.byteAt(i+2) == '.':
			p.emit(tEllipsis, 3)
		default:
			p.emit(tDot, 1)
		}
	case '=':
		switch c1 {
		case '>':
			p.emit(tArrow, 2)
		case '=':
			p.emitOperator(Eq, StrictEq, 2)
		default:
			p.emit(tAssign, 1)
		}
	case '/':
		switch c1 {
		case '/':
			return p.skipLineComment(2)
		case '*':
			return p.skipBlockComment()
		}
		p.emitOperator(Div, DivAssign, 1)
	case '?':
		switch {
		case c1 == '?':
			p.emitOperator(Nullish, NullishAssign, 2)
		case c1 == '.' && !isDigit(p.byteAt(i+2)):
			p.emit(tQuestionDot, 2)
		default:
			p.emit(tQuestion, 1)
		}
	case '!':
		if c1 == '=' {
			p.emitOperator(NotEq, StrictNeq, 2)
		} else {
			p.emit(tBang, 1)
		}
	case '<':
		if c1 == '!' && !p.module && strings.HasPrefix(p.src[i:], "<!--") {
			return p.skipLineComment(4)
		}
		p.emitDoubled(Less, LessEq, Shl, ShlAssign)
	case '+':
		p.emitDoubled(Add, AddAssign, Inc, 0)
	case '-':
		if c1 == '-' && !p.module && p.byteAt(i+2) == '>' && (p.newline || p.prevEnd == 0 && !p.fragment) {
			return p.skipLineComment(3)
		}
		p.emitDoubled(Sub, SubAssign, Dec, 0)
	case '*':
		p.emitDoubled(Mul, MulAssign, Pow, PowAssign)
	case '&':
		p.emitDoubled(BitAnd, BitAndAssign, And, AndAssign)
	case '|':
		p.emitDoubled(BitOr, BitOrAssign, Or, OrAssign)
	case '^':
		p.emitOperator(BitXor, BitXorAssign, 1)
	case '%':
		p.emitOperator(Mod, ModAssign, 1)
	case '#':
		p.scanPrivateName()
	default:
		r, size := utf8.DecodeRuneInString(p.src[i:])
		switch {
		case isSpace(r):
			p.newline = p.newline || isLineBreak(r)
			return i + size
		case r == '\\' || isNameStart(r):
			p.scanUnusualName(i)
		default:
			p.fail(i, "Unexpected character '"+string(r)+"'.")
		}
	}
	return -1
}

// byteAt returns zero past the end of the source.
func (p *Parser) byteAt(i int) byte {
	if uint(i) < uint(len(p.src)) {
		return p.src[i]
	}
	return 0
}

func (p *Parser) emit(tok token, length int) { p.tok, p.end = tok, p.start+length }

// emitOperator emits op, or withEquals if a = follows.
func (p *Parser) emitOperator(op, withEquals Operator, length int) {
	if withEquals != 0 && p.byteAt(p.start+length) == '=' {
		op, length = withEquals, length+1
	}
	p.emit(token(op), length)
}

// emitDoubled emits one of a family such as *, *=, ** and **=.
func (p *Parser) emitDoubled(single, singleEquals, double, doubleEquals Operator) {
	if p.byteAt(p.start+1) == p.src[p.start] {
		p.emitOperator(double, doubleEquals, 2)
	} else {
		p.emitOperator(single, singleEquals, 1)
	}
}

// joinGreater extends a > to the longest operator that starts with it.
func (p *Parser) joinGreater() {
	if strings.HasPrefix(p.src[p.start:], ">>>") {
		p.emitOperator(UShr, UShrAssign, 3)
	} else {
		p.emitDoubled(Greater, GreaterEq, Shr, ShrAssign)
	}
}

// atLess reports whether the token starts with a <, as type arguments do.
func (p *Parser) atLess() bool { return p.tok == tLess || p.tok == tShl }

func (p *Parser) skipLineComment(opener int) int {
	from := p.start + opener
	end := from + lineLength(p.src[from:])
	if end == len(p.src) && p.fragment {
		// The comment would swallow the parenthesis that Vue adds.
		p.unexpectedAt(end)
	}
	p.addComment(p.src[from:end], end)
	return end
}

func (p *Parser) skipBlockComment() int {
	from := p.start + 2
	end := from
	// A / is rarer in comments than a *.
	for {
		i := strings.IndexByte(p.src[end:], '/')
		if i < 0 {
			p.fail(p.start, "Unterminated comment.")
			return len(p.src)
		}
		if end += i + 1; end-2 >= from && p.src[end-2] == '*' {
			break
		}
	}
	text := p.src[from : end-2]
	p.newline = p.newline || lineLength(text) < len(text)
	p.addComment(text, end)
	return end
}

func (p *Parser) addComment(text string, end int) {
	p.comments = append(p.comments, Comment{span(p.start, end), text})
}

func (p *Parser) scanPrivateName() {
	r, _ := utf8.DecodeRuneInString(p.src[p.start+1:])
	switch {
	case r == '\\' || isNameStart(r):
		if p.scanUnusualName(p.start + 1); !p.failed {
			p.tok = tPrivateName
		}
	case '0' <= r && r <= '9':
		p.fail(p.start, "Unexpected digit after hash token.")
	default:
		p.emit(tHash, 1)
	}
}

// scanUnusualName reads a name that may hold escapes or non-ASCII letters.
func (p *Parser) scanUnusualName(from int) {
	i, escaped := from, false
	for i < len(p.src) {
		r, size := utf8.DecodeRuneInString(p.src[i:])
		if r != '\\' {
			if !isNamePart(r) {
				break
			}
			i += size
			continue
		}
		if p.byteAt(i+1) != 'u' {
			p.fail(i+1, `Expecting Unicode escape sequence \uXXXX.`)
			return
		}
		r, end, problem := unicodeEscape(p.src, i+2)
		if problem != "" {
			p.fail(end, problem)
			return
		}
		if !isNamePart(r) || i == from && !isNameStart(r) {
			p.fail(i, "Invalid Unicode escape.")
			return
		}
		i, escaped = end, true
	}
	p.tok, p.end = wordToken(p.src[from:i]), i
	if escaped {
		p.tok = tEscapedName
	}
}

// word returns the name that the token spells.
func (p *Parser) word() string {
	if p.tok == tEscapedName {
		return p.unescapeName(p.start)
	}
	return p.src[p.start:p.end]
}

func (p *Parser) unescapeName(from int) string {
	name, _, _ := cook(p.src[from:p.end], strictString)
	return name
}

// peek returns the token after the current one.
func (p *Parser) peek() lexeme {
	m := p.mark()
	p.next()
	ahead := p.lexeme
	p.restore(m)
	return ahead
}

// peekOnLine returns the next token if it is on the same line, or else tEOF.
func (p *Parser) peekOnLine() token {
	if ahead := p.peek(); !ahead.newline {
		return ahead.tok
	}
	return tEOF
}

// tokenAt returns the first token at or after an offset.
func (p *Parser) tokenAt(offset int) lexeme {
	m := p.mark()
	p.end = offset
	p.next()
	found := p.lexeme
	p.restore(m)
	return found
}

func (p *Parser) eat(tok token) bool {
	if p.tok != tok {
		return false
	}
	p.next()
	return true
}

func (p *Parser) expect(tok token) {
	if p.tok != tok {
		p.expected(tok)
		return
	}
	p.next()
}

// before reports whether a list goes on: neither its closing token nor the end
// of the input has been reached.
func (p *Parser) before(closer token) bool { return p.tok != closer && p.tok != tEOF }

// separator reads the comma after an element, unless the list ends.
func (p *Parser) separator(closer token) {
	if p.tok != closer {
		p.expect(tComma)
	}
}

// atStatementEnd reports whether a semicolon is here or may be inserted.
func (p *Parser) atStatementEnd() bool {
	return p.newline || p.tok == tSemicolon || p.tok == tRBrace || p.tok == tEOF
}

func (p *Parser) semicolon() {
	if !p.atStatementEnd() {
		p.fail(p.prevEnd, "Missing semicolon.")
	}
	p.eat(tSemicolon)
}
