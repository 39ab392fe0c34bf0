// Command conform compares vuec's template compiler with the reference, and
// prints the share that is identical and a diff for the smallest misses.
//
//	go run ./cmd/conform [flags] [folder]
//
// Without a folder of .vue files it uses the corpus, generated templates and
// damaged copies of both. The exit status is 1 if anything differs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/template"
)

var (
	sets     = flag.String("set", "", "option sets, comma-separated; a final * matches any ending (default all: "+setNames()+")")
	builds   = flag.String("build", "", "dev or prod (default both)")
	kinds    = flag.String("kind", "", "inputs, comma-separated: corpus, generated, damaged (default all, or corpus with a folder)")
	count    = flag.Int("n", 2000, "number of generated templates, and of damaged ones")
	seed     = flag.Uint64("seed", 1, "seed of the generator")
	match    = flag.String("match", "", "only inputs whose name or source contains this text")
	source   = flag.String("e", "", "compare this one template")
	show     = flag.Int("show", 10, "number of misses to show")
	reduce   = flag.Bool("shrink", true, "cut the misses that are shown down to what still differs")
	full     = flag.Bool("full", false, "show both sides' whole output instead of a diff")
	features = flag.Bool("features", false, "print how many generated templates use each rule of the grammar, and exit")
	coverage = flag.Bool("coverage", false, "print the code of the reference that the inputs do not reach, and exit")
)

var errDifferent = errors.New("vuec differs from the reference")

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if flag.NArg() > 1 {
		return errors.New("usage: conform [flags] [folder]")
	}
	if *features {
		return printFeatures()
	}
	inputs, err := loadInputs(flag.Arg(0))
	if err != nil {
		return err
	}
	jobs := selectJobs(inputs)
	if len(jobs) == 0 {
		return errors.New("the flags select nothing to compare")
	}
	if *coverage {
		return template.Coverage(os.Stdout, jobs)
	}
	results, err := template.RunAll(jobs)
	if err != nil {
		return err
	}
	return printResults(results)
}

func loadInputs(folder string) (map[template.Kind][]template.Input, error) {
	if *source != "" {
		return map[template.Kind][]template.Input{template.Generated: {{Name: "-e", Kind: template.Generated, Source: *source}}}, nil
	}
	load := corpus.Load
	if folder != "" {
		load = func() ([]corpus.File, error) { return corpus.LoadDir(folder) }
		if *kinds == "" {
			*kinds = string(template.Corpus)
		}
	}
	var real []template.Input
	if *kinds != string(template.Generated) {
		files, err := load()
		if err != nil {
			return nil, err
		}
		if real, err = template.FromFiles(files); err != nil {
			return nil, err
		}
	}
	generated, err := template.Generate(*seed, *count)
	return map[template.Kind][]template.Input{
		template.Corpus:    real,
		template.Generated: generated,
		template.Damaged:   template.Damage(*seed, *count, real, generated),
	}, err
}

func selectJobs(inputs map[template.Kind][]template.Input) []template.Job {
	var jobs []template.Job
	for _, kind := range []template.Kind{template.Corpus, template.Generated, template.Damaged} {
		chosen := slices.DeleteFunc(inputs[kind], func(in template.Input) bool {
			return !strings.Contains(in.Name, *match) && !strings.Contains(in.Source, *match)
		})
		if len(chosen) == 0 || !selects(*kinds, string(kind)) {
			continue
		}
		for _, set := range template.Sets {
			// Damage is about errors, which the other sets would only repeat.
			if !selects(*sets, set.Name) || kind == template.Damaged && *sets == "" && set.Name != "module" {
				continue
			}
			for _, build := range oracle.Builds {
				if strings.HasPrefix(string(build), *builds) {
					jobs = append(jobs, template.Job{Subject: template.Vuec, Set: set, Build: build, Kind: kind, Inputs: chosen})
				}
			}
		}
	}
	return jobs
}

// selects reports whether a comma-separated list is empty or names name.
func selects(list, name string) bool {
	return list == "" || slices.ContainsFunc(strings.Split(list, ","), func(item string) bool {
		prefix, wild := strings.CutSuffix(item, "*")
		return item == name || wild && strings.HasPrefix(name, prefix)
	})
}

func setNames() string {
	var names []string
	for _, set := range template.Sets {
		names = append(names, set.Name)
	}
	return strings.Join(names, ", ")
}

func printResults(results []template.Result) error {
	failing := slices.DeleteFunc(slices.Clone(results), func(r template.Result) bool { return len(r.Tally.Misses) == 0 })
	shown, left := map[string]bool{}, *show
	for i, r := range failing {
		remaining := len(failing) - i
		misses, err := r.Explain((left+remaining-1)/remaining, *reduce, shown)
		if err != nil {
			return err
		}
		left -= len(misses)
		for _, m := range misses {
			if *full {
				fmt.Printf("--- %s\n%s\n--- reference\n%s\n--- vuec\n%s\n\n", m.Name, m.Input, m.Want, m.Got)
			} else {
				fmt.Println(m)
			}
		}
	}
	for _, r := range results {
		fmt.Println(&r.Tally)
		if len(r.Crashes) > 0 {
			fmt.Printf("  %d crashes, first on %s\n", len(r.Crashes), r.Crashes[0].Name)
		}
	}
	if len(failing) > 0 {
		return errDifferent
	}
	return nil
}

func printFeatures() error {
	inputs, err := template.Generate(*seed, *count)
	if err != nil {
		return err
	}
	grammar, err := template.Grammar()
	if err != nil {
		return err
	}
	hits := template.RuleHits(inputs)
	for _, rule := range grammar.Rules() {
		fmt.Printf("%-28s %6d\n", rule, hits[rule])
	}
	return nil
}
