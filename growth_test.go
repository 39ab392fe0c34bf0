package vuec_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

// A shape is a family of templates on which a compiler easily turns quadratic.
type shape struct {
	name    string
	n       int // the smaller size
	source  func(n int) string
	invalid bool
	opts    []options.Option
}

// repeated returns n copies of piece between open and end, with # as the copy's number.
func repeated(open, piece, end string) func(int) string {
	return func(n int) string {
		var b strings.Builder
		for i := range n {
			b.WriteString(strings.ReplaceAll(piece, "#", fmt.Sprint(i)))
		}
		return open + b.String() + end
	}
}

// nested returns an interpolation with n levels of open and end around inner.
func nested(before, open, inner, end string) func(int) string {
	return func(n int) string {
		return "{{ " + before + strings.Repeat(open, n) + inner + strings.Repeat(end, n) + " }}"
	}
}

var shapes = []shape{
	{name: "sibling v-if", n: 5000, source: repeated("<div>", `<p v-if="a#"/>`, "</div>")},
	{name: "v-else-if", n: 90, source: repeated(`<p v-if="a"/>`, `<p v-else-if="a#" key="#"/>`, "")},
	{name: "attributes", n: 5000, source: repeated("<p", ` a#="b" :c#="d" @e#="f"`, "/>")},
	{name: "interpolations", n: 5000, source: repeated("<p>", "a{{ b# }}", "</p>")},
	{name: "character references", n: 5000, source: repeated("<p>", "a&amp;", "</p>")},
	{name: "components", n: 5000, source: repeated("<div>", "<C# v-d#/>", "</div>")},
	{name: "nested components", n: 10, source: func(n int) string {
		return wrapped(`<A v-for="a in b">`, strings.Repeat("{{ c }}", 10*n), "</A>", n)
	}},
	{name: "components deep in elements", n: 90, source: func(n int) string {
		return wrapped("<p>", strings.Repeat("<A/>", 10*n), "</p>", n)
	}},
	{name: "slots", n: 2000, source: repeated("<Foo>", "<template v-slot:s#>a</template>", "</Foo>")},
	{name: "comments", n: 5000, source: repeated(`<p v-if="a"/>`, "<!-- # --> ", "<p v-else/>")},
	{name: "static runs", n: 1000, source: repeated("<div>", strings.Repeat(`<p id="a"/>`, 5)+`<p @click="b"/>`, "</div>")},
	{name: "errors", n: 5000, source: repeated("<div>", "</p><p v-else/>", "</div>"), invalid: true,
		opts: []options.Option{options.WithLimits(options.Limits{Errors: 1 << 20})}},
	{name: "long line with source map", n: 5000, source: repeated("<div>", `<p :é="日本#">😀</p>`, "</div>"),
		opts: []options.Option{options.WithSourceMap(true)}},
	{name: "sum", n: 5000, source: repeated("{{ a", " + a#", " }}")},
	{name: "typed arrows", n: 30, source: nested("", "<T,>(a: T, b = ", "c", "): T => a")},
	{name: "arrows in conditionals", n: 30, source: nested("", "a ? (b) : c => ", "d", "")},
	{name: "generics", n: 30, source: nested("a as ", "B<", "C", ">")},
	{name: "comparisons like generics", n: 30, source: nested("", "a < (", "b", ")")},
}

// BenchmarkGrowth compiles each shape at two sizes, ten times apart. Its metrics
// are the cost for each byte of input and output at the larger size, over that
// at the smaller: about 1 if growth is linear, and 10 if it is quadratic.
func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		for _, ssr := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/ssr=%v", s.name, ssr), func(b *testing.B) {
				c, err := vuec.New(append([]options.Option{
					options.WithMode(options.Module), options.WithHoistStatic(true), options.WithCacheHandlers(true), options.WithSSR(ssr),
				}, s.opts...)...)
				if err != nil {
					b.Fatal(err)
				}
				smallSource, largeSource := s.source(s.n), s.source(10*s.n)
				var small, large cost
				for b.Loop() {
					for range 10 {
						small.add(b, c, smallSource, s.invalid)
					}
					large.add(b, c, largeSource, s.invalid)
				}
				b.ReportMetric(large.nanoseconds/large.bytes/(small.nanoseconds/small.bytes), "time-growth")
				b.ReportMetric(large.allocated/large.bytes/(small.allocated/small.bytes), "memory-growth")
				b.ReportMetric(large.nanoseconds/large.bytes, "ns/byte")
			})
		}
	}
}

type cost struct{ nanoseconds, allocated, bytes float64 }

func (c *cost) add(b *testing.B, compiler *vuec.Compiler, source string, invalid bool) {
	// Two collections empty the pools, which only small compiles would profit from.
	runtime.GC()
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	res, err := compiler.Compile(source)
	c.nanoseconds += float64(time.Since(start))
	runtime.ReadMemStats(&after)
	if (err != nil) != invalid {
		b.Fatalf("unexpected outcome: %.200v", err)
	}
	c.allocated += float64(after.TotalAlloc - before.TotalAlloc)
	c.bytes += float64(len(source))
	if err == nil {
		c.bytes += float64(len(res.Code))
	}
}
