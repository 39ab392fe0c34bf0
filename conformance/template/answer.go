package template

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/internal/golden"
)

// A Request is one question to either side.
type Request struct {
	Stage   Stage           `json:"stage"`
	Source  string          `json:"source"`
	Options json.RawMessage `json:"options"`

	ssr bool
}

// NewRequest returns the request for an input under a set and a build.
func NewRequest(set Set, build oracle.Build, in Input) (Request, error) {
	o := set.Options(in)
	if build == oracle.Production {
		o["isProd"] = true
	}
	data, err := json.Marshal(o)
	return Request{set.Stage, in.Source, data, o["ssr"] == true}, err
}

// An Answer is what either side makes of a request.
type Answer struct {
	golden.Outcome
	AST   json.RawMessage
	Crash string // an exception of the reference, or a bug that vuec caught
}

// text returns the part of an answer that is compared. A tree is canonical
// JSON, or if readable is set a line per value.
func (a Answer) text(req Request, readable bool) string {
	if a.Crash != "" {
		return "crash: " + a.Crash
	}
	if req.Stage != Compile {
		return golden.Outcome{Errors: a.Errors}.Text() + "\n" + treeText(a.AST, readable)
	}
	return a.Text()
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
