package template

import "testing"

func TestGeneratorUsesEveryRule(t *testing.T) {
	inputs, err := Generate(1, 20000)
	if err != nil {
		t.Fatal(err)
	}
	grammar, err := Grammar()
	if err != nil {
		t.Fatal(err)
	}
	hits := RuleHits(inputs)
	for _, rule := range grammar.Rules() {
		if hits[rule] < 5 {
			t.Errorf("only %d templates use the rule %s", hits[rule], rule)
		}
	}
}
