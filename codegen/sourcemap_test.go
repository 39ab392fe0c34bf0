package codegen_test

import (
	"strings"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

func TestLoopSourceIsNotFoundInTheKeyword(t *testing.T) {
	const source = `<p v-for="i in n "/>`
	res, err := vuec.Compile(source, options.WithMode(options.Module), options.WithSourceMap(true))
	if err != nil {
		t.Fatal(err)
	}
	if s, _ := res.Map.Lookup(strings.Index(res.Code, "_ctx.n")); int(s.Original) != strings.LastIndex(source, "n") {
		t.Errorf("got %+v", s)
	}
}

func TestNamesMapToTheirPlace(t *testing.T) {
	for _, source := range []string{
		`<p :[here]="a"/>`, `<p @[a.b+here]="a"/>`, `<p :a="[b &amp;&amp; here]"/>`, `<p :a="[here]"/>`,
		`<p v-for="a in b &amp c &lt; here"/>`, "😀\r\n{{ a(b, here) }}",
	} {
		res, err := vuec.Compile(source, options.WithMode(options.Module), options.WithSourceMap(true))
		if err != nil {
			t.Fatal(err)
		}
		s, _ := res.Map.Lookup(strings.Index(res.Code, "_ctx.here"))
		if want := strings.Index(source, "here"); int(s.Original) != want || res.Map.Name(s) != "here" {
			t.Errorf("%s: got %+v, want offset %d", source, s, want)
		}
	}
}
