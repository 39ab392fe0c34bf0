package builtin

import (
	"math"
	"strconv"

	"github.com/vuec/vuec/internal/jsvalue"
)

// dateParts says how each part of a date is shown, in the words of the options.
type dateParts struct{ weekday, year, month, day string }

var dateStyles = map[string]dateParts{
	"full":   {"long", "numeric", "long", "numeric"},
	"long":   {"", "numeric", "long", "numeric"},
	"medium": {"", "numeric", "short", "numeric"},
	"short":  {"", "2-digit", "numeric", "numeric"},
}

// Layouts of package time, by the value of an option.
var (
	weekdayLayouts = map[string]string{"long": "Monday", "short": "Mon"}
	yearLayouts    = map[string]string{"numeric": "2006", "2-digit": "06"}
	monthLayouts   = map[string]string{"numeric": "1", "2-digit": "01", "long": "January", "short": "Jan"}
	dayLayouts     = map[string]string{"numeric": "2", "2-digit": "02"}
)

func dateToLocale(s *state, this value, args []value) value {
	const method = "toLocaleDateString"
	ms, options := timeOf(s, this), arg(args, 1)
	if math.IsNaN(ms) {
		return str("Invalid Date")
	}
	requireEnglish(s, method, arg(args, 0))
	requireOptions(s, method, options, "weekday", "year", "month", "day", "dateStyle", "timeZone")
	parts := dateParts{option(s, options, "weekday"), option(s, options, "year"), option(s, options, "month"), option(s, options, "day")}
	known := true
	if style := option(s, options, "dateStyle"); style != "" {
		if parts != (dateParts{}) {
			throwType(s, "Invalid option : dateStyle")
		}
		parts, known = dateStyles[style]
	} else if parts == (dateParts{}) {
		parts = dateParts{"", "numeric", "numeric", "numeric"}
	}
	if zone := option(s, options, "timeZone"); zone != "" && zone != "UTC" {
		s.Unsupported(method+"() in the time zone "+zone, formatInGo)
	}
	date, layout := goTime(ms), parts.layout()
	if !known || layout == "" {
		s.Unsupported(method+"() with the options "+string(s.AppendJSON(nil, options)), formatInGo)
	} else if year := date.Year(); year < 1000 || year > 9999 {
		s.Unsupported(method+"() in the year "+strconv.Itoa(year), formatInGo)
	}
	s.Steps(libraryCost)
	return s.Finish(date.AppendFormat(s.Buffer(), layout))
}

// layout returns the US English layout, or "" for a rare choice of parts.
func (p dateParts) layout() string {
	weekday, year, month, day := weekdayLayouts[p.weekday], yearLayouts[p.year], monthLayouts[p.month], dayLayouts[p.day]
	switch {
	case (weekday == "") != (p.weekday == "") || (year == "") != (p.year == "") || (month == "") != (p.month == "") || (day == "") != (p.day == ""):
		return ""
	case month == "" && (year == "" || day == "") && (weekday == "" || year+day == ""):
		return weekday + year + day
	case month == "" || weekday != "" && day == "":
		return ""
	}
	layout, beforeDay, beforeYear := month, "/", "/"
	if p.month == "long" || p.month == "short" {
		if beforeDay, beforeYear = " ", " "; day != "" {
			beforeYear = ", "
		}
	}
	if day != "" {
		layout += beforeDay + day
	}
	if year != "" {
		layout += beforeYear + year
	}
	if weekday != "" {
		layout = weekday + ", " + layout
	}
	return layout
}

// option returns an option of a locale method as text, or "" if it is absent.
func option(s *state, options value, name string) string {
	if options.Class() == jsvalue.ClassNone || s.Get(options, name).IsUndefined() {
		return ""
	}
	return s.ToString(s.Get(options, name))
}
