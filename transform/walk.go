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

// progress says which passes are done with a node.
type progress struct {
	node     ast.Node
	from     int   // passes before this one have entered it
	replaced []int // passes that made it, or wrapped it, and would do so for ever
}

// visit runs the passes on n and its content. It reports whether n, or what
// replaced it, stays in the tree.
func (c *Context) visit(n ast.Node) bool {
	if c.depth++; c.depth > levelsPerElement*(c.Options.Limits.Depth+1) {
		c.TooDeep(n.Loc())
	}
	c.progress, c.moved = progress{node: n}, false
	if len(c.waiting) > 0 {
		c.takeProgress(n)
	}
	exits, waiting, scopes := len(c.exits), len(c.waiting), len(c.scopes)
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
		s := &c.pipeline.passes[c.exits[i]]
		c.call(s, s.Exit, n, true)
	}
	c.exits, c.waiting = c.exits[:exits], c.waiting[:min(waiting, len(c.waiting))]
	c.closeScopes(scopes)
	c.depth--
	return c.node != nil
}

// enter runs the passes on n until one replaces or removes it, and returns that
// one.
func (c *Context) enter(n ast.Node) *step {
	var has traits
	el, _ := n.(*ast.Element)
	if el != nil {
		has = traitsOf(el)
	}
	for _, s := range c.pipeline.byKind[n.Kind()] {
		if has&s.unwanted != 0 || s.wanted != 0 && el != nil && (has&s.wanted == 0 || !s.hasDirective(el)) {
			continue
		}
		if s.index < c.from || slices.Contains(c.replaced, s.index) {
			continue
		}
		if s.Enter != nil {
			c.pass = s.index
			if c.call(s, s.Enter, n, false); c.moved {
				return s
			}
			if !s.BuiltIn && el != nil {
				has = traitsOf(el)
			}
		}
		if s.Exit != nil {
			c.exits = append(c.exits, s.index)
		}
	}
	return nil
}

// takeProgress restores what was noted when n left its place, or took one.
func (c *Context) takeProgress(n ast.Node) {
	for i := len(c.waiting) - 1; i >= 0; i-- {
		if p := c.waiting[i]; p.node == n {
			c.waiting, c.progress = slices.Delete(c.waiting, i, i+1), p
			return
		}
	}
}

// leave notes the progress of the current node, which may turn up again, and of
// the node that takes its place.
func (c *Context) leave(replacement ast.Node) {
	p := c.progress
	c.moved, c.left = true, c.node.Loc()
	if c.pipeline.passes[c.pass].structural {
		p.from = c.pass
	} else {
		p.replaced = append(slices.Clip(p.replaced), c.pass)
		c.waiting = append(c.waiting, progress{node: replacement, replaced: p.replaced})
	}
	c.waiting = append(c.waiting, p)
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
		kind := child.Kind()
		stays := kind == ast.KindText && len(c.pipeline.byKind[kind]) == 0 || kind != ast.KindRemoved && c.visit(child)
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
	outer := c.position
	c.frames = append(c.frames, frame{parent: parent})
	c.visit(n)
	c.frames = c.frames[:len(c.frames)-1]
	c.position = outer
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
