package sass

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/bep/godartsass/v2"

	"github.com/vuec/vuec/internal/textfile"
)

const (
	// scheme marks our files. With "file:", Dart Sass would read the disk itself.
	scheme      = "vuec"
	maxFileSize = 16 << 20
)

// A resolver finds and reads the imports of one block.
type resolver struct {
	Config
	fsys  fs.FS
	entry string

	read  []string
	texts map[string]string // as given to Dart Sass, by path
}

func pathOf(address string) (string, bool) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != scheme {
		return "", false
	}
	return strings.TrimPrefix(u.Path, "/"), true
}

// CanonicalizeURL returns the address of the file that an import means, or "".
// For an import in an imported file, Dart Sass first asks with the address
// relative to that file, and then with the import as it is written.
func (r *resolver) CanonicalizeURL(address string) (string, error) {
	if r.fsys == nil {
		return "", nil
	}
	name, absolute := pathOf(address)
	var err error
	if absolute {
		name, err = r.file(name)
	} else if name, err = url.PathUnescape(address); err == nil {
		name, err = r.search(name)
	}
	if name == "" || err != nil {
		return "", err
	}
	return (&url.URL{Scheme: scheme, Path: "/" + name}).String(), nil
}

func (r *resolver) search(name string) (string, error) {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '/') {
		if folder, ok := r.Aliases[name[:end]]; ok {
			if found, err := r.file(path.Join(folder, name[end:])); found != "" || err != nil {
				return found, err
			}
		}
	}
	for _, folder := range append([]string{path.Dir(r.entry)}, r.LoadPaths...) {
		if found, err := r.file(path.Join(folder, name)); found != "" || err != nil {
			return found, err
		}
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "~"), "pkg:")
	for folder := path.Dir(r.entry); ; folder = path.Dir(folder) {
		target := path.Join(folder, "node_modules", name)
		if found, err := r.file(r.packageEntry(target)); found != "" || err != nil || folder == path.Dir(folder) {
			return found, err
		}
	}
}

// packageEntry returns the style sheet that a package's folder stands for.
func (r *resolver) packageEntry(folder string) string {
	var fields struct{ Sass, Style string }
	text, err := textfile.Read(r.fsys, path.Join(folder, "package.json"), maxFileSize)
	if err != nil || json.Unmarshal([]byte(text), &fields) != nil {
		return folder
	}
	return path.Join(folder, cmp.Or(fields.Sass, fields.Style))
}

var syntaxes = map[string]godartsass.SourceSyntax{
	".scss": godartsass.SourceSyntaxSCSS,
	".sass": godartsass.SourceSyntaxSASS,
	".css":  godartsass.SourceSyntaxCSS,
}

// file applies Sass's rules for extensions, partials and index files.
func (r *resolver) file(name string) (string, error) {
	if _, ok := syntaxes[path.Ext(name)]; ok {
		return r.only(name, "")
	}
	for _, base := range []string{name, path.Join(name, "index")} {
		for _, extensions := range [][]string{{".scss", ".sass"}, {".css"}} {
			if found, err := r.only(base, extensions...); found != "" || err != nil {
				return found, err
			}
		}
	}
	return "", nil
}

// only returns the one file or partial that has this name and an extension.
func (r *resolver) only(name string, extensions ...string) (found string, err error) {
	folder, base := path.Split(name)
	for _, extension := range extensions {
		for _, candidate := range []string{name + extension, folder + "_" + base + extension} {
			if info, err := fs.Stat(r.fsys, candidate); err != nil || info.IsDir() {
				continue
			}
			if found != "" {
				return "", fmt.Errorf("the import could mean %s or %s", path.Base(found), path.Base(candidate))
			}
			found = candidate
		}
	}
	return found, nil
}

// Load reads the file at an address that CanonicalizeURL gave.
func (r *resolver) Load(address string) (godartsass.Import, error) {
	name, _ := pathOf(address)
	r.read = append(r.read, name)
	text, err := textfile.Read(r.fsys, name, maxFileSize)
	if err != nil {
		return godartsass.Import{}, err
	}
	if r.texts == nil {
		r.texts = map[string]string{}
	}
	r.texts[name] = r.rebase(text, path.Dir(name))
	return godartsass.Import{Content: r.texts[name], SourceSyntax: syntaxes[path.Ext(name)]}, nil
}

// relativeURL matches a url() that is a plain path: no scheme, no variable.
var relativeURL = regexp.MustCompile(`\burl\(\s*["']?([\pL\pN_.][^"'():$#\\\n]*\.\w+)(?:[?#][^{]|["']?\s*\))`)

// rebase keeps the url()s of a file in folder right once its rules have moved
// into the block that imports it.
func (r *resolver) rebase(text, folder string) string {
	way, err := filepath.Rel(path.Dir(r.entry), folder)
	if err != nil || way == "." {
		return text
	}
	var out strings.Builder
	copied := 0
	for _, match := range relativeURL.FindAllStringSubmatchIndex(text, -1) {
		out.WriteString(text[copied:match[2]])
		out.WriteString(strings.ReplaceAll(filepath.ToSlash(way), " ", `\ `) + "/")
		copied = match[2]
	}
	return out.String() + text[copied:]
}
