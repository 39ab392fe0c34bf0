package sfc

import (
	"errors"
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// typeFiles holds the parsed files that types are imported from.
type typeFiles struct {
	compiler *Compiler

	mu    sync.Mutex
	cache *tstypes.Cache
	view  *tstypes.View
}

func (t *typeFiles) current() *tstypes.View {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.compiler; t.cache == nil {
		t.cache = tstypes.NewCache(c.fsys, tstypes.Config{
			Scripts: c.scriptsOf, GlobalFiles: c.config.GlobalTypeFiles, MaxSource: c.opts.Limits.Source, MaxDepth: c.opts.Limits.Depth,
		})
	}
	if t.view == nil {
		t.view = t.cache.View()
	}
	return t.view
}

func (t *typeFiles) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.view = nil
}

// scriptsOf finds the scripts of a .vue file that types are imported from. What
// is wrong with its other blocks is no concern of the importer.
func (c *Compiler) scriptsOf(name, source string) ([]tstypes.Script, error) {
	o := c.opts
	o.ParseMode, o.PrefixIdentifiers = options.ParseSFC, false
	f, ignored := &File{Name: name, Source: source}, &diag.Collector{Source: source, Max: o.Limits.Errors}
	f.readBlocks(new(parse.Parser).Parse(source, &o, new(ast.Arena), ignored), ignored)
	var scripts []tstypes.Script
	for _, b := range [...]*Block{f.Script, f.ScriptSetup} {
		if b != nil {
			scripts = append(scripts, tstypes.Script{From: int(b.Span.Start), To: int(b.Span.End), Lang: b.Lang})
		}
	}
	return scripts, nil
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
	if problem.Cause = failure.Cause; failure.Cause != nil {
		problem.Message += "\n\nCause: " + failure.Cause.Error()
	}
	j.problems.Add(problem)
}
