package sfc

import (
	"errors"
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// typeFiles holds the parsed files that types are imported from.
type typeFiles struct {
	compiler *Compiler
	borrows  bool // the cache is one that calls of Open share

	mu    sync.Mutex
	cache *tstypes.Cache
	view  *tstypes.View
}

func (t *typeFiles) current() *tstypes.View {
	t.mu.Lock()
	defer t.mu.Unlock()
	c := t.compiler
	switch {
	case t.cache != nil:
	case t.borrows:
		t.cache = borrowCache(c.opts.Limits)
	default:
		t.cache = newCache(c.opts.Limits, &c.config)
	}
	if t.view == nil {
		t.view = t.cache.View(c.fsys)
	}
	return t.view
}

func (t *typeFiles) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.view = nil
}

func newCache(limits options.Limits, config *Config) *tstypes.Cache {
	scripts := func(name, source string) []tstypes.Script { return scriptsOf(name, source, limits) }
	const outputPerStep = 32 // about the code of one prop
	return tstypes.NewCache(tstypes.Config{
		Scripts: scripts, Alias: config.Resolve, GlobalFiles: config.GlobalTypeFiles,
		MaxSource: limits.Source, MaxDepth: limits.Depth, MaxSteps: max(limits.Output/outputPerStep, 1<<16),
	})
}

type sharedCache struct {
	*tstypes.Cache
	limits options.Limits
}

// sharedCaches spares a loop over Open from parsing the same imported files for
// each component. Being a pool, it frees them once the program has moved on.
var sharedCaches sync.Pool

func borrowCache(limits options.Limits) *tstypes.Cache {
	const largestWorthKeeping = 16 << 20
	shared, _ := sharedCaches.Get().(*sharedCache)
	if shared == nil || shared.limits != limits || shared.Parsed() > largestWorthKeeping {
		shared = &sharedCache{newCache(limits, new(Config)), limits}
	}
	sharedCaches.Put(shared) // at once, since it is safe for concurrent use
	return shared.Cache
}

// scriptsOf finds the scripts of a .vue file that types are imported from. What
// is wrong with its other blocks is no concern of the importer.
func scriptsOf(name, source string, limits options.Limits) []tstypes.Script {
	o := html
	o.ParseMode, o.Limits = options.ParseSFC, limits
	f, ignored := &File{Name: name, Source: source}, &diag.Collector{Source: source, Max: o.Limits.Errors}
	j := jobs.Get().(*job) // for its memory
	j.file = f
	f.readBlocks(j.parser.Parse(source, &o, &j.ownArena, ignored), ignored)
	j.release()
	var scripts []tstypes.Script
	for _, b := range [...]*Block{f.Script, f.ScriptSetup} {
		if b != nil {
			scripts = append(scripts, tstypes.Script{From: int(b.Span.Start), To: int(b.Span.End), Lang: b.Lang})
		}
	}
	return scripts
}

// Types implements script.Host.
func (j *job) Types(plain, setup *js.Program) *tstypes.Resolver {
	j.resolver = j.types.current().Resolver(j.file.path, j.file.Source, plain, setup)
	return j.resolver
}

// ReportType implements script.Host.
func (j *job) ReportType(err error) {
	failure, ok := errors.AsType[*tstypes.Error](err)
	if !ok {
		j.report(diag.From(err), nil)
		return
	}
	code := diag.Other
	if failure.Limit {
		code = diag.NestingTooDeep
	}
	span := ast.Span{Start: int32(failure.From), End: int32(failure.To)}
	problem := diag.New(code, failure.Message, j.displayName(failure.File), failure.Source, span)
	if cause, ok := errors.AsType[*tstypes.Error](failure.Cause); ok {
		problem.Cause = cause
		problem.Message += "\n\nCause: " + j.displayName(cause.File) + ": " + cause.Message
	}
	j.problems.Add(problem)
}
