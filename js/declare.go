package js

// A bindingKind is a set of ways in which a name is declared.
type bindingKind uint16

const (
	bindVar bindingKind = 1 << iota
	bindLet
	bindClass
	bindBlockFunction // outside strict mode, where it may be repeated
	bindCatch
	bindEnum
	bindConstEnum
	bindInterface
	bindAlias
	bindImport  // in TypeScript, where it may be only a type
	bindAmbient // a namespace, an overload or a declared class

	// bindBarsVar marks an entry if it, or one that it shadows in the same
	// function, keeps a var of that name out.
	bindBarsVar

	// The kinds of a private name.
	bindGetter
	bindSetter
	bindStatic

	bindEnums   = bindEnum | bindConstEnum
	bindLexical = bindLet | bindClass | bindEnums
	bindValues  = bindLexical | bindVar | bindBlockFunction | bindCatch
)

// rivals returns the kinds that cannot share a name with k in one scope.
func (k bindingKind) rivals() bindingKind {
	switch k {
	case bindLet:
		return bindValues
	case bindClass:
		return bindValues | bindAlias
	case bindBlockFunction:
		return bindValues &^ k
	case bindEnum, bindConstEnum:
		return (bindValues | bindInterface | bindAlias) &^ k
	case bindInterface:
		return bindAlias | bindEnums
	case bindAlias:
		return bindAlias | bindEnums | bindClass | bindInterface
	case bindImport:
		return bindImport
	}
	return 0
}

type scopeKind uint8

const (
	blockScope scopeKind = iota
	switchScope
	functionScope // or a script: function declarations behave as var
	moduleScope   // or a namespace
)

// A scope holds the lengths that the parser's tables had when it was opened.
// Entries of p.lexical end with their block, and those of p.vars with their
// function.
type scope struct {
	kind            scopeKind
	lexical, vars   int
	functionLexical int // where the enclosing function starts in p.lexical
	labels          int // and in p.labels
}

func (p *Parser) openScope(kind scopeKind) (outer scope) {
	outer = p.scope
	p.scope.kind, p.scope.lexical, p.scope.vars = kind, p.lexical.len(), p.vars.len()
	if kind >= functionScope {
		p.scope.functionLexical, p.scope.labels = p.lexical.len(), len(p.labels)
	}
	return outer
}

func (p *Parser) closeScope(outer scope) {
	p.lexical.truncate(p.scope.lexical)
	if p.scope.kind >= functionScope {
		p.vars.truncate(p.scope.vars)
	}
	p.scope = outer
}

func (p *Parser) declare(id *Identifier, kind bindingKind) {
	p.checkBindingName(id)
	if id.Name == "let" && kind&bindLexical != 0 {
		p.fail(id.Pos(), "'let' is disallowed as a lexically bound name.")
	}
	var here, visible bindingKind
	latest := p.lexical.find(id.Name, p.scope.functionLexical)
	if latest >= 0 {
		visible = p.lexical.entries[latest].kind
	}
	if kind == bindVar {
		if visible&bindBarsVar != 0 {
			p.redeclared(id)
		}
		p.vars.add(id.Name, kind)
		return
	}
	if latest >= p.scope.lexical {
		here = visible
	}
	if rivals := kind.rivals(); here&rivals != 0 || rivals&bindVar != 0 && p.vars.find(id.Name, p.scope.vars) >= 0 {
		p.redeclared(id)
	}
	if kind&(bindLexical|bindBlockFunction) != 0 {
		kind |= bindBarsVar
	}
	p.lexical.add(id.Name, kind|here|visible&bindBarsVar)
}

func (p *Parser) redeclared(id *Identifier) {
	p.fail(id.Pos(), "Identifier '"+id.Name+"' has already been declared.")
}

func (p *Parser) declarePattern(pattern Pattern, kind bindingKind) {
	if id, ok := pattern.(*Identifier); ok {
		p.declare(id, kind)
		return
	}
	p.bindings = AppendBindings(p.bindings[:0], pattern)
	for _, id := range p.bindings {
		p.declare(id, kind)
	}
}

func (p *Parser) declareFunction(f *Function) {
	switch {
	case f.ID == nil:
	case f.Body == nil:
		p.declare(f.ID, bindAmbient)
	case p.scope.kind == functionScope:
		p.declare(f.ID, bindVar)
	case p.in(strict) || f.Async || f.Generator:
		p.declare(f.ID, bindLet)
	default:
		p.declare(f.ID, bindBlockFunction)
	}
}

// declareParams declares a function's parameters in its new scope.
func (p *Parser) declareParams(params []Pattern, unique bool) {
	p.bindings = p.bindings[:0]
	for _, param := range params {
		if property, ok := param.(*TSParameterProperty); ok {
			param = property.Parameter
		}
		p.bindings = AppendBindings(p.bindings, param)
	}
	for _, id := range p.bindings {
		p.checkBindingName(id)
		if unique && p.vars.find(id.Name, p.scope.vars) >= 0 {
			p.fail(id.Pos(), "Argument name clash.")
		}
		p.vars.add(id.Name, bindVar)
	}
}

func isEvalOrArguments(name string) bool { return name == "eval" || name == "arguments" }

func (p *Parser) checkBindingName(id *Identifier) {
	if p.in(strict) && isEvalOrArguments(id.Name) {
		p.fail(id.Pos(), "Binding '"+id.Name+"' in strict mode.")
	}
}

// checkReserved fails if a word cannot be an identifier here.
func (p *Parser) checkReserved(tok token, name string, offset int) {
	if tok == tEscapedName {
		tok = wordToken(name)
	}
	switch {
	case p.in(ambient):
	case tok.isKeyword():
		p.fail(offset, "Unexpected keyword '"+name+"'.")
	case tok == tEnum, tok == tAwait && p.module, tok >= tImplements && p.in(strict):
		p.fail(offset, "Unexpected reserved word '"+name+"'.")
	case tok == tYield && p.in(canYield):
		p.fail(offset, "Can not use 'yield' as identifier inside a generator.")
	case tok == tAwait && p.in(canAwait):
		p.fail(offset, awaitAsName)
	case tok == tAwait && p.in(staticBlock):
		p.fail(offset, "Can not use 'await' as identifier inside a static block.")
	case tok == tAwait:
		p.cover.awaitName = int32(offset + 1)
	case tok == tArguments && p.in(classInitializer):
		p.fail(offset, "'arguments' is only allowed in functions and class methods.")
	}
}

const awaitAsName = "Can not use 'await' as identifier inside an async function."

func (p *Parser) isDeclared(name string) bool {
	return p.lexical.find(name, 0) >= 0 || p.vars.find(name, 0) >= 0
}

func (p *Parser) checkExportedLocals() {
	for _, id := range p.exported {
		if !p.isDeclared(id.Name) {
			p.fail(id.Pos(), "Export '"+id.Name+"' is not defined.")
			break
		}
	}
	p.exportNames.truncate(0)
}
