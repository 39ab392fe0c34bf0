package parse

import (
	"errors"
	"slices"
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// expression returns the node for JavaScript in a template. As in Vue, the code
// is parsed only if its identifiers will be prefixed.
func (p *Parser) expression(code string, at ast.Span, as ast.Form) *ast.Expression {
	exp := p.arena.Expression(code, at)
	exp.Form = as
	if p.opts.PrefixIdentifiers && !names.IsIdentifier(code) && trimJS(code) != "" {
		p.parseCode(exp)
	}
	return exp
}

func (p *Parser) parseCode(exp *ast.Expression) {
	tree, failure := Expression(&p.arena.JS, exp, p.opts)
	exp.Tree, exp.Invalid = tree, failure != nil
	switch at := (ast.Span{Start: exp.Start, End: exp.Start}); {
	case failure == nil:
	case failure.TooDeep:
		p.failTooDeep(at)
	default:
		p.problems.ErrorMessage(diag.InvalidExpression, at, failure.Message)
		p.halted = p.problems.Full()
	}
}

// Expression parses the content of an expression in its form, for tools that
// need a tree where the parser has left none. A failure has Vue's message.
func Expression(parser *js.Parser, exp *ast.Expression, o *options.Options) (tree js.Node, failure *js.Error) {
	parser.Options = js.Options{
		TypeScript: true,
		JSX:        slices.Contains(o.ExpressionPlugins, "jsx"),
		Decorators: slices.Contains(o.ExpressionPlugins, "decorators-legacy"),
		MaxDepth:   o.Limits.Depth,
	}
	var err error
	switch exp.Form {
	case ast.Value:
		tree, err = parser.ParseExpression(exp.Content)
	case ast.Params:
		tree, err = parser.ParseParams(exp.Content)
	case ast.Statements:
		tree, err = parser.ParseScript(exp.Content)
	}
	if err == nil {
		return tree, nil
	}
	failure, _ = errors.AsType[*js.Error](err)
	failure.Message = diag.InvalidExpression.Message() + failure.Message + babelPosition(exp.Content, failure.Offset)
	return nil, failure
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
