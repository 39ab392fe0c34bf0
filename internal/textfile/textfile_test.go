package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/diag"
)

func TestDecode(t *testing.T) {
	for _, data := range []string{
		"é\nb", "é\r\nb", "é\rb", "\xef\xbb\xbfé\r\nb",
		"\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b",
	} {
		if got, err := Decode("f", []byte(data)); got != "é\nb" || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
	for data, want := range map[string]string{
		"\uFFFD\r\ncaf\xe9":   "f:2:4: The file is not valid UTF-8",
		"\xef\xbb\xbfcaf\xe9": "f:1:4: The file is not valid UTF-8",
		"<\x00p\x00":          "f:1:2: The file looks like UTF-16",
	} {
		if _, err := Decode("f", []byte(data)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", data, err, want)
		}
	}
}

func TestRead(t *testing.T) {
	fsys := fstest.MapFS{"a": {Data: []byte("1234")}}
	if got, err := Read(fsys, "a", 4); got != "1234" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Read(fsys, "b", 4); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing file: %v", err)
	}
	_, fileErr := Read(fsys, "a", 3)
	_, streamErr := ReadAll(strings.NewReader("1234"), "a", 3)
	if list := diag.From(errors.Join(fileErr, streamErr)); len(list) != 2 || list[0].Code != diag.SourceTooLarge {
		t.Errorf("over the limit: %v", list)
	}
}

func TestWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new é")
	path := filepath.Join(dir, "out.js")
	for _, want := range []string{"a long first version", "second"} {
		if err := Write(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
		if got, err := ReadFile(path, 100); got != want || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if err := Write(dir, nil); err == nil {
		t.Error("a folder was overwritten")
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}
