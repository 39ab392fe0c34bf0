package jsvalue

// A Proxy says which of Vue's proxies an object is seen through. The server
// tracks no dependencies, so a proxy is just its target with these bits set,
// which also keep it from being identical to the target.
type Proxy uint64

// The traits of a proxy.
const (
	Tracked  Proxy = 1 << 57 // writes count as changes
	Readonly Proxy = 1 << 58 // writes are ignored
	Deep     Proxy = 1 << 59 // it unwraps refs, and passes its traits on to what it holds

	proxyBits = uint64(Tracked | Readonly | Deep)
)

// Proxy returns the traits of v, or 0 if it is no proxy.
func (v Value) Proxy() Proxy {
	if v.IsNumber() {
		return 0
	}
	return Proxy(v.n & proxyBits)
}

// Wrap returns a proxy of v. Values that Vue does not proxy come back as they
// are, and an existing proxy can only become read-only.
func (s *State) Wrap(v Value, traits Proxy) Value {
	switch v.Class() {
	case ClassObject, ClassArray, ClassMap, ClassSet, ClassWeakMap, ClassWeakSet:
		if v.Proxy() != 0 && traits&Readonly == 0 {
			break
		}
		if o := s.Read(v); o == nil || o.flags&(flagClosed|flagRaw) == 0 {
			v.n |= uint64(traits)
		}
	}
	return v
}

// Reactive is Vue's reactive.
func (s *State) Reactive(v Value) Value { return s.Wrap(v, Tracked|Deep) }

// Shown returns item as a container that holds it gives it out.
func (s *State) Shown(container, item Value) Value {
	if traits := container.Proxy(); traits&Deep != 0 {
		return s.Wrap(item, traits)
	}
	return item
}

// Stored returns item as a container keeps it: a reactive one keeps it raw.
func Stored(container, item Value) Value {
	if container.Proxy()&Deep != 0 && item.Proxy() == Tracked|Deep {
		return item.Raw()
	}
	return item
}

// MarkRaw is Vue's markRaw.
func (s *State) MarkRaw(v Value) {
	if v.IsObject() && (v.isView() || s.Read(v).flags&flagBuiltin == 0) {
		s.own(v).flags |= flagRaw
	}
}

// Raw is Vue's toRaw.
func (v Value) Raw() Value {
	if !v.IsNumber() {
		v.n &^= proxyBits
	}
	return v
}

func (s *State) getProxied(v Value, key string) Value {
	value := s.GetFor(v.Raw(), key, v)
	if !value.IsRef() || v.Proxy()&Deep == 0 {
		return s.Shown(v, value)
	}
	if _, isIndex := ArrayIndex(key); isIndex && v.IsArray() {
		return value
	}
	if value = s.Unref(value); v.Proxy()&Readonly != 0 {
		return s.Wrap(value, Readonly|Deep)
	}
	return value
}
