package main

import (
	"bytes"
	"context"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/manifest"
)

// installedVue returns the folder into which npm has put Vue, or "".
func installedVue() string {
	for _, dir := range []string{"examples/shop/node_modules/vue", "node_modules/vue"} {
		if _, err := os.Stat(dir); err == nil {
			return dir
		}
	}
	return ""
}

// A client is what the browser needs to hydrate the pages.
type client struct {
	manifest *manifest.Manifest
	files    map[string][]byte // by URL
}

// buildClient bundles the pages at start-up, so that the example is one command.
// A real shop would run "vuec build --islands pages" and embed the output.
func buildClient(views fs.FS, vue string, development bool) (*client, error) {
	vue, err := filepath.Abs(vue)
	if err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "shop")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	if err := os.CopyFS(root, views); err != nil {
		return nil, err
	}
	result, err := bundle.Build(context.Background(), bundle.Config{
		Root: root, Islands: []string{"pages"}, Vue: vue, Development: development,
	})
	if err != nil {
		return nil, err
	}
	c := &client{result.Manifest, map[string][]byte{}}
	for _, name := range result.Manifest.Files {
		if c.files["/"+name], err = os.ReadFile(filepath.Join(result.Outdir, name)); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *client) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file, ok := c.files[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(file))
}
