package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/manifest"
)

// output is a build in memory.
type output struct {
	Result
	files map[string]outputFile // by name in Outdir
}

// An outputFile has its data, or is a copy of a public file.
type outputFile struct {
	data   []byte
	copyOf string
}

func (f outputFile) read() ([]byte, error) {
	if f.copyOf != "" {
		return os.ReadFile(f.copyOf)
	}
	return f.data, nil
}

// metafile is the part of esbuild's report that we need. Its paths are
// relative to the root.
type metafile struct {
	Inputs  map[string]struct{}
	Outputs map[string]struct {
		EntryPoint, CSSBundle string
		Imports               []struct{ Path, Kind string }
	}
}

func (b *builder) assemble(result api.BuildResult) (*output, error) {
	var meta metafile
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return nil, fmt.Errorf("esbuild's metafile: %w", err)
	}
	for name := range meta.Inputs {
		b.inputs.add(filepath.Join(b.Root, name))
	}
	m := b.describe(&meta)
	out := &output{Result{m, b.Outdir, append(b.ignoredTools(result.OutputFiles), b.fromMessages(result.Warnings)...)}, map[string]outputFile{}}
	for _, file := range result.OutputFiles {
		out.files[relative(b.Outdir, file.Path)] = outputFile{data: file.Contents}
	}
	b.dropChunkStyles(&meta, out)
	if err := b.addPages(out); err != nil {
		return nil, err
	}
	if err := b.addServerAssets(); err != nil {
		return nil, err
	}
	for file, asset := range b.assets.byPath {
		b.inputs.add(file)
		out.files[asset.name] = outputFile{data: asset.data}
		m.Assets[b.rel(file)] = b.url(asset.name)
	}
	if err := b.addPublic(out); err != nil {
		return nil, err
	}
	m.Files = slices.Sorted(maps.Keys(out.files))
	data, err := json.MarshalIndent(m, "", "  ")
	out.files[manifest.FileName] = outputFile{data: append(data, '\n')}
	return out, err
}

// describe lists the entries and islands of a build.
func (b *builder) describe(meta *metafile) *manifest.Manifest {
	urlOf := func(output string) string { return b.url(b.outputName(output)) }
	entries := map[string]manifest.Entry{}
	for name, output := range meta.Outputs {
		switch {
		case output.EntryPoint == "":
		case strings.HasSuffix(name, ".css"):
			entries[output.EntryPoint] = manifest.Entry{Styles: []string{urlOf(name)}}
		default:
			entry := manifest.Entry{Script: urlOf(name)}
			if output.CSSBundle != "" {
				entry.Styles = []string{urlOf(output.CSSBundle)}
			}
			// esbuild lists every chunk that an entry needs, not only the nearest.
			for _, imported := range output.Imports {
				if _, ours := meta.Outputs[imported.Path]; ours && imported.Kind == "import-statement" {
					entry.Imports = append(entry.Imports, urlOf(imported.Path))
				}
			}
			entries[output.EntryPoint] = entry
		}
	}
	m := &manifest.Manifest{Development: b.Development, Entries: map[string]manifest.Entry{}, Assets: map[string]string{}}
	for _, entry := range b.plan.entries {
		m.Entries[b.entryName(entry)] = entries[b.entryName(entry)]
	}
	if b.plan.islands != nil {
		m.Islands, m.Env = map[string][]string{}, maps.Clone(b.env)
		for _, file := range b.plan.islands.roots {
			entry := entries[b.rel(realPath(file))]
			m.Islands[b.rel(file)] = append([]string{entry.Script}, entry.Imports...)
		}
	}
	return m
}

// dropChunkStyles removes the style sheets of dynamic imports. Nothing loads them:
// that of the entry has their rules.
func (b *builder) dropChunkStyles(meta *metafile, out *output) {
	for _, output := range meta.Outputs {
		if _, isEntry := out.Manifest.Entries[output.EntryPoint]; !isEntry && output.CSSBundle != "" {
			name := b.outputName(output.CSSBundle)
			delete(out.files, name)
			delete(out.files, name+".map")
		}
	}
}

// outputName turns a path of the metafile into a name in Outdir.
func (b *builder) outputName(path string) string {
	return relative(b.Outdir, filepath.Join(b.Root, path))
}

func (b *builder) addPages(out *output) error {
	for _, page := range b.plan.pages {
		text, err := b.renderPage(page, out.Manifest)
		if err != nil {
			return err
		}
		out.files[page.name] = outputFile{data: []byte(text)}
	}
	return nil
}

func (b *builder) addPublic(out *output) error {
	// An app that is built into its public folder is served from there.
	if !isDir(b.Public) || within(b.Public, b.Outdir) {
		return nil
	}
	return filepath.WalkDir(b.Public, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !isFile(file) {
			return err
		}
		name := relative(b.Public, file)
		if _, taken := out.files[name]; taken || name == manifest.FileName {
			return fmt.Errorf("%s and a file of the build would both be written to %s", b.rel(file), name)
		}
		b.inputs.add(file)
		out.files[name] = outputFile{copyOf: file}
		return nil
	})
}

// quote writes a value as JavaScript.
func quote(value any) string {
	data, _ := json.Marshal(value) // Only strings, booleans and collections of them come here.
	return string(data)
}
