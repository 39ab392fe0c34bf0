package bundle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/sfc"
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

// A plan says what one build makes.
type plan struct {
	entries []string // paths, and names of virtual modules
	pages   []*page
	virtual map[string]api.OnLoadResult
	islands *islands // nil without any
	env     env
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

func (b *builder) makePlan() error {
	env, err := b.readEnv()
	if err != nil {
		return err
	}
	b.plan = &plan{virtual: map[string]api.OnLoadResult{}, env: env}
	for _, entry := range b.Entries {
		if err := b.planEntry(realPath(b.abs(entry))); err != nil {
			return err
		}
	}
	if len(b.Islands) > 0 {
		if err := b.planIslands(); err != nil {
			return err
		}
	}
	if len(b.plan.pages) > 0 {
		return nil
	}
	return b.planIndex()
}

func (b *builder) planEntry(file string) error {
	if !isFile(file) {
		return fmt.Errorf("the entry %s is not a file", b.rel(file))
	}
	if filepath.Ext(file) != ".html" {
		b.plan.add(file)
		return nil
	}
	page, err := b.readPage(file)
	if err == nil {
		b.plan.addPage(page)
	}
	return err
}

// planIndex adds the root's index.html where it belongs to the entries.
func (b *builder) planIndex() error {
	index := b.abs("index.html")
	if len(b.plan.entries) == 0 {
		if !isFile(index) {
			return fmt.Errorf("nothing to build: no entry is given, and %s has no index.html", b.Root)
		}
		return b.planEntry(index)
	}
	// A page that cannot be read is not one that loads our entries.
	if page, err := b.readPage(index); err == nil && page.loadsAny(b.plan.entries) {
		b.plan.addPage(page)
	}
	return nil
}

func (p *plan) add(entry string) {
	if !slices.Contains(p.entries, entry) {
		p.entries = append(p.entries, entry)
	}
}

// prepare makes esbuild's context, unless the last one has the same entries and
// variables.
func (b *builder) prepare() error {
	var points []api.EntryPoint
	taken := map[string]int{}
	for _, entry := range b.plan.entries {
		name := stem(strings.TrimPrefix(entry, virtualSpace+":"))
		if taken[name]++; taken[name] > 1 {
			name += "." + strconv.Itoa(taken[name])
		}
		points = append(points, api.EntryPoint{InputPath: entry, OutputPath: name})
	}
	if b.esbuild != nil {
		if slices.Equal(points, b.entryPoints) && maps.Equal(b.plan.env, b.env) {
			return nil
		}
		b.esbuild.Dispose()
	}
	var failure *api.ContextError
	b.entryPoints, b.env = points, b.plan.env
	b.esbuild, failure = api.Context(b.options(func(build api.PluginBuild) {
		b.plugin = build
		b.install(build, nil)
	}))
	if failure != nil {
		return b.fromMessages(failure.Errors)
	}
	return nil
}

func (b *builder) options(setup func(api.PluginBuild)) api.BuildOptions {
	hashed := b.assetDir() + "[name]-[hash]"
	o := api.BuildOptions{
		AbsWorkingDir: b.Root, EntryPointsAdvanced: b.entryPoints, Outdir: b.Outdir, PublicPath: b.Base,
		EntryNames: hashed, ChunkNames: hashed, AssetNames: hashed,
		Bundle: true, Splitting: true, Format: api.FormatESModule, Metafile: true, LogLevel: api.LogLevelSilent,
		MinifyWhitespace: !b.Development, MinifyIdentifiers: !b.Development, MinifySyntax: !b.Development,
		// The browsers that Vite supports by default. CSS nesting is flattened for them.
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "114"}, {Name: api.EngineSafari, Version: "16.4"},
		},
		JSX: api.JSXAutomatic, JSXImportSource: "vue",
		ResolveExtensions: []string{".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json", ".css", ".vue"},
		Conditions:        []string{"module", b.vueMode()},
		External:          b.External, Alias: b.aliases(), Define: b.env.defines(b.Define),
	}
	if b.SourceMap {
		o.Sourcemap = api.SourceMapLinked
	}
	// Vue's project template keeps the paths here, and esbuild does not follow
	// the references of a tsconfig.json.
	if app := b.abs("tsconfig.app.json"); isFile(app) {
		o.Tsconfig = app
	}
	if b.serving {
		o.EntryNames = b.assetDir() + "[name]"
		o.Banner = map[string]string{"js": "import " + quote(b.url(reloadScript)) + ";"}
	}
	if b.Esbuild != nil {
		b.Esbuild(&o)
	}
	// Ours comes last, so that the user's plugins see every file first.
	o.Plugins = append(slices.Clip(o.Plugins), api.Plugin{Name: pluginName, Setup: setup})
	o.Write, o.Metafile = false, true
	return o
}

// install adds our rules to a build. outer is as for [builder.loadBuilt].
func (b *builder) install(build api.PluginBuild, outer []string) {
	// A filter is a regular expression, and matching several against every
	// path costs more than this switch.
	build.OnResolve(api.OnResolveOptions{Filter: "^"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		name, isVirtual := strings.CutPrefix(args.Path, virtualSpace+":")
		switch {
		case args.Kind == api.ResolveCSSURLToken:
			return b.assets.resolveURL(args)
		case isVirtual:
			return api.OnResolveResult{Path: name, Namespace: virtualSpace}, nil
		case args.Path == "vue":
			return b.assets.resolveVue(args)
		case strings.HasPrefix(args.Path, "@/"):
			return b.assets.resolveAt(args)
		case isTemplateURL(args):
			return b.assets.resolveTemplateURL(args)
		case strings.HasPrefix(args.Path, "/"):
			return b.assets.resolveRooted(args)
		}
		return api.OnResolveResult{}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "^", Namespace: virtualSpace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		if address, ok := strings.CutPrefix(args.Path, urlPrefix); ok {
			return api.OnLoadResult{Contents: &address, Loader: api.LoaderText}, nil
		}
		return b.plan.virtual[virtualSpace+":"+args.Path], nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "^", Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		return b.load(args, build.InitialOptions.Loader, outer)
	})
	b.components.install(build, b)
}

func (b *builder) script(file string, module *sfc.Module) (string, []api.Message) {
	code, problems := b.expandMeta(file, module.Code, module.Lang)
	if b.plan.islands != nil {
		code = trustAuthor(code, module.Lang) + b.plan.islands.epilogue(file, module)
	}
	return code, problems
}

func (b *builder) shadowStyle(style *sfc.Style) (string, error) {
	return b.assets.linkStyle(style.Code, b.dirOf(style))
}

// entryName is an entry's key in the manifest, and in esbuild's metafile.
func (p *project) entryName(entry string) string {
	if !filepath.IsAbs(entry) {
		return entry
	}
	return p.rel(entry)
}
