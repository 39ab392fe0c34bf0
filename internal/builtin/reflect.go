package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

// addObjectReflection adds the functions of Object that deal in prototypes and
// property descriptors.
func addObjectReflection(statics builder) {
	for i, names := range [][2]string{{"preventExtensions", "isExtensible"}, {"seal", "isSealed"}, {"freeze", "isFrozen"}} {
		level := jsvalue.Closed + jsvalue.Integrity(i)
		statics.method(names[0], 1, func(s *state, _ value, args []value) value {
			if arg(args, 0).IsObject() {
				s.Restrict(args[0], level)
			}
			return arg(args, 0)
		})
		statics.method(names[1], 1, func(s *state, _ value, args []value) value {
			reached := !arg(args, 0).IsObject() || s.Integrity(args[0]) >= level
			return boolean(reached != (level == jsvalue.Closed))
		})
	}
	statics.method("create", 2, func(s *state, _ value, args []value) value {
		o := s.NewObject(0)
		o.SetPrototype(asPrototype(s, arg(args, 0)))
		if !arg(args, 1).IsUndefined() {
			defineProperties(s, o.Value(), args[1])
		}
		return o.Value()
	})
	statics.method("getPrototypeOf", 1, func(s *state, _ value, args []value) value { return prototypeOf(s, arg(args, 0)) })
	statics.method("setPrototypeOf", 2, func(s *state, _ value, args []value) value {
		setPrototype(s, present(s, arg(args, 0)), arg(args, 1))
		return args[0]
	})
	statics.method("getOwnPropertyNames", 1, func(s *state, _ value, args []value) value {
		return stringArray(s, s.OwnNames(present(s, arg(args, 0))))
	})
	statics.method("getOwnPropertySymbols", 1, func(s *state, _ value, args []value) value {
		return stringArray(s, s.SymbolKeys(present(s, arg(args, 0))))
	})
	statics.method("getOwnPropertyDescriptor", 2, func(s *state, _ value, args []value) value {
		return describeProperty(s, present(s, arg(args, 0)), s.ToKey(arg(args, 1)))
	})
	statics.method("getOwnPropertyDescriptors", 1, func(s *state, _ value, args []value) value {
		o := s.NewObject(4)
		for _, key := range append(s.OwnNames(present(s, arg(args, 0))), s.SymbolKeys(args[0])...) {
			s.Define(o, key, describeProperty(s, args[0], key))
		}
		return o.Value()
	})
	statics.method("defineProperty", 3, func(s *state, _ value, args []value) value {
		defineProperty(s, arg(args, 0), s.ToKey(arg(args, 1)), arg(args, 2))
		return args[0]
	})
	statics.method("defineProperties", 2, func(s *state, _ value, args []value) value {
		defineProperties(s, arg(args, 0), arg(args, 1))
		return args[0]
	})
}

func addReflect(l *library) {
	reflect := l.namespace("Reflect")
	onObject := func(name string, length int, f func(s *state, target value, args []value) value) {
		reflect.method(name, length, func(s *state, _ value, args []value) value {
			if !arg(args, 0).IsObject() {
				throwType(s, "Reflect."+name+" called on non-object")
			}
			return f(s, args[0], args[1:])
		})
	}
	// attempting adds a method that reports whether the change was allowed.
	attempting := func(name string, length int, change func(s *state, target value, key string, v value)) {
		onObject(name, length, func(s *state, target value, args []value) value {
			key := s.ToKey(arg(args, 0))
			return boolean(s.Try(func() { change(s, target, key, arg(args, 1)) }) == nil)
		})
	}
	attempting("set", 3, (*state).Set)
	attempting("defineProperty", 3, defineProperty)
	attempting("deleteProperty", 2, func(s *state, target value, key string, _ value) { s.Delete(target, key) })
	onObject("get", 2, func(s *state, target value, args []value) value { return s.GetValue(target, arg(args, 0)) })
	onObject("has", 2, func(s *state, target value, args []value) value { return boolean(s.Has(target, s.ToKey(arg(args, 0)))) })
	onObject("getPrototypeOf", 1, func(s *state, target value, _ []value) value { return prototypeOf(s, target) })
	onObject("ownKeys", 1, func(s *state, target value, _ []value) value {
		return stringArray(s, append(s.OwnNames(target), s.SymbolKeys(target)...))
	})
	onObject("apply", 3, func(s *state, target value, args []value) value {
		return s.Call(target, arg(args, 0), copyItems(s, toArray(s, arg(args, 1)))...)
	})
	reflect.lacks("use new, or the function of Object", "construct", "getOwnPropertyDescriptor", "isExtensible", "preventExtensions", "setPrototypeOf")
}

func prototypeOf(s *state, v value) value {
	if proto := s.Prototype(present(s, v)); proto != nil {
		return proto.Value()
	}
	return jsvalue.Null()
}

func asPrototype(s *state, v value) value {
	switch {
	case v.IsNull() || v.Object() != nil:
		return v
	case v.IsObject(): // Go data needs an object to stand for it
		return s.Write(v).Value()
	}
	return throwType(s, "Object prototype may only be an Object or null: "+jsvalue.Describe(v))
}

func setPrototype(s *state, v, proto value) {
	proto = asPrototype(s, proto)
	switch {
	case !v.IsObject():
	case s.Integrity(v) != jsvalue.Open:
		throwType(s, jsvalue.Describe(v)+" is not extensible")
	case proto.IsObject() && (proto.Object() == s.Read(v) || proto.Object() == v.Object() ||
		s.Inherits(proto, v.Object()) || s.Inherits(proto, s.Read(v))):
		throwType(s, "Cyclic __proto__ value")
	default:
		s.Write(v).SetPrototype(proto)
	}
}

var descriptorFlags = []struct {
	name string
	flag jsvalue.PropertyFlags
}{{"writable", jsvalue.ReadOnly}, {"enumerable", jsvalue.Hidden}, {"configurable", jsvalue.Fixed}}

func describeProperty(s *state, v value, key string) value {
	p, ok := s.OwnProperty(v, key)
	if !ok {
		return undefined
	}
	o, flags := s.NewObject(4), descriptorFlags
	if p.Flags&jsvalue.Accessor != 0 {
		get, set := p.Accessors()
		o.Append("get", get)
		o.Append("set", set)
		flags = flags[1:]
	} else {
		o.Append("value", p.Value)
	}
	for _, f := range flags {
		o.Append(f.name, boolean(p.Flags&f.flag == 0))
	}
	return o.Value()
}

func defineProperties(s *state, target, descriptors value) {
	for key, descriptor := range s.Entries(present(s, descriptors)) {
		defineProperty(s, target, key, descriptor)
	}
}

func defineProperty(s *state, target value, key string, descriptor value) {
	_, isIndex := jsvalue.ArrayIndex(key)
	switch class := target.Class(); {
	case class == jsvalue.ClassNone:
		throwType(s, "Object.defineProperty called on non-object")
	case !descriptor.IsObject():
		throwType(s, "Property description must be an object: "+jsvalue.Describe(descriptor))
	case class == jsvalue.ClassHost || class == jsvalue.ClassRef || class == jsvalue.ClassArray && (isIndex || key == "length"):
		s.Unsupported("Object.defineProperty on an array element, a ref or a component", "assign to the property")
	}
	old, exists := s.OwnProperty(target, key)
	if !exists {
		if s.Integrity(target) != jsvalue.Open {
			throwType(s, "Cannot define property "+key+", object is not extensible")
		}
		old = jsvalue.Property{Key: key, Flags: jsvalue.Hidden | jsvalue.ReadOnly | jsvalue.Fixed}
	}
	p := applyDescriptor(s, old, descriptor)
	if exists && old.Flags&jsvalue.Fixed != 0 {
		writable := old.Flags&(jsvalue.ReadOnly|jsvalue.Accessor) == 0
		if p.Flags|jsvalue.ReadOnly != old.Flags|jsvalue.ReadOnly || !writable && (p.Flags != old.Flags || !jsvalue.SameValue(p.Value, old.Value)) {
			throwType(s, "Cannot redefine property: "+key)
		}
	}
	s.DefineProperty(s.Write(target), p)
}

func applyDescriptor(s *state, p jsvalue.Property, descriptor value) jsvalue.Property {
	field := func(name string, fallback value) value {
		if s.Has(descriptor, name) {
			return s.Get(descriptor, name)
		}
		return fallback
	}
	var get, set value
	current := p.Value
	if p.Flags&jsvalue.Accessor != 0 {
		get, set = p.Accessors()
		current = undefined
	}
	isData := s.Has(descriptor, "value") || s.Has(descriptor, "writable")
	if s.Has(descriptor, "get") || s.Has(descriptor, "set") {
		if isData {
			throwType(s, "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute")
		}
		p.Value = jsvalue.AccessorProperty(p.Key, field("get", get), field("set", set)).Value
		p.Flags |= jsvalue.Accessor | jsvalue.ReadOnly
	} else if isData {
		p.Value, p.Flags = field("value", current), p.Flags&^jsvalue.Accessor
	}
	for _, f := range descriptorFlags {
		if field(f.name, boolean(p.Flags&f.flag == 0)).Truthy() {
			p.Flags &^= f.flag
		} else {
			p.Flags |= f.flag
		}
	}
	return p
}
