package ssr

import (
	"context"
	"fmt"
	"io"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

// A run is the state of one render. Runs are pooled.
type run struct {
	s *state
	t *eval.Thread

	instances     []*instance // a stack
	computeds     slab.Of[computed]
	states        slab.Of[instanceState]
	provisions    slab.Of[provided]
	bounds        slab.Of[bound]
	slotFunctions slab.Of[slotFunction]
	vnodes        slab.Of[vnode]
	attrs         [64]recentAttr
	renderState
}

// renderState is the part of a run that each render starts afresh.
type renderState struct {
	app     *App
	request Request

	parent        *instance // the component whose output is being written
	rendering     *instance // the component whose template is running
	current       *instance // the component being set up
	live, touched int       // instances in use, and ever used
	uids          int       // instances that scripts have asked for

	// solid is whether the innermost slot has produced more than comments.
	solid      bool
	transition transitionSlot
	holds      int // above zero, the output may still be cut and must not be flushed
	checkAt    int // the length of the output at which checkpoint has work to do
	elsewhere  int // bytes that have been flushed or teleported

	ids         idSequence
	watchers    []*watcher // those whose flush is "sync"
	context     value      // of useSSRContext
	scope       value      // the effect scope that is running
	definitions map[*jsvalue.Object]*definition
	ownCaches   map[*computed]*cache           // of shared computeds
	children    map[*componentSite]*knownChild // those that the sites do not keep
	plans       map[*definition]*recentPlan
	provided    map[*Provide]value
	used        map[*definition]bool
	page        Page
}

// keep returns a copy of v that lasts until the run is reset.
func keep[T any](in *slab.Of[T], v T) *T {
	p := slab.New(in)
	*p = v
	return p
}

func runOf(s *state) *run { return eval.ThreadOf(s).Host.(*run) }

func runIn(f *eval.Frame) *run { return f.T.Host.(*run) }

// A Request holds what differs between renders, beside the view.
type Request struct {
	Context  context.Context //nolint:containedctx // it lives for one call
	Provides *Provide
	// Stream, if set, gets the output as it grows. The page holds the rest.
	Stream io.Writer
	// Collect asks for the page's Modules.
	Collect bool
}

// A Provide is a list of values for inject. The first of a key wins.
type Provide struct {
	Key   string
	Value any
	Next  *Provide
}

// A Page is the result of a render.
type Page struct {
	HTML      []byte
	Teleports []*Teleport
	Modules   []*eval.Module // of the components rendered
	Islands   []string       // their names, one for each island
}

// A Teleport is the content for one target.
type Teleport struct {
	Target string
	Parts  [][]byte
}

const (
	streamChunk = 16 << 10
	// A run that has grown past these is left to the garbage collector.
	maxPooledOutput = 8 << 20
	maxPooledMemory = 32 << 20
)

// Render renders a view, and hands the page to use. The page is valid until use
// returns. A failure of the render is an [*eval.Error].
func (app *App) Render(request Request, view *View, use func(*Page)) error {
	if err := request.Context.Err(); err != nil {
		return &eval.Error{Err: err}
	}
	r := app.runs.Get().(*run)
	r.app, r.request, r.ids.prefix = app, request, "v-"
	r.s.Start(request.Context, app.limits.Limits)
	r.planCheck()
	r.adoptWatchers()
	err := r.protect(view)
	if err == nil {
		r.page.HTML = jsvalue.WellFormed(r.t.Out)
		use(&r.page)
	}
	if cap(r.t.Out) <= maxPooledOutput && r.s.Allocated() <= maxPooledMemory {
		r.reset()
		app.runs.Put(r)
	}
	return err
}

func (r *run) protect(view *View) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // from a marshaler, say
			err = &eval.Error{Pos: r.s.Pos, Err: fmt.Errorf("panic while rendering: %v", cause)}
		}
	}()
	return r.t.Run(func() {
		r.renderView(view)
		r.checkOutput()
	})
}

func (r *run) reset() {
	r.t.Reset()
	r.t.Out = r.t.Out[:0]
	for _, in := range r.instances[:r.touched] {
		*in = instance{}
	}
	slab.Reset(&r.computeds)
	slab.Reset(&r.vnodes)
	slab.Reset(&r.states)
	slab.Reset(&r.provisions)
	slab.Reset(&r.bounds)
	slab.Reset(&r.slotFunctions)
	r.renderState = renderState{}
}

func (r *run) write(text string) { r.t.Out = append(r.t.Out, text...) }

// checkpoint enforces the output limit and feeds the stream. Whatever can
// repeat calls it.
func (r *run) checkpoint() {
	if len(r.t.Out) > r.checkAt {
		r.checkOutput()
	}
}

func (r *run) checkOutput() {
	if r.elsewhere+len(r.t.Out) > r.app.limits.Output {
		r.s.Fail(&jsvalue.LimitError{Name: "output", Limit: r.app.limits.Output})
	}
	// Until a slot is solid, its fallback may replace what it has written.
	if r.request.Stream == nil || r.holds > 0 || !r.solid || len(r.t.Out) < streamChunk {
		return
	}
	if _, err := r.request.Stream.Write(jsvalue.WellFormed(r.t.Out)); err != nil {
		r.s.Fail(err)
	}
	r.elsewhere += len(r.t.Out)
	r.t.Out = r.t.Out[:0]
	r.planCheck()
}

func (r *run) planCheck() {
	r.checkAt = r.app.limits.Output - r.elsewhere
	if r.request.Stream != nil {
		r.checkAt = min(r.checkAt, streamChunk)
	}
}

// teleport renders content for the target. A teleport within another comes
// after it, as in Vue.
func (r *run) teleport(target string, disabled bool, content func()) {
	const start, end = "<!--teleport start anchor-->", "<!--teleport anchor-->"
	r.write("<!--teleport start-->")
	t := r.teleportTo(target)
	i := len(t.Parts)
	t.Parts = append(t.Parts, nil)
	part := []byte(start)
	if disabled {
		content()
	} else {
		from, solid := len(r.t.Out), r.solid
		r.holds++
		content()
		r.holds--
		part = append(part, r.t.Out[from:]...)
		r.t.Out, r.solid = r.t.Out[:from], solid
	}
	t.Parts[i] = jsvalue.WellFormed(append(part, end...))
	r.elsewhere += len(t.Parts[i])
	r.planCheck()
	r.write("<!--teleport end-->")
}

func (r *run) teleportTo(target string) *Teleport {
	r.s.Steps(len(r.page.Teleports))
	for _, t := range r.page.Teleports {
		if t.Target == target {
			return t
		}
	}
	t := &Teleport{Target: target}
	r.page.Teleports = append(r.page.Teleports, t)
	return t
}
