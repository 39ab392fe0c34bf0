package template

import (
	"slices"

	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/golden"
)

// Explain returns up to n of the smallest misses, with both sides' texts.
// If reduce is set, each input is first cut down to what still differs. Inputs
// in shown are passed over, and the returned ones are added to it.
func (r Result) Explain(n int, reduce bool, shown map[string]bool) (misses []report.Miss, err error) {
	ref := &Reference{Build: r.Job.Build}
	defer closeInto(&err, ref)
	for _, miss := range r.Tally.Smallest(3 * n) {
		if len(misses) == n {
			break
		}
		if shown[miss.Input] {
			continue
		}
		shown[miss.Input] = true
		req, err := NewRequest(r.Job.Set, r.Job.Build, Input{Name: miss.Name, Kind: r.Job.Kind, Source: miss.Input})
		if err != nil {
			return nil, err
		}
		if reduce {
			if req.Source, err = reduced(ref, r.Job.Subject, req); err != nil {
				return nil, err
			}
			if req.Source != miss.Input && shown[req.Source] {
				continue
			}
			shown[req.Source] = true
		}
		want, err := ref.Answer(req)
		if err != nil {
			return nil, err
		}
		name := r.Job.String() + " " + miss.Name
		if len(req.Options) < 300 {
			name += " " + string(req.Options)
		}
		misses = append(misses, report.Miss{Name: name, Input: req.Source, Want: want.text(req, true), Got: r.Job.Subject(req).text(req, true)})
	}
	return misses, nil
}

// reduced shrinks a request's source while the sides differ. It accepts no new
// kind of error on either side, which would turn every miss into one of a few.
func reduced(ref *Reference, subject Subject, req Request) (string, error) {
	want, err := ref.Answer(req)
	got := subject(req)
	source := shrink(req.Source, func(candidate string) bool {
		if err != nil {
			return false
		}
		req.Source = candidate
		g := subject(req)
		if g.Crash != "" || got.Crash != "" {
			return g.Crash != "" && got.Crash != ""
		}
		if !noNewErrors(g, got) {
			return false
		}
		var w Answer
		w, err = ref.Answer(req)
		return w.Crash == "" && noNewErrors(w, want) && w.text(req, false) != g.text(req, false)
	})
	return source, err
}

func noNewErrors(now, before Answer) bool {
	return !slices.ContainsFunc(now.Errors, func(e golden.Problem) bool {
		return !slices.ContainsFunc(before.Errors, func(b golden.Problem) bool { return b.Code == e.Code })
	})
}
