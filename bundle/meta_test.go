package bundle

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/locate"
)

func TestURLsOfFiles(t *testing.T) {
	config := app(t, files{
		"main.js": `import "kit"; import data from "./a.png?inline"
			console.log(data, new URL("./a.png", import.meta.url), new URL("./absent.png", import.meta.url), "new URL('./b.png', import.meta.url)")
			new Worker(new URL("./work.ts", import.meta.url))`,
		"a.png": "a", "b.png": "b", "work.ts": `import { n } from "./n"; postMessage(n as number)`, "n.js": "export const n = 4711",
		"node_modules/kit/index.js": `fetch(new URL("kit.wasm", import.meta.url))`, "node_modules/kit/kit.wasm": "wasm",
	})
	config.Entries = []string{"main.js"}
	m, out := built(t, config)
	if len(m.Assets) != 3 || out[m.Assets["a.png"]] != "a" || out[m.Assets["node_modules/kit/kit.wasm"]] != "wasm" {
		t.Errorf("assets: %v", m.Assets)
	}
	contains(t, out[m.Assets["work.ts?built"]], "postMessage(4711)")
	contains(t, out[m.Entries["main.js"].Script], m.Assets["a.png"], m.Assets["work.ts?built"], `new URL("./absent.png"`, "data:image/png")
}

func TestWorkerThatStartsItself(t *testing.T) {
	_, err := Build(t.Context(), app(t, smallApp, files{"src/main.ts": `import W from "./main.ts?worker"; new W()`}))
	if err == nil || !strings.Contains(err.Error(), "src/main.ts needs its own URL") {
		t.Errorf("got %v", err)
	}
}

func TestExpansionKeepsPositions(t *testing.T) {
	source := "<script setup>\nconsole.log(import.meta.glob(\n'./é*.js'), new URL('./logo.png', import.meta.url), marker)\n</script>"
	config := app(t, smallApp, files{"src/App.vue": source})
	config.SourceMap = true
	m, out := built(t, config)
	script := m.Entries["src/main.ts"].Script
	sourceMap, err := locate.Parse([]byte(out[script+".map"]))
	if err != nil {
		t.Fatal(err)
	}
	if place, err := find(sourceMap, out[script], "marker"); err != nil || place.Line != 3 || place.Column != 53 {
		t.Errorf("got %v, %v", place, err)
	}
}

func TestDynamicImportThroughAnAlias(t *testing.T) {
	m, out := built(t, app(t, smallApp, files{"src/main.ts": "import(`@/ui/${location.hash}.vue`); import(`@/${name}.vue`)"}))
	contains(t, out[m.Entries["src/main.ts"].Script], `"./ui/Child \xE9.vue":()=>import(`, "`./ui/${location.hash}.vue`", `"./App.vue":`)
}
