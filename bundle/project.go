package bundle

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/vuec/vuec/options"
)

// A project is a Config with its defaults filled in and its paths absolute.
type project struct {
	Config
	limits options.Limits
	// disk starts at the root of Root's volume, because packages, types and
	// tsconfig files often lie above an app.
	disk     fs.FS
	diskRoot string
	folders  map[string]string // what each alias stands for, if that is a path
}

func newProject(config Config) (*project, error) {
	root, err := filepath.Abs(config.Root)
	if err == nil {
		// esbuild resolves links, and relative paths must agree with its own.
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, fmt.Errorf("the app's folder: %w", err)
	}
	merged, err := options.Merge(config.Options...)
	if err != nil {
		return nil, err
	}
	p := &project{Config: config, limits: merged.Limits, diskRoot: filepath.VolumeName(root) + string(filepath.Separator)}
	p.Root, p.disk = root, os.DirFS(p.diskRoot)
	p.Outdir = realPath(p.abs(cmp.Or(p.Outdir, "dist")))
	if p.Public == "-" {
		p.Public = ""
	} else {
		p.Public = realPath(p.abs(cmp.Or(p.Public, "public")))
	}
	p.Base = strings.TrimSuffix(p.Base, "/") + "/"
	if base, err := url.Parse(p.Base); err != nil || !strings.HasPrefix(base.Path, "/") && p.Base != "./" {
		return nil, fmt.Errorf(`the base %q must be a path that starts with "/", a full URL or "./"`, config.Base)
	}
	p.folders = p.aliasedFolders()
	return p, nil
}

// abs resolves a path that the user wrote, with either kind of separator.
func (p *project) abs(name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(p.Root, name)
}

// rel is the name of a file in messages and in the manifest.
func (p *project) rel(file string) string { return relative(p.Root, file) }

// toDisk and fromDisk convert between a path and a name in p.disk.
func (p *project) toDisk(file string) string   { return relative(p.diskRoot, file) }
func (p *project) fromDisk(name string) string { return filepath.Join(p.diskRoot, name) }

// sourceDir is the folder that "@" means by default.
func (p *project) sourceDir() string {
	if src := p.abs("src"); isDir(src) {
		return src
	}
	return p.Root
}

// assetDir is the folder of Outdir that holds the hashed files. With a relative
// base they stand beside the page, so that one URL is right from everywhere.
func (p *project) assetDir() string {
	if p.Base == "./" {
		return ""
	}
	return "assets/"
}

// url is the address of an output file.
func (p *project) url(name string) string {
	return p.Base + strings.TrimPrefix((&url.URL{Path: "/" + name}).EscapedPath(), "/")
}

// walk visits the app's own files and folders below dir.
func (p *project) walk(dir string, visit func(file string, isDir bool) error) error {
	return filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && file == dir:
			return err
		case err != nil: // The build reports it if it needs the file.
			return nil
		case entry.IsDir() && file != dir && p.isForeign(file):
			return fs.SkipDir
		}
		return visit(file, entry.IsDir())
	})
}

func (p *project) isForeign(dir string) bool {
	name := filepath.Base(dir)
	return dir == p.Outdir || name == "node_modules" || strings.HasPrefix(name, ".")
}

func relative(dir, file string) string {
	if rel, err := filepath.Rel(dir, file); err == nil {
		file = rel
	}
	return filepath.ToSlash(file)
}

func within(dir, file string) bool { return dir != "" && filepath.IsLocal(relative(dir, file)) }

func inPackage(file string) bool { return strings.Contains(filepath.ToSlash(file), "/node_modules/") }

// realPath resolves the links in a path whose end need not exist.
func realPath(file string) string {
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		return resolved
	}
	if dir := filepath.Dir(file); dir != file {
		return filepath.Join(realPath(dir), filepath.Base(file))
	}
	return file
}

func isDir(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.IsDir()
}

func isFile(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Mode().IsRegular()
}
