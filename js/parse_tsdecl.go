package js

// tsDeclaration reads a declaration that only TypeScript has, or returns nil.
func (p *Parser) tsDeclaration(at placement) Stmt {
	switch p.tok {
	case tInterface:
		if !p.peek().newline {
			return p.interfaceDeclaration()
		}
	case tType:
		if startsBindingName(p.peekOnLine()) {
			return p.typeAlias()
		}
	case tEnum:
		return p.enumDeclaration()
	case tConst:
		// Peeking is too slow for so common a word.
		if c := p.byteAt(p.end + 1); (c == 'e' || !nameByte[c]) && p.peek().tok == tEnum {
			return p.enumDeclaration()
		}
	case tNamespace, tModule:
		if ahead := p.peekOnLine(); ahead.isIdentifier() || ahead == tString && p.tok == tModule {
			return p.moduleDeclaration()
		}
	case tGlobal:
		if p.peek().tok == tLBrace {
			return p.moduleDeclaration()
		}
	case tAbstract:
		if p.peekOnLine() == tClass {
			return p.classDeclaration(p.start, nil, at)
		}
	case tDeclare:
		if ahead := p.peekOnLine(); ahead.isWord() && precedence[ahead] == 0 && at != afterDeclare {
			return p.ambientDeclaration()
		}
	}
	return nil
}

func (p *Parser) ambientDeclaration() Stmt {
	start, outer := p.start, p.context
	p.context = outer&^strict | ambient
	p.next()
	declaration := p.declaration(afterDeclare)
	p.context = outer
	switch n := declaration.(type) {
	case *VariableDeclaration:
		n.Declare = true
	case *TSDeclareFunction:
		n.Declare = true
	case *ClassDeclaration:
		n.Declare = true
	case *TSInterfaceDeclaration:
		n.Declare = true
	case *TSTypeAliasDeclaration:
		n.Declare = true
	case *TSEnumDeclaration:
		n.Declare = true
	case *TSModuleDeclaration:
		n.Declare = true
	default:
		p.fail(p.prevEnd, "Missing semicolon.")
		return nil
	}
	declaration.span().From = int32(start)
	return declaration
}

func (p *Parser) interfaceDeclaration() Stmt {
	start := p.start
	if p.next(); !p.tok.isIdentifier() {
		p.fail(p.start, "'interface' declarations must be followed by an identifier.")
	}
	n := alloc(p, &p.nodes.interfaces)
	n.ID = p.identifier()
	p.declare(n.ID, bindInterface)
	n.TypeParameters = p.typeParameters(Const | VarianceIn | VarianceOut)
	if p.tok == tExtends {
		n.Extends = p.heritage()
	}
	bodyStart := p.start
	n.Body = alloc(p, &p.nodes.interfaceBodies)
	n.Body.Body = p.typeMembers()
	n.Span, n.Body.Span = p.from(start), p.from(bodyStart)
	return n
}

// heritage reads an extends or an implements clause.
func (p *Parser) heritage() []*TSExpressionWithTypeArguments {
	keyword, base := p.tok, len(p.stack)
	if p.next(); p.tok == tLBrace {
		p.fail(p.start, "'"+tokenText[keyword]+"' list cannot be empty.")
	}
	for p.tok != tLBrace && !p.failed {
		start := p.start
		n := alloc(p, &p.nodes.heritages)
		if n.Expression = p.entityName(); p.atLess() {
			n.TypeArguments = p.typeArguments()
		}
		n.Span = p.from(start)
		p.push(n)
		p.separator(tLBrace)
	}
	return popListOf(p, &p.nodes.heritageLists, base)
}

func (p *Parser) typeAlias() Stmt {
	start := p.start
	p.next()
	n := alloc(p, &p.nodes.aliases)
	n.ID = p.identifier()
	p.declare(n.ID, bindAlias)
	n.TypeParameters = p.typeParameters(VarianceIn | VarianceOut)
	p.expect(tAssign)
	if p.tok == tName && p.word() == "intrinsic" && p.peek().tok != tDot {
		n.TypeAnnotation = p.keywordType()
	} else {
		n.TypeAnnotation = p.tsType()
	}
	p.semicolon()
	n.Span = p.from(start)
	return n
}

func (p *Parser) enumDeclaration() Stmt {
	start := p.start
	n := &TSEnumDeclaration{Const: p.eat(tConst)}
	p.next()
	if n.ID = p.identifier(); n.Const {
		p.declare(n.ID, bindConstEnum)
	} else {
		p.declare(n.ID, bindEnum)
	}
	p.expect(tLBrace)
	for p.tok != tRBrace && !p.failed {
		member := &TSEnumMember{ID: p.moduleExportName()}
		if p.eat(tAssign) {
			member.Initializer = p.assignment(0)
		}
		member.Span = p.from(member.ID.Pos())
		n.Members = append(n.Members, member)
		p.separator(tRBrace)
	}
	p.next()
	n.Span = p.from(start)
	return n
}

// moduleDeclaration reads from the word namespace, module or global.
func (p *Parser) moduleDeclaration() Stmt {
	start := p.start
	n := &TSModuleDeclaration{Global: p.tok == tGlobal}
	if !n.Global {
		p.next()
	}
	if n.Global || p.tok == tString {
		if n.ID = p.moduleExportName(); p.tok == tLBrace {
			n.Body = p.moduleBlock()
		} else {
			p.semicolon()
		}
	} else {
		id := p.identifier()
		p.declare(id, bindAmbient)
		n.ID, n.Body = id, p.namespaceBody()
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) namespaceBody() Node {
	if !p.eat(tDot) {
		return p.moduleBlock()
	}
	p.descend()
	n := &TSModuleDeclaration{ID: p.identifier(), Body: p.namespaceBody()}
	p.ascend()
	n.Span = p.from(n.ID.Pos())
	return n
}

func (p *Parser) moduleBlock() Node {
	start := p.start
	p.expect(tLBrace)
	outerContext, outerScope := p.context, p.openScope(moduleScope)
	p.context &= strict | ambient
	body := p.statements(tRBrace, topLevel)
	p.closeScope(outerScope)
	p.context = outerContext
	p.next()
	return &TSModuleBlock{p.from(start), body}
}

// tsExport reads the exports that only TypeScript has, or returns nil.
func (p *Parser) tsExport(start int) Stmt {
	switch {
	case p.eat(tImport):
		return p.importEquals(start, true, p.eatImportType())
	case p.eat(tAssign):
		expression := p.expression()
		p.semicolon()
		return &TSExportAssignment{p.from(start), expression}
	case p.eat(tAs):
		p.expect(tNamespace)
		id := p.identifier()
		p.semicolon()
		return &TSNamespaceExportDeclaration{p.from(start), id}
	}
	return nil
}

func (p *Parser) importEquals(start int, export, typeOnly bool) Stmt {
	n := &TSImportEqualsDeclaration{Export: export, TypeOnly: typeOnly, ID: p.identifier()}
	p.declare(n.ID, bindImport)
	p.expect(tAssign)
	if referenceStart := p.start; p.word() == "require" && p.peek().tok == tLParen {
		p.next()
		p.next()
		source := p.stringLiteral()
		p.expect(tRParen)
		n.ModuleReference = &TSExternalModuleReference{p.from(referenceStart), source}
	} else if n.ModuleReference = p.entityName(); typeOnly {
		p.fail(referenceStart, "An import alias can not use 'import type'.")
	}
	p.semicolon()
	n.Span = p.from(start)
	return n
}
