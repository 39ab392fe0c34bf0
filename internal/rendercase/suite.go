// Package rendercase reads the component cases of package render, with the
// HTML that Vue's server renderer wrote for them. The conformance module
// records that HTML, and generates further suites.
//
// A suite is a txtar archive that holds a small app. Each .vue file at its top
// is a case; folders hold what the cases import. For the case Name.vue:
//
//	Name.json        its data; without it, data.json
//	Name.html        Vue's HTML, with a newline added
//	Name.dev.html    the same in development mode, if that differs
//	Name.sorted.html the same with sorted keys, as in a Go map, if that differs
//
// app.json holds an [App].
package rendercase

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
)

const (
	// Failure is recorded in place of HTML where Vue reports an error.
	Failure = "(an error)"
	// TeleportMark separates a page's HTML from what it teleports to the body.
	TeleportMark = "\n(in the body)\n"
)

// A Suite is an app whose pages are cases.
type Suite struct {
	Name  string
	Files map[string]string
	App   App
}

// An App is what both renderers are told besides the files. They also get the
// global function $t and the package "slugify", in their own language.
type App struct {
	Components map[string]string `json:"components,omitempty"` // files by registered name
	Globals    map[string]any    `json:"globals,omitempty"`
	Provides   map[string]any    `json:"provides,omitempty"`
}

// A Variant is one of the ways in which a case is recorded.
type Variant struct {
	Development bool
	Sorted      bool // the data's keys are sorted
}

// Variants lists each variant after the one that it falls back to.
var Variants = []Variant{{false, false}, {true, false}, {false, true}, {true, true}}

// File returns the name of the file that records a case in this variant.
func (v Variant) File(entry string) string {
	name := strings.TrimSuffix(entry, ".vue")
	if v.Development {
		name += ".dev"
	}
	if v.Sorted {
		name += ".sorted"
	}
	return name + ".html"
}

// Read reads the suite in a txtar file.
func Read(path string) (*Suite, error) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		return nil, err
	}
	s := &Suite{Name: strings.TrimSuffix(filepath.Base(path), ".txtar"), Files: map[string]string{}}
	for _, f := range archive.Files {
		if _, ok := s.Files[f.Name]; ok {
			return nil, fmt.Errorf("%s holds %s twice", path, f.Name)
		}
		s.Files[f.Name] = string(f.Data)
	}
	if app, ok := s.Files["app.json"]; ok {
		err = json.Unmarshal([]byte(app), &s.App)
	}
	return s, err
}

// Entries returns the file of each case, in order.
func (s *Suite) Entries() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Files)), func(name string) bool { return !IsEntry(name) })
}

// IsEntry reports whether the file of a suite is a case.
func IsEntry(name string) bool {
	return strings.HasSuffix(name, ".vue") && !strings.Contains(name, "/")
}

// Data returns a case's data as JSON.
func (s *Suite) Data(entry string) []byte {
	for _, name := range []string{strings.TrimSuffix(entry, ".vue") + ".json", "data.json"} {
		if data, ok := s.Files[name]; ok {
			return []byte(data)
		}
	}
	return []byte("{}")
}

// Recorded returns what Vue wrote for a case.
func (s *Suite) Recorded(entry string, v Variant) (html string, ok bool) {
	for _, v := range []Variant{v, {Development: v.Development}, {}} {
		if html, ok := s.Files[v.File(entry)]; ok {
			return strings.TrimSuffix(html, "\n"), true
		}
	}
	return "", false
}

// FS returns the suite's files.
func (s *Suite) FS() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range s.Files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}
