package diag

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/ast"
)

func TestFrame(t *testing.T) {
	for _, c := range []struct {
		src        string
		start, end int32
		want       string
	}{
		{"", 0, 0, "1 |\n  | ^"},
		{"ab", 2, 9, "1 | ab\n  |   ^"},
		{"ab", -2, 0, "1 | ab\n  | ^"},
		{"\t中x\r\n", 4, 5, "1 |   中x\n  |     ^"},
		{"a\x1b[1m", 0, 1, "1 | a\uFFFD[1m\n  | ^"},
		{"ab\ncd", 1, 4, "1 | ab\n  |  ^\n2 | cd\n  | ^"},
	} {
		if got := Frame(ast.NewLineIndex(c.src), ast.Span{Start: c.start, End: c.end}); got != c.want {
			t.Errorf("%q:\n%s\nwant:\n%s", c.src, got, c.want)
		}
	}
}

func TestFrameIsBounded(t *testing.T) {
	line := strings.Repeat("é", 5000) + "HERE" + strings.Repeat("x", 5000) + "\n"
	src := strings.Repeat(line, 50)
	got := Frame(ast.NewLineIndex(src), ast.Span{Start: 10000, End: int32(len(src))})
	if len(got) > 2000 || !strings.Contains(got, "éHERE") {
		t.Errorf("%d bytes:\n%.2000s", len(got), got)
	}
}
