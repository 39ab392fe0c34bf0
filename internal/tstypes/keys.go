package tstypes

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vuec/vuec/js"
)

// keysOf returns the strings in a finite string type. The caller may change the
// result.
func (r *Resolver) keysOf(t typ) ([]string, error) {
	if err := r.enter(t); err != nil {
		return nil, err
	}
	defer r.leave()
	switch n := t.node.(type) {
	case *js.TSLiteralType:
		switch literal := n.Literal.(type) {
		case *js.StringLiteral:
			return []string{literal.Value}, r.spend(t, len(literal.Value)/bytesPerStep)
		case *js.TemplateLiteral:
			return r.templateKeys(t, literal)
		}
	case *js.TSUnionType:
		var keys []string
		for _, part := range n.Types {
			more, err := r.keysOf(t.at(part))
			if err != nil {
				return nil, err
			}
			keys = append(keys, more...)
		}
		return keys, r.spend(t, len(keys)/8)
	case *js.TSTypeReference:
		sym, err := r.target(t)
		switch {
		case err != nil:
			return nil, err
		case sym != nil:
			return r.keysOf(sym.typ)
		case js.NameOf(n.TypeName) != "":
			return r.utilityKeys(t, n)
		}
	}
	return nil, t.fail("Failed to resolve index type into finite keys")
}

func (r *Resolver) templateKeys(t typ, n *js.TemplateLiteral) ([]string, error) {
	keys := []string{n.Quasis[0].Raw}
	for i, expression := range n.Expressions {
		choices, err := r.keysOf(t.at(expression))
		if err != nil {
			return nil, err
		}
		var longer []string
		for _, prefix := range keys {
			for _, choice := range choices {
				key := prefix + choice + n.Quasis[i+1].Raw
				if err := r.spend(t, 1+len(key)/bytesPerStep); err != nil {
					return nil, err
				}
				longer = append(longer, key)
			}
		}
		keys = longer
	}
	return keys, nil
}

var caseUtilities = map[string]func(string) string{
	"Uppercase":    strings.ToUpper,
	"Lowercase":    strings.ToLower,
	"Capitalize":   func(s string) string { return mapFirst(s, strings.ToUpper) },
	"Uncapitalize": func(s string) string { return mapFirst(s, strings.ToLower) },
}

func mapFirst(s string, change func(string) string) string {
	_, size := utf8.DecodeRuneInString(s)
	return change(s[:size]) + s[size:]
}

func (r *Resolver) utilityKeys(t typ, n *js.TSTypeReference) ([]string, error) {
	var arguments []js.Type
	if n.TypeArguments != nil {
		arguments = n.TypeArguments.Params
	}
	switch name := js.NameOf(n.TypeName); {
	case name == "Extract" && len(arguments) > 1:
		return r.keysOf(t.at(arguments[1]))
	case name == "Exclude" && len(arguments) > 1:
		excluded, err := r.keysOf(t.at(arguments[1]))
		if err != nil {
			return nil, err
		}
		set := keySet(excluded)
		keys, err := r.keysOf(t.at(arguments[0]))
		if err != nil {
			return nil, err
		}
		return slices.DeleteFunc(keys, func(key string) bool { return set.find(key) != nil }), r.spend(t, len(keys)/8)
	case caseUtilities[name] != nil && len(arguments) > 0:
		keys, err := r.keysOf(t.at(arguments[0]))
		for i := 0; i < len(keys) && err == nil; i++ {
			keys[i], err = caseUtilities[name](keys[i]), r.spend(t, 1+len(keys[i])/bytesPerStep)
		}
		return keys, err
	}
	return nil, t.at(n.TypeName).fail("Unsupported type when resolving index type")
}
