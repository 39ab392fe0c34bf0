package main

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/options"
)

func TestProductionEqualsATemplateWithoutTheAttributes(t *testing.T) {
	const (
		marked = `<Card data-test="a"><p v-for="r in rows" :data-test-id="r" :data-testid data-x="1">{{ r }}</p></Card>`
		clean  = `<Card><p v-for="r in rows" data-x="1">{{ r }}</p></Card>`
	)
	for _, ssr := range []bool{false, true} {
		got, err := compile(marked, options.WithIsProd(true), options.WithSSR(ssr))
		want, _ := compile(clean, options.WithIsProd(true), options.WithSSR(ssr))
		if err != nil || got != want {
			t.Errorf("ssr %v: %v\n%s\nwant\n%s", ssr, err, got, want)
		}
	}
}

func TestDevelopmentKeepsThem(t *testing.T) {
	if code, err := compile(`<p data-test="a"/>`); err != nil || !strings.Contains(code, `"data-test": "a"`) {
		t.Errorf("%v\n%s", err, code)
	}
}
