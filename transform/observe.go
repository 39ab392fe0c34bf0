package transform

import "github.com/vuec/vuec/ast"

// An Observer watches a compile without changing it. Calls nest: a pass may
// compile directives, and visit other nodes.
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
}

// call runs one function of a pass.
func (c *Context) call(origin *Origin, f func(*Context, ast.Node), n ast.Node, exit bool) {
	c.running = origin
	if c.Observer == nil {
		f(c, n)
		return
	}
	event := Event{Origin: *origin, Node: n, Exit: exit}
	c.Observer.Before(c, event)
	f(c, n)
	c.Observer.After(c, event)
}

func (c *Context) observeDirective(d *directiveStep, el *ast.Element, dir *ast.Directive) DirectiveResult {
	event := Event{Origin: d.Origin, Node: dir}
	c.Observer.Before(c, event)
	result := d.compile(c, el, dir)
	event.Result = &result
	c.Observer.After(c, event)
	return result
}
