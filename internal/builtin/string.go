package builtin

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addString(l *library) {
	statics, proto := l.class("String", 1, func(s *state, _ value, args []value) value {
		if len(args) == 0 {
			return str("")
		}
		return str(s.Stringify(args[0]))
	}, refuse("new String()", usePlainOne))
	l.realm.Kinds[jsvalue.KindString] = proto.object
	addStringStatics(statics)
	addStringIndexing(proto)
	addStringSearch(proto)
	addStringShaping(proto)
	addStringPatterns(proto)
	proto.stringMethod("localeCompare", 1, localeCompare)
	proto.method("toString", 0, primitiveOf(jsvalue.KindString))
	proto.method("valueOf", 0, primitiveOf(jsvalue.KindString))
	proto.stringMethod(jsvalue.KeyIterator, 0, func(s *state, text string, _ []value) value {
		return newIterator(s, "String Iterator", func(*state) (first value, ok bool) {
			if text != "" {
				_, size := jsvalue.DecodeRune(text)
				first, text, ok = str(text[:size]), text[size:], true
			}
			return first, ok
		})
	})
	proto.lacks("write the element in the template",
		"anchor", "big", "blink", "bold", "fixed", "fontcolor", "fontsize", "italics", "link", "small", "strike", "sub", "sup")
}

// primitiveOf returns the valueOf method of a kind.
func primitiveOf(kind jsvalue.Kind) native {
	return func(s *state, this value, _ []value) value { return primitive(s, this, kind) }
}

func primitive(s *state, this value, kind jsvalue.Kind) value {
	if this.Kind() != kind {
		throwType(s, "Method called on incompatible receiver "+jsvalue.Describe(this))
	}
	return this
}

// stringMethod adds a method that is given this as a string.
func (b builder) stringMethod(name string, length int, f func(s *state, text string, args []value) value) value {
	return b.method(name, length, func(s *state, this value, args []value) value {
		return f(s, s.ToString(present(s, this)), args)
	})
}

func addStringStatics(statics builder) {
	statics.method("fromCharCode", 1, func(s *state, _ value, args []value) value {
		buf := s.Buffer()
		for _, v := range args {
			buf = jsvalue.AppendRune(buf, s.ToInt32(v)&0xFFFF)
		}
		return s.Finish(buf)
	})
	statics.method("fromCodePoint", 1, func(s *state, _ value, args []value) value {
		buf := s.Buffer()
		for _, v := range args {
			f := s.ToNumber(v)
			if f < 0 || f > 0x10FFFF || f != math.Trunc(f) {
				s.ThrowError(jsvalue.RangeError, "Invalid code point "+jsvalue.Describe(v))
			}
			buf = jsvalue.AppendRune(buf, rune(f))
		}
		return s.Finish(buf)
	})
	statics.method("raw", 1, func(s *state, _ value, args []value) value {
		text := ""
		for i, part := range copyItems(s, toArray(s, s.Get(arg(args, 0), "raw"))) {
			if i > 0 && i < len(args) {
				text = s.Concat(text, s.ToString(args[i]))
			}
			text = s.Concat(text, s.ToString(part))
		}
		return str(text)
	})
}

func addStringIndexing(proto builder) {
	unitAt := func(name string, missing value, read func(s *state, u jsvalue.Units, i int) value) {
		proto.stringMethod(name, 1, func(s *state, text string, args []value) value {
			if i, u := s.ToInteger(arg(args, 0)), s.Units(text); 0 <= i && i < float64(u.Len()) {
				return read(s, u, int(i))
			}
			return missing
		})
	}
	unitAt("charAt", str(""), func(s *state, u jsvalue.Units, i int) value { return str(u.Slice(s, i, i+1)) })
	unitAt("charCodeAt", num(math.NaN()), func(_ *state, u jsvalue.Units, i int) value { return integer(int(u.At(i))) })
	unitAt("codePointAt", undefined, func(s *state, u jsvalue.Units, i int) value {
		r, _ := jsvalue.DecodeRune(u.Slice(s, i, min(i+2, u.Len())))
		return integer(int(r))
	})
	proto.stringMethod("at", 1, func(s *state, text string, args []value) value {
		u := s.Units(text)
		if i, ok := relativeIndex(s, arg(args, 0), u.Len()); ok {
			return str(u.Slice(s, i, i+1))
		}
		return undefined
	})
	proto.stringMethod("slice", 2, func(s *state, text string, args []value) value {
		u := s.Units(text)
		return str(u.Slice(s, position(s, arg(args, 0), u.Len(), 0), position(s, arg(args, 1), u.Len(), u.Len())))
	})
	proto.stringMethod("substring", 2, func(s *state, text string, args []value) value {
		u := s.Units(text)
		from, to := clamp(s, arg(args, 0), u.Len()), clampEnd(s, arg(args, 1), u.Len())
		return str(u.Slice(s, min(from, to), max(from, to)))
	})
	proto.stringMethod("substr", 2, func(s *state, text string, args []value) value {
		u := s.Units(text)
		from := position(s, arg(args, 0), u.Len(), 0)
		return str(u.Slice(s, from, from+clampEnd(s, arg(args, 1), u.Len()-from)))
	})
}

// clampEnd is clamp, but undefined stands for length.
func clampEnd(s *state, v value, length int) int {
	if v.IsUndefined() {
		return length
	}
	return clamp(s, v, length)
}

func addStringShaping(proto builder) {
	mapping := func(f func(string) string, names ...string) {
		for _, name := range names {
			proto.stringMethod(name, 0, func(s *state, text string, _ []value) value {
				trimmed := f(text)
				s.Steps((len(text) - len(trimmed)) / 4)
				return str(trimmed)
			})
		}
	}
	mapping(jsvalue.Trim, "trim")
	mapping(func(text string) string { return strings.TrimLeftFunc(text, jsvalue.IsSpace) }, "trimStart", "trimLeft")
	mapping(func(text string) string { return strings.TrimRightFunc(text, jsvalue.IsSpace) }, "trimEnd", "trimRight")
	for name, upper := range map[string]bool{"LowerCase": false, "UpperCase": true} {
		proto.stringMethod("to"+name, 0, func(s *state, text string, _ []value) value { return changeCase(s, text, upper) })
		proto.stringMethod("toLocale"+name, 0, func(s *state, text string, args []value) value {
			requireEnglish(s, "toLocale"+name, arg(args, 0))
			return changeCase(s, text, upper)
		})
	}
	proto.stringMethod("concat", 1, func(s *state, text string, args []value) value {
		for _, v := range args {
			text = s.Concat(text, s.ToString(v))
		}
		return str(text)
	})
	proto.stringMethod("repeat", 1, func(s *state, text string, args []value) value {
		count := s.ToInteger(arg(args, 0))
		if count < 0 || math.IsInf(count, 0) {
			s.ThrowError(jsvalue.RangeError, "Invalid count value: "+jsvalue.Describe(args[0]))
		}
		return str(repeat(s, text, count))
	})
	proto.stringMethod("padStart", 1, func(s *state, text string, args []value) value { return str(s.Concat(padding(s, text, args), text)) })
	proto.stringMethod("padEnd", 1, func(s *state, text string, args []value) value { return str(s.Concat(text, padding(s, text, args))) })
	proto.stringMethod("normalize", 0, normalize)
	proto.stringMethod("isWellFormed", 0, func(s *state, text string, _ []value) value {
		s.Scan(len(text))
		return boolean(!jsvalue.HasLoneSurrogate(text))
	})
	proto.stringMethod("toWellFormed", 0, func(s *state, text string, _ []value) value {
		return s.Finish(jsvalue.WellFormed(append(s.Buffer(), text...)))
	})
}

func changeCase(s *state, text string, upper bool) value {
	if !jsvalue.IsASCII(text) {
		if s.Steps(len(text)); !strings.ContainsFunc(text, hasSpecialCase) {
			return mapCase(s, text, upper)
		} else if upper {
			return charged(s, cases.Upper(language.Und).String(text))
		}
		return charged(s, cases.Lower(language.Und).String(text))
	}
	first := byte('A')
	if upper {
		first = 'a'
	}
	buf := append(s.Buffer(), text...)
	for i, c := range buf {
		if c-first < 26 {
			buf[i] ^= 'a' - 'A'
		}
	}
	return s.Finish(buf)
}

// hasSpecialCase reports whether r may change its case by a rule that is more
// than a table of single characters.
func hasSpecialCase(r rune) bool {
	switch {
	case r < 0x370:
		return r == 'ß' || r == 'İ' || r == 'ŉ' || r == 'ǰ' || r == 0x345
	case r < 0x400:
		return r == 'Σ' || r == 'ΐ' || r == 'ΰ'
	}
	return r == 'և' || 0x1E96 <= r && r <= 0x1FFF || 0xFB00 <= r && r <= 0xFB17 || r == utf8.RuneError
}

func mapCase(s *state, text string, upper bool) value {
	to := unicode.LowerCase
	if upper {
		to = unicode.UpperCase
	}
	buf := s.Buffer()
	for _, r := range text {
		buf = utf8.AppendRune(buf, unicode.To(to, r))
	}
	return s.Finish(buf)
}

// libraryCost is the steps charged for calling into a Go library.
const libraryCost = 16

// charged returns a string that a Go library has made.
func charged(s *state, text string) value {
	s.Steps(libraryCost)
	s.Charge(len(text))
	return str(text)
}

func repeat(s *state, text string, count float64) string {
	if text == "" {
		return ""
	}
	s.Afford(count * float64(len(text)))
	if !jsvalue.HasLoneSurrogate(text) {
		return charged(s, strings.Repeat(text, int(count))).Str()
	}
	buf := s.Buffer()
	for range int(count) {
		s.Step()
		buf = jsvalue.AppendJoined(buf, text)
	}
	return s.Finish(buf).Str()
}

func padding(s *state, text string, args []value) string {
	missing, filler := s.ToInteger(arg(args, 0))-float64(s.Units(text).Len()), " "
	if missing > 0 && !arg(args, 1).IsUndefined() {
		filler = s.ToString(args[1])
	}
	if missing <= 0 || filler == "" {
		return ""
	}
	u := s.Units(filler)
	return s.Concat(repeat(s, filler, math.Floor(missing/float64(u.Len()))), u.Slice(s, 0, int(missing)%u.Len()))
}

func normalize(s *state, text string, args []value) value {
	name := "NFC"
	if !arg(args, 0).IsUndefined() {
		name = s.ToString(args[0])
	}
	form, ok := map[string]norm.Form{"NFC": norm.NFC, "NFD": norm.NFD, "NFKC": norm.NFKC, "NFKD": norm.NFKD}[name]
	if !ok {
		s.ThrowError(jsvalue.RangeError, "The normalization form should be one of NFC, NFD, NFKC, NFKD.")
	}
	s.Steps(2 * len(text))
	return charged(s, form.String(text))
}
