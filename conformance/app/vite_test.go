package app

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

// TestAppWrittenForVite uses an app with a router, a store, and the imports and
// variables that Vite offers.
func TestAppWrittenForVite(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, os.DirFS("testdata/vite")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(must(workspace.Install("app"))(t), "node_modules"), filepath.Join(root, "node_modules")); err != nil {
		t.Fatal(err)
	}
	put(t, root, ".env", "VITE_TITLE=Notes\nVITE_API=/api\nSERVER_ONLY=hidden\n")
	put(t, root, ".env.production", "VITE_API=${VITE_API}/v2\n")

	for api, development := range map[string]bool{"/api": true, "/api/v2": false} {
		server := must(bundle.NewServer(bundle.ServerConfig{Config: bundle.Config{Root: root, Base: "/notes/", Development: development}}))(t)
		t.Cleanup(func() { _ = server.Close() })
		must(server.Manifest())(t)
		page := browser.Open(t, host(t, server))
		expect(page, textOf("#env"), api)
		useViteApp(page)
		noProblems(t, page)
	}
}

func useViteApp(page *browser.Page) {
	expect(page, "document.title", "Notes")
	expect(page, styleOf("body", "margin"), "3px")
	expect(page, styleOf("nav", "padding"), "7px")
	expect(page, styleOf("#add", "color"), "rgb(1, 2, 3)")
	const badge = "document.querySelector('x-badge').shadowRoot.querySelector('b')"
	expect(page, "["+badge+".textContent, getComputedStyle("+badge+").margin]", "2,5px")
	page.Click("#add")
	page.Click("#files")
	expect(page, textOf("#count"), "2")
	expect(page, "location.pathname", "/notes/files")

	expect(page, "[...document.images].map(image => image.naturalWidth)", "11,11,12,12,12,13,14")
	expect(page, textOf("#posts"), "../posts/first.md,First")
	expect(page, styleOf("#posts", "padding"), "9px")
	expect(page, textOf("#greetings"), "Salut Hallo")
	expect(page, textOf("#doubled"), "40")
	expect(page, textOf("#print")+".includes('.print')", "true")
}
