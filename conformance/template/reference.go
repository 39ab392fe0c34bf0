package template

import (
	_ "embed"
	"encoding/json"
	"errors"
	"io"

	"github.com/vuec/vuec/conformance/internal/oracle"
)

//go:embed reference.cjs
var referenceScript string

// A Reference is one build of Vue's compiler. Node starts at the first question.
type Reference struct {
	Build oracle.Build
	node  *oracle.Oracle
}

// Answer returns the reference's answer to a request.
func (r *Reference) Answer(req Request) (Answer, error) {
	var a Answer
	err := r.call(req, &a)
	if thrown, ok := errors.AsType[*oracle.Exception](err); ok {
		return Answer{Crash: thrown.Message}, nil
	}
	if req.ssr {
		a.Outcome = a.WithoutRepeats()
	}
	return a, err
}

func (r *Reference) templateOf(file string) (source string, ok bool, err error) {
	var content *string
	if err := r.call(Request{Stage: "templateOf", Source: file, Options: json.RawMessage("{}")}, &content); err != nil || content == nil {
		return "", false, err
	}
	return *content, true, nil
}

func (r *Reference) call(req Request, response any) (err error) {
	if r.node == nil {
		if r.node, err = oracle.Start(referenceScript, r.Build); err != nil {
			return err
		}
	}
	return r.node.Call(req, response)
}

// Close ends the Node process, if there is one.
func (r *Reference) Close() error {
	if r.node == nil {
		return nil
	}
	return r.node.Close()
}

func closeInto(err *error, c io.Closer) { *err = errors.Join(*err, c.Close()) }
