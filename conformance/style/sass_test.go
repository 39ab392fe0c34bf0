package style

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/sfc/sass"
)

func TestSass(t *testing.T) {
	fsys := fstest.MapFS{}
	for name, text := range map[string]string{
		"src/thème/_index.scss":        "\ufeff@forward 'colors';\r\n.logo { background: url(logo.png) }\r\n",
		"src/thème/_colors.sass":       "@use 'kit'\n$ink: kit.$red\n",
		"src/_broken.scss":             "\n/* 😀 */ a { b: $missing }",
		"node_modules/kit/_index.scss": "$red: #f00;",
	} {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	styles := sass.New(sass.Config{})
	defer func() {
		if err := styles.Close(); err != nil {
			t.Error(err)
		}
	}()
	compile := func(style string) (*sfc.Module, error) {
		fsys["src/A.vue"] = &fstest.MapFile{Data: []byte("<template>é</template>\n" + style)}
		c, err := sfc.New(fsys, sfc.Config{StyleLanguages: styles.Languages()})
		if err != nil {
			t.Fatal(err)
		}
		return c.Compile("src/A.vue")
	}

	for _, style := range []string{
		"<style lang=scss scoped>@use 'thème' as t; .a { &-b :deep(i) { color: t.$ink; top: v-bind(x) } }</style>",
		"<style lang=sass scoped>\n@use './thème' as t\n.a\n  &-b :deep(i)\n    color: t.$ink\n    top: v-bind(x)\n</style>",
	} {
		module, err := compile(style)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{".a-b[" + module.ScopeID + "] i", "color: #f00", "top: var(--", "url(thème/logo.png)"} {
			if !strings.Contains(module.CSS(), want) {
				t.Errorf("no %q in:\n%s", want, module.CSS())
			}
		}
		if !slices.Contains(module.Deps, "node_modules/kit/_index.scss") {
			t.Errorf("dependencies: %q", module.Deps)
		}
	}

	for source, want := range map[string]string{
		"/* é */ a { b: $no }": "src/A.vue:2:33: Undefined variable.",
		"\n@use 'absent';":     "src/A.vue:3:1: Can't find stylesheet to import.",
		"@use 'broken';":       "src/_broken.scss:2:17: Undefined variable.",
	} {
		if _, err := compile("<style lang=scss>" + source + "</style>"); err == nil || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}
