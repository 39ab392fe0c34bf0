package render

import (
	"fmt"

	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/rendercase"
	"github.com/vuec/vuec/internal/rendercase/caserun"
	"github.com/vuec/vuec/render"
)

// A Comparison counts the pages that equal Vue's, for each of [rendercase.Forms].
type Comparison struct {
	Tallies []report.Tally
	Failing int // pages on which Vue reports an error, as we then must
}

// NewComparison returns an empty comparison.
func NewComparison() *Comparison {
	c := &Comparison{}
	for _, form := range rendercase.Forms {
		c.Tallies = append(c.Tallies, report.Tally{Name: form.Name})
	}
	return c
}

// Add renders all cases of a suite with both renderers.
func (c *Comparison) Add(vue Reference, suite *rendercase.Suite) error {
	entries, answers := suite.Entries(), map[bool][]Answer{}
	for _, sorted := range []bool{false, true} {
		var err error
		if answers[sorted], err = vue.Render(suite, sorted, entries...); err != nil {
			return err
		}
	}
	all, loadErr := caserun.Load(suite, vue.development)
	for i, entry := range entries {
		r, err := all, loadErr
		if err != nil { // perhaps the fault of another page
			r, err = caserun.Load(suite, vue.development, render.WithEntries(entry))
		}
		if answers[false][i].Error != "" {
			c.Failing++
		}
		for j, form := range rendercase.Forms {
			data, decodeErr := form.Decode(suite.Data(entry))
			if decodeErr != nil {
				return decodeErr
			}
			answer, got, cause := answers[form.Sorted][i], rendercase.Failure, err
			if err == nil {
				got, cause = caserun.Render(r, entry, data)
			}
			want := answer.String()
			if got != want {
				want, got = want+answer.Error, fmt.Sprint(got, cause)
			}
			c.Tallies[j].Compare(suite.Name+" "+entry, suite.Files[entry]+string(suite.Data(entry)), want, got)
		}
	}
	return nil
}

// AddGenerated compares so many generated pages, starting with a seed's app.
func (c *Comparison) AddGenerated(vue Reference, seed uint64, pages int) error {
	generator, err := NewGenerator()
	for ; err == nil && pages > 0; seed, pages = seed+1, pages-PagesPerApp {
		err = c.Add(vue, generator.App(seed))
	}
	return err
}
