package vuec

import (
	"slices"
	"sync"

	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
	"github.com/vuec/vuec/transform/ssr"
)

// A Compiler holds options and plugins. It is immutable, and safe for
// concurrent use.
type Compiler struct {
	opts *options.Options
	*pipelines
}

// pipelines are built when first needed, since most programs use one of them.
type pipelines struct {
	plugins        []transform.Plugin
	client, server func() *transform.Pipeline
}

func newPipelines(plugins []transform.Plugin) *pipelines {
	return &pipelines{
		plugins: plugins,
		client:  sync.OnceValue(func() *transform.Pipeline { return transform.New(dom.Preset(), plugins...) }),
		server:  sync.OnceValue(func() *transform.Pipeline { return transform.New(ssr.Preset(), plugins...) }),
	}
}

var withoutPlugins = newPipelines(nil)

// New returns a compiler with opts applied over Vue's defaults. The error is a
// [diag.List].
func New(opts ...options.Option) (*Compiler, error) {
	merged, err := options.MergeHTML(opts...)
	if err != nil {
		return nil, err
	}
	return &Compiler{merged, withoutPlugins}, nil
}

// With returns a compiler that has opts applied over c's options, and c's
// plugins.
func (c *Compiler) With(opts ...options.Option) (*Compiler, error) {
	merged, err := c.opts.With(opts...)
	if err != nil {
		return nil, err
	}
	return &Compiler{merged, c.pipelines}, nil
}

// Use returns a compiler that runs plugins after those of c.
func (c *Compiler) Use(plugins ...transform.Plugin) *Compiler {
	return &Compiler{c.opts, newPipelines(slices.Concat(c.plugins, plugins))}
}

// Options returns a copy of the merged options.
func (c *Compiler) Options() options.Options { return *c.opts }

// Plugins returns the plugins, in the order in which they run.
func (c *Compiler) Plugins() []transform.Plugin { return slices.Clone(c.plugins) }

// KeepsNoNodes reports whether every plugin promises so, which allows the
// arena of a [Job] to be reset afterwards.
func (c *Compiler) KeepsNoNodes() bool {
	return !slices.ContainsFunc(c.plugins, func(p transform.Plugin) bool { return !p.KeepsNoNodes })
}
