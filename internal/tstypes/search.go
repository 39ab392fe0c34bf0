package tstypes

import (
	"cmp"
	"path"
	"strings"
)

func isRelative(specifier string) bool {
	return specifier == "." || specifier == ".." || strings.HasPrefix(specifier, "./") || strings.HasPrefix(specifier, "../")
}

// resolve returns the file that an import names, or "". It follows Vue's own
// rules for a relative path and failing that, or for any other, TypeScript's.
func (v *View) resolve(importer string, key importKey) string {
	if key.config == nil {
		return v.resolvePath(path.Join(key.dir, key.specifier))
	}
	s := search{view: v, config: key.config, conditions: key.config.conditions()}
	found := s.typesThenScripts(func() string { return s.bare(key.dir, key.specifier) })
	if alias := v.cache.config.Alias; found == "" && alias != nil {
		if name := alias(importer, key.specifier); name != "" {
			return v.resolvePath(name)
		}
	}
	return found
}

func (v *View) resolvePath(name string) string {
	s := search{view: v, config: noConfig}
	if found := s.relative(name); found != "" {
		return found
	}
	return s.typesThenScripts(func() string { return s.fileOrFolder(name) })
}

// A search is one attempt to resolve an import. Its methods return a path, or
// "" for none.
type search struct {
	view       *View
	config     *tsconfig
	conditions []string // nil if the exports of packages are ignored
	want       fileClass
}

type fileClass uint8

const (
	typeFiles fileClass = iota
	scriptFiles
	configFiles
)

// typesThenScripts settles for JavaScript if nothing has types. Such a module
// is found, but declares nothing.
func (s *search) typesThenScripts(find func() string) string {
	if found := find(); found != "" {
		return found
	}
	s.want = scriptFiles
	return find()
}

// first returns the first file that exists of those with the given suffixes.
func (s *search) first(stem string, suffixes ...string) string {
	for _, suffix := range suffixes {
		if name := path.Clean(stem + suffix); s.view.isFile(name) {
			return name
		}
	}
	return ""
}

func (s *search) relative(name string) string {
	switch ext := path.Ext(name); ext {
	case ".mjs":
		return s.first(strings.TrimSuffix(name, ext), "", ".mts", ".d.mts", ".ts", ".tsx", ".d.ts")
	case ".cjs":
		return s.first(strings.TrimSuffix(name, ext), "", ".cts", ".d.cts", ".ts", ".tsx", ".d.ts")
	case ".js", ".jsx":
		name = strings.TrimSuffix(name, ext)
	}
	return s.first(name, "", ".ts", ".tsx", ".d.ts", ".mts", ".d.mts", ".cts", ".d.cts", "/index.ts", "/index.tsx", "/index.d.ts")
}

func (s *search) bare(dir, specifier string) string {
	if targets, star := matchPattern(s.config.paths, specifier); targets != nil {
		for _, target := range targets.strings() {
			name := s.config.join(cmp.Or(s.config.baseURL, s.config.pathsDir), strings.Replace(target, "*", star, 1))
			if found := s.fileOrFolder(name); found != "" {
				return found
			}
		}
	} else if s.config.baseURL != "" {
		if found := s.fileOrFolder(path.Join(s.config.baseURL, specifier)); found != "" {
			return found
		}
	}
	if found := s.inOwnPackage(dir, specifier); found != "" {
		return found
	}
	return s.inNodeModules(dir, specifier)
}

// matchPattern returns the value of the key that matches a name best, and the
// text that the key's * stands for.
func matchPattern(table *jsonValue, name string) (value *jsonValue, star string) {
	if !table.is(jsonObject) {
		return nil, ""
	}
	longest := -1
	for i, key := range table.keys {
		prefix, suffix, isPattern := strings.Cut(key, "*")
		switch rest, ok := strings.CutPrefix(name, prefix); {
		case !isPattern && key == name:
			return table.values[i], ""
		case isPattern && ok && strings.HasSuffix(rest, suffix) && (len(prefix) > longest || len(prefix) == longest && len(rest)-len(suffix) < len(star)):
			value, star, longest = table.values[i], strings.TrimSuffix(rest, suffix), len(prefix)
		}
	}
	return value, star
}

func (s *search) fileOrFolder(name string) string {
	if found := s.file(name); found != "" || !s.view.isDir(name) {
		return found
	}
	return s.folder(name, s.view.manifest(name))
}

// file tries the extensions that TypeScript would put in place of, or after,
// the one that is written.
func (s *search) file(name string) string {
	if found := s.withExtension(name); found != "" {
		return found
	}
	switch s.want {
	case scriptFiles:
		return s.first(name, ".js", ".jsx")
	case configFiles:
		return s.first(name, ".json")
	}
	return s.first(name, ".ts", ".tsx", ".d.ts")
}

func (s *search) withExtension(name string) string {
	ext := path.Ext(name)
	stem := strings.TrimSuffix(name, ext)
	switch {
	case ext == "":
		return ""
	case s.want == configFiles && ext == ".json", s.want == scriptFiles && isScriptExtension(ext):
		return s.first(name, "")
	case s.want != typeFiles:
		return ""
	}
	switch ext {
	case ".ts", ".tsx", ".mts", ".cts":
		return s.first(stem, ext, ".d"+strings.TrimSuffix(ext, "x"))
	case ".js", ".jsx":
		return s.first(stem, ".ts", ".tsx", ".d.ts")
	case ".mjs":
		return s.first(stem, ".mts", ".d.mts")
	case ".cjs":
		return s.first(stem, ".cts", ".d.cts")
	case ".vue":
		return s.first(stem, ".d.vue.ts", ".vue")
	}
	return s.first(stem, ".d"+ext+".ts")
}

// folder finds the entry point of a folder, whose manifest may be nil.
func (s *search) folder(dir string, manifest *jsonValue) string {
	entry, index := manifest.get("main").string(), "index"
	switch s.want {
	case typeFiles:
		entry = cmp.Or(manifest.get("typings").string(), manifest.get("types").string(), entry)
	case configFiles:
		entry, index = manifest.get("tsconfig").string(), "tsconfig"
	}
	if found := s.versioned(dir, manifest, cmp.Or(entry, index)); found != "" {
		return found
	}
	if entry != "" {
		if found := s.fileOrIndex(path.Join(dir, entry)); found != "" {
			return found
		}
	}
	return s.file(path.Join(dir, index))
}

func (s *search) fileOrIndex(name string) string {
	if found := s.file(name); found != "" {
		return found
	}
	return s.file(path.Join(name, "index"))
}
