package transform

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// Resolve looks up the identifiers of an expression in the open scopes and the
// component's bindings, and sets e.Resolved and e.Const. It does nothing if e
// is nil, static or resolved. Unless identifiers are prefixed, the code stays
// as it is.
func (c *Context) Resolve(e *ast.Expression) {
	if e != nil && !e.Static && e.Resolved == nil {
		c.resolve(e)
	}
}

func (c *Context) resolve(e *ast.Expression) {
	if e.Invalid {
		return
	}
	var r resolver
	r.c, r.out, r.analyzer = c, c.code[:0], &c.analyzer
	if c.Options.SourceMap || c.Observer != nil {
		r.wantNames, r.names = true, c.names[:0]
	}
	switch {
	case !c.Options.PrefixIdentifiers:
		if !r.wantNames || !r.locate(e) {
			return
		}
	case e.Tree == nil && names.IsIdentifier(e.Content):
		e.Const = r.identifier(e)
	case e.Tree == nil && (jsvalue.Trim(e.Content) == "" || c.validTree(e) == nil):
		return
	default:
		e.Const = r.tree(e.Content, e.Tree)
	}
	code := e.Content
	if string(r.out) != code {
		c.Reserve(len(r.out), e.Span)
		code = c.New.String(r.out)
	}
	c.code = r.out
	e.Resolved = c.New.Resolved(code)
	e.Resolved.Outer, e.Resolved.Compound = r.outer, r.compound
	if r.wantNames {
		c.names, e.Resolved.Names = r.names, c.New.Names(r.names...)
	}
	if c.Observer != nil {
		c.Observer.Resolved(c, e)
	}
}

// A resolver writes the code of one expression.
type resolver struct {
	c         *Context
	out       []byte
	source    string
	analyzer  *js.Analyzer
	wantNames bool

	names    []ast.Name
	outer    int32
	compound bool

	// When the expression is a copy of a part of another: that one's analysis,
	// the place in it whose variables are visible, and how many copies deep it is.
	original *js.Analyzer
	offset   int
	level    int
}

// identifier handles an expression that is one word.
func (r *resolver) identifier(e *ast.Expression) ast.Constness {
	name, start := e.Content, len(r.out)
	level, isLiteral := ast.NotConstant, name == "true" || name == "false" || name == "null" || name == "this"
	if r.noteVariable(name) {
		r.out = append(r.out, name...)
	} else if isLiteral {
		r.out, level = append(r.out, name...), ast.CanStringify
	} else if kind := r.c.Options.BindingMetadata.Kind(name); e.Form == ast.Params || kind == 0 && htmlinfo.IsGloballyAllowed(name) {
		r.out, level = append(r.out, name...), ast.CanCache
	} else {
		if kind == options.BindingSetupConst || kind == options.BindingLiteralConst {
			level = ast.CanSkipPatch
		}
		r.binding(name, kind, &js.Use{})
	}
	if r.wantNames && !isLiteral {
		r.record(ast.Span{End: int32(len(name))}, start, &js.Use{Reference: e.Form != ast.Params})
	}
	return level
}

// tree copies source, with each free identifier replaced.
func (r *resolver) tree(source string, tree js.Node) ast.Constness {
	r.source = source
	level, copied := ast.CanStringify, 0
	uses := r.analyzer.Identifiers(tree)
	for i := range uses {
		use := &uses[i]
		name := use.ID.Name
		// Vue keeps this prefix for Vue 2's filters.
		if use.StaticKey || name[0] == '_' && strings.HasPrefix(name, "_filter_") {
			continue
		}
		r.compound = true
		isVariable := use.Reference && name != "require" && !htmlinfo.IsGloballyAllowed(name)
		isFree := !r.noteVariable(name) && isVariable && !use.Local
		if isVariable || level > ast.NotConstant && isCalledOrAccessed(use.Parent) {
			level = ast.NotConstant
		}
		from, to := use.ID.Pos(), use.ID.End() // with its type annotation, which Vue drops
		var kind options.BindingKind
		if isFree {
			kind = r.c.Options.BindingMetadata.Kind(name)
			if use.Updated && r.isMaybeRefVariable(name, kind) {
				from, to = use.Parent.Pos(), use.Parent.End()
			}
		} else if to-from == len(name) && !r.wantNames {
			continue
		}
		if from > copied {
			r.out = append(r.out, source[copied:from]...)
		}
		copied = to
		if isFree && use.Shorthand {
			r.out = append(append(r.out, name...), ": "...)
		}
		start := len(r.out)
		if isFree {
			r.binding(name, kind, use)
		} else {
			r.out = append(r.out, name...)
		}
		if r.wantNames {
			r.record(nameSpan(source, use.ID), start, use)
		}
	}
	r.out = append(r.out, source[copied:]...)
	return level
}

// locate records the identifiers of code that is not changed, if it is valid.
func (r *resolver) locate(e *ast.Expression) bool {
	tree := r.c.Tree(e)
	for _, use := range r.analyzer.Identifiers(tree) {
		if span := nameSpan(e.Content, use.ID); !use.StaticKey {
			r.names = append(r.names, ast.Name{In: span, Out: span, Reference: use.Reference, Local: use.Local})
		}
	}
	r.out = append(r.out, e.Content...)
	return tree != nil
}

func (r *resolver) record(in ast.Span, start int, use *js.Use) {
	out := ast.Span{Start: int32(start), End: int32(len(r.out))}
	r.names = append(r.names, ast.Name{In: in, Out: out, Reference: use.Reference, Local: use.Local})
}

// nameSpan leaves out a type annotation, unless the name is written with escapes.
func nameSpan(source string, id *js.Identifier) ast.Span {
	if !strings.HasPrefix(source[id.Pos():], id.Name) {
		return ast.Span{Start: id.From, End: id.To}
	}
	return ast.Span{Start: id.From, End: id.From + int32(len(id.Name))}
}

// noteVariable reports whether an open scope declares a name, and keeps track
// of the outermost that does.
func (r *resolver) noteVariable(name string) bool {
	return (r.c.variables.Len() > 0 || r.c.revisiting) && r.findVariable(name)
}

func (r *resolver) findVariable(name string) bool {
	number := int32(r.c.variables.Index(name) + 1)
	if r.c.revisiting && isInherited(name) {
		number = 1
	}
	if number > 0 && (r.outer == 0 || number < r.outer) {
		r.outer = number
	}
	return number > 0
}

// isInherited reports whether every object has the name. When it revisits a
// slot, Vue keeps the variables in a plain object, and finds these there too.
func isInherited(name string) bool {
	switch name {
	case "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
		"__proto__", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__":
		return true
	}
	return false
}

// isCalledOrAccessed reports whether even a global under parent makes the
// expression change. Vue overlooks optional chains.
func isCalledOrAccessed(parent js.Node) bool {
	switch parent := parent.(type) {
	case *js.MemberExpression:
		return !parent.InChain
	case *js.CallExpression:
		return !parent.InChain
	case *js.NewExpression:
		return true
	}
	return false
}
