package golden

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReadAndFormat(t *testing.T) {
	const text = "Topic.\n{\"a\": 1, \"b\": 1}\n-- first {\"b\": 2} --\n<p/>\n-- want --\ncode\n\n-- second --\n\n-- want --\nmore\n\n"
	path := filepath.Join(t.TempDir(), "cases.txtar")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	f, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	want := []Case{
		{"first", map[string]any{"a": 1.0, "b": 2.0}, "<p/>", "code", `first {"b": 2}`},
		{"second", map[string]any{"a": 1.0, "b": 1.0}, "", "more", "second"},
	}
	if diff := cmp.Diff(want, f.Cases, cmp.AllowUnexported(Case{})); diff != "" {
		t.Error(diff)
	}
	if got := string(f.Format()); got != text {
		t.Errorf("formatted as %q", got)
	}
}
