// Command sfc compares compiled .vue files with the output of
// @vue/compiler-sfc, and prints the share that is equal and each miss.
//
//	go run ./cmd/sfc                  the corpus and generated components
//	go run ./cmd/sfc -dir path        any folder of .vue files
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/sfc"
)

var (
	dir       = flag.String("dir", "", "compare the .vue files of this folder alone")
	useCorpus = flag.Bool("corpus", true, "compare the corpus")
	count     = flag.Int("n", 2000, "number of generated components")
	seed      = flag.Uint64("seed", 1, "seed of the generator")
	only      = flag.String("mode", "", "use only the modes whose name contains this")
	show      = flag.Int("show", 5, "misses to print for each mode")
	features  = flag.Bool("features", false, "print how often each generated feature occurs")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	reference, err := sfc.Start()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, reference.Close()) }()
	if *dir != "" {
		files, err := corpus.LoadDir(*dir)
		if err != nil {
			return err
		}
		return compare(reference, *dir, files)
	}
	if *useCorpus {
		files, err := sfc.Corpus()
		if err != nil {
			return err
		}
		if err := compare(reference, "corpus", files); err != nil {
			return err
		}
	}
	if *count == 0 {
		return nil
	}
	project, err := os.MkdirTemp("", "vuec-sfc")
	if err != nil {
		return err
	}
	defer os.RemoveAll(project)
	files, hits, err := sfc.Generated(project, *seed, *count)
	if err != nil {
		return err
	}
	if *features {
		for _, feature := range sfc.Features() {
			fmt.Printf("%6d %s\n", hits[feature], feature)
		}
	}
	return compare(reference, "generated", files)
}

func compare(reference *sfc.Reference, title string, files []corpus.File) error {
	fmt.Printf("%s: %d files\n", title, len(files))
	for _, mode := range sfc.Modes() {
		if !strings.Contains(mode.String(), *only) {
			continue
		}
		c, err := reference.Compare(files, mode)
		if err != nil {
			return err
		}
		fmt.Printf("%s\n  %d of them byte for byte\n", strings.TrimSpace(c.Code.Details(*show)), c.SameBytes)
		if c.Errors.Total > 0 {
			fmt.Println(strings.TrimSpace(c.Errors.Details(*show)))
		}
	}
	return nil
}
