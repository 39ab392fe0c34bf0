package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/sfc"
	"github.com/vuec/vuec/render"
)

// A Loading says how much of the corpus loads, with no Go stand-ins.
type Loading struct {
	Total, Loaded map[string]int      // components, by library
	Reasons       map[string][]string // for each component that does not load, an error
}

// LoadCorpus loads each library as a project of its own.
func LoadCorpus() (*Loading, error) {
	files, err := sfc.Corpus()
	if err != nil {
		return nil, err
	}
	dir, err := corpus.Dir()
	if err != nil {
		return nil, err
	}
	entries := map[string][]string{}
	for _, file := range files {
		library, name, _ := strings.Cut(file.Name, "/")
		entries[library] = append(entries[library], name)
	}
	l := &Loading{map[string]int{}, map[string]int{}, map[string][]string{}}
	for _, library := range slices.Sorted(maps.Keys(entries)) {
		l.Total[library], l.Loaded[library] = len(entries[library]), len(entries[library])
		_, err := render.Load(os.DirFS(filepath.Join(dir, library)), render.WithEntries(entries[library]...))
		if err := l.add(library, err); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Loading) add(library string, loadErr error) error {
	joined, ok := loadErr.(interface{ Unwrap() []error })
	if !ok {
		return loadErr
	}
	for _, err := range joined.Unwrap() {
		e, ok := errors.AsType[*render.Error](err)
		if !ok {
			return err
		}
		l.Loaded[library] -= len(e.Affected)
		reason := reasonOf(e.Message)
		l.Reasons[reason] = append(l.Reasons[reason], slices.Repeat([]string{library + "/" + e.Error()}, len(e.Affected))...)
	}
	return nil
}

var (
	quoted         = regexp.MustCompile(`"[^"]*"`)
	missingPackage = regexp.MustCompile(`import the package "((?:@[^/"]*/)?[^/"]*)`)
)

// reasonOf returns a message without its names and its way out.
func reasonOf(message string) string {
	if name := missingPackage.FindStringSubmatch(message); name != nil {
		return "the package " + name[1] + " has no Go stand-in"
	} else if strings.HasPrefix(message, "import ") {
		return "an imported file is not in the package"
	}
	reason, _, _ := strings.Cut(quoted.ReplaceAllString(message, "…"), "\n")
	if !strings.Contains(reason, "Error: ") {
		reason, _, _ = strings.Cut(reason, ": ")
	}
	return reason
}

// Print writes the counts, and so many of the most common reasons with an example.
func (l *Loading) Print(w io.Writer, reasons int) {
	var loaded, total int
	for _, library := range slices.Sorted(maps.Keys(l.Total)) {
		fmt.Fprintf(w, "%-16s %4d of %4d\n", library, l.Loaded[library], l.Total[library])
		loaded, total = loaded+l.Loaded[library], total+l.Total[library]
	}
	fmt.Fprintf(w, "%d of %d components load\n", loaded, total)
	common := slices.SortedFunc(maps.Keys(l.Reasons), func(a, b string) int {
		return cmp.Or(len(l.Reasons[b])-len(l.Reasons[a]), strings.Compare(a, b))
	})
	for _, reason := range common[:min(reasons, len(common))] {
		fmt.Fprintf(w, "%5d %s\n      %.200s\n", len(l.Reasons[reason]), reason, l.Reasons[reason][0])
	}
}
