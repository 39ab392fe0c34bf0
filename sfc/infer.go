package sfc

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/transform"
)

// inferProps compiles the template of a file with no script, and returns the
// names that it and the styles read from the component, sorted.
func (j *job) inferProps() []string {
	reads := new(instanceReads)
	j.compileTemplate(nil, false, reads)
	if j.failed() {
		return nil
	}
	j.resolveCSSVars(j.file.cssVars(), nil, reads)
	modules := map[string]bool{}
	for _, b := range j.file.Styles {
		modules[b.Module] = true
	}
	// Names such as $slots are the instance's own.
	return slices.DeleteFunc(slices.Sorted(slices.Values(reads.names.List())), func(name string) bool {
		return name[0] == '$' || modules[name]
	})
}

// instanceReads is an observer that notes the names that resolve to the instance.
type instanceReads struct{ names ordered.Set }

func (*instanceReads) Before(*transform.Context, transform.Event) {}
func (*instanceReads) After(*transform.Context, transform.Event)  {}

func (r *instanceReads) Resolved(_ *transform.Context, e *ast.Expression) {
	for _, name := range e.Resolved.Names {
		if read, ok := strings.CutPrefix(name.Out.Text(e.Resolved.Code), "_ctx."); ok {
			r.names.Add(strings.Clone(read))
		}
	}
}
