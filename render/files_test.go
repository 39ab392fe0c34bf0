package render_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/vuec/vuec/render"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := files{
		"mes pages/Café #1.vue": "<script setup>\nimport { poem } from '../é lib/poem.js'\nimport data from '../data.json'\nimport '../a b.css'\ndefineProps(['fail'])\n</script>\n" +
			"<template>\n<pre title=\"a\nb\">\né\n{{ poem }} {{ data.a }}\n{{ fail && fail.a.b }}</pre>\n</template>\n<style scoped>\npre {\n top: 0 }\n</style>\n",
		"é lib/poem.js": "export const poem = `a\nb`\n",
		"data.json":     "{\n\"a\": \"ü\"\n}\n",
		"a b.css":       "b {\n top: 0 }\n",
	}
	results := func(app files, name string) (outcome, outcome) {
		r := load(t, app)
		return document(t, r, render.Document{Body: r.View(name, nil)}), show(t.Context(), r.View(name, object{"fail": true}))
	}
	want, wantFailure := results(clean, "mes pages/Café #1.vue")
	want.has(t, "b {\n", "é\na\nb ü\n")
	wantFailure.fails(t, "mes pages/Café #1.vue:12:")

	windows := strings.NewReplacer("\n", "\r\n").Replace
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows(text))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF": windows, "BOM": func(text string) string { return "\ufeff" + text },
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			saved := files{}
			for path, text := range clean {
				saved[path] = save(text)
			}
			for _, path := range []string{`mes pages\Café #1.vue`, "./mes pages/Café #1.vue", "/mes pages//Café #1.vue"} {
				got, failure := results(saved, path)
				got.is(t, want.html)
				failure.fails(t, wantFailure.err.Error())
			}
		})
	}
}

func TestInvalidUTF8IsAnErrorWithItsPlace(t *testing.T) {
	page("<p>\ncaf\xe9</p>").run(nil).fails(t, "App.vue:2:4", "UTF-8")
}

func TestLoadSkipsPackagesAndHiddenFiles(t *testing.T) {
	page("x").with("node_modules/a/Bad.vue", "<").with(".git/Bad.vue", "<").with("._App.vue", "\x00\x05").run(nil).is(t, "x")
}
