package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/template"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

func init() {
	for _, r := range []compileRow{
		{name: "one line", sources: oneLine},
		{name: "one line, `vuec.Compile`", sources: oneLine, through: oneShot},
		{name: "a typical template", sources: typical},
		{name: "a template of 5 MB", sources: func(*bench.Env) ([]string, error) { return []string{large()}, nil }},
		{name: "corpus, `vuec.Compile`", through: oneShot},
		{name: "corpus, with a plugin", through: withPlugin, plugin: true},
		{name: "corpus, stage by stage", through: stageByStage},
	} {
		r.options = client
		rows = append(rows, r.in(bench.Wide))
	}
	rows = append(rows,
		parseRow{name: "`parse.HTML`, with expressions", prefix: true}.in(bench.Wide),
		parseRow{name: "a reused `parse.Parser` and `ast.Arena`", reuse: true}.in(bench.Wide),
		bench.Row{Table: bench.Wide, Name: "corpus, to the tree's JSON", Prepare: jsonRow},
		bench.Row{Table: bench.Resources, Name: "peak memory of a 5 MB compile", Prepare: peakRow},
		bench.Row{Table: bench.Resources, Name: "compiling on two cores", Prepare: twoCoresRow},
	)
}

func oneLine(*bench.Env) ([]string, error) {
	return []string{`<button :class="{ on: active }" @click="toggle">{{ label }}</button>`}, nil
}

// typical returns the template of median length.
func typical(env *bench.Env) ([]string, error) {
	sources, err := corpusTemplates(env)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(sources, func(a, b string) int { return len(a) - len(b) })
	return []string{sources[len(sources)/2]}, nil
}

// large returns a shallow template of 5 MB. Each v-if has a parent of its own,
// because Vue is quadratic in siblings and would make the ratio meaningless.
func large() string {
	const section = `<section class="card" :class="{ open: cards[%d].open }">
  <h2 id="title-%[1]d">Card %[1]d: {{ cards[%[1]d].title }}</h2>
  <p v-if="ready">Some static text, as a page of documentation would have it.</p>
  <p v-else>Loading…</p>
  <ul><li v-for="item in items" :key="item.id" @click="pick(item)">{{ item.name }}</li></ul>
  <Price :value="prices[%[1]d]" currency="EUR"><b>each</b></Price>
</section>
`
	var b strings.Builder
	for i := 0; b.Len() < 5e6; i++ {
		fmt.Fprintf(&b, section, i)
	}
	return "<main>\n" + b.String() + "</main>"
}

func oneShot(opts []options.Option) (compileFunc, error) {
	return func(source string) (string, error) { return codeOf(vuec.Compile(source, opts...)) }, nil
}

// withPlugin does what the plugin in vueCompile does. It makes no promise about
// keeping nodes, as most plugins will not.
func withPlugin(opts []options.Option) (compileFunc, error) {
	c, err := vuec.New(opts...)
	if err != nil {
		return nil, err
	}
	c = c.Use(transform.Plugin{Name: "drop-role", After: []transform.Pass{transform.Enter(func(_ *transform.Context, el *ast.Element) {
		if role := el.Attribute("role"); role != nil {
			el.RemoveProp(role)
		}
	})}})
	return func(source string) (string, error) { return codeOf(c.Compile(source)) }, nil
}

func stageByStage(opts []options.Option) (compileFunc, error) {
	pipeline := transform.New(dom.Preset())
	return func(source string) (string, error) {
		root, err := parse.HTML(source, opts...)
		if err != nil {
			return "", err
		}
		if _, err := pipeline.Run(root, opts...); err != nil {
			return "", err
		}
		out, err := codegen.Generate(root, opts...)
		return out.Code, err
	}, nil
}

const vueJSON = `module.exports = sources => {
  const { parse } = require('@vue/compiler-dom')
  return () => sources.map(source => JSON.stringify(parse(source)))
}`

func jsonRow(env *bench.Env) (*bench.Contest, error) {
	sources, err := corpusTemplates(env)
	if err != nil {
		return nil, err
	}
	vue, err := env.Node("Vue", vueJSON, sources)
	trees := make([][]byte, len(sources))
	ours := bench.Go("vuec", func() error {
		for i, source := range sources {
			root, err := parse.HTML(source, options.WithIsProd(true))
			if err != nil {
				return err
			}
			if trees[i], err = root.MarshalJSON(); err != nil {
				return err
			}
		}
		return nil
	})
	return &bench.Contest{
		Bytes: totalBytes(sources), Ours: ours, Peers: []bench.Side{vue},
		Check: func() error { return template.CheckTrees(sources, trees, false) },
	}, err
}

// peakRow measures the memory that a first compile takes from the system. Go
// hands memory back slowly, so what it holds afterwards is the peak.
func peakRow(env *bench.Env) (*bench.Contest, error) {
	source := large()
	contest, err := compileRow{
		options: client, through: reusedCompiler,
		sources: func(*bench.Env) ([]string, error) { return []string{source}, nil },
	}.prepare(env)
	if err != nil {
		return nil, err
	}
	opts, err := ourOptions(client)
	if err != nil {
		return nil, err
	}
	held := func() float64 {
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.Sys - m.HeapReleased)
	}
	runtime.GC() // with the next collection, empties the pools
	debug.FreeOSMemory()
	before := held()
	_, err = vuec.Compile(source, opts...)
	contest.Note = fmt.Sprintf("peak %.0f bytes for each byte; the goal is under 40", (held()-before)/float64(len(source)))
	return contest, err
}

func twoCoresRow(env *bench.Env) (*bench.Contest, error) {
	sources, err := corpusTemplates(env)
	if err != nil {
		return nil, err
	}
	opts, err := ourOptions(client)
	if err != nil {
		return nil, err
	}
	compile, err := reusedCompiler(opts)
	if err != nil {
		return nil, err
	}
	vue, err := env.Node("Vue", vueCompile, map[string]any{"sources": sources, "options": client})
	codes := [][]string{make([]string, len(sources)), make([]string, len(sources))}
	work := func(worker int) error { return compileAll(compile, sources, codes[worker]) }
	return &bench.Contest{
		Bytes: totalBytes(sources),
		Ours:  bench.Cores("vuec", 2, work),
		Peers: []bench.Side{bench.Cores("vuec on one core", 1, work).AtLeast(1.7)},
		Check: func() error { return sameAs(vue, sources, codes[1]) },
	}, err
}
