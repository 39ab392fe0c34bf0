package sfc

import (
	"fmt"
	"slices"
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/sfc/internal/edit"
	"github.com/vuec/vuec/sfc/internal/script"
	"github.com/vuec/vuec/srcmap"
	"github.com/vuec/vuec/transform"
)

// A job is one call on a file: its state, and memory that the next one reuses.
type job struct {
	jobState
	ownArena ast.Arena
	parser   parse.Parser
	scripts  script.Compiler
	context  transform.Context
	usage    usage
	text     edit.Text
	segments []srcmap.Segment
}

type jobState struct {
	*Compiler
	file     *File
	scratch  options.Options // the options of the stage at work
	problems diag.Collector
	warnings diag.List // those that come from other collectors
	deps     []string
	loaded   int // bytes of the files that blocks include

	arena    *ast.Arena
	root     *ast.Root // of the file, once parsed
	resolver *tstypes.Resolver
	template *compiledTemplate
	crashed  bool
}

var jobs = sync.Pool{New: func() any { return new(job) }}

func newJob(f *File) *job {
	j := jobs.Get().(*job)
	j.Compiler, j.file, j.arena = f.compiler, f, &j.ownArena
	if !j.recycles {
		j.arena = new(ast.Arena)
	}
	j.resetProblems()
	return j
}

func (j *job) resetProblems() {
	j.problems = j.opts.Collector(j.file.Source)
	j.problems.Filename = j.file.Name
}

// start returns a job that has the file's tree, unless another has used it up.
func (f *File) start() *job {
	j := f.parsed.Swap(nil)
	if j == nil {
		return newJob(f)
	}
	j.resetProblems()
	return j
}

// guard runs work, and turns a panic, such as a preprocessor's, into an error.
func (j *job) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			j.crashed = true
			j.problems.Add(&diag.Error{Code: diag.Internal, Filename: j.file.Name, Message: fmt.Sprint("The compile panicked: ", cause)})
		}
	}()
	work()
}

// finish ends the job, and returns the files that it read and its problems.
func (j *job) finish() (deps []string, warnings diag.List, err error) {
	if deps = j.deps; j.resolver != nil {
		deps = append(deps, j.resolver.Deps()...)
	}
	slices.Sort(deps)
	deps = slices.DeleteFunc(slices.Compact(deps), func(dep string) bool { return dep == j.file.path })
	warnings, err = append(j.problems.Warnings(), j.warnings...), j.problems.Err()
	j.release()
	return deps, warnings, err
}

func (j *job) release() {
	// Memory that a huge file has grown would slow every later reset.
	const largestWorthKeeping = 1 << 20
	if j.crashed || len(j.file.Source) > largestWorthKeeping {
		return
	}
	j.jobState = jobState{}
	j.ownArena.Reset()
	j.usage.reset()
	j.text.Reset()
	jobs.Put(j)
}

func (j *job) failed() bool { return len(j.problems.Errors()) > 0 }

func (j *job) parseFile(problems *diag.Collector) *ast.Root {
	j.scratch = j.opts
	j.scratch.ParseMode = options.ParseSFC
	j.root = j.parser.Parse(j.file.Source, &j.scratch, j.arena, problems)
	return j.root
}

// report passes on problems that another collector has found.
func (j *job) report(errors, warnings diag.List) {
	for _, problem := range errors {
		j.problems.Add(problem)
	}
	for _, problem := range warnings {
		j.opts.OnWarn(problem)
	}
	j.warnings = append(j.warnings, warnings...)
}

// failAt reports an error at the start tag of a block.
func (j *job) failAt(b *Block, code diag.Code, message string, cause error) {
	problem := j.problems.At(code, ast.Span{Start: b.element.Start, End: b.Span.Start}, message)
	problem.Cause = cause
	j.problems.Add(problem)
}
