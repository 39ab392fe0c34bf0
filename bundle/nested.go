package bundle

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

// loadBuilt handles the imports that stand for a file built on its own: a worker,
// or a style sheet with ?inline or ?url. outer lists the files whose builds wait
// for this one.
func (b *builder) loadBuilt(file string, query url.Values, outer []string) (api.OnLoadResult, error) {
	if slices.Contains(outer, file) {
		return api.OnLoadResult{}, fmt.Errorf("%s needs its own URL, which depends on its content", b.rel(file))
	}
	o := b.options(func(build api.PluginBuild) { b.install(build, append(slices.Clip(outer), file)) })
	o.EntryPointsAdvanced, o.EntryPoints = nil, []string{file}
	o.Splitting, o.Metafile, o.Banner, o.Sourcemap = false, false, nil, api.SourceMapNone
	ext := ".css"
	if isWorker(query) {
		// A classic script runs as either type of worker.
		ext, o.Format = ".js", api.FormatIIFE
		o.Define["import.meta.url"] = "self.location.href"
		if b.SourceMap {
			o.Sourcemap = api.SourceMapInline
		}
	}
	built := api.Build(o)
	result := api.OnLoadResult{Errors: built.Errors, Warnings: built.Warnings, Loader: api.LoaderText}
	output := slices.IndexFunc(built.OutputFiles, func(f api.OutputFile) bool { return filepath.Ext(f.Path) == ext })
	if output < 0 {
		return result, nil
	}
	data := built.OutputFiles[output].Contents
	if !isWorker(query) && query.Has("inline") {
		result.Contents = new(string(data))
		return result, nil
	}
	address := b.assets.emit(file+"?built", stem(file), ext, data)
	if result.Contents = &address; !query.Has("url") {
		class := "Worker"
		if query.Has("sharedworker") {
			class = "SharedWorker"
		}
		code := "export default function (options) { return new " + class + "(new URL(" + quote(address) + ", import.meta.url), options) }"
		result.Contents, result.Loader = &code, api.LoaderJS
	}
	return result, nil
}

func isWorker(query url.Values) bool { return query.Has("worker") || query.Has("sharedworker") }
