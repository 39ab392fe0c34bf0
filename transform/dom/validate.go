package dom

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// sideEffectTags removes <script> and <style>, which would act on the whole page.
func sideEffectTags() transform.Pass {
	return transform.Enter(func(c *transform.Context, el *ast.Element) {
		if el.Tag != "script" && el.Tag != "style" {
			return
		}
		if !c.Options.IsProd {
			c.Error(diag.IgnoredSideEffectTag, el.Span)
		}
		core.Drop(c, el)
	}).Of(ast.PlainTag).Named("side-effect tags")
}

// nesting warns of children that a browser's parser would move.
func nesting() transform.Pass {
	return transform.Enter(func(c *transform.Context, el *ast.Element) {
		if c.Options.IsProd {
			return
		}
		if parent, ok := c.Parent().(*ast.Element); ok && parent.TagType == ast.PlainTag && !htmlinfo.ValidNesting(parent.Tag, el.Tag) {
			c.WarnMessage(diag.Other, el.Span, "<"+el.Tag+"> cannot be child of <"+parent.Tag+
				">, according to HTML specifications. This can cause hydration errors or potentially disrupt future functionality.")
		}
	}).Of(ast.PlainTag).Named("HTML nesting")
}
