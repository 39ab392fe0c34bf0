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

func (r *resolver) ask(specifier, dir string) api.ResolveResult {
	return r.resolve(specifier, api.ResolveOptions{ResolveDir: dir, Kind: api.ResolveJSImportStatement, PluginData: askEsbuild{}})
}

// resolveVue gives every importer the same Vue: two copies cannot work together.
func (r *resolver) resolveVue(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if args.PluginData == (askEsbuild{}) {
		return api.OnResolveResult{}, nil
	}
	found := r.vue()
	if len(found.Errors) > 0 {
		if found = r.ask(args.Path, args.ResolveDir); len(found.Errors) > 0 {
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
		aliased = len(r.ask(args.Path, args.ResolveDir).Errors) == 0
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

// resolveRooted reads "/src/a.ts" from the app's folder. A public file, and any
// other that a template names, is the server's: importing it gives its URL.
func (r *resolver) resolveRooted(args api.OnResolveArgs) (api.OnResolveResult, error) {
	name, suffix, ok := localURL(args.Path)
	if !ok || args.PluginData == (askEsbuild{}) || args.Kind == api.ResolveEntryPoint {
		return api.OnResolveResult{}, nil
	}
	module, _ := args.PluginData.(*sfc.Module)
	address := args.Path
	switch {
	case r.isPublic(name) && suffix == "?raw":
		return api.OnResolveResult{Path: filepath.Join(r.Public, name), Suffix: suffix}, nil
	case r.isPublic(name):
		address = r.url(name[1:]) + strings.TrimPrefix(suffix, "?url")
	case module != nil && slices.Contains(module.Assets, args.Path) && !isFile(filepath.Join(r.Root, name)):
	default:
		found, _ := r.resolveFile(filepath.Join(r.Root, args.Path))
		return found, nil
	}
	if args.Kind == api.ResolveCSSImportRule || args.Kind == api.ResolveJSDynamicImport {
		return api.OnResolveResult{Path: address, External: true}, nil
	}
	return api.OnResolveResult{Path: urlPrefix + address, Namespace: virtualSpace}, nil
}

// resolveFile resolves a path that may lack its extension, or have a query.
func (r *resolver) resolveFile(file string) (api.OnResolveResult, bool) {
	if isFile(file) {
		return api.OnResolveResult{Path: realPath(file)}, true
	}
	if found := r.ask(file, r.Root); len(found.Errors) == 0 {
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
	return found.Path, len(found.Errors) == 0 && !found.External
}
