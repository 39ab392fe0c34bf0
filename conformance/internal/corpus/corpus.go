// Package corpus loads the .vue files of six published component libraries.
package corpus

import (
	"errors"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/vuec/vuec/conformance/internal/workspace"
)

// packages gives the folder and the pinned npm package of each library.
var packages = []struct{ folder, spec string }{
	{"buefy", "buefy@3.1.0"},
	{"nuxt-ui", "@nuxt/ui@4.12.2"},
	{"primevue", "primevue@4.5.5"},
	{"reka-ui", "reka-ui@2.12.0"},
	{"vitepress", "vitepress@1.6.4"},
	{"wot-design-uni", "wot-design-uni@1.14.0"},
}

// A File is one .vue file.
type File struct {
	Name   string // relative to the loaded folder, with forward slashes
	Path   string // on disk
	Source string
}

// Tuning reports whether the file is in the half of the corpus that profiles
// may use. Published timings come from the other half.
func (f File) Tuning() bool {
	h := fnv.New32a()
	h.Write([]byte(f.Name))
	return h.Sum32()>>16&1 == 0
}

// Dir fetches the corpus unless it is there, and returns its folder. That
// has a subfolder per library, and the reference's node_modules beside it.
var Dir = sync.OnceValues(func() (string, error) {
	dir, err := workspace.Path("corpus")
	if err != nil {
		return "", err
	}
	for _, p := range packages {
		to := filepath.Join(dir, p.folder)
		stamp := filepath.Join(filepath.Dir(dir), "stamps", p.folder)
		if err := workspace.Once(stamp, []byte(p.spec), func() error { return fetch(p.spec, to) }); err != nil {
			return "", err
		}
	}
	return dir, nil
})

// fetch unpacks an npm package, without its dependencies, into dir.
func fetch(spec, dir string) error {
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	out, err := workspace.Run(dir, "npm", "pack", "--ignore-scripts", "--loglevel=error", spec)
	if err != nil {
		return err
	}
	archive := strings.TrimSpace(string(out))
	if _, err := workspace.Run(dir, "tar", "-xzf", archive, "--strip-components=1", "--no-same-owner"); err != nil {
		return err
	}
	return os.Remove(filepath.Join(dir, archive))
}

// Load returns the files of the corpus, in lexical order.
func Load() ([]File, error) {
	dir, err := Dir()
	if err != nil {
		return nil, err
	}
	return LoadDir(dir)
}

// LoadDir returns the .vue files under any folder, in lexical order.
func LoadDir(dir string) ([]File, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	var files []File
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !strings.HasSuffix(name, ".vue") {
			return err
		}
		path := filepath.Join(dir, filepath.FromSlash(name))
		source, err := os.ReadFile(path)
		files = append(files, File{Name: name, Path: path, Source: string(source)})
		return err
	})
	return files, err
}
