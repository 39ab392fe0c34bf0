package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addClone(l *library) {
	l.function("structuredClone", 1, func(s *state, _ value, args []value) value {
		return cloner{s, map[jsvalue.Identity]value{}}.clone(arg(args, 0))
	})
}

type cloner struct {
	s      *state
	clones map[jsvalue.Identity]value
}

func (c cloner) clone(v value) value {
	s := c.s
	if s.Step(); !v.IsObject() && !v.IsSymbol() {
		return v
	}
	if clone, ok := c.clones[v.Identity()]; ok {
		return clone
	}
	clone := c.emptyClone(v)
	c.clones[v.Identity()] = clone
	s.Enter()
	switch v.Class() {
	case jsvalue.ClassMap, jsvalue.ClassSet:
		for _, e := range s.Read(v).Data.(*table).entries {
			if !e.key.IsEmpty() {
				clone.Data().(*table).set(s, c.clone(e.key), c.clone(e.value))
			}
		}
	case jsvalue.ClassArray:
		for key, member := range s.Entries(v) {
			s.Set(clone, key, c.clone(member))
		}
	case jsvalue.ClassObject:
		for key, member := range s.Entries(v) {
			s.Define(clone.Object(), key, c.clone(member))
		}
	}
	s.Leave()
	return clone
}

// emptyClone returns the clone of v without its members.
func (c cloner) emptyClone(v value) value {
	s := c.s
	switch class := v.Class(); {
	case v.Proxy() != 0:
	case class == jsvalue.ClassObject:
		return s.NewObject(4).Value()
	case class == jsvalue.ClassArray:
		return newArray(s, undefined, []value{integer(s.Len(v))})
	case class == jsvalue.ClassMap || class == jsvalue.ClassSet:
		return newCollection(s, class, &table{})
	case class == jsvalue.ClassDate:
		return newDate(s, timeOf(s, v))
	case class == jsvalue.ClassRegExp:
		return patternOf(s, v).New(s)
	case class == jsvalue.ClassError || class == jsvalue.ClassRef || class == jsvalue.ClassHost:
		s.Unsupported("structuredClone() of an error, a ref or a component's props", "clone plain data")
	}
	err := s.NewError(jsvalue.PlainError, str(jsvalue.Describe(v)+" could not be cloned."))
	s.DefineProperty(err, jsvalue.Property{Key: "name", Value: str("DataCloneError"), Flags: jsvalue.Hidden})
	s.Throw(err.Value())
	return undefined
}
