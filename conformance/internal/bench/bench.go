// Package bench times vuec and its peers in alternating rounds, and prints
// the results as Markdown tables.
package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"
)

// A Row is one piece of work in the tables.
type Row struct {
	Table   Table
	Name    string
	Prepare func(*Env) (*Contest, error) // called only if the row is selected
}

// A Table is a group of rows, named by its heading.
type Table string

// The tables.
const (
	Compiling Table = "Compiling"
	Wide      Table = "Other sizes and interfaces"
	Commands  Table = "Commands and builds"
	Rendering Table = "Rendering"
	Resources Table = "Memory and cores"
)

// Tables lists the tables in the order in which they are printed.
var Tables = []Table{Compiling, Wide, Commands, Rendering, Resources}

// A Contest is the same work, ready to be done by vuec and by its peers.
type Contest struct {
	Bytes int // read, or for rendering written, by one run; 0 if a rate means nothing
	Ours  Side
	Peers []Side

	// Check is called after the last round. It verifies what the timed runs
	// of Ours produced, so they have to keep their output.
	Check func() error

	// Note is printed with the row's name. It may be set as late as in Check.
	Note string
}

// A Side is one contestant. [Go], [Elapsed] and [Env.Node] make them.
type Side struct {
	Name string
	Must float64 // for a peer, how many times as fast vuec has to be

	run    func(times int) (time.Duration, error)
	output func(into any) error
	inGo   bool
}

// AtLeast returns the peer with the ratio that vuec has to reach. Without it, that is 1.
func (s Side) AtLeast(ratio float64) Side {
	s.Must = ratio
	return s
}

// Output decodes what the last timed run of a Node side returned. If there
// was none, it runs the work once.
func (s Side) Output(into any) error { return s.output(into) }

// An Env is what a row is prepared in.
type Env struct {
	Tuning  bool // use the half of the corpus that is meant for profiling
	closers []io.Closer
}

// Defer has c closed when the row is done.
func (e *Env) Defer(c io.Closer) { e.closers = append(e.closers, c) }

// A Plan says how long to measure.
type Plan struct {
	WarmUp   time.Duration // for each side
	Round    time.Duration // for each side, at least one run
	Rounds   int
	Tuning   bool
	OursOnly func(measure func()) // if set, wraps further runs of vuec alone, for a profile
}

// A Result holds the median time of one run for each side.
type Result struct {
	Row           Row
	Note          string
	Bytes         int
	Ours          time.Duration
	Allocs, Alloc float64 // objects and bytes for one run; -1 outside this process
	Peers         []PeerResult
}

// A PeerResult compares vuec with one peer.
type PeerResult struct {
	Name             string
	Time             time.Duration
	Ratio, Low, High float64 // the median and the extremes of the rounds
	Must             float64
}

// Measure prepares a row, times it on one thread and checks its output.
func Measure(row Row, plan Plan) (result Result, err error) {
	env := &Env{Tuning: plan.Tuning}
	defer func() {
		for _, c := range slices.Backward(env.closers) {
			err = errors.Join(err, c.Close())
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", row.Name, err)
		}
	}()
	contest, err := row.Prepare(env)
	if err != nil {
		return result, err
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.GC() // or the garbage of Prepare would set the pace of collections

	sides := append([]Side{contest.Ours}, contest.Peers...)
	times, counts, err := alternate(sides, plan)
	if err != nil {
		return result, err
	}
	if err := contest.Check(); err != nil {
		return result, fmt.Errorf("wrong output: %w", err)
	}
	result = Result{Row: row, Note: contest.Note, Bytes: contest.Bytes, Ours: time.Duration(median(times[0])), Allocs: -1}
	for i, peer := range contest.Peers {
		ratios := make([]float64, plan.Rounds)
		for round := range ratios {
			ratios[round] = times[i+1][round] / times[0][round]
		}
		result.Peers = append(result.Peers, PeerResult{
			peer.Name, time.Duration(median(times[i+1])), median(ratios), slices.Min(ratios), slices.Max(ratios), cmp.Or(peer.Must, 1),
		})
	}
	if contest.Ours.inGo {
		result.Allocs, result.Alloc, err = allocations(contest.Ours, counts[0])
	}
	if plan.OursOnly != nil && err == nil {
		plan.OursOnly(func() { _, err = contest.Ours.run(counts[0] * plan.Rounds * 2) })
	}
	return result, err
}

// alternate returns the nanoseconds of one run by side and round, and each side's runs in a round.
func alternate(sides []Side, plan Plan) (times [][]float64, counts []int, err error) {
	times, counts = make([][]float64, len(sides)), make([]int, len(sides))
	for i, side := range sides {
		if counts[i], err = warmUp(side, plan); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", side.Name, err)
		}
	}
	for range plan.Rounds {
		for i, side := range sides {
			took, err := side.run(counts[i])
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", side.Name, err)
			}
			times[i] = append(times[i], float64(took)/float64(counts[i]))
		}
	}
	return times, counts, nil
}

// warmUp runs a side until it is warm, and returns how many runs fill a round.
func warmUp(side Side, plan Plan) (int, error) {
	count := 1
	for spent := time.Duration(0); ; {
		took, err := side.run(count)
		if err != nil {
			return 0, err
		}
		count = max(1, min(100*count, int(float64(count)*float64(plan.Round)/float64(max(took, 1)))))
		if spent += took; spent >= plan.WarmUp {
			return count, nil
		}
	}
}

func allocations(side Side, count int) (objects, bytes float64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = side.run(count)
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs-before.Mallocs) / float64(count), float64(after.TotalAlloc-before.TotalAlloc) / float64(count), err
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
