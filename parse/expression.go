package parse

import (
	"errors"
	"slices"
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// syntax is the kind of JavaScript that a place in a template holds.
type syntax uint8

const (
	asExpression syntax = iota
	asParams            // the variables of v-for and v-slot
	asStatements        // a handler with a semicolon
)

// expression returns the node for JavaScript in a template. As in Vue, the code
// is parsed only if its identifiers will be prefixed.
func (p *Parser) expression(code string, at ast.Span, as syntax) *ast.Expression {
	exp := p.arena.Expression(code, at)
	if p.opts.PrefixIdentifiers && !names.IsIdentifier(code) && trimJS(code) != "" {
		p.parseCode(exp, as)
	}
	return exp
}

func (p *Parser) parseCode(exp *ast.Expression, as syntax) {
	parser := &p.arena.JS
	parser.Options = js.Options{
		TypeScript: true,
		JSX:        slices.Contains(p.opts.ExpressionPlugins, "jsx"),
		Decorators: slices.Contains(p.opts.ExpressionPlugins, "decorators-legacy"),
		MaxDepth:   p.opts.Limits.Depth,
	}
	var err error
	switch as {
	case asExpression:
		exp.Tree, err = parser.ParseExpression(exp.Content)
	case asParams:
		exp.Tree, err = parser.ParseParams(exp.Content)
	case asStatements:
		exp.Tree, err = parser.ParseScript(exp.Content)
	}
	if err == nil {
		return
	}
	exp.Tree, exp.Invalid = nil, true

	at := ast.Span{Start: exp.Start, End: exp.Start}
	message := err.Error()
	if syntaxErr, ok := errors.AsType[*js.Error](err); ok {
		if syntaxErr.TooDeep {
			p.failTooDeep(at)
			return
		}
		message = syntaxErr.Message + babelPosition(exp.Content, syntaxErr.Offset)
	}
	p.problems.ErrorMessage(diag.InvalidExpression, at, diag.InvalidExpression.Message()+message)
	p.halted = p.problems.Full()
}

// babelPosition returns the " (line:column)" that ends Vue's message. Columns
// count from 0, in the code with the one character that Vue puts before it.
func babelPosition(code string, offset int) string {
	pos := ast.NewLineIndex(code).Position(int32(offset))
	if pos.Line > 1 {
		pos.Column--
	}
	return " (" + strconv.Itoa(pos.Line) + ":" + strconv.Itoa(pos.Column) + ")"
}
