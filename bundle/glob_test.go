package bundle

import (
	"regexp"
	"strings"
	"testing"
)

var globbed = files{
	"src/a/one.js": "", "src/a/two.ts": "", "src/a/deep/three.js": "", "src/a/.hidden.js": "",
	"src/a/node_modules/four.js": "", "lib/five.js": "",
}

func TestGlobKeys(t *testing.T) {
	key := regexp.MustCompile(`"([^"]+)": \(\) =>`)
	for arguments, want := range (files{
		`"./a/*.js"`:                           "./a/one.js",
		`"./*.js"`:                             "",
		`"./none/*.js"`:                        "",
		`"./a/**/*.{js,ts}"`:                   "./a/deep/three.js ./a/one.js ./a/two.ts",
		`["./a/**", "!./a/deep/*"]`:            "./a/one.js ./a/two.ts",
		`["../lib/*", "./a/*", "!**/o*"]`:      "../lib/five.js ./a/two.ts",
		`["/lib/*", "@/a/*.ts", "~/*.js"]`:     "/lib/five.js /src/a/two.ts",
		`"./*.js", { base: "./a" }`:            "./one.js",
		`"./a/**/[.f]*", { exhaustive: true }`: "./a/.hidden.js ./a/node_modules/four.js",
	}) {
		config := app(t, globbed, files{"src/main.js": "console.log(import.meta.glob(" + arguments + "))"})
		config.Entries, config.Development, config.Aliases = []string{"src/main.js"}, true, files{"~": "./lib"}
		m, out := built(t, config)
		var got []string
		for _, match := range key.FindAllStringSubmatch(out[m.Entries["src/main.js"].Script], -1) {
			got = append(got, match[1])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", arguments, got, want)
		}
	}
}

func TestGlobErrorsNameTheirPlace(t *testing.T) {
	for arguments, want := range (files{
		"name":                    "the patterns and options must be literals",
		`"a/*"`:                   `the pattern "a/*" must start with`,
		`"./[a"`:                  `the pattern "[a" is not valid`,
		`"./*", { lazy: true }`:   `the option "lazy" is unknown`,
		`"./*", { eager: maybe }`: "the patterns and options must be literals",
	}) {
		source := "<template>a</template>\n<script setup>\nconst all = import.meta.glob(" + arguments + ")\n</script>"
		_, err := Build(t.Context(), app(t, smallApp, files{"src/App.vue": source}))
		if want = "src/App.vue:3:13: import.meta.glob: " + want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}
