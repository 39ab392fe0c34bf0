package dom

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// From these sizes on, setting innerHTML beats creating vnodes.
const (
	enoughNodes             = 20
	enoughElementsWithProps = 5
)

// canStringify reports whether the browser's parser would build from a constant
// node's HTML what the runtime builds from its vnode.
func canStringify(c *transform.Context, n ast.Node) bool {
	el, ok := n.(*ast.Element)
	if !ok {
		return true
	}
	switch el.Tag {
	case "caption", "thead", "tr", "th", "tbody", "td", "tfoot", "colgroup", "col":
		return false // dropped outside a <table>
	}
	return el.Directive("once") == nil && hasPlainAttributes(c, el)
}

func hasPlainAttributes(c *transform.Context, n ast.Node) bool {
	el, ok := n.(*ast.Element)
	if !ok {
		return true
	}
	for _, p := range el.Props {
		name := ast.PropName(p)
		if name == "" {
			continue
		}
		if !isKnownAttribute(name, el.Namespace) {
			return false
		}
		if dir, ok := p.(*ast.Directive); ok && !isPlainBinding(c, el, name, dir.Exp) {
			return false
		}
	}
	return !slices.ContainsFunc(el.Children, func(child ast.Node) bool { return !hasPlainAttributes(c, child) })
}

func isKnownAttribute(name string, ns ast.Namespace) bool {
	return ns == ast.HTML && htmlinfo.IsKnownHTMLAttr(name) ||
		ns == ast.SVG && htmlinfo.IsKnownSVGAttr(name) ||
		ns == ast.MathML && htmlinfo.IsKnownMathMLAttr(name) ||
		strings.HasPrefix(name, "data-") || strings.HasPrefix(name, "aria-")
}

// isPlainBinding rejects values that the runtime keeps as more than a string.
func isPlainBinding(c *transform.Context, el *ast.Element, name string, value *ast.Expression) bool {
	switch {
	case value == nil || value.IsCompound() || value.Const < ast.CanStringify:
		return false
	case name == "value":
		return el.Tag != "option" || el.Namespace != ast.HTML
	}
	return !isSwitch(name) || !c.Options.IsCustomElement(el.Tag)
}

// isSwitch reports whether an attribute is left out when its value is false.
func isSwitch(name string) bool { return name == "hidden" || htmlinfo.IsBooleanAttr(name) }

// stringify returns a static vnode for a run of nodes, if it is large enough
// and all its values can be computed now.
func stringify(c *transform.Context, run []ast.Node) *ast.Call {
	if nodes, withProps := measure(run); nodes < enoughNodes && withProps < enoughElementsWithProps {
		return nil
	}
	w := htmlWriter{c: c, code: c.New.Compound()}
	if w.nodes(run); w.failed {
		return nil
	}
	w.flush()
	call := c.Call(ast.CreateStaticVNode, w.code, c.New.Raw(strconv.Itoa(len(run))))
	call.Span = core.SpanOf(run)
	return call
}

func measure(list []ast.Node) (nodes, withProps int) {
	nodes = len(list)
	for _, n := range list {
		if el, ok := n.(*ast.Element); ok {
			inside, insideWithProps := measure(el.Children)
			nodes, withProps = nodes+inside, withProps+insideWithProps+min(len(el.Props), 1)
		}
	}
	return nodes, withProps
}
