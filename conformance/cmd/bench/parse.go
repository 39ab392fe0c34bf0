package main

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/template"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// A parseRow times parsing alone, against Vue's.
type parseRow struct {
	name   string
	goal   float64 // against Vue; with one, x/net/html's tokenizer runs too
	prefix bool    // expressions are parsed, as for module mode
	reuse  bool    // each tree is dropped before the next, and its memory reused
}

const vueParse = `module.exports = ({ sources, prefixIdentifiers }) => {
  const { parse } = require('@vue/compiler-dom')
  return () => sources.map(source => parse(source, { prefixIdentifiers }).children.length)
}`

func (r parseRow) in(table bench.Table) bench.Row {
	return bench.Row{Table: table, Name: r.name, Prepare: r.prepare}
}

func (r parseRow) parser() (func(source string) (*ast.Root, error), error) {
	opts := []options.Option{options.WithIsProd(true), options.WithPrefixIdentifiers(r.prefix)}
	if !r.reuse {
		return func(source string) (*ast.Root, error) { return parse.HTML(source, opts...) }, nil
	}
	merged, err := options.MergeHTML(opts...)
	parser, arena := new(parse.Parser), new(ast.Arena)
	return func(source string) (*ast.Root, error) {
		arena.Reset()
		problems := merged.Collector(source)
		root := parser.Parse(source, merged, arena, &problems)
		return root, problems.Err()
	}, err
}

func (r parseRow) prepare(env *bench.Env) (*bench.Contest, error) {
	sources, err := corpusTemplates(env)
	if err != nil {
		return nil, err
	}
	parseOne, err := r.parser()
	if err != nil {
		return nil, err
	}
	// Each run keeps another one of its trees for the check: keeping all would
	// time the collector, which the peers are spared.
	var inputs []string
	var trees [][]byte
	ours := bench.Go("vuec", func() error {
		keep := len(inputs) * 17 % len(sources)
		for i, source := range sources {
			root, err := parseOne(source)
			if err != nil {
				return err
			}
			if i == keep && len(inputs) < 30 {
				tree, err := root.MarshalJSON()
				if inputs, trees = append(inputs, source), append(trees, tree); err != nil {
					return err
				}
			}
		}
		return nil
	})
	vue, err := env.Node("Vue", vueParse, map[string]any{"sources": sources, "prefixIdentifiers": r.prefix})
	contest := &bench.Contest{
		Bytes: totalBytes(sources), Ours: ours, Peers: []bench.Side{vue.AtLeast(r.goal)},
		Check: func() error { return template.CheckTrees(inputs, trees, r.prefix) },
	}
	if r.goal > 0 {
		contest.Peers = append(contest.Peers, bench.Go("x/net/html's tokenizer", func() error { return tokenize(sources) }))
	}
	return contest, err
}

func tokenize(sources []string) error {
	for _, source := range sources {
		z := html.NewTokenizer(strings.NewReader(source))
		for z.Next() != html.ErrorToken {
		}
		if !errors.Is(z.Err(), io.EOF) {
			return z.Err()
		}
	}
	return nil
}
