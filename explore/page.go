package explore

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"sync"
)

//go:embed web examples
var assets embed.FS

// The page's scripts, each after those that it uses. They are joined into one
// module, so that the page is one file and needs no build.
var (
	sharedScripts = []string{"dom", "state", "selection", "highlight", "listing", "keyboard", "column", "details", "page"}
	reportScripts = []string{"report"}
	liveScripts   = []string{"editor", "options", "preview", "live"}
)

// A shell is the page without its data.
type shell struct{ before, after, policy string }

var (
	reportShell = sync.OnceValue(func() shell { return newShell(reportScripts) })
	liveShell   = sync.OnceValue(func() shell { return newShell(liveScripts) })
)

func asset(name string) string {
	data, _ := assets.ReadFile(name) // It is embedded.
	// A browser hashes the script after it has normalised line ends.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func newShell(scripts []string) shell {
	var script strings.Builder
	for _, name := range slices.Concat(sharedScripts, scripts) {
		script.WriteString(asset("web/" + name + ".js"))
	}
	// Only this script runs, and nothing is loaded. The preview inherits the policy.
	hash := sha256.Sum256([]byte(script.String()))
	policy := "default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) +
		"'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
	fill := strings.NewReplacer("{policy}", policy, "{style}", asset("web/theme.css")+asset("web/layout.css"), "{script}", script.String())
	before, after, _ := strings.Cut(asset("web/page.html"), "{data}")
	return shell{fill.Replace(before), fill.Replace(after), policy}
}

// write writes the page. The encoder escapes "<", so no data can end its element.
func (s shell) write(w io.Writer, data any) error {
	if _, err := io.WriteString(w, s.before); err != nil {
		return err
	}
	if err := json.NewEncoder(w).Encode(data); err != nil {
		return err
	}
	_, err := io.WriteString(w, s.after)
	return err
}

// WriteHTML writes the report as one page that needs no other file and no network.
func (r *Report) WriteHTML(w io.Writer) error { return reportShell().write(w, &r.view) }
