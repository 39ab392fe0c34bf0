package transform

import "github.com/vuec/vuec/ast"

// An Observer watches a compile without changing it. Calls nest: a pass may
// compile directives, and visit other nodes.
//
// A plugin attaches one by setting [Context.Observer] as it enters the root.
// Package explore/trace does so, to record what each pass changes.
type Observer interface {
	// Before is called before a pass or a directive runs, and After after it.
	Before(c *Context, e Event)
	After(c *Context, e Event)
	// Resolved is called when an expression has been resolved, while the scopes
	// that it saw are still open.
	Resolved(c *Context, e *ast.Expression)
}

// An Event is one call of a pass or of a [DirectiveFunc].
type Event struct {
	Origin
	Node   ast.Node
	Exit   bool             // the pass exits the node
	Result *DirectiveResult // what a directive compiled to; only in After

	// Turn sorts events as one node would meet them: the passes on the way in,
	// directives, the passes on the way out, and then those that finish.
	Turn int
}

// Program returns the render function as far as passes have built it: its body,
// imports and hoisted values. It must not be changed.
func (c *Context) Program() *ast.Program { return c.program }

// call runs one function of a pass.
func (c *Context) call(s *step, f func(*Context, ast.Node), n ast.Node, exit bool) {
	c.running = &s.Origin
	if c.Observer == nil {
		f(c, n)
		return
	}
	event := Event{Origin: s.Origin, Node: n, Exit: exit, Turn: c.pipeline.turn(s, exit)}
	c.Observer.Before(c, event)
	f(c, n)
	c.Observer.After(c, event)
}

func (c *Context) observeDirective(d *directiveStep, el *ast.Element, dir *ast.Directive) DirectiveResult {
	event := Event{Origin: d.Origin, Node: dir, Turn: len(c.pipeline.passes)}
	c.Observer.Before(c, event)
	result := d.compile(c, el, dir)
	event.Result = &result
	c.Observer.After(c, event)
	return result
}

func (p *Pipeline) turn(s *step, exit bool) int {
	switch outermostExit := 2 * len(p.passes); {
	case s.finishes:
		return outermostExit + 1 + s.index
	case exit:
		return outermostExit - s.index
	}
	return s.index
}
