package main

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/render"
)

// problems turns the renderer's errors into problems that show their line, and
// that name files from where the user is.
func (r *renderRun) problems(err error) (list diag.List) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			list = append(list, r.problems(part)...)
		}
		return list
	}
	e, ok := errors.AsType[*render.Error](err)
	if !ok {
		return diag.From(err)
	}
	isTemplate := e.File == "(template).vue"
	compiled, isCompileError := errors.AsType[diag.List](e)
	if isCompileError && !isTemplate {
		for _, problem := range compiled { // all of them, where e has the first
			problem.Filename = r.fromHere(problem.Filename)
		}
		return compiled
	}

	problem := &diag.Error{Code: diag.Other, Message: e.Message, Filename: r.fromHere(e.File), Cause: err}
	source := r.text
	if isTemplate {
		problem.Filename = displayName(r.input)
	} else if e.Line > 0 {
		source, _ = textfile.Read(r, e.File, r.maxSource) // without it, the message stands alone
	}
	if isCompileError {
		problem.Code = compiled[0].Code
	}
	if e.Line > 0 && source != "" {
		problem.Source = ast.NewLineIndex(source)
		at := problem.Source.Offset(e.Line, e.Column)
		problem.Span = ast.Span{Start: at, End: at}
	}
	if missing, ok := errors.AsType[*fs.PathError](e); ok && strings.HasPrefix(missing.Path, "../") {
		problem.Message += "; imports stay inside the app's folder, which --root sets"
	}
	return diag.List{problem}
}

// fromHere turns a path in the app's folder into one that the user would write.
func (r *renderRun) fromHere(name string) string {
	switch name {
	case "":
		return ""
	case pipedName:
		return displayName(r.input)
	}
	path := filepath.Join(r.root, name)
	if filepath.IsAbs(r.input) {
		return displayName(path)
	}
	return relativePath(".", path)
}
