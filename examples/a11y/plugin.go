package main

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

// altText warns of images that a screen reader cannot describe.
var altText = transform.Plugin{
	Name: "alt-text",
	Before: []transform.Pass{
		transform.Enter(func(c *transform.Context, el *ast.Element) {
			if el.Tag != "img" {
				return
			}
			// v-bind="object" may bring an alt that cannot be seen from here.
			if el.Prop("alt") == nil && !dom.BindsUnknownProps(el) {
				c.Warnf(el, `<img> has no alt. Describe it, or write alt="" if it is decoration.`)
			}
			// An SSR compile visits the content of slots twice.
			if !c.Revisiting() {
				transform.State[imageCount](c).images++
			}
		}),
	},
}

type imageCount struct{ images int }
