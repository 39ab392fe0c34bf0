package js

import "math/bits"

const accessibility = Public | Protected | Private

var modifierWords = [...]string{
	"public", "protected", "private", "static", "abstract", "override", "readonly", "declare", "accessor", "const", "in", "out",
}

var modifierTokens = [256]Modifiers{
	tPublic: Public, tProtected: Protected, tPrivate: Private, tStatic: Static, tAbstract: Abstract,
	tOverride: Override, tReadonly: Readonly, tDeclare: Declare, tConst: Const, tIn: VarianceIn,
}

// first returns the word for the lowest modifier in a set that is not empty.
func (m Modifiers) first() string { return modifierWords[bits.TrailingZeros16(uint16(m))] }

// mustPrecede returns the modifiers that cannot come before m.
func (m Modifiers) mustPrecede() Modifiers {
	switch m {
	case Public, Protected, Private:
		return Static | Override | Readonly
	case Static:
		return Override | Readonly
	case Abstract:
		return Override
	case Override:
		return Readonly
	case VarianceIn:
		return VarianceOut
	}
	return 0
}

// modifiers reads the known modifiers. Such a word is a name unless something
// that it can modify follows.
func (p *Parser) modifiers(known Modifiers) (set Modifiers) {
	for {
		m := modifierTokens[p.tok]
		if known&VarianceOut != 0 && p.tok == tName && p.word() == "out" {
			m = VarianceOut
		}
		if m&known == 0 || m&set&Static != 0 {
			return set
		}
		ahead := p.peek()
		modifies := startsKey(ahead.tok) || ahead.tok == tStar || ahead.tok == tEllipsis || ahead.tok == tLBrace && m != Static
		if !modifies || ahead.newline && m != Static {
			return set
		}
		switch all := set | m; {
		case m&accessibility != 0 && set&accessibility != 0:
			p.fail(p.start, "Accessibility modifier already seen: '"+m.first()+"'.")
		case set&m != 0:
			p.fail(p.start, "Duplicate modifier: '"+m.first()+"'.")
		case set&m.mustPrecede() != 0:
			p.fail(p.start, "'"+m.first()+"' modifier must precede '"+(set&m.mustPrecede()).first()+"' modifier.")
		case all&(Declare|Override) == Declare|Override:
			p.fail(p.start, "'declare' modifier cannot be used with 'override' modifier.")
		case all&(Static|Abstract) == Static|Abstract:
			p.fail(p.start, "'static' modifier cannot be used with 'abstract' modifier.")
		}
		set |= m
		p.next()
	}
}
