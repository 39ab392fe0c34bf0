package js

// A placement says where a statement stands, which limits what it may be.
type placement uint8

const (
	inBody  placement = iota // of a loop or a with: no declarations
	inIf                     // allows a function in sloppy mode
	inLabel                  // likewise
	inBlock
	topLevel // of a program or a namespace
	afterDeclare
	defaultExport
)

// statements reads up to the closer, and leaves that.
func (p *Parser) statements(closer token, at placement) []Stmt {
	base := len(p.stack)
	for p.tok != closer && !p.failed {
		p.push(p.statement(at))
	}
	return p.popList(base)
}

func (p *Parser) statement(at placement) Stmt {
	p.descend()
	var n Stmt
	if p.tok != tName {
		n = p.keywordStatement(at)
	}
	if n == nil {
		n = p.expressionStatement(at)
	}
	p.ascend()
	return n
}

// keywordStatement returns nil if an expression or a label starts here.
func (p *Parser) keywordStatement(at placement) Stmt {
	start := p.start
	switch p.tok {
	case tLBrace:
		return p.block()
	case tSemicolon:
		n := alloc(p, &p.nodes.empties)
		n.Span = p.tokenSpan()
		p.next()
		return n
	case tIf:
		return p.ifStatement()
	case tReturn:
		return p.returnStatement()
	case tFor:
		return p.forStatement()
	case tWhile:
		n := &WhileStatement{Test: p.condition(), Body: p.loopBody()}
		n.Span = p.from(start)
		return n
	case tDo:
		return p.doWhileStatement()
	case tBreak, tContinue:
		return p.jumpStatement()
	case tSwitch:
		return p.switchStatement()
	case tTry:
		return p.tryStatement()
	case tThrow:
		if p.next(); p.newline {
			p.fail(p.prevEnd, "Illegal newline after throw.")
		}
		argument := p.expression()
		p.semicolon()
		return &ThrowStatement{p.from(start), argument}
	case tDebugger:
		p.next()
		p.semicolon()
		return &DebuggerStatement{p.from(start)}
	case tWith:
		if p.in(strict) {
			p.fail(start, "'with' in strict mode.")
		}
		n := &WithStatement{Object: p.condition(), Body: p.statement(inBody)}
		n.Span = p.from(start)
		return n
	case tImport:
		if ahead := p.peek().tok; ahead == tLParen || ahead == tDot {
			return nil
		}
		return p.moduleItem(start, nil, at)
	case tExport:
		return p.moduleItem(start, nil, at)
	case tAt:
		decorators := p.decorators()
		if p.tok == tExport {
			return p.moduleItem(start, decorators, at)
		}
		return p.classDeclaration(start, decorators, at)
	}
	return p.declaration(at)
}

// declaration returns nil if none starts here.
func (p *Parser) declaration(at placement) Stmt {
	switch p.tok {
	case tFunction:
		switch {
		case at < inBlock && p.in(strict):
			p.fail(p.start, "In strict mode code, functions can only be declared at top level or inside a block.")
		case at == inBody:
			p.fail(p.start, "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an if statement.")
		}
		return p.functionDeclaration(at)
	case tAsync:
		if p.peekOnLine() != tFunction {
			return nil
		}
		if at < inBlock {
			p.fail(p.start, "Async functions can only be declared at the top level or inside a block.")
		}
		return p.functionDeclaration(at)
	case tClass:
		if at < inBlock {
			p.unexpected()
		}
		return p.classDeclaration(p.start, nil, at)
	}
	if p.TypeScript {
		if n := p.tsDeclaration(at); n != nil {
			return n
		}
	}
	if kind := p.variableKind(at); kind != "" {
		return p.variableStatement(kind, at)
	}
	return nil
}

func (p *Parser) expressionStatement(at placement) Stmt {
	start, startsWithName := p.start, p.tok.isIdentifier()
	expression := p.expression()
	if id, ok := expression.(*Identifier); ok && startsWithName && p.eat(tColon) {
		return p.labeledStatement(id, at)
	}
	p.semicolon()
	n := alloc(p, &p.nodes.expressionStmts)
	n.Span, n.Expression = p.from(start), expression
	return n
}

func (p *Parser) block() *BlockStatement {
	outer := p.openScope(blockScope)
	n := p.blockInScope()
	p.closeScope(outer)
	return n
}

func (p *Parser) blockInScope() *BlockStatement {
	start := p.start
	p.expect(tLBrace)
	n := alloc(p, &p.nodes.blocks)
	n.Body = p.statements(tRBrace, inBlock)
	p.next()
	n.Span = p.from(start)
	return n
}

// condition skips a keyword and reads the expression in parentheses after it.
func (p *Parser) condition() Expr {
	p.next()
	p.expect(tLParen)
	n := p.expression()
	p.expect(tRParen)
	return n
}

func (p *Parser) ifStatement() Stmt {
	start := p.start
	n := alloc(p, &p.nodes.ifs)
	n.Test = p.condition()
	n.Consequent = p.statement(inIf)
	if p.eat(tElse) {
		n.Alternate = p.statement(inIf)
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) returnStatement() Stmt {
	start := p.start
	if !p.in(canReturn) {
		p.fail(start, "'return' outside of function.")
	}
	p.next()
	n := alloc(p, &p.nodes.returns)
	if !p.atStatementEnd() {
		n.Argument = p.expression()
	}
	p.semicolon()
	n.Span = p.from(start)
	return n
}

type label struct {
	name string
	loop bool
	body int // the offset of the labelled statement
}

func (p *Parser) findLabel(name string) *label {
	for i := p.scope.labels; i < len(p.labels); i++ {
		if p.labels[i].name == name {
			return &p.labels[i]
		}
	}
	return nil
}

func (p *Parser) labeledStatement(id *Identifier, at placement) Stmt {
	if p.findLabel(id.Name) != nil {
		p.fail(id.Pos(), "Label '"+id.Name+"' is already declared.")
	}
	loop := p.tok == tFor || p.tok == tWhile || p.tok == tDo
	// In a: b: for (;;), both labels name the loop.
	for i := len(p.labels) - 1; i >= 0 && p.labels[i].body == id.Pos(); i-- {
		p.labels[i].loop, p.labels[i].body = loop, p.start
	}
	p.labels = append(p.labels, label{id.Name, loop, p.start})
	if at >= inLabel {
		at = inLabel
	} else {
		at = inBody
	}
	body := p.statement(at)
	p.labels = p.labels[:len(p.labels)-1]
	return &LabeledStatement{p.from(id.Pos()), id, body}
}

func (p *Parser) jumpStatement() Stmt {
	start, keyword := p.start, p.tok
	p.next()
	valid := p.in(canContinue) || keyword == tBreak && p.in(canBreak)
	var id *Identifier
	if !p.atStatementEnd() {
		id = p.identifier()
		target := p.findLabel(id.Name)
		valid = target != nil && (target.loop || keyword == tBreak)
	}
	p.semicolon()
	if !valid {
		p.fail(start, "Unsyntactic "+tokenText[keyword]+".")
	}
	if keyword == tContinue {
		return &ContinueStatement{p.from(start), id}
	}
	n := alloc(p, &p.nodes.breaks)
	n.Span, n.Label = p.from(start), id
	return n
}

func (p *Parser) switchStatement() Stmt {
	start, base := p.start, len(p.stack)
	discriminant := p.condition()
	p.expect(tLBrace)
	outerContext, outerScope := p.context, p.openScope(switchScope)
	p.context |= canBreak
	hasDefault := false
	for p.tok != tRBrace && !p.failed {
		if p.tok == tDefault {
			if hasDefault {
				p.fail(p.start, "Multiple default clauses.")
			}
			hasDefault = true
		}
		p.push(p.switchCase())
	}
	p.closeScope(outerScope)
	p.context = outerContext
	p.next()
	return &SwitchStatement{p.from(start), discriminant, popListOf(p, &p.nodes.caseLists, base)}
}

func (p *Parser) switchCase() *SwitchCase {
	start, base := p.start, len(p.stack)
	n := alloc(p, &p.nodes.cases)
	if p.eat(tCase) {
		n.Test = p.expression()
	} else if !p.eat(tDefault) {
		p.unexpected()
	}
	p.expect(tColon)
	for p.before(tRBrace) && p.tok != tCase && p.tok != tDefault {
		p.push(p.statement(inBlock))
	}
	n.Span, n.Consequent = p.from(start), p.popList(base)
	return n
}

func (p *Parser) tryStatement() Stmt {
	start := p.start
	p.next()
	n := &TryStatement{Block: p.block()}
	if p.tok == tCatch {
		n.Handler = p.catchClause()
	}
	if p.eat(tFinally) {
		n.Finalizer = p.block()
	} else if n.Handler == nil {
		p.fail(start, "Missing catch or finally clause.")
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) catchClause() *CatchClause {
	start, outer := p.start, p.openScope(blockScope)
	p.next()
	n := &CatchClause{}
	if p.eat(tLParen) {
		n.Param = p.bindingTarget()
		if is[*Identifier](n.Param) {
			p.declarePattern(n.Param, bindCatch)
		} else {
			p.declarePattern(n.Param, bindLet)
		}
		p.annotate(n.Param, false)
		p.expect(tRParen)
	}
	n.Body = p.blockInScope()
	p.closeScope(outer)
	n.Span = p.from(start)
	return n
}
