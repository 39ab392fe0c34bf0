package ssr

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

type (
	value = jsvalue.Value
	state = jsvalue.State
)

// Limits bound one render, and the top-level code of one module.
type Limits struct {
	jsvalue.Limits
	Output int // bytes
}

// An App is a set of components. Set its fields, add modules to its Program, and
// call Load. From then on it is immutable and safe for concurrent use.
type App struct {
	Program *eval.Program
	// Components holds the registered components, by name.
	Components map[string]*eval.Module
	// Properties, Directives and Provides are Vue's globalProperties,
	// app.directive and app.provide. Make their values with [App.Share].
	Properties, Directives, Provides map[string]value
	// Discover returns the module for a tag that is neither imported nor
	// registered, or nil. It is called while the app loads.
	Discover func(pascalName string) *eval.Module

	limits        Limits
	fused         bool
	scriptless    map[*eval.Module]bool
	loader        *run
	vue, renderer *eval.Module
	definitions   map[*jsvalue.Object]*definition
	defined       []value                 // components that await their definition
	tags          []string                // names that await Discover
	discovered    map[string]*eval.Module // by PascalCase name
	watchers      []*watcher              // that the modules have left running
	loops         map[js.Node]bool        // see makesFunctions; only while loading
	runs          *sync.Pool
	gapsKnown     int // the number of modules for which hasGaps holds
	hasGaps       bool
}

// NewApp returns an app without components.
func NewApp(development bool, limits Limits) *App {
	app := &App{
		Components: map[string]*eval.Module{},
		Properties: map[string]value{}, Directives: map[string]value{}, Provides: map[string]value{},
		limits: limits, fused: true, scriptless: map[*eval.Module]bool{},
		definitions: map[*jsvalue.Object]*definition{}, discovered: map[string]*eval.Module{},
		runs: &sync.Pool{New: func() any { return newRun() }},
	}
	app.Program = eval.NewProgram(app.newLoader())
	app.Program.Globals, app.Program.Meta = hostGlobals(app.loader.s, development)
	app.vue = app.Program.AddValues("vue", vueExports, unsupportedExport("vue"))
	app.renderer = app.Program.AddValues("vue/server-renderer", rendererExports, unsupportedExport("vue/server-renderer"))
	app.Program.Hooks = app.hooks()
	return app
}

func (app *App) newLoader() *eval.Thread {
	app.loader = newRun()
	app.loader.app = app
	return app.loader.t
}

// Extend returns an app that has all of a loaded app, and can load more.
func (app *App) Extend() *App {
	extended := *app
	extended.definitions, extended.discovered = maps.Clone(app.definitions), maps.Clone(app.discovered)
	extended.scriptless = maps.Clone(app.scriptless)
	extended.Program = app.Program.Extend(extended.newLoader())
	extended.Program.Hooks = extended.hooks()
	return &extended
}

// Unfuse makes the app call every helper as a function. It is for tests.
func (app *App) Unfuse() { app.fused = false }

// MarkScriptless notes, before Load, that the props of m are the names that its
// template reads, which may also be globals.
func (app *App) MarkScriptless(m *eval.Module) { app.scriptless[m] = true }

func unsupportedExport(module string) func(string) error {
	return func(name string) error {
		return &jsvalue.UnsupportedError{What: name + " of " + jsvalue.Quote(module), WayOut: "use it only in handlers and lifecycle hooks"}
	}
}

// Builtin returns the module of Vue's that the specifier names, or nil.
func (app *App) Builtin(specifier string) *eval.Module {
	switch specifier {
	case "vue", "@vue/runtime-dom", "@vue/runtime-core", "@vue/reactivity":
		return app.vue
	case "vue/server-renderer", "@vue/server-renderer":
		return app.renderer
	}
	return nil
}

// SetEnv sets a property of import.meta.env, before Load.
func (app *App) SetEnv(name, text string) {
	s := app.loader.s
	s.Define(s.Get(app.Program.Meta, "env").Object(), name, jsvalue.String(text))
}

// Share converts a Go value for use by all requests.
func (app *App) Share(name string, x any) (v value, err error) {
	err = app.loader.t.Run(func() { v = fromGo(app.loader.s, name, x) })
	return v, err
}

// AddText adds a module whose default export is a string.
func (app *App) AddText(name, text string) *eval.Module {
	return app.Program.AddValues(name, map[string]value{"default": jsvalue.String(text)}, nil)
}

// AddJSON adds a module that exports a JSON value, and also each of its members.
func (app *App) AddJSON(name, text string) *eval.Module {
	s, exports := app.loader.s, map[string]value{}
	s.Start(s.Context(), app.limits.Limits)
	err := app.loader.t.Run(func() {
		v := s.ParseJSON(text)
		if v.Class() == jsvalue.ClassObject {
			maps.Insert(exports, s.Entries(v))
		}
		exports["default"] = v
	})
	if err != nil {
		return app.Program.AddBroken(name, errors.New(name+": "+err.Error()))
	}
	return app.Program.AddValues(name, exports, nil)
}

// Load links and runs the modules added so far.
func (app *App) Load() {
	app.loops = map[js.Node]bool{}
	begin := func() { app.loader.s.Start(app.loader.s.Context(), app.limits.Limits) }
	for app.Program.Load(begin); len(app.tags) > 0; app.Program.Load(begin) {
		tags := app.tags
		app.tags = nil
		for _, name := range tags {
			if _, known := app.discovered[name]; !known && app.Discover != nil {
				app.discovered[name] = app.Discover(name)
			}
		}
	}
	// A component that fails here fails again, with a position, if it is used.
	for _, component := range slices.Concat(app.defined, builtinComponents) {
		begin()
		_ = app.loader.t.Run(func() { app.prepare(component) })
	}
	app.defined, app.loops = nil, nil
	app.watchers, app.loader.watchers = slices.Concat(app.watchers, app.loader.watchers), nil
}

func (app *App) prepare(component value) *definition {
	def := app.loader.define(component)
	def.shared = true
	app.definitions[component.Object()] = def
	return def
}

// A Component is the default export of a loaded module.
type Component struct{ def *definition }

// Component prepares the default export of m for rendering. Call it after Load
// and before the first render.
func (app *App) Component(m *eval.Module) (*Component, error) {
	v, err := m.Default()
	if err != nil {
		return nil, err
	}
	var def *definition
	s := app.loader.s
	s.Start(s.Context(), app.limits.Limits)
	s.Pos = m.Start()
	if err := app.loader.t.Run(func() { def = app.prepare(v) }); err != nil {
		return nil, err
	}
	def.module, def.open = m, app.scriptless[m]
	for _, p := range def.props {
		if global, ok := app.Properties[p.name]; ok && def.open {
			p.fallback, p.hasDefault, p.cast = global, true, true
		}
	}
	return &Component{def}, checkReach(app, m)
}

func newRun() *run {
	s := jsvalue.NewState(builtin.Realm())
	r := &run{s: s, t: eval.NewThread(s)}
	r.t.Host = r
	return r
}

// fail ends the render.
func fail(s *state, message string) { s.Fail(errors.New(message)) }
