package render

import "testing"

// TestGeneratedPages is a short run of what cmd/render does at length.
func TestGeneratedPages(t *testing.T) {
	const pages = 300
	for development, vue := range references(t) {
		c := NewComparison()
		if err := c.AddGenerated(vue, 1, pages); err != nil {
			t.Fatal(err)
		}
		for _, tally := range c.Tallies {
			if tally.Total != pages || tally.Share() < 1 {
				t.Errorf("development: %t\n%s", development, tally.Details(3))
			}
		}
		if c.Failing > pages/10 {
			t.Errorf("%d pages fail in Vue too, so they compare no HTML", c.Failing)
		}
	}
}
