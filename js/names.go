package js

import "hash/maphash"

// A nameTable is a stack of declared names that finds the latest entry for a
// name in constant time. Closing a scope truncates it.
type nameTable struct {
	entries []nameEntry
	// buckets holds one more than the index of the latest entry for each hash.
	// It is empty until the table outgrows a linear search.
	buckets []int32
}

type nameEntry struct {
	name     string
	previous int32 // the bucket's value before this entry
	hash     uint32
	kind     bindingKind
}

const linearSearchLimit = 12

var nameSeed = maphash.MakeSeed()

func hashName(name string) uint32 { return uint32(maphash.String(nameSeed, name)) }

func (t *nameTable) len() int { return len(t.entries) }

func (t *nameTable) bucket(hash uint32) *int32 { return &t.buckets[hash&uint32(len(t.buckets)-1)] }

func (t *nameTable) add(name string, kind bindingKind) {
	t.entries = append(t.entries, nameEntry{name: name, kind: kind})
	switch n := len(t.entries); {
	case n <= len(t.buckets):
		t.link(n - 1)
	case n > linearSearchLimit:
		size := max(4*len(t.buckets), 256)
		t.buckets = append(t.buckets[:0], make([]int32, size)...)
		for i := range n {
			t.link(i)
		}
	}
}

func (t *nameTable) link(i int) {
	entry := &t.entries[i]
	entry.hash = hashName(entry.name)
	bucket := t.bucket(entry.hash)
	entry.previous, *bucket = *bucket, int32(i+1)
}

// find returns the index of the latest entry for name at or after base, or -1.
func (t *nameTable) find(name string, base int) int {
	if len(t.buckets) == 0 || len(t.entries)-base <= linearSearchLimit/2 {
		for i := len(t.entries) - 1; i >= base; i-- {
			if t.entries[i].name == name {
				return i
			}
		}
		return -1
	}
	hash := hashName(name)
	for i := int(*t.bucket(hash)) - 1; i >= base; i = int(t.entries[i].previous) - 1 {
		if t.entries[i].hash == hash && t.entries[i].name == name {
			return i
		}
	}
	return -1
}

func (t *nameTable) truncate(length int) {
	if length == 0 {
		t.buckets = t.buckets[:0]
	}
	if len(t.buckets) > 0 {
		for i := len(t.entries) - 1; i >= length; i-- {
			*t.bucket(t.entries[i].hash) = t.entries[i].previous
		}
	}
	t.entries = t.entries[:length]
}
