package bundle

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/sfc"
)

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
