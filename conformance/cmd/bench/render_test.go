package main

import (
	"testing"

	"github.com/vuec/vuec/conformance/cmd/bench/pages"
	"github.com/vuec/vuec/conformance/internal/bench"
)

func TestAllSidesWriteTheSamePage(t *testing.T) {
	for _, prepare := range []func(*bench.Env) (*bench.Contest, error){listRow, mapsRow, pageRow("", "Thread", pages.NewThread()).Prepare} {
		if _, err := bench.Measure(bench.Row{Name: "page", Prepare: prepare}, bench.Plan{Rounds: 1}); err != nil {
			t.Error(err)
		}
	}
}

func TestSameDOM(t *testing.T) {
	const ours = `<!--[--><p id="a" class="x y">It&#39;s one</p><!--]-->`
	if err := sameDOM("peer", ours, "<p class='y x' id=a>\n  It's  one\n</p>"); err != nil {
		t.Error(err)
	}
	for _, theirs := range []string{``, `<p id="a" class="x">It's one</p>`, `<p id="a" class="x y">It's two</p>`, `<b id="a" class="x y">It's one</b>`} {
		if sameDOM("peer", ours, theirs) == nil {
			t.Errorf("%q passes as %q", theirs, ours)
		}
	}
}
