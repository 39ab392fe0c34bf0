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
	"sync"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

// MaxSource is the size in bytes of the largest file that can be explored.
const MaxSource = 1 << 20

// Each byte of the code, each node and each identifier is linked in a dozen columns.
// These keep a page within what a browser can hold.
const (
	maxOutput = 8 << 20
	maxParts  = 50_000

	tooManyParts = "The explorer shows templates of up to 50,000 nodes and 50,000 identifiers. Explore a part of this one."
)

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
	// The page counts characters, so it must get the very text that is compiled.
	file.Source = strings.ToValidUTF8(file.Source, "\uFFFD")
	var client, server *trace.Trace
	switch {
	case len(file.Source) > MaxSource:
		r.refuse(&file, diag.SourceTooLarge, "The explorer shows files of up to 1 MiB.")
		file.Source = ""
	case len(file.Source) > maxParts && countNodes(c, &file) > maxParts:
		r.refuse(&file, diag.SourceTooLarge, tooManyParts)
	default:
		var forClient, forServer outcome
		var both sync.WaitGroup
		both.Go(func() { forServer = record(c, &file, true) })
		forClient = record(c, &file, false)
		both.Wait()
		client, server = r.take(forClient, &file), r.take(forServer, &file)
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

// take adds the problems of a compile to the report, and returns its trace if that
// can be shown.
func (r *Report) take(o outcome, file *File) *trace.Trace {
	r.Errors, r.Warnings = withNew(r.Errors, diag.From(o.err)), withNew(r.Warnings, o.warnings)
	if len(o.traces) == 0 {
		return nil
	}
	t := o.traces[0]
	if t.Root.Source != file.Source {
		r.refuse(file, diag.Other, "The <template> is in another file or language. Explore its HTML as a file of its own.")
		return nil
	}
	if len(t.Names) > maxParts {
		r.refuse(file, diag.SourceTooLarge, tooManyParts)
		return nil
	}
	if t.Err != nil {
		r.Warnings = withNew(r.Warnings, diag.List{{Code: diag.Other, Filename: file.Name, Message: t.Err.Error(), Cause: t.Err}})
	}
	return t
}

func (r *Report) refuse(file *File, code diag.Code, message string) {
	r.Errors = withNew(r.Errors, diag.List{{Code: code, Filename: file.Name, Message: message}})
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
