package template

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/vuec/vuec/conformance/internal/oracle"
)

// startCoverage has to run before the reference is loaded.
const startCoverage = `const coverageSession = new (require('node:inspector').Session)()
coverageSession.connect()
coverageSession.post('Profiler.enable')
coverageSession.post('Profiler.startPreciseCoverage', { detailed: true })
`

//go:embed coverage.cjs
var reportCoverage string

// Coverage runs the reference's development build on the jobs' inputs, and
// writes the blocks of its code that never ran: what the comparison cannot see.
func Coverage(w io.Writer, jobs []Job) (err error) {
	node, err := oracle.Start(startCoverage+referenceScript+reportCoverage, oracle.Development)
	if err != nil {
		return err
	}
	defer closeInto(&err, node)
	for _, job := range jobs {
		if job.Build != oracle.Development {
			continue
		}
		for _, in := range job.Inputs {
			req, err := NewRequest(job.Set, job.Build, in)
			if err != nil {
				return err
			}
			if _, err := node.Raw(req); err != nil && !errors.As(err, new(*oracle.Exception)) {
				return err
			}
		}
	}
	var files []struct {
		Name   string
		Share  float64
		Blocks []string
	}
	if err := node.Call(Request{Stage: "coverage", Options: json.RawMessage("{}")}, &files); err != nil {
		return err
	}
	for _, f := range files {
		for _, block := range f.Blocks {
			fmt.Fprintf(w, "%s:%s\n", f.Name, block)
		}
	}
	for _, f := range files {
		fmt.Fprintf(w, "%s: %.1f%% of its text is reached\n", f.Name, 100*f.Share)
	}
	return nil
}
