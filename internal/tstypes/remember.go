package tstypes

import (
	"sync"

	"github.com/vuec/vuec/js"
)

// A question asks for the shape or the kinds of a declaration.
type question struct {
	declaration js.Node
	mode        mode
}

type mode uint8

const (
	strictShape mode = iota
	lenientShape
	kindsOfValues
	kindsOfKeys
)

type answer struct {
	shape   *shape
	kinds   kinds
	modules moduleSet // used on the way
}

type moduleSet map[*module]struct{}

func (set *moduleSet) add(m *module) {
	if *set == nil {
		*set = moduleSet{}
	}
	(*set)[m] = struct{}{}
}

// answers holds what the resolvers of a view have found out about imported files.
type answers struct {
	mu    sync.RWMutex
	known map[question]*answer
}

func (a *answers) get(q question) *answer {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return a.known[q]
}

func (a *answers) put(q question, value *answer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.known == nil {
		a.known = map[question]*answer{}
	}
	a.known[q] = value
}

// remember answers a question about a declaration that does not depend on type
// arguments, with compute the first time. Errors are not kept.
func (r *Resolver) remember(t typ, m mode, compute func() (answer, error)) (*answer, error) {
	store, q := &r.view.answers, question{t.node, m}
	if t.scope.file == &r.own {
		store = &r.answers
	}
	var err error
	a := store.get(q)
	if a == nil {
		outer := r.modules
		a, r.modules = new(answer), nil
		*a, err = compute()
		a.modules, r.modules = r.modules, outer
		if err == nil && r.exceeded == nil {
			store.put(q, a)
		}
	}
	for used := range a.modules {
		r.modules.add(used)
	}
	r.stepsLeft -= len(a.modules) / 8
	return a, err
}
