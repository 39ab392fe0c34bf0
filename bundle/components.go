package bundle

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/sfc/sass"
)

// components compiles the .vue and Sass files of a project, and keeps each result
// from one build to the next while the files behind it are unchanged.
type components struct {
	*project
	compiler  *sfc.Compiler
	elements  *sfc.Compiler // for custom elements
	sass      *sass.Compiler
	languages map[string]sfc.Preprocessor
	files     recorder

	started  time.Time // of the current build
	compiled atomic.Int64
	cache    sync.Map // path → *compiled
}

type compiled struct {
	module *sfc.Module
	stamps map[string]stamp // of the files behind it, by path
}

// A stamp changes when its file does.
type stamp struct{ modified, size int64 }

func stampOf(file string) stamp {
	info, err := os.Stat(file)
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime().UnixNano(), info.Size()}
}

func newComponents(p *project) (*components, error) {
	aliases := map[string]string{}
	for name, folder := range p.folders {
		aliases[name] = p.toDisk(folder)
	}
	c := &components{project: p, sass: sass.New(sass.Config{Aliases: aliases})}
	c.files.FS = p.disk
	c.languages = c.sass.Languages()
	maps.Copy(c.languages, p.SFC.StyleLanguages)

	config := p.SFC
	config.Dir, config.StyleLanguages = p.toDisk(p.Root), c.languages
	if p.Compiler != nil {
		config.Compiler = p.Compiler
	}
	if config.Resolve == nil {
		config.Resolve = func(_, specifier string) string {
			if file, ok := p.alias(specifier); ok {
				return p.toDisk(file)
			}
			return ""
		}
	}
	var err error
	if len(p.Islands) > 0 {
		if config.Compiler == nil {
			if config.Compiler, err = vuec.New(); err != nil {
				return nil, err
			}
		}
		config.Compiler, config.InferProps = config.Compiler.Use(trustPlugin), true
	}
	opts := append([]options.Option{options.WithIsProd(!p.Development), options.WithSourceMap(p.SourceMap)}, p.Options...)
	if c.compiler, err = sfc.New(&c.files, config, opts...); err != nil {
		return nil, err
	}
	config.CustomElement = true
	c.elements, err = sfc.New(&c.files, config, opts...)
	return c, err
}

// isCustomElement reports whether a component is meant for defineCustomElement,
// which puts its styles into a shadow root.
func isCustomElement(file string) bool { return strings.HasSuffix(file, ".ce.vue") }

// begin starts a build.
func (c *components) begin() {
	c.started = time.Now()
	c.compiled.Store(0)
	c.compiler.Forget()
	c.elements.Forget()
}

func (c *components) compile(file string) (*sfc.Module, error) {
	return c.cached(file, func() (*sfc.Module, error) {
		compiler := c.compiler
		if isCustomElement(file) {
			compiler = c.elements
		}
		module, err := compiler.Compile(c.toDisk(file))
		if err != nil {
			return nil, err
		}
		if c.Progress != nil {
			c.Progress(int(c.compiled.Add(1)))
		}
		return module, checkDepth(c.rel(file), module)
	})
}

// compileSheet compiles a style sheet in another language than CSS.
func (c *components) compileSheet(file string) (string, error) {
	sheet, err := c.cached(file, func() (*sfc.Module, error) {
		text, err := c.readText(file)
		if err != nil {
			return nil, err
		}
		lang := filepath.Ext(file)[1:]
		out, err := c.languages[lang](sfc.Input{FS: &c.files, Path: c.toDisk(file), Lang: lang, Content: text, Line: 1})
		problems := diag.From(err)
		for _, e := range problems {
			if e.Filename != "" {
				e.Filename = c.rel(c.fromDisk(e.Filename))
			}
		}
		return &sfc.Module{Code: out.Code, Deps: out.Deps}, problems.Err()
	})
	if err != nil {
		return "", err
	}
	return sheet.Code, nil
}

func (c *components) cached(file string, compile func() (*sfc.Module, error)) (*sfc.Module, error) {
	if kept, ok := c.cache.Load(file); ok && kept.(*compiled).isFresh() {
		return kept.(*compiled).module, nil
	}
	module, err := compile()
	if err == nil {
		c.keep(file, module)
	}
	return module, err
}

func (c *components) keep(file string, module *sfc.Module) {
	// Within one tick of the file system's clock, a second change leaves the
	// stamp as it is. The coarsest tick in use is two seconds.
	settled := c.started.Add(-2 * time.Second).UnixNano()
	stamps := map[string]stamp{file: stampOf(file)}
	for _, dep := range module.Deps {
		stamps[c.fromDisk(dep)] = stampOf(c.fromDisk(dep))
	}
	for _, s := range stamps {
		if s.modified > settled {
			c.cache.Delete(file)
			return
		}
	}
	c.cache.Store(file, &compiled{module, stamps})
}

func (c *compiled) isFresh() bool {
	for file, s := range c.stamps {
		if stampOf(file) != s {
			return false
		}
	}
	return true
}

// A recorder notes the files that are opened, since a compile that fails does
// not say what it read.
type recorder struct {
	fs.FS
	opened pathSet
}

func (r *recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err == nil {
		r.opened.add(name)
	}
	return file, err
}

func (r *recorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

// read lists the files that compiles have read so far.
func (c *components) read() (files []string) {
	for _, name := range c.files.opened.list() {
		files = append(files, c.fromDisk(name))
	}
	return files
}
