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

func (app *App) hooks() eval.Hooks {
	return eval.Hooks{
		Expr:  func(l *eval.Linker, n js.Node) eval.Expr { return fuser{l, app}.expression(n) },
		Stmts: func(l *eval.Linker, list []js.Stmt) (eval.Stmt, int) { return fuser{l, app}.statements(list) },
		Fixed: func(m *eval.Module, param, key string) bool {
			switch param {
			case "_ctx":
				return app.fused && app.scriptless[m] && key != "" && key[0] != '$'
			case "__props", "$props":
				return app.fused && isCompiled(m)
			}
			return app.fused && (param == "__emit" || param == "__expose") && key == "" && isCompiled(m)
		},
	}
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
	if e := z.clientOnly(n); e != nil {
		return e
	}
	name, args := z.helper(n)
	switch {
	case name == "resolveComponent":
		return z.resolveComponent(args)
	case z.readsContext(n):
		return z.context(n)
	case !z.app.fused:
		return nil
	case isCompiled(z.Module()) && isTemplate(n):
		return z.inlineTemplate(n.(*js.ArrowFunctionExpression))
	case len(args) != 1:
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

// readsContext reports whether n is _ctx, or a property that has to be looked up in it.
func (z fuser) readsContext(n js.Node) bool {
	object, _, ok := eval.Member(n)
	if !ok {
		return z.isParam(n, "_ctx")
	}
	if !z.isParam(object, "_ctx") {
		return false
	}
	_, unpacked := z.Local(n)
	return !unpacked
}

// context links _ctx or _ctx.key.
func (z fuser) context(n js.Node) eval.Expr {
	object, key, isMember := eval.Member(n)
	if !isMember {
		object = n
	}
	slot, _ := z.Local(object)
	pos := z.Pos(n)
	return func(f *eval.Frame) value {
		context := f.Load(slot)
		if f.T.S.Pos = pos; !isMember {
			f.T.Pin() // see run.release
			return context
		}
		if in, ok := context.Data().(*instance); ok {
			v, _ := in.lookUp(runIn(f), key)
			return v
		}
		return f.T.S.Get(context, key)
	}
}

// An inlineTemplate is the function that a <script setup> returns. It runs in
// the frame of setup.
type inlineTemplate struct {
	context, push, attrs int32 // its parameters

	body    *program  // if that is all there is to it
	general eval.Stmt // or else this
}

func isTemplate(n js.Node) bool {
	arrow, ok := n.(*js.ArrowFunctionExpression)
	if !ok || len(arrow.Params) != 4 {
		return false
	}
	push, isPush := arrow.Params[1].(*js.Identifier)
	attrs, isAttrs := arrow.Params[3].(*js.Identifier)
	return isPush && isAttrs && push.Name == "_push" && attrs.Name == "_attrs"
}

func (z fuser) inlineTemplate(arrow *js.ArrowFunctionExpression) eval.Expr {
	t := &inlineTemplate{}
	z.Inline(arrow, func(params []int32, _ eval.Stmt, body []js.Stmt) {
		if t.context, t.push, t.attrs = params[0], params[1], params[3]; z.isFusable(arrow.Body) {
			t.body = z.program(body)
		} else {
			t.general = z.Stmts(body)
		}
	})
	z.NoteResult(t)
	return func(f *eval.Frame) value {
		if in := runIn(f).current; in != nil && in.locals == f {
			in.template = t
			return value{}
		}
		f.T.Pin() // a script has called setup
		return native("ssrRender", func(r *run, args arguments) value {
			if f.T != r.t {
				r.s.Unsupported("a template that requests share", "call setup from another setup")
			}
			t.run(r, f, args.at(0), args.at(3))
			return value{}
		})
	}
}

func (t *inlineTemplate) run(r *run, f *eval.Frame, context, attrs value) {
	*f.Var(t.context), *f.Var(t.push), *f.Var(t.attrs) = context, pushFunction, attrs
	if t.general != nil {
		t.general(f)
	} else {
		r.setOutput(t.body.run(r, f, r.t.Out))
	}
}
