package transform

import (
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// maxChainedAssignments bounds "a = b = c = ..." over let bindings, where each
// link doubles the code.
const maxChainedAssignments = 12

// binding writes the code that reaches a name of the component.
func (r *resolver) binding(name string, kind options.BindingKind, use *js.Use) {
	// The alias of a prop can be any length.
	if len(r.out) > r.c.Options.Limits.Output {
		r.c.Reserve(len(r.out), r.c.span())
	}
	switch {
	case r.c.Options.Inline:
		r.inlineBinding(name, kind, use)
	case kind == 0:
		r.out = append(append(r.out, "_ctx."...), name...)
	case kind.IsSetup() || kind == options.BindingLiteralConst:
		r.write("$setup.", name)
	case kind == options.BindingPropsAliased:
		r.write("$props['", r.c.Options.BindingMetadata.PropsAliases[name], "']")
	default:
		r.write("$", kind.String(), ".", name)
	}
}

// inlineBinding is for a render function inside setup, which sees its variables.
func (r *resolver) inlineBinding(name string, kind options.BindingKind, use *js.Use) {
	if r.isLocalInOriginal(name) {
		r.write(name)
		return
	}
	switch kind {
	case options.BindingSetupConst, options.BindingSetupReactiveConst, options.BindingLiteralConst:
		r.write(name)
	case options.BindingSetupRef:
		r.write(name, ".value")
	case options.BindingSetupMaybeRef:
		// Only a ref can be written through a const.
		if use.Assigned || use.Updated || use.Destructured {
			r.write(name, ".value")
		} else {
			r.unref(name, use)
		}
	case options.BindingSetupLet:
		r.variable(name, use)
	case options.BindingProps:
		r.prop(name)
	case options.BindingPropsAliased:
		r.prop(r.c.Options.BindingMetadata.PropsAliases[name])
	default:
		r.write("_ctx.", name)
	}
}

func (r *resolver) prop(name string) {
	if names.IsIdentifier(name) {
		r.write("__props.", name)
	} else {
		r.write("__props[", jsvalue.Quote(name), "]")
	}
}

func (r *resolver) unref(name string, use *js.Use) {
	unref := r.c.Helper(ast.Unref).Variable()
	if use.InNew {
		r.write("(", unref, "(", name, "))")
	} else {
		r.write(unref, "(", name, ")")
	}
}

// isMaybeRefVariable reports whether inlineBinding hands the name to variable.
func (r *resolver) isMaybeRefVariable(name string, kind options.BindingKind) bool {
	return r.c.Options.Inline && kind == options.BindingSetupLet && !r.isLocalInOriginal(name)
}

// variable reads or writes a let. It may hold a ref or not, so a write gets
// code for both.
func (r *resolver) variable(name string, use *js.Use) {
	if !use.Assigned && !use.Updated {
		if use.Destructured {
			r.write(name)
		} else {
			r.unref(name, use)
		}
		return
	}
	r.write(ast.IsRef.Variable(), "(", name, ")")
	if r.c.Options.IsTS {
		r.write(" //@ts-ignore\n")
	}
	switch write := use.Parent.(type) {
	case *js.AssignmentExpression:
		// The rest of the original assignment completes the second case.
		r.write(" ? ", name, ".value ", write.Operator.String(), " ")
		r.copyOf(write.Right, use.ID.Pos())
		r.write(" : ", name)
	case *js.UpdateExpression:
		before, after := "", write.Operator.String()
		if write.Prefix {
			before, after = after, before
		}
		r.write(" ? ", before, name, ".value", after, " : ", before, name, after)
	}
	r.c.Helper(ast.IsRef)
}

type nestedParser struct {
	parser   js.Parser
	analyzer js.Analyzer
}

// copyOf writes a part of the expression as an expression of its own, with the
// local variables that are visible at an offset.
func (r *resolver) copyOf(part js.Node, offset int) {
	c := r.c
	if r.level == maxChainedAssignments {
		c.stop(diag.NestingTooDeep, c.span(), "More than "+strconv.Itoa(maxChainedAssignments)+
			" assignments to let variables are chained. Write them as separate statements.")
	}
	if r.level == len(c.nested) {
		c.nested = append(c.nested, new(nestedParser))
	}
	tools := c.nested[r.level]
	defer tools.parser.Reset()
	inner := resolver{c: c, out: r.out, analyzer: &tools.analyzer, original: r.analyzer, offset: offset, level: r.level + 1}
	e := &ast.Expression{Content: part.Text(r.source)}
	if names.IsIdentifier(e.Content) {
		inner.identifier(e)
	} else if tree, failure := c.parse(&tools.parser, e); failure == nil {
		inner.tree(e.Content, tree)
	} else {
		c.ErrorMessage(diag.InvalidExpression, c.span(), failure.Message)
	}
	r.out = inner.out
}

func (r *resolver) isLocalInOriginal(name string) bool {
	return r.original != nil && r.original.LocalAt(name, r.offset)
}

func (r *resolver) write(parts ...string) {
	for _, part := range parts {
		r.out = append(r.out, part...)
	}
}
