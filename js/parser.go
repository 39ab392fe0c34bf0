package js

import (
	"math"
	"strconv"
	"strings"
)

// DefaultMaxDepth is the nesting that a parser accepts unless told otherwise.
const DefaultMaxDepth = 1000

// Options selects the language. The zero value is plain JavaScript.
type Options struct {
	TypeScript bool
	JSX        bool
	// Decorators allows @decorators and accessor fields.
	Decorators bool
	// Declaration treats the source as a .d.ts file, where all is ambient.
	Declaration bool
	// Module applies the rules of a module, which are strict mode and top-level
	// await, to an expression, parameters or a script.
	Module bool
	// MaxDepth limits the nesting of expressions, statements, patterns and types.
	// Zero means DefaultMaxDepth. Flat chains such as a+b+c or a.b.c do not count,
	// so a tree can be much deeper than this along its leftmost children.
	MaxDepth int
}

// Error is the first syntax error in a source.
type Error struct {
	Offset  int    // in bytes, from 0 to the length of the source
	Message string // Babel's wording, without a position
	TooDeep bool   // the source may be valid, but it exceeds a limit
}

// Error returns the message and the offset.
func (e *Error) Error() string { return e.Message + " (offset " + strconv.Itoa(e.Offset) + ")" }

// A Parser builds trees in memory that it can recycle. The zero value is ready
// to use, and Options may change between calls. It is not safe for concurrent
// use, and must not be copied once used.
//
// Every error that it returns is an [*Error].
type Parser struct {
	Options

	state
	nodes arena

	spareBody spareBody

	// Scratch space, kept between calls.
	stack       []Node // the elements of all unfinished lists
	comments    []Comment
	lexical     nameTable
	vars        nameTable
	privates    nameTable
	privateUses []*PrivateName
	labels      []label
	exported    []*Identifier // locals to find by the end of the module
	exportNames nameTable
	bindings    []*Identifier
	deadEnds    map[deadEnd]struct{}
}

// state is what starts afresh with each source.
//
// The parser does not unwind on an error. It records the first one and moves to
// the end of the input, where every loop stops; each function still returns a
// node. A failed guess is therefore cheap to take back: see attempt.
type state struct {
	lexeme
	src      string
	module   bool
	fragment bool // src stands for the inside of a pair of parentheses
	failed   bool
	failedAt int // how far the parser had come
	err      Error

	context    context
	scope      scope
	depthLeft  int
	classDepth int
	cover      coverState

	guesses     int // made so far
	rewindLeft  int // bytes that may still be read twice
	lastGreater int // one more than the offset after the last >; zero until needed
}

// A context is the set of rules that hold at a place in the source.
type context uint16

const (
	strict context = 1 << iota
	ambient
	noIn // in the head of a for loop
	noConditionalType
	canAwait
	canYield
	canReturn
	canBreak
	canContinue
	canNewTarget
	canSuperProperty
	canSuperCall
	classInitializer
	staticBlock
)

func (p *Parser) in(c context) bool { return p.context&c != 0 }

// ParseExpression parses an expression with a new [Parser].
func ParseExpression(src string, o Options) (Expr, error) {
	return (&Parser{Options: o}).ParseExpression(src)
}

// ParseParams parses a parameter list with a new [Parser].
func ParseParams(src string, o Options) (*ArrowFunctionExpression, error) {
	return (&Parser{Options: o}).ParseParams(src)
}

// ParseScript parses statements with a new [Parser].
func ParseScript(src string, o Options) (*Program, error) {
	return (&Parser{Options: o}).ParseScript(src)
}

// ParseModule parses a module with a new [Parser].
func ParseModule(src string, o Options) (*Program, error) {
	return (&Parser{Options: o}).ParseModule(src)
}

// ParseExpression parses src as Vue does, as if it stood in parentheses.
func (p *Parser) ParseExpression(src string) (Expr, error) {
	p.begin(src, p.Module, true)
	p.next()
	n := p.expression()
	if p.tok == tEOF && !p.failed {
		return n, nil
	}
	return p.parseWrapped(src, ")")
}

// ParseParams parses src as the parameters of (src)=>{}. The function that it
// returns spans src, and its body is empty.
func (p *Parser) ParseParams(src string) (*ArrowFunctionExpression, error) {
	p.begin(src, p.Module, true)
	p.next()
	n := p.bareParams()
	if !p.failed {
		return n, nil
	}
	whole, err := p.parseWrapped(src, ")=>{}")
	if err != nil {
		return nil, err
	}
	if n, ok := whole.(*ArrowFunctionExpression); ok {
		return n, nil
	}
	return nil, &Error{Offset: max(strings.IndexByte(src, ')'), 0), Message: unexpectedToken}
}

// parseWrapped parses the very text that Vue gives to Babel, once the bare
// source has failed. That yields Babel's error, and accepts oddities such as
// "a)(b" as Vue does.
func (p *Parser) parseWrapped(src, suffix string) (Expr, error) {
	if p.err.TooDeep {
		return nil, p.error()
	}
	p.begin("("+src+suffix, p.Module, false)
	p.next()
	n := p.expression()
	if p.tok != tEOF {
		first := []rune(p.src[p.start:min(p.start+4, len(p.src))])[0]
		p.fail(p.start, "Unexpected parseExpression() input: The input should contain exactly one expression, "+
			"but the first expression is followed by the unexpected character `"+string(first)+"`.")
	}
	unwrapped := func(offset int) int { return min(max(offset-1, 0), len(src)) }
	if p.failed {
		p.err.Offset = unwrapped(p.err.Offset)
		return nil, p.error()
	}
	for node := range Preorder(n) {
		s := node.span()
		s.From, s.To = int32(unwrapped(s.Pos())), int32(unwrapped(s.End()))
	}
	return n, nil
}

// ParseScript parses statements outside a module, as Vue parses an event
// handler that holds a semicolon.
func (p *Parser) ParseScript(src string) (*Program, error) {
	p.begin(src, p.Module, false)
	return p.program()
}

// ParseModule parses an ES module.
func (p *Parser) ParseModule(src string) (*Program, error) {
	return p.ParseModuleAt(src, 0)
}

// ParseModuleAt parses src[offset:] as a module, with positions counted from
// the start of src. It suits a script inside a larger file.
func (p *Parser) ParseModuleAt(src string, offset int) (*Program, error) {
	p.begin(src, true, false)
	p.end = min(max(offset, 0), len(p.src))
	return p.program()
}

// Reset recycles the memory of all trees that the parser has returned. None of
// them may be used afterwards. Without Reset they stay valid.
func (p *Parser) Reset() {
	p.nodes.reset()
	p.src = ""
}

func (p *Parser) begin(src string, module, fragment bool) {
	p.state = state{}
	p.src, p.module, p.fragment = src, module, fragment
	p.depthLeft = p.maxDepth() + 1 // the outermost node is not nested
	p.rewindLeft = rewindAllowance + rewindFactor*min(len(src), math.MaxInt/(2*rewindFactor))
	p.scope.kind = functionScope
	if module {
		p.context = strict | canAwait
		p.scope.kind = moduleScope
	}
	if p.Declaration {
		p.context |= ambient
	}
	p.comments, p.privateUses, p.exported = p.comments[:0], p.privateUses[:0], p.exported[:0]
	p.lexical.truncate(0)
	p.vars.truncate(0)
	if len(p.deadEnds) > 0 {
		p.deadEnds, p.spareBody = nil, spareBody{}
	}
	if len(src) >= math.MaxInt32 {
		p.src = ""
		p.exceed("The source is larger than 2 GiB.")
	}
}

func (p *Parser) program() (*Program, error) {
	n := alloc(p, &p.nodes.programs)
	n.Span = span(p.end, len(p.src))
	if rest := p.src[p.end:]; p.module && strings.HasPrefix(rest, "#!") {
		p.end += lineLength(rest)
	}
	p.next()
	n.Directives = p.directives()
	n.Body = p.statements(tEOF, topLevel)
	n.TopLevelAwait = p.cover.suspension != 0
	p.checkExportedLocals()
	if p.failed {
		return nil, p.error()
	}
	if len(p.comments) > 0 {
		n.Comments = append(makeList(p, &p.nodes.comments, len(p.comments)), p.comments...)
	}
	return n, nil
}

func span(from, to int) Span { return Span{From: int32(from), To: int32(to)} }

// from returns the span from start to the last token read.
func (p *Parser) from(start int) Span { return span(start, p.prevEnd) }

func (p *Parser) tokenSpan() Span { return span(p.start, p.end) }
