package slab

import "testing"

func TestValuesAreDistinctAndZero(t *testing.T) {
	var s Of[int]
	for range 3 {
		var all []*int
		for i := range 2000 {
			p := New(&s)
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
		Reset(&s)
	}
}

func TestAppendLeavesNeighboursAlone(t *testing.T) {
	var s Of[int]
	for n := 1; n < 2*largestBlock; n += 37 {
		first := Copy(&s, make([]int, n))
		second := Copy(&s, []int{7})
		if grown := append(first, 9); second[0] != 7 || len(grown) != n+1 {
			t.Fatalf("appending to a slice of %d changed the next one to %v", n, second)
		}
	}
}

func TestResetReusesMemory(t *testing.T) {
	var s Of[int]
	fill := func() {
		for range 3000 {
			New(&s)
		}
		Reset(&s)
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
		Expect(&s, 10)
		for range 2000 {
			n := New(&s)
			*n = len(all)
			all = append(all, n)
		}
		Forget(&s)
	}
	for i, n := range all {
		if *n != i {
			t.Fatalf("value %d became %d", i, *n)
		}
	}
}
