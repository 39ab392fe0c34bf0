package app

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

const example = "../../examples/app"

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func vuePackage(t *testing.T) string {
	return filepath.Join(must(workspace.Reference())(t), "node_modules", "vue")
}

func host(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// expect waits until a JavaScript expression has a value.
func expect(page *browser.Page, expression, value string) {
	page.Wait("String(" + expression + ") === " + strconv.Quote(value))
}

func textOf(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")?.textContent.trim()"
}

func styleOf(selector, property string) string {
	return "getComputedStyle(document.querySelector(" + strconv.Quote(selector) + "))." + property
}

func noProblems(t *testing.T, page *browser.Page) {
	t.Helper()
	for _, problem := range page.Problems() {
		t.Error(problem)
	}
}

func TestExampleBuiltByTheCommand(t *testing.T) {
	command := filepath.Join(t.TempDir(), "vuec")
	must(workspace.Run("../..", "go", "build", "-o", command, "./cmd/vuec"))(t)
	for name, flags := range map[string][]string{
		"production":  {"--vue", vuePackage(t)},
		"development": {"--dev", "--base", "./", "--vue", vuePackage(t) + "/dist/vue.runtime.esm-browser.js"},
	} {
		t.Run(name, func(t *testing.T) {
			dist := t.TempDir()
			build := exec.Command(command, append([]string{"build", example + "/src/main.ts", "-o", dist}, flags...)...)
			build.Env = []string{"PATH=" + t.TempDir()} // no node
			if output, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			page := browser.Open(t, host(t, http.FileServer(http.Dir(dist))))
			useExample(page)
			noProblems(t, page)
		})
	}
}

func useExample(page *browser.Page) {
	expect(page, textOf(".summary"), "1 of 4 read")
	expect(page, "document.querySelector('img').naturalWidth > 0", "true")
	expect(page, styleOf("main > header", "display"), "flex")
	expect(page, styleOf(".card > header", "display"), "block") // App's rule is scoped
	expect(page, styleOf(".cover", "backgroundColor"), "rgb(138, 148, 66)")

	page.Type("[name=title]", "Émile")
	page.Click("form button")
	expect(page, textOf("li:last-child strong"), "Émile")
	page.Click("li:last-child input")
	expect(page, textOf(".summary"), "2 of 5 read")
	expect(page, styleOf("li:last-child strong", "textDecorationLine"), "line-through")
	expect(page, "Math.round(100 * document.querySelector('.fill').offsetWidth / document.querySelector('.track').offsetWidth)", "40")

	page.Click(".tabs button:last-child")
	expect(page, "document.querySelectorAll('li').length", "2")
	page.Click("li button")
	expect(page, textOf(".summary"), "1 of 4 read")
	page.Click("li button")
	expect(page, textOf(".empty"), "This shelf is empty.")
}

func TestPageFromLibrarySources(t *testing.T) {
	result := must(bundle.Build(t.Context(), bundle.Config{
		Root: "testdata/library", Outdir: t.TempDir(), Vue: vuePackage(t), Development: true,
		Aliases: map[string]string{"buefy": filepath.Join(must(corpus.Dir())(t), "buefy")},
	}))(t)
	page := browser.Open(t, host(t, http.FileServer(http.Dir(result.Outdir))))
	expect(page, textOf("#state"), "false 1 0")
	page.Click(".switch")
	page.Click(".b-numberinput .plus button")
	page.Click(".tabs li:last-child a")
	expect(page, textOf("#state"), "true 2 1")
	page.Click("#open")
	expect(page, "document.querySelector('#hidden').checkVisibility()", "true")
	noProblems(t, page)
}

func TestServerReloadsAndShowsErrors(t *testing.T) {
	root := t.TempDir()
	component := func(template string) string {
		return "<template>" + template + "</template>\n<style lang=scss>@use 'theme'; p { color: theme.$ink }</style>"
	}
	put(t, root, "main.js", "import { createApp } from 'vue'\nimport App from './App.vue'\ncreateApp(App).mount('#app')")
	put(t, root, "App.vue", component("<p>one</p>"))
	put(t, root, "_theme.scss", "$ink: red;")
	server := must(bundle.NewServer(bundle.ServerConfig{
		Config: bundle.Config{Root: root, Entries: []string{"main.js"}, Vue: vuePackage(t), Development: true},
	}))(t)
	defer server.Close()
	page := browser.Open(t, host(t, server))
	expect(page, textOf("p"), "one")

	put(t, root, "App.vue", component("<p>two</p>"))
	expect(page, textOf("p"), "two")
	put(t, root, "_theme.scss", "$ink: blue;")
	expect(page, "document.querySelector('p') && "+styleOf("p", "color"), "rgb(0, 0, 255)")

	put(t, root, "App.vue", component("<img src=x onerror=window.ran=1><p>"))
	page.Wait(textOf("#vuec-errors") + "?.includes('App.vue:1:43: Element is missing end tag')")
	expect(page, textOf("#vuec-errors")+".includes('<img src=x') && !document.querySelector('img')", "true")

	put(t, root, "App.vue", component("<p>three</p>"))
	expect(page, textOf("p")+" + !document.querySelector('#vuec-errors')", "threetrue")
	noProblems(t, page)
}
