// Package pages holds the pages that the render benchmarks time: their data, and
// each page as Vue components and as an html/template. The list is also written
// for templ and for quicktemplate.
package pages

import (
	"embed"
	"html/template"
	"io/fs"
	"regexp"
	"strings"
)

//go:generate go tool templ generate -f list.templ
//go:generate go tool qtc -skipLineComments -file list.qtpl

//go:embed views
var embedded embed.FS

// Views holds a .vue and a .gohtml file under the name of each page, and the
// components that they use.
var Views, _ = fs.Sub(embedded, "views")

var field = regexp.MustCompile(`\.[A-Z]+`)

// Template returns a page as an html/template. If forMaps is set, it names
// fields as JSON does.
func Template(page string, forMaps bool) (*template.Template, error) {
	source, err := fs.ReadFile(Views, page+".gohtml")
	if err != nil {
		return nil, err
	}
	text := string(source)
	if forMaps {
		text = field.ReplaceAllStringFunc(text, strings.ToLower)
	}
	return template.New(page).Funcs(template.FuncMap{"join": strings.Join}).Parse(text)
}
