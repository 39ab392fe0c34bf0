package eval

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// pattern links the target of a declaration, or else of an assignment.
func (l *Linker) pattern(n js.Node, declares bool) store {
	if !l.descend() {
		fail := l.tooDeep(n)
		return func(f *Frame, _ Value) { fail(f) }
	}
	defer l.ascend()
	switch n := js.Unwrap(n).(type) {
	case *js.Identifier:
		if declares {
			return l.initialize(l.Lookup(n.Name))
		}
		return l.assignTo(n)
	case *js.AssignmentPattern:
		target, fallback := l.pattern(n.Left, declares), l.Named(n.Right, nameOf(n.Left))
		return func(f *Frame, v Value) {
			if v.IsUndefined() {
				v = fallback(f)
			}
			target(f, v)
		}
	case *js.ArrayPattern:
		return l.arrayPattern(n, declares)
	case *js.ObjectPattern:
		return l.objectPattern(n, declares)
	}
	p := l.place(n)
	return func(f *Frame, v Value) {
		object, key := p.locate(f)
		p.set(f, object, key, v)
	}
}

func (l *Linker) arrayPattern(n *js.ArrayPattern, declares bool) store {
	var targets []store
	var rest store
	for _, element := range n.Elements {
		switch element := element.(type) {
		case nil:
			targets = append(targets, func(*Frame, Value) {})
		case *js.RestElement:
			rest = l.pattern(element.Argument, declares)
		default:
			targets = append(targets, l.pattern(element, declares))
		}
	}
	pos := l.Pos(n)
	return func(f *Frame, v Value) {
		s := f.T.S
		var others []Value
		i := 0
		s.Pos = pos
		for item := range s.Iterate(v) {
			if i < len(targets) {
				targets[i](f, item)
			} else if rest != nil {
				others = s.AppendValue(others, item)
			}
			if i++; i >= len(targets) && rest == nil {
				break
			}
		}
		for ; i < len(targets); i++ {
			targets[i](f, Value{})
		}
		if rest != nil {
			rest(f, s.NewArray(others).Value())
		}
	}
}

func (l *Linker) objectPattern(n *js.ObjectPattern, declares bool) store {
	type part struct {
		site   *jsvalue.Site // nil if the key is computed
		key    func(*Frame) string
		target store
	}
	var parts []part
	var rest store
	for _, property := range n.Properties {
		switch property := property.(type) {
		case *js.RestElement:
			rest = l.pattern(property.Argument, declares)
		case *js.ObjectProperty:
			p := part{key: l.keyOf(property.Key, property.Computed), target: l.pattern(property.Value, declares)}
			if name, ok := l.Key(property.Key, property.Computed); ok {
				p.site = jsvalue.NewSite(name)
			}
			parts = append(parts, p)
		}
	}
	pos := l.Pos(n)
	return func(f *Frame, v Value) {
		s := f.T.S
		if s.Pos = pos; v.IsNullish() {
			s.ThrowError(jsvalue.TypeError, "Cannot destructure '"+jsvalue.Describe(v)+"'")
		}
		var others *jsvalue.Object
		if rest != nil {
			others = s.NewObject(0)
			s.Spread(others, v)
		}
		for _, p := range parts {
			if p.site != nil && rest == nil {
				p.target(f, p.site.Get(s, v))
				continue
			}
			key := p.key(f)
			if rest == nil {
				p.target(f, s.Get(v, key))
			} else if own, ok := s.OwnProperty(others.Value(), key); ok {
				s.Delete(others.Value(), key)
				p.target(f, own.Value)
			} else {
				p.target(f, s.Get(v, key))
			}
		}
		if rest != nil {
			rest(f, others.Value())
		}
	}
}
