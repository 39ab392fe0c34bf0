package js

// A parenList is what stands in parentheses that may hold an expression, the
// arguments of async(...) or the parameters of an arrow function. It is read
// once, as expressions, and turned into patterns if a => follows.
type parenList struct {
	open       int // the offset of the parenthesis
	from, to   int // of the items
	base       int // the items are p.stack[base:]
	outerCover int32
	// The offsets of what an expression in parentheses cannot hold, or zero.
	annotation, spread, trailingComma int
}

func (p *Parser) parenList() parenList {
	open := p.start
	p.next()
	list := p.parenItems(tRParen)
	list.open = open
	p.next()
	return list
}

func (p *Parser) parenItems(closer token) parenList {
	list := parenList{from: p.start, base: len(p.stack), outerCover: p.cover.patternOnly}
	p.cover.patternOnly = 0
	outer := p.allowIn()
	for p.tok != closer && !p.failed {
		start := p.start
		if p.tok == tEllipsis && list.spread == 0 {
			list.spread = start
		}
		item := p.element(maybeParam)
		if p.TypeScript && (p.tok == tQuestion || p.tok == tColon) {
			if list.annotation == 0 {
				list.annotation = p.start
			}
			item = p.typedParam(item, start)
		}
		p.push(item)
		list.to, list.trailingComma = p.prevEnd, 0
		if p.tok != closer {
			p.expect(tComma)
			list.trailingComma = p.start
		}
	}
	p.context = outer
	return list
}

func (p *Parser) typedParam(item Expr, start int) Pattern {
	switch item.(type) {
	case *Identifier, *ObjectExpression, *ArrayExpression, *SpreadElement, *AssignmentExpression:
	default:
		p.strayAnnotation(p.start)
	}
	param := p.toPattern(item, inParameters, true)
	p.annotateParam(param)
	if is[*RestElement](param) {
		return param
	}
	return p.withDefault(param, start)
}

func (p *Parser) strayAnnotation(offset int) {
	if p.byteAt(offset) == ':' {
		p.fail(offset, strayAnnotation)
	} else {
		p.unexpectedAt(offset)
	}
}

// parenthesized makes an expression of a list.
func (p *Parser) parenthesized(list parenList) Expr {
	switch {
	case len(p.stack) == list.base:
		p.unexpectedAt(list.from)
		return p.identifier()
	case list.trailingComma != 0:
		p.unexpectedAt(list.trailingComma)
	case list.spread != 0:
		p.unexpectedAt(list.spread)
	}
	p.endExpressionList(list)
	n := p.stack[list.base]
	if len(p.stack) > list.base+1 {
		sequence := alloc(p, &p.nodes.sequences)
		sequence.Span, sequence.Expressions = span(list.from, list.to), p.popList(list.base)
		n = sequence
	}
	p.stack = p.stack[:list.base]
	n.span().Parens = true
	return n
}

func (p *Parser) endExpressionList(list parenList) {
	p.endCover(list.outerCover)
	if list.annotation != 0 {
		p.strayAnnotation(list.annotation)
	}
}

// toParams makes parameters of a list.
func (p *Parser) toParams(list parenList) []Pattern {
	p.cover.patternOnly = list.outerCover
	p.checkNoSuspension(list.from)
	params := p.popList(list.base)
	p.toPatternList(params, inParameters, true)
	return params
}

// checkNoSuspension fails if the parameters from start on await or yield.
func (p *Parser) checkNoSuspension(start int) {
	switch offset := int(p.cover.suspension) - 1; {
	case offset < start:
	case p.byteAt(offset) == 'a':
		p.fail(offset, "'await' is not allowed in async function parameters.")
	default:
		p.fail(offset, "Yield expression is not allowed in formal parameters.")
	}
}

// bareParams reads a whole source as parameters.
func (p *Parser) bareParams() *ArrowFunctionExpression {
	n := alloc(p, &p.nodes.arrows)
	body := alloc(p, &p.nodes.blocks)
	body.Span = span(len(p.src), len(p.src))
	n.Span, n.Params, n.Body = span(0, len(p.src)), p.toParams(p.parenItems(tEOF)), body
	p.checkOptionalPatterns(n.Params)
	p.declareParams(n.Params, true)
	return n
}

func (p *Parser) parensOrArrow(at position) (n Expr, isArrow bool) {
	arrow, list := p.arrowOrList(p.start, false, at)
	if arrow != nil {
		return arrow, true
	}
	return p.parenthesized(list), false
}

// arrowOrList reads an arrow function from its opening parenthesis. If there is
// none, it returns the list in the parentheses.
func (p *Parser) arrowOrList(start int, async bool, at position) (*ArrowFunctionExpression, parenList) {
	var open mark
	if at&inConsequent != 0 {
		open = p.mark()
	}
	list := p.parenList()
	var returnType Type
	if p.tok == tColon && p.TypeScript && !p.isDeadEnd(list.open, returnTypeGuess) && couldBeParams(p.stack[list.base:]) {
		returnType = p.tryArrowReturnType()
	}
	if p.tok != tArrow || p.newline {
		return nil, list
	}
	doubtful := returnType != nil && at&inConsequent != 0 && list.to > 0 && list.annotation == 0 && list.spread == 0
	if offset := int(p.cover.awaitName) - 1; async && offset >= list.from {
		p.fail(offset, awaitAsName)
	}
	n := alloc(p, &p.nodes.arrows)
	n.Async, n.Params, n.ReturnType = async, p.toParams(list), returnType
	if returnType != nil && !doubtful {
		at = 0
	}
	arrow := p.end
	p.arrowBody(n, start, at)
	if doubtful && p.tok != tColon {
		// The colon belongs to the conditional: a ? (b) : c => d.
		if !async && !p.failed && !is[*BlockStatement](n.Body) {
			p.spareBody = spareBody{n.Body, arrow, p.mark()}
		}
		p.rewind(open)
		p.addDeadEnd(list.open, returnTypeGuess)
		return nil, p.parenList()
	}
	return n, list
}

func couldBeParams(items []Node) bool {
	for _, item := range items {
		switch item.(type) {
		case *Identifier, *ObjectExpression, *ArrayExpression, *SpreadElement, *AssignmentExpression,
			*ObjectPattern, *ArrayPattern, *RestElement, *AssignmentPattern:
		default:
			return false
		}
	}
	return true
}

// tryArrowReturnType reads a colon and a type if a => follows them.
func (p *Parser) tryArrowReturnType() (returnType Type) {
	if !p.attempt(returnTypeGuess, func() bool {
		p.next()
		returnType = p.returnType()
		return p.tok == tArrow && !p.newline
	}) {
		return nil
	}
	return returnType
}

// asyncOperand reads an async arrow function, or any other operand that starts
// with the word async.
func (p *Parser) asyncOperand(at position) (n Expr, isArrow bool) {
	start := p.start
	if p.peekOnLine() == tFunction {
		return p.postfix(p.functionExpression(), start), false
	}
	n = p.name()
	switch {
	case p.newline:
	case p.tok == tArrow:
		return p.simpleArrow(n, start, false, at), true
	case p.tok.isIdentifier() && p.peek().tok == tArrow:
		if p.tok == tAwait {
			p.fail(p.start, awaitAsName)
		}
		if n = p.identifier(); p.newline {
			p.fail(p.end, "No line break is allowed before '=>'.")
		}
		return p.simpleArrow(n, start, true, at), true
	case p.tok == tLess && p.TypeScript:
		if arrow, ok := p.genericArrow(start, true, at); ok {
			return arrow, true
		}
	case p.tok == tLParen:
		arrow, list := p.arrowOrList(start, true, at)
		if arrow != nil {
			return arrow, true
		}
		p.endExpressionList(list)
		call := alloc(p, &p.nodes.calls)
		call.Span, call.Callee, call.Arguments = p.from(start), n, p.popList(list.base)
		n = call
	}
	return p.postfix(n, start), false
}

// genericArrow reads <T>(x) => y, unless the < starts something else.
func (p *Parser) genericArrow(start int, async bool, at position) (n Expr, isArrow bool) {
	var signature Signature
	if !p.attempt(genericArrowGuess, func() bool {
		signature.TypeParameters = p.typeParameters(Const)
		if p.JSX && !async && p.couldBeTag(signature.TypeParameters) {
			return false
		}
		paramsStart := p.start
		signature.Params = p.params(false)
		p.checkNoSuspension(paramsStart)
		if p.eat(tColon) {
			signature.ReturnType = p.returnType()
		}
		return p.tok == tArrow && !p.newline
	}) {
		return nil, false
	}
	arrow := alloc(p, &p.nodes.arrows)
	arrow.Async, arrow.TypeParameters = async, signature.TypeParameters
	arrow.Params, arrow.ReturnType = signature.Params, signature.ReturnType
	p.arrowBody(arrow, start, at)
	return arrow, true
}

// couldBeTag reports whether type parameters look like the JSX tag <T>.
func (p *Parser) couldBeTag(n *TSTypeParameterDeclaration) bool {
	return p.failed || len(n.Params) == 1 && n.Params[0].Constraint == nil && n.Params[0].Default == nil &&
		p.tokenAt(n.Params[0].End()).tok != tComma
}

func (p *Parser) simpleArrow(param Pattern, start int, async bool, at position) Expr {
	n := alloc(p, &p.nodes.arrows)
	n.Async, n.Params = async, append(makeList(p, &p.nodes.lists, 1), param)
	p.arrowBody(n, start, at)
	return n
}

// arrowBody reads the => and what follows it.
func (p *Parser) arrowBody(n *ArrowFunctionExpression, start int, at position) {
	p.next()
	outerContext, outerCover, outerScope := p.context, p.cover, p.openScope(functionScope)
	p.context &^= canAwait | canYield | canBreak | canContinue | staticBlock
	if n.Async {
		p.context |= canAwait
	}
	p.checkOptionalPatterns(n.Params)
	if p.tok == tLBrace {
		n.Body = p.functionBody(nil, n.Params, true, start)
	} else {
		p.declareParams(n.Params, true)
		n.Body = p.conciseBody(at)
	}
	p.closeScope(outerScope)
	p.context, p.cover = outerContext, outerCover
	n.Span = p.from(start)
}

// A spareBody is the body of an arrow function whose head was misread. It is
// the same under the other reading, and using it again keeps a chain of
// a ? (b) : c => ... linear.
type spareBody struct {
	node  Expr
	arrow int // the offset after its =>
	end   mark
}

func (p *Parser) conciseBody(at position) Expr {
	spare := &p.spareBody
	if spare.node == nil || spare.arrow != p.prevEnd || p.failed || p.in(canAwait) {
		return p.assignment(at & inConsequent)
	}
	p.rewindLeft += spare.end.start - p.start
	p.restore(spare.end)
	body := spare.node
	*spare = spareBody{}
	return body
}
