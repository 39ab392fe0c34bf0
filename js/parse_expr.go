package js

// A position tells an expression what surrounds it.
type position uint8

const (
	// inConsequent is between the ? and the : of a conditional, where
	// (a) : b => c is an arrow function only if another : follows.
	inConsequent position = 1 << iota
	// maybeParam is in parentheses that may turn out to hold parameters.
	maybeParam
)

// expression reads expressions joined by commas.
func (p *Parser) expression() Expr {
	start := p.start
	return p.sequence(p.assignment(0), start)
}

func (p *Parser) sequence(first Expr, start int) Expr {
	if p.tok != tComma {
		return first
	}
	base := len(p.stack)
	p.push(first)
	for p.eat(tComma) {
		p.push(p.assignment(0))
	}
	n := alloc(p, &p.nodes.sequences)
	n.Span, n.Expressions = p.from(start), p.popList(base)
	return n
}

// allowIn lifts the ban on the in operator until the context is restored.
func (p *Parser) allowIn() (outer context) {
	outer = p.context
	p.context &^= noIn
	return outer
}

// enclosedExpression reads an expression between brackets of any kind.
func (p *Parser) enclosedExpression() Expr {
	outer := p.allowIn()
	n := p.expression()
	p.context = outer
	return n
}

func (p *Parser) enclosedAssignment(at position) Expr {
	outer := p.allowIn()
	n := p.assignment(at)
	p.context = outer
	return n
}

// assignment reads an expression without commas that is known to be no pattern.
func (p *Parser) assignment(at position) Expr {
	outer := p.cover.patternOnly
	p.cover.patternOnly = 0
	n := p.assignmentOrPattern(at)
	p.endCover(outer)
	return n
}

// assignmentOrPattern reads an expression that its caller may yet turn into a
// pattern. Everything that can start an arrow function is told apart here.
func (p *Parser) assignmentOrPattern(at position) Expr {
	p.descend()
	start := p.start
	var n Expr
	var complete bool
	switch tok := p.tok; {
	case tok == tAsync:
		n, complete = p.asyncOperand(at)
	case tok == tYield && p.in(canYield):
		n, complete = p.yieldExpression(), true
	case tok.isIdentifier() && tok != tAwait, tok == tAwait && !p.in(canAwait) && p.peek().tok == tArrow:
		n = p.identifier()
		if complete = p.tok == tArrow && !p.newline; complete {
			n = p.simpleArrow(n, start, false, at)
		} else {
			n = p.postfix(n, start)
		}
	case tok == tLParen:
		if n, complete = p.parensOrArrow(at); !complete {
			n = p.postfix(n, start)
		}
	case tok == tLess && p.TypeScript:
		if n, complete = p.genericArrow(start, false, at); !complete {
			n = p.unary()
		}
	case tok == tString:
		n = p.postfix(p.stringLiteral(), start)
	default:
		n = p.operand(0)
	}
	if !complete {
		if precedence[p.tok] != 0 {
			n = p.binary(n, start, 0)
		}
		if p.tok == tQuestion {
			n = p.conditional(n, start, at)
		} else if p.tok.isAssignment() {
			n = p.assignTo(n, start, at)
		}
	}
	p.ascend()
	return n
}

func (p *Parser) assignTo(left Expr, start int, at position) Expr {
	n := alloc(p, &p.nodes.assignments)
	n.Operator = Operator(p.tok)
	if n.Operator == Assign {
		left = p.toAssignmentTarget(left, start, inAssignment)
	} else {
		p.checkSimpleTarget(left, inAssignment)
		if n.Operator <= AndAssign && is[*CallExpression](Unwrap(left)) {
			p.fail(left.Pos(), "Invalid left-hand side in "+inAssignment+".")
		}
	}
	p.next()
	n.Left, n.Right = left, p.assignment(at&inConsequent)
	n.Span = p.from(start)
	return n
}

func (p *Parser) conditional(test Expr, start int, at position) Expr {
	if at&maybeParam != 0 && p.TypeScript {
		switch p.peek().tok {
		case tComma, tColon, tRParen, tAssign:
			return test // the ? marks an optional parameter
		}
	}
	p.next()
	n := alloc(p, &p.nodes.conditionals)
	n.Test, n.Consequent = test, p.enclosedAssignment(inConsequent)
	p.expect(tColon)
	n.Alternate = p.assignment(at & inConsequent)
	n.Span = p.from(start)
	return n
}

// binary reads the operators after left that bind tighter than floor.
func (p *Parser) binary(left Expr, start int, floor uint8) Expr {
	for {
		if p.tok == tGreater {
			p.joinGreater()
		}
		tok, level := p.tok, precedence[p.tok]
		if level <= floor || tok == tIn && p.in(noIn) {
			return left
		}
		switch tok {
		case tAs, tSatisfies:
			if !p.TypeScript || p.newline {
				return left
			}
			left = p.typeCast(left, start)
		case tNullish, tOr, tAnd:
			if tok == tNullish {
				level = precedence[tAnd]
			}
			n := alloc(p, &p.nodes.logicals)
			n.Operator, n.Left, n.Right = Operator(tok), left, p.rightOperand(level)
			n.Span, left = p.from(start), n
			if next := p.tok; tNullish <= next && next <= tAnd && (next == tNullish) != (tok == tNullish) {
				p.fail(p.start, "Nullish coalescing operator(??) requires parens when mixing with logical operators.")
			}
		default:
			n := alloc(p, &p.nodes.binaries)
			n.Operator, n.Left = Operator(tok), left
			if tok == tPow {
				p.checkPowerBase(left)
				p.descend()
				n.Right = p.rightOperand(level - 1)
				p.ascend()
			} else {
				n.Right = p.rightOperand(level)
			}
			n.Span, left = p.from(start), n
		}
	}
}

func (p *Parser) rightOperand(floor uint8) Expr {
	p.next()
	start := p.start
	n := p.operand(floor)
	if precedence[p.tok] == 0 {
		return n
	}
	return p.binary(n, start, floor)
}

func (p *Parser) checkPowerBase(base Expr) {
	var argument Expr
	switch n := base.(type) {
	case *UnaryExpression:
		argument = n.Argument
	case *AwaitExpression:
		argument = n.Argument
	}
	if argument != nil && !base.Parenthesized() {
		p.fail(argument.Pos(), "Illegal expression. Wrap left hand side or entire exponentiation in parentheses.")
	}
}

// operand reads one side of a binary operator, which may be the #x of #x in y.
func (p *Parser) operand(floor uint8) Expr {
	if p.tok != tPrivateName {
		return p.unary()
	}
	n := p.privateName()
	if p.tok != tIn || p.in(noIn) || floor >= relationalPrecedence {
		p.misplacedPrivateName(n)
	}
	p.usePrivateName(n)
	return n
}

func (p *Parser) unary() Expr {
	start, op := p.start, Operator(p.tok)
	switch p.tok {
	case tBang, tTilde, tPlus, tMinus, tTypeof, tVoid, tDelete:
		n := alloc(p, &p.nodes.unaries)
		n.Operator, n.Argument = op, p.prefixOperand()
		n.Span = p.from(start)
		if op == Delete && p.in(strict) {
			p.checkDelete(n)
		}
		return n
	case tInc, tDec:
		n := alloc(p, &p.nodes.updates)
		n.Operator, n.Prefix, n.Argument = op, true, p.prefixOperand()
		n.Span = p.from(start)
		p.checkSimpleTarget(n.Argument, "prefix operation")
		return n
	case tAwait:
		return p.awaitExpression()
	case tLess:
		if p.TypeScript && !p.JSX {
			return p.typeAssertion()
		}
	}
	return p.postfix(p.primary(), start)
}

// prefixOperand skips a prefix operator and reads what it applies to.
func (p *Parser) prefixOperand() Expr {
	p.next()
	p.descend()
	n := p.unary()
	p.ascend()
	return n
}

func (p *Parser) checkDelete(n *UnaryExpression) {
	if is[*Identifier](n.Argument) {
		p.fail(n.Pos(), "Deleting local variable in strict mode.")
	} else if member, ok := n.Argument.(*MemberExpression); ok && is[*PrivateName](member.Property) {
		p.fail(n.Pos(), "Deleting a private field is not allowed.")
	}
}

func (p *Parser) awaitExpression() Expr {
	start := p.start
	if !p.in(canAwait) {
		id := p.identifier()
		if !p.newline && (p.tok.isWord() || p.tok.isLiteralKey()) && p.tok.startsExpression() && precedence[p.tok] == 0 && p.tok != tOf {
			p.fail(start, "'await' is only allowed within async functions and at the top levels of modules.")
		}
		return p.postfix(id, start)
	}
	p.cover.suspension = int32(start + 1)
	n := alloc(p, &p.nodes.awaits)
	n.Argument = p.prefixOperand()
	n.Span = p.from(start)
	return n
}

func (p *Parser) yieldExpression() Expr {
	start := p.start
	p.cover.suspension = int32(start + 1)
	p.next()
	n := &YieldExpression{}
	if !p.newline {
		switch p.tok {
		case tSemicolon, tEOF, tRBrace, tRParen, tRBracket, tColon, tComma, tIn:
		default:
			n.Delegate = p.eat(tStar)
			n.Argument = p.assignment(0)
		}
	}
	n.Span = p.from(start)
	return n
}

// postfix reads the property accesses, calls, ++ and -- after an operand.
func (p *Parser) postfix(n Expr, start int) Expr {
	if !continuesOperand[p.tok] {
		return n
	}
	return p.suffixes(n, start)
}

var continuesOperand = [256]bool{
	tDot: true, tLBracket: true, tLParen: true, tQuestionDot: true, tBacktick: true,
	tBang: true, tLess: true, tShl: true, tInc: true, tDec: true,
}

func (p *Parser) suffixes(n Expr, start int) Expr {
	n = p.chain(n, start, true)
	for (p.tok == tInc || p.tok == tDec) && !p.newline {
		update := alloc(p, &p.nodes.updates)
		update.Operator, update.Argument = Operator(p.tok), n
		p.next()
		p.checkSimpleTarget(n, "postfix operation")
		update.Span, n = p.from(start), update
	}
	return n
}

func (p *Parser) typeCast(operand Expr, start int) Expr {
	if p.tok == tSatisfies {
		p.next()
		target := p.tsType()
		return &TSSatisfiesExpression{p.from(start), operand, target}
	}
	p.next()
	n := alloc(p, &p.nodes.casts)
	n.Expression, n.TypeAnnotation = operand, p.typeOrConst()
	n.Span = p.from(start)
	return n
}

func (p *Parser) typeAssertion() Expr {
	start := p.start
	p.next()
	n := &TSTypeAssertion{TypeAnnotation: p.typeOrConst()}
	if p.tok != tGreater {
		p.expected(tGreater)
	}
	n.Expression = p.prefixOperand()
	n.Span = p.from(start)
	return n
}

func (p *Parser) typeOrConst() Type {
	if p.tok == tConst {
		return p.typeReference()
	}
	return p.tsType()
}
