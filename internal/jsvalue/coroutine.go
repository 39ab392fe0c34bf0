package jsvalue

import (
	"errors"
	"iter"
)

// A Coroutine is the call of an async function, which can pause at an await.
type Coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool

	// Its share of the State, swapped in while it runs.
	stack, joining []Value
	depth          int
}

// coroutineSize is what the memory budget is charged for a coroutine's Go stack.
const coroutineSize = 16 << 10

var errAbandoned = errors.New("the evaluation has ended")

// Spawn runs body until it ends or pauses. If the state's Host has a method
// Pin, that is called before each switch, to keep the evaluator's frames alive.
func (s *State) Spawn(body func()) {
	s.Charge(coroutineSize)
	c := &Coroutine{depth: s.depth}
	c.resume, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		c.yield = yield
		body()
	})
	s.coroutines = append(s.coroutines, c)
	s.Resume(c)
}

// Running returns the coroutine that runs now, or nil.
func (s *State) Running() *Coroutine { return s.running }

// Pause leaves the running coroutine until it is resumed.
func (s *State) Pause() {
	if s.pin(); !s.running.yield(struct{}{}) {
		s.Fail(errAbandoned)
	}
}

// Resume runs a paused coroutine until it ends or pauses again.
func (s *State) Resume(c *Coroutine) { s.switchTo(c, func() { c.resume() }) }

func (s *State) switchTo(c *Coroutine, run func()) {
	outer := s.running
	swap := func(running *Coroutine) {
		s.running = running
		s.stack, c.stack = c.stack, s.stack
		s.joining, c.joining = c.joining, s.joining
		s.depth, c.depth = c.depth, s.depth
	}
	s.pin()
	swap(c)
	defer swap(outer)
	run()
}

func (s *State) pin() {
	if host, ok := s.Host.(interface{ Pin() }); ok {
		host.Pin()
	}
}

// abandonCoroutines unwinds those that still wait, which frees their goroutines.
func (s *State) abandonCoroutines() {
	for _, c := range s.coroutines {
		s.catch(func() { s.switchTo(c, c.stop) })
	}
	s.coroutines = nil
}
