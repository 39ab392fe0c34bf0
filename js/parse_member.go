package js

// typeParameters reads <T, U>, or returns nil.
func (p *Parser) typeParameters(allowed Modifiers) *TSTypeParameterDeclaration {
	if p.tok != tLess || !p.TypeScript {
		return nil
	}
	start, base := p.start, len(p.stack)
	if p.next(); p.tok == tGreater {
		p.fail(start, "Type parameter list cannot be empty.")
	}
	for p.tok != tGreater && !p.failed {
		p.push(p.typeParameter(allowed))
		p.separator(tGreater)
	}
	p.next()
	n := alloc(p, &p.nodes.typeParamDecls)
	n.Span, n.Params = p.from(start), popListOf(p, &p.nodes.typeParamLists, base)
	return n
}

func (p *Parser) typeParameter(allowed Modifiers) *TSTypeParameter {
	start := p.start
	n := alloc(p, &p.nodes.typeParams)
	n.Modifiers = p.modifiers(Const | VarianceIn | VarianceOut)
	if extra := n.Modifiers &^ allowed; extra != 0 {
		p.fail(start, "'"+extra.first()+"' modifier cannot appear on a type parameter.")
	}
	n.Name = p.identifier().Name
	if p.eat(tExtends) {
		n.Constraint = p.tsType()
	}
	if p.eat(tAssign) {
		n.Default = p.tsType()
	}
	n.Span = p.from(start)
	return n
}

// signature reads parameters and a return type after the given token. Only
// after a colon is the type optional.
func (p *Parser) signature(s *Signature, beforeResult token) {
	s.TypeParameters = p.typeParameters(Const)
	s.Params = p.params(false)
	for _, param := range s.Params {
		if is[*AssignmentPattern](param) {
			p.fail(param.Pos(), "Name in a signature must be an Identifier, ObjectPattern or ArrayPattern, instead got AssignmentPattern.")
		}
	}
	if beforeResult == tArrow || p.tok == beforeResult {
		p.expect(beforeResult)
		s.ReturnType = p.returnType()
	}
}

// returnType reads a type or a type predicate.
func (p *Parser) returnType() Type {
	if !p.tok.isIdentifier() {
		return p.tsType()
	}
	start, ahead := p.start, p.peek()
	asserts := p.tok == tAsserts && (ahead.tok.isIdentifier() || ahead.tok == tThis)
	switch {
	case asserts && ahead.tok == tThis:
		p.next()
		p.next()
		return p.typePredicate(start, true, &TSThisType{span(ahead.start, ahead.end)})
	case asserts:
		p.next()
	case ahead.tok != tIs || ahead.newline:
		return p.tsType()
	}
	return p.typePredicate(start, asserts, p.identifier())
}

func (p *Parser) typePredicate(start int, asserts bool, subject Node) Type {
	n := &TSTypePredicate{Asserts: asserts, ParameterName: subject}
	if !p.newline && p.eat(tIs) {
		n.TypeAnnotation = p.tsType()
	}
	n.Span = p.from(start)
	return n
}

// typeMembers reads the braces of a type literal or an interface.
func (p *Parser) typeMembers() []Node {
	base := len(p.stack)
	p.expect(tLBrace)
	for p.tok != tRBrace && !p.failed {
		p.push(p.typeMember())
	}
	p.next()
	return p.popList(base)
}

// endMember reads the separator after a member and returns the member's span.
func (p *Parser) endMember(start int) Span {
	if !p.eat(tComma) && !p.eat(tSemicolon) && !p.atStatementEnd() {
		p.expected(tSemicolon)
	}
	return p.from(start)
}

func startsSignature(tok token) bool { return tok == tLParen || tok == tLess }

func (p *Parser) typeMember() Node {
	start := p.start
	var modifiers Modifiers
	kind := Method
	if p.tok != tName {
		if n := p.unnamedSignature(); n != nil {
			return n
		}
		modifiers = p.modifiers(accessibility | Static | Abstract | Override | Readonly | Declare)
		if extra := modifiers &^ Readonly; extra != 0 {
			p.fail(start, "'"+extra.first()+"' modifier cannot appear on a type member.")
		}
		if p.atIndexSignature() {
			return p.indexSignature(start, modifiers)
		}
		if p.tok == tGet || p.tok == tSet {
			kind = p.accessorKind()
		}
	}
	key, computed := p.propertyKey()
	optional := kind == Method && p.eat(tQuestion)
	if kind == Method && !startsSignature(p.tok) {
		n := alloc(p, &p.nodes.propertySigs)
		n.Key, n.Computed, n.Optional, n.Readonly = key, computed, optional, modifiers != 0
		n.TypeAnnotation = p.typeAnnotation()
		n.Span = p.endMember(start)
		return n
	}
	if modifiers != 0 {
		p.fail(start, "'readonly' modifier can only appear on a property declaration or index signature.")
	}
	n := alloc(p, &p.nodes.methodSigs)
	n.Kind, n.Key, n.Computed, n.Optional = kind, key, computed, optional
	p.signature(&n.Signature, tColon)
	n.Span = p.endMember(start)
	p.checkAccessor(kind, n.Params, start)
	switch {
	case kind != Method && n.TypeParameters != nil:
		p.fail(n.TypeParameters.Pos(), "An accessor cannot have type parameters.")
	case kind == Setter && n.ReturnType != nil:
		p.fail(n.ReturnType.Pos(), "A 'set' accessor cannot have a return type annotation.")
	}
	return n
}

// unnamedSignature reads a call or a construct signature, or returns nil.
func (p *Parser) unnamedSignature() Node {
	start := p.start
	switch {
	case startsSignature(p.tok):
		n := &TSCallSignatureDeclaration{}
		p.signature(&n.Signature, tColon)
		n.Span = p.endMember(start)
		return n
	case p.tok == tNew && startsSignature(p.peek().tok):
		p.next()
		n := &TSConstructSignatureDeclaration{}
		p.signature(&n.Signature, tColon)
		n.Span = p.endMember(start)
		return n
	}
	return nil
}

// atBracketedName reports whether a [, a name and the given token come next.
func (p *Parser) atBracketedName(after token) bool {
	if p.tok != tLBracket {
		return false
	}
	name := p.peek()
	return name.tok.isIdentifier() && p.tokenAt(name.end).tok == after
}

func (p *Parser) atIndexSignature() bool { return p.TypeScript && p.atBracketedName(tColon) }

func (p *Parser) indexSignature(start int, modifiers Modifiers) Node {
	p.next()
	n := &TSIndexSignature{Modifiers: modifiers, Parameter: p.identifier()}
	p.annotate(n.Parameter, false)
	p.expect(tRBracket)
	n.TypeAnnotation = p.typeAnnotation()
	n.Span = p.endMember(start)
	return n
}

func (p *Parser) atMappedType() bool {
	m := p.mark()
	p.next()
	found := p.tok == tPlus || p.tok == tMinus
	if !found {
		p.eat(tReadonly)
		found = p.atBracketedName(tIn)
	}
	p.restore(m)
	return found
}

func (p *Parser) mappedType() Type {
	start := p.start
	p.next()
	n := &TSMappedType{Readonly: p.signed(tReadonly), TypeParameter: alloc(p, &p.nodes.typeParams)}
	p.expect(tLBracket)
	nameStart := p.start
	n.TypeParameter.Name = p.identifier().Name
	p.expect(tIn)
	n.TypeParameter.Constraint = p.tsType()
	n.TypeParameter.Span = p.from(nameStart)
	if p.eat(tAs) {
		n.NameType = p.tsType()
	}
	p.expect(tRBracket)
	n.Optional = p.signed(tQuestion)
	n.TypeAnnotation = p.typeAnnotation()
	p.semicolon()
	p.expect(tRBrace)
	n.Span = p.from(start)
	return n
}

// signed reads a modifier of a mapped type, with its sign.
func (p *Parser) signed(modifier token) Sign {
	switch {
	case p.eat(modifier):
		return Present
	case p.eat(tPlus):
		p.expect(modifier)
		return Plus
	case p.eat(tMinus):
		p.expect(modifier)
		return Minus
	}
	return Absent
}
