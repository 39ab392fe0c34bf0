package bundle

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

// A plan says what one build makes.
type plan struct {
	entries []string // paths, and names of virtual modules
	pages   []*page
	virtual map[string]api.OnLoadResult
	islands *islands // nil without any
	env     env
}

func (b *builder) makePlan() error {
	env, err := b.readEnv()
	if err != nil {
		return err
	}
	b.plan = &plan{virtual: map[string]api.OnLoadResult{}, env: env}
	for _, entry := range b.Entries {
		if err := b.planEntry(realPath(b.abs(entry))); err != nil {
			return err
		}
	}
	if len(b.Islands) > 0 {
		if err := b.planIslands(); err != nil {
			return err
		}
	}
	if len(b.plan.pages) > 0 {
		return nil
	}
	return b.planIndex()
}

func (b *builder) planEntry(file string) error {
	if !isFile(file) {
		return fmt.Errorf("the entry %s is not a file", b.rel(file))
	}
	if filepath.Ext(file) != ".html" {
		b.plan.add(file)
		return nil
	}
	page, err := b.readPage(file)
	if err == nil {
		b.plan.addPage(page)
	}
	return err
}

// planIndex adds the root's index.html where it belongs to the entries.
func (b *builder) planIndex() error {
	index := b.abs("index.html")
	if len(b.plan.entries) == 0 {
		if !isFile(index) {
			return fmt.Errorf("nothing to build: no entry is given, and %s has no index.html", b.Root)
		}
		return b.planEntry(index)
	}
	// A page that cannot be read is not one that loads our entries.
	if page, err := b.readPage(index); err == nil && page.loadsAny(b.plan.entries) {
		b.plan.addPage(page)
	}
	return nil
}

func (p *plan) add(entry string) {
	if !slices.Contains(p.entries, entry) {
		p.entries = append(p.entries, entry)
	}
}

// entryName is an entry's key in the manifest, and in esbuild's metafile.
func (p *project) entryName(entry string) string {
	if !filepath.IsAbs(entry) {
		return entry
	}
	return p.rel(entry)
}
