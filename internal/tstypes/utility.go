package tstypes

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/js"
)

// utilityShape applies one of TypeScript's utility types. It returns nil for
// those that Vue does not know.
func (r *Resolver) utilityShape(t typ, name string, arguments []js.Type) (*shape, error) {
	switch name {
	case "Readonly":
		return r.shapeOf(t.at(arguments[0]))
	case "ReturnType":
		return r.returnShape(t.at(arguments[0]))
	case "Partial", "Required":
		s, err := r.shapeToCopy(t, t.at(arguments[0]))
		if err != nil {
			return nil, err
		}
		result := &shape{slices.Clone(s.members), s.index, s.calls}
		for i := range result.members {
			result.members[i].optional = name == "Partial"
		}
		return result, nil
	case "Pick", "Omit":
		if len(arguments) < 2 {
			return nil, nil
		}
		s, err := r.shapeOf(t.at(arguments[0]))
		if err != nil {
			return nil, err
		}
		keys, err := r.keysOf(t.at(arguments[1]))
		if err != nil {
			return nil, err
		}
		if name == "Pick" {
			return pick(s, keys, t.scope), nil
		}
		return omit(s, keys), r.spend(t, s.steps())
	}
	return nil, nil
}

func pick(s *shape, keys []string, in *scope) *shape {
	result := &shape{members: make([]member, 0, len(keys)), calls: s.calls}
	for _, key := range keys {
		if m := s.find(key); m != nil {
			result.set(*m)
		} else {
			// It may come from an ignored base type.
			result.set(member{key: key, typ: typ{scope: in}, optional: true})
		}
	}
	return result
}

func omit(s *shape, keys []string) *shape {
	result := &shape{members: make([]member, 0, len(s.members)), calls: s.calls}
	omitted := keySet(keys)
	for _, m := range s.members {
		if omitted.find(m.key) == nil {
			result.add(m)
		}
	}
	return result
}

func keySet(keys []string) *shape {
	set := &shape{members: make([]member, 0, len(keys))}
	for _, key := range keys {
		set.set(member{key: key})
	}
	return set
}

// returnShape resolves the result of a function, or returns nil.
func (r *Resolver) returnShape(function typ) (*shape, error) {
	sym, err := r.target(function)
	if err != nil {
		return nil, err
	}
	declaration := function
	if sym != nil {
		declaration = sym.typ
	}
	var result js.Type
	switch n := declaration.node.(type) {
	case *js.TSFunctionType:
		result = n.ReturnType
	case *js.TSDeclareFunction:
		result = n.ReturnType
	}
	if result == nil {
		return nil, nil
	}
	return r.shapeOf(declaration.at(result))
}

// extractPropTypes turns the type of a runtime props declaration into the type
// of those props.
func (r *Resolver) extractPropTypes(t typ, arguments *js.TSTypeParameterInstantiation) (*shape, error) {
	s, err := r.shapeToCopy(t, t.at(arguments.Params[0]))
	if err != nil {
		return nil, err
	}
	result := &shape{members: make([]member, len(s.members)), index: s.index}
	for i, m := range s.members {
		value, required := declaredProp(m.node)
		result.members[i] = member{key: m.key, typ: m.at(value), optional: !required}
	}
	return result, nil
}

var nullType = &js.TSKeywordType{Keyword: "null"}

// declaredProp reads the type of one prop's declaration, such as
// StringConstructor, PropType<T> or {type: ..., required: true}.
func declaredProp(n js.Type) (value js.Type, required bool) {
	for options := true; ; {
		var arguments *js.TSTypeParameterInstantiation
		switch t := n.(type) {
		case *js.TSTypeLiteral:
			if n = propertyType(t, "type"); n == nil || !options {
				return nullType, required
			}
			literal, _ := propertyType(t, "required").(*js.TSLiteralType)
			required, options = literal != nil && isTrue(literal.Literal), false
			continue
		case *js.TSTypeReference:
			name := js.NameOf(t.TypeName)
			if instance, ok := strings.CutSuffix(name, "Constructor"); ok {
				return instanceType(instance), required
			}
			if arguments = t.TypeArguments; name == "PropType" && arguments != nil {
				return arguments.Params[0], required
			}
		case *js.TSImportType:
			arguments = t.TypeArguments
		}
		if arguments == nil {
			return nullType, required
		}
		// A library's own wrapper: its first argument is the best guess.
		n, options = arguments.Params[0], true
	}
}

func isTrue(n js.Expr) bool {
	literal, ok := n.(*js.BooleanLiteral)
	return ok && literal.Value
}

func propertyType(object *js.TSTypeLiteral, name string) js.Type {
	for _, m := range object.Members {
		if property, ok := m.(*js.TSPropertySignature); ok && property.TypeAnnotation != nil {
			if key, ok := staticKey(property.Key, property.Computed); ok && key == name {
				return property.TypeAnnotation
			}
		}
	}
	return nil
}

func instanceType(constructor string) js.Type {
	switch constructor {
	case "String", "Number", "Boolean":
		return &js.TSKeywordType{Keyword: strings.ToLower(constructor)}
	case "Array", "Function", "Object", "Set", "Map", "WeakSet", "WeakMap", "Date", "Promise":
		return &js.TSTypeReference{TypeName: &js.Identifier{Name: constructor}}
	}
	return nullType
}
