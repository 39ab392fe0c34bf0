package ordered

import (
	"strconv"
	"testing"
)

func TestSet(t *testing.T) {
	for _, size := range []int{4, scanLimit, 5 * scanLimit} {
		var s Set
		for round := range 2 {
			for i := range size {
				if index, added := s.Add(strconv.Itoa(i)); index != i || added != (round == 0) {
					t.Fatalf("size %d, round %d: Add(%d) = %d, %v", size, round, i, index, added)
				}
			}
		}
		s.Truncate(2)
		if s.Len() != 2 || s.Index("1") != 1 || s.Index("2") != -1 {
			t.Errorf("size %d: truncated to %q", size, s.List())
		}
	}
}
