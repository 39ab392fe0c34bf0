package jsvalue

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

// encoding/json writes finite numbers as JavaScript does, but for -0.
func TestAppendNumber(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 30000 {
		for _, f := range []float64{
			math.Float64frombits(r.Uint64()), float64(1+r.Int64N(1<<r.IntN(60))) / 100, -float64(1+r.IntN(20000)) * math.Pow10(r.IntN(40)-15),
		} {
			want, err := json.Marshal(f)
			if got := string(AppendNumber(nil, f)); err == nil && got != string(want) || ParseNumber(got) != f && !math.IsNaN(f) {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]string{
		"": "0", "\ufeff 12\n": "12", "1.": "1", ".5e1": "5", "0x1F": "31", "0b11": "3", "0o17": "15", "-Infinity": "-Infinity",
		"1e999": "Infinity", "0x20000000000001": "9007199254740992", "0x2000000000000100001": "9.444732965739293e+21",
		".": "NaN", "1e": "NaN", "-0x1": "NaN", "0x": "NaN", "1_0": "NaN", "inf": "NaN",
	} {
		if got := string(AppendNumber(nil, ParseNumber(text))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestMod(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	random := func() float64 {
		return pick(dataMaker{r}, math.Float64frombits(r.Uint64()), float64(r.IntN(40)-20)/4, float64(r.Int64()), 5e-324*float64(r.IntN(99)), math.Inf(1))
	}
	for range 20000 {
		if a, b := random(), random(); !SameValue(Number(Mod(a, b)), Number(math.Mod(a, b))) {
			t.Fatalf("%v %% %v: got %v, want %v", a, b, Mod(a, b), math.Mod(a, b))
		}
	}
}
