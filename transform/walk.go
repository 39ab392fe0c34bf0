package transform

import (
	"slices"

	"github.com/vuec/vuec/ast"
)

// levelsPerElement bounds the levels of the walk that one level of elements
// takes: the element, its v-if and v-for, and wrappers that plugins add.
const levelsPerElement = 10

// A frame is a parent whose children are being visited.
//
// The list is compacted on the way: [:kept] has been visited, [kept] is the
// current node, [next:] is to come, and all between is ast.Removed. So a
// removal moves nothing, and the list never holds a node twice.
type frame struct {
	parent     ast.Node
	list       *[]ast.Node // nil if the children cannot be changed
	kept, next int
}

type pendingExit struct {
	step *step
	node ast.Node
}

// A revisit records that a pass has replaced a node, or made one.
type revisit struct {
	node ast.Node
	pass int
}

// visit runs the passes on n and its content. It reports whether n, or what
// replaced it, stays in the tree.
func (c *Context) visit(n ast.Node) bool {
	if c.depth++; c.depth > levelsPerElement*(c.Options.Limits.Depth+1) {
		c.TooDeep(n.Loc())
	}
	exits, revisits, scopes := len(c.exits), len(c.revisits), len(c.scopes)
	c.node = n
	switch changedBy := c.enter(n); {
	case changedBy == nil:
		c.visitContent(n)
	case c.node == nil:
		c.exits = c.exits[:exits]
	default:
		if !changedBy.structural {
			c.exits = c.exits[:exits]
			c.closeScopes(scopes)
		}
		c.visit(c.node)
	}
	for i := len(c.exits) - 1; i >= exits && c.node != nil; i-- {
		pending := c.exits[i]
		c.call(&pending.step.Origin, pending.step.Exit, pending.node, true)
	}
	c.exits, c.revisits = c.exits[:exits], c.revisits[:revisits]
	c.closeScopes(scopes)
	c.depth--
	return c.node != nil
}

// enter runs the passes on n until one replaces or removes it, and returns that
// one.
func (c *Context) enter(n ast.Node) *step {
	revisited := slices.ContainsFunc(c.revisits, func(r revisit) bool { return r.node == n })
	for _, i := range c.pipeline.byKind[n.Kind()] {
		if revisited && c.isDone(n, i) {
			continue
		}
		s := &c.pipeline.passes[i]
		if s.Enter != nil {
			c.pass = i
			c.call(&s.Origin, s.Enter, n, false)
			if c.node != n {
				return s
			}
		}
		if s.Exit != nil {
			c.exits = append(c.exits, pendingExit{s, n})
		}
	}
	return nil
}

// isDone reports whether a pass must not see a node that is visited again.
func (c *Context) isDone(n ast.Node, pass int) bool {
	for _, r := range c.revisits {
		if r.node != n {
			continue
		}
		if structural := c.pipeline.passes[r.pass].structural; structural && pass < r.pass || !structural && pass == r.pass {
			return true
		}
	}
	return false
}

func (c *Context) visitContent(n ast.Node) {
	if list := ast.ChildrenOf(n); list != nil && len(*list) > 0 {
		c.visitList(n, list)
	} else if n, ok := n.(*ast.If); ok {
		for _, branch := range n.Branches {
			c.Visit(n, branch)
		}
	}
	c.node = n
}

func (c *Context) visitList(parent ast.Node, list *[]ast.Node) {
	top := len(c.frames)
	c.frames = append(c.frames, frame{parent: parent, list: list})
	for f := &c.frames[top]; f.next < len(*list); {
		child := (*list)[f.next]
		if f.kept != f.next {
			(*list)[f.kept], (*list)[f.next] = child, ast.Removed{}
		}
		f.next++
		stays := child.Kind() != ast.KindRemoved && c.visit(child)
		if f = &c.frames[top]; stays {
			f.kept++
		}
	}
	*list = (*list)[:min(c.frames[top].kept, len(*list))]
	c.frames = c.frames[:top]
}

// Visit runs all passes on n now, as a child of parent. It is for a node that
// was moved to where the walk has already been. n itself cannot be replaced or
// removed.
func (c *Context) Visit(parent, n ast.Node) {
	node, running, pass := c.node, c.running, c.pass
	c.frames = append(c.frames, frame{parent: parent})
	c.visit(n)
	c.frames = c.frames[:len(c.frames)-1]
	c.node, c.running, c.pass = node, running, pass
}

// VisitAsClient runs the passes of [Preset.Client], with the same plugins, on
// the element's content. It sees the open scopes.
func (c *Context) VisitAsClient(el *ast.Element) {
	pipeline, helpers := c.pipeline, c.helpers
	// The visit may give up helpers, but only those that it took itself.
	c.pipeline, c.helpers, c.revisiting = pipeline.client, helperSet{order: c.spareHelpers[:0]}, true
	c.Visit(c.node, el)
	for _, h := range c.helpers.order {
		helpers.add(h)
	}
	c.pipeline, c.helpers, c.revisiting = pipeline, helpers, false
}
