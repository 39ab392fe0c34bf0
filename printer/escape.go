package printer

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/internal/names"
)

// escapeReferences escapes each "&" that could start a character reference, and
// so leaves "a && b" readable.
func escapeReferences(s string) string {
	var out strings.Builder
	for i := range len(s) {
		out.WriteByte(s[i])
		if s[i] == '&' && (i+1 == len(s) || s[i+1] == '#' || names.IsWordByte(s[i+1])) {
			out.WriteString("amp;")
		}
	}
	return out.String()
}

// escapeSequence breaks up each delimiter in s. If what follows s is unknown, it
// also breaks a part of one at the end.
func escapeSequence(s, delimiter string, alsoAtEnd bool) string {
	var out strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if strings.HasPrefix(s, delimiter) || alsoAtEnd && strings.HasPrefix(delimiter, s) {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

func escapeText(s, opening string) string {
	s = strings.ReplaceAll(escapeReferences(s), "<", "&lt;")
	return escapeSequence(strings.ReplaceAll(s, "\u00a0", "&nbsp;"), opening, true)
}

// quote returns an attribute value in the preferred quotes, or in the others if
// that spares escapes.
func quote(value string, preferSingle bool) string {
	value = escapeReferences(value)
	if !strings.Contains(value, "'") && (preferSingle || strings.Contains(value, `"`)) {
		return "'" + value + "'"
	}
	return `"` + strings.ReplaceAll(value, `"`, "&quot;") + `"`
}
