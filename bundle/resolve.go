package bundle

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/sfc"
)

const missingVue = `Vue's runtime was not found. Run "npm install vue" in the app's folder; ` +
	`or download vue.runtime.esm-browser.prod.js from the package vue and give its path (--vue, Config.Vue); ` +
	`or leave it to an import map (--external vue, Config.External).`

// askEsbuild is the plugin data of a question that our resolvers must pass on.
type askEsbuild struct{}

// A resolver adds to esbuild's rules for imports. It lives for one build.
type resolver struct {
	*project
	resolve func(string, api.ResolveOptions) api.ResolveResult
	vue     func() api.ResolveResult
	aliased sync.Map // folder → whether a tsconfig file maps "@/" there
}

func newResolver(p *project, build api.PluginBuild) *resolver {
	r := &resolver{project: p, resolve: build.Resolve}
	r.vue = sync.OnceValue(func() api.ResolveResult { return r.ask("vue", p.Root) })
	return r
}

// ask gives no Path for an import that it cannot resolve. Its errors may also be
// about a tsconfig.json, which the build reports itself.
func (r *resolver) ask(specifier, dir string) api.ResolveResult {
	return r.resolve(specifier, api.ResolveOptions{ResolveDir: dir, Kind: api.ResolveJSImportStatement, PluginData: askEsbuild{}})
}

// resolveVue gives every importer the same Vue: two copies cannot work together.
func (r *resolver) resolveVue(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if args.PluginData == (askEsbuild{}) {
		return api.OnResolveResult{}, nil
	}
	found := r.vue()
	if found.Path == "" {
		if found = r.ask(args.Path, args.ResolveDir); found.Path == "" {
			return api.OnResolveResult{}, errors.New(missingVue) //nolint:staticcheck // It is shown as it is, like a diagnostic.
		}
	}
	return resolved(found), nil
}

// resolveAt gives "@/" its default meaning where nothing else gives it one.
func (r *resolver) resolveAt(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if args.PluginData == (askEsbuild{}) || inPackage(args.Importer) {
		return api.OnResolveResult{}, nil
	}
	// A question to esbuild is slow, so it is asked once for a folder.
	aliased, known := r.aliased.Load(args.ResolveDir)
	if !known {
		aliased = r.ask(args.Path, args.ResolveDir).Path != ""
	}
	if aliased.(bool) {
		r.aliased.Store(args.ResolveDir, true)
		return api.OnResolveResult{}, nil
	}
	found, ok := r.resolveFile(filepath.Join(r.sourceDir(), args.Path[len("@/"):]))
	if ok {
		r.aliased.Store(args.ResolveDir, false)
	}
	return found, nil
}

// urlPrefix starts the name of a virtual module that exports the rest of its name.
const urlPrefix = "url:"

func moduleOfURL(address string) api.OnResolveResult {
	return api.OnResolveResult{Path: urlPrefix + address, Namespace: virtualSpace}
}

// isTemplateURL reports whether an import stands for a URL in a template that may
// be the server's, such as "/api/photo" or "img/a.png".
func isTemplateURL(args api.OnResolveArgs) bool {
	module, ok := args.PluginData.(*sfc.Module)
	return ok && strings.IndexAny(args.Path, ".@") != 0 && slices.Contains(module.Assets, args.Path)
}

// resolveTemplateURL leaves a URL as it is unless it names a file of the app.
func (a *assets) resolveTemplateURL(args api.OnResolveArgs) (api.OnResolveResult, error) {
	link, err := a.link(args.Path, args.ResolveDir)
	if errors.Is(err, errUnresolved) {
		link, err = args.Path, nil
	}
	return moduleOfURL(link), err
}

// resolveRooted reads "/src/a.ts" from the app's folder. Importing a public file
// gives its URL.
func (r *resolver) resolveRooted(args api.OnResolveArgs) (api.OnResolveResult, error) {
	name, suffix, ok := localURL(args.Path)
	switch {
	case !ok || args.PluginData == (askEsbuild{}) || args.Kind == api.ResolveEntryPoint:
		return api.OnResolveResult{}, nil
	case !r.isPublic(name):
		found, _ := r.resolveFile(filepath.Join(r.Root, args.Path))
		return found, nil
	case suffix == "?raw":
		return api.OnResolveResult{Path: filepath.Join(r.Public, name), Suffix: suffix}, nil
	}
	address := r.url(name[1:]) + strings.TrimPrefix(suffix, "?url")
	if args.Kind == api.ResolveCSSImportRule || args.Kind == api.ResolveJSDynamicImport {
		return api.OnResolveResult{Path: address, External: true}, nil
	}
	return moduleOfURL(address), nil
}

// resolveFile resolves a path that may lack its extension, or have a query.
func (r *resolver) resolveFile(file string) (api.OnResolveResult, bool) {
	if isFile(file) {
		return api.OnResolveResult{Path: realPath(file)}, true
	}
	if found := r.ask(file, r.Root); found.Path != "" {
		return resolved(found), true
	}
	return api.OnResolveResult{}, false
}

func resolved(found api.ResolveResult) api.OnResolveResult {
	result := api.OnResolveResult{Path: found.Path, Namespace: found.Namespace, Suffix: found.Suffix, External: found.External, PluginData: found.PluginData}
	if !found.SideEffects {
		result.SideEffects = api.SideEffectsFalse
	}
	return result
}

// locate finds the file that a URL in a template, a style or a page means.
func (r *resolver) locate(name, dir string) (string, bool) {
	if strings.HasPrefix(name, "/") {
		dir = r.Root
	}
	if file := filepath.Join(dir, name); isFile(file) {
		return file, true
	}
	if strings.HasPrefix(name, "/") || strings.HasPrefix(name, ".") {
		return "", false
	}
	found := r.resolve(strings.TrimPrefix(name, "~"), api.ResolveOptions{ResolveDir: dir, Kind: api.ResolveJSImportStatement})
	return found.Path, found.Path != "" && !found.External
}
