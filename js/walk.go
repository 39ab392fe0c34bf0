package js

import (
	"iter"
	"slices"
)

// Inspect visits the tree below root in depth-first source order. It calls
// f(node); if that returns true, it visits the node's children and then calls
// f(nil). It does not recurse, so a tree may have any depth.
func Inspect(root Node, f func(Node) bool) {
	if root == nil {
		return
	}
	pending := append(make([]Node, 0, 32), root)
	for len(pending) > 0 {
		last := len(pending) - 1
		n := pending[last]
		if !f(n) || n == nil {
			pending = pending[:last]
			continue
		}
		pending[last] = nil
		pending = pushChildren(pending, n)
	}
}

// Preorder returns an iterator over root and all nodes below it, in
// depth-first source order.
func Preorder(root Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		pending := children(make([]Node, 0, 32)).node(root)
		for len(pending) > 0 {
			last := len(pending) - 1
			n := pending[last]
			if !yield(n) {
				return
			}
			pending = pushChildren(pending[:last], n)
		}
	}
}

// pushChildren puts the children of n on a stack, with the first on top.
func pushChildren(stack []Node, n Node) []Node {
	base := len(stack)
	stack = AppendChildren(stack, n)
	slices.Reverse(stack[base:])
	return stack
}
