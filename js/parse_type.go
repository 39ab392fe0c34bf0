package js

// typeAnnotation reads a colon and a type, or returns nil.
func (p *Parser) typeAnnotation() Type {
	if p.tok != tColon || !p.TypeScript {
		return nil
	}
	p.next()
	return p.tsType()
}

// tsType reads a whole type.
func (p *Parser) tsType() Type {
	outer := p.context
	p.context &^= noConditionalType
	n := p.conditionalType()
	p.context = outer
	return n
}

func (p *Parser) conditionalType() Type {
	p.descend()
	start := p.start
	n := p.functionOrUnionType()
	if p.tok == tExtends && !p.newline && !p.in(noConditionalType) {
		p.next()
		conditional := &TSConditionalType{CheckType: n, ExtendsType: p.extendsType()}
		p.expect(tQuestion)
		conditional.TrueType = p.conditionalType()
		p.expect(tColon)
		conditional.FalseType = p.conditionalType()
		conditional.Span, n = p.from(start), conditional
	}
	p.ascend()
	return n
}

// extendsType reads the type after extends, which ends before a ?.
func (p *Parser) extendsType() Type {
	outer := p.context
	p.context |= noConditionalType
	n := p.conditionalType()
	p.context = outer
	return n
}

func (p *Parser) functionOrUnionType() Type {
	start := p.start
	switch {
	case p.tok == tLess, p.tok == tLParen && p.atFunctionType():
		n := alloc(p, &p.nodes.functionTypes)
		p.signature(&n.Signature, tArrow)
		n.Span = p.from(start)
		return n
	case p.tok == tNew, p.tok == tAbstract && p.peek().tok == tNew:
		n := &TSConstructorType{Abstract: p.eat(tAbstract)}
		p.next()
		p.signature(&n.Signature, tArrow)
		n.Span = p.from(start)
		return n
	}
	base := len(p.stack)
	if p.tok != tPipe {
		first := p.intersectionType()
		if p.tok != tPipe {
			return first
		}
		p.push(first)
	}
	for p.eat(tPipe) {
		p.push(p.intersectionType())
	}
	n := alloc(p, &p.nodes.unions)
	n.Span, n.Types = p.from(start), p.popList(base)
	return n
}

// atFunctionType reports whether the parenthesis under the cursor opens
// parameters, as opposed to grouping a type.
func (p *Parser) atFunctionType() bool {
	m := p.mark()
	p.next()
	found := p.tok == tRParen || p.tok == tEllipsis
	if p.tok.isIdentifier() || p.tok == tThis || p.tok == tLBrace || p.tok == tLBracket {
		if p.tok.isWord() {
			p.next()
		} else {
			p.bindingTarget()
		}
		found = p.tok == tColon || p.tok == tComma || p.tok == tQuestion || p.tok == tAssign || p.eat(tRParen) && p.tok == tArrow
	}
	p.rewind(m)
	return found
}

func (p *Parser) intersectionType() Type {
	start, base := p.start, len(p.stack)
	if p.tok != tAmpersand {
		first := p.operatorType()
		if p.tok != tAmpersand {
			return first
		}
		p.push(first)
	}
	for p.eat(tAmpersand) {
		p.push(p.operatorType())
	}
	n := alloc(p, &p.nodes.intersections)
	n.Span, n.Types = p.from(start), p.popList(base)
	return n
}

func (p *Parser) operatorType() Type {
	start := p.start
	switch tok := p.tok; tok {
	case tKeyof, tReadonly, tUnique:
		p.next()
		p.descend()
		n := alloc(p, &p.nodes.typeOperators)
		n.Operator, n.TypeAnnotation = tokenText[tok], p.operatorType()
		n.Span = p.from(start)
		p.ascend()
		if tok == tReadonly && !is[*TSArrayType](n.TypeAnnotation) && !is[*TSTupleType](n.TypeAnnotation) {
			p.fail(start, "'readonly' type modifier is only permitted on array and tuple literal types.")
		}
		return n
	case tInfer:
		return p.inferType()
	}
	n := p.primaryType()
	for p.tok == tLBracket && !p.newline {
		if p.next(); p.eat(tRBracket) {
			array := alloc(p, &p.nodes.arrayTypes)
			array.Span, array.ElementType, n = p.from(start), n, array
			continue
		}
		access := alloc(p, &p.nodes.indexedTypes)
		access.ObjectType, access.IndexType = n, p.tsType()
		p.expect(tRBracket)
		access.Span, n = p.from(start), access
	}
	return n
}

func (p *Parser) inferType() Type {
	start := p.start
	p.next()
	nameStart := p.start
	param := alloc(p, &p.nodes.typeParams)
	param.Name = p.identifier().Name
	// In infer U extends X ? Y : Z, the extends may start a conditional type.
	if p.tok == tExtends && !p.attempt(inferConstraintGuess, func() bool {
		p.next()
		param.Constraint = p.extendsType()
		return p.in(noConditionalType) || p.tok != tQuestion
	}) {
		param.Constraint = nil
	}
	param.Span = p.from(nameStart)
	return &TSInferType{p.from(start), param}
}

func (p *Parser) primaryType() Type {
	start := p.start
	switch p.tok {
	case tPrimitiveType, tVoid, tNull:
		if c := p.byteAt(p.end); (c == '.' || c <= ' ' || c == '/') && p.peek().tok == tDot {
			return p.typeReference()
		}
		return p.keywordType()
	case tString, tNumber, tBigInt, tTrue, tFalse, tMinus, tBacktick:
		return p.literalType()
	case tLBrace:
		if p.atMappedType() {
			return p.mappedType()
		}
		n := alloc(p, &p.nodes.typeLiterals)
		n.Members = p.typeMembers()
		n.Span = p.from(start)
		return n
	case tLBracket:
		return p.tupleType()
	case tLParen:
		p.next()
		n := alloc(p, &p.nodes.parenTypes)
		n.TypeAnnotation = p.tsType()
		p.expect(tRParen)
		n.Span = p.from(start)
		return n
	case tThis:
		this := &TSThisType{p.tokenSpan()}
		if p.next(); p.tok == tIs && !p.newline {
			return p.typePredicate(start, false, this)
		}
		return this
	case tTypeof:
		p.next()
		n := alloc(p, &p.nodes.typeQueries)
		if p.tok == tImport {
			n.ExprName = p.importType()
		} else {
			n.ExprName = p.entityName()
		}
		n.TypeArguments = p.typeArgumentsOnLine()
		n.Span = p.from(start)
		return n
	case tImport:
		return p.importType()
	}
	if !p.tok.isIdentifier() {
		p.unexpected()
	}
	return p.typeReference()
}

func (p *Parser) keywordType() Type {
	n := alloc(p, &p.nodes.keywordTypes)
	n.Span, n.Keyword = p.tokenSpan(), p.word()
	p.next()
	return n
}

func (p *Parser) literalType() Type {
	start := p.start
	n := alloc(p, &p.nodes.literalTypes)
	switch p.tok {
	case tBacktick:
		n.Literal = p.templateLiteral(typeTemplate)
	case tMinus:
		if p.next(); p.tok != tNumber && p.tok != tBigInt {
			p.unexpectedAt(start)
		}
		negative := alloc(p, &p.nodes.unaries)
		negative.Operator, negative.Argument = Sub, p.primary()
		negative.Span, n.Literal = p.from(start), negative
	default:
		n.Literal = p.primary()
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) typeReference() Type {
	start := p.start
	n := alloc(p, &p.nodes.typeReferences)
	n.TypeName = p.entityName()
	n.TypeArguments = p.typeArgumentsOnLine()
	n.Span = p.from(start)
	return n
}

// entityName reads A or A.B.C.
func (p *Parser) entityName() Node {
	start := p.start
	var n Node = p.name()
	for p.eat(tDot) {
		qualified := alloc(p, &p.nodes.qualifiedNames)
		qualified.Left, qualified.Right = n, p.name()
		qualified.Span, n = p.from(start), qualified
	}
	return n
}

func (p *Parser) importType() Type {
	start := p.start
	p.next()
	if p.expect(tLParen); p.tok != tString {
		p.fail(p.start, "Argument in a type import must be a string literal.")
	}
	n := &TSImportType{Argument: p.stringLiteral()}
	if p.eat(tComma) {
		if p.tok != tLBrace {
			p.expected(tLBrace)
		}
		n.Options = p.enclosedAssignment(0)
	}
	p.expect(tRParen)
	if p.eat(tDot) {
		n.Qualifier = p.entityName()
	}
	if p.atLess() {
		n.TypeArguments = p.typeArguments()
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) tupleType() Type {
	start, base := p.start, len(p.stack)
	p.next()
	afterOptional := false
	for p.tok != tRBracket && !p.failed {
		var element Type
		if restStart := p.start; p.eat(tEllipsis) {
			rest, _ := p.tupleElement()
			element = &TSRestType{p.from(restStart), rest}
		} else {
			var optional bool
			if element, optional = p.tupleElement(); afterOptional && !optional {
				p.fail(element.Pos(), "A required element cannot follow an optional element.")
			}
			afterOptional = optional
		}
		p.push(element)
		p.separator(tRBracket)
	}
	p.next()
	n := alloc(p, &p.nodes.tuples)
	n.Span, n.ElementTypes = p.from(start), p.popList(base)
	return n
}

func (p *Parser) tupleElement() (element Type, optional bool) {
	start := p.start
	if p.tok.isWord() {
		if ahead := p.peek(); ahead.tok == tColon || ahead.tok == tQuestion && p.tokenAt(ahead.end).tok == tColon {
			n := alloc(p, &p.nodes.namedMembers)
			n.Label = p.name()
			n.Optional = p.eat(tQuestion)
			n.ElementType = p.typeAnnotation()
			n.Span = p.from(start)
			return n, n.Optional
		}
	}
	if element = p.tsType(); p.eat(tQuestion) {
		return &TSOptionalType{p.from(start), element}, true
	}
	return element, false
}

func (p *Parser) typeArgumentsOnLine() *TSTypeParameterInstantiation {
	if !p.atLess() || p.newline {
		return nil
	}
	return p.typeArguments()
}

func (p *Parser) typeArguments() *TSTypeParameterInstantiation {
	start, base := p.start, len(p.stack)
	if p.isDeadEnd(start, typeListGuess) {
		p.unexpected()
	} else {
		p.end = start + 1 // of a <<, the second half starts a generic function type
	}
	if p.next(); p.tok == tGreater {
		p.fail(start, "Type argument list cannot be empty.")
	}
	for p.tok != tGreater && !p.failed {
		p.push(p.tsType())
		p.separator(tGreater)
	}
	if p.failed && p.guesses > 0 && p.failedAt-start > longGuess {
		// In a < b < c < d, each < would read the rest of the chain again.
		p.addDeadEnd(start, typeListGuess)
	}
	p.next()
	n := alloc(p, &p.nodes.typeArguments)
	n.Span, n.Params = p.from(start), p.popList(base)
	return n
}
