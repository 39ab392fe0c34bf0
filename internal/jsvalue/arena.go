package jsvalue

// What the budget is charged for each of these.
const (
	objectSize   = 96
	propertySize = 40
	valueSize    = 16
)

const (
	minArena     = 16
	maxArena     = 1 << 14 // elements kept for reuse; past it, each stands alone
	textChunk    = 4 << 10
	maxKeptBytes = 64 << 10
)

// An arena hands out zeroed elements of one block. A full block is left to the
// garbage collector for a larger one, so a warm arena allocates nothing.
type arena[T any] struct {
	block []T
	used  int
}

func (a *arena[T]) take(n int) []T {
	if a.used+n > len(a.block) {
		if len(a.block) >= maxArena || n > maxArena/4 {
			return make([]T, n)
		}
		a.block, a.used = make([]T, min(max(minArena, 2*len(a.block), 2*n), maxArena)), 0
	}
	a.used += n
	return a.block[a.used-n : a.used : a.used]
}

func (a *arena[T]) reset() {
	clear(a.block[:a.used])
	a.used = 0
}

// Values returns n undefined values, valid until Reset.
func (s *State) Values(n int) []Value {
	s.Charge(n * valueSize)
	if s.Loading {
		return make([]Value, n)
	}
	return s.values.take(n)
}

// AppendValue is append within the memory budget.
func (s *State) AppendValue(list []Value, v Value) []Value {
	if len(list) == cap(list) {
		list = append(s.Values(max(4, 2*len(list)))[:0], list...)
	}
	return append(list, v)
}

func (s *State) newProperties(capacity int) []Property {
	s.Charge(capacity * propertySize)
	if s.Loading {
		return make([]Property, 0, capacity)
	}
	return s.properties.take(capacity)[:0]
}

// New returns an object of the class, without properties.
func (s *State) New(class Class) *Object {
	s.Charge(objectSize)
	if s.Loading {
		return &Object{class: class, flags: flagShared}
	}
	o := &s.objects.take(1)[0]
	o.class = class
	return o
}

// reserveText makes room for n more bytes in the text chunk.
func (s *State) reserveText(n int) {
	if cap(s.text)-len(s.text) < n {
		s.text = make([]byte, 0, max(n, min(4*cap(s.text), textChunk), 64))
	}
}

// Text returns a string with a copy of b.
func (s *State) Text(b []byte) Value {
	s.Charge(len(b))
	if len(b) > textChunk/4 {
		return String(string(b))
	}
	s.reserveText(len(b))
	s.text = append(s.text, b...)
	return String(asString(s.text[len(s.text)-len(b):]))
}

// Concat joins two strings. If a is the latest string made, it grows in place,
// so that building a string with += takes linear time.
func (s *State) Concat(a, b string) string {
	switch {
	case a == "":
		return b
	case b == "":
		return a
	case b[0] == surrogateLead && len(a) >= 3 && a[len(a)-3] == surrogateLead:
		s.Charge(len(a) + len(b))
		return asString(AppendJoined([]byte(a), b)) // may rewrite the end of a
	}
	start := len(s.text) - len(a)
	if start < 0 || addressOf(&s.text[start]) != stringData(a) || cap(s.text)-len(s.text) < len(b) {
		return s.concatAnew(a, b)
	}
	s.Charge(len(b))
	s.text = append(s.text, b...)
	return asString(s.text[start:])
}

func (s *State) concatAnew(a, b string) string {
	n := len(a) + len(b)
	if len(a) >= longString {
		return s.concatLong(a, b)
	}
	s.Charge(n)
	s.reserveText(n)
	s.text = append(append(s.text, a...), b...)
	return asString(s.text[len(s.text)-n:])
}

// longString is the length from which a growing string gets a buffer of its
// own, where the short strings made between two of its += cannot box it in.
const longString = 512

func (s *State) concatLong(a, b string) string {
	for i, buf := range s.growing {
		if len(buf) == len(a) && addressOf(&buf[0]) == stringData(a) && cap(buf)-len(buf) >= len(b) {
			s.Charge(len(b))
			s.growing[i] = append(buf, b...)
			return asString(s.growing[i])
		}
	}
	size := len(a) + len(b) + len(a)/2
	s.Charge(size)
	copy(s.growing[1:], s.growing[:])
	s.growing[0] = append(append(make([]byte, 0, size), a...), b...)
	return asString(s.growing[0])
}

// Buffer lends an empty buffer for building a string. Finish takes it back.
func (s *State) Buffer() []byte {
	buf := s.scratch[:0]
	s.scratch = nil
	return buf
}

// Finish returns the text in a buffer from Buffer, which must not be used again.
func (s *State) Finish(buf []byte) Value {
	s.scratch = buf
	return s.Text(buf)
}

// AppendChecked appends text to a buffer, within the memory budget.
func (s *State) AppendChecked(buf []byte, text string) []byte {
	if len(buf)+len(text) > s.memory {
		s.failMemory()
	}
	return AppendJoined(buf, text)
}
