package js

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

func radixOf(prefix byte) int {
	switch prefix | 0x20 {
	case 'x':
		return 16
	case 'o':
		return 8
	case 'b':
		return 2
	}
	return 10
}

// hasLeadingZero reports whether a number is written in the old style of 010 or 09.
func hasLeadingZero(text string) bool { return len(text) > 1 && text[0] == '0' && isDigit(text[1]) }

func isLegacyOctal(text string) bool {
	return hasLeadingZero(text) && !strings.ContainsAny(text, "89")
}

func (p *Parser) scanNumber() {
	start := p.start
	var end int
	integer := true
	if radix := radixOf(p.byteAt(start + 1)); p.src[start] == '0' && radix != 10 {
		end = p.scanDigits(start+2, radix)
		if isDigit(p.byteAt(end)) || end == start+2 {
			p.fail(end, "Expected number in radix "+strconv.Itoa(radix)+".")
		}
	} else {
		end, integer = p.scanDecimal(start)
	}
	tok := tNumber
	if p.byteAt(end) == 'n' {
		if !integer {
			p.fail(start, "Invalid BigIntLiteral.")
		}
		tok, end = tBigInt, end+1
	}
	if r, _ := utf8.DecodeRuneInString(p.src[end:]); isNameStart(r) {
		p.fail(end, "Identifier directly after number.")
	}
	if !p.failed {
		p.tok, p.end = tok, end
	}
}

// scanDecimal also reports whether the number could be a BigInt.
func (p *Parser) scanDecimal(start int) (end int, integer bool) {
	end = p.scanDigits(start, 10)
	whole := p.src[start:end]
	integer = len(whole) < 2 || whole[0] != '0'
	if !integer {
		if i := strings.IndexByte(whole, '_'); i >= 0 {
			p.fail(start+i, "Numeric separator can not be used after leading 0.")
		}
		if isLegacyOctal(whole) {
			return end, false
		}
	}
	if p.byteAt(end) == '.' {
		end, integer = p.scanDigits(end+1, 10), false
	}
	if p.byteAt(end)|0x20 == 'e' {
		digits := end + 1
		if sign := p.byteAt(digits); sign == '+' || sign == '-' {
			digits++
		}
		if end, integer = p.scanDigits(digits, 10), false; end == digits {
			p.fail(start, "Floating-point numbers require a valid exponent after the 'e'.")
		}
	}
	return end, integer
}

func (p *Parser) scanDigits(start, radix int) int {
	for i := start; ; i++ {
		if c := p.byteAt(i); c != '_' {
			if digitValue(c) >= radix {
				return i
			}
		} else if i == start || digitValue(p.byteAt(i+1)) >= radix {
			p.fail(i, "A numeric separator is only allowed between two digits.")
		}
	}
}

func (p *Parser) numericLiteral() Expr {
	text := p.src[p.start:p.end]
	if p.tok == tBigInt {
		n := &BigIntLiteral{p.tokenSpan(), strings.ReplaceAll(text[:len(text)-1], "_", "")}
		p.next()
		return n
	}
	if p.in(strict) && hasLeadingZero(text) {
		p.fail(p.start, "Legacy octal literals are not allowed in strict mode.")
	}
	n := alloc(p, &p.nodes.numbers)
	n.Span, n.Value = p.tokenSpan(), numberValue(text)
	p.next()
	return n
}

// numberValue returns the value of a well-formed numeric literal.
func numberValue(text string) float64 {
	if len(text) == 1 {
		return float64(text[0] - '0')
	}
	text = strings.ReplaceAll(text, "_", "")
	switch radix := radixOf(text[1]); {
	case radix != 10:
		return powerOfTwoDigits(text[2:], radix)
	case isLegacyOctal(text):
		return powerOfTwoDigits(text, 8)
	}
	value, _ := strconv.ParseFloat(text, 64) // the only error is overflow, to infinity as in JavaScript
	return value
}

// powerOfTwoDigits rounds once, however many digits there are.
func powerOfTwoDigits(digits string, radix int) float64 {
	var mantissa uint64
	scale := 1.0
	for _, c := range []byte(digits) {
		if mantissa <= math.MaxUint64>>4 {
			mantissa = mantissa*uint64(radix) + uint64(digitValue(c))
			continue
		}
		scale *= float64(radix)
		if c != '0' {
			mantissa |= 1 // breaks a tie
		}
	}
	return float64(mantissa) * scale
}
