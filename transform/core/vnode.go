package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// useCreator records the helpers that a vnode is printed with.
func useCreator(c *transform.Context, vnode *ast.VNodeCall) {
	if vnode.IsBlock {
		c.Helper(ast.OpenBlock)
	}
	c.Helper(vnode.Creator(c.Options.InSSR))
}

func releaseCreator(c *transform.Context, vnode *ast.VNodeCall) {
	if vnode.IsBlock {
		c.ReleaseHelper(ast.OpenBlock)
	}
	c.ReleaseHelper(vnode.Creator(c.Options.InSSR))
}

func setBlock(c *transform.Context, vnode *ast.VNodeCall, isBlock bool) {
	if vnode.IsBlock != isBlock {
		releaseCreator(c, vnode)
		vnode.IsBlock = isBlock
		useCreator(c, vnode)
	}
}

// fragment returns a block with no element of its own. key may be nil.
func fragment(c *transform.Context, key *ast.Property, children ast.Node, flag ast.PatchFlag, span ast.Span) *ast.VNodeCall {
	vnode := c.New.VNodeCall(c.Helper(ast.Fragment), span)
	vnode.Children, vnode.PatchFlag, vnode.IsBlock = children, flag, true
	if key != nil {
		vnode.Props = c.New.Object(c.New.Properties(key))
	}
	useCreator(c, vnode)
	return vnode
}

// devRootFlag marks a fragment that exists only for the sake of comments, so
// that attributes still fall through to its one real child.
func devRootFlag(c *transform.Context, children []ast.Node) ast.PatchFlag {
	if c.Options.IsProd || soleContent(children) == nil {
		return 0
	}
	return ast.PatchDevRootFragment
}

// soleContent returns the only node that is not a comment, or nil.
func soleContent(children []ast.Node) (only ast.Node) {
	for _, child := range children {
		if child.Kind() == ast.KindComment {
			continue
		}
		if only != nil {
			return nil
		}
		only = child
	}
	return only
}

// RootVNode returns the pass that makes the template's content the result of
// the render function.
func RootVNode() transform.Pass {
	return transform.Enter(func(c *transform.Context, root *ast.Root) {
		switch len(root.Children) {
		case 0:
		case 1:
			if el, ok := root.Children[0].(*ast.Element); ok {
				if vnode, ok := el.Codegen.(*ast.VNodeCall); ok {
					setBlock(c, vnode, true)
				}
			}
			c.SetBody(root.Children[0])
		default:
			flag := ast.PatchStableFragment | devRootFlag(c, root.Children)
			c.SetBody(fragment(c, nil, c.New.Array(root.Children), flag, ast.Span{}))
		}
	}).Named("root")
}
