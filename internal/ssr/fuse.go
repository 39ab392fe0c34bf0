package ssr

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A fuser links the patterns of compiled templates.
type fuser struct {
	*eval.Linker
	app *App
}

func (app *App) hooks(fuse bool) eval.Hooks {
	hooks := eval.Hooks{Expr: func(l *eval.Linker, n js.Node) eval.Expr {
		z := fuser{l, app}
		if e := z.clientOnly(n); e != nil {
			return e
		}
		if name, args := z.helper(n); name == "resolveComponent" {
			return z.resolveComponent(args)
		}
		if !fuse {
			return nil
		}
		return z.expression(n)
	}}
	if fuse {
		hooks.Stmt = func(l *eval.Linker, n js.Node) eval.Stmt { return fuser{l, app}.statement(n) }
	}
	return hooks
}

// isCompiled reports whether m is the code of a .vue file.
func isCompiled(m *eval.Module) bool { return strings.HasSuffix(m.Name, ".vue") }

// callOf returns the parts of n, if n is a plain call of a variable.
func callOf(n js.Node) (callee *js.Identifier, args []js.Expr) {
	call, ok := js.Unwrap(n).(*js.CallExpression)
	if !ok || call.InChain || slices.ContainsFunc(call.Arguments, isSpread) {
		return nil, nil
	}
	callee, _ = js.Unwrap(call.Callee).(*js.Identifier)
	return callee, call.Arguments
}

func isSpread(n js.Node) bool {
	_, ok := n.(*js.SpreadElement)
	return ok
}

// helperName returns the export of Vue's that b stands for, or "".
func (app *App) helperName(b *eval.Binding) string {
	if b == nil || b.Origin().Module != app.vue && b.Origin().Module != app.renderer {
		return ""
	}
	return b.Origin().Name
}

// helper returns the name and the arguments of n, if n calls one of Vue's exports.
func (z fuser) helper(n js.Node) (name string, args []js.Expr) {
	callee, args := callOf(n)
	if callee == nil {
		return "", nil
	}
	return z.app.helperName(z.Lookup(callee.Name)), args
}

// isParam reports whether n is the template's parameter of this name.
func (z fuser) isParam(n js.Node, name string) bool {
	id, ok := js.Unwrap(n).(*js.Identifier)
	if !ok || id.Name != name || !isCompiled(z.Module()) {
		return false
	}
	b := z.Lookup(name)
	return b != nil && b.IsParam()
}

func (z fuser) stringLiteral(n js.Node) (string, bool) {
	v, ok := z.Literal(n)
	return v.Str(), ok && v.IsString()
}

func (z fuser) isNull(n js.Node) bool {
	v, ok := z.Literal(n)
	return ok && v.IsNull()
}

// optional links args[i], which may be absent.
func (z fuser) optional(args []js.Expr, i int) eval.Expr {
	if i >= len(args) {
		return eval.Constant(value{})
	}
	return z.Expr(args[i])
}

func (z fuser) resolveComponent(args []js.Expr) eval.Expr {
	if len(args) == 0 {
		return nil
	}
	tag, ok := z.stringLiteral(args[0])
	if !ok {
		return nil
	}
	name, maybeSelf := newAssetName(tag), z.optional(args, 1)
	z.app.tags = append(z.app.tags, name[2])
	return func(f *eval.Frame) value { return runIn(f).resolveComponent(&name, maybeSelf(f).Truthy()) }
}

func (z fuser) expression(n js.Node) eval.Expr {
	if object, key, ok := eval.Member(n); ok && z.isParam(object, "_ctx") {
		return z.contextMember(n, object, key)
	}
	name, args := z.helper(n)
	if len(args) != 1 {
		return nil
	}
	pos := z.Pos(n)
	switch name {
	case "unref":
		operand := z.Expr(args[0])
		return func(f *eval.Frame) value { return f.T.S.Unref(operand(f)) }
	case "ssrIncludeBooleanAttr":
		operand := z.Expr(args[0])
		return func(f *eval.Frame) value { return jsvalue.Bool(includeBoolean(operand(f))) }
	case "computed":
		getter := z.Expr(args[0])
		return func(f *eval.Frame) value {
			source := getter(f)
			f.T.S.Pos = pos
			return runIn(f).newComputed(source, value{})
		}
	}
	return nil
}

// contextMember links _ctx.key. In a component without state, that is a prop.
func (z fuser) contextMember(n, object js.Node, key string) eval.Expr {
	slot, ok := z.Local(object)
	if !ok {
		return nil
	}
	pos := z.Pos(n)
	return func(f *eval.Frame) value {
		s, context := f.T.S, f.Load(slot)
		s.Pos = pos
		in, ok := context.Data().(*instance)
		if !ok {
			return s.Get(context, key)
		}
		if in.state == nil {
			if p, ok := s.OwnProperty(in.props, key); ok {
				return p.Value
			}
		}
		v, _ := in.lookUp(runIn(f), key)
		return v
	}
}

func (z fuser) statement(n js.Node) eval.Stmt {
	stmt, ok := n.(*js.ExpressionStatement)
	if !ok {
		return nil
	}
	if callee, args := callOf(stmt.Expression); callee != nil && len(args) == 1 && z.isParam(callee, "_push") {
		return z.push(args[0])
	}
	switch name, args := z.helper(stmt.Expression); {
	case name == "ssrRenderList" && len(args) == 2:
		return z.list(stmt, args[0], args[1])
	case name == "ssrRenderSlot" && len(args) >= 6:
		return z.outlet(stmt, args)
	}
	return nil
}

// list links v-for.
func (z fuser) list(n, sourceNode, bodyNode js.Node) eval.Stmt {
	body := z.Arrow(bodyNode)
	if body == nil {
		return nil
	}
	source, pos := z.Expr(sourceNode), z.Pos(n)
	return func(f *eval.Frame) eval.Flow {
		r, list := runIn(f), source(f)
		if r.s.Pos = pos; !list.IsArray() {
			r.forEach(list, func(item, key, index value) {
				turn := r.t.Begin(body, f)
				body.Pass(turn, 0, item)
				body.Pass(turn, 1, key)
				body.Pass(turn, 2, index)
				body.Run(turn)
				r.checkpoint()
			})
			return eval.Next
		}
		for i := range r.s.Len(list) {
			r.s.Pos = pos
			turn := r.t.Begin(body, f)
			body.Pass(turn, 0, r.s.Index(list, i))
			body.Pass(turn, 1, jsvalue.Int(i))
			body.Run(turn)
			r.checkpoint()
		}
		return eval.Next
	}
}
