package jsvalue

import (
	"slices"
	"unicode/utf16"
)

// Units is a string as JavaScript indexes it, in UTF-16 units.
type Units struct {
	text string
	// starts has the byte offset of each unit's character, and then the length
	// of text. It is nil if every unit is one byte.
	starts []int32
}

// shortString is the length up to which checking for ASCII beats remembering.
const shortString = 32

// Units indexes text. The state remembers the latest strings, so that a loop
// over the units of one stays linear.
func (s *State) Units(text string) Units {
	if len(text) <= shortString && IsASCII(text) {
		return Units{text: text}
	}
	for _, u := range s.measured {
		if len(u.text) == len(text) && stringData(u.text) == stringData(text) {
			return u
		}
	}
	u := Units{text: text}
	if s.Scan(len(text)); !IsASCII(text) {
		s.Steps(len(text) / 4)
		s.Afford(4 * float64(len(text)))
		u.starts = s.offsets.take(len(text) + 1)[:0]
		for i := 0; i < len(text); {
			_, size := DecodeRune(text[i:])
			if u.starts = append(u.starts, int32(i)); size == 4 {
				u.starts = append(u.starts, int32(i))
			}
			i += size
		}
		u.starts = append(u.starts, int32(len(text)))
	}
	s.measured[0], s.measured[1] = u, s.measured[0]
	return u
}

// Len returns the number of units.
func (u Units) Len() int {
	if u.starts == nil {
		return len(u.text)
	}
	return len(u.starts) - 1
}

// splits reports whether position i lies inside a surrogate pair.
func (u Units) splits(i int) bool { return i > 0 && u.starts[i] == u.starts[i-1] }

// At returns unit i.
func (u Units) At(i int) rune {
	if u.starts == nil {
		return rune(u.text[i])
	}
	r, _ := DecodeRune(u.text[u.starts[i]:])
	if r <= 0xFFFF {
		return r
	}
	high, low := utf16.EncodeRune(r)
	if u.splits(i) {
		return low
	}
	return high
}

// Slice returns units from up to to.
func (u Units) Slice(s *State, from, to int) string {
	switch {
	case from >= to:
		return ""
	case u.starts == nil:
		return u.text[from:to]
	case !u.splits(from) && !u.splits(to):
		return u.text[u.starts[from]:u.starts[to]]
	}
	buf := s.Buffer()
	if u.splits(from) {
		buf = AppendRune(buf, u.At(from))
		from++
	}
	buf = append(buf, u.text[u.starts[from]:u.starts[to]]...)
	if u.splits(to) {
		buf = AppendRune(buf, u.At(to-1))
	}
	return s.Finish(buf).str()
}

// Offset returns the byte offset of the first whole character at or after unit i.
func (u Units) Offset(i int) int {
	switch {
	case u.starts == nil:
		return i
	case u.splits(i):
		i++
	}
	return int(u.starts[i])
}

// Position returns the unit at which the character at a byte offset starts.
func (u Units) Position(offset int) int {
	if u.starts == nil {
		return offset
	}
	i, _ := slices.BinarySearch(u.starts, int32(offset))
	return i
}
