package js

func (p *Parser) primary() Expr {
	start := p.start
	switch p.tok {
	case tString:
		return p.stringLiteral()
	case tNumber, tBigInt:
		return p.numericLiteral()
	case tTrue, tFalse:
		n := alloc(p, &p.nodes.booleans)
		n.Span, n.Value = p.tokenSpan(), p.tok == tTrue
		p.next()
		return n
	case tNull:
		n := alloc(p, &p.nodes.nulls)
		n.Span = p.tokenSpan()
		p.next()
		return n
	case tThis:
		n := alloc(p, &p.nodes.thises)
		n.Span = p.tokenSpan()
		p.next()
		return n
	case tBacktick:
		return p.templateLiteral(plainTemplate)
	case tSlash, tSlashEq:
		return p.regExpLiteral()
	case tLParen:
		return p.parenthesized(p.parenList())
	case tLBracket:
		return p.arrayLiteral()
	case tLBrace:
		return p.objectLiteral()
	case tFunction:
		return p.functionExpression()
	case tAsync:
		if p.peekOnLine() == tFunction {
			return p.functionExpression()
		}
	case tClass, tAt:
		n := &ClassExpression{}
		n.Decorators = p.decorators()
		p.class(&n.Class, 0, 0)
		n.Span = p.from(start)
		return n
	case tNew:
		return p.newExpression()
	case tSuper:
		return p.super()
	case tImport:
		return p.importExpression()
	case tPrivateName:
		n := p.privateName()
		p.misplacedPrivateName(n)
		return n
	case tLess:
		if p.JSX {
			n := p.jsxElement()
			if p.next(); p.tok == tLess {
				p.fail(p.start, "Adjacent JSX elements must be wrapped in an enclosing tag. Did you want a JSX fragment <>...</>?")
			}
			return n
		}
		if c := p.byteAt(p.end); !p.TypeScript && (c == '>' || firstBytes[c] == tName) {
			p.fail(start, `This experimental syntax requires enabling one of the following parser plugin(s): "jsx", "flow", "typescript".`)
		}
	}
	if !p.tok.isIdentifier() {
		p.unexpected()
	}
	return p.identifier()
}

// name reads any word, as after a dot.
func (p *Parser) name() *Identifier {
	n := alloc(p, &p.nodes.identifiers)
	n.Span, n.Name = p.tokenSpan(), p.src[p.start:p.end]
	if p.tok == tEscapedName {
		n.Name = p.unescapeName(p.start)
	} else if !p.tok.isWord() {
		p.unexpected()
		n.Span, n.Name = p.tokenSpan(), ""
	}
	p.next()
	return n
}

// identifier reads a word that is not reserved.
func (p *Parser) identifier() *Identifier {
	if (p.tok < tName || p.tok >= tEscapedName) && p.tok.isWord() {
		p.checkReserved(p.tok, p.word(), p.start)
	}
	return p.name()
}

func (p *Parser) cloneIdentifier(id *Identifier) *Identifier {
	clone := alloc(p, &p.nodes.identifiers)
	clone.Span, clone.Name = id.Span, id.Name
	return clone
}

func (p *Parser) newExpression() Expr {
	start := p.start
	if p.peek().tok == tDot {
		n := p.metaProperty("target")
		if !p.in(canNewTarget) {
			p.fail(start, "`new.target` can only be used in functions or class properties.")
		}
		return n
	}
	p.next()
	p.descend()
	calleeStart := p.start
	n := alloc(p, &p.nodes.news)
	n.Callee, n.TypeArguments = splitInstantiation(p.chain(p.primary(), calleeStart, false))
	p.ascend()
	switch n.Callee.(type) {
	case *Import:
		p.fail(calleeStart, "Cannot use new with import(...).")
	case *Super:
		p.fail(calleeStart, "Cannot use new with super(...).")
	}
	if p.tok == tLParen {
		n.Arguments = p.arguments()
	}
	n.Span = p.from(start)
	return n
}

func splitInstantiation(n Expr) (Expr, *TSTypeParameterInstantiation) {
	if generic, ok := n.(*TSInstantiationExpression); ok && !generic.Parens {
		return generic.Expression, generic.TypeArguments
	}
	return n, nil
}

func (p *Parser) metaProperty(property string) Expr {
	n := &MetaProperty{Meta: p.name()}
	p.next()
	n.Property = p.name()
	n.Span = p.from(n.Meta.Pos())
	if n.Property.Text(p.src) != property {
		p.fail(n.Property.Pos(), "The only valid meta property for "+n.Meta.Name+" is "+n.Meta.Name+"."+property+".")
	}
	return n
}

func (p *Parser) importExpression() Expr {
	n := &Import{p.tokenSpan()}
	switch p.peek().tok {
	case tDot:
		meta := p.metaProperty("meta")
		if !p.module {
			p.fail(n.Pos(), `import.meta may appear only with 'sourceType: "module"'`)
		}
		return meta
	case tLParen:
		p.next()
	default:
		p.fail(n.Pos(), "`import` can only be used in `import()` or `import.meta`.")
	}
	return n
}

func (p *Parser) super() Expr {
	n := &Super{p.tokenSpan()}
	switch p.next(); {
	case p.tok == tLParen && !p.in(canSuperCall):
		p.fail(n.Pos(), "`super()` is only valid inside a class constructor of a subclass. "+
			"Maybe a typo in the method name ('constructor') or not extending another class?")
	case !p.in(canSuperProperty):
		p.fail(n.Pos(), "'super' is only allowed in object methods and classes.")
	case p.tok != tLParen && p.tok != tLBracket && p.tok != tDot:
		p.fail(n.Pos(), "'super' can only be used with function calls (i.e. super()) "+
			"or in property accesses (i.e. super.prop or super[prop]).")
	}
	return n
}

// element reads an entry of an array or of a list in parentheses.
func (p *Parser) element(at position) Expr {
	if p.tok != tEllipsis {
		return p.assignmentOrPattern(at)
	}
	start := p.start
	p.next()
	n := alloc(p, &p.nodes.spreads)
	n.Argument = p.assignmentOrPattern(at)
	n.Span = p.from(start)
	return n
}

const strayAnnotation = "Did not expect a type annotation here."

func (p *Parser) elementSeparator(closer token) {
	if p.tok == tColon && p.TypeScript {
		p.fail(p.start, strayAnnotation)
	}
	p.separator(closer)
}

func (p *Parser) arrayLiteral() Expr {
	start, base, outer := p.start, len(p.stack), p.allowIn()
	p.next()
	for p.tok != tRBracket && !p.failed {
		if p.tok == tComma {
			p.push(nil)
		} else {
			p.push(p.element(0))
		}
		p.elementSeparator(tRBracket)
	}
	p.context = outer
	p.next()
	n := alloc(p, &p.nodes.arrays)
	n.Span, n.Elements = p.from(start), p.popList(base)
	return n
}

func (p *Parser) objectLiteral() Expr {
	start, base, outer := p.start, len(p.stack), p.allowIn()
	p.next()
	hasProto := false
	for p.tok != tRBrace && !p.failed {
		member := p.objectMember()
		if property, ok := member.(*ObjectProperty); ok && !property.Computed && !property.Shorthand && isKey(property.Key, "__proto__") {
			if hasProto {
				p.requirePattern(property.Pos())
			}
			hasProto = true
		}
		p.push(member)
		p.separator(tRBrace)
	}
	p.context = outer
	p.next()
	n := alloc(p, &p.nodes.objects)
	n.Span, n.Properties = p.from(start), p.popList(base)
	return n
}

func isKey(key Expr, name string) bool { return NameOf(key) == name }

func (p *Parser) objectMember() Node {
	if p.tok == tEllipsis {
		return p.element(0)
	}
	start, keyToken := p.start, p.tok
	head := p.methodHead(false)
	if head.isMethod() || p.tok == tLParen || p.tok == tLess && p.TypeScript {
		n := alloc(p, &p.nodes.methods)
		n.Kind, n.Computed, n.Key = head.kind, head.computed, head.key
		n.Async, n.Generator = head.async, head.generator
		p.function(&n.Function, canSuperProperty, needsBody)
		p.checkAccessor(n.Kind, n.Params, start)
		n.Span = p.from(start)
		return n
	}
	n := alloc(p, &p.nodes.properties)
	n.Key, n.Computed = head.key, head.computed
	if p.eat(tColon) {
		n.Value = p.assignmentOrPattern(0)
	} else {
		p.shorthand(n, keyToken)
		if p.tok == tAssign {
			p.requirePattern(p.start)
			n.Value = p.withDefault(n.Value, start)
		}
	}
	n.Span = p.from(start)
	return n
}

// shorthand makes the key of n its value too.
func (p *Parser) shorthand(n *ObjectProperty, keyToken token) {
	key, ok := n.Key.(*Identifier)
	if !ok || n.Computed {
		p.unexpected()
		n.Value = n.Key
		return
	}
	if keyToken != tName {
		p.checkReserved(keyToken, key.Name, key.Pos())
	}
	n.Shorthand, n.Value = true, p.cloneIdentifier(key)
}

// A methodHead is the key of a member, with the words that make it a method.
type methodHead struct {
	key                        Expr
	kind                       MethodKind
	computed, async, generator bool
}

func (h *methodHead) isMethod() bool { return h.async || h.generator || h.kind != Method }

func (p *Parser) methodHead(inClass bool) (head methodHead) {
	switch p.tok {
	case tAsync:
		ahead := p.peekOnLine()
		if head.async = startsKey(ahead) || ahead == tStar; head.async {
			p.next()
		}
	case tGet, tSet:
		head.kind = p.accessorKind()
	}
	head.generator = head.kind == Method && p.eat(tStar)
	if inClass && p.tok == tPrivateName {
		head.key = p.privateName()
	} else {
		head.key, head.computed = p.propertyKey()
	}
	return head
}

// accessorKind reads a get or a set, unless that word is itself the key.
func (p *Parser) accessorKind() MethodKind {
	if !startsKey(p.peek().tok) {
		return Method
	}
	kind := Getter
	if p.tok == tSet {
		kind = Setter
	}
	p.next()
	return kind
}

func startsKey(tok token) bool { return tok.isLiteralKey() || tok == tLBracket || tok == tPrivateName }

func (p *Parser) propertyKey() (key Expr, computed bool) {
	switch p.tok {
	case tString:
		return p.stringLiteral(), false
	case tNumber, tBigInt:
		return p.numericLiteral(), false
	case tLBracket:
		p.next()
		key = p.enclosedAssignment(0)
		p.expect(tRBracket)
		return key, true
	case tPrivateName:
		p.fail(p.start, "Unexpected private name.")
	}
	return p.name(), false
}
