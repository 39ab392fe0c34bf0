// Package tstypes derives a component's runtime props and events from
// TypeScript types.
//
// It is no type checker. It understands the forms that Vue's compiler does and
// gives the same answers, also where those fall short of TypeScript's, because
// they end up in generated code.
//
// A [Cache] keeps parsed files for as long as they do not change, a [View] is
// the state of the files during one build, and a [Resolver] answers for one
// component.
package tstypes

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vuec/vuec/js"
)

// Error is a type that cannot be resolved.
type Error struct {
	File, Source string
	From, To     int // byte offsets into Source
	Message      string
	Limit        bool  // the type is circular, too deep or too large
	Cause        error // why a base type could not be resolved
}

// Error returns the file's name and the message.
func (e *Error) Error() string { return e.File + ": " + e.Message }

// Prop is one property of a props type.
type Prop struct {
	Key      string
	Optional bool
	// Types names the constructors that a value may have, "null" or [Unknown].
	// It may be empty, and must not be changed.
	Types []string
}

// A Resolver resolves the types of one component. It is not safe for concurrent use.
type Resolver struct {
	view    *View
	own     file
	answers answers   // about its own file
	modules moduleSet // used so far

	lenient   bool // a base type that cannot be resolved counts as empty
	depth     int
	stepsLeft int
	exceeded  error // ends all further work
}

// Work is counted in steps: a type visited, a member copied, a key built, or
// this many bytes of a name looked up.
const bytesPerStep = 32

// Resolver returns a resolver for the component in the named file. The offsets
// of its scripts are those of source; nil scripts are skipped.
func (v *View) Resolver(name, source string, scripts ...*js.Program) *Resolver {
	r := &Resolver{view: v, stepsLeft: v.cache.config.MaxSteps}
	r.own.init(name, source, scripts)
	return r
}

// Props returns the properties of an object type, in the order in which Vue
// declares them.
func (r *Resolver) Props(t js.Type) ([]Prop, error) {
	s, err := r.shapeOf(r.local(t))
	if err != nil {
		return nil, cmp.Or(r.exceeded, err)
	}
	props := make([]Prop, len(s.members))
	for i, m := range s.ordered() {
		kinds := r.memberKinds(m)
		props[i] = Prop{m.key, m.optional, kinds.names()}
	}
	if r.exceeded != nil {
		return nil, r.exceeded
	}
	return props, nil
}

// RuntimeTypes returns what [Prop.Types] would be for a property of type t. A
// type that cannot be resolved is [Unknown]; only a limit is an error.
func (r *Resolver) RuntimeTypes(t js.Type) ([]string, error) {
	k := r.kindsOf(r.local(t), false)
	if r.exceeded != nil {
		return nil, r.exceeded
	}
	return k.names(), nil
}

// Deps returns the other files that the answers so far depend on, sorted.
func (r *Resolver) Deps() []string {
	var names []string
	for m := range r.modules {
		names = append(names, m.deps...)
		if m.stars != nil {
			names = append(names, m.stars.deps...)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == r.own.name })
}

// A typ is a piece of type syntax with the scope that gives its names a meaning.
type typ struct {
	node  js.Node
	scope *scope
}

func (r *Resolver) local(n js.Node) typ { return typ{n, &r.own.top} }

// at returns a part of t.
func (t typ) at(n js.Node) typ { return typ{n, t.scope} }

// ignored reports whether a @vue-ignore comment precedes t.
func (t typ) ignored() bool {
	marked := t.scope.file.ignored
	return marked != nil && marked[t.node]
}

func (t typ) fail(message string) *Error {
	err := &Error{File: t.scope.file.name, Source: t.scope.file.source, Message: message}
	if t.node != nil {
		err.From, err.To = t.node.Pos(), t.node.End()
	}
	return err
}

// enter starts work on t. Unless it fails, leave must follow.
func (r *Resolver) enter(t typ) error {
	if limit := r.view.cache.config.MaxDepth; r.depth > limit {
		return r.exceed(t, "Type refers to itself, or is nested more than "+strconv.Itoa(limit)+" levels deep.")
	}
	if err := r.spend(t, 1); err != nil {
		return err
	}
	r.depth++
	return nil
}

func (r *Resolver) leave() { r.depth-- }

func (r *Resolver) spend(t typ, steps int) error {
	if r.stepsLeft -= steps; r.stepsLeft < 0 {
		return r.exceed(t, "Type is too large to resolve: it expands to more than "+strconv.Itoa(r.view.cache.config.MaxSteps)+" parts.")
	}
	return r.exceeded
}

func (r *Resolver) exceed(t typ, message string) error {
	if r.exceeded == nil {
		err := t.fail(message)
		err.Limit = true
		r.exceeded = err
	}
	return r.exceeded
}
