package builtin

import (
	"math"

	"github.com/vuec/vuec/internal/jsvalue"
)

// The language lets engines approximate these functions, and engines differ in
// the last digit. Go's results stray further, and vary with the processor. These
// work with twice the precision and round once, which is what engines mostly reach.

type wide = jsvalue.Wide

// wideCost is the steps charged for such a function.
const wideCost = 20

func widen(x float64) wide { return wide{Hi: x} }

func exp(x float64) float64 {
	if !(math.Abs(x) < 708) {
		return math.Exp(x)
	}
	return widen(x).Exp()
}

// logarithm returns the function for a base.
func logarithm(rough func(float64) float64, base float64) func(float64) float64 {
	divisor := jsvalue.WideLog(base)
	return func(x float64) float64 {
		if x <= 0 || !isFinite(x) {
			return rough(x)
		}
		return jsvalue.WideLog(x).Div(divisor).Hi
	}
}

// maxAngle bounds the angles that three terms of pi reduce exactly enough.
const maxAngle = 1 << 40

func sinCos(x float64) (sin, cos wide) {
	quarters := math.Round(x / (math.Pi / 2))
	rest := widen(x)
	for _, term := range [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33} {
		rest = rest.Add(widen(term).Mul(widen(-quarters)))
	}
	square := rest.Mul(rest)
	sin, cos = widen(1), widen(1)
	for n := 24.0; n > 0; n -= 2 {
		sin = sin.Mul(square).Div(widen(-n * (n + 1))).Add(widen(1))
		cos = cos.Mul(square).Div(widen(-n * (n - 1))).Add(widen(1))
	}
	sin = sin.Mul(rest)
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.Mul(widen(-1))
	}
	return sin, cos
}

func isPlainAngle(x float64) bool { return x != 0 && math.Abs(x) < maxAngle }

func sin(x float64) float64 {
	if !isPlainAngle(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.Hi
}

func cos(x float64) float64 {
	if !isPlainAngle(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.Hi
}

func tan(x float64) float64 {
	if !isPlainAngle(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.Div(cos).Hi
}

// angleOf improves Go's angle of the point (x, y) by one step of Newton's method.
func angleOf(y, x wide) float64 {
	angle := math.Atan2(y.Hi, x.Hi)
	if !isPlainAngle(angle) {
		return angle
	}
	sin, cos := sinCos(angle)
	step := y.Mul(cos).Add(x.Mul(sin).Mul(widen(-1))).Hi / (x.Hi*cos.Hi + y.Hi*sin.Hi)
	if !isFinite(step) {
		return angle
	}
	return angle + step
}

func atan2(y, x float64) float64 { return angleOf(widen(y), widen(x)) }
func asin(x float64) float64     { return angleOf(widen(x), otherLeg(x)) }
func acos(x float64) float64     { return angleOf(otherLeg(x), widen(x)) }

// otherLeg returns the square root of 1 - x*x.
func otherLeg(x float64) wide {
	square := widen(x).Mul(widen(-x)).Add(widen(1))
	root := widen(math.Sqrt(square.Hi))
	if root.Hi == 0 {
		return root
	}
	return root.Add(square.Div(root)).Mul(widen(0.5))
}
