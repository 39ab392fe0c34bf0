package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

// On the server, a watcher runs at once if it is immediate or an effect, and
// later only if its flush is "sync". With no dependencies to track, such a
// watcher looks at its source after every change.
type watcher struct {
	source         value
	callback, this value // no callback makes it an effect
	deep, multiple bool
	once           bool

	handle  *jsvalue.Object // the function that stops it
	old     value
	shown   string // of a deep one: old, as text
	writes  uint64
	running bool
	stopped bool
}

func (r *run) watch(source, callback, options, this value) value {
	s := r.s
	s.Charge(256)
	w := &watcher{
		source: source, callback: callback, this: this, multiple: source.IsArray() && !isReactive(source),
		deep: isReactive(source) || get(s, options, "deep").Truthy(), once: get(s, options, "once").Truthy(),
		handle: s.NewFunction(stopWatcherCode, nil),
	}
	w.handle.Data = w.handle
	s.Define(w.handle, "stop", w.handle.Value())
	s.Define(w.handle, "pause", noopFunction)
	s.Define(w.handle, "resume", noopFunction)

	flush, isEffect := get(s, options, "flush").Str(), !callback.IsFunction()
	switch {
	case isEffect && flush != "post":
		w.read(s)
	case !isEffect && get(s, options, "immediate").Truthy():
		if w.multiple {
			w.old = s.NewArray(nil).Value()
		}
		w.notify(s, w.read(s))
	case flush == "sync":
		w.old = w.read(s)
	}
	if flush == "sync" {
		w.writes, w.shown = s.Writes, w.show(s, w.old)
		r.watchers, s.Observer = append(r.watchers, w), runWatchers
	}
	return w.handle.Value()
}

// adoptWatchers gives the run its own copies of the modules' watchers.
func (r *run) adoptWatchers() {
	for _, shared := range r.app.watchers {
		own := *shared
		own.writes = r.s.Writes
		r.watchers, r.s.Observer = append(r.watchers, &own), runWatchers
	}
}

func (w *watcher) read(s *state) value {
	readOne := func(source value) value {
		if source.IsFunction() {
			return s.Call1(source, w.this, noopFunction)
		}
		return s.Unref(source)
	}
	if !w.multiple {
		return readOne(w.source)
	}
	all := listOf(s, w.source)
	for i, one := range all {
		all[i] = readOne(one)
	}
	return s.NewArray(all).Value()
}

// show returns all that a deep watcher sees in v.
func (w *watcher) show(s *state, v value) string {
	if !w.deep {
		return ""
	}
	return s.ToDisplayString(v)
}

func (w *watcher) notify(s *state, v value) {
	old := w.old
	w.old, w.stopped = v, w.stopped || w.once
	s.Call3(w.callback, w.this, v, old, noopFunction)
}

func (w *watcher) differs(s *state, v value) bool {
	if before := w.shown; w.deep {
		if w.shown = w.show(s, v); w.shown != before {
			return true
		}
	}
	if !w.multiple {
		return !jsvalue.SameValue(v, w.old)
	}
	for i := range s.Len(v) {
		if !jsvalue.SameValue(s.Index(v, i), s.Index(w.old, i)) {
			return true
		}
	}
	return false
}

func runWatchers(s *state) {
	for _, w := range runOf(s).watchers {
		if s.Step(); !w.stopped && !w.running && w.writes != s.Writes {
			w.check(s)
		}
	}
}

func (w *watcher) check(s *state) {
	w.running = true
	defer func() { w.running, w.writes = false, s.Writes }()
	if v := w.read(s); w.callback.IsFunction() && w.differs(s, v) {
		w.notify(s, v)
	}
}

// watchOption is this.$watch, and an entry of the option watch.
func (r *run) watchOption(in *instance, source, handler, options value) value {
	s, this := r.s, r.proxyOf(in)
	if isObject(handler) {
		handler, options = s.Get(handler, "handler"), handler
	}
	if !isObject(options) {
		return noopFunction // neither immediate nor sync
	}
	if handler.IsString() {
		handler = s.Get(this, handler.Str())
	}
	if path := source.Str(); path != "" {
		source = native("getter", func(r *run, _ arguments) value {
			v := this
			for key := range strings.SplitSeq(path, ".") {
				if v.Truthy() {
					v = r.s.Get(v, key)
				}
			}
			return v
		})
	}
	return r.watch(source, handler, options, this)
}

var stopWatcherCode, instanceWatchCode, runScopeCode, stopScopeCode *jsvalue.Code

func init() {
	stopWatcherCode = method("stop", func(r *run, handle *jsvalue.Object, _ arguments) value {
		for _, w := range r.watchers {
			r.s.Step()
			w.stopped = w.stopped || w.handle == handle
		}
		return value{}
	})
	runScopeCode = method("run", func(r *run, scope value, args arguments) value {
		if !r.s.Get(scope, "active").Truthy() {
			return value{}
		}
		defer func(outer value) { r.scope = outer }(r.scope)
		r.scope = scope
		return r.s.Call(args.at(0), value{})
	})
	stopScopeCode = method("stop", func(r *run, scope value, _ arguments) value {
		r.s.Set(scope, "active", jsvalue.Bool(false))
		return value{}
	})
	instanceWatchCode = method("$watch", func(r *run, in *instance, args arguments) value {
		return r.watchOption(in, args.at(0), args.at(1), args.at(2))
	})
}

func watchWithFlush(flush string) helper {
	return func(r *run, args arguments) value {
		return r.watch(args.at(0), value{}, objectOf(r.s, field{"flush", jsvalue.String(flush)}), value{})
	}
}

// newScope returns an effect scope. It has nothing to collect, as no effect
// outlives setup.
func (r *run) newScope() value {
	scope := r.s.NewObject(5)
	scope.Append("active", jsvalue.Bool(true))
	scope.Append("run", r.s.NewFunction(runScopeCode, scope.Value()).Value())
	scope.Append("stop", r.s.NewFunction(stopScopeCode, scope.Value()).Value())
	scope.Append("pause", noopFunction)
	scope.Append("resume", noopFunction)
	return scope.Value()
}
