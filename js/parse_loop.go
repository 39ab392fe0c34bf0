package js

func (p *Parser) loopBody() Stmt {
	outer := p.context
	p.context |= canBreak | canContinue
	n := p.statement(inBody)
	p.context = outer
	return n
}

func (p *Parser) doWhileStatement() Stmt {
	start := p.start
	p.next()
	n := &DoWhileStatement{Body: p.loopBody()}
	if p.tok != tWhile {
		p.expected(tWhile)
	}
	n.Test = p.condition()
	p.eat(tSemicolon)
	n.Span = p.from(start)
	return n
}

func (p *Parser) forStatement() Stmt {
	start := p.start
	p.next()
	awaitStart := p.start
	await := p.in(canAwait) && p.eat(tAwait)
	if await {
		p.cover.suspension = int32(awaitStart + 1)
	}
	p.expect(tLParen)
	outer := p.openScope(blockScope)
	head := p.forHead(await)
	if await && p.tok != tOf {
		p.unexpectedAt(awaitStart)
	}
	var n Stmt
	switch {
	case p.eat(tOf):
		loop := alloc(p, &p.nodes.forOfs)
		loop.Await, loop.Left, loop.Right = await, head, p.assignment(0)
		loop.Body, n = p.forBody(), loop
	case p.eat(tIn):
		n = &ForInStatement{Left: head, Right: p.expression(), Body: p.forBody()}
	default:
		loop := alloc(p, &p.nodes.fors)
		loop.Init, loop.Test = head, p.forClause(tSemicolon)
		loop.Update = p.forClause(tRParen)
		loop.Body, n = p.forBody(), loop
	}
	p.closeScope(outer)
	*n.span() = p.from(start)
	return n
}

// forClause reads a semicolon and the expression after it, if any.
func (p *Parser) forClause(closer token) Expr {
	if !p.eat(tSemicolon) {
		p.fail(p.prevEnd, "Missing semicolon.")
	}
	if p.tok == closer {
		return nil
	}
	return p.expression()
}

func (p *Parser) forBody() Stmt {
	p.expect(tRParen)
	return p.loopBody()
}

// forHead reads up to the first semicolon, the in or the of.
func (p *Parser) forHead(await bool) (n Node) {
	if p.tok == tSemicolon {
		return nil
	}
	outer := p.context
	p.context |= noIn
	if kind := p.variableKind(inBlock); kind != "" && !p.atUsingOf() {
		declaration := p.variables(kind)
		if p.tok == tIn || p.tok == tOf {
			p.checkLoopVariable(declaration)
		}
		n = declaration
	} else {
		n = p.forTarget(await)
	}
	p.context = outer
	return n
}

// atUsingOf reports whether the loop is for (using of x), over a variable named using.
func (p *Parser) atUsingOf() bool {
	if p.tok != tUsing {
		return false
	}
	ahead := p.peek()
	after := p.tokenAt(ahead.end).tok
	return ahead.tok == tOf && after != tAssign && after != tColon && after != tSemicolon
}

func (p *Parser) checkLoopVariable(n *VariableDeclaration) {
	first := n.Declarations[0]
	switch {
	case len(n.Declarations) > 1:
		p.fail(p.prevEnd, "Missing semicolon.")
	case p.tok == tIn && isUsing(n.Kind):
		p.fail(n.Pos(), "For-in loop may not start with 'using' declaration.")
	case first.Init != nil && (p.tok == tOf || p.in(strict) || n.Kind != "var" || !is[*Identifier](first.ID)):
		p.fail(n.Pos(), "'for-"+p.word()+"' loop variable declaration may not have an initializer.")
	}
}

func (p *Parser) forTarget(await bool) Node {
	start, first, outer := p.start, p.tok, p.cover.patternOnly
	p.cover.patternOnly = 0
	n := p.sequence(p.assignmentOrPattern(0), start)
	switch {
	case p.tok == tIn:
		n = p.toAssignmentTarget(n, start, "for-in statement")
	case p.tok != tOf:
	case first == tLet:
		p.fail(start, "The left-hand side of a for-of loop may not start with 'let'.")
	case first == tAsync && !await && is[*Identifier](n):
		p.fail(start, "The left-hand side of a for-of loop may not be 'async'.")
	default:
		n = p.toAssignmentTarget(n, start, "for-of statement")
	}
	p.endCover(outer)
	return n
}
