package jsvalue

import (
	"math"
	"strings"
)

// JSONOptions are the optional arguments of JSON.stringify.
type JSONOptions struct {
	Replace func(holder Value, key string, v Value) Value // or nil
	Keys    []string                                      // the only keys to write, unless nil
	Indent  string
}

// AppendJSON appends JSON.stringify(v), or nothing where that is undefined.
func (s *State) AppendJSON(dst []byte, v Value) []byte {
	return s.AppendJSONWith(dst, v, JSONOptions{})
}

// AppendJSONWith is AppendJSON with options.
func (s *State) AppendJSONWith(dst []byte, v Value, options JSONOptions) []byte {
	w := jsonWriter{JSONOptions: options, s: s, out: dst, start: len(dst)}
	var holder Value
	if options.Replace != nil {
		o := s.NewObject(1)
		o.Append("", v)
		holder = o.Value()
	}
	if v = w.prepare(holder, String(""), v); hasJSON(v) {
		w.write(v)
	}
	return w.out
}

type jsonWriter struct {
	JSONOptions
	s     *State
	out   []byte
	start int
	open  []Value // the arrays and objects being written
}

func hasJSON(v Value) bool { return !v.IsUndefined() && !v.IsSymbol() && !v.IsFunction() }

// prepare applies toJSON and the replacer.
func (w *jsonWriter) prepare(holder, key, v Value) Value {
	s := w.s
	if v.IsObject() && s.Read(v) != nil {
		if toJSON := s.Get(v, "toJSON"); toJSON.IsFunction() {
			v = s.Call1(toJSON, v, String(s.ToString(key)))
		}
	}
	if w.Replace != nil {
		return w.Replace(holder, s.ToString(key), v)
	}
	return v
}

func (w *jsonWriter) write(v Value) {
	w.s.Afford(float64(len(w.out)-w.start) + float64(len(v.Str()))*float64(len(`\u0000`)))
	switch {
	case v.IsString():
		w.s.Scan(len(v.str()))
		w.out = AppendQuoted(w.out, v.str())
	case v.IsBool() || v.IsNumber() && math.Abs(v.Num()) <= math.MaxFloat64:
		w.out = w.s.AppendString(w.out, v)
	case !v.IsObject() || v.IsFunction():
		w.out = append(w.out, "null"...)
	case v.IsRef():
		w.s.Unsupported("JSON.stringify of a ref", "pass its .value")
	case v.IsArray():
		w.enter(v, '[')
		n := w.s.Len(v)
		for i := range n {
			w.separate(i)
			w.write(w.prepare(v, Int(i), w.s.Index(v, i)))
		}
		w.leave(n, ']')
	default:
		w.writeObject(v)
	}
}

func (w *jsonWriter) writeObject(v Value) {
	w.enter(v, '{')
	n := 0
	member := func(key string, value Value) bool {
		if value = w.prepare(v, String(key), value); hasJSON(value) {
			w.separate(n)
			if w.out = append(AppendQuoted(w.out, key), ':'); w.Indent != "" {
				w.out = append(w.out, ' ')
			}
			w.write(value)
			n++
		}
		return true
	}
	if w.Keys == nil {
		w.s.entries(v, member)
	}
	for _, key := range w.Keys {
		w.s.Step()
		member(key, w.s.Get(v, key))
	}
	w.leave(n, '}')
}

func (w *jsonWriter) enter(v Value, bracket byte) {
	w.s.Enter()
	w.s.Scan(len(w.open) * 4)
	for _, outer := range w.open {
		if outer == v {
			w.s.ThrowError(TypeError, "Converting circular structure to JSON")
		}
		if outer.p == v.p && v.isView() && outer.n>>typeShift == v.n>>typeShift && w.s.copies == nil {
			w.s.Fail(cyclicError(v.goType()))
		}
	}
	w.open = append(w.open, v)
	w.out = append(w.out, bracket)
}

func (w *jsonWriter) leave(members int, bracket byte) {
	w.s.Leave()
	if w.open = w.open[:len(w.open)-1]; members > 0 {
		w.separate(0)
	}
	w.out = append(w.out, bracket)
}

// separate starts the member with index i.
func (w *jsonWriter) separate(i int) {
	if w.s.Step(); i > 0 {
		w.out = append(w.out, ',')
	}
	if w.Indent != "" {
		w.out = append(append(w.out, '\n'), strings.Repeat(w.Indent, len(w.open))...)
	}
}
