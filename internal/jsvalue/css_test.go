package jsvalue

import (
	"fmt"
	"testing"
)

func TestParseInlineStyle(t *testing.T) {
	for css, want := range map[string]string{
		" color : red ;top:0;color:blue":  "[{color blue} {top 0}]",
		"a:url(x;y:z);b:;c: ;d":           "[{a url(x;y:z)} {c }]",
		`a:/* b:c; */1;d:"/* e */";f:/*g`: `[{a 1} {d "/* e */"} {f /*g}]`,
		"z:1;10:2;9:3;__proto__:4":        "[{9 3} {10 2} {z 1}]",
	} {
		if got := fmt.Sprint(ParseInlineStyle(css)); got != want {
			t.Errorf("%q: got %s, want %s", css, got, want)
		}
	}
}
