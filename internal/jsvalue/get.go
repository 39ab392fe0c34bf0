package jsvalue

// A Host is an object whose own properties are computed by Go code.
type Host interface {
	Get(s *State, key string) Value
	Set(s *State, key string, v Value)
	Has(s *State, key string) bool
	Delete(s *State, key string)
	Keys(s *State) []string
}

// NewHost returns an object whose Data is h.
func (s *State) NewHost(h Host) *Object {
	o := s.New(ClassHost)
	o.Data = h
	return o
}

// HostObject is NewHost for an object that the caller keeps.
func HostObject(h Host) Object { return Object{class: ClassHost, Data: h} }

// Get returns v[key].
func (s *State) Get(v Value, key string) Value {
	if v.Proxy() != 0 {
		return s.getProxied(v, key)
	}
	return s.GetFor(v, key, v)
}

// GetFor is Get with a different this for getters, as super.key needs.
func (s *State) GetFor(v Value, key string, this Value) Value {
	if v.IsNullish() {
		s.ThrowError(TypeError, "Cannot read properties of "+primitiveString(v)+" (reading '"+describeKey(key)+"')")
	}
	p, ok := s.OwnProperty(v, key)
	if !ok {
		p, _ = s.inherited(v, key)
	}
	return s.valueOf(&p, this)
}

func (s *State) valueOf(p *Property, this Value) Value {
	if p.Flags&Accessor == 0 {
		return p.Value
	}
	if get, _ := p.Accessors(); get.IsFunction() {
		return s.Call(get, this)
	}
	return Value{}
}

// inherited looks for key in the prototypes of v.
func (s *State) inherited(v Value, key string) (Property, bool) {
	for o := s.Prototype(v); o != nil; o = s.prototypeOf(o) {
		s.Step()
		proto := o.Value()
		if o = s.Read(proto); o.class == ClassObject {
			if p := o.find(key); p != nil {
				return *p, true
			}
		} else if p, ok := s.OwnProperty(proto, key); ok {
			return p, true
		}
	}
	return Property{}, false
}

// GetValue returns v[key] for a key of any type.
func (s *State) GetValue(v, key Value) Value {
	if i, ok := key.index(); ok {
		if v.IsArray() {
			return s.Index(v, i)
		} else if v.IsString() {
			if r, size := DecodeRune(v.str()); i == 0 && size > 0 && r <= 0xFFFF { // an initial needs no index
				return String(v.str()[:size])
			}
			if u := s.Units(v.str()); i < u.Len() {
				return String(u.Slice(s, i, i+1))
			}
			return Value{}
		}
	}
	return s.Get(v, s.ToKey(key))
}

// index reports whether v is a number that can index an array.
func (v Value) index() (int, bool) {
	i := int32(v.Num())
	return int(i), v.IsNumber() && i >= 0 && float64(i) == v.Num()
}

// OwnProperty returns the own property of any value, without calling a getter.
func (s *State) OwnProperty(v Value, key string) (Property, bool) {
	if !v.IsObject() {
		if v.IsString() {
			return s.stringProperty(v.str(), key)
		}
		return Property{}, false
	}
	o := s.Read(v)
	switch v.Class() {
	case ClassArray:
		return s.arrayProperty(v, o, key)
	case ClassHost:
		host := o.Data.(Host)
		value := host.Get(s, key)
		return Property{Key: key, Value: value}, !value.IsUndefined() || host.Has(s, key)
	case ClassRef:
		switch key {
		case "value":
			return Property{key, s.Unref(v), Hidden}, true
		case "__v_isRef":
			return Property{key, Bool(true), Hidden}, true
		}
	}
	if o == nil {
		value, ok := s.goProperty(v.Raw(), key)
		return Property{Key: key, Value: value}, ok
	}
	if p := o.find(key); p != nil {
		return *p, true
	}
	if o.code != nil {
		return s.functionProperty(v, o.code, key)
	}
	return Property{}, false
}

func (s *State) arrayProperty(v Value, o *Object, key string) (Property, bool) {
	var flags PropertyFlags
	if o != nil && o.flags&flagFrozen != 0 {
		flags = ReadOnly | Fixed
	} else if o != nil && o.flags&flagSealed != 0 {
		flags = Fixed
	}
	if key == "length" {
		return Property{key, Int(s.Len(v)), flags | Hidden | Fixed}, true
	}
	if i, ok := ArrayIndex(key); ok {
		if item := s.Element(v.Raw(), i); !item.IsEmpty() {
			return Property{key, item, flags}, true
		}
	} else if o != nil {
		if p := o.find(key); p != nil {
			return *p, true
		}
	}
	return Property{}, false
}

func (s *State) stringProperty(text, key string) (Property, bool) {
	if key == "length" {
		return Property{key, Int(s.Units(text).Len()), Hidden | ReadOnly | Fixed}, true
	}
	if i, ok := ArrayIndex(key); ok {
		if u := s.Units(text); i < u.Len() {
			return Property{key, String(u.Slice(s, i, i+1)), ReadOnly | Fixed}, true
		}
	}
	return Property{}, false
}

// HasOwn is Object.hasOwn.
func (s *State) HasOwn(v Value, key string) bool {
	if v.isClass(ClassHost) {
		return v.Data().(Host).Has(s, key)
	}
	_, ok := s.OwnProperty(v, key)
	return ok
}

// Has is the in operator.
func (s *State) Has(v Value, key string) bool {
	if !v.IsObject() {
		text := v.Str()
		if !v.IsString() {
			text = Describe(v)
		}
		s.ThrowError(TypeError, "Cannot use 'in' operator to search for '"+describeKey(key)+"' in "+text)
	}
	if s.HasOwn(v, key) {
		return true
	}
	_, ok := s.inherited(v, key)
	return ok
}
