package builtin

import (
	"bytes"
	"math"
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

func numberToLocale(s *state, x float64, args []value) value {
	requireEnglish(s, "toLocaleString", arg(args, 0))
	fewest, most := fractionRange(s, arg(args, 1))
	buf := s.Buffer()
	if math.IsNaN(x) {
		return s.Finish(append(buf, "NaN"...))
	} else if math.Signbit(x) {
		buf = append(buf, '-')
	}
	if math.IsInf(x, 0) {
		return s.Finish(append(buf, "∞"...))
	}
	s.Steps(libraryCost)
	d := newDecimal(x, shortest)
	d.round(d.point + most)
	for i := min(0, d.point-1); i < d.point; i++ {
		if buf = d.appendDigits(buf, i, i+1); i < d.point-1 && (d.point-1-i)%3 == 0 {
			buf = append(buf, ',')
		}
	}
	decimals := 0
	if digits := bytes.TrimRight(d.digits, "0"); len(digits) > 0 {
		decimals = len(digits) - d.point
	}
	if decimals = max(decimals, fewest); decimals > 0 {
		buf = d.appendDigits(append(buf, '.'), d.point, d.point+decimals)
	}
	return s.Finish(buf)
}

// fractionRange reads how many decimals the options of toLocaleString ask for.
func fractionRange(s *state, options value) (fewest, most int) {
	const minimum, maximum = "minimumFractionDigits", "maximumFractionDigits"
	if options.IsUndefined() {
		return 0, 3
	}
	requireOptions(s, "toLocaleString", options, minimum, maximum)
	read := func(name string, low, fallback int) int {
		v := s.Get(options, name)
		if v.IsUndefined() {
			return fallback
		}
		f := s.ToNumber(v)
		if !(float64(low) <= f && f <= 20) {
			s.ThrowError(jsvalue.RangeError, name+" value is out of range.")
		}
		return int(f)
	}
	fewest = read(minimum, 0, 0)
	return fewest, read(maximum, fewest, max(fewest, 3))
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
	b, options, sensitivity := s.ToString(arg(args, 0)), arg(args, 2), "variant"
	requireEnglish(s, "localeCompare", arg(args, 1))
	if requireOptions(s, "localeCompare", options, "sensitivity"); options.IsObject() && !s.Get(options, "sensitivity").IsUndefined() {
		sensitivity = s.ToString(s.Get(options, "sensitivity"))
	}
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
	c := pool.Get().(*collate.Collator)
	defer pool.Put(c)
	return integer(c.CompareString(a, b))
}

const sortInGo = "sort the data in Go, or compare with < and >"

// collatesAlike reports whether x/text's tables, which are older than those of
// browsers, are known to put r in the same place.
func collatesAlike(r rune) bool {
	latin, greek, cyrillic := r <= 0x17F, 0x386 <= r && r <= 0x3CE, 0x400 <= r && r <= 0x45F
	punctuation := 0x2010 <= r && r <= 0x2026
	return latin || greek || cyrillic && !strings.ContainsRune("ЃѓЌќ", r) || punctuation
}
