package main

import (
	"cmp"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/srcmap"
)

func init() { commands = append(commands, newCompileCommand) }

// The values of --sourcemap.
const (
	mapAuto   = "auto"
	mapFile   = "file"
	mapInline = "inline"
	mapNone   = "none"
)

// A compileRun is one use of "vuec compile".
type compileRun struct {
	report       *reporter
	flags        *optionFlags
	output       string
	sourceMap    string
	extensions   []string
	templateOnly bool

	compiler *vuec.Compiler
	opts     options.Options
}

func newCompileCommand(report *reporter) *cobra.Command {
	run := &compileRun{report: report}
	cmd := &cobra.Command{
		Use:   "compile [file|dir|-]...",
		Short: "Compile templates and .vue files to JavaScript",
		Long: `Compile turns a template into an ES module that exports its render function.
It prints the code, or with -o writes it. If any input has an error, it writes nothing.

A folder is searched for .vue and .html files, except in node_modules and hidden
folders. In the output folder, card.html becomes card.js, and App.vue App.vue.js.`,
		Example: `  vuec compile card.html
  vuec compile card.html -o card.js --prod --hoist-static --cache-handlers
  vuec compile src -o dist --ssr --sourcemap
  echo '<p>{{ msg }}</p>' | vuec compile --mode function`,
		RunE: run.run,
	}
	set := cmd.Flags()
	set.StringVarP(&run.output, "output", "o", "", "`path` to write to: a file, or a folder for several inputs")
	set.StringVar(&run.sourceMap, "sourcemap", "", "write a source map; `where`: file, inline, or auto, which is file with -o")
	set.Lookup("sourcemap").NoOptDefVal = mapAuto
	set.BoolVar(&run.templateOnly, "template-only", false, "compile only the <template> of a .vue file")
	set.StringSliceVar(&run.extensions, "ext", []string{"vue", "html"}, "`extensions` to look for in folders")
	run.flags = addOptionFlags(cmd, compileFlags, parseFlags)
	return cmd
}

func (r *compileRun) run(cmd *cobra.Command, args []string) error {
	paths, err := inputPaths(cmd, args)
	if err != nil {
		return err
	}
	if err := r.configure(cmd); err != nil {
		return err
	}
	units, err := r.plan(paths)
	if err != nil {
		return err
	}
	if len(units) > 1 && r.opts.Filename != "" {
		return usageError(cmd, "--filename needs a single input")
	}

	r.compileAll(units)
	var failures []error
	for _, u := range units {
		r.report.warn(u.warnings)
		failures = append(failures, u.err)
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	if r.output == "" {
		return r.print(cmd.OutOrStdout(), units)
	}
	return r.write(units)
}

func (r *compileRun) configure(cmd *cobra.Command) error {
	if r.output == stdinPath {
		r.output = ""
	}
	given, err := r.flags.options()
	if err != nil {
		return err
	}
	opts := append([]options.Option{options.WithMode(options.Module)}, given...)
	if r.sourceMap != "" {
		opts = append(opts, options.WithSourceMap(r.sourceMap != mapNone))
	}
	if r.compiler, err = vuec.New(opts...); err != nil {
		return err
	}
	r.opts = r.compiler.Options()

	switch cmp.Or(r.sourceMap, mapAuto) {
	case mapAuto:
		if r.sourceMap = mapFile; r.output == "" {
			r.sourceMap = mapInline
		}
	case mapFile:
		if r.output == "" {
			return usageError(cmd, "--sourcemap=file needs -o")
		}
	case mapInline, mapNone:
	default:
		return usageError(cmd, "--sourcemap must be file, inline, auto or none")
	}
	return nil
}

func (r *compileRun) compileAll(units []*unit) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(units)) {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(len(units)); i = next.Add(1) {
				u := units[i-1]
				u.err = r.compile(u)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		workers.Wait()
		close(done)
	}()
	for shown := false; ; shown = true {
		select {
		case <-time.After(250 * time.Millisecond):
			r.report.progress("compiling %d of %d", min(int(next.Load()), len(units)), len(units))
		case <-done:
			if shown {
				r.report.progress("")
			}
			return
		}
	}
}

func (r *compileRun) compile(u *unit) error {
	src, err := readInput(u.input, r.opts.Limits.Source)
	if err != nil {
		return err
	}
	name := cmp.Or(r.opts.Filename, displayName(u.input))
	compiler, err := r.compiler.With(options.WithFilename(name))
	if err != nil {
		return err
	}
	var result *vuec.Result
	if isComponentFile(name) {
		result, err = compileTemplateBlock(compiler, src)
	} else {
		result, err = compiler.Compile(src)
	}
	if result != nil {
		u.warnings = result.Warnings
	}
	if err != nil {
		return err
	}
	u.code = result.Preamble + result.Code
	if result.Map != nil {
		u.sourceMap = &srcmap.Map{Code: u.code}
		u.sourceMap.Append(result.Map, len(result.Preamble))
	}
	return nil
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
