package edit

import (
	"cmp"
	"slices"
	"sort"
)

// A Block is a file with pending changes. A change that starts inside a
// replaced range is dropped with it.
type Block struct {
	Source string

	changes []change
	sorted  bool
}

type change struct {
	from, to int
	text     string
}

// Reset starts over with another source.
func (b *Block) Reset(source string) {
	clear(b.changes)
	*b = Block{Source: source, changes: b.changes[:0]}
}

// Replace puts text in the place of a range.
func (b *Block) Replace(from, to int, text string) {
	b.changes = append(b.changes, change{from, to, text})
	b.sorted = false
}

// Remove deletes a range.
func (b *Block) Remove(from, to int) { b.Replace(from, to, "") }

// Insert adds text at an offset, after earlier insertions there. It belongs to
// the range that ends at the offset, not to the one that starts there.
func (b *Block) Insert(at int, text string) { b.Replace(at, at, text) }

// Original appends a range to out without its changes.
func (b *Block) Original(out *Text, from, to int) {
	out.Append(b.Source[from:to], Copied, from)
}

// Changed appends a range to out with its changes.
func (b *Block) Changed(out *Text, from, to int) {
	b.sort()
	first := sort.Search(len(b.changes), func(i int) bool {
		return b.changes[i].from >= from && b.changes[i].to > from
	})
	at := from
	for _, c := range b.changes[first:] {
		if c.from > to || c.from == to && c.to > to {
			break
		}
		if c.from >= at {
			b.Original(out, at, c.from)
			out.Append(c.text, Replacement, c.from)
		}
		at = min(max(at, c.to), to)
	}
	b.Original(out, at, to)
}

// sort orders the changes by start; there, insertions first, then the widest.
func (b *Block) sort() {
	if b.sorted {
		return
	}
	b.sorted = true
	slices.SortStableFunc(b.changes, func(x, y change) int {
		switch {
		case x.from != y.from:
			return cmp.Compare(x.from, y.from)
		case x.to == x.from || y.to == y.from:
			return cmp.Compare(x.to, y.to)
		}
		return cmp.Compare(y.to, x.to)
	})
}
