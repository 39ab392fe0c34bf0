// Command bench times vuec and its peers, checks vuec's output, and prints the
// tables of docs/performance.md.
//
//	go run ./cmd/bench [flags]
//
// Each of the other files here adds the rows of one subject.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strings"
	"time"

	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

// rows is filled by the init function of each subject.
var rows []bench.Row

var (
	filter  = flag.String("row", "", "run the rows whose table and name match this regular expression")
	list    = flag.Bool("list", false, "list the rows and exit")
	tuning  = flag.Bool("tuning", false, "use the half of the corpus that is for tuning, not the one for reporting")
	quick   = flag.Bool("quick", false, "warm up briefly and run 3 short rounds; this understates Node")
	profile = flag.String("cpuprofile", "", "write a CPU profile of vuec's side of the last row to this file; implies -tuning")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	selected, err := regexp.Compile("(?i)" + *filter)
	if err != nil {
		return err
	}
	plan := bench.Plan{WarmUp: 3 * time.Second, Round: 300 * time.Millisecond, Rounds: 7, Tuning: *tuning || *profile != ""}
	if *quick {
		plan.WarmUp, plan.Round, plan.Rounds = 700*time.Millisecond, 150*time.Millisecond, 3
	}
	if *profile != "" {
		plan.OursOnly = writeProfile
	}
	var results []bench.Result
	var errs []error
	for _, row := range rows {
		name := string(row.Table) + ": " + row.Name
		if !selected.MatchString(name) {
			continue
		}
		log.Print(name)
		if *list {
			continue
		}
		if result, err := bench.Measure(row, plan); err != nil {
			errs = append(errs, err)
		} else {
			results = append(results, result)
		}
	}
	if len(results) > 0 {
		node, err := workspace.Run("", "node", "--version")
		errs = append(errs, err)
		fmt.Printf("%s/%s, %d cores, %s, Node %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), strings.TrimSpace(string(node)))
		bench.Print(os.Stdout, results)
	} else if errs == nil && !*list {
		return errors.New("no row matches; see -list")
	}
	return errors.Join(errs...)
}

func writeProfile(measure func()) {
	f, err := os.Create(*profile)
	if err == nil {
		defer f.Close()
		err = pprof.StartCPUProfile(f)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer pprof.StopCPUProfile()
	measure()
}
