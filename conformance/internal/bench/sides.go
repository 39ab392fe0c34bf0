package bench

import (
	_ "embed"
	"errors"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

// Go returns a side that runs in this process, on one thread.
//
// Here and in Node, the time is the smaller of the elapsed and the CPU time:
// waiting for a busy machine is not counted, nor are Node's helper threads.
func Go(name string, work func() error) Side {
	return Side{Name: name, inGo: true, run: func(times int) (time.Duration, error) {
		start, cpu := time.Now(), cpuTime()
		err := repeat(times, work)
		return min(time.Since(start), cpuTime()-cpu), err
	}}
}

// Elapsed returns a side that may use every core, timed by the clock: for
// whole processes, and for work that waits.
func Elapsed(name string, work func() error) Side {
	return Side{Name: name, run: func(times int) (time.Duration, error) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.NumCPU()))
		start := time.Now()
		err := repeat(times, work)
		return time.Since(start), err
	}}
}

// Cores returns a side in which that many goroutines, on as many cores, each
// call work with their index. Its time is the elapsed time divided by cores.
func Cores(name string, cores int, work func(worker int) error) Side {
	return Side{Name: name, run: func(times int) (time.Duration, error) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		var workers sync.WaitGroup
		errs := make([]error, cores)
		start := time.Now()
		for i := range errs {
			workers.Go(func() { errs[i] = repeat(times, func() error { return work(i) }) })
		}
		workers.Wait()
		return time.Since(start) / time.Duration(cores), errors.Join(errs...)
	}}
}

func repeat(times int, work func() error) error {
	for range times {
		if err := work(); err != nil {
			return err
		}
	}
	return nil
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

//go:embed timer.cjs
var timerScript string

// Node returns a side that runs in a Node process of its own, in production
// mode, with the reference's packages. The script exports a function that
// takes setup and returns the work, a function. Either may be async.
func (e *Env) Node(name, script string, setup any) (Side, error) {
	dir, err := workspace.Reference()
	if err != nil {
		return Side{}, err
	}
	return e.NodeIn(dir, name, script, setup)
}

// NodeIn is like [Env.Node] with the packages installed in dir.
func (e *Env) NodeIn(dir, name, script string, setup any) (Side, error) {
	node, err := oracle.StartIn(dir, script+"\n;"+timerScript, oracle.Production)
	if err != nil {
		return Side{}, err
	}
	e.Defer(node)
	_, err = node.Raw(map[string]any{"setup": setup})
	return Side{
		Name: name,
		run: func(times int) (took time.Duration, err error) {
			err = node.Call(map[string]int{"times": times}, &took)
			return took, err
		},
		output: func(into any) error { return node.Call(struct{}{}, into) },
	}, err
}
