package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

// For returns the pass that wraps an element with v-for in an [ast.For].
func For() transform.Pass {
	return transform.Structural(func(c *transform.Context, el *ast.Element, dir *ast.Directive) {
		switch {
		case dir.Exp == nil:
			c.Error(diag.VForNoExpression, dir.Span)
		case dir.Loop == nil:
			c.Error(diag.VForMalformedExpression, dir.Span)
		default:
			placeSource(c, dir)
			loop := c.New.For(el, dir)
			if loop.Children = el.Children; el.TagType != ast.TemplateTag {
				loop.Children = c.New.Nodes(el)
			}
			c.Replace(loop)
		}
	}, "for").Named("v-for")
}

// placeSource corrects the span of a loop's source for source maps. Vue finds the
// n of "i in n" in the word "in", and counts a character reference as one byte.
func placeSource(c *transform.Context, dir *ast.Directive) {
	source, whole := dir.Loop.Source, dir.Exp
	if len(source.Content) > len("in") && len(whole.Content) == int(whole.End-whole.Start) {
		return
	}
	if start := strings.LastIndex(whole.Content, source.Content); start >= 0 {
		offsets := whole.Offsets(c.Root().Source)
		source.Start = offsets.InSource(start)
		source.End = offsets.InSource(start + len(source.Content))
	}
}

// LoopScopes returns the pass that declares the variables of v-for. On a
// <template v-slot> it repeats the slot, and is still a directive.
func LoopScopes() transform.Pass {
	return transform.Pass{
		Name:  "loop scope",
		Kinds: []ast.Kind{ast.KindFor, ast.KindElement},
		Enter: func(c *transform.Context, n ast.Node) {
			if loop, ok := n.(*ast.For); ok {
				openLoop(c, transform.ForScope, n, &loop.Loop)
			} else if SlotDirective(n) != nil {
				if dir := n.(*ast.Element).ValuedDirective("for"); dir != nil && dir.Loop != nil {
					placeSource(c, dir)
					openLoop(c, transform.SlotLoopScope, n, dir.Loop)
				}
			}
		},
	}.Of(ast.TemplateTag).With("for")
}

func openLoop(c *transform.Context, kind transform.ScopeKind, owner ast.Node, loop *ast.Loop) {
	for _, part := range [...]*ast.Expression{loop.Source, loop.Key, loop.Index, loop.Value} {
		c.Resolve(part)
	}
	c.OpenScope(transform.Scope{Kind: kind, Owner: owner, Params: [3]*ast.Expression{loop.Value, loop.Key, loop.Index}})
}

// LoopParams returns the parameters of a loop's callback. last, unless it is
// nil, comes after the three that v-for has.
func LoopParams(c *transform.Context, loop *ast.Loop, last ast.Node) []ast.Node {
	params := c.New.MakeNodes(4)
	count := 0
	for i, alias := range [...]*ast.Expression{loop.Value, loop.Key, loop.Index} {
		if alias == nil {
			params = append(params, c.New.Raw("___"[:i+1]))
		} else {
			params, count = append(params, alias), i+1
		}
	}
	if last != nil {
		return append(params, last)
	}
	return params[:count]
}

// loops gives each For a fragment whose children come from renderList.
func loops() transform.Pass { return transform.Visit(enterLoop, exitLoop).Named("v-for code") }

func enterLoop(c *transform.Context, loop *ast.For) {
	items := c.Call(ast.RenderList, loop.Source)
	el := loop.Element
	key, memo := el.Prop("key"), loopMemo(c, loop)
	// The walk does not reach the props of a <template>.
	isTemplate := el.TagType == ast.TemplateTag
	if isTemplate {
		c.Resolve(memo)
	}
	if bound, ok := key.(*ast.Directive); ok && (isTemplate || memo != nil) {
		c.Resolve(bound.Exp)
	}
	flag := ast.PatchUnkeyedFragment
	if isStable(loop) {
		flag = ast.PatchStableFragment
	} else if key != nil {
		flag = ast.PatchKeyedFragment
	}
	list := fragment(c, nil, items, flag, el.Span)
	list.DisableTracking, loop.Codegen = !isStable(loop), list
}

func exitLoop(c *transform.Context, loop *ast.For) {
	el := loop.Element
	if el.TagType == ast.TemplateTag {
		checkKeyPlacement(c, loop)
	}
	key := ast.PropValue(el.Prop("key"))
	item := loopItem(c, loop, key)
	items := loop.Codegen.(*ast.VNodeCall).Children.(*ast.Call)
	if memo := loopMemo(c, loop); memo != nil {
		items.Args = append(items.Args, memoizedItem(c, loop, memo, key, item)...)
		return
	}
	fn := c.New.Function(item)
	fn.Params, fn.Braces = LoopParams(c, &loop.Loop, nil), true
	items.Args = c.New.Nodes(loop.Source, fn)
}

// isStable reports whether the loop always has the same items.
func isStable(loop *ast.For) bool {
	return !loop.Source.IsCompound() && loop.Source.Const > ast.NotConstant
}

func loopMemo(c *transform.Context, loop *ast.For) *ast.Expression {
	if dir := loop.Element.ValuedDirective("memo"); dir != nil && !c.Options.InSSR {
		return dir.Exp
	}
	return nil
}

func checkKeyPlacement(c *transform.Context, loop *ast.For) {
	for _, child := range loop.Children {
		if el, ok := child.(*ast.Element); ok {
			if key := el.ValuedProp("key"); key != nil {
				c.Error(diag.VForTemplateKeyPlacement, key.Loc())
				return
			}
		}
	}
}

// loopItem returns the vnode of one round.
func loopItem(c *transform.Context, loop *ast.For, keyValue ast.Node) ast.Node {
	var key *ast.Property
	if keyValue != nil {
		key = c.New.Property("key", keyValue)
	}
	var only *ast.Element
	if len(loop.Children) == 1 {
		only, _ = loop.Children[0].(*ast.Element)
	}
	switch {
	case only == nil:
		return fragment(c, key, c.New.Array(loop.Children), ast.PatchStableFragment, ast.Span{})
	case only.Codegen == nil:
		return only
	case key != nil && loop.Element.TagType == ast.TemplateTag:
		addKey(c, only.Codegen, key)
	}
	if only.TagType != ast.SlotTag {
		trackItem(c, only.Codegen, !isStable(loop))
	}
	return only.Codegen
}

// trackItem makes an item a block if the list can change, and else a plain
// vnode that the block around the loop tracks.
func trackItem(c *transform.Context, item ast.Node, listChanges bool) {
	vnode, ok := item.(*ast.VNodeCall)
	if !ok {
		// Vue trades the helpers of an element even when v-once or v-memo hides it.
		vnode = new(ast.VNodeCall)
	}
	isBlock := listChanges || vnode.BlockRequired
	if !ok || vnode.IsBlock != isBlock {
		releaseCreator(c, vnode)
	}
	vnode.IsBlock = isBlock
	useCreator(c, vnode)
	if !isBlock && vnode.NeedsPatch {
		vnode.PatchFlag |= ast.PatchNeedPatch
	}
}
