package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// renderTree renders a component that has no compiled template.
func (r *run) renderTree(in *instance, render value, slotScope string) {
	s, def := r.s, in.def
	var result value
	switch {
	case def.builtin != nil:
		result = def.builtin(r, in)
	case def.functional && def.hasProps:
		result = s.Call2(def.component, value{}, r.propsOf(in), r.setupContext(in))
	case def.functional:
		result = s.Call2(def.component, value{}, r.attrsOf(in), r.setupContext(in))
	case render.IsFunction():
		this := r.proxyOf(in)
		result = s.Call(render, this, this, s.NewArray(nil).Value(), r.propsOf(in), r.setupState(in), r.dataOf(in), this)
	case s.Get(def.component, "template").Truthy():
		s.Unsupported("the option template", "move the template to a .vue file")
	case def.module == nil:
		fail(s, "a component has neither a template nor a render function")
	}
	root := r.toVNode(result)
	if attrs := r.fallthroughAttrs(in); attrs.Truthy() && (root.kind == kindElement || root.kind == kindComponent) {
		root = r.cloneVNode(root, attrs)
	}
	if in.state != nil && len(in.state.directives) > 0 {
		root = r.cloneVNode(root, value{})
		root.directives = slices.Concat(root.directives, in.state.directives)
	}
	r.renderVNode(root, slotScope, true)
}

// fallthroughAttrs returns the attrs for the root of a render function.
func (r *run) fallthroughAttrs(in *instance) (kept value) {
	def := in.def
	restricted := def.functional && !def.hasProps
	for key, v := range r.s.Entries(in.attrs) {
		inherited := def.inheritAttrs && (!isModelListener(key) || def.prop(key[len("onUpdate:"):]) == nil)
		if restricted {
			inherited = inherited && (key == "class" || key == "style" || names.IsHandlerKey(key))
		}
		if inherited {
			r.s.Define(r.ensure(&kept).Object(), key, v)
		}
	}
	for key := range r.s.Entries(in.attrs) {
		if restricted && strings.HasPrefix(key, "data-v-") {
			r.s.Define(r.ensure(&kept).Object(), key, jsvalue.String(""))
		}
	}
	return kept
}

// renderVNode writes a vnode. isRoot says that the current component's render
// function returned it.
func (r *run) renderVNode(node *vnode, slotScope string, isRoot bool) {
	s, props := r.s, node.props
	s.Step()
	s.Enter()
	for _, b := range node.directives {
		props = r.mergeProps(props, r.directiveProps(b, r.wrap(node)))
	}
	switch node.kind {
	case kindElement:
		r.renderElement(node, props, slotScope, isRoot)
	case kindComponent:
		in := r.newInstance(r.definitionOf(node.of))
		in.owner, in.isRoot, in.slots = node.owner, isRoot, r.slotsFrom(node.children, node.owner)
		if len(node.directives) > 0 {
			r.stateOf(in).directives = node.directives
		}
		r.initProps(in, props)
		r.mount(in, slotScope)
	case kindText:
		r.push(jsvalue.EscapeHTML(r.textOf(node.children)))
	case kindComment:
		r.push("<!--" + stripCommentMarks(s, r.textOf(node.children)) + "-->")
	case kindStatic:
		r.push(r.textOf(node.children))
	case kindFragment:
		r.push(fragmentStart)
		r.renderChildren(node.children, joinWords(s, slotScope, node.slotScope))
		r.push(fragmentEnd)
	case kindTeleport:
		if target := get(s, props, "to").Str(); target != "" {
			r.teleport(target, includeBoolean(s.Get(props, "disabled")), func() { r.renderChildren(node.children, slotScope) })
		}
	case kindSuspense:
		r.renderVNode(r.suspenseContent(node.children), slotScope, false)
	case kindView:
		r.renderView(node.view)
	}
	s.Leave()
	r.checkpoint()
}

func (r *run) textOf(v value) string {
	if v.IsNullish() {
		return ""
	}
	return r.s.ToString(v)
}

func (r *run) renderChildren(children value, slotScope string) {
	if !children.IsArray() && !children.IsString() {
		return
	}
	for child := range r.s.Iterate(children) {
		r.renderVNode(r.toVNode(child), slotScope, false)
	}
}

func (r *run) renderElement(node *vnode, props value, slotScope string, isRoot bool) {
	s, tag := r.s, node.of.Str()
	r.vetTag(tag)
	r.solid = true
	r.t.Out = r.appendAttrs(append(append(r.t.Out, '<'), tag...), props, tag)

	written := make([]string, 0, 4)
	addScope := func(id string) bool {
		if id != "" && !slices.Contains(written, id) && !owns(s, props, id) {
			written = append(written, id)
			r.t.Out = append(append(r.t.Out, ' '), id...)
		}
		return true
	}
	addScope(node.owner.ownScope())
	var in *instance
	if isRoot {
		in = r.parent
	}
	in.outerScopes(slotScope)(addScope)
	if r.write(">"); htmlinfo.IsVoidTag(tag) {
		return
	}

	text := get(s, props, "textContent")
	if text.IsNullish() && tag == "textarea" {
		text = get(s, props, "value")
	}
	if text.IsNullish() && node.children.IsString() {
		text = node.children
	}
	if guard.IsScriptTag(tag) {
		r.vetScript(props, text, node.children)
	}
	switch html := get(s, props, "innerHTML"); {
	case !html.IsNullish():
		r.vetInnerHTML(props, html)
		r.write(s.Stringify(html))
	case !text.IsNullish():
		r.t.Out = jsvalue.AppendEscapedHTML(r.t.Out, s.ToString(text))
	default:
		r.renderChildren(node.children, slotScope)
	}
	r.t.Out = append(append(append(r.t.Out, "</"...), tag...), '>')
}

// stripCommentMarks removes whatever could end a comment early.
func stripCommentMarks(s *state, text string) string {
	for before := ""; text != before; {
		s.Scan(len(text) + 16)
		before = text
		for strings.HasPrefix(text, ">") || strings.HasPrefix(text, "->") {
			text = text[strings.IndexByte(text, '>')+1:]
		}
		text = strings.TrimSuffix(commentMarks.Replace(text), "<!-")
	}
	return text
}

var commentMarks = strings.NewReplacer("<!--", "", "-->", "", "--!>", "")

// suspenseContent returns the single root of a Suspense's default slot.
func (r *run) suspenseContent(content value) *vnode {
	if isObject(content) && !content.IsArray() {
		content = r.s.Get(content, "default")
	}
	if content.IsFunction() {
		content = r.s.Call(content, value{})
	}
	if !content.IsArray() {
		return r.toVNode(content)
	}
	var root value
	for child := range r.s.Iterate(content) {
		node := asVNode(child)
		if node != nil && node.kind == kindComment && node.children.Str() != "v-if" {
			continue
		}
		if node == nil || !root.IsUndefined() {
			return r.toVNode(value{})
		}
		root = child
	}
	return r.toVNode(root)
}
