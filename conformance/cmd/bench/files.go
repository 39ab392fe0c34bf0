package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/internal/corpus"
	reference "github.com/vuec/vuec/conformance/sfc"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

func init() {
	rows = append(rows,
		bench.Row{Table: bench.Compiling, Name: "whole `.vue` file to a module", Prepare: filesRow(true)},
		bench.Row{Table: bench.Wide, Name: "whole `.vue` file, block by block", Prepare: filesRow(false)},
	)
}

// A vueFile is a corpus file as the peers get it.
type vueFile struct {
	Filename string `json:"filename"`
	Source   string `json:"source"`
	ID       string `json:"id"`
}

// blocks is the output for a file, with an inline template where that is possible.
type blocks struct {
	Script, Template, CSS string
	Failed                bool
}

// Vue remembers parses by their source, so each run starts by clearing that.
// Both it and vuec keep the files that types are imported from.
const vueFiles = `const sfc = require('@vue/compiler-sfc')
sfc.registerTS(() => require('typescript'))
console.warn = () => {}
function compile({ filename, source, id }) {
  const { descriptor, errors } = sfc.parse(source, { filename, sourceMap: false })
  const { script, scriptSetup, template, styles } = descriptor
  const compilerOptions = { sourceMap: false }, out = { failed: errors.length > 0 }
  if (script || scriptSetup) {
    const result = sfc.compileScript(descriptor, { id, isProd: true, inlineTemplate: true, sourceMap: false, templateOptions: { slotted: descriptor.slotted, compilerOptions } })
    out.script = result.content
    Object.assign(compilerOptions, { bindingMetadata: result.bindings, isTS: /^tsx?$/.test(result.lang) })
  }
  if (template && !scriptSetup) out.template = sfc.compileTemplate({
    filename, id, isProd: true, source: template.content, ast: template.ast,
    scoped: styles.some(style => style.scoped), slotted: descriptor.slotted, compilerOptions,
  }).code
  out.css = styles.map(({ content, scoped }) => sfc.compileStyle({ filename, id, isProd: true, source: content, scoped }).code).join('')
  return out
}
module.exports = files => () => {
  sfc.parseCache.clear()
  return files.map(file => { try { return compile(file) } catch { return { failed: true } } })
}`

const vizeFiles = `const { compileSfc } = require('@vizejs/native')
module.exports = files => () => files.map(({ filename, source }) =>
  compileSfc(source, { filename, isProd: true, inlineTemplate: true, isTs: true, sourceMap: false }).code)`

func filesRow(asModule bool) func(*bench.Env) (*bench.Contest, error) {
	return func(env *bench.Env) (*bench.Contest, error) {
		compiler, err := sfc.New(os.DirFS("/"), sfc.Config{}, options.WithIsProd(true), options.WithInline(true))
		if err != nil {
			return nil, err
		}
		files, want, err := comparableFiles(env, compiler)
		if err != nil {
			return nil, err
		}
		vue, err := env.Node("Vue", vueFiles, files)
		if err != nil {
			return nil, err
		}
		contest := &bench.Contest{Note: fmt.Sprint(len(files), " files"), Peers: []bench.Side{vue}}
		got, modules := make([]blocks, len(files)), make([]string, len(files))
		compileBlocks := func() (err error) {
			for i := 0; i < len(files) && err == nil; i++ {
				got[i], err = blocksOf(compiler, files[i])
			}
			return err
		}
		for _, f := range files {
			contest.Bytes += len(f.Source)
		}
		if !asModule {
			contest.Ours = bench.Go("vuec", compileBlocks)
			contest.Check = func() error { return sameBlocks(files, want, got) }
			return contest, nil
		}

		contest.Ours = bench.Go("vuec", func() error {
			for i, f := range files {
				m, err := compiler.CompileString(f.Filename[1:], f.Source)
				if err != nil {
					return err
				}
				modules[i] = m.Code
			}
			return nil
		})
		contest.Check = func() error {
			return errors.Join(compileBlocks(), sameBlocks(files, want, got), modulesHold(files, want, modules))
		}
		dir, err := installPeers()
		if err != nil {
			return nil, err
		}
		vize, err := env.NodeIn(dir, "Vize", vizeFiles, files)
		contest.Peers = []bench.Side{vue.AtLeast(15), vize.AtLeast(4)}
		return contest, err
	}
}

// comparableFiles returns the files of the corpus that Vue compiles and that
// need no preprocessor, with Vue's output.
func comparableFiles(env *bench.Env, compiler *sfc.Compiler) (files []vueFile, want []blocks, err error) {
	all, err := reference.Corpus()
	if err != nil {
		return nil, nil, err
	}
	var candidates []vueFile
	for _, f := range all {
		if parsed, err := compiler.Parse(f.Path[1:], f.Source); err == nil && f.Tuning() == env.Tuning && isPlain(parsed, f) {
			candidates = append(candidates, vueFile{f.Path, f.Source, parsed.ID})
		}
	}
	vue, err := env.Node("Vue", vueFiles, candidates)
	if err != nil {
		return nil, nil, err
	}
	var outputs []blocks
	err = vue.Output(&outputs)
	for i, out := range outputs {
		if !out.Failed {
			files, want = append(files, candidates[i]), append(want, out)
		}
	}
	return files, want, err
}

func isPlain(parsed *sfc.File, f corpus.File) bool {
	for _, style := range parsed.Styles {
		if style.Lang != "" || style.Src != "" || style.Module != "" {
			return false
		}
	}
	return !strings.Contains(f.Source, "<script src")
}

func blocksOf(compiler *sfc.Compiler, file vueFile) (out blocks, err error) {
	f, err := compiler.Parse(file.Filename[1:], file.Source)
	if err != nil {
		return out, err
	}
	if f.Script != nil || f.ScriptSetup != nil {
		script, err := f.CompileScript()
		if err != nil {
			return out, err
		}
		out.Script = script.Code
	}
	if f.Template != nil && f.ScriptSetup == nil {
		template, err := f.CompileTemplate()
		if err != nil {
			return out, err
		}
		out.Template = template.Code
	}
	styles, err := f.CompileStyles()
	for _, style := range styles {
		out.CSS += style.Code
	}
	return out, err
}

// sameBlocks compares outputs after printing them through esbuild.
func sameBlocks(files []vueFile, want, got []blocks) error {
	printed := func(outputs []blocks) (texts []string) {
		for _, b := range outputs {
			texts = append(texts, reprint(b.Script, api.LoaderTS)+reprint(b.Template, api.LoaderTS)+reprint(b.CSS, api.LoaderCSS))
		}
		return texts
	}
	var names []string
	for _, f := range files {
		names = append(names, f.Filename)
	}
	return sameTexts(names, printed(want), printed(got))
}

// modulesHold checks finished modules, of which Vue's compiler makes none: each
// must parse, and call every helper as often as Vue's blocks do.
func modulesHold(files []vueFile, want []blocks, modules []string) error {
	for i, code := range modules {
		if errs := api.Transform(code, api.TransformOptions{Loader: api.LoaderTS}).Errors; len(errs) > 0 {
			return fmt.Errorf("%s: %s", files[i].Filename, errs[0].Text)
		}
		theirs := want[i].Script + want[i].Template
		for _, call := range helperCall.FindAllString(theirs, -1) {
			if strings.Count(code, call) != strings.Count(theirs, call) {
				return fmt.Errorf("%s: the module differs in its calls of %s)", files[i].Filename, call)
			}
		}
	}
	return nil
}

var helperCall = regexp.MustCompile(`\b_[a-z]\w+\(`)

// reprint returns code in esbuild's layout, or as it is if esbuild refuses it.
func reprint(code string, loader api.Loader) string {
	result := api.Transform(code, api.TransformOptions{Loader: loader, MinifyWhitespace: true})
	if len(result.Errors) > 0 {
		return code
	}
	return string(result.Code)
}
