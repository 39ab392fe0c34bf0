// Package render compares package render with Vue's server renderer: on the
// recorded cases, on generated apps, and by how much of the corpus it loads.
package render

import (
	_ "embed"
	"encoding/json"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/workspace"
	"github.com/vuec/vuec/internal/rendercase"
)

// CompileScript is JavaScript that declares compileFile(name, files) and
// resolveImport(specifier, importer, files), for scripts that run an app in Node.
//
//go:embed compile.cjs
var CompileScript string

//go:embed reference.cjs
var referenceScript string

// A Reference is Vue's server renderer in one mode.
type Reference struct {
	*oracle.Oracle
	development bool
}

// StartReference starts Node.
func StartReference(development bool) (Reference, error) {
	dir, err := workspace.Reference()
	if err != nil {
		return Reference{}, err
	}
	build := oracle.Production
	if development {
		build = oracle.Development
	}
	node, err := oracle.StartIn(dir, CompileScript+referenceScript, build, "--experimental-vm-modules", "--no-warnings")
	return Reference{node, development}, err
}

// An Answer is what Vue made of a case.
type Answer struct {
	HTML  string
	Body  string // what was teleported there
	Error string
}

// String returns the answer in the form in which it is recorded.
func (a Answer) String() string {
	switch {
	case a.Error != "":
		return rendercase.Failure
	case a.Body != "":
		return a.HTML + rendercase.TeleportMark + a.Body
	}
	return a.HTML
}

// Render renders entries, which share their modules. If sorted is set, the
// keys of their data are sorted first.
func (r Reference) Render(suite *rendercase.Suite, sorted bool, entries ...string) (answers []Answer, err error) {
	var cases []map[string]string
	for _, entry := range entries {
		data := suite.Data(entry)
		if sorted {
			if data, err = sortKeys(data); err != nil {
				return nil, err
			}
		}
		cases = append(cases, map[string]string{"entry": entry, "data": string(data)})
	}
	err = r.Call(map[string]any{"files": suite.Files, "app": suite.App, "cases": cases}, &answers)
	return answers, err
}

func sortKeys(data []byte) ([]byte, error) {
	value, err := rendercase.Maps(data)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
