package ssr

import (
	"cmp"
	"strings"

	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

type attrKind uint8

const (
	attrSkipped   attrKind = iota
	attrQuoted             // ssrRenderAttr: always name="value"
	attrPlain              // the name stands alone for an empty string
	attrBoolean            // present or absent
	attrHidden             // boolean, unless it is a string
	attrClass              // normalised
	attrStyle              // normalised
	attrClassName          // a class, as it is
)

// An attr says how to write the values of one key.
type attr struct {
	kind      attrKind
	risk      guard.Risk
	key, name string
	// steersScript marks the source and the type of a script element.
	steersScript bool
}

// newAttr returns the attr for a key of an object that is bound to an element.
func newAttr(key, tag string) attr {
	switch key {
	case "class", "^class":
		return attr{kind: attrClass}
	case "style", "^style":
		return attr{kind: attrStyle}
	case "className", "^className":
		return attr{kind: attrClassName}
	case "innerHTML": // the browser would set it when it hydrates
		return attr{risk: guard.Script, key: key, name: key}
	case "", "key", "ref", "textContent", "ref_key", "ref_for":
		return attr{}
	}
	if key[0] == '.' || names.IsHandlerKey(key) || key == "value" && tag == "textarea" {
		return attr{}
	}
	return newDynamicAttr(strings.TrimPrefix(key, "^"), tag)
}

// A recentAttr is a result of newAttr.
type recentAttr struct {
	key, tag string
	attr
}

// attrFor is newAttr with a memory. The result is valid until the next call.
func (r *run) attrFor(key, tag string) *attr {
	if key == "" {
		return &attr{}
	}
	recent := &r.attrs[(len(key)*7+int(key[0])+int(key[len(key)-1])*3+len(tag))%len(r.attrs)]
	if recent.key != key || recent.tag != tag {
		recent.key, recent.tag = strings.Clone(key), strings.Clone(tag) // these outlive the data
		recent.attr = newAttr(recent.key, tag)
	}
	if recent.risk == guard.Script || recent.steersScript { // its guard asks where this very key is from
		a := newAttr(key, tag)
		return &a
	}
	return &recent.attr
}

// newDynamicAttr returns the attr of ssrRenderDynamicAttr.
func newDynamicAttr(key, tag string) attr {
	a := attr{kind: attrPlain, key: key, name: attrName(key, tag)}
	switch {
	case htmlinfo.IsBooleanAttr(a.name):
		a.kind = attrBoolean
	case a.name == "hidden":
		a.kind = attrHidden
	case a.name == "" || strings.ContainsAny(a.name, ">/=\"'\t\n\f\r "):
		a.kind = attrSkipped
	default:
		a.risk = riskOf(a.name, tag)
		a.steersScript = a.risk == guard.Source || a.name == "type" && guard.IsScriptTag(tag)
	}
	return a
}

func newQuotedAttr(key, tag string) attr {
	return attr{kind: attrQuoted, risk: riskOf(key, tag), key: key, name: key}
}

func riskOf(name, tag string) guard.Risk {
	risk := guard.Attribute(name)
	if risk == guard.URL && guard.IsScriptTag(tag) {
		return guard.Source
	}
	return risk
}

func attrName(key, tag string) string {
	if tag != "" && (strings.IndexByte(tag, '-') > 0 || htmlinfo.IsSVGTag(tag)) {
		return key
	}
	return cmp.Or(htmlinfo.ReflectedAttribute(key), strings.ToLower(key))
}

func includeBoolean(v value) bool { return v.Truthy() || v.IsString() }

func (r *run) appendAttr(out []byte, a *attr, v value) []byte {
	if a.risk != guard.None || a.steersScript {
		v = r.vet(a, v)
	}
	switch a.kind {
	case attrSkipped:
		return out
	case attrClass:
		return append(r.s.AppendClass(append(out, ` class="`...), v), '"')
	case attrStyle:
		return append(r.appendStyle(append(out, ` style="`...), v), '"')
	case attrClassName:
		if v.IsNullish() {
			return out
		}
		return append(jsvalue.AppendEscapedHTML(append(out, ` class="`...), r.s.Stringify(v)), '"')
	}
	if !v.IsString() && !v.IsNumber() && !v.IsBool() {
		return out
	}
	isFlag := a.kind == attrBoolean || a.kind == attrHidden && !v.IsString()
	if isFlag && !includeBoolean(v) {
		return out
	}
	out = append(append(out, ' '), a.name...)
	if isFlag || a.kind != attrQuoted && v.IsString() && v.Str() == "" {
		return out
	}
	return append(r.s.AppendText(append(out, '=', '"'), v), '"')
}

// appendAttrs is ssrRenderAttrs.
func (r *run) appendAttrs(out []byte, props value, tag string) []byte {
	if preset, ok := props.Data().(*presetAttrs); ok {
		return append(out, preset.html...)
	}
	for key, v := range r.s.Entries(props) {
		out = r.appendAttr(out, r.attrFor(key, tag), v)
		r.s.Afford(float64(len(out) - len(r.t.Out)))
	}
	return out
}

// cssVariableMark starts the keys of the variables of v-bind() in CSS.
const cssVariableMark = ":--"

// appendStyle is ssrRenderStyle.
func (r *run) appendStyle(out []byte, v value) []byte {
	s := r.s
	switch {
	case v.IsString():
		return jsvalue.AppendEscapedHTML(out, v.Str())
	case v.IsArray():
		v = s.NormalizeStyle(v)
	case isObject(v):
		v = r.resolveCSSVariables(v)
	default:
		return out
	}
	start := len(out)
	return escapeFrom(s.AppendStyle(out, v), start)
}

// escapeFrom escapes out[start:].
func escapeFrom(out []byte, start int) []byte {
	for i, c := range out[start:] {
		if c == '"' || c == '&' || c == '\'' || c == '<' || c == '>' {
			return jsvalue.AppendEscapedHTML(out[:start+i], string(out[start+i:]))
		}
	}
	return out
}

func (r *run) resolveCSSVariables(style value) value {
	s, found := r.s, false
	for key := range s.Entries(style) {
		found = found || strings.HasPrefix(key, cssVariableMark)
	}
	if !found {
		return style
	}
	resolved := s.NewObject(4)
	for key, v := range s.Entries(style) {
		if strings.HasPrefix(key, cssVariableMark) {
			switch key = key[1:]; {
			case v.IsNullish():
				v = jsvalue.String("initial")
			case v.IsString() && v.Str() == "":
				v = jsvalue.String(" ")
			case !v.IsNumber():
				v = jsvalue.String(s.Stringify(v))
			}
		}
		s.Define(resolved, key, v)
	}
	return resolved.Value()
}
