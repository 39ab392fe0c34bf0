package tstypes

import (
	"cmp"
	"strconv"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// Emits returns the names of the events that a type declares, each once: its
// keys, or else the literal types of the first parameter of its call signatures.
func (r *Resolver) Emits(t js.Type) ([]string, error) {
	s, err := r.shapeOf(r.local(t))
	if err != nil {
		return nil, cmp.Or(r.exceeded, err)
	}
	if len(s.members) > 0 && len(s.calls) > 0 {
		return nil, r.local(t).fail("defineEmits() type cannot mixed call signature and property syntax.")
	}
	events := s
	if len(s.calls) > 0 {
		events = &shape{}
	}
	for _, call := range s.calls {
		if len(call.Params) == 0 {
			continue
		}
		if name, ok := call.Params[0].(*js.Identifier); ok {
			if err := r.addEvents(events, r.local(t), name.TypeAnnotation); err != nil {
				return nil, err
			}
		}
	}
	members := events.members
	if events == s {
		members = s.ordered()
	}
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.key
	}
	return names, nil
}

// addEvents adds the literals of a union. Like Vue, it follows one alias at a
// time and looks every name up in the component, wherever it was written. As n
// may come from any file, errors point at the macro's type.
func (r *Resolver) addEvents(events *shape, macro typ, n js.Type) error {
	if err := r.enter(macro); err != nil {
		return err
	}
	defer r.leave()
	if ref, ok := n.(*js.TSTypeReference); ok {
		target, err := r.lookup(macro, ref.TypeName, typeNames)
		if err != nil || target == nil {
			return err
		}
		n = target.node
	}
	switch n := n.(type) {
	case *js.TSUnionType:
		for _, part := range n.Types {
			if err := r.addEvents(events, macro, part); err != nil {
				return err
			}
		}
	case *js.TSLiteralType:
		if name, ok := literalText(n.Literal); ok {
			events.set(member{key: name})
			return r.spend(macro, len(name)/bytesPerStep)
		}
	}
	return nil
}

func literalText(n js.Expr) (text string, ok bool) {
	switch n := n.(type) {
	case *js.StringLiteral:
		return n.Value, true
	case *js.NumericLiteral:
		return string(jsvalue.AppendNumber(nil, n.Value)), true
	case *js.BigIntLiteral:
		return n.Value, true
	case *js.BooleanLiteral:
		return strconv.FormatBool(n.Value), true
	}
	return "", false
}
