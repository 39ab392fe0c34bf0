package js

// A functionForm says what is special about a function.
type functionForm uint8

const (
	needsBody       functionForm = 1 << iota // cannot be an overload
	plainFunction                            // is no method, so may repeat a parameter in sloppy mode
	takesProperties                          // is a constructor
)

// functionHead reads from async or function to the name.
func (p *Parser) functionHead(f *Function) {
	f.Async = p.eat(tAsync)
	p.next()
	f.Generator = p.eat(tStar)
}

func (p *Parser) functionExpression() Expr {
	start := p.start
	n := alloc(p, &p.nodes.functions)
	p.functionHead(&n.Function)
	if p.tok.isIdentifier() {
		// The name belongs to the function itself.
		outer, cover := p.context, p.cover
		p.context = p.functionContext(&n.Function)
		n.ID = p.identifier()
		p.checkBindingName(n.ID)
		p.context, p.cover = outer, cover
	}
	p.function(&n.Function, 0, needsBody|plainFunction)
	n.Span = p.from(start)
	return n
}

func (p *Parser) functionDeclaration(at placement) Stmt {
	start, declare := p.start, p.prevEnd-len("declare")
	n := alloc(p, &p.nodes.functionDecls)
	p.functionHead(&n.Function)
	if n.Generator && at < inBlock {
		p.fail(p.prevEnd-1, "Generators can only be declared at the top level or inside a block.")
	}
	if at != defaultExport || p.tok.isIdentifier() {
		n.ID = p.identifier()
	}
	p.function(&n.Function, 0, plainFunction)
	n.Span = p.from(start)
	if at != inIf {
		p.declareFunction(&n.Function)
	}
	if n.Body == nil {
		return &TSDeclareFunction{Span: n.Span, Function: n.Function}
	}
	if p.in(ambient) {
		if at == afterDeclare {
			start = declare
		}
		p.fail(start, "An implementation cannot be declared in ambient contexts.")
	}
	return n
}

func (p *Parser) functionContext(f *Function) context {
	c := p.context&(strict|ambient) | canNewTarget
	if f.Async {
		c |= canAwait
	}
	if f.Generator {
		c |= canYield
	}
	return c
}

// function reads a function from its type parameters on.
func (p *Parser) function(f *Function, extra context, form functionForm) {
	outerContext, outerCover, outerScope := p.context, p.cover, p.openScope(functionScope)
	p.context = p.functionContext(f) | extra
	start := p.start
	f.TypeParameters = p.typeParameters(Const)
	f.Params = p.params(form&takesProperties != 0)
	p.checkNoSuspension(start)
	if p.TypeScript && p.eat(tColon) {
		f.ReturnType = p.returnType()
	}
	if p.TypeScript && form&needsBody == 0 && p.tok != tLBrace && p.atStatementEnd() {
		p.semicolon()
	} else {
		p.checkOptionalPatterns(f.Params)
		f.Body = p.functionBody(f.ID, f.Params, form&plainFunction == 0, start)
	}
	p.closeScope(outerScope)
	p.context, p.cover = outerContext, outerCover
}

// functionBody reads a block in the function's scope. The caller restores the
// context.
func (p *Parser) functionBody(name *Identifier, params []Pattern, unique bool, functionStart int) *BlockStatement {
	start := p.start
	p.expect(tLBrace)
	p.context = p.context&^noIn | canReturn
	n := alloc(p, &p.nodes.blocks)
	n.Directives = p.directives()
	simple := areSimple(params)
	p.declareParams(params, unique || !simple || p.in(strict))
	if hasUseStrict(n.Directives) {
		if !simple {
			p.fail(functionStart, "Illegal 'use strict' directive in function with non-simple parameter list.")
		}
		p.recheckStrict(name)
		for _, param := range params {
			p.recheckStrict(param)
		}
	}
	n.Body = p.statements(tRBrace, inBlock)
	p.next()
	n.Span = p.from(start)
	return n
}

// recheckStrict checks a name that was read before a 'use strict' directive.
func (p *Parser) recheckStrict(n Node) {
	if id, _ := n.(*Identifier); id != nil {
		if tok := wordToken(id.Name); tImplements <= tok && tok <= tYield || isEvalOrArguments(id.Name) {
			p.fail(id.Pos(), "Binding '"+id.Name+"' in strict mode.")
		}
	}
}

func areSimple(params []Pattern) bool {
	for _, param := range params {
		if property, ok := param.(*TSParameterProperty); ok {
			param = property.Parameter
		}
		if !is[*Identifier](param) {
			return false
		}
	}
	return true
}

func (p *Parser) checkOptionalPatterns(params []Pattern) {
	for _, param := range params {
		optional := false
		switch param := param.(type) {
		case *ObjectPattern:
			optional = param.Optional
		case *ArrayPattern:
			optional = param.Optional
		case *RestElement:
			optional = param.Optional
		}
		if optional && !p.in(ambient) {
			p.fail(param.Pos(), "A binding pattern parameter cannot be optional in an implementation signature.")
		}
	}
}

// params reads a parameter list with its parentheses.
func (p *Parser) params(properties bool) []Pattern {
	p.expect(tLParen)
	base := len(p.stack)
	for p.tok != tRParen && !p.failed {
		if p.tok == tEllipsis {
			p.push(p.restElement(tRParen))
		} else {
			p.push(p.param(properties))
		}
		p.separator(tRParen)
	}
	p.next()
	return p.popList(base)
}

func (p *Parser) param(properties bool) Pattern {
	start := p.start
	decorators := p.decorators()
	var modifiers Modifiers
	if p.TypeScript && p.tok != tName {
		modifiers = p.modifiers(accessibility | Override | Readonly)
		if modifiers != 0 && !properties {
			p.fail(start, "A parameter property is only allowed in a constructor implementation.")
		}
	}
	targetStart := p.start
	param := p.bindingTarget()
	p.annotateParam(param)
	param = p.withDefault(param, targetStart)
	if modifiers == 0 && decorators == nil {
		return param
	}
	if modifiers != 0 && !is[*Identifier](param) && !is[*AssignmentPattern](param) {
		p.fail(start, "A parameter property may not be declared using a binding pattern.")
	}
	return &TSParameterProperty{p.from(start), modifiers, decorators, param}
}

func (p *Parser) checkAccessor(kind MethodKind, params []Pattern, start int) {
	if len(params) > 0 && isKey(params[0], "this") {
		params = params[1:]
	}
	switch {
	case kind == Getter && len(params) != 0:
		p.fail(start, "A 'get' accessor must not have any formal parameters.")
	case kind == Setter && len(params) != 1:
		p.fail(start, "A 'set' accessor must have exactly one formal parameter.")
	case kind == Setter && is[*RestElement](params[0]):
		p.fail(start, "A 'set' accessor function argument must not be a rest parameter.")
	}
}

// directives reads the strings that open a program or a function.
func (p *Parser) directives() (list []*Directive) {
	for p.tok == tString && p.atDirective() {
		literal := p.stringLiteral()
		p.semicolon()
		list = append(list, &Directive{p.from(literal.Pos()), p.src[literal.From+1 : literal.To-1]})
	}
	if hasUseStrict(list) {
		p.context |= strict
		for _, directive := range list {
			p.cookString(directive.Value, directive.Pos()+1)
		}
	}
	return list
}

// atDirective reports whether the string under the cursor is a whole statement.
func (p *Parser) atDirective() bool {
	switch ahead := p.peek(); ahead.tok {
	case tSemicolon, tRBrace, tEOF:
		return true
	case tDot, tQuestionDot, tLParen, tLBracket, tBacktick, tQuestion, tComma:
		return false
	case tAs, tSatisfies:
		return ahead.newline
	default:
		return ahead.newline && precedence[ahead.tok] == 0 && !ahead.tok.isAssignment()
	}
}

func hasUseStrict(directives []*Directive) bool {
	for _, directive := range directives {
		if directive.Value == "use strict" {
			return true
		}
	}
	return false
}
