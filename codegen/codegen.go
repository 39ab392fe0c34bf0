// Package codegen prints a transformed template as JavaScript, with Vue's
// layout, and its source map.
package codegen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/srcmap"
)

// Output is the code of a template.
type Output struct {
	// Code is a module, or in function mode the body of a function that returns
	// the render function. With the option inline it is an arrow function.
	Code string
	// Preamble holds the imports and hoisted values that inline code needs.
	Preamble string
	// Map is the source map of Code, or nil without the option sourceMap.
	Map *srcmap.Map
}

// Generate prints a tree that package transform has been through with the same
// options. The error is a [diag.List].
func Generate(root *ast.Root, opts ...options.Option) (Output, error) {
	o, err := options.MergeHTML(opts...)
	if err != nil {
		return Output{}, err
	}
	o.Resolve()
	problems := o.Collector(root.Source)
	out := new(Printer).Print(root, o, &problems)
	return out, problems.Err()
}

// A Printer is [Generate] for callers that reuse memory. The zero value is
// ready to use, by one goroutine at a time.
type Printer struct {
	Observer  Observer // may be nil
	announced bool     // the observer knows of the node that comes next

	out      []byte
	opts     *options.Options
	problems *diag.Collector
	source   string
	mapping  *srcmap.Map
	segments []srcmap.Segment // the memory in which mapping grows
	level    int              // of indentation
	pure     bool             // mark calls as free of side effects
}

// tooLarge unwinds the printer when the output passes its limit.
type tooLarge struct{}

// Print prints root with merged options, and reports to problems.
func (p *Printer) Print(root *ast.Root, o *options.Options, problems *diag.Collector) (result Output) {
	if root.Program == nil {
		problems.Stop(diag.Other, ast.Span{}, "The template has not been transformed.")
		return Output{}
	}
	if size := min(4*int(root.End-root.Start), o.Limits.Output) + 1024; cap(p.out) < size {
		p.out = make([]byte, 0, size)
	}
	*p = Printer{Observer: p.Observer, out: p.out[:0], segments: p.segments, opts: o, problems: problems, source: root.Source}
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case tooLarge:
			problems.Stop(diag.OutputTooLarge, ast.Span{Start: root.Start, End: root.Start}, diag.TooMuchOutputMessage(o.Limits.Output))
		default:
			problems.Stop(diag.Internal, ast.Span{}, fmt.Sprintf("The tree cannot be printed: %v", recovered))
		}
		*p = Printer{Observer: p.Observer, out: p.out, segments: p.segments}
	}()

	var preamble string
	if o.Inline {
		p.preamble(root.Program)
		preamble, p.out = string(p.out), p.out[:0]
	}
	if o.SourceMap {
		p.mapping = srcmap.New(cmp.Or(o.Filename, "template.vue.html"), root.Source)
		p.mapping.Segments = p.segments[:0]
	}
	if !o.Inline {
		p.preamble(root.Program)
	}
	p.renderFunction(root.Program)
	p.checkSize()
	result = Output{Code: string(p.out), Preamble: preamble, Map: p.mapping}
	if p.mapping != nil {
		p.segments = p.mapping.Segments
		p.mapping.Code, p.mapping.Segments = result.Code, slices.Clone(p.segments)
	}
	return result
}
