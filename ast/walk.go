package ast

import "iter"

// Inspect calls f for a template node and, if f returns true, for everything
// in it, in source order: props, their arguments and expressions, and
// children. A v-for is visited by its parts. Inspect does not enter output
// nodes.
func Inspect(n Node, f func(Node) bool) {
	if n.Kind() == KindRemoved || !f(n) {
		return
	}
	switch n := n.(type) {
	case *Element:
		inspectAll(n.Props, f)
	case *Directive:
		if n.Loop != nil {
			inspectExpressions(f, n.Arg, n.Loop.Value, n.Loop.Key, n.Loop.Index, n.Loop.Source)
		} else {
			inspectExpressions(f, n.Arg, n.Exp)
		}
	case *Interpolation:
		Inspect(n.Exp, f)
	case *If:
		inspectAll(n.Branches, f)
	case *Branch:
		inspectExpressions(f, n.Condition)
	case *For:
		inspectExpressions(f, n.Value, n.Key, n.Index, n.Source)
	case *TextCall:
		Inspect(n.Content, f)
	case *Compound:
		for _, part := range n.Parts {
			if part.Kind() != KindRaw {
				Inspect(part, f)
			}
		}
	}
	if children := ChildrenOf(n); children != nil {
		inspectAll(*children, f)
	}
}

func inspectAll[N Node](nodes []N, f func(Node) bool) {
	for _, n := range nodes {
		Inspect(n, f)
	}
}

func inspectExpressions(f func(Node) bool, list ...*Expression) {
	for _, e := range list {
		if e != nil {
			f(e)
		}
	}
}

// Preorder returns the nodes that [Inspect] visits.
func Preorder(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		more := true
		Inspect(n, func(n Node) bool {
			more = more && yield(n)
			return more
		})
	}
}

// ChildrenOf returns the Children field of n, or nil if it has none.
func ChildrenOf(n Node) *[]Node {
	switch n := n.(type) {
	case *Element:
		return &n.Children
	case *Branch:
		return &n.Children
	case *For:
		return &n.Children
	case *Root:
		return &n.Children
	}
	return nil
}

// CodegenOf returns the Codegen field of n, or nil if it has none.
func CodegenOf(n Node) *Node {
	switch n := n.(type) {
	case *Element:
		return &n.Codegen
	case *TextCall:
		return &n.Codegen
	case *If:
		return &n.Codegen
	case *For:
		return &n.Codegen
	}
	return nil
}
