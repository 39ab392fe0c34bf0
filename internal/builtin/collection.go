package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func newCollection(s *state, class jsvalue.Class, t *table) value {
	o := s.New(class)
	o.Data = t
	return o.Value()
}

// A collection is one of the four classes that have a table.
type collection struct {
	class       jsvalue.Class
	isSet, weak bool
}

func (c collection) read(s *state, this value) *table {
	return receiver(s, this, c.class).Data.(*table)
}

func (c collection) write(s *state, this value) *table {
	receiver(s, this, c.class)
	return s.Write(this).Data.(*table)
}

// key returns the form in which this holds the key, or would hold it.
func (c collection) key(s *state, this, key value) value {
	if key.Proxy() != 0 && this.Proxy() != 0 && c.read(s, this).find(s, key) == nil {
		return key.Raw()
	}
	return key
}

func (c collection) requireKey(s *state, key value) {
	if c.weak && !key.IsObject() && (!key.IsSymbol() || key.IsRegistered()) {
		throwType(s, "Invalid value used as the key of a "+c.class.String())
	}
}

func (c collection) put(s *state, this, key, v value) {
	c.requireKey(s, key)
	c.write(s, this).set(s, c.key(s, this, key), jsvalue.Stored(this, v))
}

// next returns the first entry at or after *i, and moves *i past it.
func (c collection) next(s *state, this value, i *int) (key, v value, ok bool) {
	for t := c.read(s, this); *i < len(t.entries); {
		s.Step()
		e := t.entries[*i]
		if *i++; e.key.IsEmpty() {
			continue
		}
		if c.isSet {
			e.value = e.key
		}
		return s.Shown(this, e.key), s.Shown(this, e.value), true
	}
	return undefined, undefined, false
}

func addCollections(l *library) {
	for _, c := range []collection{
		{jsvalue.ClassMap, false, false}, {jsvalue.ClassSet, true, false},
		{jsvalue.ClassWeakMap, false, true}, {jsvalue.ClassWeakSet, true, true},
	} {
		statics, proto := l.class(c.class.String(), 0, nil, c.construct)
		l.realm.Classes[c.class] = proto.object
		if c.addAccess(proto); !c.weak {
			c.addListing(proto)
		}
		switch c.class {
		case jsvalue.ClassMap:
			statics.method("groupBy", 2, func(s *state, _ value, args []value) value {
				return newCollection(s, c.class, groupBy(s, args, func(key value) value { return key }))
			})
		case jsvalue.ClassSet:
			proto.lacks("spread the sets and use filter",
				"union", "intersection", "difference", "symmetricDifference", "isSubsetOf", "isSupersetOf", "isDisjointFrom")
		}
	}
}

func (c collection) construct(s *state, _ value, args []value) value {
	this := newCollection(s, c.class, &table{})
	if arg(args, 0).IsNullish() {
		return this
	}
	t := c.read(s, this)
	for item := range s.Iterate(args[0]) {
		var v value
		if !c.isSet {
			item, v = splitEntry(s, item)
		}
		c.requireKey(s, item)
		t.set(s, item, v)
	}
	return this
}

func (c collection) addAccess(proto builder) {
	proto.method("has", 1, func(s *state, this value, args []value) value {
		return boolean(c.read(s, this).find(s, c.key(s, this, arg(args, 0))) != nil)
	})
	proto.method("delete", 1, func(s *state, this value, args []value) value {
		t := c.write(s, this)
		e := t.find(s, c.key(s, this, arg(args, 0)))
		if e != nil {
			t.remove(e)
		}
		s.Changed()
		return boolean(e != nil)
	})
	put := func(s *state, this value, args []value) value {
		c.put(s, this, arg(args, 0), arg(args, 1))
		s.Changed()
		return this
	}
	if c.isSet {
		proto.method("add", 1, put)
		return
	}
	proto.method("set", 2, put)
	proto.method("get", 1, func(s *state, this value, args []value) value {
		if e := c.read(s, this).find(s, c.key(s, this, arg(args, 0))); e != nil {
			return s.Shown(this, e.value)
		}
		return undefined
	})
}

func (c collection) addListing(proto builder) {
	proto.getter("size", func(s *state, this value) value { return integer(c.read(s, this).size) })
	proto.method("clear", 0, func(s *state, this value, _ []value) value {
		t := c.write(s, this)
		for i := len(t.entries) - 1; t.size > 0; i-- {
			if s.Step(); !t.entries[i].key.IsEmpty() {
				t.remove(&t.entries[i])
			}
		}
		s.Changed()
		return undefined
	})
	proto.method("forEach", 1, func(s *state, this value, args []value) value {
		f := requireFunction(s, arg(args, 0))
		for i := 0; ; {
			key, v, ok := c.next(s, this, &i)
			if !ok {
				return undefined
			}
			s.Call3(f, arg(args, 1), v, key, this)
		}
	})
	iteratorName := c.class.String() + " Iterator"
	for view, name := range viewNames {
		method := proto.method(name, 0, func(s *state, this value, _ []value) value {
			c.read(s, this)
			i := 0
			return newIterator(s, iteratorName, func(s *state) (value, bool) {
				if key, v, ok := c.next(s, this, &i); ok {
					return viewOf(s, view, key, v), true
				}
				return undefined, false
			})
		})
		if c.isSet && view == viewValues || !c.isSet && view == viewEntries {
			proto.set(jsvalue.KeyIterator, method)
		}
	}
}

// groupBy sorts the items of args[0] into arrays, by the results of args[1].
func groupBy(s *state, args []value, toKey func(value) value) *table {
	f, groups, i := requireFunction(s, arg(args, 1)), &table{}, 0
	for item := range s.Iterate(args[0]) {
		key := toKey(s.Call2(f, undefined, item, integer(i)))
		if group := groups.find(s, key); group != nil {
			s.Push(group.value.Object(), item)
		} else {
			groups.set(s, key, s.ArrayOf(item))
		}
		i++
	}
	return groups
}
