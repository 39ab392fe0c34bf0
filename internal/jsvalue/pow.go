package jsvalue

import "math"

// Pow is the ** operator. The language lets engines approximate it. This is the
// correctly rounded result in all but the rarest cases, which math.Pow is not.
func Pow(x, y float64) float64 {
	if math.IsNaN(y) || math.Abs(x) == 1 && math.IsInf(y, 0) {
		return math.NaN()
	}
	rough := math.Pow(x, y)
	switch size := math.Abs(rough); {
	case y == 2:
		return x * x
	case y == 0.5 || y == 1 || y == 0 || math.Abs(x) == 1 || size < 0x1p-1022 || size > math.MaxFloat64 || math.IsNaN(size):
		return rough
	case y == math.Trunc(y) && y > 0 && x == math.Trunc(x) && size < 1<<53:
		return rough
	}
	return math.Copysign(WideLog(math.Abs(x)).Mul(Wide{y, 0}).Exp(), rough)
}

// A Wide is a number with twice the precision of a float64: the sum of Hi and
// a much smaller Lo.
type Wide struct{ Hi, Lo float64 }

var wideLn2 = Wide{math.Ln2, 2.3190468138462996e-17}

func wideSum(a, b float64) Wide {
	sum := a + b
	part := sum - a
	return Wide{sum, (a - (sum - part)) + (b - part)}
}

// Add returns a + b.
func (a Wide) Add(b Wide) Wide {
	sum := wideSum(a.Hi, b.Hi)
	return wideSum(sum.Hi, sum.Lo+a.Lo+b.Lo)
}

// Mul returns a * b.
func (a Wide) Mul(b Wide) Wide {
	product := float64(a.Hi * b.Hi)
	return wideSum(product, math.FMA(a.Hi, b.Hi, -product)+a.Hi*b.Lo+a.Lo*b.Hi)
}

// Div returns a / b.
func (a Wide) Div(b Wide) Wide {
	quotient := a.Hi / b.Hi
	return wideSum(quotient, a.Add(b.Mul(Wide{-quotient, 0})).Hi/b.Hi)
}

// Exp returns e to the power of a, rounded to a float64.
func (a Wide) Exp() float64 {
	twos := math.Round(a.Hi / math.Ln2)
	rest := a.Add(wideLn2.Mul(Wide{-twos, 0}))
	sum := Wide{1, 0}
	for n := 20.0; n > 0; n-- {
		sum = sum.Mul(rest).Div(Wide{n, 0}).Add(Wide{1, 0})
	}
	return math.Ldexp(sum.Hi, int(twos))
}

// WideLog returns the natural logarithm of a positive, finite x.
func WideLog(x float64) Wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = 2*fraction, twos-1
	}
	// log(f) = 2 atanh((f-1) / (f+1))
	z := Wide{fraction - 1, 0}.Div(wideSum(fraction, 1))
	square := z.Mul(z)
	var sum Wide
	for n := 37.0; n > 0; n -= 2 {
		sum = sum.Mul(square).Add(Wide{2, 0}.Div(Wide{n, 0}))
	}
	return sum.Mul(z).Add(wideLn2.Mul(Wide{float64(twos), 0}))
}
