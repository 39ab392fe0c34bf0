package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/render"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/sfc/sass"
)

func init() { commands = append(commands, newRenderCommand) }

// pipedName is the renderer's name for a component that is not in a .vue file.
const pipedName = "(input).vue"

var (
	looksLikeJSON      = regexp.MustCompile(`^\s*[{[]`)
	looksLikeComponent = regexp.MustCompile(`^(\s|<!--(?s:.*?)-->)*<(script|style|template>)`)
)

// A renderRun is one use of "vuec render".
type renderRun struct {
	data, output, root   string
	layout, title, build string
	document, dev        bool
	aliases              []string
	flags                *optionFlags

	input     string
	text      string // of an input that is no .vue file
	manifest  *manifest.Manifest
	maxSource int
	read      sync.Map // the fileKey of each input
}

func newRenderCommand(*reporter) *cobra.Command {
	run := new(renderRun)
	cmd := &cobra.Command{
		Use:   "render [file|-]",
		Short: "Render a component to HTML",
		Long: `Render prints the HTML that Vue's server renderer writes for a .vue file, with
the fields of the data as its props. Any other file, or standard input, is a
template with the data as its scope, unless it starts with a component's block.
If the render fails, nothing is written.`,
		Example: `  vuec render App.vue --data data.json
  vuec render pages/Home.vue --layout Layout.vue --document --title Home -o index.html
  echo '<p>{{ msg }}</p>' | vuec render --data '{"msg": "Hello"}'`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usageError(cmd, "name one file to render, and its data with --data")
			}
			return nil
		},
		RunE: run.run,
	}
	set := cmd.Flags()
	set.StringVarP(&run.data, "data", "d", "", "`JSON` object of props: a file, - for standard input, or the text itself")
	set.StringVarP(&run.output, "output", "o", "", "`file` to write to")
	set.StringVar(&run.layout, "layout", "", "`component` to put around it, which gets the same data")
	set.BoolVar(&run.document, "document", false, "write a whole page, with the CSS and the teleported content")
	set.StringVar(&run.title, "title", "", "`text` of the page's title; implies --document")
	set.StringVar(&run.build, "hydrate", "", "output `folder` of 'vuec build --islands', whose script the page loads; implies --document")
	set.BoolVar(&run.dev, "dev", false, "write the HTML of Vue's development mode")
	set.StringVar(&run.root, "root", "", "the app's `folder` (default the nearest with index.html or package.json)")
	set.StringArrayVar(&run.aliases, "alias", nil, "`name=folder` to replace at the start of imports, such as '~=./lib'")
	run.flags = addOptionFlags(cmd, componentFlags)
	return cmd
}

func (r *renderRun) run(cmd *cobra.Command, args []string) error {
	paths, err := inputPaths(cmd, args)
	if err != nil {
		return err
	}
	if r.input = paths[0]; r.input == stdinPath && r.data == stdinPath {
		return usageError(cmd, "the template and the data cannot both come from standard input")
	}
	if r.build != "" {
		if r.manifest, err = manifest.Read(os.DirFS(localPath(r.build))); err != nil {
			return fileProblem(r.build, "this is not the output of 'vuec build': "+err.Error())
		}
	}
	if err := r.findRoot(); err != nil {
		return err
	}
	opts, styles, err := r.options(cmd)
	if err != nil {
		return err
	}
	defer styles.Close()
	props, err := r.readData()
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := r.render(cmd.Context(), &page, props, opts); err != nil {
		return r.problems(err)
	}
	return r.write(cmd.OutOrStdout(), &page)
}

// findRoot chooses the folder that "vuec build" did or would, so that scope IDs
// agree. A file outside the working directory is an app of its own.
func (r *renderRun) findRoot() error {
	if r.root != "" {
		if r.root = flagPath(r.root); !isFolder(r.root) {
			return fileProblem(relativePath(".", r.root), "--root must name a folder")
		}
		return nil
	}
	file := absolute(r.input)
	if r.root = appFolder([]string{file}); !filepath.IsLocal(relativePath(r.root, file)) {
		r.root = filepath.Dir(file)
	}
	for dir := filepath.Dir(file); r.manifest != nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, isIsland := r.manifest.Islands[relativePath(dir, file)]; isIsland {
			r.root = dir
		}
	}
	return nil
}

func (r *renderRun) options(cmd *cobra.Command) ([]render.Option, *sass.Compiler, error) {
	given, err := r.flags.options()
	if err != nil {
		return nil, nil, err
	}
	compiler, err := vuec.New(given...)
	if err != nil {
		return nil, nil, err
	}
	r.maxSource = cmp.Or(compiler.Options().Limits.Source, options.DefaultMaxSource)
	opts := []render.Option{render.WithCompiler(compiler), render.WithManifest(r.manifest)}
	if r.dev || r.manifest != nil && r.manifest.Development {
		opts = append(opts, render.WithDevelopment())
	}

	aliases, err := pairs(cmd, r.aliases)
	if err != nil {
		return nil, nil, err
	}
	if aliases["@"] == "" {
		if aliases["@"] = "."; isFolder(filepath.Join(r.root, "src")) {
			aliases["@"] = "src"
		}
	}
	for name, folder := range aliases {
		opts = append(opts, render.WithAlias(name, folder))
	}
	if r.document = r.document || r.title != "" || r.build != ""; !r.document {
		return opts, sass.New(sass.Config{}), nil // HTML alone needs no Sass
	}
	styles := sass.New(sass.Config{Aliases: aliases})
	return append(opts, render.WithSFC(sfc.Config{StyleLanguages: styles.Languages()})), styles, nil
}

// readData returns the JSON that --data gives, or nil.
func (r *renderRun) readData() (props any, err error) {
	name, text := "--data", r.data
	if text == "" {
		return nil, nil
	}
	if _, err := os.Stat(text); err == nil || !looksLikeJSON.MatchString(text) {
		path := localPath(text)
		if text, err = r.readInput(path); err != nil {
			return nil, err
		}
		name = displayName(path)
	}
	at := len(text) - len(strings.TrimLeft(text, " \t\n"))
	message := "the data must be a JSON object, with a field for each prop"
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		at, message = max(0, int(syntax.Offset)-1), "the data is not JSON: "+syntax.Error()
	} else if text[at] == '{' {
		return json.RawMessage(text), nil
	}
	return nil, diag.New(diag.Other, message, name, text, ast.Span{Start: int32(at), End: int32(at)})
}

func (r *renderRun) readInput(path string) (string, error) {
	r.read.Store(fileKey(path), true)
	return readInput(path, r.maxSource)
}

// Open implements fs.FS for the app's folder, and notes which files are inputs.
func (r *renderRun) Open(name string) (fs.File, error) {
	if name == pipedName {
		return fstest.MapFS{name: {Data: []byte(r.text)}}.Open(name)
	}
	f, err := os.DirFS(r.root).Open(name)
	if err == nil && r.output != "" {
		r.read.Store(fileKey(filepath.Join(r.root, name)), true)
	}
	return f, err
}

// inRoot returns the renderer's name for a component.
func (r *renderRun) inRoot(path string) (string, error) {
	name := relativePath(r.root, path)
	if !filepath.IsLocal(name) {
		return "", fileProblem(path, "this file is outside the app's folder; choose another with --root")
	}
	return name, nil
}

func (r *renderRun) render(ctx context.Context, w io.Writer, props any, opts []render.Option) (err error) {
	var name, layout string
	if isComponentFile(r.input) {
		name, err = r.inRoot(r.input)
	} else if r.text, err = r.readInput(r.input); looksLikeComponent.MatchString(r.text) {
		name = pipedName
	}
	if err == nil && r.layout != "" {
		layout, err = r.inRoot(localPath(r.layout))
	}
	if err != nil {
		return err
	}
	entries := slices.DeleteFunc([]string{name, layout}, func(entry string) bool { return entry == "" })
	renderer, err := render.Load(r, append(opts, render.WithEntries(entries...))...)
	if err != nil {
		return err
	}

	view := renderer.View(name, props)
	switch {
	case r.build != "" && !isComponentFile(r.input):
		return fileProblem(r.input, "only a .vue file can be hydrated")
	case r.build != "":
		view = renderer.Island(name, props)
	case name == "":
		template, err := renderer.Parse(r.text)
		if err != nil {
			return err
		}
		view = template.View(props)
	}
	if layout != "" {
		view = view.In(layout, props)
	}
	if r.document {
		return renderer.RenderDocument(ctx, w, render.Document{Title: r.title, Body: view})
	}
	return view.Render(ctx, w)
}

// write gives a file or a pipe Vue's exact bytes, with no line break after them.
func (r *renderRun) write(stdout io.Writer, page *bytes.Buffer) error {
	if r.output == "" || r.output == stdinPath {
		if isTerminal(os.Stdout) {
			page.WriteByte('\n')
		}
		_, err := page.WriteTo(stdout)
		return err
	}
	path := localPath(r.output)
	if _, isInput := r.read.Load(fileKey(path)); isInput && !isFolder(path) || r.flags.file != "" && fileKey(path) == fileKey(r.flags.file) {
		return fileProblem(path, "this output would overwrite an input")
	}
	return textfile.Write(path, page.Bytes())
}
