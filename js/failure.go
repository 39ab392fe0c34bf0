package js

import "strconv"

const unexpectedToken = "Unexpected token"

// fail records an error, unless there is one, and skips the rest of the input.
func (p *Parser) fail(offset int, message string) {
	if !p.failed {
		p.failed, p.failedAt = true, max(p.start, offset)
		p.err = Error{Offset: min(offset, len(p.src)), Message: message}
	}
	p.tok, p.start, p.end = tEOF, len(p.src), len(p.src)
}

func (p *Parser) unexpected()             { p.fail(p.start, unexpectedToken) }
func (p *Parser) unexpectedAt(offset int) { p.fail(offset, unexpectedToken) }

// expectations is built ahead because failed guesses must not allocate.
var expectations = func() (messages [256]string) {
	for tok, text := range tokenText {
		if text != "" {
			messages[tok] = unexpectedToken + `, expected "` + text + `"`
		}
	}
	return messages
}()

func (p *Parser) expected(tok token) { p.fail(p.start, expectations[tok]) }

func (p *Parser) needsPlugin(offset int, name string) {
	p.fail(offset, `This experimental syntax requires enabling the parser plugin: "`+name+`".`)
}

func (p *Parser) error() error {
	err := p.err
	return &err
}

// exceed reports a limit. No other reading of the source is tried after that.
func (p *Parser) exceed(message string) {
	if !p.failed {
		p.fail(p.start, message)
		p.err.TooDeep = true
	}
}

func (p *Parser) maxDepth() int {
	if p.MaxDepth > 0 {
		return p.MaxDepth
	}
	return DefaultMaxDepth
}

// descend and ascend surround every cycle of recursion.
func (p *Parser) descend() {
	if p.depthLeft--; p.depthLeft < 0 {
		p.tooDeep()
	}
}

func (p *Parser) ascend() { p.depthLeft++ }

func (p *Parser) tooDeep() {
	p.exceed("Code is nested more than " + strconv.Itoa(p.maxDepth()) + " levels deep.")
}

// A mark is a place to come back to. Scopes, contexts and lists need no saving,
// since the functions that open them also close them after an error.
type mark struct {
	lexeme
	cover       coverState
	comments    int
	privateUses int
	failed      bool
}

func (p *Parser) mark() mark {
	return mark{p.lexeme, p.cover, len(p.comments), len(p.privateUses), p.failed}
}

func (p *Parser) restore(m mark) {
	if p.err.TooDeep {
		return
	}
	p.lexeme, p.cover, p.failed = m.lexeme, m.cover, m.failed
	p.comments, p.privateUses = p.comments[:m.comments], p.privateUses[:m.privateUses]
}

// Guesses can nest, so the bytes read twice are limited to a multiple of the
// source's length. Real code stays far below that.
const (
	rewindFactor    = 8
	rewindAllowance = 32 << 10
)

// rewind takes back a wrong guess.
func (p *Parser) rewind(m mark) {
	reached := p.start
	if p.failed {
		reached = p.failedAt
	}
	p.restore(m)
	if p.rewindLeft -= max(reached-m.start, 0); p.rewindLeft < 0 {
		p.exceed("Code nests too many ambiguous arrow functions or type arguments.")
	}
}

// A deadEnd is a guess that has failed. Remembering it keeps nested guesses
// from taking exponential time.
type deadEnd struct {
	offset int
	guess  guess
}

type guess uint8

const (
	typeArgumentsGuess guess = iota
	genericArrowGuess
	returnTypeGuess
	typeListGuess
	inferConstraintGuess
)

// longGuess is the length in bytes from which a failure is worth remembering.
const longGuess = 64

func (p *Parser) isDeadEnd(offset int, g guess) bool {
	if len(p.deadEnds) == 0 {
		return false
	}
	_, found := p.deadEnds[deadEnd{offset, g}]
	return found
}

func (p *Parser) addDeadEnd(offset int, g guess) {
	if p.deadEnds == nil {
		p.deadEnds = map[deadEnd]struct{}{}
	}
	p.deadEnds[deadEnd{offset, g}] = struct{}{}
}

// attempt keeps what parse reads if it reports success and meets no error.
func (p *Parser) attempt(g guess, parse func() bool) bool {
	if p.failed || p.isDeadEnd(p.start, g) {
		return false
	}
	m := p.mark()
	p.guesses++
	guesses := p.guesses
	if parse() && !p.failed {
		return true
	}
	p.rewind(m)
	// A guess with none inside it is cheaper to repeat than to remember.
	if p.guesses > guesses {
		p.addDeadEnd(m.start, g)
	}
	return false
}
