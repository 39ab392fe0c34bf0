// Package trace records what a compile does: which pass changes which node,
// how the node looks before and after, and where each identifier resolves.
//
// A [Recorder] wraps a compiler. The compiler that it wraps is not changed, and
// pays nothing.
package trace

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
)

// A Recorder traces the compiles of its own compiler. It is safe for concurrent
// use.
type Recorder struct {
	compiler *vuec.Compiler

	mu     sync.Mutex
	traces []*Trace
}

// New returns a recorder whose compiler has the options and plugins of c.
func New(c *vuec.Compiler) *Recorder {
	r := new(Recorder)
	own, _ := vuec.New(func(o *options.Options) { *o = c.Options() }) // they have been validated
	// It comes first, to see the tree before any pass has.
	start := transform.Plugin{Name: "trace", Before: []transform.Pass{transform.Enter(r.start)}}
	r.compiler = own.Use(start).Use(c.Plugins()...)
	return r
}

// Compiler returns the compiler that is traced. It also serves for packages sfc,
// render and bundle.
func (r *Recorder) Compiler() *vuec.Compiler { return r.compiler }

// Take returns a trace for each template since the last call, in the order in
// which their compiles began. Call it when they have returned. A compile that
// fails has a trace too, unless it ended before the first pass.
func (r *Recorder) Take() []*Trace {
	r.mu.Lock()
	defer r.mu.Unlock()
	traces := r.traces
	r.traces = nil
	return traces
}

func (r *Recorder) start(c *transform.Context, root *ast.Root) {
	w := newWatcher(c, root)
	c.Observer = w
	r.mu.Lock()
	defer r.mu.Unlock()
	r.traces = append(r.traces, w.Trace)
}

// ErrTooLarge is the error of a trace that ends before its compile did.
var ErrTooLarge = errors.New("the trace ends early: comparing the nodes of this template takes too much work; trace a smaller part")

// A Trace is the record of one template's compile. Its spans refer to
// Root.Source, which for a .vue file is the whole file.
type Trace struct {
	Options options.Options // those in force, with the bindings of a .vue file

	// Tokens and Tree show the template as it was parsed. Root, and the nodes that
	// they point to, are as the last pass left them.
	Tokens []parse.Token
	Tree   Listing
	Root   *ast.Root

	Passes  []transform.Origin // those that changed something other than a revisited copy, in their turn
	Changes []Change           // in the order in which they were made
	Names   []Name             // in the order in which they were resolved

	// Directives holds what each directive that has a DirectiveFunc compiled to.
	Directives map[*ast.Directive]transform.DirectiveResult

	// Err is nil or [ErrTooLarge], in which case Changes and Names are incomplete.
	Err error

	origins origins
}

// A Change is what one call of a pass or a directive did to one node.
type Change struct {
	// Origin is zero if the change was noticed only later, because a pass reached
	// beyond its node's content, ancestors and nearest siblings.
	transform.Origin

	Node    ast.Node
	Exit    bool // the pass was on its way out
	Revisit bool // see [transform.Context.Revisiting]

	// Before is empty for a new node, and After for one that was removed. Each has
	// a line for the node, one for each prop and child, and then its code after
	// "=". In code, ‹p› stands for that of another node.
	Before, After Listing
}

// PassName names a pass for people: "v-for", "my-plugin", "my-plugin: step".
func PassName(o transform.Origin) string {
	if o == (transform.Origin{}) {
		return "(a pass at another node)"
	}
	if o.BuiltIn {
		return cmp.Or(o.Step, "(unnamed pass)")
	}
	name := cmp.Or(o.Plugin, "(unnamed plugin)")
	if o.Step == "" || o.Step == name {
		return name
	}
	return name + ": " + o.Step
}

// Code returns the generated code, after its preamble if it is inline. It is
// empty if the compile was stopped.
func (t *Trace) Code() Listing {
	links := codeLinks{lister: lister{origins: &t.origins}}
	if t.Root.Program == nil {
		return Listing{}
	}
	links.body = t.Root.Program.Body
	o := t.Options
	o.OnError, o.OnWarn = nil, nil // the compile has reported its problems
	problems := o.Collector(t.Root.Source)
	out := (&codegen.Printer{Observer: &links}).Print(t.Root, &o, &problems)
	if problems.Stopped() {
		return Listing{}
	}
	if links.body != nil {
		shift(links.links[links.hoisted:], len(out.Preamble))
	}
	text := out.Preamble + out.Code
	if out.Map != nil && !o.Inline {
		text += "\n//# sourceMappingURL=" + out.Map.DataURL()
	}
	return Listing{text, slices.Clip(links.links)}
}

// codeLinks observes the printing of a whole program.
type codeLinks struct {
	lister
	body    ast.Node
	hoisted int // the number of links before the body
}

func (l *codeLinks) Instead(n ast.Node) string {
	if n == l.body {
		l.hoisted = len(l.links)
	}
	return ""
}
