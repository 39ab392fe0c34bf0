package ssr

import (
	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
)

// hostGlobals returns the globals that Node and a bundler add, and import.meta.
func hostGlobals(s *state, development bool) (globals map[string]value, meta value) {
	mode := jsvalue.String("production")
	if development {
		mode = jsvalue.String("development")
	}
	env := objectOf(s, field{"SSR", jsvalue.Bool(true)}, field{"DEV", jsvalue.Bool(development)},
		field{"PROD", jsvalue.Bool(!development)}, field{"MODE", mode}, field{"BASE_URL", jsvalue.String("/")})
	globals = map[string]value{"process": objectOf(s, field{"env", objectOf(s, field{"NODE_ENV", mode})})}
	// What a script adds goes to an ordinary object, so each render has its own.
	global := s.NewObject(0)
	global.SetPrototype(s.NewHost(globalNames(globals)).Value())
	globals["globalThis"], globals["global"] = global.Value(), global.Value()
	return globals, objectOf(s, field{"env", env})
}

// globalNames is the [jsvalue.Host] that shows the globals as properties.
type globalNames map[string]value

func (g globalNames) Get(s *state, key string) value {
	if v, ok := g[key]; ok {
		return v
	}
	if wayOut, ok := builtin.Unavailable(key); ok {
		s.Unsupported(key, wayOut)
	}
	v, _ := builtin.Global(key)
	return v
}

func (globalNames) Set(*state, string, value) {}
func (globalNames) Delete(*state, string)     {}
func (globalNames) Has(*state, string) bool   { return false }
func (globalNames) Keys(*state) []string      { return nil }
