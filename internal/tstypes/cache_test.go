package tstypes_test

import (
	"io/fs"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/vuec/vuec/internal/tstypes"
)

func TestCacheNoticesChanges(t *testing.T) {
	now, old := time.Now(), time.Unix(1e9, 0)
	for name, times := range map[string][2]time.Time{
		"no times": {}, "a later time": {old, old.Add(time.Second)}, "the same recent time": {now.Add(time.Hour), now.Add(time.Hour)},
	} {
		t.Run(name, func(t *testing.T) {
			fsys := fstest.MapFS{}
			cache := tstypes.NewCache(tstypes.Config{})
			c := setup(t, "import { P } from './p'; defineProps<P>()")
			check := func(want string) {
				t.Helper()
				if got := c.Describe(c.Resolver(cache.View(fsys)))[0]; got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
			check(`error Failed to resolve import source "./p".`)
			fsys["p/index.ts"] = &fstest.MapFile{Data: []byte("export type P = { a: string }"), ModTime: times[0]}
			check("a:String")
			fsys["p/index.ts"] = &fstest.MapFile{Data: []byte("export type P = { a: number }"), ModTime: times[1]}
			check("a:Number")
			fsys["p.ts"] = &fstest.MapFile{Data: []byte("\ufeffexport type P = {\r\n  nearer: 1\r\n}")}
			check("nearer:Number")
		})
	}
}

func TestCacheParsesOnce(t *testing.T) {
	parsed := 0
	fsys := fstest.MapFS{"P.vue": {Data: []byte("export type P = {}")}}
	cache := tstypes.NewCache(tstypes.Config{
		Scripts: func(_, source string) []tstypes.Script {
			parsed++
			return []tstypes.Script{{To: len(source), Lang: "ts"}}
		},
	})
	c := setup(t, "import { P } from './P.vue'; defineProps<P>()")
	for range 3 {
		c.Describe(c.Resolver(cache.View(fsys)))
	}
	if parsed != 1 {
		t.Errorf("parsed %d times", parsed)
	}
}

func TestLinkedPackage(t *testing.T) {
	const store = "node_modules/.pnpm/a@1/node_modules/"
	fsys := fstest.MapFS{
		"node_modules/a":       {Mode: fs.ModeSymlink, Data: []byte(".pnpm/a@1/node_modules/a")},
		store + "a/index.d.ts": {Data: []byte("export * from 'b'")},
		store + "b/index.d.ts": {Data: []byte("export type P = { b: 1 }")},
	}
	c := setup(t, "import { P } from 'a'; defineProps<P>()")
	if got := c.Describe(c.Resolver(tstypes.NewCache(tstypes.Config{}).View(fsys)))[0]; got != "b:Number" {
		t.Errorf("got %q", got)
	}
}

func TestWithoutFiles(t *testing.T) {
	c := setup(t, "import { P } from 'a'; defineProps<P>()")
	if got := c.Describe(c.Resolver(tstypes.NewCache(tstypes.Config{}).View(nil)))[0]; got != `error Failed to resolve import source "a".` {
		t.Errorf("got %q", got)
	}
}

func TestConcurrentResolvers(t *testing.T) {
	const name = "src/App.vue"
	fsys, cache := loadArchive(t, "testdata/imports.txtar")
	_, other := loadArchive(t, "testdata/imports.txtar")
	c := component(t, name, string(fsys[name].Data))
	want := c.Describe(c.Resolver(other.View(fsys)))
	views := []*tstypes.View{cache.View(fsys), cache.View(fsys)}
	var group sync.WaitGroup
	for i := range 64 {
		group.Go(func() {
			if got := c.Describe(c.Resolver(views[i%2])); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
	group.Wait()
}

func TestAliases(t *testing.T) {
	fsys := fstest.MapFS{"app/tsconfig.json": {Data: []byte(
		`{"compilerOptions": {"paths": {"~/*": ["./src/*", "./more/*"], "#/*": ["*"], "one": ["./one.ts"], "x/*": ["./*.ts"]}}}`)}}
	view := tstypes.NewCache(tstypes.Config{}).View(fsys)
	if got, want := view.Aliases("app/src/A.vue"), (map[string]string{"~": "app/src", "#": "app"}); !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := view.Aliases("A.vue"); len(got) > 0 {
		t.Errorf("got %q without a tsconfig", got)
	}
}
