package ssr

import (
	"bytes"
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// classes adds the names in n to a class attribute.
func (b *builder) classes(n js.Node) {
	b.classList(n, listEmpty)
}

// A listState is what the builder knows of the class list so far.
type listState uint8

const (
	listEmpty listState = iota
	listStarted
	listUnknown
)

func (b *builder) className(name string, state listState) listState {
	if name = jsvalue.Trim(name); name == "" {
		return state
	}
	switch state {
	case listStarted:
		b.text(" ")
	case listUnknown:
		b.add(step{job: jobSpace})
	}
	b.text(jsvalue.EscapeHTML(name))
	return listStarted
}

func (b *builder) classList(n js.Node, state listState) listState {
	if v, ok := b.Literal(n); ok {
		return b.className(v.Str(), state)
	}
	after := listUnknown
	if state == listStarted {
		after = state
	}
	if array, ok := js.Unwrap(n).(*js.ArrayExpression); ok && isDense(array) {
		for _, element := range array.Elements {
			state = b.classList(element, state)
		}
		return state
	}
	fields, ok := b.Fields(n)
	if ok && !slices.ContainsFunc(fields, func(f eval.Field) bool { return f.Key == "" || f.Key != jsvalue.Trim(f.Key) }) {
		for _, field := range fields {
			b.either(field.Value, func() { b.className(field.Key, state) }, func() {})
			state = after
		}
	} else if !b.conditional(n, func(n js.Node) { b.classList(n, state) }) {
		b.on(n, step{job: jobWrite, write: appendClasses})
	}
	return after
}

func isDense(array *js.ArrayExpression) bool {
	return !slices.ContainsFunc(array.Elements, func(n js.Node) bool { return n == nil || isSpread(n) })
}

func appendClasses(r *run, _ *eval.Frame, out []byte, v value) []byte {
	end := len(out)
	out = appendSpace(out)
	start := len(out)
	if out = r.s.AppendClass(out, v); len(out) == start {
		return out[:end]
	}
	return out
}

// style adds the value of a style attribute.
func (b *builder) style(n js.Node) {
	if b.isPlainStyle(n, map[string]bool{}) {
		b.plainStyle(n)
		return
	}
	b.on(n, step{job: jobWrite, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte { return r.appendStyle(out, v) }})
}

// isPlainStyle reports whether n is made of object literals, arrays, conditions
// and null, with no property in two places, so that nothing has to be merged.
func (z fuser) isPlainStyle(n js.Node, seen map[string]bool) bool {
	switch n := js.Unwrap(n).(type) {
	case *js.NullLiteral:
		return true
	case *js.ConditionalExpression:
		return z.isPlainStyle(n.Consequent, seen) && z.isPlainStyle(n.Alternate, seen)
	case *js.ArrayExpression:
		return isDense(n) && !slices.ContainsFunc(n.Elements, func(e js.Node) bool { return !z.isPlainStyle(e, seen) })
	}
	fields, ok := z.Fields(n)
	for _, field := range fields {
		ok = ok && !seen[field.Key] && !strings.HasPrefix(field.Key, cssVariableMark)
		seen[field.Key] = true
	}
	return ok
}

func (b *builder) plainStyle(n js.Node) {
	b.conditional(n, b.plainStyle)
	if array, ok := js.Unwrap(n).(*js.ArrayExpression); ok {
		for _, element := range array.Elements {
			b.plainStyle(element)
		}
	}
	fields, _ := b.Fields(n)
	for _, field := range fields {
		name := jsvalue.EscapeHTML(string(jsvalue.AppendStyleName(nil, field.Key))) + ":"
		if text, ok := b.stringLiteral(field.Value); ok {
			b.text(name + jsvalue.EscapeHTML(text) + ";")
			continue
		}
		b.on(field.Value, step{job: jobWrite, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte {
			if v.IsString() || v.IsNumber() {
				return append(r.s.AppendText(append(out, name...), v), ';')
			}
			return out
		}})
	}
}

// attrs adds _ssrRenderAttrs(…).
func (b *builder) attrs(call js.Node, args []js.Expr) {
	tag := b.scriptTag()
	if len(args) > 1 {
		tag, _ = b.stringLiteral(args[1])
	}
	if name, sources := b.helper(args[0]); name == "mergeProps" && b.rootAttrs(call, sources, tag) {
		return
	}
	job := jobWrite
	if b.isParam(args[0], "_attrs") {
		job = jobAttrs
	}
	b.steps[b.on(args[0], step{job: job, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte {
		return r.appendAttrs(out, v, tag)
	}})].pos = b.Pos(call)
}

// A rootElement is the attributes of a component's root: its own, merged with
// those that fall through. While the two have no key in common but class, they
// can be written one after the other.
type rootElement struct {
	tag      string
	keys     []string // its own
	hasClass bool
	merged   eval.Expr
}

// rootAttrs adds _mergeProps({…}, _attrs, {…}), and reports whether it could.
func (b *builder) rootAttrs(call js.Node, sources []js.Expr, tag string) bool {
	at := slices.IndexFunc(sources, func(n js.Node) bool { return b.isParam(n, "_attrs") })
	root, fields := &rootElement{tag: tag}, make([][]eval.Field, len(sources))
	ok := at >= 0
	for i, source := range sources {
		var plain bool
		fields[i], plain = b.Fields(source)
		ok = ok && (plain || i == at)
		for _, field := range fields[i] {
			switch field.Key {
			case "class":
				ok, root.hasClass = ok && i < at && b.isDefined(field.Value), true
			case "style":
				ok = ok && b.isPlainStyle(field.Value, map[string]bool{})
			}
			ok = ok && len(root.keys) < maxRootKeys && !slices.Contains(root.keys, field.Key) && !names.IsHandlerKey(field.Key)
			root.keys = append(root.keys, field.Key)
		}
	}
	if !ok {
		return false
	}
	_, args := callOf(call)
	root.merged = b.Expr(args[0])
	merge := b.on(sources[at], step{job: jobRoot, root: root})
	for i := range sources {
		if i == at {
			b.on(sources[at], step{job: jobInherit, root: root})
		}
		for _, field := range fields[i] {
			b.ownAttr(field, tag)
		}
	}
	b.land(merge)
	return true
}

// maxRootKeys keeps the search among a root's own keys short.
const maxRootKeys = 64

func (b *builder) ownAttr(field eval.Field, tag string) {
	switch field.Key {
	case "class":
		b.text(` class="`)
		b.classes(field.Value)
		b.text(`"`)
	case "style":
		b.text(` style="`)
		b.plainStyle(field.Value)
		b.text(`"`)
	default:
		b.attr(newAttr(field.Key, tag), field.Value)
	}
}

// isDefined reports whether n cannot be undefined, which mergeProps would skip.
func (z fuser) isDefined(n js.Node) bool {
	switch n := js.Unwrap(n).(type) {
	case *js.StringLiteral, *js.TemplateLiteral, *js.ArrayExpression, *js.ObjectExpression, *js.BinaryExpression, *js.NullLiteral:
		return true
	case *js.ConditionalExpression:
		return z.isDefined(n.Consequent) && z.isDefined(n.Alternate)
	}
	return false
}

// conflicts reports whether the inherited attributes have to be merged.
func (root *rootElement) conflicts(s *state, inherited value) bool {
	if preset, ok := inherited.Data().(*presetAttrs); ok {
		return !root.hasClass && !preset.class.IsUndefined() ||
			slices.ContainsFunc(preset.keys, func(key string) bool { return slices.Contains(root.keys, key) })
	}
	for key := range s.Entries(inherited) {
		if key == "class" && root.hasClass {
			continue
		}
		if key == "class" || key == "style" || key <= ":" || slices.Contains(root.keys, key) { // integer keys come first
			return true
		}
	}
	return false
}

func (root *rootElement) appendInherited(r *run, out []byte, inherited value) []byte {
	if preset, ok := inherited.Data().(*presetAttrs); ok {
		if !preset.class.IsUndefined() {
			out = r.insertClass(out, preset.class)
		}
		return append(out, preset.others...)
	}
	if class := get(r.s, inherited, "class"); !class.IsUndefined() {
		out = r.insertClass(out, class)
	}
	for key, v := range r.s.Entries(inherited) {
		if key != "class" {
			out = r.appendAttr(out, r.attrFor(key, root.tag), v)
		}
	}
	return out
}

// insertClass adds to the class attribute that was written last.
func (r *run) insertClass(out []byte, class value) []byte {
	// Values have their quotes escaped, so those of the tag come in pairs.
	start, end := len(out)+1, 0
	for end == 0 || !bytes.HasSuffix(out[:start], []byte(` class="`)) {
		end = bytes.LastIndexByte(out[:start-1], '"')
		start = bytes.LastIndexByte(out[:end], '"') + 1
	}
	if class.IsString() && string(out[start:end]) == jsvalue.EscapeHTML(class.Str()) {
		return out // mergeProps takes an equal class once
	}
	rest := append(make([]byte, 0, 64), out[end:]...)
	return append(appendClasses(r, nil, out[:end], class), rest...)
}
