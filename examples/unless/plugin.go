package main

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// unless makes v-unless="x" mean v-if="!(x)", so v-else may follow it.
var unless = transform.Plugin{
	Name: "v-unless",
	Before: []transform.Pass{
		transform.Enter(func(c *transform.Context, el *ast.Element) {
			dir := el.Directive("unless")
			if dir == nil {
				return
			}
			if dir.Exp == nil || strings.TrimSpace(dir.Exp.Content) == "" {
				c.Errorf(dir, "v-unless is missing its condition.")
				el.RemoveProp(dir)
				return
			}
			dir.Name = "if"
			c.SetContent(dir.Exp, "!("+dir.Exp.Content+")")
			if el.Tag == "template" {
				el.TagType = ast.TemplateTag // it now stands for its content
			}
		}),
	},
}
