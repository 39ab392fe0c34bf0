// Package dom adds what is particular to browsers to the passes of package
// core: the counterpart of Vue's compiler-dom.
//
// [Preset] is the whole pipeline. The directives are exported so that a plugin
// which overrides one can call it.
package dom

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// Preset returns the passes that compile a template for the browser.
func Preset() transform.Preset {
	preset := SlotPreset()
	// Before the others, which need not look at what it removes.
	preset.Passes = slices.Insert(preset.Passes, len(core.Preset().Passes), sideEffectTags())
	preset.Finish = []transform.Pass{
		core.CacheStatic(&core.Merger{Accepts: canStringify, Merge: stringify}),
		core.RootVNode(), // last: stringifying can leave a single root
	}
	return preset
}

// SlotPreset returns the passes for the vnodes that SSR code falls back to
// inside slots. Like the rest of that code, they keep <script> and <style>.
func SlotPreset() transform.Preset {
	preset := core.Preset()
	preset.Passes = append(preset.Passes,
		transform.Enter(BindStyle).Named("static style"), // after expressions: its own needs no resolving
		transitions(), // exits before text is joined, since it drops whitespace
		nesting(),
	)
	preset.Directives["cloak"] = Ignore
	preset.Directives["html"] = HTML
	preset.Directives["text"] = Text
	preset.Directives["model"] = Model
	preset.Directives["on"] = On
	preset.Directives["show"] = Show
	return preset
}

// Ignore compiles a directive to nothing.
func Ignore(*transform.Context, *ast.Element, *ast.Directive) transform.DirectiveResult {
	return transform.DirectiveResult{}
}
