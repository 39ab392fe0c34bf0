package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addIterator(l *library) {
	proto := newBuilder()
	l.realm.Classes[jsvalue.ClassIterator] = proto.object
	proto.method(jsvalue.KeyIterator, 0, func(_ *state, this value, _ []value) value { return this })
	proto.method("next", 0, func(s *state, this value, _ []value) value {
		receiver(s, this, jsvalue.ClassIterator)
		item, ok := s.Write(this).Data.(*jsvalue.Iterator).Next(s)
		result := s.NewObject(2)
		result.Append("value", item)
		result.Append("done", boolean(!ok))
		return result.Value()
	})
	proto.lacks("spread the iterator into an array first",
		"map", "filter", "take", "drop", "flatMap", "reduce", "toArray", "forEach", "some", "every", "find")
}

// newIterator returns an iterator. Once next has said false, it is not asked again.
func newIterator(s *state, name string, next func(*state) (value, bool)) value {
	s.Charge(closureSize)
	o, more := s.New(jsvalue.ClassIterator), true
	o.Data = &jsvalue.Iterator{Name: name, Next: func(s *state) (item value, ok bool) {
		if more {
			item, more = next(s)
		}
		return item, more
	}}
	return o.Value()
}

// The ways to iterate over a container.
const (
	viewKeys = iota
	viewValues
	viewEntries
)

var viewNames = [...]string{viewKeys: "keys", viewValues: "values", viewEntries: "entries"}

func viewOf(s *state, view int, key, v value) value {
	switch view {
	case viewKeys:
		return key
	case viewValues:
		return v
	}
	return s.ArrayOf(key, v)
}
