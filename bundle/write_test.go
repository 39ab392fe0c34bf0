package bundle

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/vuec/vuec/manifest"
)

func TestFailedBuildKeepsTheOutput(t *testing.T) {
	config := app(t, smallApp)
	built(t, config)
	before := tree(t, config.Root+"/dist")
	put(t, config.Root, files{"src/logo.png": "new", "src/ui/Child é.vue": "<template><p></template>"})
	if _, err := Build(t.Context(), config); err == nil || !maps.Equal(before, tree(t, config.Root+"/dist")) {
		t.Errorf("got %v, and the output may have changed", err)
	}
}

func TestOnlyOurOldFilesAreRemoved(t *testing.T) {
	config := app(t, smallApp, files{"dist/assets/mine.js": "mine", "dist/" + manifest.FileName: `{"files": ["../precious", "assets"]}`, "precious": "x"})
	first, _ := built(t, config)
	put(t, config.Root, files{"src/logo.png": "new"})
	second, out := built(t, config)
	if _, stale := out[first.Assets["src/logo.png"]]; stale || len(out) != len(second.Files)+2 {
		t.Errorf("old files remain among %d", len(out))
	}
	if out["/assets/mine.js"] != "mine" || !isFile(config.Root+"/precious") {
		t.Error("a file of the user's is gone")
	}
}

func TestInputsAreNotOverwritten(t *testing.T) {
	for _, outdir := range []string{".", "link", "public"} {
		config := app(t, smallApp)
		before := tree(t, config.Root)
		if config.Outdir = outdir; outdir == "link" {
			config.Outdir = t.TempDir() + "/link"
			if err := os.Symlink(config.Root, config.Outdir); err != nil {
				t.Fatal(err)
			}
		}
		if outdir == "public" {
			before["public/index.html"] = "mine"
			put(t, config.Root, before)
		}
		_, err := Build(t.Context(), config)
		if err == nil || !strings.Contains(err.Error(), "overwrite its input") || !maps.Equal(before, tree(t, config.Root)) {
			t.Errorf("%s: got %v", outdir, err)
		}
	}
}

func TestEntriesOfOneNameStayApart(t *testing.T) {
	config := app(t, files{"a/main.js": "console.log('a')", "b/main.js": "console.log('b')", "main.css": "a { top: 0 }"})
	config.Entries = []string{"a/main.js", "b/main.js", "main.css"}
	m, out := built(t, config)
	contains(t, out[m.Entries["a/main.js"].Script], `"a"`)
	contains(t, out[m.Entries["b/main.js"].Script], `"b"`)
	contains(t, out[m.Entries["main.css"].Styles[0]], "top:0")
}
