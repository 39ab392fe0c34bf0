package core

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// A Merger may turn a run of constant siblings into one vnode.
type Merger struct {
	// Accepts reports whether a constant element or text can be part of a run.
	Accepts func(c *transform.Context, n ast.Node) bool
	// Merge returns a call of createStaticVNode, or nil to leave the run as it is.
	Merge func(c *transform.Context, run []ast.Node) *ast.Call
}

// CacheStatic returns the pass that, with the option hoistStatic, caches
// constant vnodes and hoists constant props. merger may be nil.
func CacheStatic(merger *Merger) transform.Pass {
	return transform.Enter(func(c *transform.Context, root *ast.Root) {
		if !c.Options.HoistStatic {
			return
		}
		// Attributes can fall through to a single root, which is thus not constant.
		only, _ := soleContent(root.Children).(*ast.Element)
		cacher{c, merger}.list(root, nil, only != nil && only.TagType != ast.SlotTag)
		root.Children = slices.DeleteFunc(root.Children, func(n ast.Node) bool { return n.Kind() == ast.KindRemoved })
	}).Named("cache static")
}

type cacher struct {
	c      *transform.Context
	merger *Merger
}

// list caches what is constant among parent's children, and looks into the
// rest. If areRoots, they are blocks of their own and stay uncached.
func (k cacher) list(parent, grandparent ast.Node, areRoots bool) {
	children := *ast.ChildrenOf(parent)
	constants := 0
	for _, child := range children {
		if !areRoots && k.markConstant(child) {
			constants++
		} else {
			k.descend(child, parent, areRoots)
		}
	}
	var array *ast.Node
	if constants == len(children) {
		array = childArray(parent, grandparent)
	}
	if constants > 0 && k.merger != nil {
		k.mergeRuns(children)
	}
	if array != nil {
		cache := k.c.New.Cache(*array, k.c.CacheSlot())
		cache.Spread, *array = true, cache
		return
	}
	for i := 0; i < len(children) && constants > 0; i++ {
		if code := ast.CodegenOf(children[i]); k.isConstant(children[i]) {
			*code = k.c.Cache(*code)
		}
	}
}

// markConstant reports whether a child can be cached, and if so tells the
// runtime.
func (k cacher) markConstant(child ast.Node) bool {
	switch child := child.(type) {
	case *ast.Element:
		if subtreeConstness(k.c, child) >= ast.CanCache {
			child.Codegen.(*ast.VNodeCall).PatchFlag = ast.PatchCached
			return true
		}
	case *ast.TextCall:
		call, ok := child.Codegen.(*ast.Call)
		if ok && Constness(child) >= ast.CanCache {
			call.Args = append(call.Args[:0], child.Content, annotated(k.c, "-1 /* CACHED */"))
			return true
		}
	}
	return false
}

// isConstant reports whether markConstant has accepted a child, or one of its
// siblings if it is text.
func (k cacher) isConstant(child ast.Node) bool {
	switch child := child.(type) {
	case *ast.Element:
		switch code := child.Codegen.(type) {
		case *ast.VNodeCall:
			return code.PatchFlag == ast.PatchCached
		case *ast.Call:
			return code.Callee == ast.CreateStaticVNode
		}
	case *ast.TextCall:
		return Constness(child) >= ast.CanCache
	}
	return false
}

func (k cacher) descend(child, parent ast.Node, isRoot bool) {
	switch child := child.(type) {
	case *ast.Element:
		vnode, ok := child.Codegen.(*ast.VNodeCall)
		if ok && child.TagType == ast.PlainTag && (isRoot || vnode.Const == ast.NotConstant) {
			k.hoistProps(vnode)
		}
		// A slot's content may be rendered more than once, or taken apart.
		if child.TagType == ast.ComponentTag {
			k.merger = nil
		}
		k.list(child, parent, false)
	case *ast.For:
		k.list(child, parent, len(child.Children) == 1)
	case *ast.If:
		for _, branch := range child.Branches {
			k.list(branch, parent, len(branch.Children) == 1)
		}
	}
}

func (k cacher) hoistProps(vnode *ast.VNodeCall) {
	propsAreFixed := vnode.PatchFlag == 0 || vnode.PatchFlag == ast.PatchNeedPatch || vnode.PatchFlag == ast.PatchText
	if vnode.Props != nil && propsAreFixed && propsConstness(vnode.Props) >= ast.CanCache {
		vnode.Props = k.c.Hoist(vnode.Props)
	}
	if vnode.DynamicProps != nil {
		vnode.DynamicProps = k.c.Hoist(vnode.DynamicProps)
	}
}

// childArray returns the place in the output that holds all of parent's
// children as one array, or nil.
func childArray(parent, grandparent ast.Node) *ast.Node {
	el, ok := parent.(*ast.Element)
	if !ok {
		return nil
	}
	switch code := el.Codegen.(type) {
	case *ast.VNodeCall:
		if el.TagType == ast.PlainTag && code.Children != nil && code.Children.Kind() == ast.KindArray {
			return &code.Children
		}
		if slots := slotsObject(el); slots != nil && slots.Properties[0].Name == "default" {
			if fn, ok := slots.Properties[0].Value.(*ast.Function); ok {
				return &fn.Returns
			}
		}
	case *ast.Function:
		if slotsObject(grandparent) != nil {
			return &code.Returns
		}
	}
	return nil
}

// slotsObject returns the slots of a component if they are a plain object.
func slotsObject(n ast.Node) *ast.Object {
	if el, ok := n.(*ast.Element); ok && el.TagType == ast.ComponentTag {
		if vnode, ok := el.Codegen.(*ast.VNodeCall); ok {
			slots, _ := vnode.Children.(*ast.Object)
			return slots
		}
	}
	return nil
}

// mergeRuns offers the merger each run of constant children. The list keeps its
// length, because output nodes share it.
func (k cacher) mergeRuns(children []ast.Node) {
	for start := 0; start < len(children); start++ {
		end := start
		for end < len(children) && k.isConstant(children[end]) && k.merger.Accepts(k.c, children[end]) {
			end++
		}
		if end == start {
			continue
		}
		if merged := k.merger.Merge(k.c, children[start:end]); merged != nil {
			for i := start + 1; i < end; i++ {
				children[i] = ast.Removed{}
			}
			*ast.CodegenOf(children[start]) = merged
		}
		start = end
	}
}
