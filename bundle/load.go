package bundle

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/sfc"
)

var (
	assetFile  = regexp.MustCompile(assetPattern)
	scriptFile = regexp.MustCompile(`\.[cm]?[jt]sx?$`)
)

// load reads the files of a build other than components. An empty result
// leaves a file to the plugins after it, or to esbuild.
func (b *builder) load(args api.OnLoadArgs, loaders map[string]api.Loader) (api.OnLoadResult, error) {
	ext := filepath.Ext(args.Path)
	_, chosen := loaders[ext]
	switch {
	case args.Suffix == "?raw":
		return b.loadText(args.Path, api.LoaderText), nil
	case args.Suffix == "?url":
		return b.assets.load(args)
	case ext == ".vue" || chosen:
	case b.components.languages[strings.TrimPrefix(ext, ".")] != nil:
		return b.loadSheet(args.Path), nil
	case ext == ".less" || ext == ".styl" || ext == ".stylus":
		return api.OnLoadResult{}, fmt.Errorf("the style language %q is not built in; supply it in Config.SFC.StyleLanguages", ext[1:])
	case ext == ".css" || ext == ".json" || scriptFile.MatchString(ext):
		if !inPackage(args.Path) {
			return b.loadText(args.Path, api.LoaderDefault), nil
		}
	case assetFile.MatchString(ext):
		return b.assets.load(args)
	}
	return api.OnLoadResult{}, nil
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
	if len(b.Islands) > 0 && loader == api.LoaderDefault && scriptFile.MatchString(file) {
		text += trustLiterals(text, strings.TrimLeft(filepath.Ext(file), ".cm"))
	}
	return api.OnLoadResult{Contents: &text, Loader: loader}
}

// loadSheet compiles a style sheet in another language than CSS.
func (b *builder) loadSheet(file string) api.OnLoadResult {
	text, err := b.readText(file)
	var out sfc.Output
	lang := filepath.Ext(file)[1:]
	if err == nil {
		out, err = b.components.languages[lang](sfc.Input{FS: &b.components.files, Path: b.toDisk(file), Lang: lang, Content: text, Line: 1})
		problems := diag.From(err)
		for _, e := range problems {
			if e.Filename != "" {
				e.Filename = b.rel(b.fromDisk(e.Filename))
			}
		}
		err = problems.Err()
	}
	result := api.OnLoadResult{Contents: &out.Code, Loader: api.LoaderCSS, Errors: toMessages(diag.From(err))}
	if strings.HasSuffix(file, ".module."+lang) {
		result.Loader = api.LoaderLocalCSS
	}
	return result
}
