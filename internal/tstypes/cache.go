package tstypes

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/js"
)

// Config says how a [Cache] reads files.
type Config struct {
	// Scripts returns the script blocks of a .vue file. Without it, such a file
	// declares no types.
	Scripts func(name, source string) ([]Script, error)
	// GlobalFiles are the files whose global declarations every file sees.
	GlobalFiles []string
	MaxSource   int // in bytes; zero means 16 MiB
	MaxDepth    int // zero means js.DefaultMaxDepth
}

// Script is the content of a script block.
type Script struct {
	From, To int // byte offsets into the file
	Lang     string
}

// A Cache keeps the parsed files of one file system until they change. It is
// safe for concurrent use.
type Cache struct {
	fsys    fs.FS
	config  Config
	sources versioned[*file]
	configs versioned[*jsonValue]
}

// NewCache returns an empty cache. With a nil file system, every import fails.
func NewCache(fsys fs.FS, config Config) *Cache {
	config.MaxSource = cmp.Or(config.MaxSource, 16<<20)
	config.MaxDepth = cmp.Or(config.MaxDepth, js.DefaultMaxDepth)
	return &Cache{fsys: fsys, config: config}
}

// A View looks at each path at most once, so it is consistent and quick for the
// length of a build, and blind to later changes. It is safe for concurrent use.
type View struct {
	cache    *Cache
	infos    memo[string, fs.FileInfo]
	files    memo[string, result[*file]]
	projects memo[string, *project]
	stars    memo[*scope, *starExports]

	modules, shallowModules memo[importKey, *module]

	answers answers

	globalsOnce   sync.Once
	globalModules []*module
}

// View returns a view of the files as they are from now on.
func (c *Cache) View() *View { return &View{cache: c} }

// A memo computes one value per key, once, however many goroutines ask.
type memo[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]*memoEntry[V]
}

type memoEntry[V any] struct {
	once  sync.Once
	value V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mu.Lock()
	entry := m.entries[key]
	if entry == nil {
		if m.entries == nil {
			m.entries = map[K]*memoEntry[V]{}
		}
		entry = &memoEntry[V]{}
		m.entries[key] = entry
	}
	m.mu.Unlock()
	entry.once.Do(func() { entry.value = compute() })
	return entry.value
}

type result[T any] struct {
	value T
	err   error
}

// versioned keeps what was made of the latest version of each file.
type versioned[T any] struct {
	files sync.Map // from a name to a *version[T]
}

type version[T any] struct {
	result[T]
	text    string
	size    int64
	modTime time.Time
	// settled means that any further change would show in the time. Otherwise,
	// and where a file system has no times, the text is compared.
	settled bool
}

// timeResolution is that of the coarsest file system in use, FAT.
const timeResolution = 2 * time.Second

func (c *versioned[T]) load(v *View, name string, parse func(text string) (T, error)) (value T, err error) {
	info := v.stat(name)
	if info == nil {
		c.files.Delete(name)
		return value, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	stored, _ := c.files.Load(name)
	old, _ := stored.(*version[T])
	if old != nil && old.settled && old.size == info.Size() && old.modTime.Equal(info.ModTime()) {
		return old.value, old.err
	}
	next := &version[T]{size: info.Size(), modTime: info.ModTime()}
	next.settled = !next.modTime.IsZero() && time.Since(next.modTime) > timeResolution
	if next.text, err = textfile.Read(v.cache.fsys, name, v.cache.config.MaxSource); err != nil {
		return value, err
	}
	if old != nil && old.text == next.text {
		next.text, next.result = old.text, old.result
	} else {
		next.value, next.err = parse(next.text)
	}
	c.files.Store(name, next)
	return next.value, next.err
}

// stat returns nil if there is nothing at a path.
func (v *View) stat(name string) fs.FileInfo {
	if v.cache.fsys == nil || !fs.ValidPath(name) {
		return nil
	}
	return v.infos.get(name, func() fs.FileInfo {
		info, err := fs.Stat(v.cache.fsys, name)
		if err != nil {
			return nil
		}
		return info
	})
}

func (v *View) isFile(name string) bool {
	info := v.stat(name)
	return info != nil && info.Mode().IsRegular()
}

func (v *View) isDir(name string) bool {
	info := v.stat(name)
	return info != nil && info.IsDir()
}

// file returns the parsed file at a path.
func (v *View) file(name string) (*file, error) {
	r := v.files.get(name, func() (r result[*file]) {
		source := name
		// A file such as x.d.vue.ts declares the types of x.vue.
		if ext := path.Ext(name); !isScriptExtension(ext) {
			if declarations := strings.TrimSuffix(name, ext) + ".d" + ext + ".ts"; v.isFile(declarations) {
				source = declarations
			}
		}
		r.value, r.err = v.cache.sources.load(v, source, func(text string) (*file, error) { return v.cache.parse(source, text) })
		return r
	})
	return r.value, r.err
}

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
		var err error
		if scripts, err = c.config.Scripts(name, source); err != nil {
			return nil, err
		}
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
