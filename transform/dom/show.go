package dom

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

// Show compiles v-show.
func Show(c *transform.Context, _ *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	if dir.Exp == nil {
		c.Error(diag.VShowNoExpression, dir.Span)
	}
	return transform.DirectiveResult{Runtime: true, Helper: c.Helper(ast.VShow)}
}
