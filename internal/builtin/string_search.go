package builtin

import (
	"math"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addStringSearch(proto builder) {
	testing := func(name string, test func(s *state, text, wanted string, place value) bool) {
		proto.stringMethod(name, 1, func(s *state, text string, args []value) value {
			if arg(args, 0).Class() == jsvalue.ClassRegExp {
				throwType(s, "First argument to String.prototype."+name+" must not be a regular expression")
			}
			return boolean(test(s, text, s.ToString(arg(args, 0)), arg(args, 1)))
		})
	}
	testing("includes", func(s *state, text, wanted string, place value) bool {
		if place.IsUndefined() && !jsvalue.HasLoneSurrogate(wanted) {
			s.Scan(len(text) + len(wanted))
			return strings.Contains(text, wanted)
		}
		u := s.Units(text)
		return indexOf(s, text, u, wanted, clamp(s, place, u.Len())) >= 0
	})
	testing("startsWith", func(s *state, text, wanted string, place value) bool {
		u := s.Units(text)
		return occursAt(s, u, wanted, clamp(s, place, u.Len()), s.Units(wanted).Len())
	})
	testing("endsWith", func(s *state, text, wanted string, place value) bool {
		u, n := s.Units(text), s.Units(wanted).Len()
		return occursAt(s, u, wanted, clampEnd(s, place, u.Len())-n, n)
	})
	proto.stringMethod("indexOf", 1, func(s *state, text string, args []value) value {
		u := s.Units(text)
		return integer(indexOf(s, text, u, s.ToString(arg(args, 0)), clamp(s, arg(args, 1), u.Len())))
	})
	proto.stringMethod("lastIndexOf", 1, func(s *state, text string, args []value) value {
		u, wanted := s.Units(text), s.ToString(arg(args, 0))
		i, n := u.Len(), s.Units(wanted).Len()
		if from := s.ToNumber(arg(args, 1)); !math.IsNaN(from) {
			i = clamp(s, num(from), i)
		}
		for i >= 0 && !occursAt(s, u, wanted, i, n) {
			i--
		}
		return integer(i)
	})
}

// occursAt reports whether the n units from i on are wanted.
func occursAt(s *state, u jsvalue.Units, wanted string, i, n int) bool {
	s.Steps(1 + len(wanted)>>6)
	return i >= 0 && i+n <= u.Len() && u.Slice(s, i, i+n) == wanted
}

// indexOf returns the first position of wanted at or after from, or -1.
func indexOf(s *state, text string, u jsvalue.Units, wanted string, from int) int {
	switch s.Scan(len(wanted)); {
	case from > u.Len():
		return -1
	case wanted == "":
		return from
	case jsvalue.HasLoneSurrogate(wanted): // it may match half of a character
		for n := s.Units(wanted).Len(); from < u.Len(); from++ {
			if occursAt(s, u, wanted, from, n) {
				return from
			}
		}
		return -1
	}
	start := u.Offset(from)
	i := strings.Index(text[start:], wanted)
	if i < 0 {
		s.Scan(len(text) - start)
		return -1
	}
	s.Scan(i)
	return u.Position(start + i)
}

// findText returns the first or all occurrences of wanted.
func findText(s *state, text, wanted string, all bool) matchList {
	m := matchList{text: text, units: s.Units(text), groups: 1}
	n := s.Units(wanted).Len()
	for i := indexOf(s, text, m.units, wanted, 0); i >= 0; i = indexOf(s, text, m.units, wanted, i+max(n, 1)) {
		if m.add(s, i, i+n); !all {
			break
		}
	}
	return m
}
