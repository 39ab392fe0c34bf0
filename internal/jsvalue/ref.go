package jsvalue

// The server tracks no dependencies, so one of Vue's reactive proxies is just
// its target with a bit set: it unwraps refs, passes the bit on to the objects
// read through it, and is not identical to its target.

// Reactive is Vue's reactive. Values that Vue does not proxy come back as they are.
func (s *State) Reactive(v Value) Value {
	switch v.Class() {
	case ClassObject, ClassArray, ClassMap, ClassSet, ClassWeakMap, ClassWeakSet:
		if o := s.Read(v); o == nil || o.flags&(flagClosed|flagRaw) == 0 {
			v.n |= reactiveBit
		}
	}
	return v
}

// MarkRaw is Vue's markRaw.
func (s *State) MarkRaw(v Value) {
	if v.IsObject() && (v.isView() || s.Read(v).flags&flagBuiltin == 0) {
		s.own(v).flags |= flagRaw
	}
}

// IsReactive reports whether v came from [State.Reactive].
func (v Value) IsReactive() bool { return v.n&reactiveBit != 0 && !v.IsNumber() }

// Raw is Vue's toRaw.
func (v Value) Raw() Value {
	if !v.IsNumber() {
		v.n &^= reactiveBit
	}
	return v
}

func (s *State) getReactive(v Value, key string) Value {
	value := s.GetFor(v.Raw(), key, v)
	if !value.IsRef() {
		return s.Reactive(value)
	}
	if _, isIndex := ArrayIndex(key); isIndex && v.IsArray() {
		return value
	}
	return s.Unref(value)
}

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
