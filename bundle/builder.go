package bundle

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
)

// virtualSpace holds the modules that the build makes up. The name of each
// starts with "vuec:".
const virtualSpace = "vuec"

// A builder builds a project, and is quicker from the second time on. It runs
// one build at a time.
type builder struct {
	*project
	components *components
	serving    bool // for a Server: stable names, live reload, a page by default

	esbuild     api.BuildContext
	entryPoints []api.EntryPoint // that esbuild was made for
	plugin      api.PluginBuild
	env         env     // that esbuild was made for
	inputs      pathSet // the files that builds have read, or looked for
	searched    pathSet // the folders in which they have matched patterns

	// The state of the current build.
	plan   *plan
	assets *assets
}

func newBuilder(config Config) (*builder, error) {
	p, err := newProject(config)
	if err != nil {
		return nil, err
	}
	if p.Vue != "" {
		if _, err := os.Stat(p.abs(p.Vue)); err != nil {
			return nil, fmt.Errorf("the path of Vue's runtime: %w", err)
		}
	}
	// A server leaves "/logo.png" in a template as it is, and islands must agree.
	if p.SFC.AssetURLs.Base == "" && len(p.Islands) == 0 {
		p.SFC.AssetURLs.IncludeAbsolute = true
	}
	c, err := newComponents(p)
	return &builder{project: p, components: c}, err
}

func (b *builder) close() {
	if b.esbuild != nil {
		b.esbuild.Dispose()
	}
	_ = b.components.sass.Close() // All its work is done.
}

func (b *builder) buildToDisk(ctx context.Context) (*Result, error) {
	out, err := b.build(ctx)
	if err == nil {
		err = b.write(out)
	}
	if err != nil {
		return nil, err
	}
	return &out.Result, nil
}

// build makes the app in memory.
func (b *builder) build(ctx context.Context) (*output, error) {
	if err := errors.Join(ctx.Err(), b.makePlan()); err != nil {
		return nil, diag.From(err)
	}
	if err := b.prepare(); err != nil {
		return nil, err
	}
	b.components.begin()
	b.assets = &assets{resolver: newResolver(b.project, b.plugin), byPath: map[string]asset{}}

	stop := context.AfterFunc(ctx, b.esbuild.Cancel)
	result := b.esbuild.Rebuild()
	stop()
	for _, file := range b.components.read() {
		b.inputs.add(file)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(result.Errors) > 0 {
		return nil, b.fromMessages(result.Errors)
	}
	return b.assemble(result)
}
