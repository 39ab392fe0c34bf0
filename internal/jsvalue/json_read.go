package jsvalue

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
)

// ParseJSON is JSON.parse without a reviver.
func (s *State) ParseJSON(text string) Value {
	r := jsonReader{s: s, text: text}
	return r.document()
}

type jsonReader struct {
	s    *State
	text string
	pos  int
	// field names the Go value that the text stands for, if any. Errors in Go
	// data cannot be caught, and its integers must not be rounded.
	field string
	key   string // the latest one read
	// wanted, if set, chooses among the members of the outermost object.
	wanted   func(key string) bool
	unwanted bool
}

func (r *jsonReader) document() Value {
	r.s.Scan(len(r.text))
	v := r.value()
	if r.peek(); r.pos < len(r.text) {
		r.fail()
	}
	return v
}

func (r *jsonReader) fail() {
	message := "Unexpected end of JSON input"
	if r.pos < len(r.text) {
		_, size := DecodeRune(r.text[r.pos:])
		message = "Unexpected token '" + r.text[r.pos:r.pos+size] + "' in JSON at position " + strconv.Itoa(r.pos)
	}
	if r.field != "" {
		r.s.Fail(errors.New(r.field + " is not valid JSON: " + message))
	}
	r.s.ThrowError(SyntaxError, message)
}

// peek skips white space and returns the next byte, or 0 at the end.
func (r *jsonReader) peek() byte {
	for ; r.pos < len(r.text); r.pos++ {
		if c := r.text[r.pos]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (r *jsonReader) accept(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.pos++
	return true
}

func (r *jsonReader) expect(c byte) {
	if !r.accept(c) {
		r.fail()
	}
}

func (r *jsonReader) value() Value {
	r.s.Step()
	switch r.peek() {
	case '"':
		return String(r.string())
	case '[':
		return r.array()
	case '{':
		return r.object()
	case 't':
		return r.word("true", Bool(true))
	case 'f':
		return r.word("false", Bool(false))
	case 'n':
		return r.word("null", Null())
	}
	return r.number()
}

func (r *jsonReader) word(word string, v Value) Value {
	if !strings.HasPrefix(r.text[r.pos:], word) {
		r.fail()
	}
	r.pos += len(word)
	return v
}

// members calls read for each member up to the closing bracket, and returns
// what read pushed on the state's stack. That is valid until the next push.
func (r *jsonReader) members(closing byte, read func()) []Value {
	s := r.s
	base := len(s.stack)
	s.Enter()
	if r.pos++; !r.accept(closing) {
		for read(); r.accept(','); read() {
			s.Afford(float64(len(s.stack)) * 2 * valueSize)
		}
		r.expect(closing)
	}
	s.Leave()
	members := s.stack[base:]
	s.stack = s.stack[:base]
	return members
}

func (r *jsonReader) array() Value {
	return r.s.ArrayOf(r.members(']', func() {
		item := r.value()
		r.s.stack = append(r.s.stack, item)
	})...)
}

func (r *jsonReader) object() Value {
	wanted := r.wanted
	r.wanted = nil
	pairs := r.members('}', func() {
		key := r.string()
		if r.key = key; wanted != nil {
			r.unwanted = !wanted(key)
		}
		r.expect(':')
		value := r.value()
		r.s.stack = append(r.s.stack, String(key), value)
	})
	o := r.s.NewObject(len(pairs) / 2)
	for i := 0; i < len(pairs); i += 2 {
		r.s.Define(o, pairs[i].str(), pairs[i+1])
	}
	return o.Value()
}

func (r *jsonReader) number() Value {
	start := r.pos
	r.skip("-")
	if !r.skip("0") {
		r.digits()
	}
	integerEnd := r.pos
	if r.skip(".") {
		r.digits()
	}
	if r.skip("eE") {
		r.skip("+-")
		r.digits()
	}
	literal := r.text[start:r.pos]
	f, _ := strconv.ParseFloat(literal, 64) // out of range gives an infinity
	if r.field != "" && !r.unwanted && r.pos == integerEnd && math.Abs(f) >= maxExactInteger && string(AppendNumber(nil, f)) != literal {
		r.s.Fail(&IntegerError{cmp.Or(r.key, r.field), literal})
	}
	return Number(f)
}

// skip passes over the next byte if it is in the set.
func (r *jsonReader) skip(set string) bool {
	if r.pos == len(r.text) || r.text[r.pos] != set[0] && r.text[r.pos] != set[len(set)-1] {
		return false
	}
	r.pos++
	return true
}

func (r *jsonReader) digits() {
	start := r.pos
	if r.pos = skipDigits(r.text, start); r.pos == start {
		r.fail()
	}
}

func (r *jsonReader) string() string {
	r.expect('"')
	var buf []byte
	for start, escaped := r.pos, false; ; {
		if r.pos += skipPlain(r.text[r.pos:], byteJSON); r.pos == len(r.text) || r.text[r.pos] < ' ' {
			r.fail()
		}
		plain := r.text[start:r.pos]
		switch r.pos++; r.text[r.pos-1] {
		case '"':
			if !escaped {
				return plain
			}
			return r.s.Finish(AppendJoined(buf, plain)).str()
		case '\\':
			if !escaped {
				buf, escaped = r.s.Buffer(), true
			}
			buf = AppendRune(AppendJoined(buf, plain), r.escape())
			start = r.pos
		}
	}
}

func (r *jsonReader) escape() rune {
	rest := r.text[r.pos:]
	if len(rest) >= 5 && rest[0] == 'u' {
		if unit, n := ParseInteger(rest[1:5], 16); n == 4 {
			r.pos += 5
			return rune(unit)
		}
	} else if rest != "" {
		if i := strings.IndexByte(`"\/bfnrt`, rest[0]); i >= 0 {
			r.pos++
			return rune("\"\\/\b\f\n\r\t"[i])
		}
	}
	r.fail()
	return 0
}
