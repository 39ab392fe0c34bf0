package bundle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/manifest"
)

// write puts a build into Outdir. Pages and the manifest come last, so the
// previous build works until every file of the new one is there.
func (b *builder) write(out *output) error {
	var previous []string
	if m, err := manifest.Read(os.DirFS(b.Outdir)); err == nil {
		previous = m.Files
	}
	names := append(slices.Clone(out.Manifest.Files), manifest.FileName)
	slices.SortStableFunc(names, func(x, y string) int { return writeOrder(x) - writeOrder(y) })
	if err := b.checkTargets(names, previous); err != nil {
		return err
	}
	for _, name := range names {
		data, err := out.files[name].read()
		if err != nil {
			return err
		}
		if err := textfile.Write(filepath.Join(b.Outdir, name), data); err != nil {
			return err
		}
	}
	return b.removeStale(previous, out)
}

const (
	hashedFirst = iota
	pagesNext
	manifestLast
)

func writeOrder(name string) int {
	switch {
	case name == manifest.FileName:
		return manifestLast
	case path.Ext(name) == ".html":
		return pagesNext
	}
	return hashedFirst
}

// checkTargets finds what would stop the writing halfway, or lose a file.
func (b *builder) checkTargets(names, previous []string) error {
	seen := map[string]string{}
	for _, name := range names {
		target := realPath(filepath.Join(b.Outdir, name))
		other, taken := seen[strings.ToLower(name)]
		handWritten := within(b.Public, target) && writeOrder(name) == pagesNext && isFile(target) && !slices.Contains(previous, name)
		switch {
		case b.inputs.has(target) || handWritten:
			return fmt.Errorf("the build would overwrite its input %s; choose another output folder", b.rel(target))
		case isDir(target):
			return fmt.Errorf("the build cannot write %s: a folder has that name", b.rel(target))
		case taken:
			return fmt.Errorf("the outputs %s and %s would be one file where case does not count", other, name)
		}
		seen[strings.ToLower(name)] = name
	}
	return nil
}

func (b *builder) removeStale(previous []string, out *output) error {
	// The old manifest is only a file on disk. Whatever it says, nothing outside
	// Outdir is removed.
	root, err := os.OpenRoot(b.Outdir)
	if err != nil {
		return err
	}
	defer root.Close()
	current := map[string]bool{}
	for name := range out.files {
		current[strings.ToLower(name)] = true
	}
	for _, name := range previous {
		info, err := root.Lstat(name)
		if err != nil || info.IsDir() || current[strings.ToLower(path.Clean(name))] || b.inputs.has(filepath.Join(b.Outdir, name)) {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
