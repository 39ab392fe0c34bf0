package main

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
)

// stripTestAttributes drops data-test, data-testid and the like, static or
// bound, from production builds.
var stripTestAttributes = transform.Plugin{
	Name: "strip-test-attributes",
	Before: []transform.Pass{
		transform.Enter(func(c *transform.Context, el *ast.Element) {
			if c.Options.IsProd {
				el.Props = slices.DeleteFunc(el.Props, isTestAttribute)
			}
		}),
	},
	KeepsNoNodes: true,
}

func isTestAttribute(p ast.Prop) bool { return strings.HasPrefix(ast.PropName(p), "data-test") }
