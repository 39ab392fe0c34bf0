package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addObject(l *library) {
	convert := func(s *state, _ value, args []value) value {
		if arg(args, 0).IsNullish() {
			return s.NewObject(0).Value()
		}
		return toObject(s, args[0])
	}
	statics, proto := l.class("Object", 1, convert, convert)
	l.realm.Classes[jsvalue.ClassObject] = proto.object
	proto.SetPrototype(jsvalue.Null())
	addObjectListing(statics)
	addObjectReflection(statics)

	proto.method("hasOwnProperty", 1, func(s *state, this value, args []value) value {
		return boolean(s.HasOwn(present(s, this), s.ToKey(arg(args, 0))))
	})
	proto.method("isPrototypeOf", 1, func(s *state, this value, args []value) value {
		return boolean(arg(args, 0).IsObject() && s.Inherits(args[0], this.Object()))
	})
	proto.method("propertyIsEnumerable", 1, func(s *state, this value, args []value) value {
		p, ok := s.OwnProperty(present(s, this), s.ToKey(arg(args, 0)))
		return boolean(ok && p.Flags&jsvalue.Hidden == 0)
	})
	proto.method("toString", 0, func(s *state, this value, _ []value) value {
		return str(s.Concat(s.Concat("[object ", s.Tag(this)), "]"))
	})
	proto.method("toLocaleString", 0, func(s *state, this value, _ []value) value { return s.Call(s.Get(this, "toString"), this) })
	proto.method("valueOf", 0, func(s *state, this value, _ []value) value { return present(s, this) })
	proto.lacks("use Object.defineProperty", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__")
	proto.accessor("__proto__",
		jsvalue.Native("__proto__", 0, func(s *state, this value, _ []value) value { return prototypeOf(s, this) }),
		jsvalue.Native("__proto__", 1, func(s *state, this value, args []value) value {
			if to := arg(args, 0); to.IsObject() || to.IsNull() {
				setPrototype(s, this, to)
			}
			return undefined
		}))
}

// present returns v, which must not be null or undefined.
func present(s *state, v value) value {
	s.RequireObject(v)
	return v
}

func toObject(s *state, v value) value {
	if !present(s, v).IsObject() {
		s.Unsupported("wrapping a primitive in an object", usePlainOne)
	}
	return v
}

func stringArray(s *state, keys []string) value {
	items := s.Values(len(keys))
	for i, key := range keys {
		items[i] = jsvalue.KeyValue(key)
	}
	return s.NewArray(items).Value()
}

func addObjectListing(statics builder) {
	statics.method("keys", 1, func(s *state, _ value, args []value) value {
		return stringArray(s, s.Keys(present(s, arg(args, 0))))
	})
	statics.method("values", 1, func(s *state, _ value, args []value) value {
		list := s.NewArray(nil)
		for _, v := range s.Entries(present(s, arg(args, 0))) {
			s.Push(list, v)
		}
		return list.Value()
	})
	statics.method("entries", 1, func(s *state, _ value, args []value) value {
		list := s.NewArray(nil)
		for key, v := range s.Entries(present(s, arg(args, 0))) {
			s.Push(list, s.ArrayOf(str(key), v))
		}
		return list.Value()
	})
	statics.method("fromEntries", 1, func(s *state, _ value, args []value) value {
		o := s.NewObject(4)
		for entry := range s.Iterate(arg(args, 0)) {
			key, v := splitEntry(s, entry)
			s.Define(o, s.ToKey(key), v)
		}
		return o.Value()
	})
	statics.method("assign", 2, func(s *state, _ value, args []value) value {
		target := toObject(s, arg(args, 0))
		for _, source := range args[1:] {
			for key, v := range s.Entries(source) {
				s.Set(target, key, v)
			}
			for _, key := range s.SymbolKeys(source) {
				if p, _ := s.OwnProperty(source, key); p.Flags&jsvalue.Hidden == 0 {
					s.Set(target, key, s.Get(source, key))
				}
			}
		}
		return target
	})
	statics.method("groupBy", 2, func(s *state, _ value, args []value) value {
		o := s.NewObject(4)
		o.SetPrototype(jsvalue.Null())
		for _, e := range groupBy(s, args, func(key value) value { return jsvalue.KeyValue(s.ToKey(key)) }).entries {
			s.Define(o, s.ToKey(e.key), e.value)
		}
		return o.Value()
	})
	statics.method("hasOwn", 2, func(s *state, _ value, args []value) value {
		return boolean(s.HasOwn(present(s, arg(args, 0)), s.ToKey(arg(args, 1))))
	})
	statics.method("is", 2, func(s *state, _ value, args []value) value {
		s.Scan(len(arg(args, 0).Str()))
		return boolean(jsvalue.SameValue(arg(args, 0), arg(args, 1)))
	})
}

func splitEntry(s *state, entry value) (key, v value) {
	if !entry.IsObject() {
		throwType(s, "Iterator value "+jsvalue.Describe(entry)+" is not an entry object")
	}
	return s.GetValue(entry, integer(0)), s.GetValue(entry, integer(1))
}
