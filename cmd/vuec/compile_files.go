package main

import (
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
)

// A unit is one input of "vuec compile", and what becomes of it.
type unit struct {
	input  string
	output string // the JavaScript file; empty without -o

	code      string
	css       string
	sourceMap []byte   // JSON
	reads     []string // the other files that it was made from
	warnings  diag.List
}

// plan finds the inputs, and names their outputs.
func (r *compileRun) plan(paths []string) ([]*unit, error) {
	var units []*unit
	output := localPath(r.output)
	add := func(input, relative string) {
		u := &unit{input: input}
		if output != "" {
			u.output = filepath.Join(output, outputName(relative))
		}
		units = append(units, u)
	}
	for _, path := range paths {
		if path == stdinPath || !isFolder(path) {
			add(path, filepath.Base(path))
			continue
		}
		found, err := r.search(path)
		if err != nil {
			return nil, err
		}
		for _, relative := range found {
			add(filepath.Join(path, relative), relative)
		}
	}

	isSingleFile := len(paths) == 1 && units[0].input == paths[0]
	switch {
	case output == "":
	case isSingleFile && !isFolder(output) && !os.IsPathSeparator(output[len(output)-1]):
		units[0].output = output
	case slices.Contains(paths, stdinPath):
		return nil, fileProblem(stdinPath, "it has no name to use in a folder; give -o a file")
	}
	return units, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// outputName keeps ".vue", so that bundlers still resolve "./Child.vue".
func outputName(input string) string {
	if isComponentFile(input) {
		return input + ".js"
	}
	return strings.TrimSuffix(input, filepath.Ext(input)) + ".js"
}

// search returns the inputs in a folder, relative to it.
func (r *compileRun) search(dir string) (found []string, err error) {
	isWanted := func(name string) bool {
		return slices.ContainsFunc(r.extensions, func(ext string) bool {
			return strings.EqualFold(filepath.Ext(name), "."+strings.TrimPrefix(ext, "."))
		})
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fileProblem(filepath.Join(dir, path), err.Error())
		}
		name := entry.Name()
		isSkipped := path != "." && (name == "node_modules" || strings.HasPrefix(name, "."))
		switch {
		case entry.IsDir() && isSkipped:
			return fs.SkipDir
		case !entry.IsDir() && !isSkipped && isWanted(name):
			found = append(found, filepath.FromSlash(path))
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		err = fileProblem(dir, "the folder has no files that end in "+strings.Join(r.extensions, " or "))
	}
	return found, err
}

func (r *compileRun) print(w io.Writer, units []*unit) error {
	for _, u := range units {
		text := u.css
		if !r.printsCSS {
			text = r.finishedCode(u)
		}
		if len(units) > 1 && text != "" {
			text = "/* " + strings.ReplaceAll(displayName(u.input), "*/", `*\/`) + " */\n" + text
		}
		if _, err := io.WriteString(w, text); err != nil {
			return err
		}
	}
	return nil
}

// finishedCode returns the code with a final newline, and the link to its map.
func (r *compileRun) finishedCode(u *unit) string {
	code := strings.TrimSuffix(u.code, "\n") + "\n"
	switch {
	case len(u.sourceMap) == 0:
		return code
	case r.sourceMap == mapInline:
		return code + mapComment + "data:application/json;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(u.sourceMap) + "\n"
	}
	return code + mapLink(u.output) + "\n"
}

const mapComment = "//# sourceMappingURL="

// mapLink returns the comment that names the map beside a file.
func mapLink(path string) string {
	return mapComment + (&url.URL{Path: filepath.Base(path) + ".map"}).String()
}

type outputFile struct {
	path string
	data []byte
	from *unit
}

func (r *compileRun) write(units []*unit) error {
	var files []outputFile
	for _, u := range units {
		if len(u.sourceMap) > 0 && r.sourceMap == mapFile {
			files = append(files, outputFile{u.output + ".map", u.sourceMap, u})
		}
		if u.css != "" {
			files = append(files, outputFile{strings.TrimSuffix(u.output, filepath.Ext(u.output)) + ".css", []byte(u.css), u})
		}
		files = append(files, outputFile{u.output, []byte(r.finishedCode(u)), u})
	}
	if err := r.checkTargets(files, units); err != nil {
		return err
	}
	return r.inParallel("Writing", len(files), func(i int) error { return textfile.Write(files[i].path, files[i].data) })
}

// sourceName returns the URL by which the unit's source map refers to a file.
func (u *unit) sourceName(path string) string {
	if path == stdinName {
		return path
	}
	if u.output != "" {
		path = relativePath(filepath.Dir(u.output), path)
	}
	return (&url.URL{Path: filepath.ToSlash(path)}).String()
}

// checkTargets refuses, before anything is written, to overwrite an input or to
// write one file twice.
func (r *compileRun) checkTargets(files []outputFile, units []*unit) error {
	inputs, keys := map[string]bool{}, fileKeys{}
	if r.flags.file != "" {
		inputs[keys.of(r.flags.file)] = true
	}
	var stdin fs.FileInfo
	for _, u := range units {
		if u.input == stdinPath {
			stdin, _ = os.Stdin.Stat()
		}
		for _, path := range append(u.reads, u.input) {
			inputs[keys.of(path)] = true
		}
	}
	var problems []error
	writers := map[string]*unit{}
	for _, f := range files {
		key := keys.of(f.path)
		existing, err := os.Stat(f.path)
		switch {
		case inputs[key] || err == nil && existing.Mode().IsRegular() && os.SameFile(existing, stdin):
			problems = append(problems, fileProblem(f.path, "this output would overwrite an input"))
		case err == nil && existing.IsDir():
			problems = append(problems, fileProblem(f.path, "a folder is in the place of this output"))
		case writers[key] != nil:
			problems = append(problems, fileProblem(f.path,
				"both "+displayName(writers[key].input)+" and "+displayName(f.from.input)+" would be written to this file"))
		}
		writers[key] = f.from
	}
	return errors.Join(problems...)
}
