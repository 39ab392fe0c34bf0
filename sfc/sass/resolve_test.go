package sass

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestResolve(t *testing.T) {
	fsys := fstest.MapFS{"node_modules/kit/package.json": {Data: []byte(`{"sass": "scss/all.scss"}`)}}
	for _, name := range []string{
		"src/ui/_near.scss", "src/ui/both.scss", "src/ui/both.css", "src/thème é/_index.sass", "shared/far.css",
		"src/ui/twice.scss", "src/ui/_twice.scss", "node_modules/kit/scss/all.scss", "node_modules/kit/_part.scss",
	} {
		fsys[name] = &fstest.MapFile{}
	}
	r := resolver{fsys: fsys, entry: "src/ui/A.vue", Config: Config{Aliases: map[string]string{"@": "src"}, LoadPaths: []string{"shared"}}}
	for written, want := range map[string]string{
		"near":                          "src/ui/_near.scss",
		"./near.scss":                   "src/ui/_near.scss",
		"both":                          "src/ui/both.scss",
		"../th%C3%A8me%20%C3%A9":        "src/thème é/_index.sass",
		"@/ui/near":                     "src/ui/_near.scss",
		"far":                           "shared/far.css",
		"kit":                           "node_modules/kit/scss/all.scss",
		"~kit/part":                     "node_modules/kit/_part.scss",
		"vuec:///node_modules/kit/part": "node_modules/kit/_part.scss",
		"missing":                       "",
		"../../../outside":              "",
	} {
		address, err := r.CanonicalizeURL(written)
		if got, _ := pathOf(address); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", written, got, err, want)
		}
	}
	if _, err := r.CanonicalizeURL("twice"); err == nil || !strings.Contains(err.Error(), "_twice.scss") {
		t.Errorf("an ambiguous import gave %v", err)
	}
}

func TestRebase(t *testing.T) {
	r := resolver{entry: "src/A.vue"}
	const kept = ` url(/a.png) url(data:a.b) url($a) url("#{$a}/b.png") url("a/#{$b}.png") url(#a) url(map.get($a, b))`
	got := r.rebase(`url(a.png) url( "../b c.svg#d")`+kept, "src/theme")
	if want := `url(theme/a.png) url( "theme/../b c.svg#d")` + kept; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
