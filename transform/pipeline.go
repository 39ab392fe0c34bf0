package transform

import (
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

// A Pipeline is a preset with plugins, ready to run. It is immutable and safe
// for concurrent use.
type Pipeline struct {
	passes     []step
	finish     []step
	directives map[string]*directiveStep
	bind       *directiveStep // most directives are this one
	client     *Pipeline

	// byKind lists the passes that want each kind of node.
	byKind [ast.KindRemoved + 1][]*step
}

type step struct {
	Pass
	Origin
	index    int  // in its list
	finishes bool // that list is Pipeline.finish
}

type directiveStep struct {
	compile DirectiveFunc
	Origin
}

// An Origin names the code that is running.
type Origin struct {
	Plugin  string // the plugin's name; empty for a built-in pass
	Step    string // the pass's name, or a directive such as "v-on"; may be empty
	BuiltIn bool
}

// New combines a preset with plugins, which run in the order given.
func New(preset Preset, plugins ...Plugin) *Pipeline {
	p := &Pipeline{directives: map[string]*directiveStep{}}
	builtIn := Origin{BuiltIn: true}
	for _, plugin := range plugins {
		p.passes = appendSteps(p.passes, plugin.Before, Origin{Plugin: plugin.Name})
	}
	p.passes = appendSteps(p.passes, preset.Passes, builtIn)
	p.finish = appendSteps(nil, preset.Finish, builtIn)
	for i := range p.finish {
		p.finish[i].finishes = true
	}
	p.addDirectives(preset.Directives, builtIn)
	for _, plugin := range plugins {
		p.passes = appendSteps(p.passes, plugin.After, Origin{Plugin: plugin.Name})
		p.addDirectives(plugin.Directives, Origin{Plugin: plugin.Name})
	}
	for i, s := range p.passes {
		for kind := range ast.KindRemoved {
			if slices.Contains(s.Kinds, kind) {
				p.byKind[kind] = append(p.byKind[kind], &p.passes[i])
			}
		}
	}
	p.bind = p.directives["bind"]
	if preset.Client != nil {
		p.client = New(*preset.Client, plugins...)
	}
	return p
}

func (p *Pipeline) directive(name string) *directiveStep {
	if name == "bind" {
		return p.bind
	}
	return p.directives[name]
}

func appendSteps(steps []step, passes []Pass, origin Origin) []step {
	for _, pass := range passes {
		origin.Step = pass.Name
		steps = append(steps, step{Pass: pass, Origin: origin, index: len(steps)})
	}
	return steps
}

func (p *Pipeline) addDirectives(directives map[string]DirectiveFunc, origin Origin) {
	for name, compile := range directives {
		origin.Step = "v-" + name
		p.directives[name] = &directiveStep{compile, origin}
	}
}

// A Result is what a transform gives besides the changed tree.
type Result struct {
	Warnings diag.List
	States   States
}

// Run transforms a tree in place, and sets root.Program for package codegen.
// The error is a [diag.List]. Give all stages the same options, with ssr set
// for a preset that produces code for the server.
func (p *Pipeline) Run(root *ast.Root, opts ...options.Option) (*Result, error) {
	o, err := options.MergeHTML(opts...)
	if err != nil {
		return nil, err
	}
	o.Resolve()
	problems := o.Collector(root.Source)
	states := p.Apply(&Context{Options: o, New: new(ast.Arena), Problems: &problems}, root)
	return &Result{Warnings: problems.Warnings(), States: states}, problems.Err()
}

// Apply is [Pipeline.Run] for callers that reuse memory. The caller sets the
// first group of fields of c, and finds errors in c.Problems. A Context may be
// used again once Apply returns.
func (p *Pipeline) Apply(c *Context, root *ast.Root) (states States) {
	c.begin(p, root)
	defer func() {
		c.explain(recover())
		states = c.states
		c.end()
	}()
	c.visit(root)
	for i := range p.finish {
		c.node = root
		c.call(&p.finish[i], p.finish[i].Enter, root, false)
	}
	c.program.Helpers = c.helpers.order
	c.program.Components, c.program.Directives = c.components.List(), c.directives.List()
	root.Program = c.program
	return c.states
}
