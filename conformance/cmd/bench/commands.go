package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

func init() {
	rows = append(rows,
		bench.Row{Table: bench.Commands, Name: "`vuec compile` of one line, whole process", Prepare: folderRow(oneLine)},
		bench.Row{Table: bench.Commands, Name: "`vuec compile` of a folder, whole process", Prepare: folderRow(corpusTemplates)},
	)
}

// command builds cmd/vuec and returns its path.
var command = sync.OnceValues(func() (string, error) {
	module, err := workspace.ModuleDir()
	if err != nil {
		return "", err
	}
	path, err := workspace.Path("cmd", "bench", "vuec")
	if err != nil {
		return "", err
	}
	_, err = workspace.Run(filepath.Dir(module), "go", "build", "-o", path, "./cmd/vuec")
	return path, err
})

// process returns a side that runs a program to its end. It removes the output
// folder first, so that every run writes every file.
func process(name, dir, output, program string, args ...string) bench.Side {
	return bench.Elapsed(name, func() error {
		if err := os.RemoveAll(filepath.Join(dir, output)); err != nil {
			return err
		}
		_, err := workspace.Run(dir, program, args...)
		return err
	})
}

const vueFolder = `process.env.NODE_ENV = 'production'
const fs = require('node:fs'), { compile } = require('@vue/compiler-dom')
fs.mkdirSync('vue')
for (const name of fs.readdirSync('in')) {
  const { code } = compile(fs.readFileSync('in/' + name, 'utf8'), { mode: 'module', hoistStatic: true, cacheHandlers: true })
  fs.writeFileSync('vue/' + name.replace('.html', '.js'), code)
}`

func folderRow(load func(*bench.Env) ([]string, error)) func(*bench.Env) (*bench.Contest, error) {
	return func(env *bench.Env) (*bench.Contest, error) {
		sources, err := load(env)
		if err != nil {
			return nil, err
		}
		vuec, err := command()
		if err != nil {
			return nil, err
		}
		cache, err := workspace.Reference()
		if err != nil {
			return nil, err
		}
		dir := filepath.Join(cache, "cmd", "bench", "folder")
		err = errors.Join(os.RemoveAll(dir), os.MkdirAll(filepath.Join(dir, "in"), 0o755))
		for i, source := range sources {
			source = strings.ReplaceAll(source, "\r\n", "\n") // as the command does, and Vue does not
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, "in", fmt.Sprint(i, ".html")), []byte(source), 0o644))
		}
		outputs := func(folder string) (codes []string, err error) {
			for i := range sources {
				code, err := os.ReadFile(filepath.Join(dir, folder, fmt.Sprint(i, ".js")))
				if err != nil {
					return nil, err
				}
				codes = append(codes, strings.TrimSpace(string(code)))
			}
			return codes, nil
		}
		return &bench.Contest{
			Ours:  process("vuec", dir, "ours", vuec, "compile", "in", "-o", "ours", "--prod", "--hoist-static", "--cache-handlers"),
			Peers: []bench.Side{process("a script with Vue", dir, "vue", "node", "-e", vueFolder)},
			Check: func() error {
				want, wantErr := outputs("vue")
				got, gotErr := outputs("ours")
				return errors.Join(wantErr, gotErr, sameTexts(sources, want, got))
			},
		}, err
	}
}
