package explore

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/transform"
)

var screenshot = flag.String("screenshot", "", "write the README's picture to this `file`")

func (p page) wantCode(part string) {
	p.t.Helper()
	if code := strings.Join(p.texts(column("client")+" .row"), ""); !strings.Contains(code, part) {
		p.t.Errorf("want %q in %q", part, code)
	}
}

func (p page) waitForPreview(part string) {
	p.t.Helper()
	p.Wait(`document.querySelector('iframe').srcdoc.includes(` + quoted(part) + `)`)
}

// link returns the page's URL once it has all that the user did.
func (p page) link() string {
	p.t.Helper()
	p.Wait(`location.hash`)
	return browser.Eval[string](p.Page, `(async () => {
		for (let seen; seen !== location.href; await new Promise(done => setTimeout(done, 700))) seen = location.href
		return location.href
	})()`)
}

// TestLive uses the handler below a prefix, with a plugin.
func TestLive(t *testing.T) {
	compiler, err := vuec.New(optimised...)
	if err != nil {
		t.Fatal(err)
	}
	compiler = compiler.Use(transform.Plugin{Name: "no-blink", Before: []transform.Pass{transform.Enter(func(_ *transform.Context, el *ast.Element) {
		if el.Tag == "blink" {
			el.Tag, el.TagType = "em", ast.PlainTag
		}
	})}})
	var strays atomic.Int32
	mux := http.NewServeMux()
	mux.Handle("/debug/vuec", explore.Handler(compiler, explore.File{}))
	mux.HandleFunc("/stray", func(http.ResponseWriter, *http.Request) { strays.Add(1) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	url := server.URL + "/debug/vuec"
	first := open(t, url)
	run := func(name string, test func(p page)) {
		first.visit(url)
		t.Run(name, func(t *testing.T) { test(page{first.Page, t}) })
	}

	run("editing", func(p page) {
		p.replace("#editor", "  <blink>")
		p.press(kb.Enter, "{{ a }}</blink>")
		p.settle()
		p.want(`document.querySelector('#editor').value === '  <blink>\n  {{ a }}</blink>' && document.activeElement.id === 'editor'`)
		p.wantCode(`"em"`)
		p.wantTexts(column("client:no-blink:plugin")+" .added", "+ <em>")
		p.want(`/^compiled in [\d.]+ [µm]s$/.test(document.querySelector('#time').textContent)`)
		p.press(strings.Repeat(kb.ArrowLeft, len("a }}</blink>")))
		p.Do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(kb.ModifierCtrl)))
		p.wantTexts(column("client")+" .selected", "_ctx.a")
	})

	run("errors in place", func(p page) {
		p.replace("#editor", "<p>😀</p>\n<i v-else>x</i>")
		if marked := strings.Join(p.texts(".marked-error"), ""); marked != "<i v-else>x</i>" {
			p.t.Errorf("marked %q", marked)
		}
		p.wantTexts(`[data-line="2"] .message`, "v-else/v-else-if has no adjacent v-if or v-else-if.")
		p.Click("#problems .link")
		p.want(`document.activeElement.selectionStart === 10`)
		p.replace("#editor", "<p/>")
		p.wantTexts(".marked-error, #problems li")

		p.example("A .vue file")
		p.replace("#editor", "<script setup>\nconst = 1\n</script><template/>")
		p.want(`document.querySelector('[data-line="2"].has-error') && document.querySelector('[data-id="client"]').inert`)
	})

	run("options", func(p page) {
		p.wantCode("_cache[0]")
		p.Click("#open-options")
		p.Click("[name=hoistStatic]")
		p.settle()
		p.wantTexts(column("client:cache static"))
		p.replace("[name=delimiters]", "[[")
		p.want(`document.querySelector('#problems').textContent.includes('two strings')`)
		p.replace("[name=delimiters]", "[[ ]]")
		p.wantCode("{{ title }}")
		p.Click("#reset-options")
		p.settle()
		p.wantCode("_ctx.title")
		p.want(`document.querySelector('[name=hoistStatic]').checked`)
	})

	run("the URL holds the state", func(p page) {
		p.example("A .vue file")
		p.replace("#editor", "<template><p>é😀 {{ kept }}</p></template>")
		p.replace("#preview-data", `{"kept": "yes"}`)
		p.Click("#open-options")
		p.Click("[name=isProd]")
		p.press(kb.Escape)
		p.Click("#side-ssr")
		p.settle()
		p.Click(column("ast") + " button")
		p.pick("source", "kept")
		p.visit(p.link())
		p.want(`document.querySelector('#editor').value.includes('é😀') && document.querySelector('#name').value === 'Counter.vue'`)
		p.want(`document.querySelector('[name=isProd]').checked && document.querySelector('[data-id="ast"].folded') && document.querySelector('[data-id="ssr:element"]')`)
		p.wantTexts(column("client")+" .selected", "_ctx.kept")
		p.waitForPreview("é😀 yes")

		p.visit(url + "#cut-short")
		p.want(`document.querySelector('#problems').textContent.includes('link is damaged') && document.querySelector('#editor').value`)
	})

	run("preview", func(p page) {
		p.waitForPreview("Dune")
		p.replace("#preview-data", `{"title": "<b>New</b>", "books": []}`)
		p.waitForPreview("<h1>&lt;b&gt;New&lt;/b&gt;</h1>")
		p.replace("#preview-data", `{"title"`)
		p.Wait(`document.querySelector('#preview-error').textContent.includes('must be a JSON object')`)
	})

	run("template text stays text", func(p page) {
		p.replace("#editor", hostile)
		p.pick("source", `"</script>`)
		p.wantInert()
	})

	run("2,000 lines", func(p page) {
		p.example("A .vue file")
		p.replace("#editor", large())
		p.wantSmallDocument()
		p.press(kb.End)
		began := time.Now()
		p.press("!")
		p.wantTexts(`[data-line="2006"]`, "{{ last }}!") // before the server answers
		shown := time.Since(began)
		p.settle()
		p.t.Logf("a key showed after %v, and all columns after %v", shown, time.Since(began))
	})

	run("the preview is sandboxed", func(p page) {
		stray := server.URL + "/stray"
		p.replace("#preview-data", `{"html": `+quoted(`<script>parent.postMessage('ran', '*')</script><img src="`+stray+`"><link rel="stylesheet" href="`+stray+`">`+
			`<iframe src="`+stray+`"></iframe><meta http-equiv="refresh" content="0; url=`+stray+`">`)+`}`)
		browser.Eval[bool](p.Page, `addEventListener('message', () => window.hacked = true),
			document.addEventListener('load', event => window.loaded ||= event.target.srcdoc?.includes('postMessage'), true), true`)
		p.replace("#editor", `<div v-html="html"></div>`)
		p.Wait(`window.loaded`)
		p.link() // gives the frame some time
		p.want(`!window.hacked && document.querySelector('iframe').getAttribute('sandbox') === '' && !document.querySelector('iframe').contentDocument`)
		if n := strays.Load(); n > 0 {
			p.t.Errorf("the preview made %d requests", n)
		}
	})

	for _, problem := range first.Problems() {
		// Those that the tests above ask for.
		if !strings.Contains(problem, "422") && !strings.Contains(problem, "sandboxed") && !strings.Contains(problem, "/stray") {
			t.Error(problem)
		}
	}
}

// TestCommand runs "vuec explore" on a file that imports another.
func TestCommand(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"app/Page.vue":  "<script setup>\r\nimport Child from './Child.vue'\r\n</script>\r\n<template><Child/></template>",
		"app/Child.vue": "<template><b>from disk</b></template>",
		"Outside.vue":   "<template>secret</template>",
	} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	p := open(t, browser.Serve(t, "cmd/vuec", "explore", filepath.Join(dir, "app", "Page.vue"), "--addr", "localhost:0"))
	p.wantCode(`$setup["Child"]`)
	p.waitForPreview("<b>from disk</b>")
	p.replace("#editor", "<script setup>import Child from '../Outside.vue'</script><template><Child/></template>")
	p.Wait(`document.querySelector('#preview-error').textContent.includes('Outside.vue')`)
	p.want(`!document.querySelector('iframe').srcdoc.includes('secret')`)

	p.example("A list")
	p.Do(chromedp.EmulateViewport(1640, 880))
	p.prefer("light")
	p.Click(column("ast") + " button")
	p.Click(column("client:v-for code") + " button")
	p.pick("source", "<p")
	p.pick("source", "v-for")
	p.waitForPreview("Dune")
	p.wantTexts(".card h3 code", `v-for="book in books"`, "<p>")
	p.wantQuiet()
	if *screenshot != "" {
		p.link() // gives the frame some time
		p.capture(*screenshot)
	}
}
