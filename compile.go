package vuec

import (
	"cmp"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/srcmap"
	"github.com/vuec/vuec/transform"
)

// A Result is a compiled template.
type Result struct {
	// Code is an ES module that exports render or ssrRender, or in function mode
	// the body of a function that returns it. With the option inline it is an
	// arrow function, and Preamble holds the imports and values that it needs.
	Code     string
	Preamble string

	// Map is the source map of Code, or nil without the option sourceMap.
	Map *srcmap.Map

	// Helpers lists what the code imports from Vue.
	Helpers []ast.Helper

	Warnings diag.List

	// States holds what plugins hand back. Read it with [transform.StateIn].
	States transform.States
}

// Compile compiles a template, as Vue's compiler-dom does, or with the option
// ssr its compiler-ssr.
//
// The error is a [diag.List] of every problem found. Unless the options are
// invalid there is a result even then, with the warnings and with the code as far
// as it could be recovered.
func Compile(src string, opts ...options.Option) (*Result, error) {
	c, err := New(opts...)
	if err != nil {
		return nil, err
	}
	return c.Compile(src)
}

// Compile is the function [Compile] with c's options and plugins.
func (c *Compiler) Compile(src string) (*Result, error) {
	w := startWork(c.opts, src)
	arena := &w.arena
	if !c.KeepsNoNodes() {
		arena = new(ast.Arena)
	}
	root := w.parser.Parse(src, &w.opts, arena, &w.problems)
	result, err := c.finish(w, Job{Root: root, Arena: arena})
	w.arena.Reset()
	w.release()
	return result, err
}

// A Job is a template that has already been parsed, such as a block of a .vue
// file or a tree that a program has changed.
type Job struct {
	Root     *ast.Root          // is changed, and cannot be compiled again
	Options  *options.Options   // nil means the compiler's
	Arena    *ast.Arena         // for new nodes; may be nil
	Observer transform.Observer // may be nil
}

// CompileTree is like [Compiler.Compile], without the parsing.
func (c *Compiler) CompileTree(job Job) (*Result, error) {
	w := startWork(cmp.Or(job.Options, c.opts), job.Root.Source)
	if job.Arena == nil {
		job.Arena = new(ast.Arena)
	}
	result, err := c.finish(w, job)
	w.release()
	return result, err
}

func (c *Compiler) finish(w *workspace, job Job) (*Result, error) {
	result := new(Result)
	if !w.problems.Stopped() {
		pipeline := c.client
		if w.opts.SSR {
			pipeline = c.server
		}
		w.context.Options, w.context.Problems = &w.opts, &w.problems
		w.context.New, w.context.Observer = job.Arena, job.Observer
		result.States = pipeline().Apply(&w.context, job.Root)
	}
	if !w.problems.Stopped() {
		out := w.printer.Print(job.Root, &w.opts, &w.problems)
		result.Code, result.Preamble, result.Map = out.Code, out.Preamble, out.Map
		result.Helpers = job.Root.Program.Helpers
	}
	w.pace.Add(int(job.Root.End - job.Root.Start))
	result.Warnings = w.problems.Warnings()
	return result, w.problems.Err()
}
