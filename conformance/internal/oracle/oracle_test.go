package oracle

import (
	"errors"
	"strings"
	"testing"
)

func TestBuildsAndExceptions(t *testing.T) {
	const script = `module.exports = async source => require('@vue/compiler-dom').compile(source).code`
	for _, build := range Builds {
		o := ForTest(t, script, build)
		var code string
		if _, threw := errors.AsType[*Exception](o.Call("<p>", &code)); !threw {
			t.Errorf("%s: an unclosed tag did not throw", build)
		}
		if err := o.Call("<p>{{ é }}\u2028</p>", &code); err != nil {
			t.Fatal(err)
		}
		if got, want := strings.Contains(code, "/* TEXT */"), build == Development; got != want {
			t.Errorf("%s: names the patch flag = %v, want %v:\n%s", build, got, want, code)
		}
	}
}
