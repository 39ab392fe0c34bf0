// Package core holds the passes that know Vue's directives and components but
// no platform: the counterpart of Vue's compiler-core.
//
// [Preset] is the whole pipeline. The rest is exported for presets that build
// on it, and for plugins that wrap a built-in directive.
package core

import "github.com/vuec/vuec/transform"

// Preset returns the passes that turn a template into vnodes.
//
// Passes enter a node from the top of the list and exit it from the bottom. The
// order is visible in the output, since helpers are imported and cache slots
// numbered as they are first needed.
func Preset() transform.Preset {
	return transform.Preset{
		Passes: []transform.Pass{
			OutputSize(),
			Shorthand(), // early: v-if and v-for read :key
			once(),      // before v-if and v-for, so that it caches all of them
			If(),        // before v-for: a condition cannot see the loop's variables
			conditionals(),
			memo(), // before v-for, which has its own code for v-memo
			For(),
			LoopScopes(), // before the next two: keys and slot names can use the variables
			loops(),
			Expressions(), // before any pass that reads a prop's value
			outlets(),
			elements(),   // exits after the next two: it needs the finished children
			SlotScopes(), // closed before the props, which cannot see the slot's parameters
			texts(),
			leaves(),
		},
		Directives: map[string]transform.DirectiveFunc{"bind": Bind, "on": On, "model": Model},
		Finish:     []transform.Pass{CacheStatic(nil), RootVNode()},
	}
}
