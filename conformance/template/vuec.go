package template

import (
	"fmt"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/golden"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// Vuec is the [Subject] that this module exists for.
func Vuec(req Request) (a Answer) {
	defer func() {
		if p := recover(); p != nil {
			a = Answer{Crash: fmt.Sprint("panic: ", p)}
		}
	}()
	if req.Stage == Compile {
		a.Outcome = golden.Compile(req.Source, req.Options)
	} else {
		a = parseWithVuec(req)
	}
	for i, e := range a.Errors {
		if req.ssr && e.Code == diag.VShowNoExpression {
			a.Errors[i].Loc = golden.Problem{}.Loc // the reference gives this error no place
		}
		if e.Code == diag.Internal || e.Code == diag.PluginPanic {
			a.Crash = e.Message
		}
	}
	return a
}

func parseWithVuec(req Request) (a Answer) {
	opts, err := options.FromJSON(req.Options)
	if err != nil {
		return Answer{Crash: err.Error()}
	}
	parser := parse.HTML
	if req.Stage == ParseBase {
		parser = parse.Base
	}
	root, err := parser(req.Source, opts...)
	a.Errors = golden.Problems(diag.From(err))
	if a.AST, err = root.MarshalJSON(); err != nil {
		a.Crash = err.Error()
	}
	return a
}
