package grammar

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestExpand(t *testing.T) {
	g, err := Parse("tree: x ¦ 9×«<tag»«@id:2-2»>«tree»«/»\n\t✗9×bad\ntag: b\nid: id=␠1\n")
	if err != nil {
		t.Fatal(err)
	}
	shape := regexp.MustCompile(`^(<b\s+id= 1>){0,2}x(</b>){0,2}$`)
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[int]bool{}
	for range 200 {
		s := g.Expand("tree", Style{Depth: 2, Size: 100}, random)
		if !shape.MatchString(s.Text) {
			t.Fatalf("generated %q", s.Text)
		}
		seen[len(s.Rules)] = true
	}
	if !seen[1] || !seen[3] {
		t.Errorf("not both alternatives were taken: %v", seen)
	}
}

func TestParseRejectsMistakes(t *testing.T) {
	for _, source := range []string{"a: «b»", "a: x\na: y", "a: ✗x", "a: «a", "\tx"} {
		if _, err := Parse(source); err == nil {
			t.Errorf("Parse(%q) succeeded", source)
		}
	}
}
