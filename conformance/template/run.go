package template

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
)

// textVersion changes with the format of Answer.text, whose digests are kept on disk.
const textVersion = "1"

// threw stands for the digest where the reference throws.
const threw = "threw"

// A Subject is the compiler under test.
type Subject func(Request) Answer

// A Job compares inputs of one kind under one set and build.
type Job struct {
	Subject Subject
	Set     Set
	Build   oracle.Build
	Kind    Kind
	Inputs  []Input
}

func (j Job) String() string { return fmt.Sprintf("%s/%s/%s", j.Set.Name, j.Build, j.Kind) }

// A Result is the outcome of a job. The misses of its tally hold digests:
// [Result.Explain] gives their texts.
type Result struct {
	Job     Job
	Tally   report.Tally
	Crashes []Input // on which vuec panicked or reported a bug of its own
}

// RunAll runs jobs on all cores.
func RunAll(jobs []Job) ([]Result, error) {
	results, errs := make([]Result, len(jobs)), make([]error, len(jobs))
	queue := make(chan int, len(jobs))
	for i := range jobs {
		queue <- i
	}
	close(queue)
	var workers sync.WaitGroup
	closeErrs := make([]error, runtime.GOMAXPROCS(0))
	for w := range closeErrs {
		workers.Go(func() {
			// Node is kept between jobs, because it takes seconds to warm up.
			refs := map[oracle.Build]*Reference{}
			for _, build := range oracle.Builds {
				refs[build] = &Reference{Build: build}
				defer closeInto(&closeErrs[w], refs[build])
			}
			for i := range queue {
				results[i], errs[i] = run(jobs[i], refs[jobs[i].Build])
			}
		})
	}
	workers.Wait()
	return results, errors.Join(slices.Concat(errs, closeErrs)...)
}

func run(job Job, ref *Reference) (Result, error) {
	result := Result{Job: job, Tally: report.Tally{Name: job.String()}}
	memo, err := oracle.OpenMemo(referenceScript, textVersion, job.String())
	if err != nil {
		return result, err
	}
	for _, in := range job.Inputs {
		req, err := NewRequest(job.Set, job.Build, in)
		if err != nil {
			return result, err
		}
		want, err := memo.Get(string(req.Options)+req.Source, func() ([]byte, error) {
			answer, err := ref.Answer(req)
			if answer.Crash != "" {
				return []byte(threw), err
			}
			return []byte(digest(answer.text(req, false))), err
		})
		if err != nil {
			return result, fmt.Errorf("%s: %w", in.Name, err)
		}
		got := job.Subject(req)
		if got.Crash != "" {
			result.Crashes = append(result.Crashes, in)
		}
		if string(want) == threw && got.Crash == "" {
			result.Tally.LeftOut++
			continue
		}
		result.Tally.Compare(in.Name, in.Source, string(want), digest(got.text(req, false)))
	}
	return result, memo.Save()
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

// CheckTrees returns an error unless each tree, in JSON, is what the
// production build parses from the source at the same index.
func CheckTrees(sources []string, trees [][]byte, prefixIdentifiers bool) (err error) {
	ref := &Reference{Build: oracle.Production}
	defer closeInto(&err, ref)
	for i, source := range sources {
		want, err := ref.Answer(Request{Stage: ParseHTML, Source: source, Options: fmt.Appendf(nil, `{"prefixIdentifiers":%v}`, prefixIdentifiers)})
		if err != nil {
			return err
		}
		if treeText(want.AST, false) != treeText(trees[i], false) {
			return errors.New(report.Diff(treeText(want.AST, true), treeText(trees[i], true)))
		}
	}
	return nil
}
