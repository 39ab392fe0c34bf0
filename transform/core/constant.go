package core

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// Constness says how constant text or a value is. Any other node is not.
func Constness(n ast.Node) ast.Constness {
	switch n := n.(type) {
	case *ast.Text, *ast.Comment:
		return ast.CanStringify
	case *ast.Expression:
		return n.Const
	case *ast.Raw:
		return n.Const
	case *ast.Interpolation:
		return n.Exp.Const
	case *ast.TextCall:
		return Constness(n.Content)
	case *ast.Cache:
		return ast.CanCache
	case *ast.Compound:
		level := ast.CanStringify
		for _, part := range n.Parts {
			// Raw parts are the punctuation between the others.
			if part.Kind() != ast.KindRaw {
				level = min(level, Constness(part))
			}
		}
		return level
	}
	return ast.NotConstant
}

// subtreeConstness says how constant a child is with all that is in it.
func subtreeConstness(c *transform.Context, n ast.Node) ast.Constness {
	el, ok := n.(*ast.Element)
	if !ok {
		return Constness(n)
	}
	vnode, ok := el.Codegen.(*ast.VNodeCall)
	if !ok || el.TagType != ast.PlainTag {
		return ast.NotConstant
	}
	if !vnode.Analysed {
		vnode.Const, vnode.Analysed = elementConstness(c, el, vnode), true
	}
	return vnode.Const
}

func elementConstness(c *transform.Context, el *ast.Element, vnode *ast.VNodeCall) ast.Constness {
	if vnode.PatchFlag != 0 || vnode.IsBlock && !switchesNamespace(el) {
		return ast.NotConstant
	}
	level := propsConstness(vnode.Props)
	for i := 0; i < len(el.Children) && level > ast.NotConstant; i++ {
		level = min(level, subtreeConstness(c, el.Children[i]))
	}
	for _, p := range el.Props {
		dir, ok := p.(*ast.Directive)
		if ok && vnode.IsBlock {
			return ast.NotConstant
		}
		if ok && level > ast.CanSkipPatch && dir.Name == "bind" && dir.Exp != nil {
			level = min(level, dir.Exp.Const)
		}
	}
	// Nothing in a constant <svg> is updated, so it need not be a block.
	if level > ast.NotConstant {
		setBlock(c, vnode, false)
	}
	return level
}

// propsConstness says how constant the props of a vnode without PatchFullProps
// are.
func propsConstness(props ast.Node) ast.Constness {
	level := ast.CanStringify
	if object, ok := props.(*ast.Object); ok {
		for _, p := range object.Properties {
			level = min(level, PropConstness(p.Value))
		}
	}
	return level
}

// PropConstness says how constant the value of a prop is, for caching its
// element. It trusts only values that are one piece: a handler's wrapper
// or an expression with names may close over the render function's variables.
func PropConstness(value ast.Node) ast.Constness {
	switch value := value.(type) {
	case *ast.Text, *ast.Raw:
		return Constness(value)
	case *ast.Expression:
		if !value.IsCompound() {
			return value.Const
		}
	case *ast.Call:
		if value.Callee == ast.NormalizeClass || value.Callee == ast.NormalizeStyle {
			return PropConstness(value.Args[0])
		}
	}
	return ast.NotConstant
}
