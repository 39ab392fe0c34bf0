package core

import (
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// memo wraps an element with v-memo in a call that can skip it.
func memo() transform.Pass {
	return transform.Exit(func(c *transform.Context, el *ast.Element) {
		dir := el.ValuedDirective("memo")
		if dir == nil || c.Options.InSSR {
			return
		}
		// Under v-for the result is not printed, but its helpers and its cache
		// slot show in Vue's output.
		code := el.Codegen
		if loop, ok := c.Node().(*ast.For); ok && code == nil {
			code = loop.Codegen
		}
		vnode, ok := code.(*ast.VNodeCall)
		if !ok {
			return
		}
		if el.TagType != ast.ComponentTag {
			setBlock(c, vnode, true)
		}
		el.Codegen = c.Call(ast.WithMemo, dir.Exp, c.New.Function(vnode), c.New.Raw("_cache"), cacheSlot(c))
	}).With("memo").Named("v-memo")
}

func cacheSlot(c *transform.Context) *ast.Raw { return c.New.Raw(strconv.Itoa(c.CacheSlot())) }

// withoutMemo returns the vnode inside a call of withMemo.
func withoutMemo(code ast.Node) ast.Node {
	if call, ok := code.(*ast.Call); ok && call.Callee == ast.WithMemo {
		if fn, ok := call.Args[1].(*ast.Function); ok {
			return fn.Returns
		}
	}
	return code
}

// memoizedItem returns the arguments of renderList, after the source, for a
// loop whose items are kept while their key and v-memo values stay the same.
func memoizedItem(c *transform.Context, loop *ast.For, values *ast.Expression, key, item ast.Node) []ast.Node {
	sameItem := c.New.Compound(c.New.Raw("if (_cached && _cached.el"))
	if key != nil {
		sameItem.Parts = append(sameItem.Parts, wrap(c, " && _cached.key === (", key, ")"))
	}
	sameItem.Parts = append(sameItem.Parts, wrap(c, " && ", c.Helper(ast.IsMemoSame), "(_cached, _memo)) return _cached"))
	fn := c.New.Function(nil, LoopParams(c, &loop.Loop, c.New.Raw("_cached"))...)
	fn.Body = &ast.Block{Body: c.New.Nodes(
		wrap(c, "const _memo = (", values, ")"),
		sameItem,
		wrap(c, "const _item = ", item, ""),
		c.New.Raw("_item.memo = _memo"),
		c.New.Raw("return _item"),
	)}
	return c.New.Nodes(fn, c.New.Raw("_cache"), cacheSlot(c))
}
