package slab

import "testing"

func TestValuesAreDistinctAndZero(t *testing.T) {
	var s Of[int]
	for range 3 {
		var all []*int
		for i := range 2000 {
			p := s.New()
			if *p != 0 {
				t.Fatalf("value %d starts as %d", i, *p)
			}
			*p = i + 1
			all = append(all, p)
		}
		for i, p := range all {
			if *p != i+1 {
				t.Fatalf("value %d was overwritten with %d", i, *p)
			}
		}
		s.Reset()
	}
}

func TestAppendLeavesNeighboursAlone(t *testing.T) {
	var s Of[int]
	for n := 1; n < 2*largestBlock; n += 37 {
		first := s.Copy(make([]int, n))
		second := s.Copy([]int{7})
		if grown := append(first, 9); second[0] != 7 || len(grown) != n+1 {
			t.Fatalf("appending to a slice of %d changed the next one to %v", n, second)
		}
	}
}

func TestResetReusesMemory(t *testing.T) {
	var s Of[int]
	fill := func() {
		for range 3000 {
			s.New()
		}
		s.Reset()
	}
	fill()
	fill()
	if n := testing.AllocsPerRun(5, fill); n != 0 {
		t.Errorf("a warm slab allocated %v times", n)
	}
}

func TestExpectAndForget(t *testing.T) {
	var s Of[int]
	var all []*int
	for range 3 {
		s.Expect(10)
		for range 2000 {
			n := s.New()
			*n = len(all)
			all = append(all, n)
		}
		s.Forget()
	}
	for i, n := range all {
		if *n != i {
			t.Fatalf("value %d became %d", i, *n)
		}
	}
}
