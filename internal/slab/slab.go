// Package slab hands out values from large blocks, so that building a tree
// costs a few allocations and not one for each node.
package slab

import "slices"

const (
	firstBlock   = 8
	largestBlock = 512
)

// Of allocates values of type T. The zero value is ready to use.
//
// Blocks double in size, so a small tree wastes little.
type Of[T any] struct {
	block []T   // the current block; its length is the part in use
	full  [][]T // earlier blocks
	spare [][]T // zeroed blocks left by Reset
	plan  int   // if Expect was called, the number of values planned for
}

// New returns a pointer to a zero T.
func (s *Of[T]) New() *T {
	n := len(s.block)
	if n == cap(s.block) {
		s.grow(1)
		n = 0
	}
	s.block = s.block[:n+1]
	return &s.block[n]
}

// Make returns an empty slice with room for n values. Appending more moves it
// to the heap, and never touches its neighbours.
func (s *Of[T]) Make(n int) []T {
	start := len(s.block)
	if start+n > cap(s.block) {
		if n > largestBlock/2 {
			return make([]T, 0, n)
		}
		s.grow(n)
		start = 0
	}
	s.block = s.block[:start+n]
	return s.block[start : start : start+n]
}

// Copy returns a copy of values, or nil if there are none.
func (s *Of[T]) Copy(values []T) []T {
	if len(values) == 0 {
		return nil
	}
	return append(s.Make(len(values)), values...)
}

// Reset makes the memory available again. Nothing that the slab has handed out
// may still be in use.
func (s *Of[T]) Reset() {
	clear(s.block)
	s.block = s.block[:0]
	for i, block := range s.full {
		clear(block)
		s.spare = append(s.spare, block[:0])
		s.full[i] = nil
	}
	s.full = s.full[:0]
}

// Expect makes a slab that is used only once frugal: its first block holds about
// n values, and each later one adds a third. The slab must be empty.
func (s *Of[T]) Expect(n int) { s.plan = n + 1 }

// Forget empties a slab after Expect. Its values stay valid for their holders.
func (s *Of[T]) Forget() { s.block = nil }

func (s *Of[T]) grow(need int) {
	if s.plan > 0 {
		size := s.plan
		if s.block != nil {
			size = s.plan/3 + 2
			s.plan = min(s.plan+size, 3*largestBlock)
		}
		// Growing a nil slice rounds up to what the allocator hands out anyway.
		s.block = slices.Grow([]T(nil), max(min(size, largestBlock), need))
		return
	}
	// A smaller block is not worth recycling: its successor is twice the size.
	if cap(s.block) == largestBlock {
		s.full = append(s.full, s.block)
	}
	if last := len(s.spare) - 1; last >= 0 {
		s.block, s.spare = s.spare[last], s.spare[:last]
		return
	}
	s.block = make([]T, 0, min(max(2*cap(s.block), 2*need, firstBlock), largestBlock))
}
