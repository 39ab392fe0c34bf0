package render

import (
	"context"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/ssr"
)

// A View is a component with its props, ready to render. Its methods return a
// changed copy. It implements templ's Component.
type View struct {
	renderer *Renderer
	name     string
	props    any
	hydrated bool
	slots    []slot
	provides *ssr.Provide
}

type slot struct {
	name string
	view View
}

// View returns the component in the named file as plain HTML.
func (r *Renderer) View(name string, props any) View {
	return View{renderer: r, name: name, props: props}
}

// Island returns the component as an app of its own, which the client build
// hydrates in the browser. Its declared props go into the page with it. An island
// may be the whole page.
func (r *Renderer) Island(name string, props any) View {
	return View{renderer: r, name: name, props: props, hydrated: true}
}

// With fills a slot of v with another view. An island cannot be filled, as the
// browser would not know the content, but the content may be an island.
func (v View) With(slotName string, content View) View {
	v.slots = append(slices.Clip(v.slots), slot{slotName, content})
	return v
}

// In returns the component in the layout file, with v as its default slot.
func (v View) In(layout string, props any) View {
	return v.renderer.View(layout, props).With("default", v)
}

// Provide gives the view's components a value to inject. For an island, the value
// is sent to the browser as JSON.
func (v View) Provide(key string, value any) View {
	v.provides = &ssr.Provide{Key: key, Value: value, Next: v.provides}
	return v
}

// Render writes the view's HTML. The content of a Teleport is not part of it;
// [Renderer.RenderDocument] puts that in place.
func (v View) Render(ctx context.Context, w io.Writer) error {
	p, err := v.project()
	if err != nil {
		return err
	} else if w == nil {
		return errNilWriter
	}
	request := ssr.Request{Context: ctx}
	if p.streaming {
		request.Stream = w
	}
	return p.render(request, &v, func(page *ssr.Page) error {
		_, err := w.Write(page.HTML)
		return err
	})
}

// HTML returns the view's HTML for html/template.
func (v View) HTML(ctx context.Context) (template.HTML, error) {
	var html strings.Builder
	if err := v.Render(ctx, &html); err != nil {
		return "", err
	}
	return template.HTML(html.String()), nil //nolint:gosec // Vue has escaped it
}

// project returns the project to render v with. A Template's has all that the
// renderer it came from has, so it serves for a layout around it too.
func (v *View) project() (*project, error) {
	if v.renderer == nil {
		return nil, &Error{Message: "the view is empty: make it with a Renderer"}
	}
	for _, s := range v.slots {
		if p, err := s.view.project(); err != nil || p.roots[templateName] != nil {
			return p, err
		}
	}
	return v.renderer.current()
}

// render renders v, and hands the page to use.
func (p *project) render(request ssr.Request, v *View, use func(*ssr.Page) error) error {
	if request.Context == nil {
		return &Error{Message: "the context is nil: pass the request's, or context.Background()"}
	}
	view, err := p.resolveView(v)
	if err != nil {
		return err
	}
	request.Provides = providesOf(request.Context)
	var useErr error
	err = p.app.Render(request, view, func(page *ssr.Page) { useErr = use(page) })
	if err != nil {
		return p.explain(v.name, err)
	}
	return useErr
}

func (p *project) resolveView(v *View) (*ssr.View, error) {
	if v.renderer.config != p.config {
		return nil, &Error{File: v.name, Message: "the views of a page must come from one Renderer: for a Template, use its Parse method"}
	}
	component, err := p.root(v.name)
	if err != nil {
		return nil, err
	}
	if v.name == templateName && v.renderer.project != p {
		return nil, &Error{Message: "a view can hold only one Template: put the others in files"}
	}
	view := &ssr.View{Component: component, Data: v.props, Provides: v.provides}
	if v.hydrated {
		view.Island = cleanPath(v.name)
		if len(v.slots) > 0 {
			return nil, &Error{File: v.name, Message: "an island's slots cannot be filled from Go: fill those of a view around it"}
		}
		if p.build != nil {
			if _, ok := p.build.Islands[view.Island]; !ok {
				return nil, &Error{File: v.name, Message: "the client build cannot hydrate this component: add it to the build's islands"}
			}
		}
	}
	for i := range v.slots {
		content, err := p.resolveView(&v.slots[i].view)
		if err != nil {
			return nil, err
		}
		view.Slots = append(view.Slots, ssr.Slot{Name: v.slots[i].name, View: content})
	}
	return view, nil
}

var errNilWriter = &Error{Message: "the writer is nil"}
