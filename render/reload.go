package render

import (
	"hash/maphash"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/vuec/vuec/manifest"
)

// A reloader loads the project again whenever what it was loaded from differs.
// It compares contents, as times miss quick edits and some file systems have none.
type reloader struct {
	fsys   fs.FS
	config *config

	mu      sync.Mutex
	seen    *recorder // nil before the first load
	names   []string
	build   *manifest.Manifest
	project *project
	err     error
}

func (r *reloader) current() (*project, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	names, _ := listComponents(r.fsys) // loading reports the error
	build, err := r.config.currentBuild()
	if err != nil {
		return nil, err
	}
	if r.seen == nil || build != r.build || !slices.Equal(names, r.names) || r.seen.changed() {
		r.names, r.build = names, build
		r.seen = &recorder{fsys: r.fsys, seed: maphash.MakeSeed(), sums: map[string]uint64{}}
		r.project, r.err = loadProject(r.seen, r.config)
	}
	return r.project, r.err
}

// A recorder is a file system that notes the content of each file that is opened,
// and also each failure to open one.
type recorder struct {
	fsys fs.FS
	seed maphash.Seed

	mu   sync.Mutex
	sums map[string]uint64
}

// Open implements fs.FS.
func (r *recorder) Open(name string) (fs.File, error) {
	r.mu.Lock()
	if _, ok := r.sums[name]; !ok {
		r.sums[name] = r.sum(name)
	}
	r.mu.Unlock()
	return r.fsys.Open(name)
}

// sum returns the hash of a file, or 0 if it is missing.
func (r *recorder) sum(name string) uint64 {
	f, err := r.fsys.Open(name)
	if err != nil {
		return 0
	}
	defer f.Close()
	var h maphash.Hash
	h.SetSeed(r.seed)
	_, _ = io.Copy(&h, io.LimitReader(f, maxCompared)) // a folder reads as empty
	return h.Sum64()
}

// maxCompared is past the size of any source file that would load.
const maxCompared = 1 << 30

func (r *recorder) changed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, sum := range r.sums {
		if r.sum(name) != sum {
			return true
		}
	}
	return false
}
