package jsvalue

// Set is the assignment v[key] = value, in strict mode.
func (s *State) Set(v Value, key string, value Value) {
	s.set(v, key, value)
	s.Changed()
}

func (s *State) set(v Value, key string, value Value) {
	switch v.Class() {
	case ClassNone:
		if v.IsNullish() {
			s.ThrowError(TypeError, "Cannot set properties of "+primitiveString(v)+" (setting '"+describeKey(key)+"')")
		}
		s.ThrowError(TypeError, "Cannot create property '"+describeKey(key)+"' on "+v.TypeOf()+" "+Describe(v))
	case ClassHost:
		s.Writes++
		v.Data().(Host).Set(s, key, value)
		return
	case ClassArray:
		if i, ok := ArrayIndex(key); ok {
			s.setElement(v, i, value)
			return
		} else if key == "length" {
			s.setLength(v, value)
			return
		}
	case ClassRef:
		if key == "value" {
			s.SetRef(v, value)
			return
		}
	}
	s.setProperty(v, key, value)
}

func (s *State) setProperty(v Value, key string, value Value) {
	o := s.Write(v)
	own := o.find(key)
	var p Property
	if own != nil {
		p = *own
	} else {
		p, _ = s.inherited(v, key)
	}
	if v.Proxy()&Readonly != 0 {
		return
	} else if v.Proxy()&Deep != 0 {
		if value = Stored(v, value); p.Value.IsRef() && !value.IsRef() {
			s.SetRef(p.Value, value)
			return
		}
	}
	switch {
	case p.Flags&Accessor != 0:
		_, set := p.Accessors()
		if !set.IsFunction() {
			s.ThrowError(TypeError, "Cannot set property "+describeKey(key)+" of "+Describe(v)+" which has only a getter")
		}
		s.Call1(set, v, value)
	case p.Flags&ReadOnly != 0:
		s.throwReadOnly(v, key)
	case own != nil:
		own.Key, own.Value = key, value // guards ask where the latest key is from
	case o.flags&flagClosed != 0:
		s.throwClosed(key)
	default:
		s.addProperty(o, Property{Key: key, Value: value})
	}
}

func (s *State) throwReadOnly(v Value, key string) {
	s.ThrowError(TypeError, "Cannot assign to read only property '"+describeKey(key)+"' of object '"+Describe(v)+"'")
}

func (s *State) throwClosed(key string) {
	s.ThrowError(TypeError, "Cannot add property "+describeKey(key)+", object is not extensible")
}

// SetValue is Set for a key of any type.
func (s *State) SetValue(v, key, value Value) {
	if i, ok := key.index(); ok && v.IsArray() {
		s.setElement(v, i, value)
		s.Changed()
		return
	}
	s.Set(v, s.ToKey(key), value)
}

// Delete is the delete operator, in strict mode: it throws or returns true.
func (s *State) Delete(v Value, key string) bool {
	s.RequireObject(v)
	if v.isClass(ClassHost) {
		s.Writes++
		v.Data().(Host).Delete(s, key)
		return true
	}
	p, ok := s.OwnProperty(v, key)
	if !ok {
		return true
	}
	if p.Flags&Fixed != 0 {
		s.ThrowError(TypeError, "Cannot delete property '"+describeKey(key)+"' of "+Describe(v))
	}
	o := s.Write(v)
	if i, ok := ArrayIndex(key); ok && o.class == ClassArray {
		o.items[i] = Empty()
	} else if own := o.find(key); own != nil {
		*own = Property{Key: deletedKey, Flags: Hidden}
		delete(o.index, key)
	}
	s.Changed()
	return true
}

// RequireObject throws if v is null or undefined.
func (s *State) RequireObject(v Value) {
	if v.IsNullish() {
		s.ThrowError(TypeError, "Cannot convert undefined or null to object")
	}
}

// Spread copies the enumerable properties of src into a new object, as
// {...src} does.
func (s *State) Spread(o *Object, src Value) {
	fresh := len(o.props) == 0
	for key, value := range s.Entries(src) {
		if fresh {
			s.addProperty(o, Property{Key: key, Value: value})
		} else {
			s.Define(o, key, value)
		}
	}
	for _, key := range s.SymbolKeys(src) {
		if p, _ := s.OwnProperty(src, key); p.Flags&Hidden == 0 {
			s.Define(o, key, s.Get(src, key))
		}
	}
}
