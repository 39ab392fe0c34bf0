package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/slab"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// A component is what the walk has prepared for the layout of a component.
type component struct {
	definition ast.Node     // from core.Component
	pristine   *ast.Element // a copy for the vnode form of the slots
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
}

func componentOf(c *transform.Context, el *ast.Element) *component {
	state := transform.State[prepared](c)
	comp := state.byTag[el]
	if comp == nil {
		if state.byTag == nil {
			state.byTag = map[*ast.Element]*component{}
		}
		comp = state.all.New()
		state.byTag[el] = comp
	}
	return comp
}

// components sets the Codegen of each component to the call that renders it.
func components() transform.Pass {
	return transform.Visit(enterComponent, exitComponent).Named("component")
}

func enterComponent(c *transform.Context, el *ast.Element) {
	if el.TagType != ast.ComponentTag {
		return
	}
	comp := componentOf(c, el)
	comp.definition = core.Component(c, el)
	if comp.definition.Kind() != ast.KindHelper && len(el.Children) > 0 {
		comp.pristine = copyForSlots(c, el)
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
	if comp.pristine != nil {
		core.BuildSlots(c, comp.pristine, func(c *transform.Context, s core.Slot) *ast.Function {
			comp.slots = append(comp.slots, slot{vnodes: slotVNodes(c, s)})
			return c.New.Function(nil)
		})
	}
	target := core.TargetOf(comp.definition)
	props, slots := mergeProps(c, core.BuildProps(c, el, el.Props, target)), ast.Node(c.New.Raw("null"))
	if props == nil {
		props = c.New.Raw("null")
	}
	built := 0
	if len(el.Children) > 0 {
		slots, _ = core.BuildSlots(c, el, func(c *transform.Context, s core.Slot) *ast.Function {
			if built == len(comp.slots) {
				comp.slots = append(comp.slots, slot{})
			}
			fn := slotFunction(c, s)
			comp.slots[built].fn, comp.slots[built].children = fn, s.Children
			built++
			return fn
		})
	}
	comp.slots = comp.slots[:built]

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
	fn.Span, fn.IsSlot = s.Span, true
	return fn
}

// slotVNodes compiles a slot's content as the client would.
func slotVNodes(c *transform.Context, s core.Slot) ast.Node {
	// In a template of its own, the content sees the slot's variables.
	wrapper := c.New.Element("template", s.Span)
	wrapper.TagType, wrapper.Children = ast.TemplateTag, s.Children
	dir := c.New.Directive("slot", s.Span)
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
		s.fn.Body = &ast.IfStatement{Test: c.New.Raw("_push"), Then: l.block(s.children, mode{inSlot: true}), Else: s.vnodes}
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
