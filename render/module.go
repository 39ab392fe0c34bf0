package render

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/srcmap"
)

// A file is what the project knows of a module, beside its code.
type file struct {
	module   *eval.Module
	prepared bool
	// sourceMap compiles a .vue file again: only an error needs the map.
	sourceMap func() *srcmap.Map
	indent    int // the length of what was put before the first line

	css     string
	cssErr  error
	imports []*eval.Module
}

func quote(s string) string { return strconv.Quote(s) }

// resolve returns the module for an import.
func (p *project) resolve(from *eval.Module, specifier string) *eval.Module {
	if m := p.loaded[specifier]; m != nil && p.files[m] == nil {
		return m // a stand-in, or a package known to be missing
	}
	if m := p.app.Builtin(specifier); m != nil {
		return m
	}
	name, query, _ := strings.Cut(specifier, "?")
	switch {
	case name == "." || name == ".." || strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../"):
		name = path.Join(path.Dir(from.Name), name)
	case p.unalias(from.Name, name) != "":
		name = p.unalias(from.Name, name)
	case strings.HasPrefix(name, "/"):
		name = cleanPath(name)
	default:
		return p.app.Program.AddBroken(specifier, errors.New("the server cannot import the package "+quote(specifier)+
			": give it a Go stand-in with WithModule or a path with WithAlias, or use it only in handlers and lifecycle hooks"))
	}
	found := p.find(name)
	if found == "" && (query != "" || !isAsset(name)) {
		return p.app.Program.AddBroken(name, &fs.PathError{Op: "import", Path: specifier, Err: fs.ErrNotExist})
	}
	var m *eval.Module
	switch {
	case query == "raw":
		m = p.openText(found)
	case query != "" || isAsset(name):
		m = p.openAsset(name)
	default:
		m = p.open(found)
	}
	p.files[from].imports = append(p.files[from].imports, m)
	return m
}

// unalias returns the path that a specifier with an alias stands for, or "".
func (p *project) unalias(from, specifier string) string {
	for _, aliases := range []map[string]string{p.aliases, p.tsconfigs.Aliases(from), p.defaultAliases} {
		for prefix := specifier; prefix != ""; prefix = prefix[:max(0, strings.LastIndexByte(prefix, '/'))] {
			if dir, ok := aliases[prefix]; ok {
				return path.Join(dir, specifier[len(prefix):])
			}
		}
	}
	return ""
}

// find returns the file that an import of name means, or "".
func (p *project) find(name string) string {
	candidates := []string{name}
	if stem, ok := strings.CutSuffix(name, ".js"); ok { // TypeScript imports name the output
		candidates = append(candidates, stem+".ts")
	}
	for _, stem := range []string{name, path.Join(name, "index")} {
		for _, ext := range []string{".ts", ".js", ".mjs", ".mts", ".tsx", ".jsx", ".json", ".vue"} {
			candidates = append(candidates, stem+ext)
		}
	}
	for _, candidate := range candidates {
		if m := p.loaded[candidate]; m != nil {
			return candidate
		}
		if info, err := fs.Stat(p.fsys, candidate); err == nil && !info.IsDir() {
			return candidate
		}
	}
	return ""
}

// isAsset reports whether an import of the file gives its URL. A server need not
// have such a file itself.
func isAsset(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".apng", ".avif", ".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".jfif", ".png", ".svg", ".webp",
		".aac", ".flac", ".m4a", ".mov", ".mp3", ".mp4", ".ogg", ".opus", ".vtt", ".wav", ".webm",
		".eot", ".otf", ".ttf", ".woff", ".woff2", ".pdf", ".txt", ".webmanifest":
		return true
	}
	return false
}

// open returns the module of a file, which it adds to the program if it is new.
func (p *project) open(name string) *eval.Module {
	if m := p.loaded[name]; m != nil {
		return m
	}
	source, err := textfile.Read(p.fsys, name, p.sourceLimits.Source)
	if err != nil {
		return p.add(&file{}, p.app.Program.AddBroken(name, compileError(name, err)))
	}
	switch ext := path.Ext(name); ext {
	case ".vue":
		return p.compile(name, source)
	case ".js", ".mjs", ".jsx", ".ts", ".mts", ".tsx":
		return p.add(&file{}, p.app.Program.AddSource(name, source, p.syntax(ext[1:])))
	case ".json":
		return p.add(&file{}, p.app.AddJSON(name, source))
	case ".css", ".scss", ".sass", ".less", ".styl":
		return p.openStyle(name, source)
	}
	return p.add(&file{}, p.app.Program.AddBroken(name, errors.New("the server cannot import "+quote(name)+": add ?url or ?raw, or give it a Go stand-in with WithModule")))
}

func (p *project) add(f *file, m *eval.Module) *eval.Module {
	f.module, p.files[m], p.loaded[m.Name] = m, f, m
	return m
}

func (p *project) syntax(lang string) js.Options {
	typed := strings.Contains(lang, "ts")
	return js.Options{TypeScript: typed, Decorators: typed, JSX: strings.HasSuffix(lang, "x"), MaxDepth: p.sourceLimits.Depth}
}

func (p *project) compile(name, source string) *eval.Module {
	parsed, err := p.compiler.Parse(name, source)
	if err != nil {
		return p.add(&file{}, p.app.Program.AddBroken(name, compileError(name, err)))
	}
	compiled, err := parsed.Compile()
	if err != nil {
		return p.add(&file{}, p.app.Program.AddBroken(name, compileError(name, err)))
	}
	compiler := p.compiler
	f := &file{sourceMap: sync.OnceValue(func() *srcmap.Map {
		mapping, err := compiler.With(options.WithSourceMap(true))
		if err != nil {
			return nil
		}
		again, _ := mapping.CompileString(name, source)
		return again.Map
	})}
	f.css, f.cssErr = p.joinStyles(name, compiled.Styles)
	syntax := p.syntax(compiled.Lang)
	syntax.MaxDepth *= generatedNesting
	m := p.app.Program.AddSource(name, compiled.Code, syntax)
	if parsed.Script == nil && parsed.ScriptSetup == nil {
		p.app.MarkScriptless(m)
	}
	return p.add(f, m)
}

// generatedNesting is how many levels of JavaScript one level of a template,
// such as a v-for with a v-if, may compile to.
const generatedNesting = 8

func (p *project) openText(name string) *eval.Module {
	text, err := textfile.Read(p.fsys, name, p.sourceLimits.Source)
	if err != nil {
		return p.app.Program.AddBroken(name, compileError(name, err))
	}
	return p.app.AddText(name, text)
}

func (p *project) openAsset(name string) *eval.Module {
	address, err := p.assetURL(name)
	if err != nil {
		return p.app.Program.AddBroken(name, err)
	}
	return p.app.AddText(name, address)
}

// assetURL returns the build's URL for a file, or without a build its path.
func (p *project) assetURL(name string) (string, error) {
	if p.build == nil {
		return (&url.URL{Path: "/" + name}).EscapedPath(), nil
	}
	address, ok := p.build.Assets[name]
	if !ok {
		return "", errors.New("the manifest has no asset " + quote(name) + ": build the client again")
	}
	return address, nil
}
