// Package sfc compares the compiled script, template and CSS of .vue files with
// those of @vue/compiler-sfc.
package sfc

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

//go:embed oracle.cjs
var script string

const scopeID = "7a7a37b1"

// A Mode is one way to compile a file. Its JSON form holds vuec's options.
type Mode struct {
	Prod   bool `json:"isProd"`
	Inline bool `json:"inline"`
	SSR    bool `json:"ssr"`

	// Config may set CustomElement and AssetURLs.
	Config sfc.Config `json:"-"`
}

// Modes lists all eight.
func Modes() []Mode {
	modes := make([]Mode, 8)
	for i := range modes {
		modes[i] = Mode{Prod: i&4 != 0, Inline: i&2 != 0, SSR: i&1 != 0}
	}
	return modes
}

func (m Mode) String() string {
	pick := func(on bool, yes, no string) string {
		if on {
			return yes
		}
		return no
	}
	return pick(m.Prod, "production", "development") + pick(m.Inline, " inline", " separate") + pick(m.SSR, " SSR", " client")
}

// Output is what either compiler makes of a file.
type Output struct {
	Script   string            `json:"script,omitempty"`
	Bindings map[string]string `json:"bindings,omitempty"`
	Template string            `json:"template,omitempty"`
	Styles   []string          `json:"styles,omitempty"`
	Error    string            `json:"error,omitempty"` // the first, as "line:column: message"
}

// Reference is a running @vue/compiler-sfc, in both builds.
type Reference struct{ development, production *oracle.Oracle }

// Start starts the reference.
func Start() (*Reference, error) {
	development, err := oracle.Start(script, oracle.Development)
	if err != nil {
		return nil, err
	}
	production, err := oracle.Start(script, oracle.Production)
	if err != nil {
		return nil, errors.Join(err, development.Close())
	}
	return &Reference{development, production}, nil
}

// Close stops the reference.
func (r *Reference) Close() error { return errors.Join(r.development.Close(), r.production.Close()) }

// Compile returns the reference's output.
func (r *Reference) Compile(file corpus.File, mode Mode) (out Output, err error) {
	build := r.development
	if mode.Prod {
		build = r.production
	}
	urls := map[string]any{"base": mode.Config.AssetURLs.Base, "includeAbsolute": mode.Config.AssetURLs.IncludeAbsolute}
	if tags := mode.Config.AssetURLs.Tags; tags != nil {
		urls["tags"] = tags
	}
	err = build.Call(map[string]any{
		"filename": file.Path, "source": file.Source, "id": scopeID, "mode": mode,
		"customElement": mode.Config.CustomElement, "transformAssetUrls": urls,
	}, &out)
	return out, err
}

// A Comparison is the outcome for many files in one mode.
type Comparison struct {
	// Code covers the files that the reference compiles; the others are left out.
	Code report.Tally
	// Errors covers the files that it refuses: the first message and its place.
	Errors report.Tally
	// SameBytes counts the files that are equal without passing through esbuild.
	SameBytes int
}

// Compare compiles the files on both sides.
func (r *Reference) Compare(files []corpus.File, mode Mode) (*Comparison, error) {
	compiler, err := newCompiler(mode)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Code: report.Tally{Name: mode.String()}, Errors: report.Tally{Name: mode.String() + ", errors"}}
	for _, file := range files {
		want, err := r.Compile(file, mode)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		got, lang := compile(compiler, file, mode)
		c.add(file, lang, want, got)
	}
	return c, nil
}

func (c *Comparison) add(file corpus.File, lang string, want, got Output) {
	if want.Error != "" {
		c.Code.LeftOut++
		if _, message, _ := strings.Cut(got.Error, ": "); message == want.Error {
			got.Error = message // Vue gives some errors no place
		}
		want.Error = strings.ReplaceAll(want.Error, file.Path, fromRoot(file))
		c.Errors.Compare(file.Name, file.Source, want.Error, got.Error)
		return
	}
	if want.String() == got.String() {
		c.SameBytes++
	} else if want = want.printed(lang); want.Error != "" {
		c.Code.LeftOut++ // the reference wrote something that is not a program
		return
	} else {
		got = got.printed(lang)
	}
	c.Code.Compare(file.Name, file.Source, want.String(), got.String())
}

// newCompiler returns a compiler that sees the whole disk, as the reference does.
func newCompiler(mode Mode) (*sfc.Compiler, error) {
	data, err := json.Marshal(mode)
	if err != nil {
		return nil, err
	}
	opts, err := options.FromJSON(data)
	if err != nil {
		return nil, err
	}
	return sfc.New(os.DirFS("/"), mode.Config, append(opts, options.WithScopeID(scopeID))...)
}

func compile(compiler *sfc.Compiler, file corpus.File, mode Mode) (out Output, lang string) {
	f, err := compiler.Parse(fromRoot(file), file.Source)
	if err != nil {
		return failure(err), ""
	}
	if f.Script != nil || f.ScriptSetup != nil {
		compiled, err := f.CompileScript()
		if err != nil {
			return failure(err), ""
		}
		out.Script, out.Bindings, lang = compiled.Code, map[string]string{}, compiled.Lang
		if compiled.Bindings != nil {
			for name, kind := range compiled.Bindings.Bindings {
				out.Bindings[name] = kind.String()
			}
		}
	}
	if t := f.Template; t != nil && t.Src == "" && t.Lang == "" && (!mode.Inline || f.ScriptSetup == nil) {
		compiled, err := f.CompileTemplate()
		if err != nil {
			return failure(err), ""
		}
		out.Template = compiled.Code
	}
	for _, block := range f.Styles {
		var style sfc.Style
		if block.Src == "" && block.Module == "" && slices.Contains([]string{"", "css", "postcss"}, block.Lang) {
			if style, err = f.CompileStyle(block); err != nil {
				return failure(err), ""
			}
		}
		out.Styles = append(out.Styles, style.Code)
	}
	return out, lang
}

func fromRoot(file corpus.File) string { return strings.TrimPrefix(filepath.ToSlash(file.Path), "/") }

func failure(err error) Output {
	first := diag.From(err)[0]
	message, _, _ := strings.Cut(first.Message, "\n\n")
	if first.Source == nil {
		return Output{Error: message}
	}
	at := first.Position()
	return Output{Error: fmt.Sprintf("%d:%d: %s", at.Line, at.Column, message)}
}

func (o Output) String() string {
	if o.Error != "" {
		return o.Error
	}
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(o.Bindings)) {
		b.WriteString(name + ": " + o.Bindings[name] + "\n")
	}
	return strings.Join(append([]string{o.Script, b.String(), o.Template}, o.Styles...), "\n----\n")
}

var loaders = map[string]api.Loader{"": api.LoaderJS, "js": api.LoaderJS, "jsx": api.LoaderJSX, "ts": api.LoaderTS, "tsx": api.LoaderTSX}

// printed passes each part through esbuild, with whitespace minified.
func (o Output) printed(lang string) Output {
	reprint := func(code string, loader api.Loader) string {
		result := api.Transform(code, api.TransformOptions{
			Loader: loader, MinifyWhitespace: true, JSX: api.JSXPreserve,
			TsconfigRaw: `{"compilerOptions": {"verbatimModuleSyntax": true, "experimentalDecorators": true}}`,
		})
		if len(result.Errors) > 0 && o.Error == "" {
			o.Error = "esbuild: " + result.Errors[0].Text + "\n" + code
		}
		return strings.ReplaceAll(string(result.Code), ";", ";\n") // lines make a readable diff
	}
	loader, known := loaders[lang]
	if !known {
		loader = api.LoaderTS
	}
	o.Script, o.Template = reprint(o.Script, loader), reprint(o.Template, api.LoaderTS)
	o.Styles = slices.Clone(o.Styles)
	for i, style := range o.Styles {
		o.Styles[i] = reprint(style, api.LoaderCSS)
	}
	return o
}
