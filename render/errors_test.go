package render_test

import (
	"context"
	"io/fs"
	"testing"

	"github.com/vuec/vuec/render"
)

func TestAnErrorInAChildFailsTheRender(t *testing.T) {
	children := []string{
		"<template>\n{{ missing.name }}</template>",
		"<script setup>\nthrow new Error('no')</script><template>x</template>",
		"<script setup>await 0\nnull.x</script><template>x</template>",
		"<script setup>import { computed } from 'vue'\nconst c = computed(() => null.x)\n</script><template>{{ c }}</template>",
		"<script setup>import { watchEffect } from 'vue'\nwatchEffect(() => null.x, { flush: 'sync' })\n</script><template>x</template>",
		"<script setup>import { onServerPrefetch } from 'vue'\nonServerPrefetch(async () => null.x)\n</script><template>x</template>",
		"<script>export default {\ncreated() { null.x } }</script><template>x</template>",
		"<script>export default {\ndata() { null.x } }</script><template>x</template>",
		"<script>export default {\nrender() { null.x } }</script>",
		"<template>\n<Unknown /></template>",
		"<template>\n<p v-unknown /></template>",
	}
	for _, parent := range []string{`<p>before<Child /></p>`, `<Wrap><Child /></Wrap>`, `<Suspense><Child /></Suspense>`, `<Teleport to="body"><Child /></Teleport>`, `<component is="p"><Child /></component>`} {
		for _, child := range children {
			t.Run(parent+child, func(t *testing.T) {
				app := withChildren(parent).with("Child.vue", child)
				app.run(nil).fails(t, "Child.vue:2:")
				app.run(nil, render.WithDevelopment()).fails(t, "Child.vue:2:")
			})
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for place, app := range map[string]files{
		"App.vue:3:":  page("<div>\n<p\n  :title='a.b' /></div>"),
		"App.vue:4:":  page("<ul>\n\n\n<li v-for='x in a.b'>é</li></ul>"),
		"App.vue:2:":  page("<p v-if='a' />\n<p v-else-if='a.b' />\n<p v-else />"),
		"App.vue:5:":  withChildren("<Wrap>\n\n\n\n{{ a.b }}</Wrap>"),
		"App.vue:6:":  page("<script setup lang='ts'>\ninterface A {\n  b: string\n}\nconst a = null as A\na.b\n</script><template>x</template>"),
		"lib/a.ts:2:": page("<script setup>import f from './lib/a'</script><template>{{ f() }}</template>").with("lib/a.ts", "export default (a?: any) =>\n  a.b"),
		"view.html:2": page("<script>export default {}</script><template src='./view.html' />").with("view.html", "<p>\n{{ a.b }}</p>"),
	} {
		app.run(nil).fails(t, place, "TypeError")
	}
	_, err := render.Parse("<p>\n  <b></p>")
	outcome{err: err}.fails(t, ":2:3: ", "end tag")
}

func TestLoadRefusesWhatTheServerCannotRun(t *testing.T) {
	for code, words := range map[string][]string{
		"import day from 'dayjs'\nconst x = day()":      {"App.vue:2:", "dayjs", "WithModule"},
		"\nconst x = new Intl.NumberFormat().format(1)": {"App.vue:2:", "Intl", "Go"},
		"\nfunction* g() {}; const x = [...g()]":        {"App.vue:2:", "generator"},
		"\nimport x from './missing.js'\n":              {"App.vue:2:", "missing.js"},
		"\nimport { x } from './empty.js'\n":            {"App.vue:2:", "empty.js", "x"},
		"\nconst x = ;":                                 {"App.vue:2:11"},
	} {
		_, err := render.Load(page("<script setup>"+code+"</script><template>{{ x }}</template>").with("empty.js", "export {}").fs())
		outcome{err: err}.fails(t, words...)
	}
	_, err := render.Load(files{"A.vue": "<template><p></template>", "B.vue": "<template><p v-else /></template>", "C.vue": "<template>x</template>"}.fs())
	outcome{err: err}.fails(t, "A.vue:1:", "B.vue:1:")
}

func TestBrowserGlobalsNameTheWayOut(t *testing.T) {
	script(`window.innerWidth`).run(nil).fails(t, "App.vue:2:", "window", "onMounted")
}

func TestUnknownDynamicComponent(t *testing.T) {
	withChildren(`<component :is="name" />`).run(object{"name": "Missing"}).fails(t, "App.vue:1:", "Missing")
}

func TestMisuseIsAnError(t *testing.T) {
	r := load(t, page("x"))
	var none context.Context
	show(none, r.View("App.vue", nil)).fails(t)
	outcome{err: r.Render(t.Context(), nil, "App.vue", nil)}.fails(t)
	show(t.Context(), new(render.Renderer).View("App.vue", nil)).fails(t)
	show(t.Context(), r.View("App.vue", []byte(`{}`))).fails(t, "json.RawMessage")
	page("x").run(nil, render.WithLimits(render.Limits{Steps: -1})).fails(t, "negative")
}

func TestBrowserCodeDoesNotStopALoad(t *testing.T) {
	page(`<script setup>
import { onMounted } from 'vue'
import confetti from 'confetti'
onMounted(() => window.scrollTo(0, 0))
function* steps() {}
const celebrate = () => confetti(new Intl.NumberFormat(), steps())
</script><template><button @click="celebrate">Go</button></template>`).run(nil).is(t, "<button>Go</button>")
}

func TestUnknownFile(t *testing.T) {
	r := load(t, files{"pages/Home.vue": "<template>x</template>"})
	show(t.Context(), r.View("Home.vue", nil)).failsWith(t, fs.ErrNotExist, `did you mean "pages/Home.vue"`)
	for _, name := range []string{"", ".", "pages", "../pages/Home.vue"} {
		show(t.Context(), r.View(name, nil)).failsWith(t, fs.ErrNotExist)
	}
}
