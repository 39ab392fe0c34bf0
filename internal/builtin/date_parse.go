package builtin

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/vuec/vuec/internal/jsvalue"
)

// parseDate reads the ISO format, and those others on which engines agree.
func parseDate(s *state, text string) float64 {
	s.Steps(len(text))
	if ms, ok := parseISODate(text); ok {
		return ms
	}
	if !strings.ContainsAny(text, "0123456789") {
		return math.NaN()
	}
	s.Steps(10 * len(text))
	for _, format := range writtenDates() {
		if m := format.FindStringSubmatch(text); m != nil {
			return writtenDate(func(name string) string { return m[format.SubexpIndex(name)] })
		}
	}
	s.Unsupported("reading the date "+jsvalue.Describe(str(text)), "use the ISO format, such as 2030-01-31T12:00:00Z")
	return 0
}

// A dateScanner holds the unread part of a date.
type dateScanner string

// field reads a separator from the set, if that is not empty, and n digits.
func (d *dateScanner) field(separators string, n int, into *float64) bool {
	rest := string(*d)
	if separators != "" {
		if rest == "" || strings.IndexByte(separators, rest[0]) < 0 {
			return false
		}
		rest = rest[1:]
	}
	f, digits := jsvalue.ParseInteger(rest[:min(n, len(rest))], 10)
	if digits == n {
		*into, *d = f, dateScanner(rest[n:])
	}
	return digits == n
}

// offset reads a time zone and returns its minutes east of UTC.
func (d *dateScanner) offset() float64 {
	if *d == "Z" || *d == "z" {
		*d = ""
	}
	var hours, minutes float64
	rest := *d
	if !rest.field("+-", 2, &hours) || !rest.field(":", 2, &minutes) && !rest.field("", 2, &minutes) || hours > 23 || minutes > 59 {
		return 0
	}
	if minutes += 60 * hours; (*d)[0] == '-' {
		minutes = -minutes
	}
	*d = rest
	return minutes
}

func parseISODate(text string) (ms float64, ok bool) {
	d, f := dateScanner(text), dateFields{0, 1, 1}
	if d.field("-", 6, &f[0]) {
		if f[0] = -f[0]; f[0] == 0 {
			return 0, false
		}
	} else if !d.field("+", 6, &f[0]) && !d.field("", 4, &f[0]) {
		return 0, false
	}
	hasMonth := d.field("-", 2, &f[1])
	hasDay := hasMonth && d.field("-", 2, &f[2])
	separators := "Tt"
	if hasDay && f[0] >= 100 {
		separators = "Tt "
	}
	offset := 0.0
	if d.field(separators, 2, &f[3]) {
		if !d.field(":", 2, &f[4]) {
			return 0, false
		}
		if d.field(":", 2, &f[5]) && d.field(".", 1, &f[6]) {
			f[6] *= 100
			for digit, weight := 0.0, 10; d.field("", 1, &digit); weight /= 10 {
				f[6] += digit * float64(weight)
			}
		}
		offset = d.offset()
	}
	ms = checkedTime(f, offset)
	// V8 reads an impossible date in some other order if it can.
	return ms, d == "" && (!math.IsNaN(ms) || f[0] >= 100)
}

// checkedTime returns the time of fields as they are written, with months from 1.
func checkedTime(f dateFields, offset float64) float64 {
	if f[1] < 1 || f[1] > 12 || f[2] < 1 || f[2] > 31 || f[4] > 59 || f[5] > 59 || f[3] > 24 || f[3] == 24 && f[4]+f[5]+f[6] > 0 {
		return math.NaN()
	}
	f[1]--
	f[4] -= offset
	return f.time()
}

const monthNames = "jan feb mar apr may jun jul aug sep oct nov dec"

var writtenDates = sync.OnceValue(func() (formats []*regexp.Regexp) {
	const (
		weekday = `(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?`
		year    = `(?P<year>[1-9]\d{3})`
		day     = `(?P<day>0?[1-9]|[12]\d|3[01])`
		month   = `(?P<month>0?[1-9]|1[0-2])`
		clock   = `(?:,? (?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?(?: (?P<half>[ap])m)?` +
			`(?: (?:gmt|utc|z|(?:gmt|utc)?(?P<offset>[+-](?:[01]\d|2[0-3]):?[0-5]\d)))?(?: \([\w ]*\))?)?`
	)
	name := `(?P<month>` + strings.ReplaceAll(monthNames, " ", "|") + `)[a-z]*`
	for _, date := range []string{
		weekday + name + ` ` + day + `,? ` + year,
		weekday + day + ` ` + name + `,? ` + year,
		year + `[-/]` + month + `[-/]` + day,
		month + `/` + day + `/` + year,
	} {
		formats = append(formats, regexp.MustCompile(`(?i)^`+date+clock+`$`))
	}
	return formats
})

func writtenDate(part func(name string) string) float64 {
	var f dateFields
	for i, name := range []string{"year", "month", "day", "hour", "minute", "second"} {
		n, _ := strconv.Atoi(part(name)) // a missing part is 0
		f[i] = float64(n)
	}
	if f[1] == 0 {
		f[1] = float64(strings.Index(monthNames, strings.ToLower(part("month")))/len("jan ") + 1)
	}
	if half := strings.ToLower(part("half")); half != "" {
		if f[fieldHour] > 12 {
			return math.NaN()
		}
		if f[fieldHour] = math.Mod(f[fieldHour], 12); half == "p" {
			f[fieldHour] += 12
		}
	}
	zone := dateScanner(part("offset"))
	return checkedTime(f, zone.offset())
}
