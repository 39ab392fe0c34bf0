package js_test

import (
	"testing"

	"github.com/vuec/vuec/js"
)

func TestInspect(t *testing.T) {
	const source = "a+[b,,c]"
	tree, err := js.ParseExpression(source, js.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := ""
	js.Inspect(tree, func(n js.Node) bool {
		if n == nil {
			got += ")"
			return false
		}
		got += "(" + n.Text(source)
		_, isArray := n.(*js.ArrayExpression)
		return !isArray
	})
	if want := "(a+[b,,c](a)([b,,c])"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
