package render

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/srcmap"
)

// ErrLimit matches, with errors.Is, the error of a render that exceeded one of
// its [Limits].
var ErrLimit = errors.New("limit exceeded")

// An Error says why a component did not load or render.
type Error struct {
	File         string // a path in the file system; may be empty
	Line, Column int    // from 1; 0 if unknown
	Message      string
	// Affected lists, in an error of [Load], the files that do not load because of it.
	Affected []string

	cause error
}

// Error returns "file:line:column: message".
func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Message
	case e.Line == 0:
		return e.File + ": " + e.Message
	}
	return e.File + ":" + strconv.Itoa(e.Line) + ":" + strconv.Itoa(e.Column) + ": " + e.Message
}

// Unwrap returns the cause, such as the error of a Go function or of the context,
// fs.ErrNotExist, or the compiler's diag.List.
func (e *Error) Unwrap() error { return e.cause }

// Is reports whether e is [ErrLimit].
func (e *Error) Is(target error) bool {
	_, ok := errors.AsType[*jsvalue.LimitError](e.cause)
	return ok && target == ErrLimit
}

// compileError returns the first problem of a file that did not compile.
func compileError(name string, err error) *Error {
	e := &Error{File: name, Message: err.Error(), cause: err}
	if problems, ok := errors.AsType[diag.List](err); ok && len(problems) > 0 {
		first := problems[0]
		if e.Message = first.Message; first.Filename != "" {
			e.File = first.Filename
		}
		if first.Source != nil {
			position := first.Position()
			e.Line, e.Column = position.Line, position.Column
		}
		if more := len(problems) - 1; more > 0 {
			e.Message += " (and " + strconv.Itoa(more) + " more)"
		}
	}
	return e
}

// explain gives an error of the evaluator its place in the source. The file name
// is for an error that has none.
func (p *project) explain(name string, err error) *Error {
	located, ok := errors.AsType[*eval.Error](err)
	if !ok {
		if known, ok := errors.AsType[*Error](err); ok {
			return known
		}
		return &Error{File: name, Message: err.Error(), cause: err}
	}
	if known, ok := located.Err.(*Error); ok { //nolint:errorlint // one that a Go function has wrapped keeps its context
		return known
	}
	e := &Error{File: name, Message: err.Error(), cause: located.Err}
	if browserGlobal.MatchString(e.Message) {
		e.Message += " on the server: use it in onMounted or a handler, or test typeof window first"
	}
	if m, offset := p.app.Program.Locate(located.Pos); m != nil {
		e.File = m.Name
		if f := p.files[m]; f != nil {
			f.place(e, offset)
		}
	}
	return e
}

var browserGlobal = regexp.MustCompile(`^ReferenceError: (window|document|navigator|location|history|localStorage|sessionStorage|matchMedia|requestAnimationFrame|\w+Observer|HTML\w*Element) is not defined$`)

// place sets the position of e, given an offset in the file's JavaScript.
func (f *file) place(e *Error, offset int) {
	source := f.module.Source()
	if f.sourceMap != nil {
		m := f.sourceMap()
		if m == nil || offset == 0 {
			return
		}
		// Generated code, such as a helper's call, belongs to what it is applied to.
		i, _ := slices.BinarySearchFunc(m.Segments, offset, func(s srcmap.Segment, offset int) int { return int(s.Generated) - offset })
		if len(m.Segments) == 0 {
			return
		}
		if i == len(m.Segments) || i > 0 && int(m.Segments[i].Generated) != offset && !isGenerated(source[offset:]) {
			i--
		}
		segment := m.Segments[i]
		e.File, source, offset = m.Sources[segment.Source].Name, m.Sources[segment.Source].Content, int(segment.Original)
	}
	position := ast.NewLineIndex(source).Position(int32(offset))
	if e.Line, e.Column = position.Line, position.Column; e.Line == 1 {
		e.Column -= f.indent
	}
}

// isGenerated reports whether code starts with a call of one of Vue's helpers.
func isGenerated(code string) bool { return strings.HasPrefix(code, "_ssr") }
