package main

import (
	"runtime"
	"runtime/debug"
)

// delayCollection puts the first garbage collection off until the process holds
// 160 MB, and then restores the collector's settings. Most runs end before that.
// Starting from Go's 4 MB, a build would spend half of its time collecting.
func delayCollection() {
	percent := debug.SetGCPercent(-1)
	limit := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(limit, 160<<20))
	runtime.AddCleanup(new([32]byte), func(struct{}) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
}
