package builtin

import (
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// A table is the Data of a Map, a Set or their weak forms.
type table struct {
	entries []entry // in order of insertion; a deleted one has an empty key
	size    int     // without those
	// buckets holds the latest entry for the low bits of a hash, counting from 1.
	buckets []int32
}

type entry struct {
	key, value value
	hash       uint32
	next       int32 // in the same bucket
}

// What the budgets are charged for an entry, with its share of the buckets.
const (
	entrySize = 256
	entryCost = 8
)

// Clone implements [jsvalue.Cloner].
func (t *table) Clone(s *state) any {
	s.Charge(len(t.entries) * entrySize)
	return &table{slices.Clone(t.entries), t.size, slices.Clone(t.buckets)}
}

func (t *table) bucket(hash uint32) *int32 { return &t.buckets[hash&uint32(len(t.buckets)-1)] }

func (t *table) find(s *state, key value) *entry {
	if t.size == 0 {
		return nil
	}
	s.Scan(len(key.Str()))
	hash := key.Hash()
	for i := *t.bucket(hash); i > 0; i = t.entries[i-1].next {
		if e := &t.entries[i-1]; e.hash == hash && (jsvalue.StrictEqual(e.key, key) || jsvalue.SameValue(e.key, key)) {
			return e
		}
		s.Step()
	}
	return nil
}

func (t *table) set(s *state, key, v value) {
	if e := t.find(s, key); e != nil {
		e.value = v
		return
	}
	s.Steps(entryCost)
	s.Charge(entrySize)
	if key.IsNumber() && key.Num() == 0 {
		key = num(0) // not -0
	}
	if len(t.entries) == len(t.buckets) {
		t.grow(s)
	}
	t.entries, t.size = append(t.entries, entry{key: key, value: v, hash: key.Hash()}), t.size+1
	t.link(len(t.entries) - 1)
}

func (t *table) link(i int) {
	bucket := t.bucket(t.entries[i].hash)
	t.entries[i].next, *bucket = *bucket, int32(i+1)
}

// tableMemory is the state's memory for tables.
type tableMemory struct {
	entries slab.Of[entry]
	buckets slab.Of[int32]
}

// Reset ends the life of all tables.
func (m *tableMemory) Reset() {
	slab.Reset(&m.entries)
	slab.Reset(&m.buckets)
}

func (t *table) grow(s *state) {
	if s.Recycled == nil {
		s.Recycled = &tableMemory{}
	}
	memory, n := s.Recycled.(*tableMemory), max(16, 2*len(t.buckets))
	if s.Loading { // a shared table outlives the state
		memory = &tableMemory{}
	}
	t.buckets, t.entries = slab.Make(&memory.buckets, n)[:n], append(slab.Make(&memory.entries, n), t.entries...)
	for i := range t.entries {
		if !t.entries[i].key.IsEmpty() {
			t.link(i)
		}
	}
}

// remove unlinks an entry. It keeps its place, so that iterators keep theirs.
func (t *table) remove(e *entry) {
	link := t.bucket(e.hash)
	for &t.entries[*link-1] != e {
		link = &t.entries[*link-1].next
	}
	*link, *e, t.size = e.next, entry{key: jsvalue.Empty()}, t.size-1
}
