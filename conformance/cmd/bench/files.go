package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/conformance/internal/bench"
	reference "github.com/vuec/vuec/conformance/sfc"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

func init() {
	rows = append(rows,
		bench.Row{Table: bench.Compiling, Name: "whole `.vue` file to a module", Prepare: fileWork{goals: [2]float64{15, 4}}.prepare},
		bench.Row{Table: bench.Wide, Name: "whole `.vue` file, for the server", Prepare: fileWork{SSR: true}.prepare},
		bench.Row{Table: bench.Wide, Name: "whole `.vue` file, with source maps", Prepare: fileWork{Maps: true}.prepare},
		bench.Row{Table: bench.Wide, Name: "whole `.vue` file, imported types not yet read", Prepare: fileWork{Cold: true}.prepare},
		bench.Row{Table: bench.Wide, Name: "whole `.vue` file from disk, `sfc.Open` and block by block", Prepare: fileWork{Open: true}.prepare},
	)
}

// fileWork says how a row compiles the corpus for production. Unless it is cold,
// each compiler keeps the files that types are imported from, as in a build.
type fileWork struct {
	SSR, Maps bool
	Cold      bool // each run starts without those files; Vize has no way to ask for that
	Open      bool // each file is read, and its blocks are not joined into a module
	Files     []vueFile

	goals [2]float64 // against Vue and Vize
}

type vueFile struct{ Path, Name, Source, ID string }

type compiledFile struct {
	Code, CSS string
	Failed    bool
}

// Vue remembers parses by their source, so each run starts by clearing that. The
// module is joined as vuec joins it, so that the two can be compared.
const vueFiles = `const sfc = require('@vue/compiler-sfc'), fs = require('fs')
sfc.registerTS(() => require('typescript'))
console.warn = () => {}
const imported = new Set(), isProd = true
function compile({ SSR: ssr, Maps: sourceMap, Open }, { Path: filename, Source, ID: id }) {
  const { descriptor, errors } = sfc.parse(Open ? fs.readFileSync(filename, 'utf8') : Source, { filename, sourceMap })
  const { script, scriptSetup, template, styles, slotted, cssVars } = descriptor
  const compilerOptions = { sourceMap }, scoped = styles.some(style => style.scoped), members = []
  let code = Open ? '' : 'const _sfc_main = {}'
  if (script || scriptSetup) {
    const result = sfc.compileScript(descriptor, {
      id, isProd, sourceMap, inlineTemplate: Open || !!template, genDefaultAs: Open ? undefined : '_sfc_main',
      templateOptions: { ssr, slotted, compilerOptions },
    })
    code = result.content
    result.deps?.forEach(file => imported.add(file))
    Object.assign(compilerOptions, { bindingMetadata: result.bindings, isTS: /^tsx?$/.test(result.lang) })
  }
  if (template && !scriptSetup) {
    const result = sfc.compileTemplate({
      filename, id, isProd, ssr, scoped, slotted, compilerOptions, source: template.content, ast: template.ast, ssrCssVars: cssVars,
    })
    const name = ssr ? 'ssrRender' : 'render'
    code += '\n' + (Open ? result.code : result.code.replace('\nexport function ', '\nfunction _sfc_'))
    members.push(name + ': _sfc_' + name)
  }
  if (scoped) members.push('__scopeId: "data-v-' + id + '"')
  if (!Open) code += '\nexport default ' + (members.length ? '/*@__PURE__*/Object.assign(_sfc_main, {' + members + '})' : '_sfc_main')
  const css = styles.map(({ content, scoped, map }) => sfc.compileStyle({ filename, id, isProd, source: content, scoped, inMap: map }).code)
  return { code, css: css.join(''), failed: errors.length > 0 }
}
module.exports = work => () => {
  sfc.parseCache.clear()
  if (work.Cold) imported.forEach(file => sfc.invalidateTypeCache(file))
  return work.Files.map(file => { try { return compile(work, file) } catch { return { failed: true } } })
}`

// With isTs, Vize too leaves TypeScript in its output.
const vizeFiles = `const { compileSfc } = require('@vizejs/native'), fs = require('fs')
module.exports = ({ SSR: ssr, Maps: sourceMap, Open, Files }) => () => Files.map(({ Path: filename, Source }) =>
  compileSfc(Open ? fs.readFileSync(filename, 'utf8') : Source,
    { filename, isProd: true, ssr, sourceMap, templateSourceMap: sourceMap, inlineTemplate: true, isTs: true }).code)`

func (w fileWork) prepare(env *bench.Env) (*bench.Contest, error) {
	want, err := w.chooseFiles(env)
	if err != nil {
		return nil, err
	}
	vue, err := env.Node("Vue", vueFiles, w)
	if err != nil {
		return nil, err
	}
	dir, err := installPeers()
	if err != nil {
		return nil, err
	}
	vize, err := env.NodeIn(dir, "Vize", vizeFiles, w)
	got := make([]compiledFile, len(w.Files))
	contest := &bench.Contest{
		Note:  fmt.Sprint(len(w.Files), " files"),
		Ours:  bench.Go("vuec", w.ours(got)),
		Peers: []bench.Side{vue.AtLeast(w.goals[0]), vize.AtLeast(w.goals[1])},
	}
	var names []string
	for _, f := range w.Files {
		contest.Bytes += len(f.Source)
		names = append(names, f.Name)
	}
	contest.Check = func() error { return sameTexts(names, reprintFiles(want), reprintFiles(got)) }
	return contest, err
}

// chooseFiles sets the files of the corpus that Vue compiles and that need no
// preprocessor, and returns Vue's output for them.
func (w *fileWork) chooseFiles(env *bench.Env) (want []compiledFile, err error) {
	all, err := reference.Corpus()
	if err != nil {
		return nil, err
	}
	isSpecial := func(b *sfc.Block) bool { return b.Lang != "" || b.Src != "" || b.Module != "" }
	for _, f := range all {
		parsed, err := sfc.Parse(f.Path[1:], f.Source)
		if err == nil && f.Tuning() == env.Tuning && !slices.ContainsFunc(parsed.Styles, isSpecial) && (parsed.Script == nil || parsed.Script.Src == "") {
			w.Files = append(w.Files, vueFile{f.Path, parsed.Name, f.Source, parsed.ID})
		}
	}
	vue, err := env.Node("Vue", vueFiles, w)
	if err != nil {
		return nil, err
	}
	var outputs []compiledFile
	err = vue.Output(&outputs)
	candidates := w.Files
	w.Files = nil
	for i, out := range outputs {
		if !out.Failed {
			w.Files, want = append(w.Files, candidates[i]), append(want, out)
		}
	}
	return want, err
}

func (w *fileWork) ours(got []compiledFile) func() error {
	disk := os.DirFS("/")
	opts := []options.Option{options.WithIsProd(true), options.WithInline(true), options.WithSSR(w.SSR), options.WithSourceMap(w.Maps)}
	var compiler *sfc.Compiler
	return func() (err error) {
		if compiler == nil || w.Cold {
			compiler, err = sfc.New(disk, sfc.Config{}, opts...)
		}
		for i := 0; i < len(got) && err == nil; i++ {
			if w.Open {
				got[i], err = compileBlocks(disk, w.Files[i].Name, opts)
			} else {
				got[i], err = compileModule(compiler, w.Files[i])
			}
		}
		return err
	}
}

func compileModule(compiler *sfc.Compiler, file vueFile) (compiledFile, error) {
	m, err := compiler.CompileString(file.Name, file.Source)
	if m.Map != nil { // the peers encode theirs
		m.Map.JSON()
		for _, style := range m.Styles {
			style.Map.JSON()
		}
	}
	return compiledFile{Code: m.Code, CSS: m.CSS()}, err
}

func compileBlocks(disk fs.FS, name string, opts []options.Option) (out compiledFile, err error) {
	f, err := sfc.Open(disk, name, opts...)
	if err != nil {
		return out, err
	}
	if f.Script != nil || f.ScriptSetup != nil {
		script, err := f.CompileScript()
		if err != nil {
			return out, err
		}
		out.Code = script.Code
	}
	if f.Template != nil && f.ScriptSetup == nil {
		template, err := f.CompileTemplate()
		if err != nil {
			return out, err
		}
		out.Code += "\n" + template.Code
	}
	styles, err := f.CompileStyles()
	for _, style := range styles {
		out.CSS += style.Code
	}
	return out, err
}

// reprintFiles prints outputs through esbuild. What that refuses stays as it is.
func reprintFiles(outputs []compiledFile) (texts []string) {
	reprint := func(code string, loader api.Loader) string {
		result := api.Transform(code, api.TransformOptions{
			Loader: loader, MinifyWhitespace: true, TsconfigRaw: `{"compilerOptions": {"verbatimModuleSyntax": true}}`,
		})
		if len(result.Errors) > 0 {
			return code
		}
		return string(result.Code)
	}
	for _, out := range outputs {
		texts = append(texts, reprint(out.Code, api.LoaderTS)+reprint(out.CSS, api.LoaderCSS))
	}
	return texts
}
