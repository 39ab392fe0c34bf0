package transform

import (
	"math"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// A ScopeKind says what opened a [Scope].
type ScopeKind uint8

// The kinds of scope.
const (
	LocalScope    ScopeKind = iota // variables of the generated code, such as $event
	ForScope                       // v-for
	SlotScope                      // v-slot with parameters
	SlotLoopScope                  // v-for on a <template v-slot>
	OnceScope                      // v-once, which declares nothing
	scopeKinds
)

// A Scope is a part of the template that declares variables.
type Scope struct {
	Kind  ScopeKind
	Owner ast.Node

	// Params holds the patterns that declare the variables. Some may be nil.
	Params [3]*ast.Expression

	outerVariables int
}

// OpenScope declares the variables of s until the walk leaves the current node,
// or until [Context.CloseScope].
func (c *Context) OpenScope(s Scope) {
	s.outerVariables = c.variables.Len()
	c.scopes = append(c.scopes, s)
	c.openScopes[s.Kind]++
	if !c.Options.PrefixIdentifiers {
		return
	}
	for _, param := range s.Params {
		c.eachDeclared(param, func(name string) { c.variables.Add(name) })
	}
}

// CloseScope ends the innermost scope if it has that kind and owner, and reports
// whether it did.
func (c *Context) CloseScope(kind ScopeKind, owner ast.Node) bool {
	last := len(c.scopes) - 1
	if last < 0 || c.scopes[last].Kind != kind || c.scopes[last].Owner != owner {
		return false
	}
	c.closeScopes(last)
	return true
}

func (c *Context) closeScopes(keep int) {
	for last := len(c.scopes) - 1; last >= keep; last-- {
		c.openScopes[c.scopes[last].Kind]--
		c.variables.Truncate(c.scopes[last].outerVariables)
		c.scopes = c.scopes[:last]
	}
}

// Scopes returns the open scopes, outermost first.
func (c *Context) Scopes() []Scope { return c.scopes }

// In reports whether a scope of the kind is open.
func (c *Context) In(kind ScopeKind) bool { return c.openScopes[kind] > 0 }

// Declared returns the names of a scope's variables.
func (c *Context) Declared(s Scope) []string {
	var declared []string
	for _, param := range s.Params {
		c.eachDeclared(param, func(name string) { declared = append(declared, name) })
	}
	return declared
}

// Lookup returns the innermost open scope that declares a name.
func (c *Context) Lookup(name string) (Scope, bool) {
	for _, s := range slices.Backward(c.scopes) {
		if slices.Contains(c.Declared(s), name) {
			return s, true
		}
	}
	return Scope{}, false
}

func (c *Context) eachDeclared(param *ast.Expression, f func(name string)) {
	if param == nil {
		return
	}
	if names.IsIdentifier(param.Content) {
		f(param.Content)
		return
	}
	if tree, ok := c.Tree(param).(*js.ArrowFunctionExpression); ok {
		c.analyzer.Identifiers(tree)
		for _, name := range c.analyzer.RootNames() {
			f(name)
		}
	}
}

// UsesScope reports whether the name of a variable of the open scopes occurs in
// an expression. Like Vue, it also counts a property of that name. It is false
// unless identifiers are prefixed.
func (c *Context) UsesScope(e *ast.Expression) bool {
	return c.OutermostVariable(e) < c.Variables()
}

// Variables returns the number of variables that [Context.UsesScope] looks for.
func (c *Context) Variables() int { return c.variables.Len() }

// OutermostVariable returns the index of the first of those variables whose name
// occurs in an expression. If there is none, it is at least their number.
func (c *Context) OutermostVariable(e *ast.Expression) int {
	index := -1
	switch {
	case e == nil || e.Static:
	case e.Resolved == nil:
		index = c.variables.Index(e.Content)
	default:
		index = int(e.Resolved.Outer) - 1
	}
	if index < 0 {
		return math.MaxInt
	}
	return index
}

// CanCache reports whether caching a value here can save work. Inside v-once it
// cannot.
func (c *Context) CanCache() bool { return !c.cachingOff && !c.In(OnceScope) }

// StopCaching makes [Context.CanCache] false for the rest of the template.
func (c *Context) StopCaching() { c.cachingOff = true }
