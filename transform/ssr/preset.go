// Package ssr holds the passes that compile a template to code which writes
// HTML strings: the counterpart of Vue's compiler-ssr.
//
// The walk prepares each start tag and each component's call. A last pass then
// lays the whole tree out as statements. The content of a component's slots is
// compiled twice, to strings and to vnodes, because the component may have a
// render function that needs vnodes.
package ssr

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
	"github.com/vuec/vuec/transform/dom"
)

// Preset returns the passes that compile a template for the server. They need
// the option ssr.
func Preset() transform.Preset {
	client := dom.SlotPreset()
	return transform.Preset{
		Passes: []transform.Pass{
			core.OutputSize(),
			core.Shorthand(),
			core.If(),
			core.For(),
			core.LoopScopes(),
			core.Expressions(),
			outlets(),
			fallthroughAttrs(), // these two add props, in the order in which they merge
			cssVars(),
			elements(),
			components(), // copies the slots before anything below changes them
			core.SlotScopes(),
			// The static style of an element can stay a string.
			transform.Enter(dom.BindStyle).Of(ast.ComponentTag, ast.SlotTag, ast.TemplateTag).Named("static style"),
		},
		Directives: map[string]transform.DirectiveFunc{
			"bind": core.Bind, "on": core.On, "model": Model, "show": Show,
			"cloak": dom.Ignore, "once": dom.Ignore, "memo": dom.Ignore,
		},
		Finish: []transform.Pass{statements()},
		Client: &client,
	}
}
