package transform

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/ordered"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// A Context is one compile as a pass sees it. It is valid only during the call
// that it is passed to.
type Context struct {
	Options  *options.Options // must not be changed
	New      *ast.Arena       // builds nodes
	Problems *diag.Collector  // passes report through Error and Warn
	Observer Observer         // may be nil

	run
	buffers
}

// position is where the walk is.
type position struct {
	progress          // of the current node
	moved    bool     // the running pass has replaced or removed the node
	left     ast.Span // of the last node that was replaced or removed
	pass     int      // the index of the pass that last entered a node
	running  *Origin
}

// run is the state of one compile.
type run struct {
	position
	pipeline   *Pipeline
	root       *ast.Root
	depth      int
	revisiting bool
	cachingOff bool
	openScopes [scopeKinds]int

	program    *ast.Program
	helpers    helperSet
	components ordered.Set
	directives ordered.Set
	imports    map[ast.Import]string
	cacheSlots int
	reserved   int

	states   States
	reported map[problem]bool
}

// buffers are kept from one compile to the next.
type buffers struct {
	frames    []frame
	exits     []int // the passes that will exit the nodes being visited
	waiting   []progress
	scopes    []Scope
	variables ordered.Set
	analyzer  js.Analyzer
	nested    []*nestedParser
	code      []byte
	names     []ast.Name

	spareHelpers [ast.HelperCount]ast.Helper
}

func (c *Context) begin(p *Pipeline, root *ast.Root) {
	const few = 8
	c.run = run{pipeline: p, root: root, program: c.New.Program()}
	c.components, c.directives = ordered.In(c.New.MakeStrings(few)), ordered.In(c.New.MakeStrings(few/2))
}

// end lets go of the tree.
func (c *Context) end() {
	c.run = run{}
	c.frames, c.exits, c.waiting, c.scopes = emptied(c.frames), c.exits[:0], emptied(c.waiting), emptied(c.scopes)
	c.variables = ordered.In(emptied(c.variables.List()))
}

func emptied[T any](s []T) []T {
	clear(s[:cap(s)])
	return s[:0]
}

// Root returns the template.
func (c *Context) Root() *ast.Root { return c.root }

// SSR reports whether the passes at work write strings for the server, and not
// vnodes. It is false while [Context.Revisiting].
func (c *Context) SSR() bool { return c.Options.SSR && !c.revisiting }

// Revisiting reports whether this is the copy of a slot's content that an SSR
// compile also turns into vnodes. A plugin that changes nodes must do so here
// too. One that counts or collects should not.
func (c *Context) Revisiting() bool { return c.revisiting }

// HasDirective reports whether a [DirectiveFunc] is registered for the name.
func (c *Context) HasDirective(name string) bool { return c.pipeline.directive(name) != nil }

// IsPluginDirective reports whether that function comes from a plugin.
func (c *Context) IsPluginDirective(name string) bool {
	d := c.pipeline.directive(name)
	return d != nil && !d.BuiltIn
}

// CompileDirective calls the [DirectiveFunc] for dir, if there is one.
func (c *Context) CompileDirective(el *ast.Element, dir *ast.Directive) (result DirectiveResult, ok bool) {
	d := c.pipeline.directive(dir.Name)
	if d == nil {
		return result, false
	}
	outer := c.running
	c.running = &d.Origin
	if c.Observer != nil {
		result = c.observeDirective(d, el, dir)
	} else {
		result = d.compile(c, el, dir)
	}
	c.running = outer
	return result, true
}
