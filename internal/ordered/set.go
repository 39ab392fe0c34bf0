// Package ordered has a set of strings that remembers their order.
package ordered

import "slices"

// scanLimit is the size up to which a scan beats a map.
const scanLimit = 24

// A Set numbers distinct strings in the order in which they are added. It is
// cheap while small, and stays linear when large. The zero Set is empty.
type Set struct {
	list  []string
	index map[string]int
	marks uint64 // of all strings, so that most misses need no search
}

func mark(s string) uint64 {
	if s == "" {
		return 1
	}
	return 1 << ((uint(len(s)) + 7*uint(s[0]) + 3*uint(s[len(s)-1])) % 64)
}

// In returns an empty set that fills buffer before it allocates.
func In(buffer []string) Set { return Set{list: buffer[:0]} }

// Len returns the number of strings.
func (s *Set) Len() int { return len(s.list) }

// List returns the strings, which the caller must not change.
func (s *Set) List() []string { return s.list }

// Index returns the number of a string, or -1.
func (s *Set) Index(name string) int {
	if s.marks&mark(name) == 0 {
		return -1
	}
	return s.find(name)
}

func (s *Set) find(name string) int {
	if s.index == nil {
		return slices.Index(s.list, name)
	}
	if i, ok := s.index[name]; ok {
		return i
	}
	return -1
}

// Add returns the number of a string, and whether the string is new.
func (s *Set) Add(name string) (index int, added bool) {
	bit := mark(name)
	if s.marks&bit != 0 {
		if i := s.find(name); i >= 0 {
			return i, false
		}
	}
	s.marks |= bit
	if s.index == nil && len(s.list) == scanLimit {
		s.index = make(map[string]int, 2*scanLimit)
		for i, old := range s.list {
			s.index[old] = i
		}
	}
	if s.index != nil {
		s.index[name] = len(s.list)
	}
	if s.list == nil {
		s.list = make([]string, 0, scanLimit/3)
	}
	s.list = append(s.list, name)
	return len(s.list) - 1, true
}

// Truncate keeps the first n strings.
func (s *Set) Truncate(n int) {
	if n == 0 {
		s.index, s.marks = nil, 0
	} else if s.index != nil {
		for _, name := range s.list[n:] {
			delete(s.index, name)
		}
	}
	s.list = s.list[:n]
}
