package bundle

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
)

var (
	assetFile  = regexp.MustCompile(assetPattern)
	scriptFile = regexp.MustCompile(`\.[cm]?[jt]sx?$`)
)

// load reads the files of a build other than components. An empty result
// leaves a file to the plugins after it, or to esbuild.
func (b *builder) load(args api.OnLoadArgs, loaders map[string]api.Loader, outer []string) (api.OnLoadResult, error) {
	b.inputs.add(args.Path)
	ext := filepath.Ext(args.Path)
	_, chosen := loaders[ext]
	isSheet := b.components.languages[strings.TrimPrefix(ext, ".")] != nil
	switch query := queryOf(args.Suffix); {
	case query.Has("raw"):
		return b.loadText(args.Path, api.LoaderText), nil
	case isWorker(query), (isSheet || ext == ".css") && (query.Has("inline") || query.Has("url")):
		return b.loadBuilt(args.Path, query, outer)
	case query.Has("inline"):
		data, err := os.ReadFile(args.Path)
		return api.OnLoadResult{Contents: new(string(data)), Loader: api.LoaderDataURL}, err
	case query.Has("url") || query.Has("no-inline"):
		return b.assets.load(args.Path, "")
	case ext == ".vue" || chosen:
	case isSheet:
		return b.loadSheet(args.Path), nil
	case ext == ".less" || ext == ".styl" || ext == ".stylus":
		return api.OnLoadResult{}, fmt.Errorf("the style language %q is not built in; supply it in Config.SFC.StyleLanguages", ext[1:])
	case scriptFile.MatchString(ext):
		return b.loadScript(args.Path), nil
	case ext == ".css" || ext == ".json":
		if !inPackage(args.Path) {
			return b.loadText(args.Path, api.LoaderDefault), nil
		}
	case assetFile.MatchString(ext):
		return b.assets.load(args.Path, args.Suffix)
	}
	return api.OnLoadResult{}, nil
}

// queryOf reads the "?raw" or "?worker&url" after the path of an import.
func queryOf(suffix string) url.Values {
	text, ok := strings.CutPrefix(suffix, "?")
	if !ok {
		return nil
	}
	query, _ := url.ParseQuery(text) // It keeps the parts that are valid.
	return query
}

// maxFileSize bounds the files that are esbuild's business, such as JSON data.
const maxFileSize = 1 << 30

// readText reads a file as people save it, and names it relative to the root.
func (p *project) readText(file string) (string, error) {
	text, err := textfile.ReadFile(file, maxFileSize)
	for _, e := range diag.From(err) {
		e.Filename = p.rel(file)
	}
	return text, err
}

func (b *builder) loadText(file string, loader api.Loader) api.OnLoadResult {
	text, err := b.readText(file)
	if err != nil {
		return api.OnLoadResult{Errors: toMessages(diag.From(err))}
	}
	return api.OnLoadResult{Contents: &text, Loader: loader}
}

func (b *builder) loadScript(file string) api.OnLoadResult {
	result := b.loadText(file, api.LoaderDefault)
	if result.Contents == nil {
		if inPackage(file) {
			return api.OnLoadResult{} // Users cannot mend its encoding, and esbuild is lenient.
		}
		return result
	}
	lang := strings.TrimLeft(filepath.Ext(file), ".cm")
	code, problems := b.expandMeta(file, *result.Contents, lang)
	if len(b.Islands) > 0 && !inPackage(file) {
		code = trustAuthor(code, lang)
	}
	result.Contents, result.Errors = &code, problems
	return result
}

func (b *builder) loadSheet(file string) api.OnLoadResult {
	code, err := b.components.compileSheet(file)
	result := api.OnLoadResult{Contents: &code, Loader: api.LoaderCSS, Errors: toMessages(diag.From(err))}
	if strings.HasSuffix(file, ".module"+filepath.Ext(file)) {
		result.Loader = api.LoaderLocalCSS
	}
	return result
}
