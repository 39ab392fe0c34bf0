package tstypes

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// A module is the outcome of an import.
type module struct {
	file *file
	deps []string // the file and the configuration that led to it
	err  error
	// stars is set if the file has an export *. As in Vue, the import fails if
	// one of those does.
	stars *starExports
}

// An importKey holds all that decides where an import leads, so the files of a
// folder share the work.
type importKey struct {
	dir, specifier string
	config         *tsconfig // nil for a relative path
}

func (v *View) importKey(importer *file, specifier string) importKey {
	key := importKey{dir: importer.dir, specifier: specifier}
	if !isRelative(specifier) {
		key.config = v.project(key.dir).configFor(importer.name)
	}
	return key
}

// module loads an import, and all that it passes on with export *.
func (v *View) module(importer *file, specifier string) *module {
	key := v.importKey(importer, specifier)
	return v.modules.get(key, func() *module {
		m := *v.shallowModule(importer, key)
		if m.err == nil {
			v.addStars(&m, &m.file.top)
		}
		return &m
	})
}

func (v *View) addStars(m *module, s *scope) {
	if len(s.stars) > 0 {
		m.stars = v.starExports(s)
		m.err = m.stars.err
	}
}

// shallowModule loads one file only, so it cannot wait for itself in a cycle.
func (v *View) shallowModule(importer *file, key importKey) *module {
	return v.shallowModules.get(key, func() *module {
		m := &module{}
		if key.config != nil {
			p := v.project(key.dir)
			if m.deps, m.err = slices.Clip(p.files), p.err; m.err != nil {
				return m
			}
		}
		name := v.resolve(importer.name, key)
		if name == "" {
			m.err = unresolvedImport(key.specifier)
			return m
		}
		if m.file, m.err = v.file(name); m.err == nil {
			name = m.file.name
			m.file.index()
		}
		m.deps = append(m.deps, name)
		return m
	})
}

type unresolvedImport string

func (specifier unresolvedImport) Error() string {
	return fmt.Sprintf("Failed to resolve import source %q.", string(specifier))
}

func (v *View) globals() []*module {
	v.globalsOnce.Do(func() {
		for _, name := range v.cache.config.GlobalFiles {
			m := &module{deps: []string{path.Clean(strings.ReplaceAll(name, `\`, "/"))}}
			if m.file, m.err = v.file(m.deps[0]); m.err == nil {
				v.addStars(m, m.file.globalScope())
			}
			v.globalModules = append(v.globalModules, m)
		}
	})
	return v.globalModules
}

// starExports are the files that a scope reaches through export *, those that
// take precedence first.
type starExports struct {
	files []*file
	deps  []string
	err   error
}

func (v *View) starExports(root *scope) *starExports {
	return v.stars.get(root, func() *starExports {
		all := &starExports{}
		seen := map[*scope]bool{}
		for pending := []*scope{root}; len(pending) > 0; {
			s := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; seen[s] {
				continue
			}
			if seen[s] = true; s != root {
				all.files = append(all.files, s.file)
			}
			for _, source := range s.stars {
				m := v.shallowModule(s.file, v.importKey(s.file, source.Value))
				if all.deps = append(all.deps, m.deps...); m.err != nil {
					all.err = blame(m.err, typ{source, s})
					return all
				}
				pending = append(pending, &m.file.top)
			}
		}
		return all
	})
}
