package vuec

import (
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/pace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
)

// A workspace is the memory of one compile, which the next one reuses.
type workspace struct {
	opts     options.Options
	problems diag.Collector
	arena    ast.Arena
	parser   parse.Parser
	context  transform.Context
	printer  codegen.Printer
	pace     pace.Counter
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func startWork(o *options.Options, src string) *workspace {
	w := workspaces.Get().(*workspace)
	w.opts, w.problems = *o, o.Collector(src)
	w.opts.Resolve()
	if w.opts.CacheHandlers && !w.opts.PrefixIdentifiers {
		w.conflict(diag.CacheHandlersNotSupported)
	}
	if w.opts.ScopeID != "" && w.opts.Mode != options.Module && !w.opts.SSR {
		w.conflict(diag.ScopeIDNotSupported)
	}
	return w
}

func (w *workspace) conflict(code diag.Code) {
	w.problems.Add(&diag.Error{Code: code, Message: code.Message(), Filename: w.opts.Filename})
}

func (w *workspace) release() {
	w.opts, w.problems = options.Options{}, diag.Collector{}
	w.context.New, w.context.Observer = nil, nil
	workspaces.Put(w)
}
