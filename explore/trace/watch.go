package trace

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
)

// The work of a trace is bounded, in bytes of sketches. Real components take a
// small part of this; thousands of props on one tag, or a plugin on a very deep
// tree, take more.
const (
	baseBudget    = 16 << 20
	budgetPerByte = 1000
	budgetedBytes = 128 << 10 // a larger template gets no more
)

// A watcher finds changes by keeping a sketch of each node, and drawing it again
// after each pass that may have touched the node.
type watcher struct {
	*Trace
	next     transform.Observer // the compile's own, or nil
	sketcher sketcher
	known    map[ast.Node]*state
	calls    []call     // the passes that are running, outermost first
	current  ast.Node   // the node that was sketched last, if no pass has run since
	stale    []ancestor // those whose children have changed, outermost first
	budget   int
	turns    map[transform.Origin]int // the latest in which each pass has changed something
	resolver resolver
}

// state is a node as it was last seen.
type state struct {
	Listing
	own int // the length of the text before the children
}

type ancestor struct {
	node  ast.Node
	depth int
}

// A call is an event that has not ended.
type call struct {
	transform.Event
	depth, changes int     // of the node, and the number on record
	directive      Listing // as it was, if it is one that is compiled
	revisit        bool
	visited        bool // it has run the passes on other nodes

	// The pass may remove earlier siblings, which only their number shows.
	siblings int
	nearest  [8]ast.Node // the last of them first
}

func newWatcher(c *transform.Context, root *ast.Root) *watcher {
	t := &Trace{
		Options: *c.Options, Root: root, Tokens: parse.Tokens(root),
		Directives: map[*ast.Directive]transform.DirectiveResult{},
		origins:    newOrigins(root),
	}
	w := &watcher{
		Trace: t, next: c.Observer, known: map[ast.Node]*state{}, turns: map[transform.Origin]int{},
		budget:   baseBudget + budgetPerByte*min(int(root.End-root.Start), budgetedBytes),
		resolver: resolver{seen: map[*ast.Expression]bool{}},
		sketcher: sketcher{lister: lister{origins: &t.origins}, options: &t.Options, program: c.Program(), owners: map[ast.Node]ast.Node{}},
	}
	t.Tree = w.sketcher.outline(root)
	w.learn(root)
	return w
}

// spend reports whether the budget allows for some more work.
func (w *watcher) spend(bytes int) bool {
	if w.budget -= bytes; w.budget < 0 {
		w.Err = ErrTooLarge
	}
	return w.Err == nil
}

// Before implements [transform.Observer].
func (w *watcher) Before(c *transform.Context, e transform.Event) {
	if w.next != nil {
		w.next.Before(c, e)
	}
	started := call{Event: e, revisit: c.Revisiting(), depth: c.Depth(), changes: len(w.Changes)}
	if w.Err == nil {
		w.catchUp(c, &started)
	}
	before, _ := c.Siblings()
	started.siblings = len(before)
	for i := range min(len(before), len(started.nearest)) {
		started.nearest[i] = before[len(before)-1-i]
	}
	w.calls, w.current = append(w.calls, started), nil
}

// catchUp records what has happened so far, so that it is not blamed on the call
// that starts.
func (w *watcher) catchUp(c *transform.Context, started *call) {
	n := started.Node
	if dir, ok := n.(*ast.Directive); ok {
		w.compare(w.outer(), w.outer().Node)
		w.sketcher.reset()
		w.sketcher.prop(dir)
		started.directive = w.sketcher.listing()
		return
	}
	if outer := w.outer(); outer.Node != nil && !outer.visited && !started.revisit {
		outer.visited = true
		w.compare(outer, outer.Node)
		for up := c.Depth() - outer.depth; up > 0; up-- {
			w.compare(outer, c.Ancestor(up))
		}
		w.compare(outer, n)
	}
	afar := &call{revisit: started.revisit}
	for len(w.stale) > 0 {
		parent := w.stale[len(w.stale)-1]
		if c.Ancestor(c.Depth()-parent.depth) == parent.node {
			break
		}
		w.stale = w.stale[:len(w.stale)-1]
		w.refresh(afar, parent.node)
	}
	if n != w.current {
		w.refresh(afar, n)
	}
}

// outer returns the innermost call that is running, or an empty one.
func (w *watcher) outer() *call {
	if len(w.calls) == 0 {
		return new(call)
	}
	return &w.calls[len(w.calls)-1]
}

// refresh takes in a node whose list of children the walk may have changed, which
// is on record already. It records any other change.
func (w *watcher) refresh(by *call, n ast.Node) {
	now := w.known[n]
	if now == nil {
		w.learn(n)
	} else if before := *now; w.redraw(n) && before.Text[:before.own] != now.Text[:now.own] {
		w.record(by, n, before.Listing, now.Listing)
	}
}

// After implements [transform.Observer].
func (w *watcher) After(c *transform.Context, e transform.Event) {
	if w.next != nil {
		w.next.After(c, e)
	}
	if len(w.calls) == 0 {
		return // the pass that has attached w
	}
	ended := w.calls[len(w.calls)-1]
	w.calls = w.calls[:len(w.calls)-1]
	if dir, ok := e.Node.(*ast.Directive); ok && e.Result != nil {
		w.afterDirective(&ended, dir, e.Result)
	} else if w.Err == nil {
		w.afterPass(c, &ended)
	}
	parent := ancestor{c.Parent(), c.Depth() - 1}
	if len(w.Changes) > ended.changes && parent.node != nil && (len(w.stale) == 0 || w.stale[len(w.stale)-1] != parent) {
		w.stale = append(w.stale, parent)
	}
}

func (w *watcher) afterDirective(ended *call, dir *ast.Directive, result *transform.DirectiveResult) {
	w.Directives[dir] = *result
	for _, p := range result.Props {
		w.origins.props[p] = dir.Span
	}
	if w.Err != nil {
		return
	}
	s := &w.sketcher
	s.reset()
	s.prop(dir)
	written := string(s.text)
	s.result(dir, result)
	w.record(ended, dir, ended.directive, s.listing())

	// It may have changed its element in other ways too.
	el := w.outer().Node
	if now := w.known[el]; now != nil {
		if before := now.Listing; w.redraw(el) && strings.Replace(before.Text, ended.directive.Text, written, 1) != now.Text {
			w.record(ended, el, before, now.Listing)
		}
	}
}

// afterPass looks wherever the pass may have been.
func (w *watcher) afterPass(c *transform.Context, ended *call) {
	n, now := ended.Node, c.Node()
	switch {
	case now == nil && ended.visited: // moved, as v-else is
	case now == nil:
		w.record(ended, n, w.known[n].Listing, Listing{})
	case w.known[now] == nil || now != n && !ended.Exit:
		w.replaced(ended, n, now)
	default:
		// A built-in pass goes no further than the children, except from the root.
		levels := 1
		if !ended.BuiltIn || n.Kind() == ast.KindRoot {
			levels = everyLevel
		}
		w.compareTree(ended, n, levels)
		if now != n { // an element is exited after its v-if or v-for
			w.compare(ended, now)
		}
		if n.Kind() == ast.KindBranch && ended.Exit {
			w.compare(ended, c.Parent())
		}
		if loop, ok := n.(*ast.For); ok && loop.Element != nil && loop.Element.TagType == ast.TemplateTag {
			w.refresh(ended, loop.Element) // it has left the tree, but its key is used
		}
		w.current = n
	}
	w.compareSiblings(c, ended)
	if !ended.BuiltIn {
		w.compareAround(c, ended)
	}
}

// compareAround looks at the ancestors and the two nearest siblings, but not at
// their content.
func (w *watcher) compareAround(c *transform.Context, ended *call) {
	look := func(n ast.Node) {
		if old := w.known[n]; old != nil && w.Err == nil {
			s := &w.sketcher
			s.reset()
			if s.own(n, 0); w.spend(len(s.text)) && string(s.text) != old.Text[:old.own] {
				w.refresh(ended, n)
			}
		}
	}
	for up := range c.Depth() {
		look(c.Ancestor(up + 1))
	}
	before, after := c.Siblings()
	if len(before) > 0 {
		look(before[len(before)-1])
	}
	if len(after) > 0 {
		look(after[0])
	}
}

func (w *watcher) compareSiblings(c *transform.Context, ended *call) {
	before, after := c.Siblings()
	removed := min(max(ended.siblings-len(before), 0), len(ended.nearest))
	for _, n := range slices.Backward(ended.nearest[:removed]) {
		if old := w.known[n]; old != nil {
			w.record(ended, n, old.Listing, Listing{})
		}
	}
	if c.Node() == nil && len(before) > 0 && !ended.visited { // it may have been moved there
		w.compare(ended, before[len(before)-1])
	}
	for _, n := range after {
		if n.Kind() == ast.KindRemoved || w.known[n] != nil {
			break
		}
		w.compare(ended, n)
	}
}
