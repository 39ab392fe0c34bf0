package builtin

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

func addURI(l *library) {
	for suffix, reserved := range map[string]string{"": ";/?:@&=+$,#", "Component": ""} {
		l.function("encodeURI"+suffix, 1, func(s *state, _ value, args []value) value {
			return encodeURI(s, s.ToString(arg(args, 0)), reserved)
		})
		l.function("decodeURI"+suffix, 1, func(s *state, _ value, args []value) value {
			return decodeURI(s, s.ToString(arg(args, 0)), reserved)
		})
	}
	l.function("escape", 1, escape)
	l.function("unescape", 1, unescape)
}

// escape and unescape are old, but still turn UTF-8 into the bytes of base64.
func escape(s *state, _ value, args []value) value {
	text := s.ToString(arg(args, 0))
	s.Steps(len(text))
	s.Afford(3 * float64(len(text)))
	units, buf := s.Units(text), s.Buffer()
	for i := range units.Len() {
		if unit := units.At(i); unit > 0xFF {
			buf = fmt.Appendf(buf, "%%u%04X", unit)
		} else {
			buf = appendPercentEncoded(buf, string([]byte{byte(unit)}), "@*+-./")
		}
	}
	return s.Finish(buf)
}

func unescape(s *state, _ value, args []value) value {
	text := s.ToString(arg(args, 0))
	s.Steps(len(text) / 2)
	buf := s.Buffer()
	for i := 0; i < len(text); i++ {
		start, size := i+1, 2
		if strings.HasPrefix(text[i:], "%u") {
			start, size = i+2, 4
		}
		if unit, digits := jsvalue.ParseInteger(text[start:min(start+size, len(text))], 16); text[i] == '%' && digits == size {
			buf, i = jsvalue.AppendRune(buf, rune(unit)), start+size-1
		} else {
			buf = append(buf, text[i])
		}
	}
	return s.Finish(buf)
}

func throwURI(s *state) { s.ThrowError(jsvalue.URIError, "URI malformed") }

func encodeURI(s *state, text, reserved string) value {
	if jsvalue.HasLoneSurrogate(text) {
		throwURI(s)
	}
	s.Steps(len(text) / 2)
	s.Afford(3 * float64(len(text)))
	return s.Finish(appendPercentEncoded(s.Buffer(), text, "-.!~*'()"+reserved))
}

// appendPercentEncoded escapes all but word characters and those that are kept.
func appendPercentEncoded(buf []byte, text, kept string) []byte {
	const hex = "0123456789ABCDEF"
	for i := range len(text) {
		if c := text[i]; names.IsWordByte(c) || strings.IndexByte(kept, c) >= 0 {
			buf = append(buf, c)
		} else {
			buf = append(buf, '%', hex[c>>4], hex[c&15])
		}
	}
	return buf
}

func decodeURI(s *state, text, reserved string) value {
	s.Steps(len(text) / 2)
	buf := s.Buffer()
	for i := 0; i < len(text); {
		if text[i] != '%' {
			buf, i = append(buf, text[i]), i+1
			continue
		}
		start := len(buf)
		for ; i < len(text) && text[i] == '%'; i += 3 {
			c, digits := jsvalue.ParseInteger(text[i+1:min(i+3, len(text))], 16)
			if digits != 2 {
				throwURI(s)
			}
			if strings.IndexByte(reserved, byte(c)) >= 0 {
				buf = append(buf, text[i:i+3]...)
			} else {
				buf = append(buf, byte(c))
			}
		}
		if !utf8.Valid(buf[start:]) {
			throwURI(s)
		}
	}
	return s.Finish(buf)
}
