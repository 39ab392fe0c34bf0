package js

// moduleItem reads an import or an export.
func (p *Parser) moduleItem(start int, decorators []*Decorator, at placement) (n Stmt) {
	if at != topLevel {
		p.fail(p.start, "'import' and 'export' may only appear at the top level.")
	}
	if p.eat(tImport) {
		n = p.importDeclaration(start)
	} else {
		p.next()
		n = p.exportDeclaration(start, decorators)
	}
	if !p.module {
		p.fail(start, `'import' and 'export' may appear only with 'sourceType: "module"'`)
	}
	return n
}

func (p *Parser) importDeclaration(start int) Stmt {
	typeOnly := p.eatImportType()
	if p.TypeScript && p.tok.isIdentifier() && p.peek().tok == tAssign {
		return p.importEquals(start, false, typeOnly)
	}
	n := alloc(p, &p.nodes.imports)
	n.TypeOnly = typeOnly
	if p.tok != tString || typeOnly {
		n.Specifiers = p.importSpecifiers(typeOnly)
		p.expect(tFrom)
	}
	n.Source, n.Attributes = p.stringLiteral(), p.importAttributes()
	p.semicolon()
	n.Span = p.from(start)
	if typeOnly && len(n.Specifiers) > 1 && is[*ImportDefaultSpecifier](n.Specifiers[0]) {
		p.fail(start, "A type-only import can specify a default import or named bindings, but not both.")
	}
	return n
}

// eatImportType reads the word type after import, unless it is the imported name.
func (p *Parser) eatImportType() bool {
	if p.tok != tType || !p.TypeScript {
		return false
	}
	ahead := p.peek()
	if ahead.tok == tComma || ahead.tok == tAssign || ahead.tok == tFrom && p.tokenAt(ahead.end).tok == tString {
		return false
	}
	p.next()
	return true
}

func (p *Parser) importSpecifiers(typeOnly bool) []Node {
	base := len(p.stack)
	if p.tok.isWord() {
		n := alloc(p, &p.nodes.defaultImports)
		n.Local = p.identifier()
		n.Span = n.Local.Span
		p.declare(n.Local, bindLet)
		p.push(n)
		if !p.eat(tComma) {
			return p.popList(base)
		}
	}
	if start := p.start; p.eat(tStar) {
		p.expect(tAs)
		local := p.identifier()
		p.declare(local, bindLet)
		p.push(&ImportNamespaceSpecifier{p.from(start), local})
		return p.popList(base)
	}
	p.expect(tLBrace)
	for p.tok != tRBrace && !p.failed {
		p.push(p.importSpecifier(typeOnly))
		if p.eat(tColon) {
			p.fail(p.start, "ES2015 named imports do not destructure. Use another statement for destructuring after the import.")
		}
		p.separator(tRBrace)
	}
	p.next()
	return p.popList(base)
}

func (p *Parser) importSpecifier(inTypeImport bool) Node {
	start := p.start
	n := alloc(p, &p.nodes.importSpecs)
	if n.TypeOnly = p.eatSpecifierType(); n.TypeOnly && inTypeImport {
		p.fail(start, "The 'type' modifier cannot be used on a named import when 'import type' is used on its import statement.")
	}
	tok := p.tok
	n.Imported = p.moduleExportName()
	if p.eat(tAs) {
		n.Local = p.identifier()
	} else if id, ok := n.Imported.(*Identifier); ok {
		if tok != tName {
			p.checkReserved(tok, id.Name, id.Pos())
		}
		n.Local = p.cloneIdentifier(id)
	} else {
		p.fail(start, "A string literal cannot be used as an imported binding.\n- Did you mean `import { \""+NameOf(n.Imported)+"\" as foo }`?")
		return n
	}
	n.Span = p.from(start)
	if p.TypeScript {
		p.declare(n.Local, bindImport)
	} else {
		p.declare(n.Local, bindLet)
	}
	return n
}

// eatSpecifierType reads the word type in braces, unless it is the name.
func (p *Parser) eatSpecifierType() bool {
	if p.tok != tType || !p.TypeScript {
		return false
	}
	isName := func(tok token) bool { return tok.isWord() || tok == tString }
	second := p.peek()
	if !isName(second.tok) {
		return false
	}
	if second.tok == tAs {
		// Three words rename type; two or four are about a type named as.
		if third := p.tokenAt(second.end); isName(third.tok) && !isName(p.tokenAt(third.end).tok) {
			return false
		}
	}
	p.next()
	return true
}

func (p *Parser) moduleExportName() Node {
	if p.tok == tString {
		return p.stringLiteral()
	}
	return p.name()
}

func (p *Parser) importAttributes() (list []*ImportAttribute) {
	if p.tok == tName && !p.newline && p.word() == "assert" {
		p.fail(p.start, "The `assert` keyword in import attributes is deprecated and it has been replaced by the `with` keyword. "+
			"You can enable the `deprecatedImportAssert` parser plugin to suppress this error.")
	}
	if !p.eat(tWith) {
		return nil
	}
	p.expect(tLBrace)
	var keys nameTable
	for p.tok != tRBrace && !p.failed {
		n := &ImportAttribute{Key: p.moduleExportName()}
		key := NameOf(n.Key)
		if keys.find(key, 0) >= 0 {
			p.fail(n.Key.Pos(), `Duplicate key "`+key+`" is not allowed in module attributes.`)
		}
		keys.add(key, 0)
		if p.expect(tColon); p.tok != tString {
			p.fail(p.start, "Only string literals are allowed as module attribute values.")
		}
		n.Value = p.stringLiteral()
		n.Span = p.from(n.Key.Pos())
		list = append(list, n)
		p.separator(tRBrace)
	}
	p.next()
	return list
}

// exportDeclaration reads what follows the word export.
func (p *Parser) exportDeclaration(start int, decorators []*Decorator) Stmt {
	if p.eat(tDefault) {
		return p.exportDefault(start, decorators)
	}
	if decorators != nil {
		n := alloc(p, &p.nodes.exports)
		n.Declaration = p.classDeclaration(start, decorators, inBlock)
		n.Span = p.from(start)
		p.exportDeclared(n)
		return n
	}
	typeOnly := false
	if p.TypeScript {
		if n := p.tsExport(start); n != nil {
			return n
		}
		if p.tok == tType {
			ahead := p.peek().tok
			typeOnly = (ahead == tLBrace || ahead == tStar) && p.eat(tType)
		}
	}
	if p.tok == tStar && p.peek().tok != tAs {
		p.next()
		p.expect(tFrom)
		n := &ExportAllDeclaration{TypeOnly: typeOnly, Source: p.stringLiteral(), Attributes: p.importAttributes()}
		p.semicolon()
		n.Span = p.from(start)
		return n
	}
	n := alloc(p, &p.nodes.exports)
	n.TypeOnly = typeOnly
	if p.tok == tStar || p.tok == tLBrace {
		p.exportList(n)
		n.Span = p.from(start)
		return n
	}
	n.TypeOnly = p.tok == tDeclare || p.tok == tInterface || p.tok == tType
	if isUsing(p.variableKind(inBlock)) {
		p.fail(p.start, "Using declaration cannot be exported.")
	}
	if n.Declaration = p.declaration(inBlock); n.Declaration == nil {
		p.expected(tLBrace)
	}
	n.Span = p.from(start)
	p.exportDeclared(n)
	return n
}

func (p *Parser) exportDefault(start int, decorators []*Decorator) Stmt {
	n := alloc(p, &p.nodes.defaultExports)
	switch declarationStart := p.start; {
	case decorators != nil:
		n.Declaration = p.classDeclaration(start, decorators, defaultExport)
	case p.tok == tFunction, p.tok == tAsync && p.peekOnLine() == tFunction:
		n.Declaration = p.functionDeclaration(defaultExport)
	case p.tok == tClass, p.tok == tAt, p.tok == tAbstract && p.TypeScript && p.peek().tok == tClass:
		n.Declaration = p.classDeclaration(declarationStart, p.decorators(), defaultExport)
	case p.tok == tInterface && p.TypeScript && !p.peek().newline:
		n.Declaration = p.interfaceDeclaration()
	case p.variableKind(inBlock) != "":
		p.fail(p.start, "Only expressions, functions or classes are allowed as the `default` export.")
	default:
		n.Declaration = p.assignment(0)
		p.semicolon()
	}
	n.Span = p.from(start)
	p.export("default", start)
	return n
}

// exportList reads { a, b as c } or * as a, and the source if there is one.
func (p *Parser) exportList(n *ExportNamedDeclaration) {
	base := len(p.stack)
	start, namespace := p.start, p.tok == tStar
	p.next()
	if namespace {
		p.next()
		exported := p.moduleExportName()
		p.export(NameOf(exported), start)
		p.push(&ExportNamespaceSpecifier{p.from(start), exported})
	} else {
		for p.tok != tRBrace && !p.failed {
			p.push(p.exportSpecifier(n.TypeOnly))
			p.separator(tRBrace)
		}
		p.next()
	}
	n.Specifiers = p.popList(base)
	if namespace || p.tok == tFrom {
		p.expect(tFrom)
		n.Source, n.Attributes = p.stringLiteral(), p.importAttributes()
	}
	p.semicolon()
	if n.Source == nil {
		for _, specifier := range n.Specifiers {
			p.exportLocal(specifier.(*ExportSpecifier))
		}
	}
}

func (p *Parser) exportSpecifier(inTypeExport bool) Node {
	start := p.start
	n := alloc(p, &p.nodes.exportSpecs)
	if n.TypeOnly = p.eatSpecifierType(); n.TypeOnly && inTypeExport {
		p.fail(start, "The 'type' modifier cannot be used on a named export when 'export type' is used on its export statement.")
	}
	n.Local = p.moduleExportName()
	if p.eat(tAs) {
		n.Exported = p.moduleExportName()
	} else if id, ok := n.Local.(*Identifier); ok {
		n.Exported = p.cloneIdentifier(id)
	} else {
		n.Exported = &StringLiteral{*n.Local.span(), NameOf(n.Local)}
	}
	n.Span = p.from(start)
	p.export(NameOf(n.Exported), start)
	return n
}

func (p *Parser) exportLocal(n *ExportSpecifier) {
	id, ok := n.Local.(*Identifier)
	if !ok {
		p.fail(n.Pos(), "A string literal cannot be used as an exported binding without `from`.")
		return
	}
	p.checkReserved(wordToken(id.Name), id.Name, id.Pos())
	if !p.isDeclared(id.Name) {
		p.exported = append(p.exported, id)
	}
}

func (p *Parser) exportDeclared(n *ExportNamedDeclaration) {
	if p.TypeScript || p.failed {
		return
	}
	switch declaration := n.Declaration.(type) {
	case *FunctionDeclaration:
		p.export(declaration.ID.Name, n.Pos())
	case *ClassDeclaration:
		p.export(declaration.ID.Name, n.Pos())
	case *VariableDeclaration:
		for _, declarator := range declaration.Declarations {
			p.bindings = AppendBindings(p.bindings[:0], declarator.ID)
			for _, id := range p.bindings {
				p.export(id.Name, id.Pos())
			}
		}
	}
}

// export fails if a name is exported twice, which only TypeScript allows.
func (p *Parser) export(name string, offset int) {
	switch {
	case p.TypeScript:
	case p.exportNames.find(name, 0) < 0:
		p.exportNames.add(name, 0)
	case name == "default":
		p.fail(offset, "Only one default export allowed per module.")
	default:
		p.fail(offset, "`"+name+"` has already been exported. Exported identifiers must be unique.")
	}
}
