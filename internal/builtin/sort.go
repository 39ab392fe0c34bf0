package builtin

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/vuec/vuec/internal/jsvalue"
)

// sortValues is Array.prototype.sort on items without holes.
func sortValues(s *state, items []value, compare value) {
	less := func(a, b value) bool { return s.ToNumber(s.Call2(compare, undefined, a, b)) < 0 }
	if compare.IsUndefined() {
		less = func(a, b value) bool {
			x, y := s.ToString(a), s.ToString(b)
			s.Steps(1 + min(len(x), len(y))>>4)
			return jsvalue.CompareStrings(x, y) < 0
		}
	} else if !compare.IsFunction() {
		throwType(s, "The comparison function must be either a function or undefined")
	}
	defined := slices.DeleteFunc(items, value.IsUndefined) // the zeroed tail is undefined
	if len(defined) > 1 && compare.IsFunction() && sortByNumber(s, defined, compare.Object().Code().Difference) {
		return
	}
	var spare []value
	if len(defined) >= shortSort {
		spare = s.Values(len(defined) / 2)
	}
	mergeSort(defined, spare, less)
}

// shortSort is the length below which a list is sorted by insertion. Such a list
// is compared in the order that V8 uses, which decides the result when a
// comparison is inconsistent, as the common (a, b) => a > b ? 1 : -1 is.
const shortSort = 64

func mergeSort(items, spare []value, less func(a, b value) bool) {
	if len(items) < shortSort {
		insertionSort(items, less)
		return
	}
	half := len(items) / 2
	mergeSort(items[:half], spare, less)
	mergeSort(items[half:], spare, less)
	left, right := append(spare[:0], items[:half]...), items[half:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}

func insertionSort(items []value, less func(a, b value) bool) {
	if len(items) < 2 {
		return
	}
	sorted, falling := 2, less(items[1], items[0])
	for sorted < len(items) && less(items[sorted], items[sorted-1]) == falling {
		sorted++
	}
	if falling {
		slices.Reverse(items[:sorted])
	}
	for ; sorted < len(items); sorted++ {
		item := items[sorted]
		place := sort.Search(sorted, func(i int) bool { return less(item, items[i]) })
		copy(items[place+1:], items[place:sorted])
		items[place] = item
	}
}

// A ranked is the place of an item, with the number that it is sorted by.
type ranked struct {
	number float64
	index  int
}

// sortByNumber reads each item's number once, and reports whether all have one.
// The comparison is then consistent, so any stable sort gives the same order.
func sortByNumber(s *state, items []value, by *jsvalue.Difference) bool {
	if by == nil {
		return false
	}
	n := len(items)
	s.Steps(n * bits.Len(uint(n)))
	original := s.Values(n)
	buffer := slices.Grow(make([]ranked, 0, 512), 2*n)[:2*n]
	for i, v := range items {
		for _, site := range by.Path {
			if !v.IsObject() {
				return false
			}
			v = site.Get(s, v)
		}
		if !v.IsNumber() || !isFinite(v.Num()) {
			return false
		}
		if buffer[i] = (ranked{v.Num(), i}); by.Descending {
			buffer[i].number = -v.Num()
		}
	}
	copy(original, items)
	for i, r := range sortRanked(buffer[:n], buffer[n:]) {
		items[i] = original[r.index]
	}
	return true
}

// sortRanked merges ever longer runs back and forth, and returns the sorted list.
// Unlike slices.SortFunc, it compares without a call.
func sortRanked(from, to []ranked) []ranked {
	for width := 1; width < len(from); width, from, to = 2*width, to, from {
		for start := 0; start < len(from); start += 2 * width {
			middle, end := min(start+width, len(from)), min(start+2*width, len(from))
			for i, left, right := start, start, middle; i < end; i++ {
				if right < end && (left == middle || from[right].number < from[left].number) {
					to[i], right = from[right], right+1
				} else {
					to[i], left = from[left], left+1
				}
			}
		}
	}
	return from
}
