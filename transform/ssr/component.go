package ssr

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/slab"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// A component is what the walk has prepared for the layout of a component.
// A <template v-slot> has one too, for the copy of its content.
type component struct {
	definition ast.Node   // from core.Component
	pristine   []ast.Node // a copy of the content, for its vnode form
	slots      []slot
	attrs      ast.Node // of a TransitionGroup's tag
}

// A slot is a function whose body is yet to be laid out.
type slot struct {
	fn       *ast.Function
	children []ast.Node
	vnodes   ast.Node // the statement for a caller that wants vnodes
}

// prepared holds the components of one compile.
type prepared struct {
	all   slab.Of[component]
	byTag map[*ast.Element]*component
	open  []openComponent // outermost first; the walk may have left the last ones
}

type openComponent struct {
	el    *ast.Element
	depth int
}

// around returns the number of components among the current node's ancestors.
// A removed one is not exited, so this checks where the walk is.
func (p *prepared) around(c *transform.Context) int {
	for len(p.open) > 0 {
		last := p.open[len(p.open)-1]
		if c.Ancestor(c.Depth()-last.depth) == ast.Node(last.el) {
			break
		}
		p.open = p.open[:len(p.open)-1]
	}
	return len(p.open)
}

func componentOf(c *transform.Context, el *ast.Element) *component {
	state := transform.State[prepared](c)
	comp := state.byTag[el]
	if comp == nil {
		if state.byTag == nil {
			state.byTag = map[*ast.Element]*component{}
		}
		comp = slab.New(&state.all)
		state.byTag[el] = comp
	}
	return comp
}

// components sets the Codegen of each component to the call that renders it.
func components() transform.Pass {
	return transform.Visit(enterComponent, exitComponent).Of(ast.ComponentTag, ast.TemplateTag).Named("component")
}

func enterComponent(c *transform.Context, el *ast.Element) {
	if el.TagType == ast.ComponentTag {
		comp, state := componentOf(c, el), transform.State[prepared](c)
		around := state.around(c)
		state.open = append(state.open, openComponent{el, c.Depth()})
		if comp.definition = core.Component(c, el); comp.definition.Kind() != ast.KindHelper {
			comp.pristine = copyContent(c, el, around)
		}
	} else if core.SlotDirective(el) != nil {
		parent, ok := c.Parent().(*ast.Element)
		if ok && parent.TagType == ast.ComponentTag && componentOf(c, parent).definition.Kind() != ast.KindHelper {
			componentOf(c, el).pristine = copyContent(c, el, transform.State[prepared](c).around(c))
		}
	}
}

func exitComponent(c *transform.Context, el *ast.Element) {
	if el.TagType != ast.ComponentTag {
		return
	}
	comp := componentOf(c, el)
	if builtIn, ok := comp.definition.(ast.Helper); ok {
		prepareBuiltIn(c, el, builtIn, comp)
		return
	}
	slots := ast.Node(c.New.Raw("null"))
	if len(el.Children) > 0 {
		slots, _ = core.BuildSlots(c, el, func(c *transform.Context, s core.Slot) *ast.Function {
			fn := slotFunction(c, s)
			comp.slots = append(comp.slots, slot{fn, s.Children, slotVNodes(c, s)})
			return fn
		})
	}
	target := core.TargetOf(comp.definition)
	props := mergeProps(c, core.BuildProps(c, el, el.Props, target))
	if props == nil {
		props = c.New.Raw("null")
	}

	var call *ast.Call
	if parent := c.New.Raw("_parent"); target.Dynamic {
		// It may be an element or a vnode, which only createVNode sorts out.
		render := c.Helper(ast.SSRRenderVNode)
		call = c.New.Call(render, c.New.Raw("_push"), c.Call(ast.CreateVNode, comp.definition, props, slots), parent)
	} else {
		call = c.Call(ast.SSRRenderComponent, comp.definition, props, slots, parent)
	}
	call.Span, el.Codegen = el.Span, call
}

func slotFunction(c *transform.Context, s core.Slot) *ast.Function {
	params := ast.Node(s.Params)
	if s.Params == nil || s.Params.Content == "" {
		params = c.New.Raw("_")
	}
	fn := c.New.Function(nil, params, c.New.Raw("_push, _parent, _scopeId"))
	fn.Span, fn.IsSlot = s.Owner.Span, true
	return fn
}

// slotVNodes compiles a slot's content as the client would.
func slotVNodes(c *transform.Context, s core.Slot) ast.Node {
	// In a template of its own, the content sees the slot's variables.
	wrapper := c.New.Element("template", s.Owner.Span)
	wrapper.TagType, wrapper.Children = ast.TemplateTag, componentOf(c, s.Owner).pristine
	if s.Loose {
		wrapper.Children = slices.DeleteFunc(wrapper.Children, isComment)
	}
	dir := c.New.Directive("slot", s.Owner.Span)
	if dir.Exp = s.Params; s.Loop != nil {
		wrapper.Props = c.New.Props(dir, s.Loop)
	} else {
		wrapper.Props = c.New.Props(dir)
	}
	c.VisitAsClient(wrapper)
	return &ast.Return{Value: c.New.Array(wrapper.Children)}
}

func (l *layout) component(el *ast.Element, inSlot bool) {
	c, comp := l.c, componentOf(l.c, el)
	call, ok := el.Codegen.(*ast.Call)
	if builtIn, isBuiltIn := comp.definition.(ast.Helper); isBuiltIn || !ok {
		l.builtIn(el, builtIn, comp, inSlot)
		return
	}
	for _, s := range comp.slots {
		outer := l.hasScopeID
		l.hasScopeID = true
		s.fn.Body = c.New.IfStatement(c.New.Raw("_push"), l.block(s.children, mode{inSlot: true}), s.vnodes)
		l.hasScopeID = outer
	}
	if l.hasScopeID {
		call.Args = append(call.Args, c.New.Raw("_scopeId"))
	}
	if call.Callee == ast.SSRRenderComponent {
		call = l.push(call)
	}
	l.statement(call)
}

func isComment(n ast.Node) bool { return n.Kind() == ast.KindComment }
