// Command render compares package render with Vue's server renderer.
//
//	go run ./cmd/render                 generated pages, in both modes
//	go run ./cmd/render -suite a.txtar  the pages of a suite; see internal/rendercase
//	go run ./cmd/render -corpus         how much of the corpus loads, and why the rest does not
//
// The exit status is 1 if any page differs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/vuec/vuec/conformance/render"
	"github.com/vuec/vuec/internal/rendercase"
)

var (
	pages     = flag.Int("n", 2000, "number of generated pages for each mode")
	seed      = flag.Uint64("seed", 1, "seed of the first generated app")
	mode      = flag.String("mode", "", "production or development (default both)")
	show      = flag.Int("show", 5, "misses to print for each mode, or reasons for the corpus")
	suite     = flag.String("suite", "", "compare the pages of this txtar file")
	useCorpus = flag.Bool("corpus", false, "load the corpus")
	printApp  = flag.Bool("print", false, "print the seed's app as a suite, and exit")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	if *printApp {
		return printGenerated()
	}
	if *useCorpus {
		loading, err := render.LoadCorpus()
		if err == nil {
			loading.Print(os.Stdout, *show)
		}
		return err
	}
	for _, name := range []string{"production", "development"} {
		if strings.HasPrefix(name, *mode) {
			err = errors.Join(err, compare(name))
		}
	}
	return err
}

func printGenerated() error {
	generator, err := render.NewGenerator()
	if err != nil {
		return err
	}
	files := generator.App(*seed).Files
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Printf("-- %s --\n%s\n", name, files[name])
	}
	return nil
}

func compare(mode string) error {
	vue, err := render.StartReference(mode == "development")
	if err != nil {
		return err
	}
	defer vue.Close()
	c := render.NewComparison()
	if *suite == "" {
		err = c.AddGenerated(vue, *seed, *pages)
	} else if s, readErr := rendercase.Read(*suite); readErr != nil {
		err = readErr
	} else {
		err = c.Add(vue, s)
	}
	if err != nil {
		return err
	}
	fmt.Printf("%s: on %d pages Vue reports an error\n", mode, c.Failing)
	for _, tally := range c.Tallies {
		if tally.Share() == 1 || err != nil {
			fmt.Println(&tally)
			continue
		}
		fmt.Println(tally.Details(*show))
		err = errors.New(mode + ": vuec differs from the reference")
	}
	return err
}
