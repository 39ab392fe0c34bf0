package sfc

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

// Testdata returns the path of a file of the sfc package's tests.
func Testdata(name string) (string, error) {
	module, err := workspace.ModuleDir()
	return filepath.Join(module, "..", "sfc", "testdata", name), err
}

// Cases unpacks the cases of the sfc package's tests into dir, and returns the
// components among them.
func Cases(dir string) ([]corpus.File, error) {
	for _, name := range []string{"cases.txtar", "app.txtar"} {
		path, err := Testdata(name)
		if err != nil {
			return nil, err
		}
		archive, err := txtar.ParseFile(path)
		if err != nil {
			return nil, err
		}
		if err := txtar.Write(archive, dir); err != nil {
			return nil, err
		}
	}
	return corpus.LoadDir(dir)
}

// Record returns the reference's output for the cases in dir, as the content of
// reference.jsonl. A case is compiled in three modes that between them set and
// clear each option, or in the first alone if that gives an error.
func (r *Reference) Record(dir string, cases []corpus.File) ([]byte, error) {
	type recording struct {
		Name string `json:"name"`
		Mode Mode   `json:"mode"`
		Output
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, c := range cases {
		for _, mode := range []Mode{{}, {Prod: true, Inline: true}, {Inline: true, SSR: true}} {
			output, err := r.Compile(c, mode)
			if err != nil {
				return nil, err
			}
			if err := encoder.Encode(recording{c.Name, mode, output}); err != nil {
				return nil, err
			}
			if output.Error != "" {
				break
			}
		}
	}
	return bytes.ReplaceAll(out.Bytes(), []byte(dir+"/"), nil), nil
}
