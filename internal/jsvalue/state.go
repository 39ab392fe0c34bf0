package jsvalue

import (
	"cmp"
	"context"
	"math"
)

// Limits bound one evaluation. A zero field takes its default.
type Limits struct {
	Steps  int // loop turns, calls and elements visited by built-ins
	Depth  int // nested calls, and nested levels of data
	Memory int // bytes of all strings, arrays and objects made, live or not
}

// The default limits.
const (
	DefaultSteps  = 50_000_000
	DefaultDepth  = 2_000
	DefaultMemory = 256 << 20
)

// stepsPerPoll is how many steps pass between two looks at the context.
const stepsPerPoll = 4096

// A Realm holds the built-in prototypes. It is immutable once in use.
type Realm struct {
	Classes [classCount]*Object // by Class
	Kinds   [KindObject]*Object // of the primitives, by Kind
	Errors  [errorKindCount]*Object
}

var bareRealm Realm

// A State is one evaluation at a time, on one goroutine.
type State struct {
	// Host is for the evaluator's own use.
	Host any
	// Pos is the evaluator's note of where it is. Exceptions record it.
	Pos uint64
	// Writes counts the changes that Vue would track: to refs, to hosts and
	// through reactive values.
	Writes uint64
	// Loading makes new objects shared: they outlive the State, and any other
	// State that writes to one gets a copy of its own.
	Loading bool
	// Jobs is the queue of promise reactions that are ready to run.
	Jobs  []func()
	Clock Clock
	// Recycled is memory that the built-ins keep between evaluations, or nil.
	Recycled interface{ Reset() }
	// Observer, if set, is called by [State.Changed].
	Observer func(*State)

	fuel   int // steps until the next poll
	steps  int // steps left after those
	depth  int // levels left
	memory int // bytes left
	limits Limits
	ctx    context.Context
	realm  *Realm

	// copies holds the private forms of shared objects and of Go data.
	// copied has a bit for their classes and types, to spare most look-ups.
	copies map[Value]*Object
	copied uint64

	converted   map[Identity]Value // Go values that cannot be read in place
	roots       uint64             // calls of FromGo
	recentTypes [4]*goType         // found in interfaces
	// namedList is the latest slice of a map whose elements may be too large.
	// Its type cannot name it in an error, as a struct's field does.
	namedList struct {
		p    pointer
		name string
	}

	running    *Coroutine
	coroutines []*Coroutine

	objects    arena[Object]
	properties arena[Property]
	values     arena[Value]
	offsets    arena[int32]
	text       []byte    // the chunk that new strings go to; never reused
	scratch    []byte    // see Buffer
	growing    [4][]byte // see concatLong
	stack      []Value   // arguments of Call1 and the like
	joining    []Value   // arrays whose join is under way
	measured   [2]Units
}

// A Clock holds the timers of an evaluation. It starts at 0.
type Clock struct {
	Now    float64 // in milliseconds
	LastID int
	Timers []Timer
}

// A Timer is a call that is due at some time.
type Timer struct {
	ID  int
	Due float64
	Run func()
}

// Changed marks the end of a change to an object, which may have counted in Writes.
func (s *State) Changed() {
	if s.Observer != nil {
		s.Observer(s)
	}
}

// NewState returns a State with the default limits. Without a realm there are
// no built-in methods, but objects still convert to primitives as usual.
func NewState(realm *Realm) *State {
	s := &State{realm: cmp.Or(realm, &bareRealm)}
	s.Start(context.Background(), Limits{})
	return s
}

// Start sets the context and fills the budgets.
func (s *State) Start(ctx context.Context, limits Limits) {
	s.ctx, s.Clock = ctx, Clock{}
	s.limits = Limits{cmp.Or(limits.Steps, DefaultSteps), cmp.Or(limits.Depth, DefaultDepth), cmp.Or(limits.Memory, DefaultMemory)}
	s.fuel, s.steps, s.depth, s.memory = 0, s.limits.Steps, s.limits.Depth, s.limits.Memory
}

// Reset ends an evaluation and recycles its objects, which nothing may use
// afterwards. Strings and shared objects stay valid.
func (s *State) Reset() {
	s.abandonCoroutines()
	if s.Recycled != nil {
		s.Recycled.Reset()
	}
	s.objects.reset()
	s.properties.reset()
	s.values.reset()
	s.offsets.reset()
	clear(s.stack[:cap(s.stack)])
	s.stack, s.joining, s.Jobs = s.stack[:0], nil, nil
	s.copies, s.copied, s.converted, s.Clock, s.Observer = nil, 0, nil, Clock{}, nil
	s.measured, s.growing = [2]Units{}, [4][]byte{}
	s.namedList.p, s.namedList.name = nil, ""
	s.Pos, s.roots, s.ctx = 0, 0, context.Background()
	if cap(s.text) > maxKeptBytes {
		s.text = nil
	}
	if cap(s.scratch) > maxKeptBytes {
		s.scratch = nil
	}
}

// Context returns the context given to Start.
func (s *State) Context() context.Context { return s.ctx }

// Allocated returns the bytes charged since Start.
func (s *State) Allocated() int { return s.limits.Memory - s.memory }

// Realm returns the built-in prototypes.
func (s *State) Realm() *Realm { return s.realm }

// Step charges one step.
func (s *State) Step() {
	if s.fuel--; s.fuel < 0 {
		s.poll()
	}
}

// Steps charges n steps.
func (s *State) Steps(n int) {
	if s.fuel -= n; s.fuel < 0 {
		s.poll()
	}
}

// Scan charges for one quick pass over n bytes.
func (s *State) Scan(n int) { s.Steps(n >> 4) }

func (s *State) poll() {
	if s.steps += s.fuel; s.steps < 0 {
		s.fuel = 0
		s.Fail(&LimitError{"steps", s.limits.Steps})
	}
	s.fuel = min(s.steps, stepsPerPoll)
	s.steps -= s.fuel
	if err := s.ctx.Err(); err != nil {
		s.Fail(err)
	}
}

// Enter charges one level of depth, until Leave.
func (s *State) Enter() {
	if s.depth--; s.depth < 0 {
		s.failDepth()
	}
}

// Leave undoes Enter.
func (s *State) Leave() { s.depth++ }

//go:noinline
func (s *State) failDepth() { s.Fail(&LimitError{"depth", s.limits.Depth}) }

// Charge takes bytes from the memory budget. Call it before allocating.
func (s *State) Charge(bytes int) {
	if s.memory -= bytes; s.memory < 0 {
		s.failMemory()
	}
}

// Afford fails unless the memory budget has room for so many bytes. It charges
// nothing, and takes a float so that products cannot overflow.
func (s *State) Afford(bytes float64) {
	if bytes > float64(s.memory) || bytes > math.MaxInt32 {
		s.failMemory()
	}
}

//go:noinline
func (s *State) failMemory() { s.Fail(&LimitError{"memory", s.limits.Memory}) }
