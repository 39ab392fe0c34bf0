// Package names converts between the spellings that Vue gives a name in HTML
// and in JavaScript.
package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// IsWordByte reports whether c is an ASCII letter, a digit or an underscore.
func IsWordByte(c byte) bool { return classes[c]&word != 0 }

// The classes of byte.
const (
	word       = 1 << iota
	identifier // can be part of one
	latin1     // starts the characters from U+0080 to U+00BF
)

var classes = func() (table [256]uint8) {
	for c := range table {
		switch {
		case 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_':
			table[c] = word | identifier
		case c == 0xC2:
			table[c] = latin1
		case c == '$' || c >= utf8.RuneSelf:
			table[c] = identifier
		}
	}
	return table
}()

// Camelize turns "foo-bar" into "fooBar".
func Camelize(s string) string {
	if strings.IndexByte(s, '-') < 0 {
		return s
	}
	return string(appendCamelized(make([]byte, 0, 64), s))
}

func appendCamelized(dst []byte, s string) []byte {
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '-' && i+1 < len(s) && IsWordByte(s[i+1]) {
			i++
			c = upper(s[i])
		}
		dst = append(dst, c)
	}
	return dst
}

func upper(c byte) byte {
	if 'a' <= c && c <= 'z' {
		return c - ('a' - 'A')
	}
	return c
}

// Hyphenate turns "fooBar" into "foo-bar".
func Hyphenate(s string) string {
	var b strings.Builder
	copied := 0
	for i := 1; i < len(s); i++ {
		if 'A' <= s[i] && s[i] <= 'Z' && IsWordByte(s[i-1]) {
			b.WriteString(s[copied:i])
			b.WriteByte('-')
			copied = i
		}
	}
	if copied == 0 {
		return strings.ToLower(s)
	}
	b.WriteString(s[copied:])
	return strings.ToLower(b.String())
}

// Capitalize turns "foo" into "Foo".
func Capitalize(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if r == 'ß' {
		return "SS" + s[size:]
	}
	// JavaScript sees only half of a character beyond U+FFFF, and keeps it.
	if upper := unicode.ToUpper(r); upper != r && r <= 0xFFFF {
		return string(upper) + s[size:]
	}
	return s
}

// HandlerKey turns the event "click" into the prop "onClick".
func HandlerKey(event string) string {
	if event == "" {
		return ""
	}
	return "on" + Capitalize(event)
}

// AppendHandlerKey appends HandlerKey(Camelize(event)).
func AppendHandlerKey(dst []byte, event string) []byte {
	if event == "" || event[0] >= utf8.RuneSelf {
		return append(dst, HandlerKey(Camelize(event))...)
	}
	first := len(dst) + len("on")
	dst = appendCamelized(append(dst, "on"...), event)
	dst[first] = upper(dst[first])
	return dst
}

// IsHandlerKey reports whether Vue treats the prop as an event listener.
func IsHandlerKey(prop string) bool {
	return len(prop) > 2 && prop[0] == 'o' && prop[1] == 'n' && (prop[2] < 'a' || prop[2] > 'z')
}

// IsIdentifier applies Vue's loose test for a JavaScript name: no leading
// digit, and only word characters, "$" and characters from U+00A0 up.
// Reserved words pass.
func IsIdentifier(s string) bool {
	if s == "" || '0' <= s[0] && s[0] <= '9' {
		return false
	}
	for i := range len(s) {
		if class := classes[s[i]]; class&identifier == 0 && (class != latin1 || i+1 < len(s) && s[i+1] < 0xA0) {
			return false
		}
	}
	return true
}

// AppendAssetVariable appends the variable that generated code keeps a
// component or a directive in, such as "_component_my_button".
func AppendAssetVariable(dst []byte, kind, name string) []byte {
	dst = append(append(append(dst, '_'), kind...), '_')
	plain := 0
	for plain < len(name) && IsWordByte(name[plain]) {
		plain++
	}
	dst = append(dst, name[:plain]...)
	for _, r := range name[plain:] {
		switch {
		case r == '-':
			dst = append(dst, '_')
		case r < utf8.RuneSelf && IsWordByte(byte(r)):
			dst = append(dst, byte(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				dst = strconv.AppendUint(dst, uint64(unit), 10)
			}
		}
	}
	return dst
}

// SameComponent reports whether two names are spellings of one component, as
// "my-list" and "MyList" are.
func SameComponent(a, b string) bool {
	// Most names differ, and can be told apart without building their spellings.
	if len(a)-strings.Count(a, "-") != len(b)-strings.Count(b, "-") {
		return false
	}
	return Capitalize(Camelize(a)) == Capitalize(Camelize(b))
}
