package core_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

// Large content is surveyed once and remembered, and small content each time.
func TestSlotFlagsDoNotDependOnSize(t *testing.T) {
	flag := regexp.MustCompile(`STABLE \*|DYNAMIC \*|FORWARDED`)
	for inner, want := range map[string]string{
		`<i/>`:           "STABLE *, STABLE *, STABLE *",
		`<slot/>`:        "FORWARDED, FORWARDED, FORWARDED",
		`<i :id="a"/>`:   "DYNAMIC *, DYNAMIC *, STABLE *",
		`<slot/>{{ b }}`: "DYNAMIC *, FORWARDED, FORWARDED",
	} {
		for _, padding := range []int{0, 1000} {
			source := `<A><B v-for="a in x"><C v-for="b in y">` + strings.Repeat("<br>", padding) + inner + "</C></B></A>"
			res, err := vuec.Compile(source, options.WithMode(options.Module))
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(flag.FindAllString(res.Code, -1), ", "); got != want {
				t.Errorf("%s after %d elements: got %s, want %s", inner, padding, got, want)
			}
		}
	}
}
