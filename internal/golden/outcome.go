package golden

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vuec/vuec/diag"
)

// An Outcome is what Vue or vuec makes of a template.
type Outcome struct {
	Preamble string // the imports and hoisted constants of inline code
	Code     string
	Errors   []Problem
	Warnings []Problem
}

// A Problem is an error or a warning, in the shape of its JSON.
type Problem struct {
	Code    diag.Code
	Message string
	Loc     struct{ Start, End struct{ Offset int } }
}

// Text returns what is compared of an outcome: the errors, or else the
// warnings and the code.
func (o Outcome) Text() string {
	var lines []string
	for _, e := range o.Errors {
		line := fmt.Sprintf("error %d at %d-%d", e.Code, e.Loc.Start.Offset, e.Loc.End.Offset)
		if e.Code != diag.InvalidExpression { // whose message is the JavaScript parser's own
			line += ": " + e.Message
		}
		lines = append(lines, line)
	}
	if len(lines) > 0 {
		return strings.Join(lines, "\n")
	}
	for _, w := range o.Warnings {
		lines = append(lines, fmt.Sprintf("warning at %d-%d: %s", w.Loc.Start.Offset, w.Loc.End.Offset, w.Message))
	}
	if o.Preamble != "" {
		lines = append(lines, o.Preamble+"// end of the preamble")
	}
	return strings.Join(append(lines, o.Code), "\n")
}

// WithoutRepeats returns the outcome with each problem listed once. On the
// server, Vue reports a problem in a slot on every visit, and vuec once.
func (o Outcome) WithoutRepeats() Outcome {
	o.Errors, o.Warnings = unique(o.Errors), unique(o.Warnings)
	return o
}

func unique(problems []Problem) []Problem {
	var kept []Problem
	for _, p := range problems {
		if !slices.Contains(kept, p) {
			kept = append(kept, p)
		}
	}
	return kept
}
