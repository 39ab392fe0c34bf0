package jsvalue

import (
	"maps"
	"slices"
)

// A Class says what sort of object something is.
type Class uint8

// The classes.
const (
	ClassNone Class = iota // not an object
	ClassObject
	ClassArray
	ClassFunction
	ClassError
	ClassDate
	ClassRegExp
	ClassMap
	ClassSet
	ClassWeakMap
	ClassWeakSet
	ClassIterator // Data is an *Iterator
	ClassPromise
	ClassRef
	ClassHost // Data is a Host
	classCount
)

// String returns the name that Object.prototype.toString shows.
func (c Class) String() string {
	return [...]string{
		"", "Object", "Array", "Function", "Error", "Date", "RegExp", "Map", "Set",
		"WeakMap", "WeakSet", "Iterator", "Promise", "Object", "Object",
	}[c]
}

// An Object is a JavaScript object. Its properties are a flat list, not a
// hidden class: nearly all objects here are small and short-lived, and states
// would have to share, lock and bound a tree of classes.
type Object struct {
	// Data is the object's internal state. If scripts can change it, it must
	// be a [Cloner], and be reached through [State.Read] and [State.Write].
	Data any

	props []Property
	items []Value // of an array
	index map[string]int
	proto *Object // nil stands for the class's prototype
	code  *Code
	class Class
	flags objectFlags
}

// A Cloner is Data that is copied when a state first writes to a shared object.
type Cloner interface{ Clone(s *State) any }

type objectFlags uint16

const (
	flagShared      objectFlags = 1 << iota // other states see it
	flagBuiltin                             // shared even while loading
	flagNoPrototype                         // the prototype is null
	flagIndexKeys                           // props need sorting before they are listed
	flagClosed                              // takes no new properties
	flagSealed
	flagFrozen
	flagShallow // a ref that leaves its value raw
	flagRaw     // never becomes reactive
)

// A Property is an own property of an object.
type Property struct {
	Key   string
	Value Value // of an accessor, see [Property.Accessors]
	Flags PropertyFlags
}

// PropertyFlags are the ways in which a property differs from an assigned one.
type PropertyFlags uint8

// The property flags.
const (
	Hidden   PropertyFlags = 1 << iota // not enumerable
	ReadOnly                           // not writable
	Fixed                              // not configurable
	Accessor                           // has a getter or a setter
)

// deletedKey marks the place of a deleted property. It passes for a symbol, so
// listings skip it.
const deletedKey = symbolMark

// indexThreshold is the number of properties above which they are hashed.
const indexThreshold = 24

// hashCost is the steps charged for hashing one more property.
const hashCost = 8

// Value returns the object as a value.
func (o *Object) Value() Value {
	return Value{addressOf(o), tagObject<<tagShift | uint64(o.class)<<typeShift}
}

// NewObject returns an empty object with room for so many properties.
func (s *State) NewObject(capacity int) *Object {
	o := s.New(ClassObject)
	o.props = s.newProperties(capacity)
	return o
}

// NewBuiltin returns an object that all states share and none changes. Fill it
// with Append and AppendProperty before any of them sees it.
func NewBuiltin(class Class) *Object {
	return &Object{class: class, flags: flagShared | flagBuiltin}
}

// IsShared reports whether other states may see the object.
func (o *Object) IsShared() bool { return o.flags&flagShared != 0 }

// Append adds a property to a new object that does not have the key yet.
func (o *Object) Append(key string, v Value) { o.AppendProperty(Property{Key: key, Value: v}) }

// AppendProperty is Append with flags.
func (o *Object) AppendProperty(p Property) {
	if p.Key != "" && p.Key[0] <= '9' {
		o.flags |= flagIndexKeys
	}
	if o.props = append(o.props, p); len(o.props) > indexThreshold {
		o.indexNewProperties()
	}
}

func (o *Object) indexNewProperties() {
	first := len(o.props) - 1
	if o.index == nil {
		o.index, first = make(map[string]int, cap(o.props)), 0
	}
	for i := first; i < len(o.props); i++ {
		o.index[o.props[i].Key] = i
	}
}

func (o *Object) find(key string) *Property {
	if o.index != nil {
		if i, ok := o.index[key]; ok {
			return &o.props[i]
		}
		return nil
	}
	for i := range o.props {
		if p := &o.props[i]; len(p.Key) == len(key) && (key == "" || p.Key[0] == key[0] && p.Key == key) {
			return p
		}
	}
	return nil
}

// ordered returns the properties in JavaScript's order.
func (o *Object) ordered() []Property {
	if o.flags&flagIndexKeys == 0 {
		return o.props
	}
	props := slices.Clone(o.props)
	slices.SortStableFunc(props, func(a, b Property) int { return compareKeys(a.Key, b.Key) })
	return props
}

// Define creates or replaces a plain property of a new object, as a literal does.
func (s *State) Define(o *Object, key string, v Value) {
	s.DefineProperty(o, Property{Key: key, Value: v})
}

// DefineProperty is Define with flags.
func (s *State) DefineProperty(o *Object, p Property) {
	if old := o.find(p.Key); old != nil {
		*old = p
		return
	}
	s.addProperty(o, p)
}

func (s *State) addProperty(o *Object, p Property) {
	if len(o.props) == cap(o.props) {
		o.props = append(s.newProperties(max(4, 2*len(o.props))), o.props...)
	}
	if o.index != nil {
		s.Steps(hashCost)
		s.Charge(2 * propertySize)
	}
	o.AppendProperty(p)
}

// DefineAccessor gives a new object a getter, a setter or both. An undefined
// one keeps what an earlier call defined.
func (s *State) DefineAccessor(o *Object, key string, get, set Value) {
	if old := o.find(key); old != nil && old.Flags&Accessor != 0 {
		oldGet, oldSet := old.Accessors()
		if get.IsUndefined() {
			get = oldGet
		}
		if set.IsUndefined() {
			set = oldSet
		}
	}
	s.Charge(2 * valueSize)
	s.DefineProperty(o, AccessorProperty(key, get, set))
}

// AccessorProperty returns a property with a getter and a setter.
func AccessorProperty(key string, get, set Value) Property {
	return Property{key, Value{addressOf(&[2]Value{get, set}), tagEmpty << tagShift}, Accessor}
}

// Accessors returns the getter and setter of a property with the Accessor flag.
func (p *Property) Accessors() (get, set Value) {
	pair := at[[2]Value](p.Value.p)
	return pair[0], pair[1]
}

// SetPrototype sets the prototype of a new object to null or to an object that
// is not Go data. Other values are ignored, as in a literal.
func (o *Object) SetPrototype(v Value) {
	if proto := v.Object(); proto != nil {
		o.proto, o.flags = proto, o.flags&^flagNoPrototype
	} else if v.IsNull() {
		o.proto, o.flags = nil, o.flags|flagNoPrototype
	}
}

func (s *State) prototypeOf(o *Object) *Object {
	switch {
	case o.proto != nil || o.flags&flagNoPrototype != 0:
		return o.proto
	case s.realm.Classes[o.class] != nil:
		return s.realm.Classes[o.class]
	}
	return s.realm.Classes[ClassObject]
}

// Prototype returns the prototype of any value, or nil.
func (s *State) Prototype(v Value) *Object {
	if !v.IsObject() {
		return s.realm.Kinds[v.Kind()]
	}
	if o := s.Read(v); o != nil {
		return s.prototypeOf(o)
	}
	return s.realm.Classes[v.Class()]
}

func copyBit(v Value) uint64 { return 1 << (v.n >> typeShift & 63) }

// Read returns the present contents of the object v, not to be changed. It
// returns nil for Go data that is still read in place.
func (s *State) Read(v Value) *Object {
	if s.copied&copyBit(v) != 0 {
		return s.readCopy(v)
	}
	if v.n>>tagShift == tagObject {
		return at[Object](v.p)
	}
	return nil
}

func (s *State) readCopy(v Value) *Object {
	o := v.Object()
	if o == nil || o.IsShared() {
		if own := s.copies[v.Raw()]; own != nil {
			return own
		}
	}
	return o
}

// Write returns the contents of the object v, to be changed. For a shared
// object or Go data, that is a copy which the state reads from then on. The
// copy is not an object in its own right: v remains the identity.
func (s *State) Write(v Value) *Object {
	if v.Proxy()&Readonly != 0 { // the change goes to a copy that nothing reads
		if o := s.Read(v); o != nil {
			return s.copyObject(o)
		}
		return s.copyGoData(v.Raw())
	}
	if v.Proxy() != 0 || v.IsRef() {
		s.Writes++
	}
	return s.own(v)
}

func (s *State) own(v Value) *Object {
	o := s.Read(v)
	switch {
	case o == nil:
		o = s.copyGoData(v.Raw())
	case !o.IsShared():
		return o
	case !s.Loading:
		o = s.copyObject(o)
	case o.flags&flagBuiltin != 0:
		s.Unsupported("changing a built-in object while a module loads", "export a function instead")
	default:
		return o
	}
	if s.copies == nil {
		s.copies = map[Value]*Object{}
	}
	s.copies[v.Raw()] = o
	s.copied |= copyBit(v)
	return o
}

func (s *State) copyObject(o *Object) *Object {
	own := s.New(o.class)
	*own = *o
	own.flags &^= flagShared | flagBuiltin
	own.props = append(s.newProperties(len(o.props)), o.props...)
	own.items = append(s.Values(len(o.items))[:0], o.items...)
	own.index = maps.Clone(o.index)
	if data, ok := o.Data.(Cloner); ok {
		own.Data = data.Clone(s)
	}
	return own
}

// An Integrity is how far an object is closed to changes.
type Integrity uint8

// The levels of Object.preventExtensions, seal and freeze.
const (
	Open Integrity = iota
	Closed
	Sealed
	Frozen
)

// Restrict raises the object v to the level.
func (s *State) Restrict(v Value, level Integrity) {
	o := s.own(v)
	s.Steps(len(o.props))
	o.flags |= [...]objectFlags{0, flagClosed, flagClosed | flagSealed, flagClosed | flagSealed | flagFrozen}[level]
	for i := range o.props {
		o.props[i].Flags |= [...]PropertyFlags{0, 0, Fixed, Fixed | ReadOnly}[level]
	}
}

// Integrity returns the level of the object v.
func (s *State) Integrity(v Value) Integrity {
	o := s.Read(v)
	if o == nil || o.flags&flagClosed == 0 {
		return Open
	}
	s.Steps(len(o.props))
	level := Frozen
	if o.class == ClassArray && o.flags&flagFrozen == 0 {
		if level = Sealed; len(o.items) > 0 && o.flags&flagSealed == 0 {
			return Closed
		}
	}
	for _, p := range o.props {
		if p.Flags&Fixed == 0 && p.Key != deletedKey {
			return Closed
		} else if p.Flags&(ReadOnly|Accessor) == 0 && p.Key != deletedKey {
			level = Sealed
		}
	}
	return level
}
