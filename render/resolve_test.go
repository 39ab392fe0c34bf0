package render_test

import (
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/render"
)

func TestAliasesAndEnvAreTheClientBuilds(t *testing.T) {
	fsys := fstest.MapFS{
		"tsconfig.json": {Data: []byte(`{"compilerOptions": {"paths": {"~/*": ["./lib/*"], "@/*": ["./lib/*"], "own/*": ["./none/*"]}}}`)},
		"lib/a.js":      {Data: []byte(`export default import.meta.env.VITE_TITLE`)},
		"App.vue": {Data: []byte(`<script setup>import a from '~/a'; import b from '@/a'; import c from 'own/a'</script>
			<template>{{ a }} {{ b }} {{ c }}</template>`)},
	}
	r, err := render.Load(fsys, render.WithEnv("VITE_TITLE", "Tea"), render.WithAlias("own", "lib"))
	if err != nil {
		t.Fatal(err)
	}
	if html, err := r.View("App.vue", nil).HTML(t.Context()); html != "Tea Tea Tea" {
		t.Errorf("got %q and %v", html, err)
	}
}
