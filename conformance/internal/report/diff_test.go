package report

import (
	"strings"
	"testing"
)

func TestDiff(t *testing.T) {
	for _, c := range []struct{ want, got, diff string }{
		{"a", "a", ""},
		{"a\nb\nc", "a\nx\nc", "@@ line 2 (- reference, + vuec)\n  a\n- b\n+ x\n"},
		{"a", "a\nb", "@@ line 2 (- reference, + vuec)\n  a\n+ b\n"},
	} {
		if diff := Diff(c.want, c.got); diff != c.diff {
			t.Errorf("Diff(%q, %q) = %q, want %q", c.want, c.got, diff, c.diff)
		}
	}
	long := strings.Repeat("a", 5000)
	if diff := Diff(long+"X"+long, long+"Y"+long); len(diff) > 500 || !strings.Contains(diff, "aYa") {
		t.Errorf("a long line is not clipped around the difference: %q", diff)
	}
}
