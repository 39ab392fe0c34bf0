package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

// On the server, a watcher runs at once if it is immediate or an effect, and
// later only if its flush is "sync". With no dependencies to track, such a
// watcher looks at its source when setup is over.
type watcher struct {
	read           func() value
	callback, this value // no callback makes it an effect
	old            value
	deep, multiple bool
	once, stopped  bool
	writes         uint64
}

func (r *run) watch(source, callback, options, this value) value {
	s := r.s
	w := &watcher{
		callback: callback, this: this, multiple: source.IsArray() && !isReactive(source),
		deep: isReactive(source) || get(s, options, "deep").Truthy(), once: get(s, options, "once").Truthy(),
	}
	w.read = func() value {
		if !w.multiple {
			return r.readSource(source, this)
		}
		all := listOf(s, source)
		for i, one := range all {
			all[i] = r.readSource(one, this)
		}
		return s.NewArray(all).Value()
	}
	flush, isEffect := get(s, options, "flush").Str(), !callback.IsFunction()
	switch {
	case isEffect && flush != "post":
		w.read()
	case !isEffect && get(s, options, "immediate").Truthy():
		if w.multiple {
			w.old = s.NewArray(nil).Value()
		}
		w.notify(s, w.read())
	case flush == "sync":
		w.old = w.read()
	}
	if w.writes = s.Writes; flush == "sync" && r.current != nil {
		r.current.extra().watchers = append(r.current.extra().watchers, w)
	}
	stop := s.NewFunction(stopWatcherCode, w)
	s.Define(stop, "stop", stop.Value())
	s.Define(stop, "pause", noopFunction)
	s.Define(stop, "resume", noopFunction)
	return stop.Value()
}

func (r *run) readSource(source, this value) value {
	if source.IsFunction() {
		return r.s.Call1(source, this, noopFunction)
	}
	return r.s.Unref(source)
}

func (w *watcher) notify(s *state, v value) {
	old := w.old
	w.old, w.stopped = v, w.stopped || w.once
	s.Call3(w.callback, w.this, v, old, noopFunction)
}

func (w *watcher) differs(s *state, v value) bool {
	if !w.multiple {
		return w.deep || !jsvalue.SameValue(v, w.old)
	}
	for i := range s.Len(v) {
		if w.deep || !jsvalue.SameValue(s.Index(v, i), s.Index(w.old, i)) {
			return true
		}
	}
	return false
}

func (r *run) settleWatchers(in *instance) {
	s := r.s
	for _, w := range in.state.watchers {
		if w.stopped || w.writes == s.Writes {
			continue
		}
		if v := w.read(); w.callback.IsFunction() && w.differs(s, v) {
			w.notify(s, v)
		}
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
		source = native("getter", func(*run, arguments) value {
			v := this
			for key := range strings.SplitSeq(path, ".") {
				if v.Truthy() {
					v = s.Get(v, key)
				}
			}
			return v
		})
	}
	return r.watch(source, handler, options, this)
}

var stopWatcherCode, instanceWatchCode, runScopeCode, stopScopeCode *jsvalue.Code

func init() {
	stopWatcherCode = method("stop", func(r *run, w *watcher, _ arguments) value {
		if r.current != nil { // a watcher made while loading is shared, and never runs again
			for _, own := range r.current.extra().watchers {
				own.stopped = own.stopped || own == w
			}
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
