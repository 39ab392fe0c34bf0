package builtin

import (
	"slices"
	"sort"
)

// sortValues is Array.prototype.sort on items without holes.
func sortValues(s *state, items []value, compare value) {
	less := func(a, b value) bool { return s.ToNumber(s.Call2(compare, undefined, a, b)) < 0 }
	if compare.IsUndefined() {
		less = func(a, b value) bool {
			s.Step()
			return s.Less(str(s.ToString(a)), str(s.ToString(b)))
		}
	} else if !compare.IsFunction() {
		throwType(s, "The comparison function must be either a function or undefined")
	}
	defined := slices.DeleteFunc(items, value.IsUndefined) // the zeroed tail is undefined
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
