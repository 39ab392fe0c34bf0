package tstypes_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/internal/tstypes/typestest"
)

func files(archive *txtar.Archive) fstest.MapFS {
	fsys := fstest.MapFS{}
	for _, file := range archive.Files {
		fsys[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return fsys
}

func loadArchive(t testing.TB, path string) (fstest.MapFS, *tstypes.Cache) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	fsys := files(archive)
	globals, _ := fs.Glob(fsys, "globals/*")
	return fsys, tstypes.NewCache(tstypes.Config{Scripts: typestest.Scripts, GlobalFiles: globals})
}

func component(t testing.TB, name, source string) *typestest.Component {
	t.Helper()
	c, err := typestest.Parse(name, source)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func setup(t testing.TB, script string) *typestest.Component {
	return component(t, "App.vue", "<script>"+script+"</script>")
}

func TestRecordedAnswers(t *testing.T) {
	for _, archive := range []string{"local", "imports", "tsconfig"} {
		fsys, cache := loadArchive(t, filepath.Join("testdata", archive+".txtar"))
		for name, want := range fsys {
			name, ok := strings.CutSuffix(name, ".want")
			if !ok {
				continue
			}
			t.Run(archive+"/"+name, func(t *testing.T) {
				c := component(t, name, string(fsys[name].Data))
				got := strings.Join(c.Describe(c.Resolver(cache.View(fsys))), "\n") + "\n"
				if diff := cmp.Diff(string(want.Data), got); diff != "" {
					t.Errorf("(-Vue +ours)\n%s", diff)
				}
			})
		}
	}
}

// doubling declares T1 to T60, each from its predecessor by the pattern.
func doubling(first, pattern string) string {
	script := first
	for i := 1; i <= 60; i++ {
		script += "\n" + strings.NewReplacer("NEW", fmt.Sprint("T", i), "OLD", fmt.Sprint("T", i-1)).Replace(pattern)
	}
	return script + "\n"
}

func TestLimits(t *testing.T) {
	const circular, large = "error Type refers to itself", "error Type is too large"
	fsys := files(txtar.Parse([]byte(`
-- a.ts --
export type { Loop } from './b'
export * from './b'
-- b.ts --
export type { Loop } from './a'
export * from './a'
export type Found = { found: 1 }
`)))
	for _, test := range []struct{ script, want string }{
		{`type A = B; type B = A; defineProps<A>()`, circular},
		{`type A = A | A; defineProps<{ a: A }>()`, circular},
		{`type A = A | A; defineModel<A>()`, circular},
		{`type A = 'a' | A; defineEmits<(e: A) => void>()`, circular},
		{`interface A extends A {}; defineProps<A>()`, circular},
		{`type A<T> = A<T[]>; defineProps<A<1>>()`, circular},
		{`type A<T = T> = T; defineProps<A>()`, circular},
		{`type A = A; defineProps<A[number]>()`, circular},
		{`type A = A; defineProps<Pick<{}, A>>()`, circular},
		{`import { Loop } from './a'; defineProps<Loop>()`, circular},
		{`defineProps<A` + strings.Repeat("['a']", 100_000) + `>()`, circular},
		{`import { Found } from './a'; defineProps<Found>()`, "found:Number"},
		{`import { Absent } from './a'; defineProps<Absent>()`, "error Unresolvable type reference"},
		{`interface Tree { parent: Tree; children: Tree[] } defineProps<Tree>()`, "parent:Object children:Array"},
		{doubling(`type T0 = 'a'`, `type NEW = OLD | OLD`) + `defineProps<{ a: T60 }>()`, "a:String"},
		{doubling(`type T0 = 'a'`, `type NEW = OLD | OLD`) + `defineProps<{ [K in T60]: 1 }>()`, large},
		{doubling(`type T0 = 'a'`, `type NEW = OLD | OLD`) + `defineEmits<(e: T60) => void>()`, large},
		{doubling(`type T0 = { a: 1 }`, `type NEW = OLD & OLD`) + `defineProps<T60>()`, large},
		{doubling(`type T0 = () => void`, `type NEW = OLD & OLD`) + `defineProps<T60>()`, large},
		{doubling(`type T0<X> = X`, `type NEW<X> = OLD<X> | OLD<X>`) + `defineModel<T60<1>>()`, large},
		{doubling(`type T0 = 'a' | 'b'`, "type NEW = `${OLD}${OLD}`") + `defineProps<{ [K in T60]: 1 }>()`, large},
		{doubling(`type T0 = 'a'`, "type NEW = `${OLD}${OLD}`") + `defineProps<{ [K in T60]: 1 }>()`, large},
	} {
		c := setup(t, test.script)
		if got := c.Describe(c.Resolver(tstypes.NewCache(tstypes.Config{}).View(fsys)))[0]; !strings.HasPrefix(got, test.want) {
			t.Errorf("%.80s\ngot  %.80s\nwant %s", test.script, got, test.want)
		}
	}
}

func TestErrorPosition(t *testing.T) {
	fsys := fstest.MapFS{
		"keys.ts":   {Data: []byte("export type P = { [key]: 1 }")},
		"syntax.ts": {Data: []byte("export type P = = 1")},
	}
	for source, want := range map[string]string{"./keys": "keys.ts key]: 1 }", "./syntax": "syntax.ts = 1", "./gone": "App.vue P>()</script>"} {
		c := setup(t, "import { P } from '"+source+"'; defineProps<P>()")
		_, err := c.Resolver(tstypes.NewCache(tstypes.Config{}).View(fsys)).Props(c.Macros[0].TypeArguments.Params[0])
		failure, ok := errors.AsType[*tstypes.Error](err)
		if !ok || failure.File+" "+failure.Source[failure.From:] != want {
			t.Errorf("%s: got %#v, want an error at %q", source, err, want)
		}
	}
}

func TestDeps(t *testing.T) {
	fsys, cache := loadArchive(t, "testdata/tsconfig.txtar")
	view := cache.View(fsys)
	fsys["src/all.ts"] = &fstest.MapFile{Data: []byte("export * from './a'")}
	c := component(t, "src/App.vue", "<script>import { A } from '@/all'; import { B } from './exact'; defineProps<A>()</script>")
	want := []string{
		"config/paths.json", "node_modules/@preset/tsconfig/dom.json", "src/a.ts", "src/all.ts",
		"tools/tsconfig.json", "tsconfig.app.json", "tsconfig.json",
	}
	for range 2 { // the second time, all answers come from the view's memory
		r := c.Resolver(view)
		if c.Describe(r); !slices.Equal(r.Deps(), want) {
			t.Errorf("got %q, want %q", r.Deps(), want)
		}
	}
}

func FuzzResolve(f *testing.F) {
	fsys, cache := loadArchive(f, "testdata/imports.txtar")
	local, _ := loadArchive(f, "testdata/local.txtar")
	f.Add(string(fsys["src/App.vue"].Data))
	for _, file := range local {
		f.Add(string(file.Data))
	}
	view := cache.View(fsys)
	f.Fuzz(func(t *testing.T, source string) {
		c, err := typestest.Parse("src/Fuzz.vue", source)
		if err != nil {
			return
		}
		for _, call := range c.Macros {
			_, err := c.Resolver(view).Props(call.TypeArguments.Params[0])
			if e, ok := errors.AsType[*tstypes.Error](err); ok && (e.From > e.To || e.To > len(e.Source)) {
				t.Errorf("error at %d-%d in a source of %d bytes", e.From, e.To, len(e.Source))
			}
		}
		c.Describe(c.Resolver(view))
	})
}
