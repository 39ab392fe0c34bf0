package template

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/diag"
)

// A Request is one question to either side.
type Request struct {
	Stage   Stage           `json:"stage"`
	Source  string          `json:"source"`
	Options json.RawMessage `json:"options"`

	ssr     bool
	damaged bool
}

// NewRequest returns the request for an input under a set and a build.
func NewRequest(set Set, build oracle.Build, in Input) (Request, error) {
	o := set.Options(in)
	if build == oracle.Production {
		o["isProd"] = true
	}
	data, err := json.Marshal(o)
	return Request{set.Stage, in.Source, data, o["ssr"] == true, in.Kind == Damaged}, err
}

// An Answer is what either side makes of a request.
type Answer struct {
	AST      json.RawMessage
	Preamble string // the imports and hoisted constants of inline code
	Code     string
	Errors   []Problem
	Warnings []Problem
	Crash    string // an exception of the reference, or a bug that vuec caught
}

// A Problem is an error or a warning. Offsets count UTF-16 units.
type Problem struct {
	Code    diag.Code
	Message string
	Loc     struct{ Start, End struct{ Offset int } }
}

// text returns the part of an answer that is compared. A tree is canonical
// JSON, or if readable is set a line per value.
func (a Answer) text(req Request, readable bool) string {
	var b strings.Builder
	if a.Crash != "" {
		return "crash: " + a.Crash
	}
	for _, e := range once(a.Errors, req.ssr) {
		fmt.Fprintf(&b, "error %d at %d", e.Code, e.Loc.Start.Offset)
		switch {
		case req.damaged:
		case e.Code == diag.InvalidExpression: // the message is the JavaScript parser's own
			fmt.Fprintf(&b, "-%d", e.Loc.End.Offset)
		default:
			fmt.Fprintf(&b, "-%d: %s", e.Loc.End.Offset, e.Message)
		}
		b.WriteByte('\n')
	}
	if req.Stage != Compile {
		b.WriteString(treeText(a.AST, readable))
	} else if len(a.Errors) == 0 { // a failed compile has no code in vuec
		for _, w := range once(a.Warnings, req.ssr) {
			fmt.Fprintf(&b, "warning at %d-%d: %s\n", w.Loc.Start.Offset, w.Loc.End.Offset, w.Message)
		}
		b.WriteString(a.Preamble)
		if a.Preamble != "" {
			b.WriteString("// end of the preamble\n")
		}
		b.WriteString(a.Code)
	}
	return b.String()
}

// once drops repeats from an SSR compile's problems: the reference reports
// those in a slot on each of its visits, and vuec once.
func once(problems []Problem, ssr bool) []Problem {
	if !ssr {
		return problems
	}
	var unique []Problem
	for _, p := range problems {
		if !slices.Contains(unique, p) {
			unique = append(unique, p)
		}
	}
	return unique
}

func treeText(tree json.RawMessage, readable bool) string {
	if !readable {
		canonical := jsontext.Value(tree).Clone()
		if err := canonical.Canonicalize(jsontext.AllowInvalidUTF8(true)); err != nil {
			return "invalid JSON: " + err.Error()
		}
		return string(canonical)
	}
	var value any
	if err := json.Unmarshal(tree, &value); err != nil {
		return "invalid JSON: " + err.Error()
	}
	var b strings.Builder
	flatten(&b, "root", value)
	return b.String()
}

func flatten(b *strings.Builder, path string, value any) {
	switch v := value.(type) {
	case map[string]any:
		fmt.Fprintf(b, "%s = {}\n", path)
		for _, key := range slices.Sorted(maps.Keys(v)) {
			flatten(b, path+"."+key, v[key])
		}
	case []any:
		fmt.Fprintf(b, "%s = []\n", path)
		for i, item := range v {
			flatten(b, fmt.Sprintf("%s[%d]", path, i), item)
		}
	default:
		fmt.Fprintf(b, "%s = %#v\n", path, v)
	}
}
