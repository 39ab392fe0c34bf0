package app

import (
	"encoding/json"
	"html"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/manifest"
)

// TestIslandsKeepDataFromBecomingScript gives an island hostile props, most of
// which it uses only after a click, when the server has no say any more.
func TestIslandsKeepDataFromBecomingScript(t *testing.T) {
	const code = "top.ran = 1"
	const url = " JaVa\tScript:" + code
	type object = map[string]any
	markup := `<img src="data:," onerror="` + code + `">`
	props := must(json.Marshal(object{"url": url, "html": "<b>bold</b>", "later": object{
		"code": code, "markup": markup, "tags": []string{"script", "SCRIPT", "a b"},
		"attrs": object{"href": url, "onclick": code, "^onFocus": code, "innerHTML": markup, ".outerHTML": markup, "title": "kept"},
		"links": object{
			"prop": object{".href": url}, "attr": object{"^HREF": url},
			"protocol": object{"href": "x:" + code, "protocol": "javascript"},
			"search":   object{"href": "javascript:void 0", "search": "?0:" + code},
		},
	}}))(t)
	// This is what the server writes for the two islands.
	body := `<vuec-island data-component="Comment.vue" data-id-prefix="i" data-provides='{"user":"ada"}' data-props="` + html.EscapeString(string(props)) + `">` +
		`<div id="i-0"><button id="more">ada</button><a id="bound" href="about:invalid">a</a><a id="fallen" href="about:invalid">link</a>` +
		`<div id="html"><b>bold</b></div><!----></div></vuec-island>` +
		`<vuec-island data-component="Counter.vue" data-props='{"label":"hi"}'><details><summary id="counter">HI</summary></details></vuec-island>`

	for name, development := range map[string]bool{"development": true, "production": false} {
		t.Run(name, func(t *testing.T) {
			result := must(bundle.Build(t.Context(), bundle.Config{
				Root: "testdata/islands", Outdir: t.TempDir(), Vue: vuePackage(t), Development: development,
				Islands: []string{"Co*.vue"}, Setup: "setup.js",
			}))(t)
			mux := http.NewServeMux()
			mux.Handle("/assets/", http.FileServer(http.Dir(result.Outdir)))
			mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
				_, _ = io.WriteString(w, "<!doctype html>"+result.Manifest.Entries[manifest.Hydrate].Tags()+body)
			})
			page := browser.Open(t, host(t, mux))
			expect(page, "document.querySelectorAll('[data-hydrated]').length", "2")
			page.Click("#counter")
			expect(page, "counter.title", "HI")
			page.Click("#more")

			// What the author wrote works.
			expect(page, "window.authoredScript", "1")
			expect(page, "literal.getAttribute('href')", "javascript:void 0")
			expect(page, "document.querySelector('#own-frame').contentDocument.body?.textContent", "by the author")
			expect(page, textOf("#late-html b"), "bold")
			expect(page, textOf("#bound-html b")+" + "+textOf("#rendered-html b"), "boldbold")
			expect(page, textOf("#data"), code)
			expect(page, "[window.authoredSource, source.src]", "1,about:invalid")
			page.Click("#literal")
			expect(page, "window.authored", "1")

			for _, id := range []string{"bound", "fallen", "late", "list", "spread", "prop", "attr", "protocol", "search"} {
				if got := browser.Eval[string](page, "document.getElementById('"+id+"').getAttribute('href')"); got != "about:invalid" {
					t.Errorf("#%s leads to %q", id, got)
				}
			}
			expect(page, "[spread.getAttributeNames().sort(), spread.innerHTML, frame.srcdoc]", "href,id,title,link,")
			expect(page, "document.querySelectorAll('body script').length + ' ' + window.ran", "4 undefined")
			for _, problem := range page.Problems() {
				if !strings.Contains(problem, "[vuec] Refused") && !strings.Contains(problem, "ERR_UNKNOWN_URL_SCHEME") {
					t.Error(problem)
				}
			}
		})
	}
}
