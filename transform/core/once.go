package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// once caches an element with v-once, along with its v-if or v-for.
func once() transform.Pass {
	enter := func(c *transform.Context, el *ast.Element) {
		if c.CanCache() && !c.Options.InSSR {
			c.OpenScope(transform.Scope{Kind: transform.OnceScope, Owner: el})
			c.Helper(ast.SetBlockTracking)
		}
	}
	exit := func(c *transform.Context, el *ast.Element) {
		if !c.CloseScope(transform.OnceScope, el) {
			return
		}
		if code := ast.CodegenOf(c.Node()); code != nil && *code != nil {
			cache := c.New.Cache(*code, c.CacheSlot())
			cache.Once, *code = true, cache
		}
	}
	return transform.Visit(enter, exit).With("once").Named("v-once")
}

// Drop removes the current element, as Vue does: if its v-once is in force, that
// never ends, and nothing after it is cached.
func Drop(c *transform.Context, el *ast.Element) {
	if c.CloseScope(transform.OnceScope, el) {
		c.StopCaching()
	}
	c.Remove()
}

// withoutOnce returns the code inside the cache of a v-once.
func withoutOnce(code ast.Node) ast.Node {
	if cache, ok := code.(*ast.Cache); ok {
		return cache.Value
	}
	return code
}
