// Package transform is the engine that turns a parsed template into output
// nodes, and the API for plugins.
//
// The engine knows no directive. It walks the tree once and calls the passes of
// a [Preset], such as dom.Preset or ssr.Preset, and of any [Plugin]. Presets
// use nothing that a plugin cannot.
package transform

import (
	"slices"

	"github.com/vuec/vuec/ast"
)

// A Plugin extends the compiler, in client and SSR compiles alike. One Plugin
// serves any number of compiles at once, so keep its state in [State].
type Plugin struct {
	// Name identifies the plugin in errors and traces.
	Name string

	// Before holds passes that enter a node before the built-in ones, when it
	// is as it was written, and exit it last. Most plugins belong here.
	Before []Pass

	// After holds passes that enter a node after the built-in ones, when v-if
	// and v-for are nodes and identifiers are resolved, and exit it first.
	// This is the place of Vue's nodeTransforms.
	After []Pass

	// Directives compiles directives by name, without the "v-". An entry
	// overrides a built-in directive or that of an earlier plugin.
	Directives map[string]DirectiveFunc

	// KeepsNoNodes promises that the plugin holds no node or js tree once the
	// compile is over. If all plugins do, the compiler recycles their memory.
	KeepsNoNodes bool
}

// A Preset is a complete set of built-in passes for one target. [Pass.With] and
// [Pass.Of] do not notice what its passes add to an element while entering it.
type Preset struct {
	Passes     []Pass
	Directives map[string]DirectiveFunc

	// Finish holds passes that are entered with the root, one after another,
	// once the walk is over.
	Finish []Pass

	// Client is the preset for [Context.VisitAsClient]. Only presets that
	// produce code for the server have one.
	Client *Preset
}

// A Pass is called for the nodes of some kinds. Passes enter a node in order,
// before its children, and exit it in reverse order, after them. A node that
// is removed or replaced is not exited.
type Pass struct {
	Name        string // for traces; optional in a plugin
	Kinds       []ast.Kind
	Enter, Exit func(c *Context, n ast.Node) // either may be nil

	structural       bool
	directives       []string
	wanted, unwanted traits
}

// Named returns the pass with a name.
func (p Pass) Named(name string) Pass {
	p.Name = name
	return p
}

// Enter returns a pass that calls f before the children of each node of type N,
// such as *ast.Element.
func Enter[N ast.Node](f func(*Context, N)) Pass { return Visit(f, nil) }

// Exit returns a pass that calls f after the children of each node of type N.
func Exit[N ast.Node](f func(*Context, N)) Pass { return Visit(nil, f) }

// Visit combines [Enter] and [Exit]. If N is ast.Node, it visits every kind.
func Visit[N ast.Node](enter, exit func(*Context, N)) Pass {
	pass := Pass{Enter: untyped(enter), Exit: untyped(exit)}
	var zero N
	if n := ast.Node(zero); n != nil {
		pass.Kinds = []ast.Kind{n.Kind()}
		return pass
	}
	for kind := range ast.KindRemoved {
		pass.Kinds = append(pass.Kinds, kind)
	}
	return pass
}

func untyped[N ast.Node](f func(*Context, N)) func(*Context, ast.Node) {
	if f == nil {
		return nil
	}
	return func(c *Context, n ast.Node) { f(c, n.(N)) }
}

// Structural returns a pass for directives that decide whether and how often
// their element renders, as v-if does. It takes the directive off the element
// and calls f.
//
// If f replaces the element with a node that contains it, the element goes on
// from this pass when the walk reaches it again. Earlier passes thus see it
// once, and exit it after the whole new structure.
//
// A <template v-slot> is left alone: its directives describe the slot.
func Structural(f func(c *Context, el *ast.Element, dir *ast.Directive), names ...string) Pass {
	pass := Enter(func(c *Context, el *ast.Element) {
		if el.TagType == ast.TemplateTag && el.Directive("slot") != nil {
			return
		}
		for i := 0; i < len(el.Props) && !c.moved; i++ {
			if dir, ok := el.Props[i].(*ast.Directive); ok && slices.Contains(names, dir.Name) {
				el.Props = slices.Delete(el.Props, i, i+1)
				i--
				f(c, el, dir)
			}
		}
	})
	pass.structural = true
	return pass.With(names...)
}

// A DirectiveFunc compiles one directive of an element, a component or a
// <slot>. It runs when the element's props are built.
type DirectiveFunc func(c *Context, el *ast.Element, dir *ast.Directive) DirectiveResult

// A DirectiveResult is what a directive compiles to. The zero value drops it.
type DirectiveResult struct {
	// Props are added to the element's props.
	Props []*ast.Property

	// Runtime keeps the directive for rendering. It is looked up by its name,
	// unless Helper says which of Vue's own it is.
	Runtime bool
	Helper  ast.Helper

	// Markup is written into the start tag in SSR, unless the element's props
	// are merged when rendering. It is not escaped.
	Markup ast.Node
}
