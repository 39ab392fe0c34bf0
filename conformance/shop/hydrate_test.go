package shop

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/chromedp/chromedp"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/render"
)

type object = map[string]any

// A site is an app with both of its sides built, and a browser.
type site struct {
	*render.Renderer
	manifest *manifest.Manifest
	mux      *http.ServeMux
	url      string
	page     *browser.Page
}

func newSite(t *testing.T, root string, development bool) *site {
	result, err := bundle.Build(t.Context(), bundle.Config{
		Root: root, Outdir: t.TempDir(), Base: "/static/", Vue: vuePackage(t), Development: development, Islands: []string{"*.vue"},
	})
	if err != nil {
		t.Fatal(err)
	}
	opts := []render.Option{render.WithManifest(result.Manifest)}
	if development {
		opts = append(opts, render.WithDevelopment())
	}
	s := &site{manifest: result.Manifest, mux: http.NewServeMux()}
	if s.Renderer, err = render.Load(os.DirFS(root), opts...); err != nil {
		t.Fatal(err)
	}
	s.mux.Handle("/static/", http.StripPrefix("/static/", http.FileServer(http.Dir(result.Outdir))))
	server := httptest.NewServer(s.mux)
	t.Cleanup(server.Close)
	s.url, s.page = server.URL, browser.Open(t, "about:blank")
	return s
}

// visit serves a page at path, and waits for the browser to hydrate it.
func (s *site) visit(t *testing.T, path string, page templ.Component) {
	t.Helper()
	html, err := templ.ToGoHTML(t.Context(), page)
	if err != nil {
		t.Fatal(err)
	}
	s.mux.Handle(path, templ.Handler(templ.Raw(html)))
	s.page.Do(chromedp.Navigate(s.url + path))
	awaitHydration(s.page)
}

func (s *site) document(body render.View) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return s.RenderDocument(ctx, w, render.Document{Body: body})
	})
}

func (s *site) expect(t *testing.T, expression, want string) {
	t.Helper()
	if got := browser.Eval[string](s.page, "String("+expression+")"); got != want {
		t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func TestIslands(t *testing.T) {
	for name, development := range map[string]bool{"development": true, "production": false} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, "testdata/site", development)
			checkWidgets(t, s)
			checkHostileData(t, s)
			problems := s.page.Problems()
			for _, problem := range problems {
				if !strings.Contains(problem, "[vuec] Refused") && !strings.Contains(problem, "about:invalid") {
					t.Error(problem)
				}
			}

			// A real mismatch would have been seen.
			s.visit(t, "/mismatch", s.document(s.Island("Mismatch.vue", nil)))
			if now := s.page.Problems()[len(problems):]; !strings.Contains(strings.Join(now, ""), "mismatch") {
				t.Errorf("a mismatch gives %q", now)
			}
		})
	}
}

func checkWidgets(t *testing.T, s *site) {
	widgets := s.Island("Widgets.vue", object{"color": "rgb(1, 2, 3)", "due": time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), "note": "é & <b>"}).
		Provide("user", object{"name": "Ada"})
	s.visit(t, "/widgets", s.document(widgets.In("Layout.vue", nil)))
	s.expect(t, "document.querySelector('label').textContent", "Ada, by 2030")
	s.expect(t, "document.querySelector('label').control.value", "é & <b>")
	s.expect(t, "getComputedStyle(document.querySelector('label')).color", "rgb(1, 2, 3)")
	s.expect(t, "[document.forms[0].offsetWidth, document.images[0].naturalWidth]", "123,7")
	s.page.Click(".modal")
	awaitText(s.page, ".toast", "1")
	s.expect(t, "document.querySelector('meta[name=clicks]').content", "1")
}

// checkHostileData has an island in a templ page patch its attributes, and then
// make its elements anew.
func checkHostileData(t *testing.T, s *site) {
	const url, text = " JaVa\tScript:top.ran=", `"'></vuec-island><img src="data:," onerror="top.ran=1">`
	island := s.Island("Hostile.vue", object{"url": url + "1", "text": text, "attrs": object{".href": url + "2", ".innerHTML": text}})
	s.visit(t, "/hostile", templ.Join(templ.Raw("<!doctype html>"+s.manifest.Entries[manifest.Hydrate].Tags()), island))
	for _, clicks := range []string{"0", "1", "2"} {
		awaitText(s.page, "#again", clicks)
		s.expect(t, "[...links.querySelectorAll('*')].filter(el => /script:/.test(el.href ?? el.src ?? el.action ?? el.formAction)).map(el => el.outerHTML)", "")
		s.expect(t, "[text.title, text.textContent, document.images.length, window.ran]", text+","+text+",0,")
		s.page.Click("#again")
	}
	s.expect(t, "links.querySelectorAll('a[href=\"about:invalid\"]').length", "8")
}
