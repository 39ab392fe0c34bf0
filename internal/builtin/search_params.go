package builtin

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

// searchParams is the Data of a URLSearchParams.
type searchParams struct{ list []param }

type param struct{ name, value string }

// Clone implements [jsvalue.Cloner].
func (p *searchParams) Clone(s *state) any {
	s.Charge(len(p.list) * entrySize)
	return &searchParams{slices.Clone(p.list)}
}

func (p *searchParams) add(s *state, name, value string) {
	s.Charge(entrySize)
	p.list = append(p.list, param{name, value})
}

func readParams(s *state, this value) *searchParams {
	p, ok := receiver(s, this, jsvalue.ClassObject).Data.(*searchParams)
	if !ok {
		throwType(s, jsvalue.Describe(this)+" is not a URLSearchParams")
	}
	s.Steps(len(p.list))
	return p
}

// textArg returns an argument as the web's APIs take text: well-formed.
func textArg(s *state, args []value, i int) string {
	text := s.ToString(arg(args, i))
	if s.Scan(len(text)); jsvalue.HasLoneSurrogate(text) {
		return s.Text(jsvalue.WellFormed([]byte(text))).Str()
	}
	return text
}

// matching returns the test for the pairs that has and delete mean.
func matching(s *state, args []value) func(param) bool {
	name, anyValue, text := textArg(s, args, 0), arg(args, 1).IsUndefined(), textArg(s, args, 1)
	return func(p param) bool { return p.name == name && (anyValue || p.value == text) }
}

func addSearchParams(l *library) {
	var proto builder
	_, proto = l.class("URLSearchParams", 0, nil, func(s *state, _ value, args []value) value {
		o := s.NewObject(0)
		o.SetPrototype(proto.Value())
		o.Data = parseParams(s, arg(args, 0))
		return o.Value()
	})
	proto.set(jsvalue.KeyToStringTag, str("URLSearchParams"))
	proto.getter("size", func(s *state, this value) value { return integer(len(readParams(s, this).list)) })
	proto.method("toString", 0, func(s *state, this value, _ []value) value {
		buf := s.Buffer()
		for i, p := range readParams(s, this).list {
			if s.Afford(float64(len(buf) + 3*len(p.name) + 3*len(p.value))); i > 0 {
				buf = append(buf, '&')
			}
			buf = appendFormEncoded(append(appendFormEncoded(buf, p.name), '='), p.value)
		}
		s.Steps(len(buf) / 2)
		return s.Finish(buf)
	})
	addParamReading(proto)
	addParamEditing(proto)
}

func addParamReading(proto builder) {
	all := func(s *state, this value, args []value) (found []value) {
		name := textArg(s, args, 0)
		for _, p := range readParams(s, this).list {
			if p.name == name {
				found = s.AppendValue(found, str(p.value))
			}
		}
		return found
	}
	proto.method("getAll", 1, func(s *state, this value, args []value) value { return s.NewArray(all(s, this, args)).Value() })
	proto.method("get", 1, func(s *state, this value, args []value) value { return append(all(s, this, args), jsvalue.Null())[0] })
	proto.method("has", 1, func(s *state, this value, args []value) value {
		return boolean(slices.ContainsFunc(readParams(s, this).list, matching(s, args)))
	})
	proto.method("forEach", 1, func(s *state, this value, args []value) value {
		for i := 0; i < len(readParams(s, this).list); i++ {
			p := readParams(s, this).list[i]
			s.Call3(arg(args, 0), arg(args, 1), str(p.value), str(p.name), this)
		}
		return undefined
	})
	for view, name := range viewNames {
		method := proto.method(name, 0, func(s *state, this value, _ []value) value {
			i := -1
			return newIterator(s, "URLSearchParams Iterator", func(s *state) (value, bool) {
				list := readParams(s, this).list
				if i++; i >= len(list) {
					return undefined, false
				}
				return viewOf(s, view, str(list[i].name), str(list[i].value)), true
			})
		})
		if view == viewEntries {
			proto.set(jsvalue.KeyIterator, method)
		}
	}
}

func addParamEditing(proto builder) {
	editing := func(name string, length int, edit func(s *state, p *searchParams, args []value)) {
		proto.method(name, length, func(s *state, this value, args []value) value {
			readParams(s, this)
			edit(s, s.Write(this).Data.(*searchParams), args)
			return undefined
		})
	}
	editing("append", 2, func(s *state, p *searchParams, args []value) { p.add(s, textArg(s, args, 0), textArg(s, args, 1)) })
	editing("delete", 1, func(s *state, p *searchParams, args []value) {
		matches := matching(s, args)
		p.list = slices.DeleteFunc(p.list, matches)
	})
	editing("set", 2, func(s *state, p *searchParams, args []value) {
		pair := param{textArg(s, args, 0), textArg(s, args, 1)}
		named := func(other param) bool { return other.name == pair.name }
		if i := slices.IndexFunc(p.list, named); i < 0 {
			p.add(s, pair.name, pair.value)
		} else {
			p.list = slices.Insert(slices.DeleteFunc(p.list, named), i, pair)
		}
	})
	editing("sort", 0, func(s *state, p *searchParams, _ []value) {
		s.Steps(len(p.list) * entryCost)
		slices.SortStableFunc(p.list, func(a, b param) int { return jsvalue.CompareStrings(a.name, b.name) })
	})
}

func parseParams(s *state, source value) *searchParams {
	p := &searchParams{}
	switch {
	case source.IsNullish():
	case !source.IsObject():
		for pair := range strings.SplitSeq(strings.TrimPrefix(textArg(s, []value{source}, 0), "?"), "&") {
			if name, text, _ := strings.Cut(pair, "="); pair != "" {
				p.add(s, formDecode(s, name), formDecode(s, text))
			}
		}
	case s.IsIterable(source):
		for entry := range s.Iterate(source) {
			pair := s.AppendIterated(nil, entry)
			if len(pair) != 2 || !entry.IsObject() {
				throwType(s, "Each query pair must be an iterable [name, value] tuple")
			}
			p.add(s, textArg(s, pair, 0), textArg(s, pair, 1))
		}
	default:
		for name, v := range s.Entries(source) {
			p.add(s, name, textArg(s, []value{v}, 0))
		}
	}
	return p
}

func appendFormEncoded(buf []byte, text string) []byte {
	for i, word := range strings.Split(text, " ") {
		if i > 0 {
			buf = append(buf, '+')
		}
		buf = appendPercentEncoded(buf, word, "-.*")
	}
	return buf
}

// formDecode keeps a % that starts no escape, where decodeURI throws.
func formDecode(s *state, text string) string {
	s.Steps(len(text) / 2)
	buf := s.Buffer()
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if code, digits := jsvalue.ParseInteger(text[i+1:min(i+3, len(text))], 16); c == '%' && digits == 2 {
			c, i = byte(code), i+2
		}
		buf = append(buf, c)
	}
	return strings.ToValidUTF8(s.Finish(buf).Str(), "\uFFFD")
}
