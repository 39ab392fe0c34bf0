package render_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/render"
)

// islandData returns the JSON that a browser finds in an attribute of the island.
func islandData(t *testing.T, got outcome, name string) (data any) {
	t.Helper()
	z := html.NewTokenizer(strings.NewReader(got.html))
	z.Next()
	for _, attr := range z.Token().Attr {
		if attr.Key == name && json.Unmarshal([]byte(attr.Val), &data) == nil {
			return data
		}
	}
	t.Fatalf("no JSON in %s of %q, %v", name, got.html, got.err)
	return nil
}

func TestPropsReachTheBrowserUnchanged(t *testing.T) {
	r := load(t, page(`<script setup>const { data } = defineProps(['data']); data.changed = true</script><template>x</template>`))
	for _, text := range []string{`"'><script>x</script>`, "</vuec-island><!--", "&amp;&quot;&#34;", "\x00\r\n\u2028\u0085", "é😀", `\"`} {
		data := object{text: text, "__proto__": object{"a": 1.5}}
		got := show(t.Context(), r.Island("App.vue", object{"data": data}).Provide(text, text))
		if diff := cmp.Diff(object{"data": data}, islandData(t, got, "data-props")) + cmp.Diff(object{text: text}, islandData(t, got, "data-provides")); diff != "" {
			t.Error(diff)
		}
		if strings.Count(got.html, "<") != 2 {
			t.Errorf("got %s", got.html)
		}
	}
}

func TestOnlyAViewsOwnProvidesAreSent(t *testing.T) {
	r := load(t, page("x").with("Layout.vue", `<template><slot /></template>`), render.WithProvide("a", "secret"), render.WithGlobal("b", "secret"))
	view := r.Island("App.vue", nil).In("Layout.vue", object{"c": "secret"}).Provide("d", "secret")
	show(render.Provide(t.Context(), "e", "secret"), view).lacks(t, "secret")
}

func TestIslandsHaveDistinctIDs(t *testing.T) {
	r := load(t, page(`<script setup>import { useId } from 'vue'; const id = useId()</script><template><p :id /></template>`).
		with("Two.vue", `<template><App /><slot /><slot name="second" /></template>`))
	island := r.Island("App.vue", nil)
	got := show(t.Context(), island.In("Two.vue", nil).With("second", island))
	ids := map[string]bool{}
	for _, id := range regexp.MustCompile(`<p id="[^"]+"`).FindAllString(got.html, -1) {
		ids[id] = true
	}
	if len(ids) != 3 {
		t.Errorf("got %q, %v", got.html, got.err)
	}
	show(t.Context(), island.With("default", island)).fails(t, "slots")
}

func TestManifest(t *testing.T) {
	app := files{
		"pages/App.vue": `<script setup>import icon from '@/icon.svg'</script>
			<template><p :data-icon="icon"><img src="../a b.png" srcset="../icon.svg 2x"><img src="/public.png"></p></template>
			<style>p{background:url(../icon.svg#top)}</style>`,
		"Other.vue": `<template>x</template>`,
	}
	build := &manifest.Manifest{
		Entries: map[string]manifest.Entry{manifest.Hydrate: {Script: "/s/hydrate.js", Styles: []string{"/s/hydrate.css"}}},
		Assets:  map[string]string{"icon.svg": "/s/icon-1.svg", "a b.png": "/s/a%20b-2.png"},
		Islands: map[string][]string{"pages/App.vue": {"/s/App.js"}},
	}
	r := load(t, app, render.WithManifest(build))
	document(t, r, render.Document{Body: r.Island(`.\pages\App.vue`, nil)}).has(t,
		"url(", "/s/icon-1.svg#top", `href="/s/App.js"`, `<script type="module" src="/s/hydrate.js">`, `data-component="pages/App.vue"`,
		`<p data-icon="/s/icon-1.svg"><img src="/s/a%20b-2.png" srcset="/s/icon-1.svg 2x"><img src="/public.png">`)
	document(t, r, render.Document{Body: r.View("pages/App.vue", nil)}).lacks(t, "<script")
	show(t.Context(), r.Island("Other.vue", nil)).fails(t, "Other.vue", "islands")

	show(t.Context(), load(t, app).View("pages/App.vue", nil)).has(t, `"/icon.svg"`, `"/a%20b.png"`)
	app.run(nil, render.WithManifest(build), render.WithDevelopment()).fails(t, "mode")
	app.run(nil, render.WithManifest(&manifest.Manifest{})).fails(t, "pages/App.vue:", "no asset")
}
