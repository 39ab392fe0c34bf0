package pace

import (
	"runtime"
	"sync/atomic"
	"testing"
)

func TestWorkLetsOthersRun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var ran atomic.Bool
	go ran.Store(true)
	var c Counter
	for range 1000 {
		c.Add(interval / 100)
	}
	if !ran.Load() {
		t.Error("the other goroutine has not run")
	}
}
