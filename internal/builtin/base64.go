package builtin

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addBase64(l *library) {
	l.function("btoa", 1, func(s *state, _ value, args []value) value {
		text := textArg(s, args, 0)
		s.Steps(len(text) / 2)
		bytes := make([]byte, 0, len(text))
		for _, r := range text {
			if bytes = append(bytes, byte(r)); r > 0xFF {
				throwInvalidCharacter(s)
			}
		}
		return s.Finish(base64.StdEncoding.AppendEncode(s.Buffer(), bytes))
	})
	l.function("atob", 1, func(s *state, _ value, args []value) value {
		text := asciiSpace.Replace(textArg(s, args, 0))
		s.Steps(len(text) / 2)
		encoding := base64.RawStdEncoding
		if len(text)%4 == 0 {
			encoding = base64.StdEncoding
		}
		bytes, err := encoding.DecodeString(text)
		if err != nil {
			throwInvalidCharacter(s)
		}
		buf := s.Buffer()
		for _, b := range bytes {
			buf = utf8.AppendRune(buf, rune(b))
		}
		return s.Finish(buf)
	})
}

var asciiSpace = strings.NewReplacer(" ", "", "\t", "", "\n", "", "\f", "", "\r", "")

func throwInvalidCharacter(s *state) {
	e := s.NewError(jsvalue.PlainError, str("Invalid character"))
	s.DefineProperty(e, jsvalue.Property{Key: "name", Value: str("InvalidCharacterError"), Flags: jsvalue.Hidden})
	s.Throw(e.Value())
}
