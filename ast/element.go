package ast

import "slices"

// Directive returns the first directive with the name, such as "if", or nil.
func (e *Element) Directive(name string) *Directive {
	for _, p := range e.Props {
		if d, ok := p.(*Directive); ok && d.Name == name {
			return d
		}
	}
	return nil
}

// ValuedDirective is like [Element.Directive], but skips those that have no "=".
func (e *Element) ValuedDirective(name string) *Directive {
	for _, p := range e.Props {
		if d, ok := p.(*Directive); ok && d.Exp != nil && d.Name == name {
			return d
		}
	}
	return nil
}

// Attribute returns the first static attribute with the name, or nil.
func (e *Element) Attribute(name string) *Attribute {
	for _, p := range e.Props {
		if a, ok := p.(*Attribute); ok && a.Name == name {
			return a
		}
	}
	return nil
}

// Prop returns the first prop that sets the name, statically or through
// v-bind, or nil.
func (e *Element) Prop(name string) Prop {
	for _, p := range e.Props {
		if PropName(p) == name {
			return p
		}
	}
	return nil
}

// ValuedProp is like [Element.Prop], but skips props that have no "=".
func (e *Element) ValuedProp(name string) Prop {
	for _, p := range e.Props {
		if PropName(p) == name && PropValue(p) != nil {
			return p
		}
	}
	return nil
}

// RemoveProp takes p out of the element's props.
func (e *Element) RemoveProp(p Prop) {
	if i := slices.Index(e.Props, p); i >= 0 {
		e.Props = slices.Delete(e.Props, i, i+1)
	}
}

// PropName returns the name that p sets: "id" for id="a" and for :id="a". It
// is empty for any other directive, and for a name known only when rendering.
func PropName(p Prop) string {
	switch p := p.(type) {
	case *Attribute:
		return p.Name
	case *Directive:
		if p.Name == "bind" && p.Arg != nil && p.Arg.Static {
			return p.Arg.Content
		}
	}
	return ""
}

// PropValue returns the [*Text] of an attribute or the [*Expression] of a
// directive. It is nil if there is none, or if p is nil.
func PropValue(p Prop) Node {
	switch p := p.(type) {
	case *Attribute:
		if p.Value != nil {
			return p.Value
		}
	case *Directive:
		if p.Exp != nil {
			return p.Exp
		}
	}
	return nil
}

// HasModifier reports whether the directive has the modifier.
func (d *Directive) HasModifier(name string) bool {
	return slices.ContainsFunc(d.Modifiers, func(m *Expression) bool { return m.Content == name })
}
