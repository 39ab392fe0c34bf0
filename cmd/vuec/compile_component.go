package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/sfc/sass"
)

// components compiles the .vue files of one project.
type components struct {
	root string // as given; scope IDs come from paths relative to it
	// volume is where the compiler's file system starts, since imported types and
	// styles often lie above the root.
	volume   string
	compiler *sfc.Compiler
	sass     *sass.Compiler
}

func newComponents(root string, opts []options.Option) (c *components, err error) {
	c = &components{root: root, volume: filepath.VolumeName(absolute(root)) + string(filepath.Separator)}
	sources := filepath.Join(root, "src") // "@", as in "vuec build"
	if !isFolder(sources) {
		sources = root
	}
	c.sass = sass.New(sass.Config{Aliases: map[string]string{"@": c.inVolume(sources)}})
	resolve := func(_, specifier string) string {
		if rest, ok := strings.CutPrefix(specifier, "@/"); ok {
			return c.inVolume(filepath.Join(sources, rest))
		}
		return ""
	}
	config := sfc.Config{Dir: c.inVolume(root), StyleLanguages: c.sass.Languages(), Resolve: resolve}
	c.compiler, err = sfc.New(os.DirFS(c.volume), config, opts...)
	return c, err
}

func (c *components) inVolume(path string) string { return relativePath(c.volume, path) }

// compile turns src, the text of the file at path, into a whole module.
func (c *components) compile(u *unit, path, src string) (err error) {
	// The compiler names files from the root, and the user from where they are.
	fromRoot := func(name string) string {
		if name == "" || name == relativePath(c.root, path) {
			return path
		}
		return filepath.Join(c.root, filepath.FromSlash(name))
	}
	defer func() {
		for _, problem := range slices.Concat(diag.From(err), u.warnings) {
			problem.Filename = displayName(fromRoot(problem.Filename))
		}
	}()

	file, err := c.compiler.Parse(c.inVolume(path), src)
	if err != nil {
		return err
	}
	module, err := file.Compile()
	if u.warnings = module.Warnings; err != nil {
		return err
	}
	for _, dep := range module.Deps {
		u.reads = append(u.reads, filepath.Join(c.volume, dep))
	}
	if file.Script != nil && file.Script.Src != "" {
		u.reads = append(u.reads, filepath.Join(filepath.Dir(path), file.Script.Src))
	}
	if module.Map != nil {
		for i, source := range module.Map.Sources {
			module.Map.Sources[i].Name = u.sourceName(fromRoot(source.Name))
		}
	}
	u.css = module.CSS()
	u.code, u.sourceMap, err = bundle.JavaScript(module)
	return err
}

// compileTemplateBlock compiles the <template> of a .vue file, whatever its other
// blocks say. Positions are those of the whole file.
func compileTemplateBlock(compiler *vuec.Compiler, src string) (*vuec.Result, error) {
	opts := compiler.Options()
	opts.Resolve()
	blocks, err := opts.With(options.WithParseMode(options.ParseSFC))
	if err != nil {
		return nil, err
	}
	problems := opts.Collector(src)
	root := new(parse.Parser).Parse(src, blocks, new(ast.Arena), &problems)
	var template *ast.Element
	for _, child := range root.Children {
		el, ok := child.(*ast.Element)
		switch {
		case !ok || el.Tag != "template":
		case template != nil:
			problems.ErrorMessage(diag.Other, el.Span, "Single file component can contain only one <template> element")
		case el.Attribute("src") != nil || blocks.GetTextMode(el, nil) != options.Data:
			problems.ErrorMessage(diag.Other, el.Span, "This <template> is in another file or language; --template-only needs HTML here.")
		default:
			template = el
		}
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	if template == nil {
		return nil, fileProblem(opts.Filename, "the file has no <template>")
	}
	root.Span, root.Children = template.Inner, template.Children
	return compiler.CompileTree(vuec.Job{Root: root})
}
