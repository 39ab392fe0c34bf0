package bundle

import (
	"net/url"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/srcmap"
)

// JavaScript returns a compiled component as plain JavaScript: without types,
// and with JSX as calls of Vue's JSX runtime. If the module has a source map,
// so has the result, and it leads to the .vue file. The error is a [diag.List].
func JavaScript(module *sfc.Module) (code string, sourceMap []byte, err error) {
	if module.Lang == "js" {
		if module.Map != nil {
			sourceMap = module.Map.JSON()
		}
		return module.Code, sourceMap, nil
	}
	if err := checkDepth("", module); err != nil {
		return "", nil, err
	}
	o := api.TransformOptions{
		Loader: scriptLoaders[module.Lang], Charset: api.CharsetUTF8, LogLevel: api.LogLevelSilent,
		JSX: api.JSXAutomatic, JSXImportSource: "vue",
	}
	if code = module.Code; module.Map != nil {
		code += "\n//# sourceMappingURL=" + module.Map.DataURL()
		o.Sourcemap = api.SourceMapExternal
	}
	result := api.Transform(code, o)
	var problems diag.List
	for _, message := range result.Errors {
		problems = append(problems, &diag.Error{Code: diag.Other, Message: message.Text})
	}
	return string(result.Code), result.Map, problems.Err()
}

// inlineMap encodes the source map of a piece of file for esbuild, which reads
// the names of sources as URLs relative to the file.
func (p *project) inlineMap(file string, m *srcmap.Map) string {
	moved := *m
	moved.Sources = slices.Clone(m.Sources)
	for i, source := range moved.Sources {
		moved.Sources[i].Name = (&url.URL{Path: relative(filepath.Dir(file), p.abs(source.Name))}).String()
	}
	return moved.DataURL()
}
