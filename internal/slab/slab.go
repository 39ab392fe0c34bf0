// Package slab hands out values from large blocks, so that building a tree
// costs a few allocations and not one for each node.
//
// It has functions and no methods, because Go compiles each method of a generic
// type again in every package that can reach the type.
package slab

const (
	smallestBlock = 4
	largestBlock  = 512

	// largestKept bounds what a slab holds on to after one very large tree.
	largestKept = 16 << 10
)

// Of allocates values of type T. The zero value is ready to use.
//
// Each block adds half to the size of the slab, so a small tree wastes little.
type Of[T any] struct {
	block []T
	used  int // of block
	size  int // of all blocks
	next  int // the size of the next block, beyond smallestBlock
}

// New returns a pointer to a zero T.
func New[T any](s *Of[T]) *T {
	// Sharing these lines with Make would keep both from being inlined.
	if s.used == len(s.block) {
		s.block, s.used = make([]T, s.next+smallestBlock), 0
		s.size += len(s.block)
		s.next = min(s.size/2, largestBlock)
	}
	s.used++
	return &s.block[s.used-1]
}

// Make returns an empty slice with room for n values. Appending more moves it
// to the heap, and never touches its neighbours.
func Make[T any](s *Of[T], n int) []T {
	if s.used+n > len(s.block) {
		s.block, s.used = make([]T, s.next+n), 0
		s.size += len(s.block)
		s.next = min(s.size/2, largestBlock)
	}
	s.used += n
	return s.block[s.used-n : s.used-n : s.used]
}

// Copy returns a copy of values, or nil if there are none. It is too large to be
// inlined, and so moves a variadic argument to the heap; Make and Fill do not.
func Copy[T any](s *Of[T], values []T) []T {
	if len(values) == 0 {
		return nil
	}
	return Fill(Make(s, len(values)), values)
}

// Fill puts values into a result of Make.
func Fill[T any](list, values []T) []T {
	list = list[:len(values)]
	//nolint:staticcheck // most lists have one or two values, for which copy is slower
	for i, v := range values {
		list[i] = v
	}
	return list
}

// Reset makes the memory available again. Nothing that the slab has handed out
// may still be in use.
func Reset[T any](s *Of[T]) {
	if s.used == 0 {
		return
	}
	if s.size > len(s.block) && len(s.block) < largestKept {
		// One block will hold what took several.
		*s = Of[T]{next: min(s.size, largestKept)}
		return
	}
	clear(s.block[:s.used])
	s.used, s.size = 0, len(s.block)
}

// Expect says that an empty slab will be asked for about n values.
func Expect[T any](s *Of[T], n int) { s.next = min(n, largestBlock) }

// Forget empties the slab. Its values stay valid for their holders.
func Forget[T any](s *Of[T]) { *s = Of[T]{} }
