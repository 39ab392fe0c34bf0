package bundle

import (
	"cmp"
	"fmt"
	"html"
	"maps"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"github.com/vuec/vuec/diag"
)

// publicPrefix marks the variables that may reach the browser. It is Vite's, so
// that an app's files and code work unchanged.
const publicPrefix = "VITE_"

// An env holds the properties of import.meta.env.
type env map[string]any

// readEnv reads the app's .env files. Later ones win over earlier ones and may
// refer to them, and the process's variables win over all.
func (b *builder) readEnv() (env, error) {
	mode := cmp.Or(b.Mode, b.vueMode())
	var texts string
	variables := map[string]string{}
	for _, name := range []string{".env", ".env.local", ".env." + mode, ".env." + mode + ".local"} {
		file := b.abs(name)
		if b.inputs.add(file); !isFile(file) {
			continue
		}
		text, err := b.readText(file)
		if err != nil {
			return nil, err
		}
		// A file that has nothing for the browser may be the server's, in a syntax of its own.
		if parsed, err := godotenv.Unmarshal(texts + text + "\n"); err == nil {
			texts, variables = texts+text+"\n", parsed
		} else if strings.Contains(text, publicPrefix) {
			// The library's message quotes the rest of the file, secrets included.
			return nil, &diag.Error{Code: diag.FileError, Message: "Each line must be NAME=value, with its quotes closed, or a comment.", Filename: name}
		}
	}
	for _, pair := range os.Environ() {
		name, value, _ := strings.Cut(pair, "=")
		variables[name] = value
	}
	e := env{"MODE": mode, "DEV": b.Development, "PROD": !b.Development, "SSR": false, "BASE_URL": b.Base}
	for name, value := range variables {
		if strings.HasPrefix(name, publicPrefix) {
			e[name] = value
		}
	}
	return e, nil
}

// defines returns esbuild's replacements: those for e, and then the user's.
func (e env) defines(own map[string]string) map[string]string {
	defines := map[string]string{"import.meta.env": quote(e), "import.meta.hot": "undefined", "process.env": "{}"}
	for name, value := range e {
		if envName.MatchString(name) {
			defines["import.meta.env."+name] = quote(value)
		}
	}
	maps.Copy(defines, own)
	return defines
}

var (
	envName        = regexp.MustCompile(`^\w+$`)
	envPlaceholder = regexp.MustCompile(`%\w+%`)
)

// expand replaces each %NAME% in a page that e has a value for.
func (e env) expand(page string) string {
	return envPlaceholder.ReplaceAllStringFunc(page, func(placeholder string) string {
		if value, ok := e[strings.Trim(placeholder, "%")]; ok {
			return html.EscapeString(fmt.Sprint(value))
		}
		return placeholder
	})
}
