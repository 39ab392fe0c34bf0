package trace

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// replaced records a replacement as one change, drawn down to the old node.
func (w *watcher) replaced(by *call, old, replacement ast.Node) {
	s := &w.sketcher
	s.reset()
	s.sketch(replacement, 0, func(n ast.Node) bool { return n == old || w.known[n] == nil })
	w.record(by, old, w.known[old].Listing, s.listing())
	w.redraw(old)
	w.learn(replacement)
}

const everyLevel = -1

// compareTree compares n and some levels of its content, from the inside out.
func (w *watcher) compareTree(by *call, n ast.Node, levels int) {
	if levels != 0 && w.known[n] != nil && w.Err == nil {
		for child := range children(n) {
			w.compareTree(by, child, levels-1)
		}
	}
	w.compare(by, n)
}

// compare records how n differs from when it was last seen.
func (w *watcher) compare(by *call, n ast.Node) {
	if n == nil || w.Err != nil {
		return
	}
	old := w.known[n]
	if old == nil {
		// Its parent's list says all about a run of text.
		if n.Kind() != ast.KindCompound {
			s := &w.sketcher
			s.reset()
			s.sketch(n, 0, func(n ast.Node) bool { return w.known[n] == nil })
			w.record(by, n, Listing{}, s.listing())
		}
		w.learn(n)
	} else if before := old.Listing; w.redraw(n) {
		w.record(by, n, before, old.Listing)
	}
}

// learn takes in a node, and all in it that is new.
func (w *watcher) learn(n ast.Node) {
	w.redraw(n)
	for child := range children(n) {
		if w.known[child] == nil {
			w.learn(child)
		}
	}
}

// redraw brings the state of n up to date, and reports whether that changed it.
func (w *watcher) redraw(n ast.Node) bool {
	old := w.known[n]
	if old == nil {
		old = new(state)
		w.known[n] = old
	}
	s := &w.sketcher
	s.reset()
	own := s.sketch(n, 0, nil)
	if w.spend(len(s.text)); string(s.text) == old.Text {
		return false
	}
	// What is kept costs more than what is only compared.
	const bytesPerLink = 32
	w.spend(len(s.text) + bytesPerLink*len(s.links))
	*old = state{s.listing(), own}
	return true
}

func (w *watcher) record(by *call, n ast.Node, before, after Listing) {
	w.Changes = append(w.Changes, Change{by.Origin, n, by.Exit, by.revisit, before, after})
	if turn, listed := w.turns[by.Origin]; !by.revisit && (!listed || turn < by.Turn) {
		if w.turns[by.Origin] = by.Turn; !listed {
			w.Passes = append(w.Passes, by.Origin)
		}
		slices.SortStableFunc(w.Passes, func(a, b transform.Origin) int { return w.turns[a] - w.turns[b] })
	}
}
