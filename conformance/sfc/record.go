package sfc

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/workspace"
	"github.com/vuec/vuec/internal/textfile"
)

// Record writes the reference's output for the cases of the sfc package's tests.
// A case is compiled in three modes that between them set and clear each option,
// or in the first alone if that gives an error.
func (r *Reference) Record() error {
	module, err := workspace.ModuleDir()
	if err != nil {
		return err
	}
	dir := filepath.Join(module, "..", "sfc", "testdata")
	cases, err := txtar.ParseFile(filepath.Join(dir, "cases.txtar"))
	if err != nil {
		return err
	}
	type recording struct {
		Name string `json:"name"`
		Mode Mode   `json:"mode"`
		Output
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, c := range cases.Files {
		for _, mode := range []Mode{{}, {Prod: true, Inline: true}, {Inline: true, SSR: true}} {
			output, err := r.Compile(corpus.File{Path: c.Name, Source: string(c.Data)}, mode)
			if err != nil {
				return err
			}
			if err := encoder.Encode(recording{c.Name, mode, output}); err != nil {
				return err
			}
			if output.Error != "" {
				break
			}
		}
	}
	return textfile.Write(filepath.Join(dir, "reference.jsonl"), out.Bytes())
}
