package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/conformance/cmd/bench/pages"
	"github.com/vuec/vuec/conformance/internal/bench"
	"github.com/vuec/vuec/render"
)

func init() {
	rows = append(rows,
		bench.Row{Table: bench.Rendering, Name: "list of 100 products, from structs", Prepare: listRow},
		bench.Row{Table: bench.Rendering, Name: "list of 100 products, from maps", Prepare: mapsRow},
		pageRow("wide table", "Table", pages.NewTable()),
		pageRow("deep tree of components with slots", "Thread", pages.NewThread()),
		pageRow("form", "Form", pages.NewForm()),
		pageRow("mostly static text", "Article", pages.NewArticle()),
		pageRow("`computed` values with array methods", "Report", pages.NewReport()),
		pageRow("non-ASCII text", "Feed", pages.NewFeed()),
		bench.Row{Table: bench.Rendering, Name: "`render.Load` of 500 components", Prepare: loadRow},
		bench.Row{Table: bench.Resources, Name: "rendering a list of 1,000 products", Prepare: allocationsRow},
		bench.Row{Table: bench.Resources, Name: "rendering on two cores", Prepare: renderCoresRow},
	)
}

var pagesRenderer = sync.OnceValues(func() (*render.Renderer, error) { return render.Load(pages.Views) })

// A writeFunc writes a page.
type writeFunc func(w io.Writer) error

// into returns the work of writing the page to a buffer that is used again.
func (write writeFunc) into(out *bytes.Buffer) func() error {
	return func() error {
		out.Reset()
		return write(out)
	}
}

// A pageContest is a contest in writing one page. Its check wants Vue's bytes
// from vuec, and the same DOM from each peer in Go.
type pageContest struct {
	bench.Contest
	vue   bench.Side
	write writeFunc // with vuec
	out   bytes.Buffer
}

func newPageContest(env *bench.Env, page string, data any) (*pageContest, error) {
	r, err := pagesRenderer()
	if err != nil {
		return nil, err
	}
	entry := page + ".vue"
	c := &pageContest{write: func(w io.Writer) error { return r.Render(context.Background(), w, entry, data) }}
	if c.vue, err = vueRenderer(env, pages.Views, entry, data); err != nil {
		return nil, err
	}
	c.Ours = bench.Go("vuec", c.write.into(&c.out))
	c.Check = func() error { return sameAs(c.vue, []string{entry}, []string{c.out.String()}) }
	err = c.write(&c.out)
	c.Bytes = c.out.Len()
	return c, err
}

func (c *pageContest) addPeer(name string, goal float64, write writeFunc) {
	var out bytes.Buffer
	c.Peers = append(c.Peers, bench.Go(name, write.into(&out)).AtLeast(goal))
	earlier := c.Check
	c.Check = func() error { return errors.Join(earlier(), sameDOM(name, c.out.String(), out.String())) }
}

func (c *pageContest) addTemplate(page string, data any, goal float64) error {
	_, forMaps := data.(map[string]any)
	t, err := pages.Template(page, forMaps)
	c.addPeer("html/template", goal, func(w io.Writer) error { return t.Execute(w, data) })
	return err
}

func listRow(env *bench.Env) (*bench.Contest, error) {
	list := pages.NewList(100)
	c, err := newPageContest(env, "List", list)
	if err != nil {
		return nil, err
	}
	c.Peers = []bench.Side{c.vue.AtLeast(10)}
	c.addPeer("templ", 4, func(w io.Writer) error { return pages.TemplList(list).Render(context.Background(), w) })
	c.addPeer("quicktemplate", 1, func(w io.Writer) error { pages.WriteQuickList(w, list); return nil })
	return &c.Contest, c.addTemplate("List", list, 20)
}

func mapsRow(env *bench.Env) (*bench.Contest, error) {
	list := pages.NewList(100).Maps()
	c, err := newPageContest(env, "List", list)
	if err != nil {
		return nil, err
	}
	return &c.Contest, c.addTemplate("List", list, 8)
}

func pageRow(name, page string, data any) bench.Row {
	return bench.Row{Table: bench.Rendering, Name: name, Prepare: func(env *bench.Env) (*bench.Contest, error) {
		c, err := newPageContest(env, page, data)
		if err != nil {
			return nil, err
		}
		c.Peers = []bench.Side{c.vue}
		return &c.Contest, c.addTemplate(page, data, 1)
	}}
}

// allocationsRow shows whether a render allocates for each item.
func allocationsRow(env *bench.Env) (*bench.Contest, error) {
	short, err := newPageContest(env, "List", pages.NewList(100))
	if err != nil {
		return nil, err
	}
	long, err := newPageContest(env, "List", pages.NewList(1000))
	if err != nil {
		return nil, err
	}
	long.Peers = []bench.Side{long.vue}
	sameBytes := long.Check
	long.Check = func() (err error) { // by now the renderer is warm
		allocations := func(c *pageContest) float64 {
			return testing.AllocsPerRun(100, func() { err = errors.Join(err, c.write(io.Discard)) })
		}
		long.Note = fmt.Sprintf("%.0f allocations, and %.0f for 100; the goal is the same number", allocations(long), allocations(short))
		return errors.Join(err, sameBytes())
	}
	return &long.Contest, nil
}

func renderCoresRow(env *bench.Env) (*bench.Contest, error) {
	c, err := newPageContest(env, "List", pages.NewList(100))
	if err != nil {
		return nil, err
	}
	var other struct {
		_   [128]byte // keeps the two buffers out of one cache line
		out bytes.Buffer
	}
	workers := []func() error{c.write.into(&other.out), c.write.into(&c.out)}
	work := func(worker int) error { return workers[worker]() }
	c.out.Reset() // the second worker has to fill it for the check
	c.Ours = bench.Cores("vuec", 2, work)
	c.Peers = []bench.Side{bench.Cores("vuec on one core", 1, work).AtLeast(1.7)}
	return &c.Contest, nil
}

// loadRow loads the app that is also built. Its peer does less: it neither
// strips the types nor evaluates the modules.
func loadRow(env *bench.Env) (*bench.Contest, error) {
	app := fstest.MapFS{"types.ts": {Data: []byte(
		"export interface Item { id: number; name: string }\nexport interface PanelProps { title: string; items?: Item[] }\n")}}
	contest := &bench.Contest{}
	for i := range appSize {
		source := component(i, labelOf(i))
		app[fmt.Sprintf("Panel%d.vue", i)] = &fstest.MapFile{Data: []byte(source)}
		contest.Bytes += len(source)
	}
	compiler, err := vueCompiler(env, app)
	if err != nil {
		return nil, err
	}
	var r *render.Renderer
	contest.Peers = []bench.Side{compiler}
	contest.Ours = bench.Go("vuec", func() (err error) {
		r, err = render.Load(app)
		return err
	})
	contest.Check = func() error { return rendersAsVue(env, r, app) }
	return contest, nil
}

func rendersAsVue(env *bench.Env, r *render.Renderer, app fs.FS) error {
	const entry = "Panel0.vue"
	props := map[string]any{"title": "All", "items": []any{map[string]any{"id": 1, "name": "Tea"}}}
	vue, err := vueRenderer(env, app, entry, props)
	if err != nil {
		return err
	}
	html, err := r.View(entry, props).HTML(context.Background())
	return errors.Join(err, sameAs(vue, []string{entry}, []string{string(html)}))
}
