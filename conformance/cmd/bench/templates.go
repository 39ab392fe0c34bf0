package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/conformance/internal/workspace"
	"github.com/vuec/vuec/conformance/template"
	"github.com/vuec/vuec/options"
)

var (
	client = template.Options{"mode": "module", "hoistStatic": true, "cacheHandlers": true, "isProd": true}
	server = template.Options{"mode": "module", "ssr": true, "isProd": true}
)

func init() {
	rows = append(rows,
		compileRow{name: "template to client code", options: client, goal: 15, vize: 4}.in(bench.Compiling),
		compileRow{name: "template to SSR code", options: server, goal: 15}.in(bench.Compiling),
		compileRow{name: "client code with source map", options: withMap(client), goal: 15}.in(bench.Compiling),
		compileRow{name: "SSR code with source map", options: withMap(server), goal: 15}.in(bench.Compiling),
		parseRow{name: "`parse.HTML`", goal: 6}.in(bench.Compiling),
	)
}

func withMap(o template.Options) template.Options {
	o = maps.Clone(o)
	o["sourceMap"] = true
	return o
}

func ourOptions(o template.Options) ([]options.Option, error) {
	data, err := json.Marshal(o)
	if err != nil {
		return nil, err
	}
	return options.FromJSON(data)
}

// corpusHalf returns the files that a row may use.
func corpusHalf(env *bench.Env) ([]corpus.File, error) {
	files, err := corpus.Load()
	return slices.DeleteFunc(files, func(f corpus.File) bool { return f.Tuning() != env.Tuning }), err
}

func corpusTemplates(env *bench.Env) ([]string, error) {
	files, err := corpusHalf(env)
	if err != nil {
		return nil, err
	}
	inputs, err := template.FromFiles(files)
	sources := make([]string, len(inputs))
	for i, in := range inputs {
		sources[i] = in.Source
	}
	return sources, err
}

func installPeers() (string, error) { return workspace.Install("cmd/bench/peers") }

// A compileFunc turns a template into code.
type compileFunc func(source string) (string, error)

// A compileRow times templates through one of vuec's interfaces against Vue.
type compileRow struct {
	name    string
	options template.Options
	plugin  bool                                        // Vue runs the counterpart of withPlugin
	goal    float64                                     // against Vue
	vize    float64                                     // against Vize; 0 leaves it out
	sources func(*bench.Env) ([]string, error)          // by default, half of the corpus
	through func([]options.Option) (compileFunc, error) // by default, a reused Compiler
}

const vueCompile = `module.exports = ({ sources, options, plugin }) => {
  const { compile } = require(options.ssr ? '@vue/compiler-ssr' : '@vue/compiler-dom')
  if (plugin) options.nodeTransforms = [node => {
    const role = node.type === 1 ? node.props.findIndex(prop => prop.type === 6 && prop.name === 'role') : -1
    if (role >= 0) node.props.splice(role, 1)
  }]
  if (options.sourceMap) return () => sources.map(source => {
    const { code, map } = compile(source, { ...options })
    JSON.stringify(map)
    return code
  })
  return () => sources.map(source => compile(source, { ...options }).code)
}`

const vizeCompile = `module.exports = ({ sources, options }) => {
  const { compile } = require('@vizejs/native')
  return () => sources.map(source => compile(source, { ...options, prefixIdentifiers: true }).code)
}`

func (r compileRow) in(table bench.Table) bench.Row {
	if r.sources == nil {
		r.sources = corpusTemplates
	}
	if r.through == nil {
		r.through = reusedCompiler
	}
	return bench.Row{Table: table, Name: r.name, Prepare: r.prepare}
}

func (r compileRow) prepare(env *bench.Env) (*bench.Contest, error) {
	sources, err := r.sources(env)
	if err != nil {
		return nil, err
	}
	opts, err := ourOptions(r.options)
	if err != nil {
		return nil, err
	}
	compile, err := r.through(opts)
	if err != nil {
		return nil, err
	}
	setup := map[string]any{"sources": sources, "options": r.options, "plugin": r.plugin}
	vue, err := env.Node("Vue", vueCompile, setup)
	if err != nil {
		return nil, err
	}
	codes := make([]string, len(sources))
	contest := &bench.Contest{
		Bytes: totalBytes(sources),
		Ours:  bench.Go("vuec", func() error { return compileAll(compile, sources, codes) }),
		Peers: []bench.Side{vue.AtLeast(r.goal)},
		Check: func() error { return sameAs(vue, sources, codes) },
	}
	if r.vize > 0 {
		dir, err := installPeers()
		if err != nil {
			return nil, err
		}
		vize, err := env.NodeIn(dir, "Vize", vizeCompile, setup)
		contest.Peers = append(contest.Peers, vize.AtLeast(r.vize))
		return contest, err
	}
	return contest, nil
}

func reusedCompiler(opts []options.Option) (compileFunc, error) {
	c, err := vuec.New(opts...)
	return func(source string) (string, error) { return codeOf(c.Compile(source)) }, err
}

func codeOf(res *vuec.Result, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if res.Map != nil && len(res.Map.JSON()) == 0 { // encoding is lazy, and part of the work
		return "", errors.New("the source map is empty")
	}
	return res.Code, nil
}

func compileAll(compile compileFunc, sources, codes []string) (err error) {
	for i, source := range sources {
		if codes[i], err = compile(source); err != nil {
			return err
		}
	}
	return nil
}

// sameAs checks our outputs against those of a peer's last run.
func sameAs(peer bench.Side, sources, got []string) error {
	var want []string
	if err := peer.Output(&want); err != nil {
		return err
	}
	return sameTexts(sources, want, got)
}

func sameTexts(sources, want, got []string) error {
	if len(want) != len(got) {
		return fmt.Errorf("%d outputs, want %d", len(got), len(want))
	}
	var tally report.Tally
	for i := range want {
		tally.Compare(fmt.Sprint("input ", i), sources[i], want[i], got[i])
	}
	if tally.Share() < 1 {
		return errors.New(tally.Details(1))
	}
	return nil
}

func totalBytes(sources []string) (n int) {
	for _, s := range sources {
		n += len(s)
	}
	return n
}
