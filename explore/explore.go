// Package explore shows what the compiler did with a template, and why: its
// tokens and tree, each pass that changed something, and the client and SSR code,
// all linked to the source.
//
// [Explain] makes a report, as one self-contained page or as text. [Handler]
// serves the same page with an editor and a preview. Both show the passes of the
// compiler's plugins. Package [trace] gives the same record to programs.
package explore

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

// MaxSource is the size in bytes of the largest file that can be explored.
const MaxSource = 1 << 20

// maxOutput bounds the generated code, each byte of which is linked and sent.
const maxOutput = 16 << 20

// A File is a template or a .vue file, with what it needs to compile.
type File struct {
	// Name is the file's path, in FS if there is one. If it ends in ".vue", Source
	// is a whole component.
	Name   string
	Source string

	// Options apply over the compiler's, and over the defaults of package sfc. The
	// option ssr picks the passes that are shown first.
	Options []options.Option

	// FS holds what a .vue file imports, and may be nil. Whoever can use a
	// [Handler] can read all of it.
	FS fs.FS
	// SFC holds the settings for .vue files. Its Compiler is ignored.
	SFC sfc.Config
}

func (f *File) isComponent() bool { return strings.EqualFold(path.Ext(f.Name), ".vue") }

// A Report is the explanation of one file.
type Report struct {
	// Errors and Warnings are those of the client and the SSR compile. With errors,
	// the report shows as much as the compiler did.
	Errors, Warnings diag.List

	view view
}

// view is a report as the page gets it.
type view struct {
	Name     string         `json:"name"`
	Columns  []column       `json:"columns"` // the source is the first
	Pieces   []piece        `json:"pieces"`
	Problems []problem      `json:"problems"`
	Options  map[string]any `json:"options"` // the values in force
	Traced   bool           `json:"traced"`  // the compile got as far as the template

	// Nanoseconds is how long an untraced compile takes. Only a [Handler] sets it.
	Nanoseconds int64 `json:"nanoseconds,omitempty"`
}

type problem struct {
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Place    string `json:"place"`
	Range    []int  `json:"range,omitempty"` // in UTF-16 units, if it is in this file
}

// Explain compiles a file for the client and for the server, and reports on both.
// c may be nil, for the default options and no plugins.
func Explain(c *vuec.Compiler, file File) *Report {
	c = orDefault(c)
	r := &Report{view: view{Name: path.Base(cmp.Or(file.Name, "template"))}}
	if len(file.Source) > MaxSource {
		r.Errors = diag.List{{Code: diag.SourceTooLarge, Filename: file.Name, Message: "The explorer shows files of up to 1 MiB."}}
		file.Source = ""
	} else {
		// The page counts characters, so it must get the very text that is compiled.
		file.Source = strings.ToValidUTF8(file.Source, "\uFFFD")
	}
	var client, server *trace.Trace
	if len(r.Errors) == 0 {
		client, server = r.trace(c, &file, false), r.trace(c, &file, true)
	}

	index := ast.NewLineIndex(file.Source)
	pieces := newPieces(index, client)
	r.view.Columns = []column{pieces.sourceColumn(client)}
	if r.view.Traced = client != nil; r.view.Traced {
		r.view.Columns = append(r.view.Columns, pieces.explain(client, server)...)
	}
	r.view.Pieces = pieces.list
	r.view.Options = optionsInForce(c, &file, client)
	r.view.Problems = append(placed(r.Errors, "error", index), placed(r.Warnings, "warning", index)...)
	return r
}

func orDefault(c *vuec.Compiler) *vuec.Compiler {
	if c == nil {
		c, _ = vuec.New() // only an option can be invalid
	}
	return c
}

// trace compiles the file for one side. It returns nil if no pass ran.
func (r *Report) trace(c *vuec.Compiler, file *File, ssr bool) *trace.Trace {
	recorder := trace.New(c)
	warnings, err := compile(recorder.Compiler(), file, ssr)
	r.Errors, r.Warnings = withNew(r.Errors, diag.From(err)), withNew(r.Warnings, warnings)
	traces := recorder.Take()
	if len(traces) == 0 {
		return nil
	}
	t := traces[0]
	if t.Root.Source != file.Source {
		const message = "The <template> is in another file or language. Explore its HTML as a file of its own."
		r.Errors = withNew(r.Errors, diag.List{{Code: diag.Other, Filename: file.Name, Message: message}})
		return nil
	}
	if t.Err != nil {
		r.Warnings = withNew(r.Warnings, diag.List{{Code: diag.Other, Filename: file.Name, Message: t.Err.Error(), Cause: t.Err}})
	}
	return t
}

// withNew appends the problems that the other side's compile has not had.
func withNew(list, more diag.List) diag.List {
	earlier := list
	for _, e := range more {
		if !slices.ContainsFunc(earlier, func(old *diag.Error) bool { return old.Span == e.Span && old.Message == e.Message }) {
			list = append(list, e)
		}
	}
	return list
}

func placed(list diag.List, severity string, index *ast.LineIndex) []problem {
	problems := make([]problem, len(list))
	for i, e := range list {
		problems[i] = problem{Severity: severity, Message: e.Message, Place: e.Place()}
		if e.Source != nil && e.Source.Source() == index.Source() {
			at := index.Location(e.Span)
			problems[i].Place, problems[i].Range = lineAndColumn(at.Start), []int{at.Start.Offset, at.End.Offset}
		}
	}
	return problems
}
