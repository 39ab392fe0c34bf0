package ssr

import (
	"cmp"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// prepareBuiltIn does the part of a built-in component that needs the walk's
// scopes.
func prepareBuiltIn(c *transform.Context, el *ast.Element, builtIn ast.Helper, comp *component) {
	switch tag := el.ValuedProp("tag"); {
	case builtIn == ast.Suspense && len(el.Children) > 0:
		el.Codegen, _ = core.BuildSlots(c, el, func(c *transform.Context, s core.Slot) *ast.Function {
			fn := c.New.Function(nil)
			fn.Span, comp.slots = s.Owner.Span, append(comp.slots, slot{fn: fn, children: s.Children})
			return fn
		})
	case builtIn == ast.TransitionGroup && tag != nil:
		others := slices.DeleteFunc(c.New.Props(el.Props...), func(p ast.Prop) bool { return p == tag })
		props := core.BuildProps(c, el, others, core.Target{Component: true, Markup: true})
		if props.Value != nil || len(props.Directives) > 0 {
			render := c.Helper(ast.SSRRenderAttrs)
			comp.attrs = c.New.Call(render, mergeProps(c, props))
		}
	}
}

func (l *layout) builtIn(el *ast.Element, builtIn ast.Helper, comp *component, inSlot bool) {
	switch builtIn {
	case ast.Teleport:
		l.teleport(el)
	case ast.Suspense:
		l.suspense(el, comp)
	case ast.TransitionGroup:
		l.transitionGroup(el, comp)
	default:
		// A slot that pushes nothing would count as empty, and show its fallback.
		if inSlot {
			l.markup("")
		}
		if builtIn == ast.Transition {
			l.transition(el)
		} else {
			l.nodes(el.Children, mode{})
		}
	}
}

func (l *layout) teleport(el *ast.Element) {
	c := l.c
	target := ast.PropValue(el.ValuedProp("to"))
	if target == nil {
		c.Error(diag.SSRNoTeleportTarget, el.Span)
		return
	}
	disabled := ast.Node(c.New.Raw("false"))
	switch p := el.Prop("disabled").(type) {
	case *ast.Attribute:
		disabled = c.New.Raw("true")
	case *ast.Directive:
		disabled = cmp.Or(ast.PropValue(p), disabled)
	}
	content := c.New.Function(nil, c.New.Raw("_push"))
	content.Span, content.Body = el.Span, l.block(el.Children, mode{})
	l.statement(c.Call(ast.SSRRenderTeleport, c.New.Raw("_push"), content, target, disabled, c.New.Raw("_parent")))
}

func (l *layout) suspense(el *ast.Element, comp *component) {
	if el.Codegen == nil {
		return
	}
	for _, s := range comp.slots {
		s.fn.Body = l.block(s.children, mode{})
	}
	l.statement(l.c.Call(ast.SSRRenderSuspense, l.c.New.Raw("_push"), el.Codegen))
}

func (l *layout) transition(el *ast.Element) {
	children := slices.DeleteFunc(el.Children, isComment)
	// Content that is to appear stays hidden until the client takes it out.
	appears := el.Prop("appear") != nil
	if appears {
		l.markup("<template>")
	}
	l.nodes(children, mode{flat: true})
	if appears {
		l.markup("</template>")
	}
}

// transitionGroup writes the children as the one flat list, without comments,
// that the client makes of them.
func (l *layout) transitionGroup(el *ast.Element, comp *component) {
	tag := ast.PropValue(el.ValuedProp("tag"))
	if tag == nil {
		l.nodes(el.Children, mode{fragment: true, flat: true, noComments: true})
		return
	}
	if text, ok := tag.(*ast.Text); ok {
		tag = l.c.New.Markup(text.Content)
	}
	l.markup("<")
	l.part(tag)
	if comp.attrs != nil {
		l.part(comp.attrs)
	}
	if id := l.c.Options.ScopeID; id != "" {
		l.markup(" ", id)
	}
	l.markup(">")
	l.nodes(el.Children, mode{flat: true, noComments: true})
	l.markup("</")
	l.part(tag)
	l.markup(">")
}
