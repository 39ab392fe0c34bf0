package js

import "strings"

// chain reads property accesses, tagged templates and, if allowed, calls.
func (p *Parser) chain(n Expr, start int, calls bool) Expr {
	inChain := false
	for {
		switch p.tok {
		case tDot:
			p.next()
			n = p.namedMember(n, start, false, inChain)
		case tLBracket:
			n = p.computedMember(n, start, false, inChain)
		case tLParen:
			if !calls {
				return n
			}
			n = p.call(n, start, nil, false, inChain)
		case tQuestionDot:
			if !calls {
				p.fail(p.start, "Constructors in/after an Optional Chain are not allowed.")
			}
			n, inChain = p.optionalLink(n, start), true
		case tBacktick:
			n = p.taggedTemplate(n, start, nil, inChain)
		case tBang:
			if !p.TypeScript || p.newline {
				return n
			}
			p.next()
			nonNull := alloc(p, &p.nodes.nonNulls)
			nonNull.Span, nonNull.Expression, n = p.from(start), n, nonNull
		case tLess, tShl:
			switch arguments := p.tryTypeArguments(); {
			case arguments == nil:
				return n
			case p.tok == tLParen && calls:
				n = p.call(n, start, arguments, false, inChain)
			case p.tok == tBacktick:
				n = p.taggedTemplate(n, start, arguments, inChain)
			default:
				n = &TSInstantiationExpression{p.from(start), n, arguments}
				if p.tok != tDot && p.tok != tQuestionDot {
					return n
				}
				if p.tok == tDot || p.peek().tok != tLParen {
					p.fail(p.start, "Invalid property access after an instantiation expression. "+
						"You can either wrap the instantiation expression in parentheses, or delete the type arguments.")
				}
			}
		default:
			return n
		}
	}
}

func (p *Parser) optionalLink(object Expr, start int) Expr {
	p.next()
	switch {
	case p.tok == tLBracket:
		return p.computedMember(object, start, true, true)
	case p.tok == tLParen:
		return p.call(object, start, nil, true, true)
	case p.atLess() && p.TypeScript:
		return p.call(object, start, p.typeArguments(), true, true)
	}
	return p.namedMember(object, start, true, true)
}

func (p *Parser) namedMember(object Expr, start int, optional, inChain bool) Expr {
	n := alloc(p, &p.nodes.members)
	n.Object, n.Optional, n.InChain = object, optional, inChain
	if p.tok == tPrivateName {
		if is[*Super](object) {
			p.fail(start, "Private fields can't be accessed on super.")
		}
		name := p.privateName()
		p.usePrivateName(name)
		n.Property = name
	} else {
		n.Property = p.name()
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) computedMember(object Expr, start int, optional, inChain bool) Expr {
	p.next()
	n := alloc(p, &p.nodes.members)
	n.Object, n.Property = object, p.enclosedExpression()
	p.expect(tRBracket)
	n.Span, n.Computed, n.Optional, n.InChain = p.from(start), true, optional, inChain
	return n
}

func (p *Parser) call(callee Expr, start int, types *TSTypeParameterInstantiation, optional, inChain bool) Expr {
	n := alloc(p, &p.nodes.calls)
	n.Callee, n.TypeArguments, n.Arguments = callee, types, p.arguments()
	n.Span, n.Optional, n.InChain = p.from(start), optional, inChain
	if is[*Import](callee) {
		if len(n.Arguments) == 0 || len(n.Arguments) > 2 {
			p.fail(start, "`import()` requires exactly one or two arguments.")
		}
		for _, argument := range n.Arguments {
			if is[*SpreadElement](argument) {
				p.fail(argument.Pos(), "`...` is not allowed in `import()`.")
			}
		}
	}
	return n
}

func (p *Parser) arguments() []Expr {
	p.expect(tLParen)
	outer, patternOnly := p.allowIn(), p.cover.patternOnly
	p.cover.patternOnly = 0
	base := len(p.stack)
	for p.tok != tRParen && !p.failed {
		if p.tok == tComma {
			p.fail(p.end, "Unexpected token ','.")
		}
		p.push(p.element(0))
		p.elementSeparator(tRParen)
	}
	p.endCover(patternOnly)
	p.context = outer
	p.next()
	return p.popList(base)
}

func (p *Parser) taggedTemplate(tag Expr, start int, types *TSTypeParameterInstantiation, inChain bool) Expr {
	quasi := p.templateLiteral(taggedTemplate)
	if inChain {
		p.fail(start, "Tagged Template Literals are not allowed in optionalChain.")
	}
	return &TaggedTemplateExpression{p.from(start), tag, types, quasi}
}

// tryTypeArguments reads the <T> of f<T>(x), or returns nil if the < compares.
func (p *Parser) tryTypeArguments() (arguments *TSTypeParameterInstantiation) {
	if !p.TypeScript {
		return nil
	}
	if p.lastGreater == 0 {
		p.lastGreater = strings.LastIndexByte(p.src, '>') + 2
	}
	if p.lastGreater-2 < p.start || !p.attempt(typeArgumentsGuess, func() bool {
		arguments = p.typeArguments()
		if c := p.byteAt(p.prevEnd); c == '>' || c == '=' {
			return false
		}
		switch p.tok {
		case tLParen, tBacktick, tAs, tSatisfies:
			return true
		case tGreater:
			return false
		}
		return p.newline || !p.tok.startsExpression()
	}) {
		return nil
	}
	return arguments
}
