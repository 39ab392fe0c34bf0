package ssr

import (
	"slices"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// clientOnly keeps what only the browser uses from failing on the server. A
// handler may be an import that the server lacks, and merely naming it must not
// count as using it. It returns nil if n is to be linked as usual.
func (z fuser) clientOnly(n js.Node) eval.Expr {
	switch n := n.(type) {
	case *js.CallExpression:
		if name, _ := z.helper(n); slices.Contains(clientHooks, name) {
			return eval.Constant(value{})
		}
	case *js.ObjectExpression:
		for _, property := range n.Properties {
			z.markLenient(property)
		}
	case *js.MemberExpression:
		return z.missingHandler(n)
	}
	return nil
}

func (z fuser) markLenient(property js.Node) {
	key, v := propertyOf(property)
	switch {
	case names.IsHandlerKey(key), slices.Contains(clientOptions, key):
		z.lenient(v)
	case key == "components", key == "directives", key == "methods":
		z.lenientValues(v)
	case key == "setup": // what it returns is for the template, handlers included
		if body, ok := functionBody(v).(*js.BlockStatement); ok {
			for _, stmt := range body.Body {
				z.lenientValues(returnedBy(stmt))
			}
		}
	}
}

// clientOptions are the hooks of the Options API that the server never calls.
var clientOptions = []string{
	"beforeMount", "mounted", "beforeUpdate", "updated", "beforeUnmount", "unmounted", "activated", "deactivated", "errorCaptured",
}

// returnedBy returns the expression that a statement of setup returns.
func returnedBy(stmt js.Node) js.Node {
	switch n := stmt.(type) {
	case *js.ReturnStatement:
		return n.Argument
	case *js.VariableDeclaration:
		if id, ok := n.Declarations[0].ID.(*js.Identifier); ok && id.Name == "__returned__" {
			return n.Declarations[0].Init
		}
	}
	return nil
}

func (z fuser) lenientValues(object js.Node) {
	if object, ok := js.Unwrap(object).(*js.ObjectExpression); ok {
		for _, property := range object.Properties {
			if p, ok := property.(*js.ObjectProperty); ok {
				z.lenient(p.Value)
			}
		}
	}
}

func (z fuser) lenient(n js.Node) {
	switch name, args := z.helper(n); {
	case len(args) > 0 && (name == "unref" || name == "withModifiers" || name == "withKeys"):
		z.lenient(args[0])
	case n != nil:
		z.Lenient(js.Unwrap(n))
	}
}

// missingHandler links a handler such as $setup.name or lib.name as a function
// that does nothing, if its value would come from an import that is missing.
func (z fuser) missingHandler(n *js.MemberExpression) eval.Expr {
	object, name, ok := eval.Member(n)
	if !ok || !z.IsLenient(n) {
		return nil
	}
	if helper, args := z.helper(object); helper == "unref" && len(args) == 1 {
		object = js.Unwrap(args[0])
	}
	var b *eval.Binding
	if z.isParam(object, "$setup") {
		b = z.Module().Variable(name)
	} else if id, ok := object.(*js.Identifier); ok {
		b = z.Lookup(id.Name)
	}
	if b == nil || b.Origin().Err == nil {
		return nil
	}
	return eval.Constant(noopFunction)
}

// propertyOf returns the name and the value of a property of an object literal.
// The value of a method is the method.
func propertyOf(n js.Node) (key string, v js.Node) {
	var name js.Node
	switch n := n.(type) {
	case *js.ObjectProperty:
		if name, v = n.Key, n.Value; n.Computed {
			return "", v
		}
	case *js.ObjectMethod:
		if name, v = n.Key, n; n.Computed {
			return "", v
		}
	}
	switch name := name.(type) {
	case *js.Identifier:
		return name.Name, v
	case *js.StringLiteral:
		return name.Value, v
	}
	return "", v
}

// functionBody returns the body of any kind of function, or nil.
func functionBody(n js.Node) js.Node {
	switch n := js.Unwrap(n).(type) {
	case *js.ArrowFunctionExpression:
		return n.Body
	case *js.FunctionExpression:
		return n.Body
	case *js.FunctionDeclaration:
		return n.Body
	case *js.ObjectMethod:
		return n.Body
	}
	return nil
}
