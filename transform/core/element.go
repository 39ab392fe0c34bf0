package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

// elements turns elements and components into vnodes.
func elements() transform.Pass {
	return transform.Exit(func(c *transform.Context, el *ast.Element) {
		el.Codegen = elementVNode(c, el)
	}).Of(ast.PlainTag, ast.ComponentTag).Named("element")
}

func elementVNode(c *transform.Context, el *ast.Element) *ast.VNodeCall {
	vnode := c.New.VNodeCall(nil, el.Span)
	var target Target
	if el.TagType == ast.ComponentTag {
		vnode.Tag, vnode.IsComponent = Component(c, el), true
		if builtIn, ok := vnode.Tag.(ast.Helper); ok {
			c.Helper(builtIn)
		}
		target = TargetOf(vnode.Tag)
		// A dynamic component may turn out to be an element.
		vnode.IsBlock = target.Dynamic || vnode.Tag == ast.Teleport || vnode.Tag == ast.Suspense
	} else {
		vnode.Tag = c.New.Text(el.Tag, ast.Span{})
		vnode.BlockRequired = switchesNamespace(el)
	}

	props := BuildProps(c, el, el.Props, target)
	vnode.Props, vnode.PatchFlag, vnode.DynamicProps = props.Value, props.flag, props.dynamicNames
	vnode.BlockRequired = vnode.BlockRequired || props.blockRequired
	vnode.IsBlock = vnode.IsBlock || vnode.BlockRequired || props.hasBoundKey
	if len(props.Directives) > 0 {
		vnode.Directives = c.New.Array(c.New.MakeNodes(len(props.Directives)))
		for _, dir := range props.Directives {
			vnode.Directives.Elements = append(vnode.Directives.Elements, c.New.Array(dir.Args(c)))
		}
	}
	if len(el.Children) > 0 {
		setChildren(c, el, vnode)
	}
	vnode.NeedsPatch = props.needsPatch && isUntracked(vnode.PatchFlag)
	useCreator(c, vnode)
	if vnode.Directives != nil {
		c.Helper(ast.WithDirectives)
	}
	return vnode
}

// switchesNamespace reports whether the runtime must know that updates inside
// el are in another namespace, which only a block tells it.
func switchesNamespace(el *ast.Element) bool {
	return el.Tag == "svg" || el.Tag == "foreignObject" || el.Tag == "math"
}

func setChildren(c *transform.Context, el *ast.Element, vnode *ast.VNodeCall) {
	children := el.Children
	switch {
	case vnode.Tag == ast.Teleport:
		vnode.Children = c.New.Array(children)
		return
	case vnode.Tag == ast.KeepAlive:
		// It gets its child and not a slot, and so must always be updated.
		vnode.IsBlock = true
		vnode.PatchFlag |= ast.PatchDynamicSlots
		if len(children) > 1 && !c.Options.IsProd {
			c.Error(diag.KeepAliveInvalidChildren, SpanOf(children))
		}
	case vnode.IsComponent:
		slots, dynamic := BuildSlots(c, el, slotFunction)
		if vnode.Children = slots; dynamic {
			vnode.PatchFlag |= ast.PatchDynamicSlots
		}
		return
	}
	if only := children[0]; len(children) == 1 && (IsText(only) || only.Kind() == ast.KindCompound) {
		if vnode.Children = only; Constness(only) == ast.NotConstant {
			vnode.PatchFlag |= ast.PatchText
		}
		return
	}
	vnode.Children = c.New.Array(children)
}

// SpanOf returns the span from the first of some siblings to the last.
func SpanOf(siblings []ast.Node) ast.Span {
	return ast.Span{Start: siblings[0].Loc().Start, End: siblings[len(siblings)-1].Loc().End}
}
