// Package parse turns a Vue template into a tree.
//
// The tree, its locations and the errors are those of Vue's parser, which
// follows HTML's syntax but never repairs nesting and keeps the case of names.
package parse

import (
	"strconv"
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// HTML parses a template for the browser: it knows void elements such as <br>,
// raw text as in <style>, SVG and MathML, and takes any other tag for a
// component.
//
// The error is a [diag.List]. Unless an option is invalid, the tree is returned
// with it, as far as it could be recovered.
func HTML(src string, opts ...options.Option) (*ast.Root, error) {
	return parseOnce(src, htmlDefaults, opts)
}

// Base is like [HTML], but knows no tags: it is Vue's baseParse.
func Base(src string, opts ...options.Option) (*ast.Root, error) {
	return parseOnce(src, baseDefaults, opts)
}

// Merging no options cannot fail.
var (
	htmlDefaults, _ = options.MergeHTML()
	baseDefaults, _ = options.Merge()
)

// A workspace holds all that a single parse needs besides the tree.
type workspace struct {
	parser   Parser
	arena    ast.Arena
	problems diag.Collector
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func parseOnce(src string, o *options.Options, opts []options.Option) (root *ast.Root, err error) {
	if len(opts) > 0 {
		if o, err = o.With(opts...); err != nil {
			return nil, err
		}
	}
	w := workspaces.Get().(*workspace)
	w.problems = o.Collector(src)
	w.arena.Expect(len(src))
	root = w.parser.Parse(src, o, &w.arena, &w.problems)
	err = w.problems.Err()
	// The nodes now belong to the caller.
	w.arena.Forget()
	if o.PrefixIdentifiers {
		w.arena.JS = js.Parser{}
	}
	w.problems = diag.Collector{}
	workspaces.Put(w)
	return root, err
}

// A Parser keeps its buffers from one template to the next. The zero value is
// ready to use, by one goroutine at a time.
type Parser struct {
	state

	open      []openElement     // the elements that await their end tag, innermost last
	children  []ast.Node        // the children so far of the root and of all open elements
	props     []ast.Prop        // the props so far of the current start tag
	modifiers []*ast.Expression // the modifiers so far of the current directive
	buf       []byte            // the pending text, if it is rewritten
	scratch   []byte            // text being condensed
}

// state is the part of a Parser that starts afresh with each template.
type state struct {
	src      string
	opts     *options.Options
	arena    *ast.Arena
	problems *diag.Collector

	tag      *ast.Element // the element whose start tag is being read
	names    propNames    // of its props
	previous ast.Kind     // of the last child so far that is not text, or noSibling
	text     pendingText
	mode     options.TextMode // how the current content is read
	modeTag  string           // the end tag that returns mode to Data
	preDepth int              // open <pre> elements
	vPre     *ast.Element     // the open element with v-pre
	inXML    bool             // <style> and the like are ordinary elements here
	halted   bool             // a limit was reached

	ampersand      int // the next "&", unless the parser has passed it
	checkedSolidus int // the last "/" in a tag, so that it is reported once
}

// Parse parses src with merged options. It takes the nodes from arena and
// reports to problems, whose Source must be src. It gives up where problems is
// full, and returns the tree up to there.
func (p *Parser) Parse(src string, o *options.Options, arena *ast.Arena, problems *diag.Collector) *ast.Root {
	root := &ast.Root{Source: src, Options: o}
	if len(src) > o.Limits.Source {
		problems.Stop(diag.SourceTooLarge, ast.Span{},
			"The source is larger than the limit of "+strconv.Itoa(o.Limits.Source)+" bytes.")
		return root
	}
	p.state = state{src: src, opts: o, arena: arena, problems: problems, inXML: o.Namespace != ast.HTML, ampersand: -1}
	p.open, p.children = p.open[:0], p.children[:0]

	for at := 0; at < len(src) && !p.halted; {
		if src[at] == '<' && p.startsMarkup(at) {
			at = p.markup(at)
		} else {
			at = p.data(at)
		}
	}
	p.closeAll()
	p.flushText(noSibling)
	root.Span, root.Children = span(0, len(src)), p.takeChildren(0)

	p.release()
	return root
}

// release lets go of the tree and the source, and of buffers that an unusual
// template has inflated.
func (p *Parser) release() {
	const largestKept = 1 << 12
	if max(cap(p.children), cap(p.props), cap(p.modifiers), cap(p.open), cap(p.buf)/16, cap(p.scratch)/16) > largestKept {
		*p = Parser{}
		return
	}
	p.state = state{}
	clearUsed(p.children)
	clearUsed(p.props)
	clearUsed(p.modifiers)
	clearUsed(p.open)
}

// clearUsed zeroes what a stack has ever held, which ends at the first zero.
func clearUsed[T comparable](stack []T) {
	var zero T
	stack = stack[:cap(stack)]
	for i := 0; i < len(stack) && stack[i] != zero; i++ {
		stack[i] = zero
	}
}

// fail reports a syntax error, which like Vue's has no length.
func (p *Parser) fail(code diag.Code, at int) {
	p.problems.Error(code, span(at, at))
	p.halted = p.problems.Full()
}

// failAtEnd reports that the source ends too early, and returns that end.
func (p *Parser) failAtEnd(code diag.Code) int {
	p.fail(code, len(p.src))
	return len(p.src)
}

func (p *Parser) failTooDeep(at ast.Span) {
	p.problems.Stop(diag.NestingTooDeep, at, diag.TooDeepMessage(p.opts.Limits.Depth))
	p.halted = true
}

func span(start, end int) ast.Span { return ast.Span{Start: int32(start), End: int32(end)} }
