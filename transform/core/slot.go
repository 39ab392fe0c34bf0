package core

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/transform"
)

// A Slot is the content that a component is given under one name.
type Slot struct {
	Owner    *ast.Element    // the <template v-slot>, or else the component
	Params   *ast.Expression // may be nil
	Loop     *ast.Directive  // the v-for that repeats the slot; may be nil
	Children []ast.Node
	Loose    bool // Children is what stands between the templates, without comments
}

// A SlotFunc returns the function that renders a slot.
type SlotFunc func(c *transform.Context, slot Slot) *ast.Function

func slotFunction(c *transform.Context, slot Slot) *ast.Function {
	fn := c.New.Function(c.New.Array(slot.Children))
	fn.Span, fn.IsSlot = slot.Owner.Span, true
	if slot.Params != nil {
		fn.Params = c.New.Nodes(slot.Params)
	}
	return fn
}

type slotsBuilder struct {
	c      *transform.Context
	render SlotFunc

	fixed   []*ast.Property // slots that are always there
	names   ordered.Set     // those of them that a <template> names
	varying []ast.Node      // slots under v-if or v-for
	dynamic bool

	lastTest *ast.Conditional // where a v-else continues
	chained  int
	branches int
}

// BuildSlots returns the slots object of a component, and whether the slots can
// change when the parent renders again.
func BuildSlots(c *transform.Context, component *ast.Element, render SlotFunc) (slots ast.Node, dynamic bool) {
	c.Helper(ast.WithCtx)
	inside := contentOf(c, component)
	b := slotsBuilder{c: c, render: render, dynamic: capturesVariables(c, component, inside)}
	firstTemplate := slices.IndexFunc(component.Children, func(n ast.Node) bool { return SlotDirective(n) != nil })
	own := component.Directive("slot")
	if own == nil && firstTemplate >= 0 {
		b.templates(component)
	} else {
		whole := Slot{Owner: component, Children: component.Children}
		if own != nil {
			whole.Params = own.Exp
		}
		b.fixed = append(c.New.MakeProperties(2), b.property(own, render(c, whole)))
		if firstTemplate >= 0 {
			c.Error(diag.VSlotMixedUsage, SlotDirective(component.Children[firstTemplate]).Span)
		}
	}

	stability := "1 /* STABLE */"
	if b.dynamic {
		stability = "2 /* DYNAMIC */"
	} else if inside.hasOutlet {
		stability = "3 /* FORWARDED */"
	}
	object := c.New.Object(append(b.fixed, c.New.Property("_", annotated(c, stability))))
	if object.Span = component.Span; len(b.varying) == 0 {
		return object, b.dynamic
	}
	return c.Call(ast.CreateSlots, object, c.New.Array(b.varying)), true
}

// SlotDirective returns the directive of a <template v-slot>, or nil.
func SlotDirective(n ast.Node) *ast.Directive {
	if el, ok := n.(*ast.Element); ok && el.TagType == ast.TemplateTag {
		return el.Directive("slot")
	}
	return nil
}

// property names a slot after the argument of dir, which may be nil.
func (b *slotsBuilder) property(dir *ast.Directive, fn *ast.Function) *ast.Property {
	if dir == nil || dir.Arg == nil {
		return b.c.New.Property("default", fn)
	}
	b.dynamic = b.dynamic || !dir.Arg.Static
	return b.c.New.PropertyFor(dir.Arg, fn)
}

// templates makes a slot of each <template v-slot>, and a default one of the
// other children.
func (b *slotsBuilder) templates(component *ast.Element) {
	c, count := b.c, len(component.Children)
	b.fixed, b.names = c.New.MakeProperties(count+1), ordered.In(c.New.MakeStrings(count))
	loose, hasContent := c.New.MakeNodes(count), false
	var previous ast.Node
	for _, child := range component.Children {
		if dir := SlotDirective(child); dir != nil {
			b.template(child.(*ast.Element), dir, previous)
		} else if child.Kind() != ast.KindComment {
			loose, hasContent = append(loose, child), hasContent || !isWhitespace(child)
		}
		if !IsCommentOrWhitespace(child) {
			previous = child
		}
	}
	switch {
	case !hasContent:
	case b.names.Index("default") >= 0:
		c.Error(diag.VSlotExtraneousDefaultChildren, loose[0].Loc())
	default:
		b.fixed = append(b.fixed, b.property(nil, b.render(c, Slot{Owner: component, Children: loose, Loose: true})))
	}
}

func (b *slotsBuilder) template(el *ast.Element, dir *ast.Directive, previous ast.Node) {
	c, loop := b.c, el.ValuedDirective("for")
	slot := b.property(dir, b.render(c, Slot{Owner: el, Params: dir.Exp, Loop: loop, Children: el.Children}))
	otherwise := cmp.Or(el.Directive("else-if"), el.Directive("else"))
	switch condition := el.ValuedDirective("if"); {
	case condition != nil:
		b.chained, b.lastTest = 0, b.test(condition.Exp, slot)
		b.addVarying(b.lastTest)
	case otherwise != nil:
		b.otherwise(otherwise, slot, previous)
	case loop != nil && loop.Loop == nil:
		c.Error(diag.VForMalformedExpression, loop.Span)
	case loop != nil:
		each := c.New.Function(b.entry(slot))
		each.Params, each.Braces = LoopParams(c, loop.Loop, nil), true
		b.addVarying(c.Call(ast.RenderList, loop.Loop.Source, each))
	default:
		if slot.Name != "" {
			if _, isNew := b.names.Add(slot.Name); !isNew {
				c.Error(diag.VSlotDuplicateNames, dir.Span)
				return
			}
		}
		b.fixed = append(b.fixed, slot)
		if dir.Arg != nil {
			el.Codegen = slot.Value // where caching finds the function
		}
	}
}

func (b *slotsBuilder) addVarying(entry ast.Node) {
	b.varying, b.dynamic = append(b.varying, entry), true
}

// otherwise continues the chain of conditions that previous is part of.
func (b *slotsBuilder) otherwise(dir *ast.Directive, slot *ast.Property, previous ast.Node) {
	el, ok := previous.(*ast.Element)
	if !ok || el.TagType != ast.TemplateTag || el.ValuedDirective("if") == nil && el.ValuedDirective("else-if") == nil || b.lastTest == nil {
		b.c.Error(diag.VElseNoAdjacentIf, dir.Span)
		return
	}
	if b.chained++; b.chained >= b.c.Options.Limits.Depth {
		b.c.TooDeep(dir.Span)
	}
	if dir.Exp == nil {
		b.lastTest.Else = b.branch(slot)
		return
	}
	next := b.test(dir.Exp, slot)
	b.lastTest.Else, b.lastTest = next, next
}

func (b *slotsBuilder) test(condition *ast.Expression, slot *ast.Property) *ast.Conditional {
	return b.c.New.Conditional(condition, b.branch(slot), b.c.New.Raw("undefined"))
}

// branch is an entry with a key, so that the runtime can tell branches apart.
func (b *slotsBuilder) branch(slot *ast.Property) *ast.Object {
	entry := b.entry(slot)
	entry.Properties = append(entry.Properties, b.c.New.Property("key", b.c.New.Text(strconv.Itoa(b.branches), ast.Span{})))
	b.branches++
	return entry
}

// entry describes a slot to createSlots.
func (b *slotsBuilder) entry(slot *ast.Property) *ast.Object {
	a, name := b.c.New, slot.Computed
	if name == nil {
		name = a.Text(slot.Name, slot.Span)
	}
	return a.Object(append(a.MakeProperties(3), a.Property("name", name), a.Property("fn", slot.Value)))
}
