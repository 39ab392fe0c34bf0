// Package pace keeps garbage collections short while a goroutine works through
// input after input without ever blocking.
//
// With fewer than four threads Go has no thread for the collector. Its worker
// waits for the running goroutine to be preempted, 10 ms later, and all that
// time each pointer that is written goes through the write barrier. Building
// trees is mostly such writes: on one thread, yielding saves a fifth of a
// compile's time.
package pace

import "runtime"

// interval is the input that takes about half a millisecond to compile.
const interval = 32 << 10

// A Counter counts the work done since it last yielded. The zero value is ready
// to use, by one goroutine at a time.
type Counter struct{ bytes int }

// Add counts bytes of input, and now and then lets other goroutines run.
func (c *Counter) Add(bytes int) {
	if c.bytes += bytes; c.bytes < interval {
		return
	}
	if c.bytes = 0; runtime.GOMAXPROCS(0) < 4 {
		runtime.Gosched()
	}
}
