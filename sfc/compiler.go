package sfc

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/asset"
)

// A Compiler compiles the .vue files of one file system. It is safe for
// concurrent use, and keeps the files that types are imported from.
type Compiler struct {
	fsys      fs.FS
	config    Config
	templates *vuec.Compiler
	opts      options.Options
	recycles  bool // no plugin holds on to a tree
	types     *typeFiles
}

var (
	defaults = []options.Option{options.WithHoistStatic(true), options.WithCacheHandlers(true)}

	withoutPlugins, _ = vuec.New() // only an option can be invalid

	// standard is shared, since building a pipeline takes longer than compiling
	// a small file.
	standard = withoutPlugins.Use(asset.Plugin(asset.Rules{}))
)

// New returns a compiler for the files of fsys, which may be nil if only
// strings are compiled.
//
// The options are those of templates. Of them, isProd, ssr, sourceMap and the
// limits also apply to scripts and styles, inline is Vue's inlineTemplate, and
// scopeId replaces the ID that comes from the path. Those that follow from the
// file, such as bindingMetadata, are ignored.
func New(fsys fs.FS, config Config, opts ...options.Option) (*Compiler, error) {
	config.Dir = cleanPath(config.Dir)
	templates, err := templateCompiler(&config).With(defaults...)
	if err != nil {
		return nil, err
	}
	c, err := (&Compiler{fsys: fsys, config: config, templates: templates}).With(opts...)
	if err != nil {
		return nil, err
	}
	c.types = &typeFiles{compiler: c}
	return c, nil
}

// templateCompiler adds the plugin for asset URLs, before the caller's.
func templateCompiler(config *Config) *vuec.Compiler {
	urls, own := config.AssetURLs, config.Compiler
	if own == nil && !urls.Off && urls.Base == "" && !urls.IncludeAbsolute && urls.Tags == nil {
		return standard
	}
	own = cmp.Or(own, withoutPlugins)
	c, _ := withoutPlugins.With(func(o *options.Options) { *o = own.Options() }) // they have been validated
	if !urls.Off {
		c = c.Use(asset.Plugin(asset.Rules{Base: urls.Base, IncludeAbsolute: urls.IncludeAbsolute, Tags: urls.Tags}))
	}
	return c.Use(own.Plugins()...)
}

// With returns a compiler with opts applied over c's. The two share the files
// that they keep.
func (c *Compiler) With(opts ...options.Option) (*Compiler, error) {
	templates, err := c.templates.With(opts...)
	if err != nil {
		return nil, err
	}
	derived := *c
	derived.templates, derived.opts, derived.recycles = templates, templates.Options(), templates.KeepsNoNodes()
	derived.opts.Mode, derived.opts.PrefixIdentifiers = options.Module, true
	return &derived, nil
}

// Forget makes later compiles see changes to the files that types come from.
func (c *Compiler) Forget() { c.types.forget() }

// Open reads and parses a .vue file of fsys. See [New] for the options.
//
// Each call looks afresh at the files that types are imported from. For many
// files, a [Compiler] is quicker.
func Open(fsys fs.FS, name string, opts ...options.Option) (*File, error) {
	c, err := New(fsys, Config{}, opts...)
	if err != nil {
		return nil, err
	}
	c.types.borrows = true
	return c.Open(name)
}

// Parse parses the text of a .vue file. With no file system, it can use
// neither imported types nor src attributes.
func Parse(name, source string, opts ...options.Option) (*File, error) {
	c, err := New(nil, Config{}, opts...)
	if err != nil {
		return nil, err
	}
	return c.Parse(name, source)
}

// Open reads and parses a file. Line ends, a byte order mark and UTF-16 are
// normalised, and so are backslashes in the name.
func (c *Compiler) Open(name string) (*File, error) {
	source, err := c.read(cleanPath(name))
	if err != nil {
		return nil, err
	}
	return c.Parse(name, source)
}

// Parse parses source as if it were the file of that name.
func (c *Compiler) Parse(name, source string) (*File, error) {
	f := &File{Source: source, compiler: c, path: cleanPath(name)}
	f.Name = c.displayName(f.path)
	if f.ID = strings.TrimPrefix(c.opts.ScopeID, scopePrefix); f.ID == "" {
		f.ID = idOf(f.Name)
	}
	j := newJob(f)
	j.guard(func() {
		root := j.parseFile(&j.problems)
		if !j.problems.Stopped() {
			f.readBlocks(root, &j.problems)
		}
	})
	if err := j.problems.Err(); err != nil {
		j.release()
		return nil, err
	}
	f.warnings = j.problems.Warnings()
	f.parsed.Store(j)
	return f, nil
}

// Compile is [Compiler.Open] followed by [File.Compile].
func (c *Compiler) Compile(name string) (*Module, error) { return compileFile(c.Open(name)) }

// CompileString is [Compiler.Parse] followed by [File.Compile].
func (c *Compiler) CompileString(name, source string) (*Module, error) {
	return compileFile(c.Parse(name, source))
}

func compileFile(f *File, err error) (*Module, error) {
	if err != nil {
		return &Module{}, err
	}
	return f.Compile()
}

func (c *Compiler) read(file string) (string, error) {
	if c.fsys == nil {
		return "", diag.List{{Code: diag.FileError, Filename: file, Message: "The compiler has no file system to read from.", Cause: fs.ErrNotExist}}
	}
	text, err := textfile.Read(c.fsys, file, c.opts.Limits.Source)
	for _, problem := range diag.From(err) {
		problem.Filename = c.displayName(file)
	}
	return text, err
}

func cleanPath(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// displayName returns a path of the file system relative to the project's folder.
func (c *Compiler) displayName(file string) string {
	var up string
	for dir := c.config.Dir; dir != "." && dir != "/"; dir = path.Dir(dir) {
		if len(file) > len(dir) && file[len(dir)] == '/' && strings.HasPrefix(file, dir) {
			return up + file[len(dir)+1:]
		}
		up += "../"
	}
	return up + file
}
