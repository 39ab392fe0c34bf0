package css

import (
	"fmt"
	"strings"
	"testing"
)

func TestModules(t *testing.T) {
	load := func(path string) (Result, error) { return Compile(".base { top: 0 }", Options{Module: path}) }
	short := strings.NewReplacer(newModule("a.vue").suffix, "_A", newModule("./b.css").suffix, "_B")
	for src, want := range map[string]string{
		`.a #b:not(.c\:d) {}`:                           `._a_A #_b_A:not(._c\:d_A){} [{a _a_A} {b _b_A} {c:d _c:d_A}]`,
		`:global(.a) .b, :global .c :local(.d) {}`:      `.a ._b_A,.c ._d_A{} [{b _b_A} {d _d_A}]`,
		`@keyframes k {} p { animation: 1s linear k }`:  `@keyframes _k_A{}p{animation:1s linear _k_A} [{k _k_A}]`,
		`@keyframes :global(k) {}`:                      `@keyframes k{} []`,
		`.a {} .b { composes: a } .c { composes: b a }`: `._a_A{}._b_A{}._c_A{} [{a _a_A} {b _b_A _a_A} {c _c_A _b_A _a_A}]`,
		`.a { composes: x y from global }`:              `._a_A{} [{a _a_A x y}]`,
		`.a { composes: base from "./b.css" }`:          `._base_B{top:0}._a_A{} [{a _a_A _base_B}]`,
		`:export { brand: #f00 }`:                       ` [{brand #f00}]`,
		`.a { composes: b }`:                            `composes names the class "b", which no earlier rule defines`,
		`.a { composes: b from "./b.css" }`:             `composes names the class "b", which ./b.css does not define`,
		`.a .b { composes: a }`:                         `composes is only allowed in a top-level rule whose selector is a single local class`,
	} {
		result, err := Compile(src, Options{Module: "a.vue", Load: load})
		got := short.Replace(fmt.Sprint(minify(result.Code), " ", result.Exports))
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", src, got, want)
		}
	}
}
