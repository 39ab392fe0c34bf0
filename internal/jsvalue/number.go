package jsvalue

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// AppendNumber appends f as JavaScript's String(f) writes it.
func AppendNumber(dst []byte, f float64) []byte {
	abs := math.Abs(f)
	if abs < 1e13 {
		if i := int64(f); float64(i) == f {
			return AppendInt(dst, i)
		}
		// Prices: a decimal this short that reads back as f is its shortest form.
		if cents := int64(abs*100 + 0.5); float64(cents)/100 == abs {
			if f < 0 {
				dst = append(dst, '-')
			}
			dst = append(AppendInt(dst, cents/100), '.', byte('0'+cents/10%10))
			if cents%10 != 0 {
				dst = append(dst, byte('0'+cents%10))
			}
			return dst
		}
	}
	switch {
	case 1e-6 <= abs && abs < 1e21:
		return strconv.AppendFloat(dst, f, 'f', -1, 64)
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	}
	dst = strconv.AppendFloat(dst, f, 'e', -1, 64)
	if n := len(dst); dst[n-3] == '-' && dst[n-2] == '0' {
		dst = append(dst[:n-2], dst[n-1]) // e-07 is e-7
	}
	return dst
}

// AppendInt appends i in decimal.
func AppendInt(dst []byte, i int64) []byte {
	switch u := uint64(i); {
	case u < 10:
		return append(dst, byte('0'+u))
	case u < 100:
		return append(dst, byte('0'+u/10), byte('0'+u%10))
	case u < 1000:
		return append(dst, byte('0'+u/100), byte('0'+u/10%10), byte('0'+u%10))
	case u < 10000:
		return append(dst, byte('0'+u/1000), byte('0'+u/100%10), byte('0'+u/10%10), byte('0'+u%10))
	}
	return strconv.AppendInt(dst, i, 10)
}

// ParseNumber is JavaScript's Number(text).
func ParseNumber(text string) float64 {
	if text = Trim(text); text == "" {
		return 0
	}
	f, n := ParseDecimal(text)
	if len(text) > 2 && text[0] == '0' {
		if i := strings.IndexByte("bBoOxX", text[1]); i >= 0 {
			f, n = ParseInteger(text[2:], [...]int{2, 8, 16}[i/2])
			n += 2
		}
	}
	if n < len(text) {
		return math.NaN()
	}
	return f
}

// ParseDecimal reads the longest decimal number that starts text, as parseFloat
// does, and returns its length. Without one it returns NaN and 0.
func ParseDecimal(text string) (f float64, length int) {
	start := skipSign(text, 0)
	end := skipDigits(text, start)
	digits := end - start
	if end < len(text) && text[end] == '.' {
		end = skipDigits(text, end+1)
		digits = end - start - 1
	}
	switch {
	case strings.HasPrefix(text[start:], "Infinity"):
		end = start + len("Infinity")
	case digits == 0:
		return math.NaN(), 0
	case end < len(text) && text[end]|0x20 == 'e':
		if exponent := skipSign(text, end+1); skipDigits(text, exponent) > exponent {
			end = skipDigits(text, exponent)
		}
	}
	f, _ = strconv.ParseFloat(text[:end], 64) // out of range gives an infinity
	return f, end
}

func skipSign(text string, i int) int {
	if i < len(text) && (text[i] == '+' || text[i] == '-') {
		return i + 1
	}
	return i
}

func skipDigits(text string, i int) int {
	for i < len(text) && text[i]-'0' <= 9 {
		i++
	}
	return i
}

// ParseInteger reads the digits in the radix that start text, and returns how
// many there are. Without any it returns NaN and 0.
func ParseInteger(text string, radix int) (f float64, length int) {
	var head uint64 // the leading digits, while they fit
	scale := 1.0
	for ; length < len(text); length++ {
		digit := uint64(digitValue(text[length]))
		if digit >= uint64(radix) {
			break
		}
		if head < 1<<58 {
			head = head*uint64(radix) + digit
			continue
		}
		if scale *= float64(radix); digit != 0 {
			head |= 1 // so that a tie rounds up
		}
	}
	switch {
	case length == 0:
		return math.NaN(), 0
	case radix == 10 && scale > 1:
		return ParseDecimal(text[:length])
	}
	return float64(head) * scale, length
}

func digitValue(c byte) int {
	switch {
	case c-'0' <= 9:
		return int(c - '0')
	case (c|0x20)-'a' < 26:
		return int((c|0x20)-'a') + 10
	}
	return math.MaxInt8
}

// Int32 converts f as the bitwise operators do.
func Int32(f float64) int32 {
	if math.Abs(f) < 1<<63 {
		return int32(int64(f))
	}
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return 0
	}
	return int32(int64(Mod(f, 1<<32)))
}

// Mod is the % operator.
func Mod(a, b float64) float64 {
	if x, y := uint32(a), uint32(b); float64(x) == a && float64(y) == b && x > 0 && y > 0 {
		return float64(x % y)
	}
	if !(math.Abs(b) <= math.Abs(a) && math.Abs(a) <= math.MaxFloat64) || b == 0 {
		return math.Mod(a, b)
	}
	// math.Mod takes a turn for each bit between the exponents. This takes 63 at once.
	x, xExponent := math.Frexp(math.Abs(a))
	y, yExponent := math.Frexp(math.Abs(b))
	divisor := uint64(y * (1 << 53))
	rest := uint64(x*(1<<53)) % divisor
	for gap := xExponent - yExponent; gap > 0; gap -= 63 {
		high, low := bits.Mul64(rest, 1<<min(gap, 63))
		rest = bits.Rem64(high, low, divisor)
	}
	return math.Copysign(math.Ldexp(float64(rest), yExponent-53), a)
}
