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
	"github.com/vuec/vuec/options"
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
	printsCSS    bool
	root         string

	compiler   *vuec.Compiler
	opts       options.Options
	components *components
}

func newCompileCommand(report *reporter) *cobra.Command {
	run := &compileRun{report: report}
	cmd := &cobra.Command{
		Use:   "compile [file|dir|-]...",
		Short: "Compile templates and .vue files to JavaScript",
		Long: `Compile turns a template into an ES module that exports its render function,
and a .vue file into one that exports the whole component, as plain JavaScript.
It prints the code, or with -o writes it. If an input has an error, it writes nothing.

A folder is searched for .vue and .html files, except in node_modules and hidden
folders. In the output folder, card.html becomes card.js, and App.vue becomes
App.vue.js and, if it has styles, App.vue.css.`,
		Example: `  vuec compile card.html
  vuec compile card.html -o card.js --prod --hoist-static --cache-handlers
  vuec compile App.vue --css
  vuec compile src -o dist --ssr --sourcemap
  echo '<p>{{ msg }}</p>' | vuec compile --mode function`,
		RunE: run.run,
	}
	set := cmd.Flags()
	set.StringVarP(&run.output, "output", "o", "", "`path` to write to: a file, or a folder for several inputs")
	set.StringVar(&run.sourceMap, "sourcemap", "", "write a source map; `where`: file, inline, or auto, which is file with -o")
	set.Lookup("sourcemap").NoOptDefVal = mapAuto
	set.BoolVar(&run.templateOnly, "template-only", false, "compile only the <template> of a .vue file")
	set.BoolVar(&run.printsCSS, "css", false, "print the styles of a .vue file in place of its code")
	set.StringVar(&run.root, "root", ".", "the app's `folder`; scope IDs come from the paths in it")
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
	defer r.components.sass.Close()
	units, err := r.plan(paths)
	if err != nil {
		return err
	}
	if len(units) > 1 && r.opts.Filename != "" {
		return usageError(cmd, "--filename needs a single input")
	}

	err = r.inParallel("Compiling", len(units), func(i int) error { return r.compile(units[i]) })
	for _, u := range units {
		r.report.warn(u.warnings)
	}
	if err != nil {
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
	if r.components, err = newComponents(localPath(r.root), opts); err != nil {
		return err
	}
	if r.printsCSS && (r.output != "" || r.templateOnly) {
		return usageError(cmd, "--css goes with neither -o, which writes the styles anyway, nor --template-only")
	}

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

// inParallel calls do for each index below n, and joins the errors in that order.
// If it takes long, it shows how far it is.
func (r *compileRun) inParallel(activity string, n int, do func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				errs[i-1] = do(i - 1)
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
			r.report.progress("%s %d of %d", activity, min(int(next.Load()), n), n)
		case <-done:
			if shown {
				r.report.progress("")
			}
			return errors.Join(errs...)
		}
	}
}

func (r *compileRun) compile(u *unit) error {
	src, err := readInput(u.input, r.opts.Limits.Source)
	if err != nil {
		return err
	}
	name := cmp.Or(r.opts.Filename, displayName(u.input))
	// A component is always a module, so function mode can only mean its template.
	if isComponentFile(name) && !r.templateOnly && r.opts.Mode == options.Module {
		return r.components.compile(u, name, src)
	}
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
		whole := &srcmap.Map{Code: u.code}
		whole.Append(result.Map, len(result.Preamble))
		for i := range whole.Sources {
			whole.Sources[i].Name = u.sourceName(name)
		}
		u.sourceMap = whole.JSON()
	}
	return nil
}
