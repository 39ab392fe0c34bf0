package render

import (
	"maps"
	"path"
	"strings"

	"github.com/vuec/vuec/internal/css"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/sfc"
)

// deferredStyle stands for a style whose language has no preprocessor. The HTML
// does not depend on it, so only a document that needs the CSS fails.
const deferredStyle = "vuec-deferred-style"

func withDeferredLanguages(given map[string]sfc.Preprocessor) map[string]sfc.Preprocessor {
	all := map[string]sfc.Preprocessor{}
	for _, lang := range []string{"scss", "sass", "less", "styl", "stylus"} {
		all[lang] = func(in sfc.Input) (sfc.Output, error) {
			if _, isModule := in.Attrs["module"]; isModule {
				return sfc.Output{}, errNoPreprocessor(in.Path)
			}
			return sfc.Output{Code: deferredStyle + "{color:red}"}, nil
		}
	}
	maps.Copy(all, given)
	return all
}

func errNoPreprocessor(name string) error {
	return &Error{File: name, Message: "its style needs a preprocessor: give WithSFC one in StyleLanguages"}
}

// joinStyles returns the CSS of a component, with the URLs of its assets.
func (p *project) joinStyles(name string, styles []sfc.Style) (string, error) {
	var sheet strings.Builder
	for _, style := range styles {
		if strings.HasPrefix(style.Code, deferredStyle) {
			return "", errNoPreprocessor(name)
		}
		sheet.WriteString(p.linkStyle(style.Path, style.Code))
	}
	return sheet.String(), nil
}

// linkStyle makes the URLs of a style independent of the file that it is in.
func (p *project) linkStyle(name, code string) string {
	code = css.ReplaceURLs(code, func(address string) string {
		end := strings.IndexAny(address+"?", "?#")
		asset := p.unalias(name, address[:end])
		if asset == "" {
			if end == 0 || address[0] == '/' || strings.Contains(address[:end], ":") {
				return address
			}
			asset = path.Join(path.Dir(name), address[:end])
		}
		if linked, err := p.assetURL(asset); err == nil {
			return linked + address[end:]
		}
		return address
	})
	// In CSS, \3c is another way to write <. This one would end the <style>.
	return strings.ReplaceAll(strings.TrimSpace(code), "</", `\3c/`) + "\n"
}

// openStyle adds the module of an imported style sheet.
func (p *project) openStyle(name, source string) *eval.Module {
	f, lang := &file{}, path.Ext(name)[1:]
	if lang == "css" {
		f.css = p.linkStyle(name, source)
	} else if preprocess := p.sfc.StyleLanguages[lang]; preprocess == nil {
		f.cssErr = errNoPreprocessor(name)
	} else if out, err := preprocess(sfc.Input{FS: p.fsys, Path: name, Line: 1, Lang: lang, Content: source}); err != nil {
		f.cssErr = compileError(name, err)
	} else {
		f.css = p.linkStyle(name, out.Code)
	}
	return p.add(f, p.app.Program.AddValues(name, nil, func(string) error {
		return &Error{File: name, Message: "the server cannot import names from a style sheet: use <style module>"}
	}))
}

// collectCSS appends the CSS of the rendered components, and of the sheets that
// their scripts import. As in a bundle, a file's imports come before it, so that
// a parent's rules win over its children's.
func (p *project) collectCSS(out []byte, rendered []*eval.Module) ([]byte, error) {
	wanted, seen := map[*eval.Module]bool{}, map[*eval.Module]bool{}
	for _, m := range rendered {
		wanted[m] = true
	}
	var visit func(m *eval.Module) error
	visit = func(m *eval.Module) error {
		f := p.files[m]
		if f == nil || seen[m] || path.Ext(m.Name) == ".vue" && !wanted[m] {
			return nil
		}
		seen[m] = true
		for _, imported := range f.imports {
			if err := visit(imported); err != nil {
				return err
			}
		}
		out = append(out, f.css...)
		return f.cssErr
	}
	for _, m := range rendered {
		if err := visit(m); err != nil {
			return nil, err
		}
	}
	return out, nil
}
