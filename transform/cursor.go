package transform

import (
	"slices"

	"github.com/vuec/vuec/ast"
)

// Node returns what stands in the place that is being visited: the node that
// the pass was called with, or what replaced it. It is nil after a removal.
func (c *Context) Node() ast.Node { return c.node }

// Parent returns the parent of the current node, or nil for the root.
func (c *Context) Parent() ast.Node { return c.Ancestor(1) }

// Ancestor returns the parent for 1, its parent for 2, and so on. It returns
// nil beyond the root.
func (c *Context) Ancestor(levels int) ast.Node {
	if levels < 1 || levels > len(c.frames) {
		return nil
	}
	return c.frames[len(c.frames)-levels].parent
}

// Depth returns the number of the current node's ancestors.
func (c *Context) Depth() int { return len(c.frames) }

// Siblings returns the nodes before the current one, which have been visited,
// and those after it, which have not. For a branch they are those of its If.
func (c *Context) Siblings() (before, after []ast.Node) {
	for _, f := range slices.Backward(c.frames) {
		if f.list != nil {
			return (*f.list)[:f.kept], (*f.list)[f.next:]
		}
	}
	return nil, nil
}

// Replace puts n in the place of the current node.
//
// On the way in, the walk goes on with n, which every other pass then enters.
// n may contain the old node. On the way out, n is not visited.
func (c *Context) Replace(n ast.Node) {
	f := c.listFrame()
	if n == c.node {
		return
	}
	c.leave(n)
	(*f.list)[f.kept], c.node = n, n
}

// Remove takes the current node out of the tree.
func (c *Context) Remove() {
	f := c.listFrame()
	c.leave(nil)
	(*f.list)[f.kept], c.node = ast.Removed{}, nil
}

// RemoveBefore removes the n siblings just before the current node.
func (c *Context) RemoveBefore(n int) {
	f := c.listFrame()
	for range n {
		f.kept--
		(*f.list)[f.kept], (*f.list)[f.kept+1] = c.node, ast.Removed{}
	}
}

// InsertAfter adds siblings after the current node. The walk visits them next.
func (c *Context) InsertAfter(nodes ...ast.Node) {
	f := c.listFrame()
	c.Reserve(len(nodes), c.node.Loc())
	if f.next-f.kept <= len(nodes) {
		// A gap as large as the list keeps many insertions linear.
		gap := slices.Repeat([]ast.Node{ast.Removed{}}, len(nodes)+len(*f.list))
		*f.list = slices.Insert(*f.list, f.next, gap...)
		f.next += len(gap)
	}
	f.next -= len(nodes)
	copy((*f.list)[f.next:], nodes)
}

func (c *Context) listFrame() *frame {
	switch {
	case c.node == nil:
		panic("the node has already been removed")
	case len(c.frames) == 0 || c.frames[len(c.frames)-1].list == nil:
		panic("a " + c.node.Kind().String() + " here cannot be replaced, removed or given siblings")
	}
	return &c.frames[len(c.frames)-1]
}
