package core

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/transform"
)

// A Target says what props are built for. The zero Target is an element in the
// browser.
type Target struct {
	Component bool
	Dynamic   bool // <component :is>
	Markup    bool // the props become attributes in a string, so listeners are dropped
}

// TargetOf returns the target for a result of [Component].
func TargetOf(component ast.Node) Target {
	return Target{Component: true, Dynamic: component.Kind() == ast.KindCall}
}

// Props are an element's attributes and directives, compiled.
type Props struct {
	Value      ast.Node // an object, a call or an expression; nil if there are no props
	Directives []RuntimeDirective

	flag          ast.PatchFlag
	dynamicNames  ast.Node
	needsPatch    bool
	hasBoundKey   bool
	blockRequired bool
}

// A propsBuilder collects props into object literals. A v-bind or v-on of a
// whole object ends a literal, and the pieces are merged when rendering.
type propsBuilder struct {
	c      *transform.Context
	el     *ast.Element
	target Target
	Props

	pieces  []ast.Node
	literal []*ast.Property
	names   ordered.Set     // the fixed keys of literal
	named   []*ast.Property // their properties
	changes changes
}

// BuildProps compiles some or all of el's props.
func BuildProps(c *transform.Context, el *ast.Element, props []ast.Prop, target Target) Props {
	if len(props) == 0 {
		return Props{}
	}
	room := len(props) + 1
	b := propsBuilder{
		c: c, el: el, target: target,
		literal: c.New.MakeProperties(room), named: c.New.MakeProperties(room), names: ordered.In(c.New.MakeStrings(room)),
	}
	b.changes.names = ordered.In(c.New.MakeStrings(room))
	for _, p := range props {
		switch p := p.(type) {
		case *ast.Attribute:
			b.attribute(p)
		case *ast.Directive:
			b.directive(p)
		}
	}
	b.finish()
	return b.Props
}

func (b *propsBuilder) attribute(attr *ast.Attribute) {
	c, text := b.c, attr.Value
	if text == nil {
		text = c.New.Text("", attr.Span)
	}
	value := ast.Node(text)
	switch attr.Name {
	case "is":
		if isDynamicTag(b.el.Tag) || strings.HasPrefix(text.Content, nativeTagPrefix) {
			return
		}
	case "ref":
		b.changes.hasHook = true
		b.markLoopRef()
		// Inline code has no setup object to find the ref in, so it passes the ref.
		if c.Options.Inline && mayHoldRef(c.Options.BindingMetadata.Kind(text.Content)) {
			b.add(c.New.Property("ref_key", text))
			value = c.Code(text.Content, text.Span, ast.NotConstant)
		}
	}
	property := c.New.Property(attr.Name, value)
	property.Span = attr.NameSpan
	b.add(property)
}

func (b *propsBuilder) directive(dir *ast.Directive) {
	c, hasChildren := b.c, len(b.el.Children) > 0
	switch dir.Name {
	case "slot":
		if !b.target.Component {
			c.Error(diag.VSlotMisplaced, dir.Span)
		}
		return
	case "once", "memo", "is":
		return
	case "bind":
		if !b.binding(dir) {
			return
		}
	case "on":
		if b.target.Markup {
			return
		}
		if dir.Arg == nil {
			b.listeners(dir)
			return
		}
		// The hook must run before the children are patched.
		if event := dir.Arg.Content; hasChildren && dir.Arg.Static && strings.HasPrefix(event, "vue:") && names.Camelize(event) == "vue:beforeUpdate" {
			b.blockRequired = true
		}
	}

	result, ok := c.CompileDirective(b.el, dir)
	if !ok && !htmlinfo.IsBuiltInDirective(dir.Name) {
		// So must a custom directive's beforeUpdate.
		result.Runtime, b.blockRequired = true, b.blockRequired || hasChildren
	}
	if result.Runtime {
		b.Directives = append(b.Directives, RuntimeDirective{dir, result.Helper})
	}
	for _, property := range result.Props {
		b.changes.note(property, b.target)
	}
	// A computed event may be one that is already there: merging keeps both.
	if dir.Name == "on" && !dir.Arg.Static {
		b.merge(c.New.Object(result.Props))
		return
	}
	for _, property := range result.Props {
		b.add(property)
	}
}

// binding handles what is special about a v-bind, and reports whether it is
// left to be compiled.
func (b *propsBuilder) binding(dir *ast.Directive) bool {
	if dir.Arg == nil {
		if b.changes.unknownKeys = true; dir.Exp == nil {
			b.c.Error(diag.VBindNoExpression, dir.Span)
			return false
		}
		b.endLiteral()
		b.markLoopRef()
		b.merge(dir.Exp)
		return false
	}
	switch ast.PropName(dir) {
	case "is":
		if isDynamicTag(b.el.Tag) {
			return false
		}
	case "key":
		b.hasBoundKey = true
	case "ref":
		b.markLoopRef()
	}
	if dir.HasModifier("prop") {
		b.flag |= ast.PatchNeedHydration
	}
	return true
}

// listeners handles v-on="object".
func (b *propsBuilder) listeners(dir *ast.Directive) {
	if b.changes.unknownKeys = true; dir.Exp == nil {
		b.c.Error(diag.VOnNoExpression, dir.Span)
		return
	}
	call := b.c.Call(ast.ToHandlers, dir.Exp)
	if call.Span = dir.Span; !b.target.Component {
		call.Args = append(call.Args, b.c.New.Raw("true")) // keep the case of events
	}
	b.merge(call)
}

// markLoopRef tells the runtime to collect a ref inside v-for into an array.
func (b *propsBuilder) markLoopRef() {
	if b.c.In(transform.ForScope) {
		b.add(b.c.New.Property("ref_for", b.c.New.Raw("true")))
	}
}

// add puts a property into the current literal. Of two with one name the first
// wins, unless their values combine.
func (b *propsBuilder) add(property *ast.Property) {
	if property.Computed != nil {
		b.literal = append(b.literal, property)
		return
	}
	name := property.Name
	if i, isNew := b.names.Add(name); isNew {
		b.literal, b.named = append(b.literal, property), append(b.named, property)
	} else if name == "class" || name == "style" || names.IsHandlerKey(name) {
		b.named[i].Value = Combine(b.c, b.named[i].Value, property.Value)
	}
}

// Combine returns an array of both values. If the first is an array that a pass
// has built, it grows.
func Combine(c *transform.Context, first, second ast.Node) *ast.Array {
	if array, ok := first.(*ast.Array); ok {
		array.Elements = append(array.Elements, second)
		return array
	}
	return c.New.Array(c.New.Nodes(first, second))
}

func (b *propsBuilder) merge(piece ast.Node) {
	b.endLiteral()
	b.addPiece(piece)
}

func (b *propsBuilder) addPiece(piece ast.Node) {
	if b.pieces == nil {
		b.pieces = b.c.New.MakeNodes(3)
	}
	b.pieces = append(b.pieces, piece)
}

func (b *propsBuilder) endLiteral() {
	if len(b.literal) > 0 {
		b.addPiece(b.takeLiteral())
	}
}

func (b *propsBuilder) takeLiteral() *ast.Object {
	object := b.c.New.Object(slices.Clip(b.literal))
	object.Span = b.el.Span
	b.literal, b.named = b.literal[len(b.literal):], b.named[:0]
	b.names.Truncate(0)
	return object
}

func (b *propsBuilder) finish() {
	c := b.c
	if len(b.pieces) == 0 && len(b.literal) > 0 {
		b.Value = b.takeLiteral()
	} else if b.endLiteral(); len(b.pieces) == 1 {
		b.Value = b.pieces[0]
	} else if len(b.pieces) > 1 {
		merged := c.Call(ast.MergeProps)
		merged.Span, merged.Args, b.Value = b.el.Span, b.pieces, merged
	}

	b.flag |= b.changes.flag()
	b.dynamicNames = b.changes.nameList(c)
	b.needsPatch = isUntracked(b.flag) && (b.changes.hasHook || len(b.Directives) > 0)
	if b.needsPatch && !b.hasBoundKey && !b.blockRequired {
		b.flag |= ast.PatchNeedPatch
	}
	if b.Value != nil && !c.Options.InSSR {
		b.Value = normalized(c, b.Value, b.changes.style)
	}
}
