package render_test

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/render"
)

func TestReload(t *testing.T) {
	fsys := page(`<script setup lang="ts">import word from './word'; import type { Props } from './types'; defineProps<Props>()</script>
		<template><p>{{ word }} <Child /> {{ Object.keys($props).join() }}</p></template>`).
		with("word.js", `export default 'a'`).with("types.ts", `export interface Props { x?: string }`).with("Child.vue", `<template>b</template>`).fs()
	live, err := render.Load(fsys, render.WithReload())
	if err != nil {
		t.Fatal(err)
	}
	fixed, err := render.Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	after := func(name, text string) outcome {
		if fsys[name] = (&fstest.MapFile{Data: []byte(text)}); text == "" {
			delete(fsys, name)
		}
		return show(t.Context(), live.View("App.vue", nil))
	}
	after("Child.vue", `<template>c</template>`).is(t, "<p>a c x</p>")
	after("word.js", `export default 'd'`).is(t, "<p>d c x</p>")
	after("word.ts", `export default 'e'`).is(t, "<p>e c x</p>")
	after("types.ts", `export interface Props { y?: string }`).is(t, "<p>e c y</p>")
	after("Child.vue", "<template>\n<b></template>").fails(t, "Child.vue:2:1")
	after("Child.vue", "").fails(t, "App.vue:2:", "Child")
	after("parts/Child.vue", `<template>f</template>`).is(t, "<p>e f y</p>")
	after("App.vue", "").failsWith(t, fs.ErrNotExist)
	show(t.Context(), fixed.View("App.vue", nil)).is(t, "<p>a b x</p>")
}

func TestReloadFollowsTheBuild(t *testing.T) {
	var failure error
	build := &manifest.Manifest{Assets: map[string]string{"a.png": "/1.png"}}
	r := load(t, page(`<img src="./a.png">`), render.WithReload(), render.WithBuild(func() (*manifest.Manifest, error) { return build, failure }))
	show(t.Context(), r.View("App.vue", nil)).is(t, `<img src="/1.png">`)
	build = &manifest.Manifest{Assets: map[string]string{"a.png": "/2.png"}}
	show(t.Context(), r.View("App.vue", nil)).is(t, `<img src="/2.png">`)
	failure = errors.New("the build has failed")
	show(t.Context(), r.View("App.vue", nil)).failsWith(t, failure)
}
