package sfc

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/css"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// A cssVar is the expression of a v-bind() in a style.
type cssVar struct {
	code string
	span ast.Span
}

// cssVars lists the distinct expressions that the file's styles bind.
func (f *File) cssVars() []cssVar {
	var list []cssVar
	var seen ordered.Set
	for _, b := range f.Styles {
		for _, v := range css.Vars(b.Content) {
			if _, added := seen.Add(v.Expr); added {
				start := b.Span.Start + int32(v.Offset)
				list = append(list, cssVar{v.Expr, ast.Span{Start: start, End: start + int32(len(v.Expr))}})
			}
		}
	}
	return list
}

// objectOf returns the object literal of the custom properties.
func (f *File) objectOf(vars []cssVar, prod, ssr bool, value func(i int) string) string {
	var b strings.Builder
	separator := "{\n  \""
	for i, v := range vars {
		b.WriteString(separator)
		if ssr {
			b.WriteString(":--") // tells the server's runtime that it comes from v-bind()
		}
		b.WriteString(css.VarName(f.ID, v.code, prod, ssr) + `": (` + value(i) + ")")
		separator = ",\n  \""
	}
	return b.String() + "\n}"
}

// expressions is a pipeline that only resolves the interpolations of a root.
var expressions = transform.New(transform.Preset{Passes: []transform.Pass{
	transform.Enter(func(c *transform.Context, n *ast.Interpolation) { c.Resolve(n.Exp) }),
}})

// resolveCSSVars looks up the identifiers of each v-bind() as an inline template
// would, so that an error has the place of its own expression.
func (j *job) resolveCSSVars(vars []cssVar, bindings *options.BindingMetadata, observer transform.Observer) func(i int) string {
	root := &ast.Root{Source: j.file.Source}
	for _, v := range vars {
		if strings.TrimSpace(v.code) == "" {
			j.problems.ErrorMessage(diag.VBindNoExpression, v.span, "v-bind() in <style> is missing its expression.")
		}
		root.Children = append(root.Children, j.arena.Interpolation(j.arena.Expression(v.code, v.span), v.span))
	}
	o := j.templateOptions()
	if o.Inline, o.IsTS, o.BindingMetadata = true, false, bindings; bindings != nil && bindings.NotScriptSetup {
		o.BindingMetadata = nil
	}
	j.context.Options, j.context.New, j.context.Problems, j.context.Observer = o, j.arena, &j.problems, observer
	expressions.Apply(&j.context, root)
	j.context.New, j.context.Observer = nil, nil
	return func(i int) string { return root.Children[i].(*ast.Interpolation).Exp.Code() }
}

// CSSVars implements script.Host.
func (j *job) CSSVars(bindings *options.BindingMetadata) string {
	vars := j.file.cssVars()
	if len(vars) == 0 {
		return ""
	}
	return "_useCssVars(_ctx => (" + j.file.objectOf(vars, j.opts.IsProd, false, j.resolveCSSVars(vars, bindings, nil)) + "))"
}

// serverCSSVars returns the option ssrCssVars. The template's compile resolves
// it, but could not tell where an error is.
func (j *job) serverCSSVars() string {
	vars := j.file.cssVars()
	if len(vars) == 0 {
		return ""
	}
	j.resolveCSSVars(vars, nil, nil)
	return j.file.objectOf(vars, j.opts.IsProd, true, func(i int) string { return vars[i].code })
}
