// Package diag describes the errors and warnings of a compile.
//
// A function that fails returns a [List] with every problem that it found. Each
// [Error] knows its source, so it can give its line, column and code frame.
package diag

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
)

// An Error is one error or warning.
type Error struct {
	Code     Code
	Message  string
	Filename string // may be empty
	Span     ast.Span
	Source   *ast.LineIndex // the text that Span refers to; nil if the problem has no place
	Cause    error          // the underlying error, if any
}

// New returns an error at a span of src. To report many problems in one
// source, use a [Collector], whose errors share a line index.
func New(code Code, message, filename, src string, span ast.Span) *Error {
	return &Error{Code: code, Message: message, Filename: filename, Span: span, Source: ast.NewLineIndex(src)}
}

// Position returns where the problem starts, or the zero Position if it has no
// place.
func (e *Error) Position() ast.Position {
	if e.Source == nil {
		return ast.Position{}
	}
	return e.Source.Position(e.Span.Start)
}

// Error returns "file:line:column: message", without the parts that are unknown.
func (e *Error) Error() string {
	if place := e.Place(); place != "" {
		return place + ": " + e.Message
	}
	return e.Message
}

// Place returns "file:line:column", without the parts that are unknown.
func (e *Error) Place() string {
	if e.Source == nil {
		return e.Filename
	}
	pos := e.Position()
	place := strconv.Itoa(pos.Line) + ":" + strconv.Itoa(max(pos.Column, 1))
	if e.Filename == "" {
		return place
	}
	return e.Filename + ":" + place
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Frame returns the lines around the problem with its span underlined, or "" if
// it has no place.
func (e *Error) Frame() string {
	if e.Source == nil {
		return ""
	}
	return Frame(e.Source, e.Span)
}

// MarshalJSON writes {code, message, loc}, as Vue's errors have, and filename if
// there is one. A problem without a place has no loc.
func (e *Error) MarshalJSON() ([]byte, error) {
	out := struct {
		Code     Code          `json:"code"`
		Message  string        `json:"message"`
		Loc      *ast.Location `json:"loc,omitempty"`
		Filename string        `json:"filename,omitempty"`
	}{Code: e.Code, Message: e.Message, Filename: e.Filename}
	if e.Source != nil {
		out.Loc = new(e.Source.Location(e.Span))
	}
	return json.Marshal(out)
}

// A List holds problems in the order in which they were found. With
// [errors.As], an error that wraps one gives the List, or its first *[Error].
type List []*Error

// Error returns the problems, one on each line.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, e := range l {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the list as an error, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

// Unwrap returns the problems.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, e := range l {
		errs[i] = e
	}
	return errs
}

// MarshalJSON writes an array, also for a nil list.
func (l List) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]*Error{}, l...))
}

// From returns the problems that err holds, however it wraps or joins them. Any
// other error becomes a problem with the code [Other] and no place.
func From(err error) List {
	switch e := err.(type) { //nolint:errorlint // This function does the unwrapping.
	case nil:
		return nil
	case List:
		return e
	case *Error:
		return List{e}
	case interface{ Unwrap() []error }:
		var list List
		for _, part := range e.Unwrap() {
			list = append(list, From(part)...)
		}
		return list
	}
	if inner := (*Error)(nil); errors.As(err, &inner) {
		if wrapped := errors.Unwrap(err); wrapped != nil {
			return From(wrapped)
		}
		return List{inner}
	}
	return List{{Code: Other, Message: err.Error(), Cause: err}}
}
