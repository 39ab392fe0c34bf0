// Package report counts identical results and shows the misses.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Miss is an input for which we and the reference differ.
type Miss struct {
	Name      string
	Input     string
	Want, Got string // the reference's text and ours
}

// String shows the input, if it is short, and the first difference.
func (m Miss) String() string {
	input := fmt.Sprintf("(%d bytes)", len(m.Input))
	if len(m.Input) <= 600 {
		input = fmt.Sprintf("%#q", m.Input)
	}
	return fmt.Sprintf("--- %s\n%s\n%s", m.Name, input, Diff(m.Want, m.Got))
}

// A Tally is the outcome of one comparison over many inputs.
type Tally struct {
	Name    string
	Total   int // inputs compared
	LeftOut int // inputs for which the reference has no answer
	Misses  []Miss
}

// Compare counts one input, and keeps it if the texts differ.
func (t *Tally) Compare(name, input, want, got string) {
	t.Total++
	if want != got {
		t.Misses = append(t.Misses, Miss{name, input, want, got})
	}
}

// Share returns the share of identical results, from 0 to 1. It is 0 if
// nothing was compared, so that an empty run passes no threshold.
func (t *Tally) Share() float64 {
	return float64(t.Total-len(t.Misses)) / float64(max(t.Total, 1))
}

// String sums the tally up in one line.
func (t *Tally) String() string {
	// Rounded down, so that only a run without misses shows 100%.
	share := float64(10000*(t.Total-len(t.Misses))/max(t.Total, 1)) / 100
	s := fmt.Sprintf("%-40s %6d of %6d identical, %6.2f%%", t.Name, t.Total-len(t.Misses), t.Total, share)
	if t.LeftOut > 0 {
		s += fmt.Sprintf(" (%d left out)", t.LeftOut)
	}
	return s
}

// Smallest returns up to n misses, the shortest inputs first.
func (t *Tally) Smallest(n int) []Miss {
	misses := slices.SortedStableFunc(slices.Values(t.Misses), func(a, b Miss) int {
		return cmp.Compare(len(a.Input), len(b.Input))
	})
	return misses[:min(n, len(misses))]
}

// Details returns the summary followed by the n smallest misses.
func (t *Tally) Details(n int) string {
	var b strings.Builder
	fmt.Fprintln(&b, t)
	for _, m := range t.Smallest(n) {
		fmt.Fprintln(&b, m)
	}
	return b.String()
}
