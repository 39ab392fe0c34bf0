package tstypes

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/js"
)

// Config says how a [Cache] reads files.
type Config struct {
	// Scripts returns the script blocks of a .vue file. Without it, such a file
	// declares no types.
	Scripts func(name, source string) []Script
	// Alias returns the path, with or without an extension, for an import that
	// nothing else resolves, or "". It is asked once for the files of a folder.
	Alias func(importer, specifier string) string
	// GlobalFiles are the files whose global declarations every file sees.
	GlobalFiles []string
	MaxSource   int // in bytes; zero means 16 MiB
	MaxDepth    int // zero means js.DefaultMaxDepth
	MaxSteps    int // of work for one component; zero means two million
}

// Script is the content of a script block.
type Script struct {
	From, To int // byte offsets into the file
	Lang     string
}

// A Cache keeps parsed files until they change. It checks each before reuse, so
// it may serve several file systems. It is safe for concurrent use.
type Cache struct {
	parsed  atomic.Int64
	config  Config
	sources versioned[*file]
	configs versioned[*jsonValue]
}

// NewCache returns an empty cache.
func NewCache(config Config) *Cache {
	config.MaxSource = cmp.Or(config.MaxSource, 16<<20)
	config.MaxSteps = cmp.Or(config.MaxSteps, 2<<20)
	config.MaxDepth = cmp.Or(config.MaxDepth, js.DefaultMaxDepth)
	return &Cache{config: config}
}

// Parsed returns how many bytes the cache has parsed, which bounds its size.
func (c *Cache) Parsed() int64 { return c.parsed.Load() }

// A View looks at each path at most once, so it is consistent and quick for the
// length of a build, and blind to later changes. It is safe for concurrent use.
type View struct {
	cache    *Cache
	fsys     fs.FS
	infos    memo[string, fs.FileInfo]
	files    memo[string, result[*file]]
	projects memo[string, *project]
	stars    memo[*scope, *starExports]

	modules, shallowModules memo[importKey, *module]

	answers answers

	globalsOnce   sync.Once
	globalModules []*module
}

// View returns a view of the files as they are from now on. With a nil file
// system, every import fails.
func (c *Cache) View(fsys fs.FS) *View { return &View{cache: c, fsys: fsys} }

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
	text string
	info fs.FileInfo
	// settled means that any further change would show in the time.
	settled bool
}

// is reports whether info shows the file to be unchanged. Only a file of the
// operating system has an identity; of any other, the text has to be compared.
func (v *version[T]) is(info fs.FileInfo) bool {
	return v.settled && os.SameFile(v.info, info) && v.info.Size() == info.Size() && v.info.ModTime().Equal(info.ModTime())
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
	if old != nil && old.is(info) {
		return old.value, old.err
	}
	next := &version[T]{info: info, settled: time.Since(info.ModTime()) > timeResolution}
	if next.text, err = textfile.Read(v.fsys, name, v.cache.config.MaxSource); err != nil {
		return value, err
	}
	if old != nil && old.text == next.text {
		next.text, next.result = old.text, old.result
	} else {
		next.value, next.err = parse(next.text)
		v.cache.parsed.Add(int64(len(name) + len(next.text)))
	}
	c.files.Store(name, next)
	return next.value, next.err
}

// stat returns nil if there is nothing at a path.
func (v *View) stat(name string) fs.FileInfo {
	if v.fsys == nil || !fs.ValidPath(name) {
		return nil
	}
	return v.infos.get(name, func() fs.FileInfo {
		info, err := fs.Stat(v.fsys, name)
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
