// Package css compiles the style blocks of single-file components: it scopes
// selectors, replaces v-bind() and renames the names of a CSS module.
//
// What needs no change is copied from the source, so syntax that this package
// does not know passes through. All offsets count bytes.
package css

import (
	"cmp"
	"strings"
)

const (
	defaultMaxDepth  = 1000
	defaultMaxOutput = 64 << 20
)

// Options says how to compile one style block.
type Options struct {
	ID     string // the component's scope ID, without "data-v-"
	Scoped bool
	Prod   bool // hash the names of v-bind() variables

	// Module, if not empty, makes the block a CSS module. Its names get a hash
	// of this text, which is the path of the file.
	Module string
	// Load compiles the module that "composes: a from 'path'" names.
	Load func(path string) (Result, error)

	Map       bool // fill Result.Segments
	MaxDepth  int  // of blocks and brackets; 0 means 1,000
	MaxOutput int  // in bytes; 0 means 64 MiB
}

// Result is a compiled style block.
type Result struct {
	Code     string
	Exports  []Export // of a CSS module, in order of appearance
	Warnings []Problem
	Segments []Segment // in order of Generated
}

// Export is one entry of the object through which a script reads a CSS module.
type Export struct{ Name, Value string }

// Segment says that the code at one offset comes from the source at another.
type Segment struct{ Generated, Source int }

// Problem is an error or a warning at an offset in the source.
type Problem struct {
	Message string
	Offset  int
	Limit   bool // the source is past a limit, not malformed
}

func (p *Problem) Error() string { return p.Message }

// Compile compiles one block of plain CSS. Its error is a *Problem.
func Compile(src string, o Options) (Result, error) {
	o.MaxDepth = cmp.Or(o.MaxDepth, defaultMaxDepth)
	o.MaxOutput = cmp.Or(o.MaxOutput, defaultMaxOutput)

	s := newSheet(src)
	defer s.release()
	if problem := s.parse(o.MaxDepth); problem != nil {
		return Result{}, problem
	}
	hasVars := strings.Contains(src, bindKeyword)
	if !o.Scoped && o.Module == "" && !hasVars && !o.Map {
		return Result{Code: src}, nil
	}
	p := printer{sheet: s, Options: o, hasVars: hasVars}
	return p.print()
}
