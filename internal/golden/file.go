// Package golden holds templates together with what Vue makes of them, so
// that tests can compare with the reference without running it.
//
// A file is a txtar archive. Its comment ends with the options of all its
// cases, as JSON. A case is a section with a name, optionally more options,
// and the template; the section after it is recorded:
//
//	{"mode": "module"}
//	-- a name {"hoistStatic": true} --
//	<p/>
//	-- want --
//
// To add a case, write its first section and run "go run ./cmd/record" in the
// conformance folder.
package golden

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
)

const wantSection = "want"

// A File is a list of cases.
type File struct {
	comment []byte
	Cases   []Case
}

// A Case is a template with its options and its recorded outcome.
type Case struct {
	Name    string
	Options map[string]any // by Vue's names
	Source  string
	Want    string // see Outcome.Text; empty until it is recorded
	heading string
}

// Read reads a file of cases.
func Read(path string) (*File, error) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		return nil, err
	}
	f := &File{comment: archive.Comment}
	for _, section := range archive.Files {
		if section.Name == wantSection && len(f.Cases) > 0 {
			f.Cases[len(f.Cases)-1].Want = strings.TrimSuffix(string(section.Data), "\n\n")
			continue
		}
		name, _, _ := strings.Cut(section.Name, " {")
		c := Case{Name: name, Source: strings.TrimSuffix(string(section.Data), "\n"), heading: section.Name}
		for _, text := range []string{string(archive.Comment), section.Name} {
			if start := strings.IndexByte(text, '{'); start >= 0 {
				if err := json.Unmarshal([]byte(text[start:]), &c.Options); err != nil {
					return nil, fmt.Errorf("%s: options of %q: %w", path, name, err)
				}
			}
		}
		f.Cases = append(f.Cases, c)
	}
	return f, nil
}

// Format returns the file's text.
func (f *File) Format() []byte {
	archive := &txtar.Archive{Comment: f.comment}
	for _, c := range f.Cases {
		archive.Files = append(archive.Files,
			txtar.File{Name: c.heading, Data: []byte(c.Source + "\n")},
			txtar.File{Name: wantSection, Data: []byte(c.Want + "\n\n")})
	}
	return txtar.Format(archive)
}
