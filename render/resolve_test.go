package render_test

import (
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/render"
)

func TestAliasesAndEnvAreTheClientBuilds(t *testing.T) {
	fsys := fstest.MapFS{
		"tsconfig.json": {Data: []byte(`{"compilerOptions": {"paths": {"~/*": ["./lib/*"], "@/*": ["./lib/*"], "own/*": ["./none/*"]}}}`)},
		"lib/a.js":      {Data: []byte(`export default import.meta.env.VITE_TITLE + import.meta.env.VITE_MARK + import.meta.env.SSR`)},
		"App.vue": {Data: []byte(`<script setup>import a from '~/a'; import b from '@/a'; import c from 'own/a'</script>
			<template>{{ a }} {{ b }} {{ c }}</template>`)},
	}
	build := &manifest.Manifest{Env: map[string]any{"VITE_TITLE": "Old", "VITE_MARK": "!", "SSR": false}}
	r, err := render.Load(fsys, render.WithManifest(build), render.WithEnv("VITE_TITLE", "Tea"), render.WithAlias("own", "lib"))
	if err != nil {
		t.Fatal(err)
	}
	if html, err := r.View("App.vue", nil).HTML(t.Context()); html != "Tea!true Tea!true Tea!true" {
		t.Errorf("got %q and %v", html, err)
	}
}
