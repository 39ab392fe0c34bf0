package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// checkReach returns the first thing that the server cannot evaluate and that
// rendering the component of m would reach.
//
// It follows setup, the template and what they call. It stops at handlers and
// hooks, and at code behind a test for the browser. What it misses still fails
// the render that gets there.
func checkReach(app *App, m *eval.Module) error {
	if app.gapsKnown != len(app.Program.Modules()) {
		app.gapsKnown = len(app.Program.Modules())
		app.hasGaps = slices.ContainsFunc(app.Program.Modules(), (*eval.Module).HasGaps)
	}
	if !app.hasGaps {
		return nil
	}
	c := &reach{app: app, component: m, seen: map[js.Node]bool{}, members: map[string]js.Node{}}
	for _, name := range []string{"_sfc_main", "default"} {
		if b := m.Variable(name); b != nil {
			c.options(b.Origin().Module, b.Origin().Init)
		}
	}
	for len(c.queue) > 0 && c.err == nil {
		next := c.queue[0]
		c.queue = c.queue[1:]
		c.walk(next.module, next.node)
	}
	return c.err
}

type reach struct {
	app       *App
	component *eval.Module
	members   map[string]js.Node // what this.name and _ctx.name stand for
	queue     []located
	seen      map[js.Node]bool
	err       error
}

type located struct {
	module *eval.Module
	node   js.Node
}

func (c *reach) visit(m *eval.Module, n js.Node) {
	if n != nil && !c.seen[n] {
		c.seen[n], c.queue = true, append(c.queue, located{m, n})
	}
}

// options finds the code that the server runs in a component's options.
func (c *reach) options(m *eval.Module, n js.Node) {
	switch n := js.Unwrap(n).(type) {
	case *js.CallExpression: // defineComponent or Object.assign
		for _, arg := range n.Arguments {
			c.options(m, arg)
		}
	case *js.ObjectExpression:
		for _, property := range n.Properties {
			switch key, v := propertyOf(property); key {
			case "setup":
				c.setup(m, v)
			case "ssrRender", "render", "data", "created", "beforeCreate", "provide", "serverPrefetch":
				c.call(m, v)
			case "computed", "methods", "components":
				c.addMembers(m, v)
			}
		}
	}
}

func (c *reach) setup(m *eval.Module, function js.Node) {
	c.call(m, function)
	if body, ok := functionBody(function).(*js.BlockStatement); ok {
		for _, stmt := range body.Body {
			returned := returnedBy(stmt)
			c.addMembers(m, returned)
			if functionBody(returned) != nil {
				c.call(m, returned)
			}
		}
	}
}

func (c *reach) addMembers(m *eval.Module, n js.Node) {
	if object, ok := js.Unwrap(n).(*js.ObjectExpression); ok && m == c.component {
		c.seen[object] = true // its values count only where they are used
		for _, property := range object.Properties {
			key, v := propertyOf(property)
			c.members[key] = v
		}
	}
}

// call visits the body of the function that n is or names.
func (c *reach) call(m *eval.Module, n js.Node) {
	for range 8 { // const a = b; const b = …
		n = js.Unwrap(n)
		if body := functionBody(n); body != nil {
			c.visit(m, body)
			return
		}
		if name, args := c.helper(m, n); name == "unref" && len(args) == 1 {
			n = args[0]
			continue
		}
		id, ok := n.(*js.Identifier)
		if !ok || m.BindingOf(id) == nil {
			return
		}
		b := m.BindingOf(id).Origin()
		m, n = b.Module, b.Init
	}
}

func (c *reach) helper(m *eval.Module, n js.Node) (string, []js.Expr) {
	callee, args := callOf(n)
	if callee == nil {
		return "", nil
	}
	return c.app.helperName(m.Variable(callee.Name)), args
}

// eagerCallers are the methods and helpers that call their arguments at once.
var eagerCallers = strings.Fields(`map filter forEach reduce reduceRight find findIndex findLast some every flatMap sort
	toSorted from replace replaceAll ssrRenderList ssrRenderSlot ssrRenderSlotInner ssrRenderTeleport renderList withCtx
	watchEffect withAsyncContext onServerPrefetch`)

func (c *reach) walk(m *eval.Module, root js.Node) {
	js.Inspect(root, func(n js.Node) bool {
		if n == nil || c.err != nil || n != root && (c.seen[n] || functionBody(n) != nil) {
			return false
		}
		if c.err = m.Gap(n); c.err != nil {
			return false
		}
		return c.enter(m, n)
	})
}

// enter notes what evaluating n leads to, and reports whether all of its
// children are evaluated too.
func (c *reach) enter(m *eval.Module, n js.Node) bool {
	switch n := n.(type) {
	case *js.Identifier:
		c.read(m, n)
	case *js.MemberExpression:
		c.member(m, n)
	case *js.CallExpression:
		return c.enterCall(m, n)
	case *js.ObjectProperty:
		key, _ := propertyOf(n)
		return !names.IsHandlerKey(key)
	case *js.IfStatement:
		return c.unguarded(m, n.Test)
	case *js.ConditionalExpression:
		return c.unguarded(m, n.Test)
	case *js.LogicalExpression:
		if _, inner := js.Unwrap(n.Left).(*js.LogicalExpression); !inner || n.Left.End()-n.Left.Pos() < maxTestLength {
			return c.unguarded(m, n.Left)
		}
	case *js.BlockStatement:
		for i, stmt := range n.Body { // if (!isClient) return
			if test, ok := stmt.(*js.IfStatement); ok && test.Alternate == nil && c.testsForBrowser(m, test.Test) {
				for _, skipped := range n.Body[i+1:] {
					c.seen[skipped] = true
				}
				break
			}
		}
	case *js.ClassBody:
		return false
	}
	return true
}

// maxTestLength keeps the look at each link of a long a && b && … linear.
const maxTestLength = 200

func (c *reach) enterCall(m *eval.Module, n *js.CallExpression) bool {
	name, _ := c.helper(m, n)
	if slices.Contains(clientHooks, name) {
		return false
	}
	if _, method, ok := eval.Member(n.Callee); ok {
		name = method
	}
	c.call(m, n.Callee)
	if slices.Contains(eagerCallers, name) {
		for _, arg := range n.Arguments {
			c.call(m, arg)
		}
	}
	return true
}

// read visits the getter, if id is a computed.
func (c *reach) read(m *eval.Module, id *js.Identifier) {
	if b := m.BindingOf(id); b != nil && b.Origin().Init != nil {
		b = b.Origin()
		if name, args := c.helper(b.Module, b.Init); name == "computed" && len(args) > 0 {
			c.call(b.Module, args[0])
		}
	}
}

// member visits what this.name, _ctx.name or $setup.name stands for.
func (c *reach) member(m *eval.Module, n js.Node) {
	object, name, _ := eval.Member(n)
	_, isThis := object.(*js.ThisExpression)
	id, _ := object.(*js.Identifier)
	if m == c.component && (isThis || id != nil && (id.Name == "_ctx" || id.Name == "$setup" || id.Name == "$options")) {
		if v := c.members[name]; functionBody(v) == nil {
			c.visit(m, v)
		}
		c.call(m, c.members[name])
	}
}

// unguarded reports whether the code behind a test counts as reached. If not,
// it still visits the test.
func (c *reach) unguarded(m *eval.Module, test js.Node) bool {
	if c.testsForBrowser(m, test) {
		c.visit(m, test)
		return false
	}
	return true
}

// testsForBrowser reports whether a test looks like one whose result differs on
// the server: it uses typeof or import.meta, or a flag that starts as a literal.
func (c *reach) testsForBrowser(m *eval.Module, test js.Node) bool {
	for n := range js.Preorder(test) {
		var name string
		switch n := n.(type) {
		case *js.MetaProperty:
			return true
		case *js.UnaryExpression:
			if id, ok := n.Argument.(*js.Identifier); ok && n.Operator == js.Typeof && m.BindingOf(id) == nil {
				return true
			}
		case *js.Identifier:
			if name = strings.ToLower(n.Name); c.isFlag(m, n) {
				return true
			}
		case *js.MemberExpression:
			_, key, _ := eval.Member(n)
			if id, ok := c.members[key].(*js.Identifier); ok && c.isFlag(m, id) {
				return true
			}
		}
		for _, word := range []string{"client", "browser", "server", "ssr", "mounted", "hydrated"} {
			if strings.HasSuffix(name, word) {
				return true
			}
		}
	}
	return false
}

// isFlag reports whether id is a ref(false) or the like, or a variable that
// holds the result of typeof.
func (c *reach) isFlag(m *eval.Module, id *js.Identifier) bool {
	b := m.BindingOf(id)
	if b == nil || b.Origin().Init == nil {
		return false
	}
	b = b.Origin()
	if test, ok := js.Unwrap(b.Init).(*js.BinaryExpression); ok {
		left, ok := test.Left.(*js.UnaryExpression)
		return ok && left.Operator == js.Typeof
	}
	name, args := c.helper(b.Module, b.Init)
	if name != "ref" && name != "shallowRef" {
		return false
	}
	if len(args) == 0 {
		return true
	}
	switch args[0].(type) {
	case *js.BooleanLiteral, *js.NullLiteral:
		return true
	}
	return false
}
