package script

import (
	"iter"
	"strings"
	"unicode"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// callOf returns n and its callee's name if n calls a plain name.
func callOf(n js.Node) (*js.CallExpression, string) {
	if call, ok := n.(*js.CallExpression); ok && !call.InChain {
		if callee, ok := call.Callee.(*js.Identifier); ok {
			return call, callee.Name
		}
	}
	return nil, ""
}

// argument returns an argument of the call, or nil if it has too few.
func argument(call *js.CallExpression, i int) js.Expr {
	if i < len(call.Arguments) {
		return call.Arguments[i]
	}
	return nil
}

func typeArgument(call *js.CallExpression) js.Type {
	if call.TypeArguments == nil || len(call.TypeArguments.Params) == 0 {
		return nil
	}
	return call.TypeArguments.Params[0]
}

// keyOf returns the key of an object's member. It is nil for a spread.
func keyOf(member js.Node) (key js.Expr, computed bool) {
	switch member := member.(type) {
	case *js.ObjectProperty:
		return member.Key, member.Computed
	case *js.ObjectMethod:
		return member.Key, member.Computed
	}
	return nil, false
}

// memberName returns the name of an object's member, or "" if it takes running
// code to know it.
func memberName(member js.Node) string {
	key, computed := keyOf(member)
	switch key := key.(type) {
	case *js.StringLiteral:
		return key.Value
	case *js.NumericLiteral:
		return string(jsvalue.AppendNumber(nil, key.Value))
	case *js.Identifier:
		if !computed {
			return key.Name
		}
	}
	return ""
}

// optionName returns the key of a member if it is an identifier, which is the
// only spelling in which Vue recognises a component's options.
func optionName(member js.Node) string {
	key, _ := keyOf(member)
	if id, ok := key.(*js.Identifier); ok {
		return id.Name
	}
	return ""
}

// declaredNames yields the known keys of an object, or the strings of an array.
func declaredNames(n js.Node) iter.Seq[string] {
	return func(yield func(string) bool) {
		switch n := n.(type) {
		case *js.ArrayExpression:
			for _, element := range n.Elements {
				if s, ok := element.(*js.StringLiteral); ok && !yield(s.Value) {
					return
				}
			}
		case *js.ObjectExpression:
			for _, member := range n.Properties {
				if name := memberName(member); name != "" && !yield(name) {
					return
				}
			}
		}
	}
}

func is[T js.Node](n js.Node) bool {
	_, ok := n.(T)
	return ok
}

func isLiteral(n js.Node) bool {
	switch n.(type) {
	case *js.StringLiteral, *js.NumericLiteral, *js.BooleanLiteral, *js.NullLiteral,
		*js.BigIntLiteral, *js.RegExpLiteral, *js.TemplateLiteral:
		return true
	}
	return false
}

func isFunction(n js.Node) bool {
	switch n.(type) {
	case *js.FunctionExpression, *js.ArrowFunctionExpression, *js.FunctionDeclaration, *js.ObjectMethod, *js.ClassMethod:
		return true
	}
	return false
}

// propertyKey spells a name as the key of an object literal.
func propertyKey(name string) string {
	isIndex := name != "" && strings.Trim(name, "0123456789") == "" && (name[0] != '0' || name == "0")
	if isIndex || names.IsIdentifier(name) && !strings.Contains(name, "$") {
		return name
	}
	return jsvalue.Quote(name)
}

// propAccess spells the part after the object in a read of the prop.
func propAccess(name string) string {
	if names.IsIdentifier(name) {
		return "." + name
	}
	return "[" + jsvalue.Quote(name) + "]"
}

// singleQuoted spells a string as Vue does where it writes one itself.
func singleQuoted(s string) string {
	if strings.ContainsAny(s, "'\\\n\r") {
		return jsvalue.Quote(s)
	}
	return "'" + s + "'"
}

func skipSpace(src string, at int) int {
	return len(src) - len(strings.TrimLeftFunc(src[at:], unicode.IsSpace))
}

// skipTrivia returns the offset of the first token from at on.
func skipTrivia(src string, at int) int {
	for {
		at = skipSpace(src, at)
		var closer string
		switch rest := src[at:]; {
		case strings.HasPrefix(rest, "//"):
			closer = "\n"
		case strings.HasPrefix(rest, "/*"):
			closer = "*/"
		default:
			return at
		}
		n := strings.Index(src[at+2:], closer)
		if n < 0 {
			return len(src)
		}
		at += 2 + n + len(closer)
	}
}

// withComma extends the end of a list's item over the comma after it.
func withComma(src string, end int) int {
	if next := skipTrivia(src, end); strings.HasPrefix(src[next:], ",") {
		return next + 1
	}
	return end
}
