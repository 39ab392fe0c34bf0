package builtin

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addMath(l *library) {
	m := l.namespace("Math")
	for name, f := range map[string]float64{
		"E": math.E, "LN10": math.Ln10, "LN2": math.Ln2, "LOG10E": math.Log10E, "LOG2E": math.Log2E,
		"PI": math.Pi, "SQRT1_2": math.Sqrt2 / 2, "SQRT2": math.Sqrt2,
	} {
		m.constant(name, num(f))
	}
	unary := func(cost int, functions map[string]func(float64) float64) {
		for name, f := range functions {
			m.method(name, 1, func(s *state, _ value, args []value) value {
				s.Steps(cost)
				return num(f(s.ToNumber(arg(args, 0))))
			})
		}
	}
	unary(0, map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "trunc": math.Trunc, "round": round, "sign": sign,
		"sqrt": math.Sqrt, "cbrt": math.Cbrt, "log1p": math.Log1p, "expm1": math.Expm1,
		"asinh": math.Asinh, "acosh": math.Acosh, "atanh": math.Atanh, "sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
		"fround": func(x float64) float64 { return float64(float32(x)) },
		"clz32":  func(x float64) float64 { return float64(bits.LeadingZeros32(uint32(jsvalue.Int32(x)))) },
	})
	unary(wideCost, map[string]func(float64) float64{
		"exp": exp, "log": math.Log, "log2": logarithm(math.Log2, 2), "log10": logarithm(math.Log10, 10),
		"sin": sin, "cos": cos, "tan": tan, "asin": asin, "acos": acos, "atan": func(x float64) float64 { return atan2(x, 1) },
	})
	for name, f := range map[string]func(a, b float64) float64{
		"pow": jsvalue.Pow, "atan2": atan2,
		"imul": func(a, b float64) float64 { return float64(jsvalue.Int32(a) * jsvalue.Int32(b)) },
	} {
		m.method(name, 2, func(s *state, _ value, args []value) value {
			s.Steps(wideCost)
			return num(f(s.ToNumber(arg(args, 0)), s.ToNumber(arg(args, 1))))
		})
	}
	m.method("max", 2, func(s *state, _ value, args []value) value {
		result := math.Inf(-1)
		for _, v := range args {
			result = max(result, s.ToNumber(v))
		}
		return num(result)
	})
	m.method("min", 2, func(s *state, _ value, args []value) value {
		result := math.Inf(1)
		for _, v := range args {
			result = min(result, s.ToNumber(v))
		}
		return num(result)
	})
	m.method("hypot", 2, hypot)
	m.method("random", 0, func(*state, value, []value) value { return num(rand.Float64()) })
}

// round takes a tie towards positive infinity.
func round(x float64) float64 {
	up := math.Ceil(x)
	if up-0.5 > x {
		return up - 1
	}
	return up
}

func sign(x float64) float64 {
	if x == 0 || math.IsNaN(x) {
		return x
	}
	return math.Copysign(1, x)
}

// hypot scales by the largest argument and sums with compensation, as V8 does.
func hypot(s *state, _ value, args []value) value {
	sizes, largest := make([]float64, len(args)), 0.0
	for i, v := range args {
		sizes[i] = math.Abs(s.ToNumber(v))
		largest = math.Max(largest, sizes[i]) // an infinity wins over NaN
	}
	if largest == 0 || !isFinite(largest) {
		return num(largest)
	}
	var sum, lost float64
	for _, size := range sizes {
		term := float64((size/largest)*(size/largest)) - lost
		sum, lost = sum+term, (sum+term)-sum-term
	}
	return num(math.Sqrt(sum) * largest)
}
