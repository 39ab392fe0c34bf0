package jsvalue

import (
	"iter"
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/names"
)

// A Declaration is one property of an inline style.
type Declaration struct{ Name, Value string }

// ParseInlineStyle reads a style attribute as Vue's parseStringStyle does. The
// result is ordered like the keys of that function's object: a repeated name
// keeps its first place and its last value, and integer names come first.
func ParseInlineStyle(css string) []Declaration {
	var list []Declaration
	places := map[string]int{}
	for name, value := range declarations(css) {
		if i, ok := places[name]; ok {
			list[i].Value = value
			continue
		}
		places[name] = len(list)
		list = append(list, Declaration{name, value})
	}
	slices.SortStableFunc(list, func(a, b Declaration) int { return compareKeys(a.Name, b.Name) })
	return list
}

// declarations yields the names and values of an inline style in source order.
func declarations(css string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		css := stripComments(css)
		paren := -1 // the next parenthesis, or len(css)
		for start, end := 0, 0; end <= len(css); end++ {
			if end < len(css) {
				if css[end] != ';' {
					continue
				}
				if paren < end {
					paren = len(css)
					if i := strings.IndexAny(css[end:], "()"); i >= 0 {
						paren = end + i
					}
				}
				if paren < len(css) && css[paren] == ')' {
					continue // as in url(data:a;b)
				}
			}
			name, value, _ := strings.Cut(css[start:end], ":")
			start = end + 1
			// Assigning a string to __proto__ does nothing.
			if name = Trim(name); value != "" && name != "__proto__" && !yield(name, Trim(value)) {
				return
			}
		}
	}
}

// stripComments removes the closed comments that stand outside closed strings.
func stripComments(css string) string {
	if !strings.Contains(css, "/*") {
		return css
	}
	var out []byte
	var unclosed [256]bool // quotes without a partner: looking again would be quadratic
	kept := 0
scan:
	for i := 0; i < len(css); i++ {
		switch c := css[i]; {
		case c == '\\':
			i++
		case (c == '"' || c == '\'') && !unclosed[c]:
			end := i + 1
			for ; end < len(css) && css[end] != c; end++ {
				if css[end] == '\\' {
					end++
				}
			}
			if unclosed[c] = end >= len(css); !unclosed[c] {
				i = end
			}
		case strings.HasPrefix(css[i:], "/*"):
			length := strings.Index(css[i+2:], "*/")
			if length < 0 {
				break scan
			}
			out = append(out, css[kept:i]...)
			kept = i + length + len("/**/")
			i = kept - 1
		}
	}
	return string(append(out, css[kept:]...))
}

// AppendStyleName appends the CSS name of a style object's key, as Vue's
// stringifyStyle spells it: fontSize is font-size, and msFlex is -ms-flex.
func AppendStyleName(dst []byte, key string) []byte {
	if strings.HasPrefix(key, "--") {
		return append(dst, key...)
	}
	name := names.Hyphenate(key)
	if strings.HasPrefix(name, "webkit-") || strings.HasPrefix(name, "moz-") || strings.HasPrefix(name, "ms-") {
		dst = append(dst, '-')
	}
	return append(dst, name...)
}
