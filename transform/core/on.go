package core

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/transform"
)

// On compiles a v-on that has an argument, and ignores its modifiers.
func On(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	listener, cacheable := Listener(c, el, dir)
	if cacheable {
		listener.Value = c.Cache(listener.Value)
	}
	return single(c, listener)
}

// Listener returns the prop for a v-on that has an argument, and whether its
// value should go through [transform.Context.Cache] once it is final.
func Listener(c *transform.Context, el *ast.Element, dir *ast.Directive) (listener *ast.Property, cacheable bool) {
	if dir.Exp == nil && len(dir.Modifiers) == 0 {
		c.Error(diag.VOnNoExpression, dir.Span)
	}
	listener = c.New.PropertyFor(dir.Arg, nil)
	listener.IsHandler = true
	if dir.Arg.Static {
		listener.Name = listenerName(c, el, dir.Arg)
	} else {
		listener.Computed = c.Call(ast.ToHandlerKey, dir.Arg)
	}
	cacheable = c.Options.CacheHandlers && c.CanCache()
	if isBlank(dir.Exp) {
		nothing := c.New.Raw("() => {}")
		nothing.Span, listener.Value = dir.Span, nothing
		return listener, cacheable
	}
	listener.Value, cacheable = handler(c, el, dir.Exp, cacheable && c.Options.PrefixIdentifiers)
	return listener, cacheable
}

func listenerName(c *transform.Context, el *ast.Element, arg *ast.Expression) string {
	event := arg.Content
	if !c.Options.IsProd && strings.HasPrefix(event, "vnode") {
		c.Error(diag.VNodeHooks, arg.Span)
	}
	if hook, ok := strings.CutPrefix(event, "vue:"); ok {
		event = "vnode-" + hook
	}
	// A custom element's event keeps its case.
	isUpper := func(r rune) bool { return 'A' <= r && r <= 'Z' }
	if el.TagType == ast.PlainTag && !strings.HasPrefix(event, "vnode") && strings.ContainsFunc(event, isUpper) {
		return c.New.Concat("on:", event)
	}
	return c.New.String(names.AppendHandlerKey(make([]byte, 0, 64), event))
}

// handler returns the function that an expression stands for.
func handler(c *transform.Context, el *ast.Element, exp *ast.Expression, mayCache bool) (fn ast.Node, cacheable bool) {
	shape := exp
	if !c.Options.PrefixIdentifiers && exp.Form == ast.Statements {
		// Without prefixing, a semicolon alone does not make statements of it.
		shape = c.New.Expression(exp.Content, exp.Span)
	}
	tree := c.Tree(shape)
	isMethod := isAssignable(shape, tree)
	isInline := !isMethod && !isFunction(tree)
	if isInline {
		c.OpenScope(transform.Scope{Owner: exp, Params: [3]*ast.Expression{c.New.Expression("$event", ast.Span{})}})
	}
	c.Resolve(exp)
	c.CloseScope(transform.LocalScope, exp)

	isConstant := !exp.IsCompound() && exp.Const > ast.NotConstant
	// A component may look at the arity of a method, which a wrapper would hide.
	keepsArity := isMethod && el.TagType == ast.ComponentTag
	cacheable = mayCache && !isConstant && !keepsArity && !c.UsesScope(exp)

	var params string
	body := ast.Node(exp)
	switch {
	case isInline:
		params = eventParam(c)
	case !isMethod || !cacheable:
		return exp, cacheable
	default:
		// The wrapper is cached, so it must look the method up on each call.
		if params = "(...args)"; c.Options.IsTS {
			params = "\n//@ts-ignore\n(...args)"
		}
		body = c.New.Compound(exp, c.New.Raw(" && "), exp, c.New.Raw("(...args)"))
	}
	if strings.Contains(exp.Content, ";") {
		return wrap(c, c.New.Concat(params, " => {"), body, "}"), cacheable
	}
	return wrap(c, c.New.Concat(params, " => ("), body, ")"), cacheable
}

func eventParam(c *transform.Context) string {
	if c.Options.IsTS {
		return "($event: any)"
	}
	return "$event"
}

func isFunction(tree js.Node) bool {
	if program, ok := tree.(*js.Program); ok && len(program.Body) > 0 {
		if first, ok := program.Body[0].(*js.ExpressionStatement); ok {
			tree = first.Expression
		}
	}
	switch js.Unwrap(tree).(type) {
	case *js.FunctionExpression, *js.ArrowFunctionExpression:
		return true
	}
	return false
}
