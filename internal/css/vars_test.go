package css

import (
	"slices"
	"testing"
)

func TestVarsSkipCommentsAndKeepOffsets(t *testing.T) {
	const src = "// v-bind(no)\na { b: url(//c) v-bind( 'd.e' ); /* v-bind(no) */ f: '//' v-bind(g) }"
	if got, want := Vars(src), []Var{{"d.e", 39}, {"g", 79}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVarNameEscapesTwiceForSSR(t *testing.T) {
	if got, want := VarName("id", `a["b"]`, false, true), `id-a\\[\\\"b\\\"\\]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
