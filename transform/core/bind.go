package core

import (
	"iter"
	"unicode/utf8"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/transform"
)

// Shorthand returns the pass that reads :name as :name="name".
func Shorthand() transform.Pass {
	return transform.Enter(func(c *transform.Context, el *ast.Element) {
		for _, p := range el.Props {
			if dir, ok := p.(*ast.Directive); ok && dir.Exp == nil && dir.Arg != nil && dir.Name == "bind" {
				expandShorthand(c, dir)
			}
		}
	}).Named("same-name shorthand")
}

func expandShorthand(c *transform.Context, dir *ast.Directive) {
	if !dir.Arg.Static {
		c.Error(diag.VBindInvalidSameNameArgument, dir.Arg.Span)
		dir.Exp = c.New.Static("", dir.Arg.Span)
		return
	}
	name := names.Camelize(dir.Arg.Content)
	if first, size := utf8.DecodeRuneInString(name); first == '-' || names.IsIdentifier(name[:size]) {
		dir.Exp = c.New.Expression(name, dir.Arg.Span)
	}
}

// Bind compiles a v-bind that has an argument.
func Bind(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	if isBlank(dir.Exp) {
		c.Error(diag.VBindNoExpression, dir.Span)
		return single(c, c.New.PropertyFor(dir.Arg, c.New.Text("", dir.Span)))
	}
	if !dir.Arg.Static {
		property := c.New.PropertyFor(dir.Arg, dir.Exp)
		property.Computed = computedName(c, dir)
		return single(c, property)
	}
	// The argument itself changes, so that later passes see the final name.
	if dir.HasModifier("camel") {
		dir.Arg.Content = names.Camelize(dir.Arg.Content)
	}
	for mark := range setterMarks(c, dir) {
		dir.Arg.Content = mark + dir.Arg.Content
	}
	return single(c, c.New.PropertyFor(dir.Arg, dir.Exp))
}

// setterMarks yields the prefixes that force the runtime to set a DOM property
// or an attribute.
func setterMarks(c *transform.Context, dir *ast.Directive) iter.Seq[string] {
	return func(yield func(string) bool) {
		if c.Options.InSSR || dir.HasModifier("prop") && !yield(".") {
			return
		}
		if dir.HasModifier("attr") {
			yield("^")
		}
	}
}

func computedName(c *transform.Context, dir *ast.Directive) ast.Node {
	var name ast.Node
	compound := dir.Arg.IsCompound()
	switch {
	case compound:
		name = wrap(c, "(", dir.Arg, `) || ""`)
	case dir.Arg.Content == "":
		name = c.New.Raw(`""`)
	default:
		name = wrap(c, "", dir.Arg, ` || ""`)
		// From here on Vue does not notice that the name is a v-for variable.
		dir.Arg = c.Code(dir.Arg.Code(), dir.Arg.Span, dir.Arg.Const)
	}
	if dir.HasModifier("camel") {
		name = c.Call(ast.Camelize, name)
	}
	for mark := range setterMarks(c, dir) {
		if compound {
			name = wrap(c, "'"+mark+"' + (", name, ")")
		} else {
			name = wrap(c, "`"+mark+"${", name, "}`")
		}
	}
	return name
}

func single(c *transform.Context, property *ast.Property) transform.DirectiveResult {
	return transform.DirectiveResult{Props: c.New.Properties(property)}
}
