package js

func (p *Parser) decorators() (list []*Decorator) {
	for p.tok == tAt {
		start := p.start
		if !p.Decorators {
			p.fail(start, `This experimental syntax requires enabling one of the following parser plugin(s): "decorators", "decorators-legacy".`)
		}
		p.next()
		expression := p.leftHandSide()
		list = append(list, &Decorator{p.from(start), expression})
	}
	return list
}

// leftHandSide reads an operand without prefix or postfix operators.
func (p *Parser) leftHandSide() Expr {
	start := p.start
	p.descend()
	n := p.chain(p.primary(), start, true)
	p.ascend()
	return n
}

// classDeclaration reads a class from the word abstract or class.
func (p *Parser) classDeclaration(start int, decorators []*Decorator, at placement) Stmt {
	n := &ClassDeclaration{Abstract: p.TypeScript && p.eat(tAbstract)}
	n.Decorators = decorators
	kind := bindClass
	if at == afterDeclare {
		kind = bindAmbient
	}
	var allowed Modifiers
	if n.Abstract {
		allowed = Abstract
	}
	if p.tok == tClass && at != defaultExport {
		if ahead := p.peek(); !ahead.tok.isIdentifier() {
			p.fail(ahead.start, "A class name is required.")
		}
	}
	p.class(&n.Class, kind, allowed)
	n.Span = p.from(start)
	return n
}

// class reads a class and declares its name as kind, unless that is zero. Of
// the modifiers that depend on the class, its members may use those allowed.
func (p *Parser) class(n *Class, kind bindingKind, allowed Modifiers) {
	if p.tok != tClass {
		p.fail(p.start, "Leading decorators must be attached to a class declaration.")
	}
	outer := p.context
	p.context |= strict
	p.next()
	if p.tok.isIdentifier() && (p.tok != tImplements || !p.TypeScript) {
		if n.ID = p.identifier(); kind != 0 {
			p.declare(n.ID, kind)
		} else {
			p.checkBindingName(n.ID)
		}
	}
	n.TypeParameters = p.typeParameters(Const | VarianceIn | VarianceOut)
	if p.eat(tExtends) {
		n.SuperClass, n.SuperTypeArguments = splitInstantiation(p.leftHandSide())
		if p.TypeScript && p.atLess() {
			n.SuperTypeArguments = p.typeArguments()
		}
		allowed |= Override
	}
	if p.TypeScript && p.tok == tImplements {
		n.Implements = p.heritage()
	}
	n.Body = p.classBody(allowed)
	p.context = outer
}

// classState is what the members of a class need to know of it.
type classState struct {
	allowed        Modifiers // Override only in a subclass, Abstract only in an abstract class
	privates       int       // where its names start in p.privates
	hasConstructor bool
}

func (p *Parser) classBody(allowed Modifiers) *ClassBody {
	start, base, uses := p.start, len(p.stack), len(p.privateUses)
	class := classState{allowed: allowed, privates: p.privates.len()}
	p.expect(tLBrace)
	p.classDepth++
	p.descend()
	for p.tok != tRBrace && !p.failed {
		if !p.eat(tSemicolon) {
			p.push(p.classMember(&class))
		}
	}
	p.ascend()
	p.classDepth--
	p.next()
	p.resolvePrivateNames(class.privates, uses)
	return &ClassBody{p.from(start), p.popList(base)}
}

func (p *Parser) classMember(class *classState) Node {
	start := p.start
	decorators := p.decorators()
	known := Static
	if p.TypeScript {
		known |= accessibility | Abstract | Override | Readonly | Declare
	}
	modifiers := p.modifiers(known)
	if p.tok == tStatic && p.peek().tok == tLBrace {
		if modifiers != 0 || decorators != nil {
			p.fail(start, "Static class blocks cannot have any modifier.")
		}
		return p.staticBlock()
	}
	if p.atIndexSignature() {
		if extra := modifiers &^ (Static | Readonly); extra != 0 {
			p.fail(start, "Index signatures cannot have the '"+extra.first()+"' modifier.")
		}
		return p.indexSignature(start, modifiers)
	}
	switch missing := modifiers &^ class.allowed; {
	case missing&Abstract != 0:
		p.fail(start, "Abstract methods can only appear within an abstract class.")
	case missing&Override != 0:
		p.fail(start, "This member cannot have an 'override' modifier because its containing class does not extend another class.")
	}
	if p.tok == tName && p.word() == "accessor" && startsKey(p.peekOnLine()) {
		if !p.Decorators {
			p.needsPlugin(p.start, "decoratorAutoAccessors")
		}
		modifiers |= Accessor
		p.next()
	}
	head := p.methodHead(true)
	if modifiers&Static != 0 && !head.computed && isKey(head.key, "prototype") {
		p.fail(head.key.Pos(), "Classes may not have static property named prototype.")
	}
	optional := p.TypeScript && p.eat(tQuestion)
	if head.isMethod() || p.tok == tLParen || p.tok == tLess && p.TypeScript {
		n := &ClassMethod{Kind: head.kind, Computed: head.computed, Optional: optional, Modifiers: modifiers, Decorators: decorators, Key: head.key}
		n.Async, n.Generator = head.async, head.generator
		p.classMethod(n, class, start)
		return n
	}
	n := &ClassProperty{Computed: head.computed, Optional: optional, Modifiers: modifiers, Decorators: decorators, Key: head.key}
	p.classProperty(n, class, start)
	return n
}

func (p *Parser) classMethod(n *ClassMethod, class *classState, start int) {
	if n.Modifiers&(Readonly|Declare|Accessor) != 0 {
		p.fail(start, "Class methods cannot have the '"+(n.Modifiers&(Readonly|Declare|Accessor)).first()+"' modifier.")
	}
	extra, form := canSuperProperty, functionForm(0)
	if n.Modifiers&Static == 0 && !n.Computed && isKey(n.Key, "constructor") {
		p.checkConstructor(n, class)
		n.Kind, form, class.hasConstructor = Constructor, takesProperties, true
		if class.allowed&Override != 0 {
			extra |= canSuperCall
		}
	}
	p.function(&n.Function, extra, form)
	n.Span = p.from(start)
	p.checkAccessor(n.Kind, n.Params, start)
	if n.Body == nil {
		return
	}
	if n.Modifiers&Abstract != 0 {
		p.fail(start, "Method '"+n.Key.Text(p.src)+"' cannot have an implementation because it is marked abstract.")
	}
	p.declarePrivateName(n.Key, n.Kind, n.Modifiers, class)
}

func (p *Parser) checkConstructor(n *ClassMethod, class *classState) {
	switch at := n.Key.Pos(); {
	case n.Kind != Method:
		p.fail(at, "Class constructor may not be an accessor.")
	case n.Async:
		p.fail(at, "Constructor can't be an async function.")
	case n.Generator:
		p.fail(at, "Constructor can't be a generator.")
	case class.hasConstructor && !p.TypeScript:
		p.fail(at, "Duplicate constructor in the same class.")
	case n.Modifiers&Override != 0:
		p.fail(at, "'override' modifier cannot appear on a constructor declaration.")
	case n.Decorators != nil:
		p.fail(n.Decorators[0].Pos(), "Decorators can't be used with a constructor. Did you mean '@dec class { ... }'?")
	case p.tok == tLess:
		p.fail(p.start, "Type parameters cannot appear on a constructor declaration.")
	}
}

func (p *Parser) classProperty(n *ClassProperty, class *classState, start int) {
	if !p.atStatementEnd() && p.tok != tAssign && (!p.TypeScript || p.tok != tBang && p.tok != tColon) {
		p.unexpected()
	}
	if !n.Computed && isKey(n.Key, "constructor") {
		p.fail(n.Key.Pos(), "Classes may not have a field named 'constructor'.")
	}
	if extra := n.Modifiers & (accessibility | Abstract); extra != 0 && is[*PrivateName](n.Key) {
		p.fail(start, "Private elements cannot have the '"+extra.first()+"' modifier.")
	}
	n.Definite = p.TypeScript && !n.Optional && p.eat(tBang)
	n.TypeAnnotation = p.typeAnnotation()
	if p.tok == tAssign {
		if (p.in(ambient) || n.Modifiers&Declare != 0) && (n.Modifiers&Readonly == 0 || n.TypeAnnotation != nil) {
			p.fail(p.start, ambientInitializer)
		}
		if n.Modifiers&Abstract != 0 {
			p.fail(p.start, "Property '"+n.Key.Text(p.src)+"' cannot have an initializer because it is marked abstract.")
		}
		p.next()
		outer, cover := p.context, p.cover
		p.context = p.initializerContext()
		n.Value = p.assignment(0)
		p.context, p.cover = outer, cover
	}
	p.semicolon()
	n.Span = p.from(start)
	p.declarePrivateName(n.Key, Method, n.Modifiers, class)
}

func (p *Parser) initializerContext() context {
	return p.context&(strict|ambient) | canNewTarget | canSuperProperty | classInitializer
}

func (p *Parser) staticBlock() Node {
	start := p.start
	p.next()
	p.next()
	outerContext, outerCover, outerScope := p.context, p.cover, p.openScope(functionScope)
	p.context = p.initializerContext() | staticBlock
	body := p.statements(tRBrace, inBlock)
	p.closeScope(outerScope)
	p.context, p.cover = outerContext, outerCover
	p.next()
	return &StaticBlock{p.from(start), body}
}

func (p *Parser) privateName() *PrivateName {
	n := &PrivateName{Span: p.tokenSpan()}
	if p.tok == tPrivateName {
		n.Name = p.unescapeName(p.start + 1)
	}
	p.next()
	return n
}

func (p *Parser) misplacedPrivateName(n *PrivateName) {
	p.fail(n.Pos(), "Private names are only allowed in property accesses (`obj.#"+n.Name+
		"`) or in `in` expressions (`#"+n.Name+" in obj`).")
}

func (p *Parser) usePrivateName(n *PrivateName) {
	if p.classDepth == 0 {
		p.fail(n.Pos(), "Private name #"+n.Name+" is not defined.")
	} else if p.privates.find(n.Name, 0) < 0 {
		p.privateUses = append(p.privateUses, n)
	}
}

func (p *Parser) declarePrivateName(key Expr, method MethodKind, modifiers Modifiers, class *classState) {
	n, ok := key.(*PrivateName)
	if !ok {
		return
	}
	if n.Name == "constructor" {
		p.fail(n.Pos(), "Classes may not have a private field named '#constructor'.")
	}
	kind := bindGetter | bindSetter
	switch method {
	case Getter:
		kind = bindGetter
	case Setter:
		kind = bindSetter
	}
	if modifiers&Static != 0 {
		kind |= bindStatic
	}
	if i := p.privates.find(n.Name, class.privates); i >= 0 {
		// Only a getter and a setter, both static or neither, share a name.
		earlier := p.privates.entries[i].kind
		if earlier^kind != bindGetter|bindSetter {
			p.fail(n.Pos(), "Duplicate private name #"+n.Name+".")
		}
		kind |= earlier
	}
	p.privates.add(n.Name, kind)
}

// resolvePrivateNames ends a class. Uses that it does not declare pass to the
// class around it.
func (p *Parser) resolvePrivateNames(declared, uses int) {
	open := p.privateUses[:uses]
	for _, n := range p.privateUses[uses:] {
		if p.privates.find(n.Name, declared) < 0 {
			open = append(open, n)
		}
	}
	p.privateUses = open
	p.privates.truncate(declared)
	if p.classDepth == 0 && len(open) > 0 {
		p.usePrivateName(open[0])
	}
}
