package manifest_test

import (
	"fmt"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/manifest"
)

func Example() {
	dist := fstest.MapFS{manifest.FileName: {Data: []byte(
		`{"entries": {"src/main.ts": {"script": "/assets/main-5KQ2ZB7A.js"}}}`,
	)}}

	m, err := manifest.Read(dist)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Entries["src/main.ts"].Tags())
	// Output: <script type="module" src="/assets/main-5KQ2ZB7A.js"></script>
}

func TestTagsEscapeURLs(t *testing.T) {
	got := manifest.Entry{Styles: []string{`/a"b.css`}, Imports: []string{"/c&d.js"}}.Tags()
	if want := `<link rel="stylesheet" href="/a&#34;b.css"><link rel="modulepreload" href="/c&amp;d.js">`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestReadNamesABrokenFile(t *testing.T) {
	_, err := manifest.Read(fstest.MapFS{manifest.FileName: {Data: []byte("{")}})
	if err == nil || !strings.Contains(err.Error(), manifest.FileName) {
		t.Errorf("got %v", err)
	}
}
