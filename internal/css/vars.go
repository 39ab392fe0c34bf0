package css

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/vuec/vuec/internal/names"
)

const bindKeyword = "v-bind"

// Var is the expression of a v-bind() and its offset in the source.
type Var struct {
	Expr   string
	Offset int
}

// Vars lists the distinct expressions that a style block binds. The block may
// be in any language with the comments and strings of CSS or SCSS.
func Vars(src string) []Var {
	if !strings.Contains(src, bindKeyword) {
		return nil
	}
	text, cuts := withoutComments(src)
	var vars []Var
	seen := map[string]bool{}
	removed := 0
	for b := range bindings(text) {
		for ; len(cuts) > 0 && cuts[0].at <= b.Offset; cuts = cuts[1:] {
			removed += cuts[0].length
		}
		if !seen[b.Expr] {
			seen[b.Expr] = true
			vars = append(vars, Var{b.Expr, b.Offset + removed})
		}
	}
	return vars
}

// VarName names the custom property, less its "--", that carries expr. With
// ssr, it is escaped once more, for a JavaScript string.
func VarName(id, expr string, prod, ssr bool) string {
	if prod {
		return hashedName(id + expr)
	}
	name := append(append(make([]byte, 0, 64), id...), '-')
	for _, c := range []byte(expr) {
		if ' ' <= c && c <= '~' && c != '-' && !names.IsWordByte(c) {
			name = append(name, '\\')
			if ssr {
				name = append(name, '\\')
			}
			if ssr && c == '"' {
				name = append(name, '\\')
			}
		}
		name = append(name, c)
	}
	return string(name)
}

// hashedName gives the name that Vue's production build does: a base-31 hash
// of the text's UTF-16 units, after those of its JavaScript type.
func hashedName(text string) string {
	var sum int64
	for _, piece := range [...]string{"[object String]", "string", text} {
		h := int32(sum)
		for _, unit := range utf16.Encode([]rune(piece)) {
			h = 31*h + int32(unit)
		}
		if sum = int64(h); sum < 0 {
			sum *= -2
		}
	}
	name := strconv.FormatInt(sum, 16)
	name = strings.Repeat("0", max(0, 8-len(name))) + name
	if name[0] <= '9' {
		return "v" + name
	}
	return name
}

func replaceVars(value, id string, prod bool) string {
	var out strings.Builder
	copied := 0
	for b := range bindings(value) {
		out.WriteString(value[copied:b.start])
		out.WriteString("var(--" + VarName(id, b.Expr, prod, false) + ")")
		copied = b.end
	}
	return out.String() + value[copied:]
}

// A binding is one v-bind(), from its keyword to after its parenthesis.
type binding struct {
	Var
	start, end int
}

func bindings(text string) iter.Seq[binding] {
	return func(yield func(binding) bool) {
		// An unclosed "v-bind(", as in a string, costs a scan to the end.
		const maxUnclosed = 16
		for i, unclosed := 0, 0; unclosed < maxUnclosed; {
			found := strings.Index(text[i:], bindKeyword)
			if found < 0 {
				return
			}
			start := i + found
			if i = skipSpace(text, start+len(bindKeyword)); i == len(text) || text[i] != '(' {
				continue
			}
			end := closingParenthesis(text, i)
			if end < 0 {
				unclosed++
				continue
			}
			v := Var{strings.TrimSpace(text[i+1 : end]), skipSpace(text, i+1)}
			if n := len(v.Expr); n > 1 && isQuote(v.Expr[0]) && v.Expr[0] == v.Expr[n-1] {
				v = Var{v.Expr[1 : n-1], v.Offset + 1}
			}
			if i = end + 1; !yield(binding{v, start, i}) {
				return
			}
		}
	}
}

// closingParenthesis matches the parenthesis at open, or gives -1.
func closingParenthesis(text string, open int) int {
	depth := 0
	var quote byte
	for i := open; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case isQuote(c):
			quote = c
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// A cut is a comment that was removed at an offset in the remaining text.
type cut struct{ at, length int }

func withoutComments(src string) (string, []cut) {
	var out strings.Builder
	var cuts []cut
	copied := 0
	for i := 0; i < len(src); {
		end, isComment := lexeme(src, i)
		if isComment {
			out.WriteString(src[copied:i])
			cuts = append(cuts, cut{out.Len(), end - i})
			copied = end
		}
		i = end
	}
	return out.String() + src[copied:], cuts
}

// lexeme skips the comment, string, escape, bare URL or single byte at i.
func lexeme(src string, i int) (end int, isComment bool) {
	switch rest := src[i:]; {
	case strings.HasPrefix(rest, "/*"):
		_, after, _ := strings.Cut(rest[2:], "*/")
		return len(src) - len(after), true
	case strings.HasPrefix(rest, "//"):
		if n := strings.IndexAny(rest, "\r\n"); n >= 0 {
			return i + n, true
		}
		return len(src), true
	case rest[0] == '"':
		return skipPast(src, i+1, "\"\r\n"), false
	case rest[0] == '\'':
		return skipPast(src, i+1, "'\r\n"), false
	case rest[0] == '\\':
		return min(i+2, len(src)), false
	case rest[0] == '(' && endsWithURL(src[:i]):
		if next := skipSpace(src, i+1); next < len(src) && !isQuote(src[next]) {
			return skipPast(src, next, ")"), false
		}
	}
	return i + 1, false
}

func endsWithURL(text string) bool {
	n := len(text) - len("url")
	if n < 0 || !strings.EqualFold(text[n:], "url") {
		return false
	}
	return n == 0 || !names.IsWordByte(text[n-1]) && text[n-1] != '-' && text[n-1] != '\\' && text[n-1] < 0x80
}

// skipPast returns the offset after the first of stops that is not escaped.
func skipPast(src string, i int, stops string) int {
	for ; i < len(src); i++ {
		if src[i] == '\\' {
			i++
		} else if strings.IndexByte(stops, src[i]) >= 0 {
			return i + 1
		}
	}
	return len(src)
}

func skipSpace(text string, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }
func isQuote(c byte) bool { return c == '"' || c == '\'' }
