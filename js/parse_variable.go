package js

const ambientInitializer = "Initializers are not allowed in ambient contexts."

func isUsing(kind string) bool { return kind == "using" || kind == "await using" }

// variableKind returns the kind of the variable declaration that starts here,
// or "" if none does.
func (p *Parser) variableKind(at placement) string {
	switch p.tok {
	case tVar, tConst:
		return tokenText[p.tok]
	case tLet:
		ahead := p.peek()
		switch {
		case ahead.tok == tLBracket:
		case ahead.newline && (at < inBlock || ahead.tok.isKeyword() || ahead.tok == tEnum):
			return ""
		case ahead.tok != tLBrace && !startsBindingName(ahead.tok):
			return ""
		}
		return "let"
	case tUsing:
		if startsBindingName(p.peekOnLine()) {
			return "using"
		}
	case tAwait:
		if ahead := p.peek(); ahead.tok == tUsing && !ahead.newline {
			if name := p.tokenAt(ahead.end); startsBindingName(name.tok) && !name.newline {
				return "await using"
			}
		}
	}
	return ""
}

// startsBindingName lets keywords pass, for the sake of a better message.
func startsBindingName(tok token) bool { return tok.isWord() && tok != tIn && tok != tInstanceof }

func (p *Parser) variableStatement(kind string, at placement) Stmt {
	switch {
	case isUsing(kind) && (at == topLevel && !p.module || p.scope.kind == switchScope):
		p.fail(p.start, "Using declaration cannot appear in the top level when source type is `script` or in the bare case statement.")
	case isUsing(kind) && p.in(ambient):
		p.fail(p.start, "'"+kind+"' declarations are not allowed in ambient contexts.")
	case at < inBlock && kind != "var":
		p.fail(p.start, "Lexical declaration cannot appear in a single-statement context.")
	}
	n := p.variables(kind)
	p.semicolon()
	n.Span = p.from(n.Pos())
	if p.in(ambient) {
		p.checkAmbientVariables(n)
	}
	return n
}

// variables reads a declaration without its semicolon.
func (p *Parser) variables(kind string) *VariableDeclaration {
	start, base := p.start, len(p.stack)
	if p.tok == tAwait {
		if !p.in(canAwait) {
			p.fail(start, "'await using' is only allowed within async functions and at the top levels of modules.")
		}
		p.cover.suspension = int32(start + 1)
		p.next()
	}
	p.next()
	for more := true; more; more = p.eat(tComma) {
		p.push(p.declarator(kind))
	}
	n := alloc(p, &p.nodes.variables)
	n.Span, n.Kind, n.Declarations = p.from(start), kind, popListOf(p, &p.nodes.declaratorLists, base)
	return n
}

func (p *Parser) declarator(kind string) *VariableDeclarator {
	start := p.start
	n := alloc(p, &p.nodes.declarators)
	n.ID = p.bindingTarget()
	named := is[*Identifier](n.ID)
	if !named && isUsing(kind) {
		p.fail(start, "Using declaration cannot have destructuring patterns.")
	}
	if kind == "var" {
		p.declarePattern(n.ID, bindVar)
	} else {
		p.declarePattern(n.ID, bindLet)
	}
	n.Definite = p.TypeScript && named && !p.newline && p.eat(tBang)
	if p.tok == tColon {
		p.annotate(n.ID, false)
	}
	switch {
	case p.eat(tAssign):
		n.Init = p.assignment(0)
	case p.in(ambient), p.in(noIn) && (p.tok == tIn || p.tok == tOf):
	case !named:
		p.fail(p.prevEnd, "Missing initializer in destructuring declaration.")
	case kind != "var" && kind != "let":
		p.fail(p.prevEnd, "Missing initializer in "+kind+" declaration.")
	}
	n.Span = p.from(start)
	return n
}

func (p *Parser) checkAmbientVariables(n *VariableDeclaration) {
	for _, declarator := range n.Declarations {
		id, _ := declarator.ID.(*Identifier)
		switch {
		case declarator.Init == nil:
		case n.Kind != "const" || id != nil && id.TypeAnnotation != nil:
			p.fail(declarator.Init.Pos(), ambientInitializer)
		case !isAmbientConstant(declarator.Init):
			p.fail(declarator.Init.Pos(), "A 'const' initializer in an ambient context must be a string or numeric literal or literal enum reference.")
		}
	}
}

func isAmbientConstant(n Expr) bool {
	if n.Parenthesized() {
		return false
	}
	switch n := n.(type) {
	case *StringLiteral, *NumericLiteral, *BigIntLiteral, *BooleanLiteral:
		return true
	case *TemplateLiteral:
		return len(n.Expressions) == 0
	case *UnaryExpression:
		return n.Operator == Sub && (is[*NumericLiteral](n.Argument) || is[*BigIntLiteral](n.Argument))
	case *MemberExpression:
		object := n.Object
		for member, ok := object.(*MemberExpression); ok && !member.Computed; member, ok = object.(*MemberExpression) {
			object = member.Object
		}
		return is[*Identifier](object) && (!n.Computed || is[*StringLiteral](n.Property) || is[*TemplateLiteral](n.Property))
	}
	return false
}
