package main

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/conformance/internal/workspace"
	reference "github.com/vuec/vuec/conformance/render"
)

// Node imports the compiled components from files, as it would a Vite build.
// Like the sides in Go, it ends with UTF-8 in a buffer that is used again.
const vueRender = `
module.exports = async ({ files, cache, entry, data }) => {
  const fs = require('node:fs'), { pathToFileURL } = require('node:url')
  const { createSSRApp } = require('vue'), { renderToString } = require('vue/server-renderer')
  const dir = fs.mkdtempSync(cache + '/pages-')
  let page
  try {
    for (const name of Object.keys(files).filter(name => name.endsWith('.vue'))) {
      const code = await compileFile(name, files)
      fs.writeFileSync(dir + '/' + name + '.mjs', code.replace(/(from ['"].*\.vue)/g, '$1.mjs') + '\n_sfc_main.__name = ' + JSON.stringify(name.slice(0, -4)))
    }
    page = (await import(pathToFileURL(dir + '/' + entry + '.mjs'))).default
  } finally {
    fs.rmSync(dir, { recursive: true })
  }
  const out = Buffer.alloc(4 << 20)
  return async () => {
    const html = await renderToString(createSSRApp(page, data))
    out.write(html)
    return [html]
  }
}`

const vueCompileApp = `
stripTypes = code => code
module.exports = files => async () => {
  for (const name in files) await compileFile(name, files)
}`

// vueRenderer returns Vue's server renderer, ready to render a page.
func vueRenderer(env *bench.Env, views fs.FS, entry string, data any) (bench.Side, error) {
	files, err := readAll(views)
	if err != nil {
		return bench.Side{}, err
	}
	cache, err := workspace.Reference()
	if err != nil {
		return bench.Side{}, err
	}
	return env.Node("Vue", reference.CompileScript+vueRender, map[string]any{"files": files, "cache": cache, "entry": entry, "data": data})
}

// vueCompiler returns Vue's compiler, ready to compile an app for the server.
func vueCompiler(env *bench.Env, app fs.FS) (bench.Side, error) {
	files, err := readAll(app)
	if err != nil {
		return bench.Side{}, err
	}
	return env.Node("Vue's compiler alone", reference.CompileScript+vueCompileApp, files)
}

func readAll(folder fs.FS) (map[string]string, error) {
	names, err := fs.Glob(folder, "*")
	files := map[string]string{}
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		files[name] = string(data)
	}
	return files, err
}

// sameDOM checks that a peer's page has our elements, attributes and words.
func sameDOM(peer, ours, theirs string) error {
	if want, got := outline(ours), outline(theirs); want != got {
		return fmt.Errorf("%s writes another page:\n%s", peer, report.Diff(want, got))
	}
	return nil
}

// outline returns a line for each tag and word. It leaves out comments, the
// amount of white space, and the order of attributes and of classes.
func outline(page string) string {
	var lines []string
	for z := html.NewTokenizer(strings.NewReader(page)); z.Next() != html.ErrorToken; {
		switch token := z.Token(); token.Type {
		case html.CommentToken:
		case html.TextToken:
			lines = append(lines, strings.Fields(token.Data)...)
		default:
			for i, attr := range token.Attr {
				if attr.Key == "class" {
					token.Attr[i].Val = strings.Join(slices.Sorted(strings.FieldsSeq(attr.Val)), " ")
				}
			}
			slices.SortFunc(token.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
			lines = append(lines, token.String())
		}
	}
	return strings.Join(lines, "\n")
}
