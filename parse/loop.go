package parse

import (
	"strings"
	"unicode/utf16"

	"github.com/vuec/vuec/ast"
)

// loop splits the expression of a v-for into "(value, key, index) in source". It
// returns nil if there is no "in" or "of".
//
// Each part is placed at the first occurrence of its text, as in Vue, even where
// that is inside another word.
func (p *Parser) loop(exp *ast.Expression) *ast.Loop {
	text := exp.Content
	left, source, ok := cutLoop(text)
	if !ok {
		return nil
	}
	part := func(content string, from int, as ast.Form) (*ast.Expression, int) {
		start := from + strings.Index(text[from:], content)
		end := start + len(content)
		return p.expression(content, ast.Span{Start: p.offsetIn(exp, start), End: p.offsetIn(exp, end)}, as), end
	}
	loop := new(ast.Loop)
	loop.Source, _ = part(trimJS(source), len(left)+strings.Index(text[len(left):], source), ast.Value)

	aliases := trimJS(strings.TrimSuffix(strings.TrimPrefix(trimJS(left), "("), ")"))
	value, key, index := splitAliases(aliases)
	valueStart := strings.Index(left, aliases)
	next := valueStart + len(value)
	if key != "" {
		loop.Key, next = part(key, next, ast.Params)
	}
	if index != "" {
		loop.Index, _ = part(index, next, ast.Params)
	}
	if value != "" {
		loop.Value, _ = part(value, valueStart, ast.Params)
	}
	return loop
}

// cutLoop cuts text around the first "in" or "of" that has white space on both
// sides and something after it.
func cutLoop(text string) (left, source string, ok bool) {
	for at := 0; ; {
		n := strings.IndexFunc(text[at:], isJSSpace)
		if n < 0 {
			return "", "", false
		}
		left = text[:at+n]
		word := strings.TrimLeftFunc(text[len(left):], isJSSpace)
		if strings.HasPrefix(word, "in") || strings.HasPrefix(word, "of") {
			if source = strings.TrimLeftFunc(word[2:], isJSSpace); source != "" && len(source) < len(word)-2 {
				return left, source, true
			}
		}
		at = len(text) - len(word)
	}
}

// splitAliases cuts at the last two commas that follow any destructuring pattern.
func splitAliases(aliases string) (value, key, index string) {
	tail := strings.LastIndexAny(aliases, "}]") + 1
	value = aliases
	for range 2 {
		comma := strings.LastIndexByte(value, ',')
		if comma < tail {
			break
		}
		value, key, index = value[:comma], value[comma+1:], key
	}
	return trimJS(value), trimJS(key), trimJS(index)
}

// offsetIn places an offset into exp's content in the source. Like Vue, it counts
// characters as if no reference had been decoded.
func (p *Parser) offsetIn(exp *ast.Expression, offset int) int32 {
	raw := exp.Text(p.src)
	if raw == exp.Content {
		return exp.Start + int32(offset)
	}
	units := 0
	for _, r := range exp.Content[:offset] {
		units += utf16.RuneLen(r)
	}
	for at, r := range raw {
		if units <= 0 {
			return exp.Start + int32(at)
		}
		units -= utf16.RuneLen(r)
	}
	return exp.End
}
