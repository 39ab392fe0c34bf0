package template

import (
	"fmt"
	"path/filepath"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/workspace"
	"github.com/vuec/vuec/internal/golden"
)

// Record asks the reference about the cases beside the built-in passes, and
// returns what each file should hold, by its path.
func Record() (files map[string][]byte, err error) {
	module, err := workspace.ModuleDir()
	if err != nil {
		return nil, err
	}
	paths, err := filepath.Glob(filepath.Join(module, "..", "transform", "*", "testdata", "*.txtar"))
	if err != nil {
		return nil, err
	}
	development, production := &Reference{Build: oracle.Development}, &Reference{Build: oracle.Production}
	defer closeInto(&err, development)
	defer closeInto(&err, production)

	files = map[string][]byte{}
	for _, path := range paths {
		f, err := golden.Read(path)
		if err != nil {
			return nil, err
		}
		for i, c := range f.Cases {
			ref := development
			if c.Options["isProd"] == true {
				ref = production
			}
			if f.Cases[i].Want, err = recordCase(ref, c); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", path, c.Name, err)
			}
		}
		files[path] = f.Format()
	}
	return files, nil
}

func recordCase(ref *Reference, c golden.Case) (string, error) {
	req, err := NewRequest(Set{Stage: Compile, Options: fixed(c.Options)}, ref.Build, Input{Source: c.Source})
	if err != nil {
		return "", err
	}
	answer, err := ref.Answer(req)
	// Some errors leave a tree that the reference then fails to print.
	if answer.Crash != "" && len(answer.Errors) == 0 {
		return "", &oracle.Exception{Message: answer.Crash}
	}
	return answer.Text(), err
}
