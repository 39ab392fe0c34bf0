// Package javascript compares the renderer's JavaScript with Node's, on
// generated expressions, programs and templates with generated data.
package javascript

import (
	_ "embed"
	"math/rand/v2"
	"time"

	"github.com/vuec/vuec/conformance/internal/grammar"
)

//go:embed expressions.grammar
var rules string

// A Sample is generated source with the data that it reads.
type Sample struct {
	Source string `json:"source"`
	Data   any    `json:"data"` // a *Data, or its form as maps
}

// Generate returns the samples of a grammar rule for the seeds from first on.
func Generate(rule string, first, count int) ([]Sample, error) {
	g, err := grammar.Parse(rules)
	if err != nil {
		return nil, err
	}
	samples := make([]Sample, count)
	for i := range samples {
		r := random{rand.New(rand.NewPCG(uint64(first+i), 0))}
		style := grammar.Style{Depth: 2 + r.IntN(2), Size: 20 << r.IntN(5)}
		samples[i] = Sample{g.Expand(rule, style, r.Rand).Text, r.data()}
	}
	return samples, nil
}

// Data has the names that the grammar reads.
type Data struct {
	X       any            `json:"x"`
	I       uint8          `json:"i"`
	N       int            `json:"n"`
	M       float64        `json:"m"`
	S       string         `json:"s"`
	T       *string        `json:"t"`
	Flag    bool           `json:"flag"`
	Nothing *Item          `json:"nothing"`
	When    time.Time      `json:"when"`
	Nums    []float64      `json:"nums"`
	Words   []string       `json:"words"`
	Items   []*Item        `json:"items"`
	User    User           `json:"user"`
	Dict    map[string]any `json:"dict"`
	Counts  map[int]int16  `json:"counts"`
}

// An Item is an element of a list.
type Item struct {
	ID    int32    `json:"id"`
	Name  string   `json:"name"`
	Price float64  `json:"price"`
	Tags  []string `json:"tags"`
	Note  string   `json:"note,omitempty"`
}

// A User embeds an Item and points to another, which the list also holds.
type User struct {
	Item
	Best   *Item     `json:"best"`
	Ratio  float32   `json:"ratio"`
	Code   int64     `json:"code,string"`
	Pair   [2]int    `json:"pair"`
	Extra  any       `json:"extra"`
	Since  time.Time `json:"since,omitzero"`
	Secret string    `json:"-"`
}

type random struct{ *rand.Rand }

func pick[T any](r random, list ...T) T { return list[r.IntN(len(list))] }

func several[T any](r random, one func() T) []T {
	list := make([]T, pick(r, 0, 1, 2, 3, 3, 4, 6))
	for i := range list {
		list[i] = one()
	}
	return list
}

func (r random) word() string {
	return pick(r, "a", "b", "foo Bar", "", "10", "9", " padded ", "Crème brûlée", "<b>&\"'", "日本😀", "a,b-1", "bad\xff")
}

func (r random) number() float64 {
	return pick(r, 0, 1, 2, 10, -3, float64(r.IntN(20000))/100, r.NormFloat64(), 1e21)
}

func (r random) item() *Item {
	return &Item{r.Int32N(20), r.word(), r.number(), several(r, r.word), pick(r, "", "new")}
}

func (r random) anything() any {
	return pick[any](r, nil, true, r.word(), r.number(), r.IntN(5), r.item(), []byte("bytes"),
		[]any{r.number(), []string{r.word()}}, map[string]string{"a": r.word(), "1": "one"})
}

func (r random) data() *Data {
	when := time.UnixMilli(r.Int64N(3e12)).In(time.FixedZone("", pick(r, 0, 3600, -19800)))
	d := &Data{
		X: r.anything(), I: uint8(r.IntN(4)), N: pick(r, 0, 1, 7, -12, 1<<40), M: r.number(), S: r.word(), T: new(r.word()),
		Flag: r.IntN(2) == 0, When: when, Nums: several(r, r.number), Words: several(r, r.word),
		Items: append(several(r, r.item), r.item()), Dict: map[string]any{}, Counts: map[int]int16{},
	}
	d.Items = append(d.Items, d.Items[0])
	d.User = User{*r.item(), d.Items[0], r.Float32(), r.Int64(), [2]int{1, d.N}, r.anything(), pick(r, when, time.Time{}), "hidden"}
	for range r.IntN(6) {
		d.Dict[pick(r, "a", "b", "name", "length", "10", "9", "tags", "é")] = r.anything()
		d.Counts[r.IntN(14)-2] = int16(r.IntN(9))
	}
	return d
}
