package srcmap_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-sourcemap/sourcemap"

	"github.com/vuec/vuec/srcmap"
)

func Example() {
	m := srcmap.New("a.html", "{{ name }}")
	m.Code = "print(_ctx.name)"
	m.Add(6, 3, "name")
	fmt.Println(string(m.JSON()))
	// Output: {"version":3,"sources":["a.html"],"sourcesContent":["{{ name }}"],"mappings":"MAAGA","names":["name"]}
}

func TestPastedMapsCountUTF16Units(t *testing.T) {
	inner := srcmap.New("b.html", "x\r\n😀中 "+strings.Repeat(" ", 100)+"two")
	inner.Add(len("'😀' + "), strings.Index(inner.Sources[0].Content, "two"), "two")
	outer := srcmap.New("a.js", "\n\n  one")
	outer.Code = "one\n\n  '😀' + two"
	outer.Add(0, 0, "")
	outer.Add(0, 4, "one")
	outer.Append(inner, len("one\n\n  "))

	read, err := sourcemap.Parse("", outer.JSON())
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[[2]int]string{{1, 0}: "a.js one 3:2", {3, 9}: "b.html two 2:104"} {
		file, name, line, column, _ := read.Source(at[0], at[1])
		if got := fmt.Sprintf("%s %s %d:%d", file, name, line, column); got != want {
			t.Errorf("%v maps to %s, want %s", at, got, want)
		}
	}
	if s, _ := outer.Lookup(len(outer.Code)); outer.Name(s) != "two" {
		t.Errorf("the end of the code maps to %+v", s)
	}
}
