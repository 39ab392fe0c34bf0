package builtin

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/vuec/vuec/internal/jsvalue"
)

// Without Intl's data, the locale methods work only for US English, the default
// of a Node server, and only as far as the result is certain.

func requireEnglish(s *state, method string, locale value) {
	if !locale.IsUndefined() && locale.Str() != "en" && locale.Str() != "en-US" {
		s.Unsupported(method+"() for the locale "+jsvalue.Describe(locale), formatInGo)
	}
}

func requireOptions(s *state, method string, options value, known ...string) {
	if options.IsNull() {
		present(s, options)
	}
	for key, v := range s.Entries(options) {
		if !v.IsUndefined() && !slices.Contains(known, key) {
			s.Unsupported(method+"() with the option "+key, formatInGo)
		}
	}
}

// A numberFormat is the options of a number's toLocaleString.
type numberFormat struct {
	prefix, suffix string
	scale          int // as a power of ten
	fewest, most   int // decimals
	grouped        bool
}

var currencies = map[string]numberFormat{
	"USD": {prefix: "$", fewest: 2, most: 2}, "EUR": {prefix: "€", fewest: 2, most: 2}, "GBP": {prefix: "£", fewest: 2, most: 2},
	"CAD": {prefix: "CA$", fewest: 2, most: 2}, "AUD": {prefix: "A$", fewest: 2, most: 2}, "INR": {prefix: "₹", fewest: 2, most: 2},
	"CNY": {prefix: "CN¥", fewest: 2, most: 2}, "BRL": {prefix: "R$", fewest: 2, most: 2}, "JPY": {prefix: "¥"}, "KRW": {prefix: "₩"},
}

func readNumberFormat(s *state, options value) numberFormat {
	const minimum, maximum = "minimumFractionDigits", "maximumFractionDigits"
	requireOptions(s, "toLocaleString", options, minimum, maximum, "style", "currency", "useGrouping")
	f, known := numberFormat{most: 3}, true
	switch style := option(s, options, "style"); style {
	case "percent":
		f = numberFormat{suffix: "%", scale: 2}
	case "currency":
		f, known = currencies[strings.ToUpper(option(s, options, "currency"))]
	default:
		known = style == "" || style == "decimal"
	}
	grouping := option(s, options, "useGrouping")
	if f.grouped = grouping != "false"; !known || f.grouped && grouping != "" && grouping != "true" {
		s.Unsupported("toLocaleString() with the options "+string(s.AppendJSON(nil, options)), formatInGo)
	}
	read := func(name string, low int) (digits int, given bool) {
		if option(s, options, name) == "" {
			return 0, false
		}
		n := s.ToNumber(s.Get(options, name))
		if !(float64(low) <= n && n <= 20) {
			s.ThrowError(jsvalue.RangeError, name+" value is out of range.")
		}
		return int(n), true
	}
	fewest, given := read(minimum, 0)
	if given {
		f.fewest, f.most = fewest, max(fewest, f.most)
	}
	if most, given := read(maximum, fewest); given {
		f.fewest, f.most = min(f.fewest, most), most
	}
	return f
}

func numberToLocale(s *state, x float64, args []value) value {
	requireEnglish(s, "toLocaleString", arg(args, 0))
	f := readNumberFormat(s, arg(args, 1))
	s.Steps(libraryCost)
	buf := s.Buffer()
	if math.Signbit(x) && !math.IsNaN(x) {
		buf = append(buf, '-')
	}
	return s.Finish(append(f.appendDigits(append(buf, f.prefix...), x), f.suffix...))
}

func (f numberFormat) appendDigits(buf []byte, x float64) []byte {
	if math.IsNaN(x) {
		return append(buf, "NaN"...)
	} else if math.IsInf(x, 0) {
		return append(buf, "∞"...)
	}
	d := newDecimal(x, shortest)
	if x != 0 {
		d.point += f.scale
	}
	d.round(d.point + f.most)
	for i := min(0, d.point-1); i < d.point; i++ {
		if buf = d.appendDigits(buf, i, i+1); f.grouped && i < d.point-1 && (d.point-1-i)%3 == 0 {
			buf = append(buf, ',')
		}
	}
	decimals := 0
	if digits := bytes.TrimRight(d.digits, "0"); len(digits) > 0 {
		decimals = len(digits) - d.point
	}
	if decimals = max(decimals, f.fewest); decimals > 0 {
		buf = d.appendDigits(append(buf, '.'), d.point, d.point+decimals)
	}
	return buf
}

// collators holds pools of collators, by sensitivity.
var collators = map[string]*sync.Pool{
	"variant": collatorPool(),
	"accent":  collatorPool(collate.IgnoreCase),
	"base":    collatorPool(collate.IgnoreCase, collate.IgnoreDiacritics),
}

func collatorPool(options ...collate.Option) *sync.Pool {
	return &sync.Pool{New: func() any { return collate.New(language.Und, options...) }}
}

func localeCompare(s *state, a string, args []value) value {
	b, options := s.ToString(arg(args, 0)), arg(args, 2)
	requireEnglish(s, "localeCompare", arg(args, 1))
	requireOptions(s, "localeCompare", options, "sensitivity", "numeric")
	sensitivity := cmp.Or(option(s, options, "sensitivity"), "variant")
	pool := collators[sensitivity]
	if pool == nil {
		s.Unsupported("localeCompare() with the sensitivity "+sensitivity, sortInGo)
	}
	if s.Steps(len(a) + len(b)); a == b {
		return num(0)
	}
	for _, text := range [...]string{a, b} {
		for _, r := range text {
			if !collatesAlike(r) || sensitivity == "base" && strings.ContainsRune("ЇїЎў‘’‚‛“”„‟", r) {
				s.Unsupported("localeCompare() of text with "+strconv.QuoteRune(r), sortInGo)
			}
		}
	}
	if options.IsObject() && s.Get(options, "numeric").Truthy() {
		a, b = numbered(s, a), numbered(s, b)
	}
	c := pool.Get().(*collate.Collator)
	defer pool.Put(c)
	return integer(c.CompareString(a, b))
}

var digitRun = regexp.MustCompile("[0-9]+")

// numbered puts its length before each number in text, so that a comparison by
// characters orders the numbers by value.
func numbered(s *state, text string) string {
	s.Steps(libraryCost + 4*len(text))
	return digitRun.ReplaceAllStringFunc(text, func(digits string) string {
		digits = strings.TrimLeft(digits, "0")
		return fmt.Sprintf("%09d%s", len(digits), digits)
	})
}

const sortInGo = "sort the data in Go, or compare with < and >"

// collatesAlike reports whether x/text's tables, which are older than those of
// browsers, are known to put r in the same place.
func collatesAlike(r rune) bool {
	latin, greek, cyrillic := r <= 0x17F, 0x386 <= r && r <= 0x3CE, 0x400 <= r && r <= 0x45F
	punctuation := 0x2010 <= r && r <= 0x2026
	return latin || greek || cyrillic && !strings.ContainsRune("ЃѓЌќ", r) || punctuation
}
