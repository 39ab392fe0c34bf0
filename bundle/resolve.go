package bundle

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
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
			return api.OnResolveResult{}, errors.New(missingVue)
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
	file := filepath.Join(r.sourceDir(), args.Path[len("@/"):])
	found := api.ResolveResult{Path: realPath(file), SideEffects: true}
	if !isFile(file) {
		if found = r.ask(file, r.Root); len(found.Errors) > 0 {
			return api.OnResolveResult{}, nil
		}
	}
	r.aliased.Store(args.ResolveDir, false)
	return resolved(found), nil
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

// aliases returns esbuild's form of the project's aliases.
func (p *project) aliases() map[string]string {
	aliases := map[string]string{}
	for name, target := range p.Aliases {
		if strings.HasPrefix(target, ".") || isDir(p.abs(target)) {
			target = p.abs(target)
		}
		aliases[strings.TrimSuffix(name, "/")] = target
	}
	if p.Vue != "" {
		aliases["vue"] = p.abs(p.Vue)
	}
	return aliases
}
