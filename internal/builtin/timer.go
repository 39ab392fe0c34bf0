package builtin

import (
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
)

// Timers run on a clock of their own, which stands still until a script waits
// for a promise that nothing else can settle. It then jumps to the next timer.

func addTimers(l *library) {
	for name, repeats := range map[string]bool{"Timeout": false, "Interval": true} {
		l.function("set"+name, 2, func(s *state, _ value, args []value) value {
			s.Charge(closureSize)
			f, rest := requireFunction(s, arg(args, 0)), s.ArrayOf(argsFrom(args, 2)...)
			delay := max(1, s.ToInteger(arg(args, 1)))
			clock := &s.Clock
			clock.LastID++
			timer := jsvalue.Timer{ID: clock.LastID, Due: clock.Now + delay}
			timer.Run = func() {
				if repeats {
					timer.Due += delay
					clock.Timers = append(clock.Timers, timer)
				}
				s.Call(f, undefined, rest.Object().Items()...)
			}
			clock.Timers = append(clock.Timers, timer)
			return integer(timer.ID)
		})
		l.function("clear"+name, 1, func(s *state, _ value, args []value) value {
			s.Steps(len(s.Clock.Timers))
			s.Clock.Timers = slices.DeleteFunc(s.Clock.Timers, func(t jsvalue.Timer) bool { return jsvalue.StrictEqual(integer(t.ID), arg(args, 0)) })
			return undefined
		})
	}
}

// runNextTimer reports whether there was one.
func runNextTimer(s *state) bool {
	clock, next := &s.Clock, 0
	if len(clock.Timers) == 0 {
		return false
	}
	s.Steps(len(clock.Timers))
	for i, t := range clock.Timers {
		if t.Due < clock.Timers[next].Due {
			next = i
		}
	}
	timer := clock.Timers[next]
	clock.Now, clock.Timers = timer.Due, slices.Delete(clock.Timers, next, next+1)
	timer.Run()
	return true
}
