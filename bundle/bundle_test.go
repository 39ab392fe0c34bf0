package bundle

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/locate"
	"github.com/vuec/vuec/manifest"
)

type files = map[string]string

var smallApp = files{
	"index.html":      `<link rel="icon" href="/icon.svg"><script type="module" src="/src/main.ts"></script><div id="app"></div>`,
	"public/icon.svg": "<svg/>",
	"src/main.ts":     "import App from './App.vue'\nconsole.log(App, import.meta.env.MODE)\n",
	"src/types.ts":    "export interface Props { first: string }\n",
	"src/logo.png":    "logo",
	"src/App.vue": `<script setup lang="ts">
import type { Props } from './types'
import Child from '@/ui/Child é.vue'
defineProps<Props>()
console.warn('marker')
</script>
<template><img src="./logo.png"><Child /></template>
<style scoped>
.parent { background: url(./logo.png) }
</style>
`,
	"src/ui/Child é.vue": "<template><p>héllo</p></template>\n<style>\n.child { top: 0 }\n</style>\n",
}

// app writes the sets of files, later ones over earlier, into a new folder.
func app(t *testing.T, sets ...files) Config {
	t.Helper()
	config := Config{Root: realPath(t.TempDir()), External: []string{"vue"}}
	for _, set := range sets {
		put(t, config.Root, set)
	}
	return config
}

func put(t *testing.T, dir string, set files) {
	t.Helper()
	for name, text := range set {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func tree(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(file)
		found[relative(dir, file)] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// built returns the manifest of a build, and its files by URL.
func built(t *testing.T, config Config) (*manifest.Manifest, files) {
	t.Helper()
	result, err := Build(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	byURL := files{}
	for name, text := range tree(t, result.Outdir) {
		byURL[strings.TrimSuffix(config.Base, "/")+"/"+name] = text
	}
	return result.Manifest, byURL
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestBuild(t *testing.T) {
	for _, base := range []string{"", "/static", "https://cdn.example/a/", "./"} {
		config := app(t, smallApp)
		config.Base = base
		m, out := built(t, config)
		base = strings.TrimSuffix(base, "/")
		entry, logo := m.Entries["src/main.ts"], m.Assets["src/logo.png"]
		contains(t, out[base+"/index.html"], entry.Script, entry.Styles[0], `href="`+base+`/icon.svg"`, `<div id="app">`)
		contains(t, out[entry.Script], "first:{}", `"production"`, logo)
		contains(t, out[entry.Styles[0]], ".child{top:0}.parent[data-v-", "url("+logo+")")
		if out[logo] != "logo" || out[base+"/icon.svg"] != "<svg/>" {
			t.Errorf("base %q: assets are missing from %q", base, slices.Sorted(maps.Keys(out)))
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	_, want := built(t, app(t, smallApp))
	for name, save := range map[string]func(string) string{
		"CRLF": func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"BOM":  func(s string) string { return "\ufeff" + s },
		"UTF-16": func(s string) string {
			data := []byte{0xFF, 0xFE}
			for _, unit := range utf16.Encode([]rune(s)) {
				data = append(data, byte(unit), byte(unit>>8))
			}
			return string(data)
		},
	} {
		saved := maps.Clone(smallApp)
		for file, text := range saved {
			if !assetFile.MatchString(file) {
				saved[file] = save(text)
			}
		}
		config := app(t, saved)
		config.Entries = []string{`src\main.ts`}
		if _, got := built(t, config); !maps.Equal(got, want) {
			t.Errorf("%s: %s", name, cmp.Diff(want, got))
		}
	}
}

func TestImports(t *testing.T) {
	config := app(t, files{
		"app/main.js": `import a from "@/a"; import b from "~/b"; import raw from "./a.ts?raw"; import url from "./a.ts?url"
			import c from "./c.module.css"; import Shared from "../shared/Shared.vue"; import Kit from "kit/Kit.vue"
			console.log(a, b, raw, url, c.red, Shared, Kit, FLAG, __VUE_OPTIONS_API__ ? "options on" : "")`,
		"app/tsconfig.json":             `{"compilerOptions": {"paths": {"@/*": ["./mapped/*"]}}}`,
		"app/a.ts":                      `export default "near"`,
		"app/mapped/a.ts":               `export default "mapped"`,
		"app/lib/b.js":                  `export default "aliased"`,
		"app/c.module.css":              `.red { color: red }`,
		"shared/Shared.vue":             `<template>above the root</template>`,
		"node_modules/kit/Kit.vue":      `<script setup lang="ts">import type { P } from "types"; defineProps<P>()</script>`,
		"node_modules/types/index.d.ts": `export interface P { hoisted: string }`,
	})
	config.Root += "/app"
	config.Entries, config.Aliases, config.Define = []string{"main.js"}, files{"~": "./lib"}, files{"FLAG": `"defined"`}
	m, out := built(t, config)
	contains(t, out[m.Entries["main.js"].Script],
		`"mapped"`, `"aliased"`, `export default "near"`, m.Assets["a.ts"], "above the root", "hoisted:{}", `"defined"`, "options on")
}

func TestRootedPathsInTemplates(t *testing.T) {
	config := app(t, smallApp, files{"src/App.vue": `<template><img src="/icon.svg#a"><img src="/src/logo.png"><img src="/api/photo?id=1">
		<img src="photos/a b.png"><img src="cid:c"><img src="[[ url ]]"><img src=""><img src="~kit/k.m3u8"><svg><use href="#mark"/></svg></template>`,
		"node_modules/kit/k.m3u8": "k"})
	config.Base = "/base"
	m, out := built(t, config)
	contains(t, out[m.Entries["src/main.ts"].Script], `"/base/icon.svg`, m.Assets["src/logo.png"], `"/api/photo?id=1"`,
		`"photos/a b.png"`, `"cid:c"`, `"[[ url ]]"`, `"#mark"`, `"/base/assets/k-`)
}

func TestLazyComponentsShareTheStyleSheet(t *testing.T) {
	m, out := built(t, app(t, smallApp, files{"src/main.ts": "import('./App.vue')"}))
	sheets := slices.DeleteFunc(m.Files, func(name string) bool { return filepath.Ext(name) != ".css" })
	if contains(t, out[m.Entries["src/main.ts"].Styles[0]], ".parent"); len(sheets) != 1 {
		t.Errorf("style sheets: %v", sheets)
	}
}

func TestCustomElementCarriesItsStyles(t *testing.T) {
	m, out := built(t, app(t, smallApp, files{
		"src/main.ts":      "import Badge from './Badge.ce.vue'; console.log(Badge)",
		"src/Badge.ce.vue": "<template>a</template><style>:host { b: url(logo.png) }</style>",
	}))
	entry := m.Entries["src/main.ts"]
	if contains(t, out[entry.Script], `:host { b: url("`+m.Assets["src/logo.png"]); entry.Styles != nil {
		t.Errorf("the page has the styles too: %v", entry.Styles)
	}
}

func TestPostCSSGetsAWarning(t *testing.T) {
	for _, change := range []files{{"postcss.config.js": ""}, {"src/App.vue": "<template>a</template><style>a { @apply p-1 }</style>"}} {
		result, err := Build(t.Context(), app(t, smallApp, change))
		if err != nil {
			t.Fatal(err)
		}
		contains(t, result.Warnings.Error(), "PostCSS does not run")
	}
}

func TestVueRuntime(t *testing.T) {
	config := app(t, files{"a.js": `import { version } from "vue"; import "./b.js"; console.log(version)`, "b.js": `import "vue"`})
	config.Entries, config.External = []string{"a.js"}, nil
	if _, err := Build(t.Context(), config); err == nil || err.Error() != missingVue {
		t.Errorf("without Vue: %v", err)
	}
	put(t, config.Root, files{"node_modules/vue/index.js": `export const version = "installed"`, "lib/vue.js": `export const version = "given"`})
	for path, want := range (files{"": "installed", "lib/vue.js": "given"}) {
		config.Vue = path
		m, out := built(t, config)
		contains(t, out[m.Entries["a.js"].Script], want)
	}
}

func TestBrokenConfigIsNoMissingVue(t *testing.T) {
	config := app(t, files{"a.ts": `import "vue"`, "node_modules/vue/index.js": "", "tsconfig.json": "{"})
	config.Entries, config.External = []string{"a.ts"}, nil
	if _, err := Build(t.Context(), config); len(diag.From(err)) != 1 || !strings.HasPrefix(err.Error(), "tsconfig.json:1:2") {
		t.Errorf("got %v", err)
	}
}

func TestSourceMapsLeadToTheComponent(t *testing.T) {
	config := app(t, smallApp)
	config.SourceMap = true
	m, out := built(t, config)
	entry := m.Entries["src/main.ts"]
	for _, c := range []struct {
		url, text string
		line      int
	}{{entry.Script, "console.warn", 5}, {entry.Styles[0], ".parent", 9}} {
		sourceMap, err := locate.Parse([]byte(out[c.url+".map"]))
		if err != nil {
			t.Fatal(err)
		}
		place, err := find(sourceMap, out[c.url], c.text)
		if err != nil || place.File != "../../src/App.vue" || place.Line != c.line || place.Source != smallApp["src/App.vue"] {
			t.Errorf("%s: got %v, %v", c.text, place, err)
		}
	}
}

func TestErrorsNameTheirPlace(t *testing.T) {
	for want, change := range map[string]files{
		"src/App.vue:2:3: Element is missing end tag":     {"src/App.vue": "<template>\n  <p></template>"},
		`src/App.vue:4:15: Could not resolve "./no"`:      {"src/App.vue": "<template/>\n<script setup>\nconst a = 1\nimport b from './no'\n</script>"},
		`src/App.vue:2:13: Could not resolve "./no.png"`:  {"src/App.vue": "<template>\n  <img src=\"./no.png\"></template>"},
		`src/App.vue:3:8: Could not resolve "no.png"`:     {"src/App.vue": "<template>a</template>\n<style>\na { b: url(no.png) }</style>"},
		`src/main.ts:1:11: Unexpected ";"`:                {"src/main.ts": "const é = ;"},
		"src/main.ts:1:4: The file is not valid UTF-8":    {"src/main.ts": "// \xe9"},
		`index.html:2:1: Could not resolve "no.png"`:      {"index.html": "\n<img src=no.png>"},
		`the style language "less"`:                       {"src/main.ts": "import './a.less'", "src/a.less": ""},
		"vite.config.ts is not read":                      {"src/main.ts": "import '~/a'", "vite.config.ts": ""},
		`src/main.ts:1:8: Could not resolve "/src/no.ts"`: {"src/main.ts": "import '/src/no.ts'"},
		"would both be written to index.html":             {"public/index.html": ""},
	} {
		_, err := Build(t.Context(), app(t, smallApp, change))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

func TestDeepComponentsDoNotReachEsbuild(t *testing.T) {
	const n = 200_000
	for name, source := range (files{
		"template": "<template>" + strings.Repeat("<b>", n) + "</template>",
		"script":   "<script>export default " + strings.Repeat("(", n) + "</script>",
		"chain":    "<script>export default a" + strings.Repeat(".b()", n) + "</script>",
		"style":    "<template>a</template><style>" + strings.Repeat("a{", n) + "</style>",
	}) {
		_, err := Build(t.Context(), app(t, smallApp, files{"src/App.vue": source}))
		if e, ok := errors.AsType[*diag.Error](err); !ok || e.Code != diag.NestingTooDeep {
			t.Errorf("%s: got %.200v", name, err)
		}
	}
}

func TestCancelledBuildWritesNothing(t *testing.T) {
	config := app(t, smallApp)
	ctx, cancel := context.WithCancel(t.Context())
	config.Progress = func(int) { cancel() }
	if _, err := Build(ctx, config); !errors.Is(err, context.Canceled) || isDir(config.Root+"/dist") {
		t.Errorf("got %v", err)
	}
}

// eventually repeats check until it holds. Only a broken watcher makes it wait long.
func eventually(t *testing.T, what string, check func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !check(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never saw " + what)
		}
	}
}
