package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

// There is no event loop on the server: reactions wait in the state's queue of
// jobs until Await or RunJobs runs them.

// A promise is the Data of a Promise.
type promise struct {
	settled, rejected bool
	result            value
	reactions         []reaction
}

type reaction func(s *state, result value, rejected bool)

// Clone implements [jsvalue.Cloner].
func (p *promise) Clone(s *state) any {
	s.Unsupported("a pending promise that requests share", "create the promise in setup")
	return p
}

func newPromise(s *state) value {
	s.Charge(closureSize)
	o := s.New(jsvalue.ClassPromise)
	o.Data = &promise{}
	return o.Value()
}

func enqueue(s *state, job func()) {
	s.Charge(closureSize)
	s.Jobs = append(s.Jobs, job)
}

func runJob(s *state) {
	s.Step()
	job := s.Jobs[0]
	s.Jobs = s.Jobs[1:]
	job()
}

// RunJobs runs promise reactions until none is left.
func RunJobs(s *jsvalue.State) {
	for len(s.Jobs) > 0 {
		runJob(s)
	}
}

func pending(s *state, target value) *promise { return s.Write(target).Data.(*promise) }

func settle(s *state, target, result value, rejected bool) {
	p := pending(s, target)
	for _, react := range p.reactions {
		enqueue(s, func() { react(s, result, rejected) })
	}
	*p = promise{settled: true, rejected: rejected, result: result}
}

func subscribe(s *state, source value, react reaction) {
	if p := receiver(s, source, jsvalue.ClassPromise).Data.(*promise); p.settled {
		enqueue(s, func() { react(s, p.result, p.rejected) })
		return
	}
	s.Charge(closureSize)
	p := pending(s, source)
	p.reactions = append(p.reactions, react)
}

// resolve fulfils target with v, or makes it follow v if that has a then method.
func resolve(s *state, target, v value) {
	var then value
	thrown := s.Try(func() {
		if jsvalue.StrictEqual(v, target) {
			throwType(s, "Chaining cycle detected for promise #<Promise>")
		} else if v.IsObject() {
			then = s.Get(v, "then")
		}
	})
	switch {
	case thrown != nil:
		settle(s, target, thrown.Value, true)
	case then.IsFunction():
		enqueue(s, func() { execute(s, target, then, v) })
	default:
		settle(s, target, v, false)
	}
}

// resolveBy resolves target with the result of f, or rejects it if f throws.
func resolveBy(s *state, target value, f func() value) {
	var result value
	if thrown := s.Try(func() { result = f() }); thrown != nil {
		settle(s, target, thrown.Value, true)
	} else {
		resolve(s, target, result)
	}
}

// resolvers returns the pair of functions that decide a promise, once.
func resolvers(s *state, target value) (fulfil, reject value) {
	decided := s.NewShallowRef(boolean(false)).Value() // a ref, as requests may share it
	once := func(rejected bool) value {
		return callback(s, func(s *state, v value) value {
			if s.Unref(decided).Truthy() {
				return undefined
			}
			if s.SetRef(decided, boolean(true)); rejected {
				settle(s, target, v, true)
			} else {
				resolve(s, target, v)
			}
			return undefined
		})
	}
	return once(false), once(true)
}

// execute calls an executor or a then method to decide target.
func execute(s *state, target, f, this value) {
	fulfil, reject := resolvers(s, target)
	if thrown := s.Try(func() { s.Call2(f, this, fulfil, reject) }); thrown != nil {
		s.Call1(reject, undefined, thrown.Value)
	}
}

// toPromise is Promise.resolve.
func toPromise(s *state, v value) value {
	if v.Class() == jsvalue.ClassPromise {
		return v
	}
	target := newPromise(s)
	resolve(s, target, v)
	return target
}

func then(s *state, source, onFulfilled, onRejected value) value {
	target := newPromise(s)
	subscribe(s, source, func(s *state, result value, rejected bool) {
		handler := onFulfilled
		if rejected {
			handler = onRejected
		}
		if handler.IsFunction() {
			resolveBy(s, target, func() value { return s.Call1(handler, undefined, result) })
		} else {
			settle(s, target, result, rejected)
		}
	})
	return target
}

// Async runs the body of an async function up to its first await, and returns
// its promise. While modules load, it runs to the end: no request may find it
// paused.
func Async(s *jsvalue.State, body func() jsvalue.Value) jsvalue.Value {
	target := newPromise(s)
	if s.Loading {
		resolveBy(s, target, body)
	} else {
		s.Spawn(func() { resolveBy(s, target, body) })
	}
	return target
}

// Await waits until v has settled, and returns its value or throws. An async
// function pauses meanwhile; any other caller runs the jobs.
func Await(s *jsvalue.State, v jsvalue.Value) jsvalue.Value {
	var outcome promise
	caller := s.Running()
	subscribe(s, toPromise(s, v), func(_ *state, result value, rejected bool) {
		if outcome = (promise{settled: true, rejected: rejected, result: result}); caller != nil {
			s.Resume(caller)
		}
	})
	if caller != nil {
		s.Pause()
	}
	for !outcome.settled {
		if len(s.Jobs) > 0 {
			runJob(s)
		} else if !runNextTimer(s) {
			s.Unsupported("waiting for a promise that only an event can settle", "load the data in Go and pass it in")
		}
	}
	if outcome.rejected {
		s.Throw(outcome.result)
	}
	return outcome.result
}

func addPromise(l *library) {
	statics, proto := l.class("Promise", 1, nil, func(s *state, _ value, args []value) value {
		target := newPromise(s)
		execute(s, target, requireFunction(s, arg(args, 0)), undefined)
		return target
	})
	l.realm.Classes[jsvalue.ClassPromise] = proto.object
	proto.method("then", 2, func(s *state, this value, args []value) value { return then(s, this, arg(args, 0), arg(args, 1)) })
	proto.method("catch", 1, func(s *state, this value, args []value) value { return then(s, this, undefined, arg(args, 0)) })
	proto.method("finally", 1, finally)
	statics.method("resolve", 1, func(s *state, _ value, args []value) value { return toPromise(s, arg(args, 0)) })
	statics.method("reject", 1, func(s *state, _ value, args []value) value {
		target := newPromise(s)
		settle(s, target, arg(args, 0), true)
		return target
	})
	for _, name := range []string{"all", "allSettled", "race"} {
		statics.method(name, 1, func(s *state, _ value, args []value) value { return combine(s, name, arg(args, 0)) })
	}
	statics.lacks("use Promise.all, race or new Promise", "any", "withResolvers", "try")
	l.function("queueMicrotask", 1, func(s *state, _ value, args []value) value {
		f := requireFunction(s, arg(args, 0))
		enqueue(s, func() { s.Call(f, undefined) })
		return undefined
	})
}

func finally(s *state, this value, args []value) value {
	f := arg(args, 0)
	if !f.IsFunction() {
		return then(s, this, undefined, undefined)
	}
	after := func(rejected bool) value {
		return callback(s, func(s *state, result value) value {
			return then(s, toPromise(s, s.Call(f, undefined)), callback(s, func(s *state, _ value) value {
				if rejected {
					s.Throw(result)
				}
				return result
			}), undefined)
		})
	}
	return then(s, this, after(false), after(true))
}

// combine is the method of Promise with the name: all, allSettled or race.
func combine(s *state, name string, sources value) value {
	target, results := newPromise(s), s.NewArray(nil)
	fulfil, reject := resolvers(s, target)
	var list []value
	if thrown := s.Try(func() { list = s.AppendIterated(nil, sources) }); thrown != nil {
		s.Call1(reject, undefined, thrown.Value)
	}
	waiting := len(list)
	s.Resize(results, waiting)
	for i, source := range list {
		subscribe(s, toPromise(s, source), func(s *state, result value, rejected bool) {
			switch {
			case name == "allSettled":
				result = describeOutcome(s, result, rejected)
			case rejected:
				s.Call1(reject, undefined, result)
			case name == "race":
				s.Call1(fulfil, undefined, result)
			}
			results.Items()[i] = result
			if waiting--; waiting == 0 {
				s.Call1(fulfil, undefined, results.Value())
			}
		})
	}
	if len(list) == 0 && name != "race" {
		s.Call1(fulfil, undefined, results.Value())
	}
	return target
}

func describeOutcome(s *state, result value, rejected bool) value {
	status, key := "fulfilled", "value"
	if rejected {
		status, key = "rejected", "reason"
	}
	o := s.NewObject(2)
	o.Append("status", str(status))
	o.Append(key, result)
	return o.Value()
}
