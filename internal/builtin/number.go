package builtin

import (
	"bytes"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

const maxSafeInteger = 1<<53 - 1

func isFinite(f float64) bool  { return math.Abs(f) <= math.MaxFloat64 }
func isInteger(f float64) bool { return isFinite(f) && f == math.Trunc(f) }

func addNumber(l *library) {
	statics, proto := l.class("Number", 1, func(s *state, _ value, args []value) value {
		if len(args) == 0 {
			return num(0)
		}
		return num(s.ToNumber(args[0]))
	}, refuse("new Number()", usePlainOne))
	l.realm.Kinds[jsvalue.KindNumber] = proto.object
	for name, f := range map[string]float64{
		"MAX_SAFE_INTEGER": maxSafeInteger, "MIN_SAFE_INTEGER": -maxSafeInteger, "MAX_VALUE": math.MaxFloat64,
		"MIN_VALUE": math.SmallestNonzeroFloat64, "EPSILON": 0x1p-52, "NaN": math.NaN(),
		"POSITIVE_INFINITY": math.Inf(1), "NEGATIVE_INFINITY": math.Inf(-1),
	} {
		statics.constant(name, num(f))
	}
	for name, test := range map[string]func(float64) bool{
		"isFinite": isFinite, "isInteger": isInteger, "isNaN": math.IsNaN,
		"isSafeInteger": func(f float64) bool { return isInteger(f) && math.Abs(f) <= maxSafeInteger },
	} {
		statics.method(name, 1, func(_ *state, _ value, args []value) value {
			return boolean(arg(args, 0).IsNumber() && test(args[0].Num()))
		})
	}
	l.function("isNaN", 1, func(s *state, _ value, args []value) value { return boolean(math.IsNaN(s.ToNumber(arg(args, 0)))) })
	l.function("isFinite", 1, func(s *state, _ value, args []value) value { return boolean(isFinite(s.ToNumber(arg(args, 0)))) })
	statics.set("parseInt", l.function("parseInt", 2, parseInt))
	statics.set("parseFloat", l.function("parseFloat", 1, func(s *state, _ value, args []value) value {
		f, _ := jsvalue.ParseDecimal(numberText(s, arg(args, 0)))
		return num(f)
	}))

	proto.method("valueOf", 0, primitiveOf(jsvalue.KindNumber))
	formatting := func(name string, f func(s *state, x float64, args []value) value) {
		proto.method(name, 1, func(s *state, this value, args []value) value {
			return f(s, primitive(s, this, jsvalue.KindNumber).Num(), args)
		})
	}
	formatting("toString", toRadix)
	formatting("toFixed", toFixed)
	formatting("toExponential", toExponential)
	formatting("toPrecision", toPrecision)
	formatting("toLocaleString", numberToLocale)
}

func addBoolean(l *library) {
	_, proto := l.class("Boolean", 1, func(_ *state, _ value, args []value) value { return boolean(arg(args, 0).Truthy()) },
		refuse("new Boolean()", usePlainOne))
	l.realm.Kinds[jsvalue.KindBool] = proto.object
	proto.method("valueOf", 0, primitiveOf(jsvalue.KindBool))
	proto.method("toString", 0, func(s *state, this value, _ []value) value {
		return str(s.ToString(primitive(s, this, jsvalue.KindBool)))
	})
}

func numberText(s *state, v value) string {
	text := s.ToString(v)
	s.Steps(libraryCost + len(text)/4)
	return jsvalue.Trim(text)
}

func parseInt(s *state, _ value, args []value) value {
	text, radix := numberText(s, arg(args, 0)), int(s.ToInt32(arg(args, 1)))
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	switch {
	case (radix == 0 || radix == 16) && len(text) > 1 && text[0] == '0' && text[1]|0x20 == 'x':
		text, radix = text[2:], 16
	case radix == 0:
		radix = 10
	case radix < 2 || radix > 36:
		return num(math.NaN())
	}
	f, _ := jsvalue.ParseInteger(text, radix)
	if negative {
		f = -f
	}
	return num(f)
}

func inRange(s *state, f, low, high float64, what string) int {
	if f < low || f > high {
		s.ThrowError(jsvalue.RangeError, what+" must be between "+jsvalue.Describe(num(low))+" and "+jsvalue.Describe(num(high)))
	}
	return int(f)
}

// signed lends a buffer that holds the sign of x.
func signed(s *state, x float64) []byte {
	if x < 0 {
		return append(s.Buffer(), '-')
	}
	return s.Buffer()
}

// A decimal is a number that is not negative: 0.digits times ten to the point.
type decimal struct {
	digits []byte
	point  int
}

// Precisions for newDecimal.
const (
	shortest = -1
	exact    = 770 // no float64 has more digits
)

// exactCost is the steps charged for finding all digits of a number.
const exactCost = 100

func newDecimal(x float64, precision int) decimal {
	mantissa, exponent, _ := bytes.Cut(strconv.AppendFloat(nil, math.Abs(x), 'e', precision, 64), []byte("e"))
	power, _ := strconv.Atoi(string(exponent))
	if len(mantissa) > 1 {
		mantissa = append(mantissa[:1], mantissa[2:]...)
	}
	return decimal{mantissa, power + 1}
}

// round keeps n digits. A tie rounds up, where strconv rounds to even.
func (d *decimal) round(n int) {
	if n >= len(d.digits) {
		return
	}
	up := n >= 0 && d.digits[n] >= '5'
	if d.digits = d.digits[:max(n, 0)]; !up {
		return
	}
	if d.digits = bytes.TrimRight(d.digits, "9"); len(d.digits) == 0 {
		d.digits, d.point = []byte("1"), d.point+1
	} else {
		d.digits[len(d.digits)-1]++
	}
}

// appendDigits appends the digits at places from up to to, padded with zeros.
func (d decimal) appendDigits(buf []byte, from, to int) []byte {
	for i := from; i < to; i++ {
		if 0 <= i && i < len(d.digits) {
			buf = append(buf, d.digits[i])
		} else {
			buf = append(buf, '0')
		}
	}
	return buf
}

func (d decimal) appendFixed(buf []byte, decimals int) []byte {
	if buf = d.appendDigits(buf, min(0, d.point-1), d.point); decimals > 0 {
		buf = d.appendDigits(append(buf, '.'), d.point, d.point+decimals)
	}
	return buf
}

func (d decimal) appendExponential(buf []byte, decimals int) []byte {
	if buf = append(decimal{d.digits, 1}.appendFixed(buf, decimals), 'e'); d.point > 0 {
		buf = append(buf, '+')
	}
	return strconv.AppendInt(buf, int64(d.point-1), 10)
}

func toFixed(s *state, x float64, args []value) value {
	decimals := inRange(s, s.ToInteger(arg(args, 0)), 0, 100, "toFixed() digits argument")
	if !(math.Abs(x) < 1e21) {
		return str(s.ToString(num(x)))
	}
	if isShortFixed(x, decimals) {
		return s.Finish(appendShortFixed(s.Buffer(), x, decimals))
	}
	s.Steps(exactCost)
	d := newDecimal(x, exact)
	d.round(d.point + decimals)
	return s.Finish(d.appendFixed(signed(s, x), decimals))
}

// AppendFixed appends v.toFixed(decimals), if that is quick to find.
func AppendFixed(s *jsvalue.State, dst []byte, v jsvalue.Value, decimals int) (_ []byte, ok bool) {
	proto := s.Realm().Kinds[jsvalue.KindNumber]
	if !v.IsNumber() || !isShortFixed(v.Num(), decimals) || s.Read(proto.Value()) != proto {
		return dst, false
	}
	return appendShortFixed(dst, v.Num(), decimals), true
}

func isShortFixed(x float64, decimals int) bool { return math.Abs(x) < 1e9 && uint(decimals) <= 6 }

func appendShortFixed(dst []byte, x float64, decimals int) []byte {
	size, scale := math.Abs(x), [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6}[decimals]
	scaled := float64(size * scale)
	digits := uint64(int64(scaled))
	// FMA gives the error of the product, which settles a seeming tie.
	if rest := scaled - float64(int64(digits)); rest > 0.5 || rest == 0.5 && math.FMA(size, scale, -scaled) >= 0 {
		digits++
	}
	if x < 0 {
		dst = append(dst, '-')
	}
	start := len(dst)
	for place := 0; digits > 0 || place <= decimals; place++ {
		if place == decimals && place > 0 {
			dst = append(dst, '.')
		}
		dst, digits = append(dst, byte('0'+digits%10)), digits/10
	}
	slices.Reverse(dst[start:])
	return dst
}

func toExponential(s *state, x float64, args []value) value {
	wanted := s.ToInteger(arg(args, 0))
	if !isFinite(x) {
		return str(s.ToString(num(x)))
	}
	s.Steps(exactCost)
	d := newDecimal(x, shortest)
	decimals := len(d.digits) - 1
	if !arg(args, 0).IsUndefined() {
		d, decimals = newDecimal(x, exact), inRange(s, wanted, 0, 100, "toExponential() argument")
		d.round(decimals + 1)
	}
	return s.Finish(d.appendExponential(signed(s, x), decimals))
}

func toPrecision(s *state, x float64, args []value) value {
	wanted := s.ToInteger(arg(args, 0))
	if !isFinite(x) || arg(args, 0).IsUndefined() {
		return str(s.ToString(num(x)))
	}
	s.Steps(exactCost)
	d, n := newDecimal(x, exact), inRange(s, wanted, 1, 100, "toPrecision() argument")
	if d.round(n); d.point < -5 || d.point > n {
		return s.Finish(d.appendExponential(signed(s, x), n-1))
	}
	return s.Finish(d.appendFixed(signed(s, x), n-d.point))
}

func toRadix(s *state, x float64, args []value) value {
	radix := 10
	if !arg(args, 0).IsUndefined() {
		radix = inRange(s, s.ToInteger(args[0]), 2, 36, "toString() radix")
	}
	if radix == 10 || !isFinite(x) {
		return str(s.ToString(num(x)))
	}
	size := math.Abs(x)
	if size <= maxSafeInteger {
		digits, carry := fractionDigits(size, radix)
		s.Steps(len(digits))
		buf := strconv.AppendInt(signed(s, x), int64(size)+carry, radix)
		if len(digits) > 0 {
			buf = append(buf, '.')
		}
		for _, digit := range digits {
			buf = strconv.AppendInt(buf, int64(digit), radix)
		}
		return s.Finish(buf)
	}
	if radix&(radix-1) != 0 {
		s.Unsupported("toString() of a number beyond 2^53 in this radix", useGo)
	}
	s.Steps(exactCost)
	whole, _ := big.NewFloat(x).Int(nil)
	return s.Finish(whole.Append(s.Buffer(), radix))
}

// fractionDigits returns as many digits of the fraction of x as tell x from its
// neighbours, and whether rounding them carried into the whole part.
func fractionDigits(x float64, radix int) (digits []int, carry int64) {
	fraction := x - math.Floor(x)
	margin := max((math.Nextafter(x, math.Inf(1))-x)/2, math.SmallestNonzeroFloat64)
	for fraction >= margin {
		var digit float64
		digit, fraction = math.Modf(fraction * float64(radix))
		margin *= float64(radix)
		digits = append(digits, int(digit))
		if (fraction > 0.5 || fraction == 0.5 && int(digit)%2 == 1) && fraction+margin > 1 {
			for ; len(digits) > 0; digits = digits[:len(digits)-1] {
				if digits[len(digits)-1]++; digits[len(digits)-1] < radix {
					return digits, 0
				}
			}
			return nil, 1
		}
	}
	return digits, 0
}
