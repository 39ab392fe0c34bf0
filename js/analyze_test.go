package js_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vuec/vuec/js"
)

// The uses of identifiers are checked against Vue's by TestRecordedAnswers.

func TestLocalAt(t *testing.T) {
	const source = "f(a => { let b; { let b } return HERE }, c => THERE)"
	tree, err := js.ParseExpression(source, js.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var analyzer js.Analyzer
	analyzer.Identifiers(tree)
	for place, want := range map[string]string{"HERE": "ab", "THERE": "c", "f(": ""} {
		got := ""
		for _, name := range []string{"a", "b", "c", "f"} {
			if analyzer.LocalAt(name, strings.Index(source, place)) {
				got += name
			}
		}
		if got != want {
			t.Errorf("at %s: got %q, want %q", place, got, want)
		}
	}
}

func TestManyNames(t *testing.T) {
	var declarations, sum strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&declarations, "let a%d; { let a%[1]d, b }", i)
		fmt.Fprintf(&sum, "a%d + ", i)
	}
	tree, err := js.ParseExpression("() => {"+declarations.String()+sum.String()+"b }", js.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, use := range new(js.Analyzer).Identifiers(tree) {
		if use.Reference && use.Local == (use.ID.Name == "b") {
			t.Fatalf("%s: Local is %v", use.ID.Name, use.Local)
		}
	}
	if _, err := js.ParseModule(declarations.String()+"var a17", js.Options{}); err == nil {
		t.Error("a17 is declared twice, but there is no error")
	}
}

func TestParameterIsNotRedeclared(t *testing.T) {
	// Babel refuses this too, but points at the parameter.
	const want = "Identifier 'a' has already been declared. (offset 11)"
	if _, err := js.ParseExpression("a => { let a }", js.Options{}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func BenchmarkIdentifiers(b *testing.B) {
	tree, err := js.ParseExpression(sampleExpression, js.Options{})
	if err != nil {
		b.Fatal(err)
	}
	var analyzer js.Analyzer
	for b.Loop() {
		analyzer.Identifiers(tree)
	}
}
