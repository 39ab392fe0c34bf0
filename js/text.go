package js

import (
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

func (p *Parser) scanString(quote byte) {
	src := p.src
	p.escaped = false
	i := p.start + 1
	for ; i+8 <= len(src); i += 8 {
		if stops := chunkOf(src[i : i+8]).stringStops(quote); stops != 0 {
			i += stops.zeros()
			break
		}
	}
	for ; i < len(src); i++ {
		switch src[i] {
		case quote:
			p.tok, p.end = tString, i+1
			return
		case '\\':
			p.escaped = true
			if i++; strings.HasPrefix(src[i:], "\r\n") {
				i++
			}
		case '\n', '\r':
			i = len(src)
		}
	}
	p.fail(p.start, "Unterminated string constant.")
}

func (p *Parser) stringLiteral() *StringLiteral {
	n := alloc(p, &p.nodes.strings)
	n.Span = p.tokenSpan()
	if p.tok != tString {
		p.unexpected()
		return n
	}
	n.Value = p.src[p.start+1 : p.end-1]
	if p.escaped {
		n.Value = p.cookString(n.Value, p.start+1)
	}
	p.next()
	return n
}

func (p *Parser) cookString(raw string, offset int) string {
	rules := sloppyString
	if p.in(strict) {
		rules = strictString
	}
	value, at, problem := cook(raw, rules)
	if problem != "" {
		p.fail(offset+at, problem)
	}
	return value
}

type escapeRules uint8

const (
	sloppyString escapeRules = iota // allows octal escapes
	strictString
)

const badEscape = "Bad character escape sequence."

// cook resolves the escapes in raw. For a bad one it returns the offset and
// the problem.
func cook(raw string, rules escapeRules) (value string, at int, problem string) {
	if strings.IndexByte(raw, '\\') < 0 {
		return raw, 0, ""
	}
	out := make([]byte, 0, len(raw))
	for i := 0; i < len(raw); {
		if raw[i] != '\\' {
			out = append(out, raw[i])
			i++
			continue
		}
		r, end, problem := escape(raw, i+1, rules)
		if problem != "" {
			return "", end, problem
		}
		if r >= 0 {
			out = appendWTF8(out, r)
		}
		i = end
	}
	return string(out), 0, ""
}

// escape reads what follows a backslash at s[i-1]. A line continuation gives -1.
func escape(s string, i int, rules escapeRules) (r rune, end int, problem string) {
	r, size := utf8.DecodeRuneInString(s[i:])
	end = i + size
	if control := strings.IndexRune("btnvfr", r); control >= 0 {
		return '\b' + rune(control), end, ""
	}
	switch {
	case r == 'u':
		return unicodeEscape(s, end)
	case r == 'x':
		return hexEscape(s, end, 2)
	case strings.HasPrefix(s[i:], "\r\n"):
		return -1, end + 1, ""
	case isLineBreak(r):
		return -1, end, ""
	case r == '0' && (end == len(s) || !isDigit(s[end])):
		return 0, end, ""
	case '0' <= r && r <= '9' && rules == strictString:
		return 0, i, `The only valid numeric escape in strict mode is '\0'.`
	case '0' <= r && r <= '7':
		for r -= '0'; end < min(i+3, len(s)) && digitValue(s[end]) < 8 && r < 0o40; end++ {
			r = r*8 + rune(s[end]-'0')
		}
	}
	return r, end, ""
}

func hexEscape(s string, i, digits int) (r rune, end int, problem string) {
	for end = i; end < i+digits; end++ {
		if end == len(s) || digitValue(s[end]) == 16 {
			return 0, i, badEscape
		}
		r = min(r*16+rune(digitValue(s[end])), unicode.MaxRune+1)
	}
	return r, end, ""
}

// unicodeEscape reads the XXXX or {X...} after \u.
func unicodeEscape(s string, i int) (r rune, end int, problem string) {
	if !strings.HasPrefix(s[i:], "{") {
		return hexEscape(s, i, 4)
	}
	digits := strings.IndexByte(s[i+1:], '}')
	if digits <= 0 {
		return 0, i + 1, badEscape
	}
	if r, end, problem = hexEscape(s, i+1, digits); problem != "" {
		return 0, end, problem
	}
	if r > unicode.MaxRune {
		return 0, end + 1, "Code point out of bounds."
	}
	return r, end + 1, ""
}

// appendWTF8 appends r as UTF-8 would if it allowed surrogates, and joins the
// two halves of a pair.
func appendWTF8(out []byte, r rune) []byte {
	if !utf16.IsSurrogate(r) {
		return utf8.AppendRune(out, r)
	}
	if n := len(out) - 3; r >= 0xDC00 && n >= 0 && out[n] == 0xED && out[n+1]&0xF0 == 0xA0 {
		high := 0xD000 | rune(out[n+1]&0x3F)<<6 | rune(out[n+2]&0x3F)
		return utf8.AppendRune(out[:n], utf16.DecodeRune(high, r))
	}
	return append(out, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}

type templateKind uint8

const (
	plainTemplate templateKind = iota
	taggedTemplate
	typeTemplate
)

// templateLiteral reads a template from its opening backtick.
func (p *Parser) templateLiteral(kind templateKind) *TemplateLiteral {
	start, base := p.start, len(p.stack)
	for {
		quasi, last := p.templateElement(kind)
		p.push(quasi)
		if last {
			break
		}
		if kind == typeTemplate {
			p.push(p.tsType())
		} else {
			p.push(p.enclosedExpression())
		}
		if p.tok != tRBrace {
			p.expected(tRBrace)
		}
	}
	parts := p.stack[base:]
	n := alloc(p, &p.nodes.templates)
	n.Span = p.from(start)
	n.Quasis = makeList(p, &p.nodes.quasiLists, len(parts)/2+1)
	if len(parts) > 1 {
		n.Expressions = makeList(p, &p.nodes.lists, len(parts)/2)
	}
	for i, part := range parts {
		if i%2 == 0 {
			n.Quasis = append(n.Quasis, part.(*TemplateElement))
		} else {
			n.Expressions = append(n.Expressions, part)
		}
	}
	p.stack = p.stack[:base]
	return n
}

var templateLineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// templateElement reads the text after the current token, a ` or a }.
func (p *Parser) templateElement(kind templateKind) (n *TemplateElement, last bool) {
	n = alloc(p, &p.nodes.quasis)
	src, start := p.src, p.end
	for i := start; i < len(src); i++ {
		switch c := src[i]; {
		case c == '\\':
			i++
		case c == '`' || c == '$' && p.byteAt(i+1) == '{':
			n.Span, n.Raw = span(start, i), src[start:i]
			if strings.IndexByte(n.Raw, '\r') >= 0 {
				n.Raw = templateLineBreaks.Replace(n.Raw)
			}
			cooked, at, problem := cook(n.Raw, strictString)
			n.Cooked, n.Invalid = cooked, problem != ""
			if n.Invalid && kind != taggedTemplate {
				p.fail(start+strings.LastIndexByte(n.Raw[:at], '\\')+1, "Invalid escape sequence in template.")
				return n, true
			}
			if p.end = i + 1; c == '$' {
				p.end++
			}
			p.next()
			return n, c == '`'
		}
	}
	p.fail(start, "Unterminated template.")
	return n, true
}

// regExpLiteral reads a regular expression from its opening slash. Like Babel,
// it checks the flags but not the pattern.
func (p *Parser) regExpLiteral() Expr {
	start := p.start
	n := alloc(p, &p.nodes.regExps)
	escaped, inClass := false, false
	for i, r := range p.src[start+1:] {
		if isLineBreak(r) {
			break
		}
		switch {
		case escaped || r == '\\':
			escaped = !escaped
		case r == '[' || r == ']':
			inClass = r == '['
		case r == '/' && !inClass:
			n.Pattern = p.src[start+1:][:i]
			n.Flags = p.regExpFlags(start + i + 2)
			n.Span = p.from(start)
			return n
		}
	}
	p.fail(start+1, "Unterminated regular expression.")
	return n
}

func (p *Parser) regExpFlags(start int) string {
	flags := ""
	for i, r := range p.src[start:] {
		if !isNamePart(r) && r != '\\' {
			break
		}
		switch at := start + i + 1; {
		case !strings.ContainsRune("dgimsuvy", r):
			p.fail(at, "Invalid regular expression flag.")
		case strings.ContainsRune(flags, r):
			p.fail(at, "Duplicate regular expression flag.")
		case (r == 'u' || r == 'v') && strings.ContainsAny(flags, "uv"):
			p.fail(at, "The 'u' and 'v' regular expression flags cannot be enabled at the same time.")
		}
		if p.failed {
			return ""
		}
		flags = p.src[start : start+i+1]
	}
	p.end = start + len(flags)
	p.next()
	return flags
}
