package jsvalue

// A Ref computes the value of a custom ref, such as a computed.
type Ref interface {
	Get(s *State) Value
	Set(s *State, v Value)
}

// NewRef is Vue's ref, for a value that is not a ref.
func (s *State) NewRef(v Value) *Object {
	o := s.NewShallowRef(s.Reactive(v))
	o.flags &^= flagShallow
	return o
}

// NewShallowRef is Vue's shallowRef, for a value that is not a ref.
func (s *State) NewShallowRef(v Value) *Object {
	o := s.New(ClassRef)
	o.items = s.Values(1)
	o.items[0] = v
	o.flags |= flagShallow
	return o
}

// NewCustomRef returns a ref whose Data is r.
func (s *State) NewCustomRef(r Ref) *Object {
	o := s.New(ClassRef)
	o.Data = r
	return o
}

// Unref is Vue's unref.
func (s *State) Unref(v Value) Value {
	if !v.IsRef() {
		return v
	}
	return s.refValue(v)
}

func (s *State) refValue(ref Value) Value {
	o := s.Read(ref)
	if o.Data == nil {
		return o.items[0]
	}
	s.Enter()
	v := o.Data.(Ref).Get(s)
	s.Leave()
	return v
}

// SetRef is the assignment ref.value = v.
func (s *State) SetRef(ref, v Value) {
	if custom := ref.Data(); custom != nil {
		s.Writes++
		s.Enter()
		custom.(Ref).Set(s, v)
		s.Leave()
		return
	}
	o := s.Write(ref)
	if o.flags&flagShallow == 0 {
		v = s.Reactive(v)
	}
	o.items[0] = v
}

// IsShallowRef reports whether v came from [State.NewShallowRef].
func (v Value) IsShallowRef() bool { return v.IsRef() && v.Object().flags&flagShallow != 0 }
