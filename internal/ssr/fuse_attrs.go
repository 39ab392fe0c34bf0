package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// A classWriter adds names to the class list that begins at out[start].
type classWriter func(f *eval.Frame, out []byte, start int) []byte

// class adds the value of a class attribute to m.
func (z fuser) class(m *markup, n js.Node) {
	items := []js.Node{n}
	if array, ok := js.Unwrap(n).(*js.ArrayExpression); ok && isDense(array) {
		items = array.Elements
	}
	// After a fixed name, every other one simply takes a space before it.
	if len(items) > 0 {
		if text, ok := z.stringLiteral(items[0]); ok && jsvalue.Trim(text) != "" {
			m.text(jsvalue.EscapeHTML(jsvalue.Trim(text)))
			for _, item := range items[1:] {
				write := z.classes(item)
				m.add(func(f *eval.Frame, out []byte) []byte { return write(f, out, 0) })
			}
			return
		}
	}
	write := z.classes(n)
	m.add(func(f *eval.Frame, out []byte) []byte { return write(f, out, len(out)) })
}

func isDense(array *js.ArrayExpression) bool {
	return !slices.ContainsFunc(array.Elements, func(n js.Node) bool { return n == nil || isSpread(n) })
}

// appendClassName appends a name that has a space before it.
func appendClassName(out []byte, start int, spaced string) []byte {
	if len(out) == start {
		return append(out, spaced[1:]...)
	}
	return append(out, spaced...)
}

func (z fuser) classes(n js.Node) classWriter {
	if v, ok := z.Literal(n); ok {
		spaced := " " + jsvalue.EscapeHTML(jsvalue.Trim(v.Str()))
		if spaced == " " {
			return func(_ *eval.Frame, out []byte, _ int) []byte { return out }
		}
		return func(_ *eval.Frame, out []byte, start int) []byte { return appendClassName(out, start, spaced) }
	}
	if write := z.structuredClasses(js.Unwrap(n)); write != nil {
		return write
	}
	e, pos := z.Expr(n), z.Pos(n)
	return func(f *eval.Frame, out []byte, start int) []byte {
		v := e(f)
		f.T.S.Pos = pos
		return appendClasses(f.T.S, out, start, v)
	}
}

func appendClasses(s *state, out []byte, start int, v value) []byte {
	if len(out) == start {
		return s.AppendClass(out, v)
	}
	end := len(out)
	if out = s.AppendClass(append(out, ' '), v); len(out) == end+1 {
		return out[:end]
	}
	return out
}

func (z fuser) structuredClasses(n js.Node) classWriter {
	switch n := n.(type) {
	case *js.ConditionalExpression:
		test, yes, no := z.Test(n.Test), z.classes(n.Consequent), z.classes(n.Alternate)
		return func(f *eval.Frame, out []byte, start int) []byte {
			if test(f) {
				return yes(f, out, start)
			}
			return no(f, out, start)
		}
	case *js.ArrayExpression:
		if !isDense(n) {
			return nil
		}
		items := make([]classWriter, len(n.Elements))
		for i, element := range n.Elements {
			items[i] = z.classes(element)
		}
		return func(f *eval.Frame, out []byte, start int) []byte {
			for _, write := range items {
				out = write(f, out, start)
			}
			return out
		}
	}
	fields, ok := z.Fields(n)
	if !ok || slices.ContainsFunc(fields, func(f eval.Field) bool { return f.Key == "" || f.Key != jsvalue.Trim(f.Key) }) {
		return nil
	}
	type toggle struct {
		test   eval.Test
		spaced string
	}
	toggles := make([]toggle, len(fields))
	for i, field := range fields {
		toggles[i] = toggle{z.Test(field.Value), " " + jsvalue.EscapeHTML(field.Key)}
	}
	return func(f *eval.Frame, out []byte, start int) []byte {
		for i := range toggles {
			if t := &toggles[i]; t.test(f) {
				out = appendClassName(out, start, t.spaced)
			}
		}
		return out
	}
}

// style adds the value of a style attribute to m.
func (z fuser) style(m *markup, n js.Node) {
	if z.isPlainStyle(n, map[string]bool{}) {
		z.plainStyle(m, n)
		return
	}
	e, pos := z.Expr(n), z.Pos(n)
	m.add(func(f *eval.Frame, out []byte) []byte {
		v := e(f)
		f.T.S.Pos = pos
		return runIn(f).appendStyle(out, v)
	})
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

func (z fuser) plainStyle(m *markup, n js.Node) {
	switch n := js.Unwrap(n).(type) {
	case *js.ConditionalExpression:
		z.either(m, n, z.plainStyle)
	case *js.ArrayExpression:
		for _, element := range n.Elements {
			z.plainStyle(m, element)
		}
	}
	fields, _ := z.Fields(n)
	for _, field := range fields {
		name := jsvalue.EscapeHTML(string(jsvalue.AppendStyleName(nil, field.Key))) + ":"
		if text, ok := z.stringLiteral(field.Value); ok {
			m.text(name + jsvalue.EscapeHTML(text) + ";")
			continue
		}
		e := z.Expr(field.Value)
		m.add(func(f *eval.Frame, out []byte) []byte {
			if v := e(f); v.IsString() || v.IsNumber() {
				return append(f.T.S.AppendText(append(out, name...), v), ';')
			}
			return out
		})
	}
}

// attrs adds _ssrRenderAttrs(...) to m.
func (z fuser) attrs(m *markup, call js.Node, args []js.Expr) {
	var tag string
	if len(args) > 1 {
		tag, _ = z.stringLiteral(args[1])
	}
	props, pos := z.Expr(args[0]), z.Pos(call)
	general := func(f *eval.Frame, out []byte) []byte {
		v := props(f)
		f.T.S.Pos = pos
		return runIn(f).appendAttrs(out, v, tag)
	}
	if name, sources := z.helper(args[0]); name == "mergeProps" {
		if root := z.rootElement(sources, tag); root != nil {
			root.general = general
			m.add(root.appendTo)
			return
		}
	}
	m.add(general)
}

// A rootElement is the attributes of a component's root: its own, merged with
// those that fall through. While the two have no key in common but class, they
// can be written one after the other.
type rootElement struct {
	inherited eval.Slot
	keys      []string // its own
	// The own attributes up to the end of the class list, those between there and
	// the inherited ones, and the rest.
	head, middle, tail markup
	class              classWriter
	tag                string
	general            writer
}

// rootElement links _mergeProps({…}, _attrs, {…}), or returns nil.
func (z fuser) rootElement(sources []js.Expr, tag string) *rootElement {
	at := slices.IndexFunc(sources, func(n js.Node) bool { return z.isParam(n, "_attrs") })
	if at < 0 {
		return nil
	}
	slot, ok := z.Local(sources[at])
	root := &rootElement{inherited: slot, tag: tag}
	var fields []eval.Field
	before := 0
	for i, source := range sources {
		if i == at {
			before = len(fields)
			continue
		}
		own, plain := z.Fields(source)
		fields, ok = append(fields, own...), ok && plain
	}
	seen := map[string]bool{}
	for i, field := range fields {
		switch {
		case field.Key == "class":
			ok = ok && i < before && z.isDefined(field.Value)
		case field.Key == "style":
			ok = ok && z.isPlainStyle(field.Value, map[string]bool{})
		}
		ok = ok && !seen[field.Key] && !names.IsHandlerKey(field.Key)
		root.keys, seen[field.Key] = append(root.keys, field.Key), true
	}
	if !ok {
		return nil
	}
	m := &root.head
	for i, field := range fields {
		if i >= before {
			m = &root.tail
		}
		switch field.Key {
		case "class":
			m.text(` class="`)
			root.class, m = z.classes(field.Value), &root.middle
		case "style":
			m.text(` style="`)
			z.plainStyle(m, field.Value)
			m.text(`"`)
		default:
			z.attr(m, newAttr(field.Key, tag), field.Value)
		}
	}
	return root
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

func (root *rootElement) appendTo(f *eval.Frame, out []byte) []byte {
	s, inherited := f.T.S, f.Load(root.inherited)
	preset, isPreset := inherited.Data().(*presetAttrs)
	var class value
	if !isPreset {
		for key, v := range s.Entries(inherited) {
			switch {
			case key == "class" && root.class != nil:
				class = v
			case key == "class" || key == "style" || key <= ":" || slices.Contains(root.keys, key): // integer keys come first
				return root.general(f, out)
			}
		}
	}
	out = root.head.appendTo(f, out)
	if root.class != nil {
		start := len(out)
		if out = root.class(f, out, start); class.IsString() && string(out[start:]) == jsvalue.EscapeHTML(class.Str()) {
			class = value{} // mergeProps takes an equal class once
		}
		if !class.IsUndefined() {
			out = appendClasses(s, out, start, class)
		}
		out = root.middle.appendTo(f, append(out, '"'))
	}
	if isPreset {
		out = append(out, preset.html...)
	} else {
		for key, v := range s.Entries(inherited) {
			if key != "class" {
				a := newAttr(key, root.tag)
				out = runIn(f).appendAttr(out, &a, v)
			}
		}
	}
	return root.tail.appendTo(f, out)
}
