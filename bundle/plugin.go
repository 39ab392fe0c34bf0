package bundle

import (
	"cmp"
	"maps"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/sfc"
)

const (
	pluginName = "vuec"
	// A component imports each of its style blocks as stylePrefix and an index.
	stylePrefix = "vuec-style:"
)

// Plugin returns an esbuild plugin that compiles .vue files, and defines Vue's
// feature flags where the build does not. It reads the fields Root,
// Development, Aliases (for Sass), Compiler, Options, SFC and Progress; the rest
// is up to the build's own options. Root defaults to its working directory.
//
// The Detail of a message from the plugin is a *[diag.Error].
func Plugin(config Config) api.Plugin {
	return api.Plugin{Name: pluginName, Setup: func(build api.PluginBuild) {
		config := config
		config.Root = cmp.Or(config.Root, build.InitialOptions.AbsWorkingDir)
		config.SourceMap = build.InitialOptions.Sourcemap != api.SourceMapNone
		config.Islands = nil
		p, err := newProject(config)
		var c *components
		if err == nil {
			c, err = newComponents(p)
		}
		build.OnStart(func() (api.OnStartResult, error) {
			if err == nil {
				c.begin()
			}
			return api.OnStartResult{Errors: toMessages(diag.From(err))}, nil
		})
		if err == nil {
			c.install(build, usersBuild{})
			build.OnDispose(func() { _ = c.sass.Close() }) // Nobody is left to tell.
		}
	}}
}

// A host is the kind of build that components are part of.
type host interface {
	// script gives the code to bundle for a component. It must keep the lines of
	// the module's own.
	script(file string, module *sfc.Module) (code string, problems []api.Message)
	// shadowStyle gives the CSS that a custom element carries in its code.
	shadowStyle(style *sfc.Style) (string, error)
}

// usersBuild is the host of [Plugin]. It changes nothing.
type usersBuild struct{}

func (usersBuild) script(_ string, module *sfc.Module) (string, []api.Message) {
	return module.Code, nil
}
func (usersBuild) shadowStyle(style *sfc.Style) (string, error) { return style.Code, nil }

// install adds the components to a build.
func (c *components) install(build api.PluginBuild, h host) {
	defines := c.featureFlags()
	maps.Copy(defines, build.InitialOptions.Define)
	build.InitialOptions.Define = defines

	build.OnResolve(api.OnResolveOptions{Filter: "^" + stylePrefix}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		index, err := strconv.Atoi(strings.TrimPrefix(args.Path, stylePrefix))
		module, ok := args.PluginData.(*sfc.Module)
		if err != nil || !ok || index < 0 || index >= len(module.Styles) {
			return api.OnResolveResult{}, nil
		}
		return api.OnResolveResult{Path: args.Importer, Suffix: "?style=" + strconv.Itoa(index), PluginData: &module.Styles[index]}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: `\.vue$`, Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		if style, ok := args.PluginData.(*sfc.Style); ok {
			return c.loadStyle(args.Path, style), nil
		}
		return c.loadModule(args.Path, h), nil
	})
}

func (p *project) featureFlags() map[string]string {
	return map[string]string{
		"process.env.NODE_ENV":                    strconv.Quote(p.vueMode()),
		"__VUE_OPTIONS_API__":                     "true",
		"__VUE_PROD_DEVTOOLS__":                   "false",
		"__VUE_PROD_HYDRATION_MISMATCH_DETAILS__": "false",
	}
}

func (p *project) vueMode() string {
	if p.Development {
		return "development"
	}
	return "production"
}

var scriptLoaders = map[string]api.Loader{"js": api.LoaderJS, "jsx": api.LoaderJSX, "ts": api.LoaderTS, "tsx": api.LoaderTSX}

func (c *components) loadModule(file string, h host) api.OnLoadResult {
	module, err := c.compile(file)
	if err != nil {
		return api.OnLoadResult{Errors: toMessages(diag.From(err)), WatchFiles: c.read()}
	}
	// Only appending keeps the source map right. It also puts a component's
	// styles after those of its children, so that it can override them.
	code, problems := h.script(file, module)
	for i := range module.Styles {
		if !isCustomElement(file) {
			code += "\nimport \"" + stylePrefix + strconv.Itoa(i) + `";`
			continue
		}
		css, err := h.shadowStyle(&module.Styles[i])
		if err != nil {
			problems = append(problems, api.Message{Text: c.rel(file) + ": " + err.Error()})
		}
		code += "\n;(_sfc_main.styles ??= []).push(" + quote(css) + ");"
	}
	if module.Map != nil {
		code += "\n//# sourceMappingURL=" + c.inlineMap(file, module.Map)
	}
	result := api.OnLoadResult{Contents: &code, Loader: scriptLoaders[module.Lang], PluginData: module, Errors: problems}
	if !inPackage(file) {
		result.Warnings = toMessages(module.Warnings)
	}
	for _, dep := range module.Deps {
		result.WatchFiles = append(result.WatchFiles, c.fromDisk(dep))
	}
	return result
}

func (c *components) loadStyle(file string, style *sfc.Style) api.OnLoadResult {
	code := style.Code
	if style.Map != nil {
		code += "\n/*# sourceMappingURL=" + c.inlineMap(file, style.Map) + " */"
	}
	return api.OnLoadResult{Contents: &code, Loader: api.LoaderCSS, ResolveDir: c.dirOf(style)}
}

// dirOf returns the folder that a style's URLs are relative to.
func (p *project) dirOf(style *sfc.Style) string { return filepath.Dir(p.fromDisk(style.Path)) }
