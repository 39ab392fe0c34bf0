package tstypes

import (
	"errors"
	"path"
	"strings"

	"github.com/vuec/vuec/js"
)

func isTypeScript(lang string) bool {
	return lang == "ts" || lang == "tsx" || lang == "mts" || lang == "cts"
}

func isScriptExtension(ext string) bool {
	return ext == ".js" || ext == ".jsx" || ext == ".mjs" || ext == ".cjs" || isTypeScript(strings.TrimPrefix(ext, "."))
}

func (c *Cache) parse(name, source string) (*file, error) {
	var scripts []Script
	switch lang := strings.TrimPrefix(path.Ext(name), "."); {
	case isTypeScript(lang):
		scripts = []Script{{0, len(source), lang}}
	case lang == "vue" && c.config.Scripts != nil:
		scripts = c.config.Scripts(name, source)
	}
	programs := make([]*js.Program, len(scripts))
	parser := &js.Parser{}
	for i, script := range scripts {
		ts := isTypeScript(script.Lang)
		parser.Options = js.Options{
			TypeScript: ts, Decorators: ts, JSX: strings.HasSuffix(script.Lang, "sx"),
			Declaration: isDeclarationFile(name), MaxDepth: c.config.MaxDepth,
		}
		var err error
		programs[i], err = parser.ParseModuleAt(source[:script.To], script.From)
		if syntax, ok := errors.AsType[*js.Error](err); ok {
			return nil, &Error{File: name, Source: source, From: syntax.Offset, To: syntax.Offset, Message: syntax.Message, Limit: syntax.TooDeep}
		}
	}
	f := &file{}
	f.init(name, source, programs)
	return f, nil
}

// isDeclarationFile reports whether a name is like x.d.ts or x.d.vue.ts.
func isDeclarationFile(name string) bool {
	return path.Ext(name) != ".vue" && strings.Contains(path.Base(name), ".d.")
}
