package options

import (
	"cmp"
	"slices"
)

// Mode is the form of the generated code.
type Mode string

// The modes.
const (
	Function Mode = "function" // a function body that returns the render function
	Module   Mode = "module"   // an ES module that exports it
)

// WithMode sets the form of the generated code. The default is [Function].
func WithMode(mode Mode) Option {
	return func(o *Options) {
		if mode != "" {
			o.Mode, o.modeChosen = mode, true
		}
	}
}

// WithIsProd selects the output of Vue's production build, which has no comments
// and no development hints. The default is the development build.
func WithIsProd(on bool) Option {
	return func(o *Options) {
		o.IsProd = on
		if !o.commentsChosen {
			o.Comments = !on
		}
	}
}

// WithExpressionPlugins adds syntax to expressions, by the names of Babel's
// plugins: "jsx", "decorators-legacy", or "typescript", which is always on.
func WithExpressionPlugins(names ...string) Option {
	names = slices.Clone(names)
	return func(o *Options) { o.ExpressionPlugins = names }
}

// WithPrefixIdentifiers turns "foo" into "_ctx.foo", in place of a "with"
// block. Only then are expressions parsed and checked. Module mode and SSR
// imply it.
func WithPrefixIdentifiers(on bool) Option { return func(o *Options) { o.PrefixIdentifiers = on } }

// WithHoistStatic caches static nodes and props, and turns large static trees
// into HTML strings.
func WithHoistStatic(on bool) Option { return func(o *Options) { o.HoistStatic = on } }

// WithCacheHandlers caches event handlers, so that they cause no updates. It
// needs prefixed identifiers.
func WithCacheHandlers(on bool) Option { return func(o *Options) { o.CacheHandlers = on } }

// WithSlotted says whether the component's scoped styles use :slotted. The
// default is true.
func WithSlotted(on bool) Option { return func(o *Options) { o.Slotted = on } }

// WithInline generates an arrow function that stands inside setup() and uses
// its bindings directly.
func WithInline(on bool) Option { return func(o *Options) { o.Inline = on } }

// WithIsTS generates TypeScript.
func WithIsTS(on bool) Option { return func(o *Options) { o.IsTS = on } }

// WithHMR marks a compile for hot module replacement. Plugins can read it; as
// in Vue, no built-in pass does.
func WithHMR(on bool) Option { return func(o *Options) { o.HMR = on } }

// WithSSR generates code that renders to a string, as Vue's compiler-ssr does.
func WithSSR(on bool) Option { return func(o *Options) { o.SSR = on } }

// WithInSSR marks client-style code that will run on the server. [WithSSR]
// implies it.
func WithInSSR(on bool) Option { return func(o *Options) { o.InSSR = on } }

// WithSourceMap generates a source map.
func WithSourceMap(on bool) Option { return func(o *Options) { o.SourceMap = on } }

// WithOptimizeImports binds imported helpers to local constants, which suits
// webpack's code splitting.
func WithOptimizeImports(on bool) Option { return func(o *Options) { o.OptimizeImports = on } }

// WithScopeID sets the attribute of scoped styles, such as "data-v-7ba5bd90".
// It needs module mode.
func WithScopeID(id string) Option { return func(o *Options) { o.ScopeID = id } }

// WithSSRCSSVars gives the CSS variables that SSR code sets on the root
// element, as a JavaScript object literal.
func WithSSRCSSVars(code string) Option { return func(o *Options) { o.SSRCSSVars = code } }

// WithRuntimeModuleName sets the module that helpers are imported from. The
// default is "vue".
func WithRuntimeModuleName(name string) Option {
	return func(o *Options) { o.RuntimeModuleName = cmp.Or(name, o.RuntimeModuleName) }
}

// WithRuntimeGlobalName sets the global that holds the helpers in function
// mode. The default is "Vue".
func WithRuntimeGlobalName(name string) Option {
	return func(o *Options) { o.RuntimeGlobalName = cmp.Or(name, o.RuntimeGlobalName) }
}

// WithSSRRuntimeModuleName sets the module that SSR helpers are imported from.
// The default is "vue/server-renderer".
func WithSSRRuntimeModuleName(name string) Option {
	return func(o *Options) { o.SSRRuntimeModuleName = cmp.Or(name, o.SSRRuntimeModuleName) }
}
