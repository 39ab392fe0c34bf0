package builtin

import (
	"fmt"
	"math"
	"time"

	"github.com/vuec/vuec/internal/jsvalue"
)

// A Date's Data is its time in milliseconds, a float64. Local time is UTC.

// dateFields is a date as year, month (from 0), day, hour, minute, second and
// millisecond. Fields out of range carry over.
type dateFields [7]float64

const (
	fieldDay  = 2
	fieldHour = 3
	msPerDay  = 24 * 60 * 60 * 1000
)

func fieldsOf(ms float64) dateFields {
	t := goTime(ms)
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	return dateFields{
		float64(year), float64(month - 1), float64(day),
		float64(hour), float64(minute), float64(second), float64(t.Nanosecond() / 1e6),
	}
}

func goTime(ms float64) time.Time { return time.UnixMilli(int64(ms)).UTC() }

func (f dateFields) time() float64 {
	for i := range f {
		f[i] = math.Trunc(f[i])
	}
	if !(math.Abs(f[0]) <= 1e6 && math.Abs(f[1]) <= 1e7) {
		return math.NaN()
	}
	days := float64(time.Date(int(f[0]), time.Month(f[1]+1), 1, 0, 0, 0, 0, time.UTC).UnixMilli()/msPerDay) + f[2] - 1
	return clipTime(days*msPerDay + (f[3]*3600e3 + f[4]*60e3 + f[5]*1e3 + f[6]))
}

func clipTime(ms float64) float64 {
	if !(math.Abs(ms) <= 1e8*msPerDay) {
		return math.NaN()
	}
	return float64(int64(ms))
}

func now() float64 { return float64(time.Now().UnixMilli()) }

func newDate(s *state, ms float64) value {
	o := s.New(jsvalue.ClassDate)
	o.Data = ms
	return o.Value()
}

func timeOf(s *state, date value) float64 { return receiver(s, date, jsvalue.ClassDate).Data.(float64) }

func timeFromArguments(s *state, args []value) float64 {
	f := dateFields{0: math.NaN(), fieldDay: 1}
	for i := range min(len(args), len(f)) {
		f[i] = math.Trunc(s.ToNumber(args[i]))
	}
	if 0 <= f[0] && f[0] <= 99 {
		f[0] += 1900
	}
	return f.time()
}

func constructDate(s *state, _ value, args []value) value {
	switch {
	case len(args) == 0:
		return newDate(s, now())
	case len(args) > 1:
		return newDate(s, timeFromArguments(s, args))
	case args[0].Class() == jsvalue.ClassDate:
		return newDate(s, timeOf(s, args[0]))
	}
	v := s.ToPrimitive(args[0], jsvalue.HintDefault)
	if v.IsString() {
		return newDate(s, parseDate(s, v.Str()))
	}
	return newDate(s, clipTime(s.ToNumber(v)))
}

func addDate(l *library) {
	statics, proto := l.class("Date", 7, func(s *state, _ value, _ []value) value {
		return str(s.ToString(newDate(s, now())))
	}, constructDate)
	l.realm.Classes[jsvalue.ClassDate] = proto.object
	statics.method("now", 0, func(*state, value, []value) value { return num(now()) })
	statics.method("UTC", 7, func(s *state, _ value, args []value) value { return num(timeFromArguments(s, args)) })
	statics.method("parse", 1, func(s *state, _ value, args []value) value { return num(parseDate(s, s.ToString(arg(args, 0)))) })

	reading := func(name string, read func(ms float64) float64) {
		proto.method(name, 0, func(s *state, this value, _ []value) value {
			if ms := timeOf(s, this); !math.IsNaN(ms) {
				return num(read(ms))
			}
			return num(math.NaN())
		})
	}
	reading("getTime", math.Trunc)
	reading("valueOf", math.Trunc)
	reading("getTimezoneOffset", func(float64) float64 { return 0 })
	reading("getYear", func(ms float64) float64 { return fieldsOf(ms)[0] - 1900 })
	for _, zone := range []string{"", "UTC"} {
		reading("get"+zone+"Day", func(ms float64) float64 { return float64(goTime(ms).Weekday()) })
		for i, field := range []string{"FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"} {
			reading("get"+zone+field, func(ms float64) float64 { return fieldsOf(ms)[i] })
			count := len(dateFields{}) - i
			if i < fieldHour {
				count = fieldHour - i
			}
			proto.method("set"+zone+field, count, func(s *state, this value, args []value) value { return setFields(s, this, i, count, args) })
		}
	}
	proto.method("setTime", 1, func(s *state, this value, args []value) value {
		timeOf(s, this)
		return setTime(s, this, clipTime(s.ToNumber(arg(args, 0))))
	})
	proto.lacks("use setFullYear", "setYear")
	addDateFormats(proto)
}

func setTime(s *state, date value, ms float64) value {
	s.Write(date).Data = ms
	return num(ms)
}

// setFields sets up to count fields of a date, from the first on.
func setFields(s *state, date value, first, count int, args []value) value {
	ms := timeOf(s, date)
	if math.IsNaN(ms) {
		if first > 0 {
			return num(ms)
		}
		ms = 0 // setting the year revives an invalid date
	}
	f := fieldsOf(ms)
	for i := range max(1, min(len(args), count)) {
		f[first+i] = s.ToNumber(arg(args, i))
	}
	return setTime(s, date, f.time())
}

func addDateFormats(proto builder) {
	const zone = " GMT+0000 (Coordinated Universal Time)"
	const utc = "Mon, 02 Jan 2006 15:04:05 GMT"
	for name, layout := range map[string]string{
		"toString": "Mon Jan 02 2006 15:04:05" + zone, "toDateString": "Mon Jan 02 2006", "toTimeString": "15:04:05" + zone,
		"toUTCString": utc, "toGMTString": utc,
	} {
		proto.method(name, 0, func(s *state, this value, _ []value) value {
			if ms := timeOf(s, this); !math.IsNaN(ms) {
				return charged(s, goTime(ms).Format(layout))
			}
			return str("Invalid Date")
		})
	}
	proto.method("toISOString", 0, func(s *state, this value, _ []value) value {
		ms := timeOf(s, this)
		if math.IsNaN(ms) {
			s.ThrowError(jsvalue.RangeError, "Invalid time value")
		}
		t := goTime(ms)
		if t.Year() < 0 || t.Year() > 9999 {
			return s.Finish(t.AppendFormat(fmt.Appendf(s.Buffer(), "%+07d", t.Year()), "-01-02T15:04:05.000Z"))
		}
		return s.Finish(t.AppendFormat(s.Buffer(), "2006-01-02T15:04:05.000Z"))
	})
	proto.method("toJSON", 1, func(s *state, this value, _ []value) value {
		if math.IsNaN(timeOf(s, this)) {
			return jsvalue.Null()
		}
		return s.Call(s.Get(this, "toISOString"), this)
	})
	proto.method("toLocaleDateString", 0, dateToLocale)
	// Node and browsers put different spaces before AM and PM.
	proto.lacks(formatInGo, "toLocaleString", "toLocaleTimeString")
}
