package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// fileKey is the same for two paths that may be one file: through links, or on a
// file system that ignores case.
func fileKey(path string) string { return fileKeys{}.of(path) }

// fileKeys gives the [fileKey] of many files, and looks at each folder once.
type fileKeys map[string]string

func (known fileKeys) of(path string) string {
	path = absolute(path)
	key, ok := known[path]
	if ok {
		return key
	}
	if key = path; filepath.Dir(path) != path {
		key = filepath.Join(known.of(filepath.Dir(path)), filepath.Base(path))
	}
	if info, err := os.Lstat(path); err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			key = resolved
		}
	}
	known[path] = strings.ToLower(key)
	return known[path]
}

// workingDir spares the system calls of [filepath.Abs], which add up over a folder.
var workingDir = sync.OnceValues(os.Getwd)

func absolute(path string) string {
	if dir, err := workingDir(); err == nil && filepath.IsLocal(path) {
		return filepath.Join(dir, path)
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// relativePath returns the way from dir to path, with slashes.
func relativePath(dir, path string) string {
	if relative, err := filepath.Rel(absolute(dir), absolute(path)); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// shortPath names a file from the working directory, unless it lies outside.
func shortPath(path string) string {
	if relative := relativePath(".", path); filepath.IsLocal(relative) {
		return relative
	}
	return filepath.ToSlash(path)
}
