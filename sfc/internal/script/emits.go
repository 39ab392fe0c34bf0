package script

import (
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/sfc/internal/edit"
)

// emits is the call of defineEmits.
type emits struct {
	declaration
	used bool // its result is assigned
}

// writeEmits writes the component's emits option, if it has any.
func (c *Compiler) writeEmits(out *edit.Text) {
	var events []string
	if c.emits.typed != nil {
		var err error
		if events, err = c.resolver().Emits(c.emits.typed); !c.resolved(err) {
			return
		}
	}
	var declared, ofModels func()
	switch {
	case c.emits.runtime != nil:
		declared = func() { c.setup.copy(out, c.emits.runtime) }
	case len(events) > 0:
		declared = func() { WriteStrings(out, events) }
	}
	if len(c.models) > 0 {
		ofModels = func() {
			updates := make([]string, len(c.models))
			for i := range c.models {
				updates[i] = "update:" + c.models[i].name
			}
			WriteStrings(out, updates)
		}
	}
	c.writeMerged(out, "emits", declared, ofModels)
}

// writeMerged writes an option that defineModel adds to. Either part may be nil.
func (c *Compiler) writeMerged(out *edit.Text, option string, declared, ofModels func()) {
	if declared == nil && ofModels == nil {
		return
	}
	out.Add("\n  ", option, ": ")
	switch {
	case ofModels == nil:
		declared()
	case declared == nil:
		ofModels()
	default:
		out.Add(pure, "_mergeModels(")
		declared()
		out.Add(", ")
		ofModels()
		out.Add(")")
		c.helper("_mergeModels")
	}
	out.Add(",")
}

// WriteStrings writes an array of strings.
func WriteStrings(out *edit.Text, list []string) {
	out.Add("[")
	for i, s := range list {
		if i > 0 {
			out.Add(", ")
		}
		out.Add(jsvalue.Quote(s))
	}
	out.Add("]")
}
