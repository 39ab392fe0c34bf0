package builtin

import (
	"math"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

// A matchList is the matches of a pattern or a string in a text.
type matchList struct {
	text   string
	units  jsvalue.Units
	groups int      // per match, with the whole match as group 0
	names  []string // of the groups, or nil if none has a name
	spans  []span
}

// A span is a range of units. It starts at -1 for a group that did not match.
type span struct{ from, to int32 }

func (m *matchList) add(s *state, from, to int) {
	s.Step()
	s.Charge(16)
	m.spans = append(m.spans, span{int32(from), int32(to)})
}

func (m *matchList) len() int { return len(m.spans) / m.groups }

func (m *matchList) bounds(i int) (from, to int) {
	whole := m.spans[i*m.groups]
	return int(whole.from), int(whole.to)
}

func (m *matchList) group(s *state, i, group int) value {
	span := m.spans[i*m.groups+group]
	if span.from < 0 {
		return undefined
	}
	return str(m.units.Slice(s, int(span.from), int(span.to)))
}

// captures returns all groups of match i, with room for more values.
func (m *matchList) captures(s *state, i, room int) []value {
	items := s.Values(m.groups + room)[:m.groups]
	for group := range items {
		items[group] = m.group(s, i, group)
	}
	return items
}

// namedGroups returns the groups property of match i.
func (m *matchList) namedGroups(s *state, i int) value {
	if m.names == nil {
		return undefined
	}
	o := s.NewObject(len(m.names))
	o.SetPrototype(jsvalue.Null())
	for group, name := range m.names {
		if v := m.group(s, i, group); name != "" && (v.IsString() || !s.HasOwn(o.Value(), name)) {
			s.Define(o, name, v)
		}
	}
	return o.Value()
}

// result returns match i as exec does, or null if there is none.
func (m *matchList) result(s *state, i int) value {
	if i >= m.len() {
		return jsvalue.Null()
	}
	from, _ := m.bounds(i)
	o := s.NewArray(m.captures(s, i, 0))
	s.Define(o, "index", integer(from))
	s.Define(o, "input", str(m.text))
	s.Define(o, "groups", m.namedGroups(s, i))
	return o.Value()
}

// addStringPatterns adds the methods that take a regular expression.
func addStringPatterns(proto builder) {
	proto.stringMethod("match", 1, func(s *state, text string, args []value) value {
		re := toRegExp(s, arg(args, 0), "")
		m := matchesOf(s, re, text)
		if !patternOf(s, re).global || m.len() == 0 {
			return m.result(s, 0)
		}
		items := s.Values(m.len())
		for i := range items {
			items[i] = m.group(s, i, 0)
		}
		return s.NewArray(items).Value()
	})
	proto.stringMethod("matchAll", 1, func(s *state, text string, args []value) value {
		re := toRegExp(s, arg(args, 0), "g")
		m, i := requireGlobal(s, re, "matchAll").find(s, text, lastIndex(s, re), true), -1
		return newIterator(s, "RegExp String Iterator", func(s *state) (value, bool) {
			if i++; i < m.len() {
				return m.result(s, i), true
			}
			return undefined, false
		})
	})
	proto.stringMethod("search", 1, func(s *state, text string, args []value) value {
		m := patternOf(s, toRegExp(s, arg(args, 0), "")).find(s, text, 0, false)
		if m.len() == 0 {
			return integer(-1)
		}
		from, _ := m.bounds(0)
		return integer(from)
	})
	proto.stringMethod("replace", 2, func(s *state, text string, args []value) value { return replace(s, text, args, false) })
	proto.stringMethod("replaceAll", 2, func(s *state, text string, args []value) value { return replace(s, text, args, true) })
	proto.stringMethod("split", 2, split)
}

func requireGlobal(s *state, re value, method string) *Pattern {
	p := patternOf(s, re)
	if !p.global {
		throwType(s, "String.prototype."+method+" called with a non-global RegExp argument")
	}
	return p
}

func replace(s *state, text string, args []value, all bool) value {
	var m matchList
	if wanted := arg(args, 0); wanted.Class() != jsvalue.ClassRegExp {
		m = findText(s, text, s.ToString(wanted), all)
	} else {
		if all {
			requireGlobal(s, wanted, "replaceAll")
		}
		m = matchesOf(s, wanted, text)
	}
	with := arg(args, 1)
	if !with.IsFunction() {
		with = str(s.ToString(with))
	}
	if m.len() == 0 {
		return str(text)
	}
	buf, done := s.Buffer(), 0
	for i := range m.len() {
		from, to := m.bounds(i)
		buf, done = jsvalue.AppendJoined(buf, m.units.Slice(s, done, from)), to
		if with.IsString() {
			buf = m.expand(s, buf, i, with.Str())
			continue
		}
		args := append(m.captures(s, i, 3), integer(from), str(text))
		if m.names != nil {
			args = append(args, m.namedGroups(s, i))
		}
		buf = s.AppendChecked(buf, s.ToString(s.Call(with, undefined, args...)))
	}
	return s.Finish(jsvalue.AppendJoined(buf, m.units.Slice(s, done, m.units.Len())))
}

// expand appends a replacement with its $ references to match i filled in.
func (m *matchList) expand(s *state, buf []byte, i int, template string) []byte {
	for {
		s.Step()
		plain, rest, found := strings.Cut(template, "$")
		if buf = s.AppendChecked(buf, plain); !found {
			return buf
		}
		text, length := m.reference(s, i, rest)
		buf, template = s.AppendChecked(buf, text), rest[length:]
	}
}

// reference reads what follows a $, and returns its value and its length.
func (m *matchList) reference(s *state, i int, rest string) (string, int) {
	from, to := m.bounds(i)
	switch rest[:min(len(rest), 1)] {
	case "$":
		return "$", 1
	case "&":
		return m.units.Slice(s, from, to), 1
	case "`":
		return m.units.Slice(s, 0, from), 1
	case "'":
		return m.units.Slice(s, to, m.units.Len()), 1
	case "<":
		s.Scan(len(rest))
		if end := strings.IndexByte(rest, '>'); end >= 0 && m.names != nil {
			return s.Get(m.namedGroups(s, i), rest[1:end]).Str(), end + 1
		}
	}
	for n := min(len(rest), 2); n > 0; n-- {
		if group, digits := jsvalue.ParseInteger(rest[:n], 10); digits == n && 0 < group && int(group) < m.groups {
			return m.group(s, i, int(group)).Str(), n
		}
	}
	return "$", 0
}

func split(s *state, text string, args []value) value {
	separator, limit := arg(args, 0), uint32(math.MaxUint32)
	if !arg(args, 1).IsUndefined() {
		limit = uint32(s.ToInt32(args[1]))
	}
	m := matchList{units: s.Units(text), groups: 1}
	if separator.Class() == jsvalue.ClassRegExp {
		p := *patternOf(s, separator)
		p.sticky = false
		m = p.find(s, text, 0, true)
	} else if !separator.IsUndefined() {
		m = findText(s, text, s.ToString(separator), true)
	}
	parts, done := s.Values(len(m.spans) + 1)[:0], 0
	for i := range m.len() {
		if from, to := m.bounds(i); to > done && from < m.units.Len() {
			parts, done = append(parts, str(m.units.Slice(s, done, from))), to
			for group := 1; group < m.groups; group++ {
				parts = append(parts, m.group(s, i, group))
			}
		}
	}
	if text != "" || m.len() == 0 {
		parts = append(parts, str(m.units.Slice(s, done, m.units.Len())))
	}
	return s.NewArray(parts[:min(uint32(len(parts)), limit)]).Value()
}
