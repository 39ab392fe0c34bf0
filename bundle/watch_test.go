package bundle

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestWatch(t *testing.T) {
	config := app(t, smallApp)
	for name := range smallApp { // old enough for the cache
		if err := os.Chtimes(filepath.Join(config.Root, name), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	var latest atomic.Value
	latest.Store("")
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		done <- Watch(ctx, config, func(result *Result, err error) {
			var script []byte
			if err == nil {
				script, err = os.ReadFile(result.Outdir + result.Manifest.Entries["src/main.ts"].Script)
			}
			latest.Store(string(script) + describe(err))
		})
	}()
	for _, step := range []struct {
		change files
		want   string
	}{
		{nil, "first:{}"},
		{files{"src/types.ts": "export interface Props { second: string }"}, "second:{}"},
		{files{"src/main.ts": "import './new/deep/a'"}, "Could not resolve"},
		{files{"src/new/deep/a.js": "console.log('arrived')"}, "arrived"},
		{files{"src/new/deep/a.js": "console.log('edited')"}, "edited"},
		{files{"src/main.ts": "console.log('all', import.meta.env, import.meta.glob('./new/*.md', { query: 'raw', eager: true }))"}, `"all"`},
		{files{"src/new/post.md": "posted"}, "posted"},
		{files{"src/new/post.md": "revised"}, "revised"},
		{files{".env.local": "VITE_A=configured"}, "configured"},
	} {
		put(t, config.Root, step.change)
		eventually(t, step.want, func() bool { return strings.Contains(latest.Load().(string), step.want) })
	}
	cancel()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
