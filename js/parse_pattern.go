package js

// coverState notes what has been met while it is unknown whether the text is an
// expression, a pattern or a parameter list. Each field is one more than an
// offset, or zero.
type coverState struct {
	patternOnly int32 // the first {a = 1} or repeated __proto__
	suspension  int32 // the last await or yield expression of this function
	awaitName   int32 // the last use of await as a name
}

func (p *Parser) requirePattern(offset int) {
	if p.cover.patternOnly == 0 {
		p.cover.patternOnly = int32(offset + 1)
	}
}

// endCover settles that what was read is an expression.
func (p *Parser) endCover(outer int32) {
	if p.cover.patternOnly != 0 {
		p.patternInExpression()
	}
	p.cover.patternOnly = outer
}

func (p *Parser) patternInExpression() {
	if offset := int(p.cover.patternOnly - 1); p.byteAt(offset) == '=' {
		p.fail(offset, "Invalid shorthand property initializer.")
	} else {
		p.fail(offset, "Redefinition of __proto__ property.")
	}
}

// The places that can hold a target, as messages name them.
const (
	inAssignment    = "assignment expression"
	inParameters    = "function parameter list"
	inArrayPattern  = "array destructuring pattern"
	inObjectPattern = "object destructuring pattern"
)

const (
	parenthesizedPattern = "Invalid parenthesized assignment pattern."
	elementAfterRest     = "Rest element must be last element."
	commaAfterRest       = "Unexpected trailing comma after rest element."
)

// checkSimpleTarget fails unless n is a variable or a property.
func (p *Parser) checkSimpleTarget(n Expr, place string) {
	switch n.(type) {
	case *TSAsExpression, *TSSatisfiesExpression, *TSTypeAssertion:
		if place == inAssignment && !n.Parenthesized() {
			p.fail(n.Pos(), "Invalid left-hand side in "+place+".")
		}
	}
	for !is[*TSInstantiationExpression](n) {
		inner := wrapped(n)
		if inner == nil {
			break
		}
		n = inner
	}
	switch n := n.(type) {
	case *Identifier:
		if p.in(strict) && isEvalOrArguments(n.Name) {
			p.fail(n.Pos(), "Assigning to '"+n.Name+"' in strict mode.")
		}
	case *MemberExpression:
		if n.InChain {
			p.needsPlugin(n.Pos(), "optionalChainingAssign")
		}
	default:
		// For the sake of old code, f() = 1 fails only when it runs.
		call, ok := n.(*CallExpression)
		if !ok || p.in(strict) || call.InChain || is[*Import](call.Callee) || place == inArrayPattern || place == inObjectPattern {
			p.fail(n.Pos(), "Invalid left-hand side in "+place+".")
		}
	}
}

// toAssignmentTarget turns the expression that began at start into a pattern.
func (p *Parser) toAssignmentTarget(n Expr, start int, place string) Pattern {
	if int(p.cover.patternOnly) > start {
		p.cover.patternOnly = 0
	}
	if is[*AssignmentExpression](n) && !n.Parenthesized() {
		p.fail(n.Pos(), "Invalid left-hand side in for-loop.")
	}
	return p.toPattern(n, place, false)
}

// toPattern turns an expression into the target of an assignment or, if binding
// is set, into a parameter. It reuses the lists of n.
func (p *Parser) toPattern(n Node, place string, binding bool) Pattern {
	if n.Parenthesized() && (binding || !is[*Identifier](n) && !is[*MemberExpression](n) && !is[*CallExpression](n) && wrapped(n) == nil) {
		p.fail(n.Pos(), parenthesizedPattern)
	}
	switch n := n.(type) {
	case *ObjectExpression:
		pattern := alloc(p, &p.nodes.objectPatterns)
		pattern.Span, pattern.Properties = n.Span, n.Properties
		p.toPatternList(n.Properties, inObjectPattern, binding)
		return pattern
	case *ArrayExpression:
		pattern := alloc(p, &p.nodes.arrayPatterns)
		pattern.Span, pattern.Elements = n.Span, n.Elements
		p.toPatternList(n.Elements, inArrayPattern, binding)
		return pattern
	case *AssignmentExpression:
		if n.Operator != Assign {
			p.fail(n.Left.End(), "Only '=' operator can be used for specifying default value.")
		}
		pattern := alloc(p, &p.nodes.defaults)
		pattern.Span, pattern.Left, pattern.Right = n.Span, n.Left, n.Right
		return p.toPattern(pattern, place, binding)
	case *SpreadElement:
		return p.toRest(n, place, binding)
	case *ObjectProperty:
		n.Value = p.toPattern(n.Value, place, binding)
	case *ObjectMethod:
		if n.Kind == Method {
			p.fail(n.Key.Pos(), "Object pattern can't contain methods.")
		} else {
			p.fail(n.Key.Pos(), "Object pattern can't contain getter or setter.")
		}
	case *AssignmentPattern:
		// The left side is a target already, but a parameter is held to more.
		if binding {
			p.toPattern(n.Left, place, true)
		} else if is[*Identifier](n.Left) {
			p.checkSimpleTarget(n.Left, place)
		}
	case *ObjectPattern:
		p.toPatternList(n.Properties, inObjectPattern, binding)
	case *ArrayPattern:
		p.toPatternList(n.Elements, inArrayPattern, binding)
	case *RestElement:
		p.toPattern(n.Argument, place, binding)
	default:
		if binding {
			p.checkBindingLeaf(n, place)
		} else {
			p.checkSimpleTarget(n, place)
		}
	}
	return n
}

func (p *Parser) checkBindingLeaf(n Node, place string) {
	switch {
	case is[*Identifier](n):
	case is[*MemberExpression](n):
		p.fail(n.Pos(), "Binding member expression.")
	case wrapped(n) != nil:
		p.fail(n.Pos(), "Unexpected type cast in parameter position.")
	default:
		p.fail(n.Pos(), "Binding invalid left-hand side in "+place+".")
	}
}

func (p *Parser) toPatternList(list []Node, place string, binding bool) {
	for i, n := range list {
		if n == nil || p.failed {
			continue
		}
		list[i] = p.toPattern(n, place, binding)
		if !is[*RestElement](list[i]) {
			continue
		}
		if i < len(list)-1 && place == inParameters {
			p.fail(p.tokenAt(n.End()).start, elementAfterRest)
		} else if i < len(list)-1 {
			p.fail(n.Pos(), commaAfterRest)
		} else if after := p.tokenAt(n.End()); after.tok == tComma && !p.in(ambient) {
			p.fail(after.start, commaAfterRest)
		}
	}
}

func (p *Parser) toRest(spread *SpreadElement, place string, binding bool) Pattern {
	var valid bool
	switch argument := spread.Argument.(type) {
	case *ArrayExpression, *ObjectExpression:
		valid = place != inObjectPattern
	default:
		valid = is[*Identifier](Unwrap(argument)) || is[*MemberExpression](Unwrap(argument))
	}
	if !valid {
		p.fail(spread.Argument.Pos(), "Invalid rest operator's argument.")
	}
	rest := alloc(p, &p.nodes.rests)
	rest.Span, rest.Argument = spread.Span, p.toPattern(spread.Argument, place, binding)
	return rest
}

// bindingTarget reads a name or a destructuring pattern in a declaration.
func (p *Parser) bindingTarget() Pattern {
	switch p.tok {
	case tLBracket:
		return p.arrayPattern()
	case tLBrace:
		return p.objectPattern()
	case tThis:
		if p.TypeScript {
			return p.name()
		}
	}
	return p.identifier()
}

func (p *Parser) bindingElement() Pattern {
	start := p.start
	return p.withDefault(p.bindingTarget(), start)
}

func (p *Parser) withDefault(target Pattern, start int) Pattern {
	if !p.eat(tAssign) {
		return target
	}
	n := alloc(p, &p.nodes.defaults)
	n.Left, n.Right = target, p.enclosedAssignment(0)
	n.Span = p.from(start)
	return n
}

func (p *Parser) restElement(closer token) *RestElement {
	start := p.start
	p.next()
	n := alloc(p, &p.nodes.rests)
	if closer == tRBrace {
		n.Argument = p.identifier()
	} else {
		n.Argument = p.bindingTarget()
	}
	n.Span = p.from(start)
	if closer == tRParen {
		p.annotateParam(n)
	}
	switch {
	case p.tok != tComma:
	case p.peek().tok != closer:
		p.fail(p.start, elementAfterRest)
	case !p.in(ambient):
		p.fail(p.start, commaAfterRest)
	}
	if p.tok != tComma && p.tok != closer {
		p.expected(closer)
	}
	return n
}

func (p *Parser) arrayPattern() Pattern {
	start, base := p.start, len(p.stack)
	p.next()
	p.descend()
	for p.tok != tRBracket && !p.failed {
		switch p.tok {
		case tComma:
			p.push(nil)
		case tEllipsis:
			p.push(p.restElement(tRBracket))
		default:
			p.push(p.bindingElement())
		}
		p.separator(tRBracket)
	}
	p.ascend()
	p.next()
	n := alloc(p, &p.nodes.arrayPatterns)
	n.Span, n.Elements = p.from(start), p.popList(base)
	return n
}

func (p *Parser) objectPattern() Pattern {
	start, base := p.start, len(p.stack)
	p.next()
	p.descend()
	for p.tok != tRBrace && !p.failed {
		if p.tok == tEllipsis {
			p.push(p.restElement(tRBrace))
		} else {
			p.push(p.bindingProperty())
		}
		p.separator(tRBrace)
	}
	p.ascend()
	p.next()
	n := alloc(p, &p.nodes.objectPatterns)
	n.Span, n.Properties = p.from(start), p.popList(base)
	return n
}

func (p *Parser) bindingProperty() Node {
	start, keyToken := p.start, p.tok
	n := alloc(p, &p.nodes.properties)
	n.Key, n.Computed = p.propertyKey()
	if p.eat(tColon) {
		n.Value = p.bindingElement()
	} else {
		p.shorthand(n, keyToken)
		n.Value = p.withDefault(n.Value, start)
	}
	n.Span = p.from(start)
	return n
}

// annotateParam reads the ? and the type after a parameter.
func (p *Parser) annotateParam(param Pattern) {
	if p.TypeScript && (p.tok == tQuestion || p.tok == tColon) {
		p.annotate(param, p.eat(tQuestion))
	}
}

// annotate reads the type after a target, if any, and extends the target over it.
func (p *Parser) annotate(target Pattern, optional bool) {
	annotation := p.typeAnnotation()
	switch n := target.(type) {
	case *Identifier:
		n.Optional, n.TypeAnnotation = optional, annotation
	case *ObjectPattern:
		n.Optional, n.TypeAnnotation = optional, annotation
	case *ArrayPattern:
		n.Optional, n.TypeAnnotation = optional, annotation
	case *RestElement:
		n.Optional, n.TypeAnnotation = optional, annotation
	default:
		p.fail(target.End(), "Type annotations must come before default assignments, "+
			"e.g. instead of `age = 25: number` use `age: number = 25`.")
	}
	target.span().To = int32(p.prevEnd)
}
