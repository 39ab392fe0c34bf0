package bundle

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/locate"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

func TestJavaScript(t *testing.T) {
	const source = "<template>{{ n as number }}</template>\n<script setup lang=ts>\ntype T = number\nconst n: T = marker()\n</script>"
	file, err := sfc.Parse("A.vue", source, options.WithSourceMap(true))
	if err != nil {
		t.Fatal(err)
	}
	module, err := file.Compile()
	if err != nil {
		t.Fatal(err)
	}
	code, data, err := JavaScript(module)
	if err != nil || strings.Contains(code, "number") {
		t.Fatalf("got %v and:\n%s", err, code)
	}
	sourceMap, err := locate.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if place, err := find(sourceMap, code, "marker"); err != nil || place.File != "A.vue" || place.Line != 4 {
		t.Errorf("got %v, %v", place, err)
	}
}

// find returns the source of the first occurrence of text in ASCII code.
func find(m *locate.Map, code, text string) (locate.Place, error) {
	before, _, _ := strings.Cut(code, text)
	return m.Find(1+strings.Count(before, "\n"), len(before)-strings.LastIndexByte(before, '\n'))
}
