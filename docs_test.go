package vuec_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// projectFiles returns the text of the files with an extension, by path.
func projectFiles(t *testing.T, extension string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
			return fs.SkipDir
		case path.Ext(name) == extension:
			var text []byte
			text, err = os.ReadFile(name)
			files[name] = strings.ReplaceAll(string(text), "\r\n", "\n")
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d %s files: %v", len(files), extension, err)
	}
	return files
}

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	link    = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	code    = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
)

// Each snippet is a piece of a Go file, and so is compiled with it.
func TestGoSnippetsInTheDocsAreRealCode(t *testing.T) {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	var all strings.Builder
	for _, file := range projectFiles(t, ".go") {
		all.WriteString(squeezed(file))
	}
	for name, page := range projectFiles(t, ".md") {
		for _, block := range goBlock.FindAllStringSubmatch(page, -1) {
			if !strings.Contains(all.String(), squeezed(block[1])) {
				t.Errorf("%s: no Go file has\n%s", name, block[1])
			}
		}
	}
}

func TestLinksInTheDocsLeadToFiles(t *testing.T) {
	for name, page := range projectFiles(t, ".md") {
		for _, target := range link.FindAllStringSubmatch(code.ReplaceAllString(page, ""), -1) {
			if _, err := os.Stat(path.Join(path.Dir(name), target[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
