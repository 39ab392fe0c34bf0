package jsvalue

import (
	"math"
	"slices"
)

// NewArray returns an array that takes over items. Holes are [Empty].
func (s *State) NewArray(items []Value) *Object {
	o := s.New(ClassArray)
	o.items = items
	return o
}

// ArrayOf returns an array with a copy of items.
func (s *State) ArrayOf(items ...Value) Value {
	return s.NewArray(append(s.Values(len(items))[:0], items...)).Value()
}

// Push appends to a new array, or to one from Write.
func (s *State) Push(o *Object, v Value) { o.items = s.AppendValue(o.items, v) }

// Items returns the elements of an array from Read or Write.
func (o *Object) Items() []Value { return o.items }

// SetItems replaces the elements of a new array, or of one from Write.
func (o *Object) SetItems(items []Value) { o.items = items }

// Len returns the length of the array v.
func (s *State) Len(v Value) int {
	if o := s.Read(v); o != nil {
		return len(o.items)
	}
	_, n := v.goType().elements(v.p)
	return n
}

// Index returns v[i] of the array v.
func (s *State) Index(v Value, i int) Value {
	if item := s.Element(v, i); !item.IsEmpty() {
		return item
	}
	return Value{}
}

// Element is Index, but returns [Empty] for a hole and out of range.
func (s *State) Element(v Value, i int) Value {
	var item Value
	if o := s.Read(v); o == nil {
		item = s.goElement(v, i)
	} else if uint(i) < uint(len(o.items)) {
		item = o.items[i]
	} else {
		return Empty()
	}
	if v.n&uint64(Deep) != 0 {
		return s.Shown(v, item)
	}
	return item
}

// A Cursor reads the elements of an array, and looks at its type only once.
type Cursor struct {
	Len int

	array Value
	elem  *goType // of a Go slice or array, or nil
	first pointer
}

const plainArray = tagObject<<tagShift | uint64(ClassArray)<<typeShift

// Cursor returns a cursor for the array v.
func (s *State) Cursor(v Value) Cursor {
	if !v.is(tagGoArray) || v.Proxy() != 0 || s.copied&copyBit(v) != 0 {
		return Cursor{Len: s.Len(v), array: v}
	}
	t := v.goType()
	first, n := t.elements(v.p)
	return Cursor{n, v, t.elem, first}
}

// Element is [State.Element], for an i below Len.
func (c *Cursor) Element(s *State, i int) Value {
	if c.elem == nil || s.copied&copyBit(c.array) != 0 {
		if c.array.n == plainArray && s.copied == 0 && i < len(at[Object](c.array.p).items) {
			return at[Object](c.array.p).items[i]
		}
		return s.Element(c.array, i)
	}
	switch p := offset(c.first, uintptr(i)*c.elem.size); c.elem.op {
	case opStruct:
		return Value{p, c.elem.bits | childPath(c.array, uint64(i))}
	case opPointer:
		if c.elem.elem.op == opStruct {
			return viewOrNull(c.elem.elem, *at[pointer](p), childPath(c.array, uint64(i)))
		}
	case opString:
		return String(validText(*at[string](p)))
	case opInt:
		if n := *at[int](p); n == int(int32(n)) {
			return Int(n)
		}
	}
	return s.goElement(c.array, i)
}

// AppendElements appends what [State.Element] gives for each index of the array v.
func (s *State) AppendElements(list []Value, v Value) []Value {
	items := s.Cursor(v)
	if s.Steps(items.Len); len(list)+items.Len > cap(list) {
		list = append(s.Values(max(len(list)+items.Len, 2*len(list)))[:0], list...)
	}
	if o := s.Read(v); o != nil && v.Proxy() == 0 {
		return append(list, o.items...)
	}
	for i := range items.Len {
		list = append(list, items.Element(s, i))
	}
	return list
}

// Resize sets the length of an array from Write, adding holes.
func (s *State) Resize(o *Object, n int) {
	old := len(o.items)
	if n > cap(o.items) {
		s.Afford(float64(n) * valueSize)
		o.items = append(s.Values(max(n, 2*old))[:0], o.items...)
	}
	o.items = o.items[:n]
	s.Scan(max(n-old, 0) * valueSize)
	for i := old; i < n; i++ {
		o.items[i] = Empty()
	}
}

// ArrayLength converts v to a length, as new Array(v) does.
func (s *State) ArrayLength(v Value) int {
	f := s.ToNumber(v)
	if f < 0 || f > math.MaxUint32 || f != math.Trunc(f) {
		s.ThrowError(RangeError, "Invalid array length")
	}
	s.Afford(f * valueSize)
	return int(f)
}

func (s *State) setElement(v Value, i int, item Value) {
	o := s.Write(v)
	if o.flags&flagClosed != 0 {
		if i >= len(o.items) || o.items[i].IsEmpty() {
			s.throwClosed(primitiveString(Int(i)))
		} else if o.flags&flagFrozen != 0 {
			s.throwReadOnly(v, primitiveString(Int(i)))
		}
	}
	if i >= len(o.items) {
		s.Resize(o, i+1)
	}
	o.items[i] = Stored(v, item)
}

func (s *State) setLength(v, length Value) {
	n := s.ArrayLength(length)
	o := s.Write(v)
	if o.flags&flagFrozen != 0 || o.flags&flagSealed != 0 && n < len(o.items) {
		s.throwReadOnly(v, "length")
	}
	s.Resize(o, n)
}

// Join is Array.prototype.join on the array v.
func (s *State) Join(v Value, separator string) Value {
	s.Scan(len(s.joining) * valueSize)
	if slices.Contains(s.joining, v) {
		return String("") // an array within itself
	}
	s.Enter()
	s.joining = append(s.joining, v)
	buf := s.Buffer()
	for i := range s.Len(v) {
		s.Step()
		if i > 0 {
			buf = s.AppendChecked(buf, separator)
		}
		if item := s.Index(v, i); item.IsNumber() {
			buf = AppendNumber(buf, item.Num())
		} else if !item.IsNullish() {
			buf = s.AppendChecked(buf, s.ToString(item))
		}
	}
	s.joining = s.joining[:len(s.joining)-1]
	s.Leave()
	return s.Finish(buf)
}
