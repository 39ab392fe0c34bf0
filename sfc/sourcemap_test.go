package sfc_test

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/locate"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/srcmap"
)

func checkSegments(t *testing.T, m *srcmap.Map) {
	t.Helper()
	last := int32(-1)
	for _, s := range m.Segments {
		if s.Generated <= last || int(s.Generated) > len(m.Code) || s.Original < 0 || int(s.Original) > len(m.Sources[s.Source].Content) {
			t.Fatalf("segment %+v is out of order or out of bounds", s)
		}
		last = s.Generated
	}
}

// checkPlace reads the encoded map, and checks that the last occurrence of code
// leads to text in the named file.
func checkPlace(t *testing.T, m *srcmap.Map, code, file, text string) {
	t.Helper()
	checkSegments(t, m)
	decoded, err := locate.Parse(m.JSON())
	if err != nil {
		t.Fatal(err)
	}
	at := ast.NewLineIndex(m.Code).Position(int32(strings.LastIndex(m.Code, code)))
	place, err := decoded.Find(at.Line, at.Column)
	if err != nil {
		t.Fatalf("%s: %v in\n%s", code, err, m.Code)
	}
	if got := place.Source[ast.NewLineIndex(place.Source).Offset(place.Line, place.Column):]; place.File != file || !strings.HasPrefix(got, text) {
		t.Errorf("%s leads to %s: %.20q, want %s: %q", code, place, got, file, text)
	}
}

func TestSourceMaps(t *testing.T) {
	const source = `<template><p title="😀">{{ shown.first }}</p></template>
<script setup lang="ts">
const { size = fallback() } = defineProps<{ size?: number }>()
const label = '日本😀' + compute(size, 1)
import { late } from './late'
</script>
<script lang="ts">export const shared = plain()</script>
<style scoped>a {} .wide { top: 0 }</style>`
	for _, opts := range [][]options.Option{{}, {prod}, {ssr}, {ssr, prod}} {
		m := compileSource(t, source, sfc.Config{}, append(opts, options.WithSourceMap(true))...)
		for code, text := range map[string]string{
			"compute(": "compute(", "__props.size": "size, 1", "fallback(": "fallback(", "'./late'": "'./late'", "plain(": "plain(", "_ctx.shown": "shown.first",
		} {
			checkPlace(t, m.Map, code, "App.vue", text)
		}
		checkPlace(t, m.Styles[0].Map, ".wide", "App.vue", ".wide")
	}
	if m := compileSource(t, source, sfc.Config{}); m.Map != nil || m.Styles[0].Map != nil {
		t.Error("got maps that were not asked for")
	}
}

func TestSourceMapsOfOtherFiles(t *testing.T) {
	const partial = "\n.shared { top: 0 }"
	scss := func(in sfc.Input) (sfc.Output, error) {
		m := &srcmap.Map{
			Code:     ".shared { top: 0 }\n.own { top: 0 }\n",
			Sources:  []srcmap.Source{{Name: "input", Content: in.Content}, {Name: "_partial.scss", Content: partial}},
			Segments: []srcmap.Segment{{Original: 1, Source: 1}, {Generated: 19, Original: int32(strings.Index(in.Content, ".own"))}, {Generated: 34}},
		}
		return sfc.Output{Code: m.Code, Map: m.JSON()}, nil
	}
	fsys := files("A.vue", "<template src=\"./a.html\" />\n<style lang=\"scss\" scoped>@use 'partial';\n.own { top: 0 }</style>", "a.html", "<p>{{ shown }}</p>")
	m := compile(t, newCompiler(t, fsys, sfc.Config{StyleLanguages: map[string]sfc.Preprocessor{"scss": scss}}, options.WithSourceMap(true)), "A.vue")
	checkPlace(t, m.Map, "_ctx.shown", "a.html", "shown")
	checkPlace(t, m.Styles[0].Map, ".own", "A.vue", ".own")
	checkPlace(t, m.Styles[0].Map, ".shared", "_partial.scss", ".shared")
}
