package jsvalue

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func encodeUnits(units []rune) string {
	var text []byte
	for _, unit := range units {
		text = AppendRune(text, unit)
	}
	return string(text)
}

func TestStringsActAsUnits(t *testing.T) {
	r, s := dataMaker{rand.New(rand.NewPCG(1, 1))}, NewState(nil)
	random := func() (units []rune) {
		for range r.IntN(6) {
			units = append(units, pick[rune](r, 'a', 'é', 0xD55C, 0xD83D, 0xD83E, 0xDE00, 0xDE01, 0xFFFD))
		}
		return units
	}
	for range 20000 {
		x, y := random(), random()
		a, b, both := encodeUnits(x), encodeUnits(y), slices.Concat(x, y)
		joined := s.Concat(a, b)
		u := s.Units(joined)
		if joined != encodeUnits(both) || u.Len() != len(both) || u.Slice(s, 0, len(x)) != a || u.Slice(s, len(x), len(both)) != b {
			t.Fatalf("joining or slicing %x and %x", x, y)
		}
		if CompareStrings(a, b) != slices.Compare(x, y) {
			t.Fatalf("comparing %x and %x", x, y)
		}
	}
}

func TestWellFormed(t *testing.T) {
	const high, low = "\xed\xa0\xbd", "\xed\xb8\x80"
	if got := string(WellFormed([]byte("한" + high + low + low + high + "x"))); got != "한😀\ufffd\ufffdx" {
		t.Errorf("got %q", got)
	}
}
