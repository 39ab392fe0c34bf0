package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// The variables that hold what the roots of a template receive.
const (
	attrsVariable   = "_attrs"
	cssVarsVariable = "_cssVars"
)

var rootKinds = []ast.Kind{ast.KindRoot, ast.KindElement, ast.KindBranch, ast.KindFor}

func declare(c *transform.Context, variable string) {
	c.OpenScope(transform.Scope{Owner: c.Root(), Params: [3]*ast.Expression{c.New.Expression(variable, ast.Span{})}})
}

func bindObject(c *transform.Context, el *ast.Element, variable string) {
	dir := c.New.Directive("bind", ast.Span{})
	dir.Exp = c.Code(variable, ast.Span{}, ast.NotConstant)
	el.Props = append(el.Props, dir)
}

// isAtRoot reports whether n is a child of the root, or a branch of one.
func isAtRoot(c *transform.Context, n ast.Node) bool {
	if n.Kind() == ast.KindBranch {
		return c.Ancestor(2) == ast.Node(c.Root())
	}
	return c.Parent() == ast.Node(c.Root())
}

func rendersTag(el *ast.Element) bool {
	return el.TagType == ast.PlainTag || el.TagType == ast.ComponentTag
}

// fallthroughAttrs binds the attributes that the component was given to its
// root element, if it has just one.
func fallthroughAttrs() transform.Pass {
	return transform.Pass{Name: "fallthrough attributes", Kinds: rootKinds, Enter: func(c *transform.Context, n ast.Node) {
		if n.Kind() == ast.KindRoot {
			declare(c, attrsVariable)
		} else if isAtRoot(c, n) {
			if el, ok := attrsReceiver(c, n).(*ast.Element); ok && rendersTag(el) && el.ValuedDirective("for") == nil {
				bindObject(c, el, attrsVariable)
			}
		}
	}}
}

// attrsReceiver returns what gets the attributes in the place of n, or nil.
func attrsReceiver(c *transform.Context, n ast.Node) ast.Node {
	switch n := n.(type) {
	case *ast.Branch:
		// The answer is the same for all branches.
		last := transform.State[rootChain](c)
		if last.chain != c.Parent() {
			last.chain, last.isAlone = c.Parent(), isAlone(c, endsChain)
		}
		if last.isAlone {
			return firstOfOne(n.Children)
		}
	case *ast.Element:
		if !isAlone(c, isContent) {
			return nil
		}
		if builtIn := core.BuiltIn(c, n.Tag); n.TagType == ast.ComponentTag && (builtIn == ast.Transition || builtIn == ast.KeepAlive) {
			return firstOfOne(n.Children)
		}
		return n
	}
	return nil
}

type rootChain struct {
	chain   ast.Node
	isAlone bool
}

// isAlone reports whether there is no content before the current node, and no
// rival after it.
func isAlone(c *transform.Context, isRival func(ast.Node) bool) bool {
	before, after := c.Siblings()
	// Looking backwards stops at the nearest sibling, and so stays linear.
	for _, sibling := range slices.Backward(before) {
		if isContent(sibling) {
			return false
		}
	}
	return !slices.ContainsFunc(after, isRival)
}

func isContent(n ast.Node) bool { return !core.IsCommentOrWhitespace(n) }

// endsChain reports whether n is more than another branch of the v-if before it.
func endsChain(n ast.Node) bool {
	el, ok := n.(*ast.Element)
	if !ok {
		return isContent(n)
	}
	return el.ValuedDirective("if") != nil || !slices.ContainsFunc(el.Props, func(p ast.Prop) bool {
		dir, ok := p.(*ast.Directive)
		return ok && strings.Contains(dir.Name, "else")
	})
}

// firstOfOne returns the first of children if one of them is content. As in
// Vue, that may be a comment before it.
func firstOfOne(children []ast.Node) ast.Node {
	if i := slices.IndexFunc(children, isContent); i < 0 || slices.ContainsFunc(children[i+1:], isContent) {
		return nil
	}
	return children[0]
}

// cssVars binds the variables of v-bind() in CSS to every root element.
func cssVars() transform.Pass {
	return transform.Pass{Name: "CSS variables", Kinds: rootKinds, Enter: func(c *transform.Context, n ast.Node) {
		switch {
		case c.Options.SSRCSSVars == "":
		case n.Kind() == ast.KindRoot:
			declare(c, cssVarsVariable)
		case isAtRoot(c, n):
			bindCSSVars(c, n)
		}
	}}
}

func bindCSSVars(c *transform.Context, n ast.Node) {
	if el, ok := n.(*ast.Element); ok && el.TagType != ast.TemplateTag {
		if el.TagType == ast.SlotTag {
			return
		}
		// The other built-in components render no element of their own.
		if builtIn := core.BuiltIn(c, el.Tag); builtIn == ast.NoHelper || builtIn == ast.TransitionGroup {
			bindObject(c, el, cssVarsVariable)
			return
		}
	}
	if children := ast.ChildrenOf(n); children != nil {
		for _, child := range *children {
			bindCSSVars(c, child)
		}
	}
}
