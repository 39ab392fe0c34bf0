package bundle

import (
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/sfc"
)

var (
	//go:embed runtime/hydrate.js
	hydrateSource string
	//go:embed runtime/link.js
	linkSource string
)

// islands describes the components of a server-rendered app.
type islands struct {
	all    []string            // every component under the root
	roots  []string            // those that the browser may hydrate
	byName map[string][]string // all, by tagKey
}

// tagKey is the same for a file's name and for the tags that can mean it.
func tagKey(name string) string { return names.Capitalize(names.Camelize(name)) }

func (b *builder) planIslands() error {
	found := &islands{byName: map[string][]string{}}
	err := b.walk(b.Root, func(file string, isDir bool) error {
		if name, ok := strings.CutSuffix(filepath.Base(file), ".vue"); ok && !isDir && !strings.HasPrefix(name, ".") {
			found.all = append(found.all, file)
			found.byName[tagKey(name)] = append(found.byName[tagKey(name)], file)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, pattern := range b.Islands {
		matches := b.match(pattern, found.all)
		if len(matches) == 0 {
			return fmt.Errorf("the islands %q match no .vue file in %s", pattern, b.Root)
		}
		found.roots = append(found.roots, matches...)
	}
	slices.Sort(found.roots)
	found.roots = slices.Compact(found.roots)

	b.plan.islands = found
	b.plan.add(manifest.Hydrate)
	for name, code := range map[string]string{
		manifest.Hydrate: b.hydrateEntry(found.roots), "vuec:guard": guardModule(), "vuec:link": linkSource,
	} {
		b.plan.virtual[name] = api.OnLoadResult{Contents: &code, ResolveDir: b.Root}
	}
	return nil
}

func (p *project) match(pattern string, files []string) (matches []string) {
	target := p.abs(pattern)
	for _, file := range files {
		// A malformed pattern matches nothing, which the caller reports.
		if ok, _ := path.Match(p.rel(target), p.rel(file)); ok || within(target, file) {
			matches = append(matches, file)
		}
	}
	return matches
}

func (p *project) hydrateEntry(roots []string) string {
	var code strings.Builder
	if p.Setup != "" {
		code.WriteString("import setup from " + specifier(p.Root, p.abs(p.Setup)) + "\n")
	} else {
		code.WriteString("const setup = () => {}\n")
	}
	code.WriteString("const islands = new Map([\n")
	for _, file := range roots {
		code.WriteString("  [" + quote(p.rel(file)) + ", () => import(" + specifier(p.Root, file) + ")],\n")
	}
	return code.String() + "])\n" + hydrateSource
}

// specifier is the string with which a module in dir imports file.
func specifier(dir, file string) string { return quote("./" + relative(dir, file)) }

// epilogue is the code that makes a component behave as it does on the server.
func (is *islands) epilogue(file string, module *sfc.Module) string {
	var imports, getters string
	for i, tag := range module.Components {
		if files := is.byName[tagKey(tag)]; len(files) == 1 {
			name := fmt.Sprint("_vuec_component", i)
			imports += "\nimport " + name + " from " + specifier(filepath.Dir(file), files[0]) + ";"
			getters += "[" + quote(tag) + "]: () => " + name + ", "
		}
	}
	var code string
	if getters != "" {
		code += imports + "\n_vuec_link.linkComponents(_sfc_main, { " + getters + "});"
	}
	if len(module.InferredProps) > 0 {
		code += "\n_vuec_link.linkProps(_sfc_main);"
	}
	return code + "\nimport * as _vuec_link from \"vuec:link\";"
}

// addServerAssets adds the files that components use which only the server
// renders. esbuild has not seen those.
func (b *builder) addServerAssets() error {
	if b.plan.islands == nil {
		return nil
	}
	var problems diag.List
	for _, file := range b.plan.islands.all {
		b.inputs.add(file)
		module, err := b.components.compile(file)
		if err != nil {
			problems = append(problems, diag.From(err)...)
			continue
		}
		check := func(_ string, err error) {
			for _, e := range diag.From(err) {
				problems = append(problems, &diag.Error{Code: diag.FileError, Message: e.Message, Filename: b.rel(file)})
			}
		}
		for _, address := range module.Assets {
			check(b.assets.link(address, filepath.Dir(file)))
		}
		for _, style := range module.Styles {
			check(b.assets.linkStyle(style.Code, b.dirOf(&style)))
		}
	}
	return problems.Err()
}
