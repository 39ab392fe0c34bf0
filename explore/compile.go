package explore

import (
	"slices"
	"time"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/transform"
)

// An outcome is what one traced compile gives.
type outcome struct {
	traces   []*trace.Trace // empty if no pass ran
	warnings diag.List
	err      error
}

// record compiles the file's template for one side.
func record(c *vuec.Compiler, file *File, ssr bool) outcome {
	recorder := trace.New(c)
	run, err := prepare(recorder.Compiler(), file, ssr)
	if err != nil {
		return outcome{err: err}
	}
	warnings, err := run()
	return outcome{recorder.Take(), warnings, err}
}

// prepare returns a function that compiles the file.
func prepare(c *vuec.Compiler, file *File, ssr bool) (run func() (warnings diag.List, err error), err error) {
	opts := slices.Concat(file.Options, []options.Option{options.WithSSR(ssr), limitOutput})
	if file.isComponent() {
		config := file.SFC
		config.Compiler = c
		components, err := sfc.New(file.FS, config, opts...)
		if err != nil {
			return nil, err
		}
		given, _ := c.With(opts...) // sfc has checked them
		inline := given.Options().Inline || given.Options().IsProd
		if components, err = components.With(options.WithInline(inline)); err != nil {
			return nil, err
		}
		return func() (diag.List, error) { return compileComponent(components, file, inline) }, nil
	}
	if file.Name != "" {
		opts = slices.Insert(opts, 0, options.WithFilename(file.Name))
	}
	if c, err = c.With(opts...); err != nil {
		return nil, err
	}
	return func() (diag.List, error) {
		result, err := c.Compile(file.Source)
		return result.Warnings, err
	}, nil
}

func limitOutput(o *options.Options) { o.Limits.Output = min(o.Limits.Output, maxOutput) }

// compileComponent compiles the template as the whole module would have it. It
// leaves out the styles, which may need a preprocessor.
func compileComponent(c *sfc.Compiler, file *File, inline bool) (diag.List, error) {
	f, err := c.Parse(file.Name, file.Source)
	if err != nil {
		return nil, err
	}
	if inline && f.ScriptSetup != nil && f.Template != nil && f.Template.Src == "" {
		script, err := f.CompileScript()
		if err != nil {
			return nil, err
		}
		return script.Warnings, nil
	}
	template, err := f.CompileTemplate()
	if err != nil {
		return nil, err
	}
	return template.Warnings, nil
}

// countNodes takes an untraced compile, which is far quicker than a traced one.
func countNodes(c *vuec.Compiler, file *File) (nodes int) {
	count := transform.Enter(func(_ *transform.Context, root *ast.Root) {
		for range ast.Preorder(root) {
			nodes++
		}
	})
	// The traced compile reports any errors.
	if run, err := prepare(c.Use(transform.Plugin{Before: []transform.Pass{count}}), file, false); err == nil {
		_, _ = run()
	}
	return nodes
}

// compileTime returns the best of a few untraced compiles, or 0 if they fail.
func compileTime(c *vuec.Compiler, file *File, ssr bool) time.Duration {
	const rounds, enough = 10, 10 * time.Millisecond
	run, err := prepare(c, file, ssr)
	if err != nil {
		return 0
	}
	var times []time.Duration
	for began := time.Now(); len(times) < rounds && time.Since(began) < enough || len(times) == 0; {
		start := time.Now()
		if _, err := run(); err != nil {
			return 0
		}
		times = append(times, max(time.Since(start), 1))
	}
	return slices.Min(times)
}
