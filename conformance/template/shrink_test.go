package template

import (
	"strings"
	"testing"
)

func TestShrink(t *testing.T) {
	const source = `<div id="a"><p>{{ a + b }}</p><br><b :c="d" v-once>text</b></div>`
	got := shrink(source, func(s string) bool { return strings.Contains(s, "<b") && strings.Contains(s, " v-once>") })
	if want := "<b v-once>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
