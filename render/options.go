package render

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/ssr"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/sfc"
)

// An Option configures [Load] or [Parse].
type Option func(*config)

type config struct {
	development, reload, streaming bool

	sfc       sfc.Config
	compiler  *vuec.Compiler
	limits    Limits
	manifest  func() (*manifest.Manifest, error)
	entries   []string
	selective bool // load the entries alone, even if there are none

	globals, directives, provides map[string]any
	modules                       map[string]map[string]any
	components, aliases, env      map[string]string

	unfused bool // for tests
}

func newConfig(opts []Option) *config {
	c := &config{
		globals: map[string]any{}, directives: map[string]any{}, provides: map[string]any{},
		modules: map[string]map[string]any{}, components: map[string]string{}, aliases: map[string]string{}, env: map[string]string{},
		manifest: func() (*manifest.Manifest, error) { return nil, nil },
	}
	for _, opt := range opts {
		if opt != nil {
			opt(c)
		}
	}
	return c
}

// WithDevelopment writes the HTML of Vue's development build, which keeps
// comments and names CSS variables differently. The client must be built in the
// same mode. The default is production.
func WithDevelopment() Option { return func(c *config) { c.development = true } }

// WithReload makes each render look for changed, new and deleted files first,
// and load them again. It reads every file to do so: use it in development.
func WithReload() Option { return func(c *config) { c.reload = true } }

// WithStreaming makes Render write the page in pieces as it grows. A render that
// fails may then leave part of a page. Documents are never streamed, as their
// head depends on their body.
func WithStreaming() Option { return func(c *config) { c.streaming = true } }

// WithCompiler compiles templates with the options and plugins of compiler.
func WithCompiler(compiler *vuec.Compiler) Option { return func(c *config) { c.compiler = compiler } }

// WithSFC sets the preprocessors, asset rules and other settings for .vue files.
// Its InferProps is always on.
func WithSFC(settings sfc.Config) Option { return func(c *config) { c.sfc = settings } }

// WithEntries loads only these files and what they use, in place of all .vue files.
func WithEntries(names ...string) Option {
	return func(c *config) { c.entries, c.selective = append(c.entries, names...), true }
}

// WithGlobal gives templates and scripts a name that they need not import, as
// Vue's globalProperties does for templates.
//
// The value is data, a function, or a map[string]any of either. A function may
// take a context.Context first, which is the render's, and may return an error
// last, which fails the render. It must be safe for concurrent use.
func WithGlobal(name string, value any) Option { return func(c *config) { c.globals[name] = value } }

// WithModule stands in for an import: a package such as "vue-i18n", or a file by
// its path. The export "default" is the default export. See [WithGlobal] for the
// values.
func WithModule(specifier string, exports map[string]any) Option {
	return func(c *config) { c.modules[specifier] = maps.Clone(exports) }
}

// WithAlias makes imports of prefix, or of anything below it, refer to a path in
// the file system. The paths of a tsconfig.json apply too. By default "@" is "src"
// if that folder exists, and else the root.
func WithAlias(prefix, path string) Option {
	return func(c *config) { c.aliases[strings.TrimSuffix(prefix, "/")] = cleanPath(path) }
}

// WithEnv sets a property of import.meta.env, such as "VITE_TITLE". Those of
// the manifest's build are set already.
func WithEnv(name, value string) Option { return func(c *config) { c.env[name] = value } }

// WithComponent registers a file under a name, as Vue's app.component does.
//
// A tag that is neither imported nor registered stands for the only .vue file of
// that name. The strings of <component :is> reach registered components alone.
func WithComponent(name, file string) Option {
	return func(c *config) { c.components[name] = cleanPath(file) }
}

// WithDirective registers a directive, as Vue's app.directive does. For one that
// acts only in the browser, pass nil. Otherwise attrs returns the attributes that
// the directive adds, given its value and its argument.
func WithDirective(name string, attrs func(value any, arg string) map[string]any) Option {
	return func(c *config) {
		directive := map[string]any{}
		if attrs != nil {
			directive["getSSRProps"] = ssr.DirectiveHook(attrs)
		}
		c.directives[name] = directive
	}
}

// WithProvide gives all renders a value to inject, as Vue's app.provide does.
// See [WithGlobal] for the values, and [Provide] for one request.
func WithProvide(key string, value any) Option { return func(c *config) { c.provides[key] = value } }

type providesKey struct{}

// Provide returns a context whose renders can inject the value. The value is not
// sent to the browser; [View.Provide] does that.
func Provide(ctx context.Context, key string, value any) context.Context {
	return context.WithValue(ctx, providesKey{}, &ssr.Provide{Key: key, Value: value, Next: providesOf(ctx)})
}

func providesOf(ctx context.Context) *ssr.Provide {
	provides, _ := ctx.Value(providesKey{}).(*ssr.Provide)
	return provides
}

// WithManifest connects the renderer to a client build. Assets get the build's
// URLs, and documents load the script that hydrates their islands. A nil manifest
// means no build.
func WithManifest(m *manifest.Manifest) Option {
	return WithBuild(func() (*manifest.Manifest, error) { return m, nil })
}

// WithBuild is [WithManifest] for a build that changes, such as the Manifest method
// of bundle's Server. With [WithReload], each render calls current, reloads if
// the result is a new one, and fails if the build has failed.
func WithBuild(current func() (*manifest.Manifest, error)) Option {
	return func(c *config) {
		if current != nil {
			c.manifest = current
		}
	}
}

// Limits bound one render. A zero field takes its default.
type Limits struct {
	Depth  int // nested components, calls and levels of data; 2,000, and at most 50,000
	Steps  int // calls, turns of loops, and elements visited; 50 million
	Memory int // bytes of all the strings and objects that scripts make; 256 MiB
	Output int // bytes of HTML; 64 MiB
}

const (
	defaultOutput = 64 << 20
	maxDepth      = 50_000 // keeps the Go stack far below its own limit
)

// WithLimits changes the limits. Past one, a render fails with [ErrLimit].
func WithLimits(limits Limits) Option { return func(c *config) { c.limits = limits } }

func (l Limits) resolve() ssr.Limits {
	return ssr.Limits{
		Limits: jsvalue.Limits{Steps: l.Steps, Depth: min(l.Depth, maxDepth), Memory: l.Memory},
		Output: cmp.Or(l.Output, defaultOutput),
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
