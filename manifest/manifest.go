// Package manifest describes the output of a build, so that a server can name
// its hashed files. Package bundle writes a manifest and package render reads
// it; this package lets a server do so without linking the bundler.
package manifest

import (
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"strings"
)

// FileName is the name of the manifest in a build's output folder.
const FileName = "vuec-manifest.json"

// Hydrate is the name of the entry that hydrates server-rendered components.
const Hydrate = "vuec:hydrate"

// Manifest lists what a build wrote. Source paths are relative to the build's
// root and use forward slashes.
type Manifest struct {
	// Development is set for a build that uses Vue's development mode. A server
	// must render in the same mode, or hydration fails.
	Development bool `json:"development"`
	// Entries holds the scripts and styles of each entry, by source path.
	Entries map[string]Entry `json:"entries"`
	// Assets holds the URL of each image, font or other file, by source path.
	Assets map[string]string `json:"assets"`
	// Islands holds the components that the [Hydrate] entry can hydrate, by
	// source path, with the URLs of the scripts that it loads for each.
	Islands map[string][]string `json:"islands,omitempty"`
	// Env holds the browser's import.meta.env, if the build has islands, so that
	// the server renders with the same values.
	Env map[string]any `json:"env,omitempty"`
	// Files lists every file of the build, relative to the output folder.
	Files []string `json:"files"`
}

// Entry holds the URLs that a page needs to run one entry.
type Entry struct {
	Script  string   `json:"script,omitempty"`
	Imports []string `json:"imports,omitempty"` // what Script imports, for preloading
	Styles  []string `json:"styles,omitempty"`
}

// Read reads the manifest of the build whose output folder is dist.
func Read(dist fs.FS) (*Manifest, error) {
	data, err := fs.ReadFile(dist, FileName)
	if err != nil {
		return nil, err
	}
	m := new(Manifest)
	if err := json.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("%s: %w", FileName, err)
	}
	return m, nil
}

// Tags returns the HTML elements that load the entry, for a page's head.
func (e Entry) Tags() string {
	var b strings.Builder
	for _, url := range e.Styles {
		b.WriteString(`<link rel="stylesheet" href="` + html.EscapeString(url) + `">`)
	}
	for _, url := range e.Imports {
		b.WriteString(`<link rel="modulepreload" href="` + html.EscapeString(url) + `">`)
	}
	if e.Script != "" {
		b.WriteString(`<script type="module" src="` + html.EscapeString(e.Script) + `"></script>`)
	}
	return b.String()
}
