package render

import (
	"context"
	"html/template"
	"io"
	"io/fs"
)

// A Renderer renders the components of one file system. It is safe for
// concurrent use.
type Renderer struct {
	config   *config
	project  *project
	reloader *reloader // replaces project, with WithReload
}

// Load compiles every .vue file of fsys, and runs the top level of each module
// once. It skips node_modules and names that start with a dot.
//
// The error joins an [*Error] for each file that cannot be loaded. That includes
// a file whose rendering would plainly reach something that the server cannot
// evaluate, such as a package without a stand-in.
func Load(fsys fs.FS, opts ...Option) (*Renderer, error) {
	if fsys == nil {
		return nil, &Error{Message: "the file system is nil"}
	}
	c := newConfig(opts)
	r := &Renderer{config: c}
	var err error
	if c.reload {
		r.reloader = &reloader{fsys: fsys, config: c}
		_, err = r.reloader.current()
	} else {
		r.project, err = loadProject(fsys, c)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Renderer) current() (*project, error) {
	if r.reloader != nil {
		return r.reloader.current()
	}
	if r.project == nil {
		return nil, &Error{Message: "the renderer is empty: make it with Load"}
	}
	return r.project, nil
}

// Render writes the HTML of the component in the named file.
//
// The props are a struct, a map, JSON as a json.RawMessage, a pointer to one of
// these, or nil. Fields that the component does not declare are ignored. A file
// without a script declares all the names that its template reads. Names are
// those of JSON: the field Title needs a tag to fill the prop "title".
//
// If the render fails, nothing is written and the error is an [*Error].
func (r *Renderer) Render(ctx context.Context, w io.Writer, name string, props any) error {
	return r.View(name, props).Render(ctx, w)
}

// FuncMap returns functions for html/template. Both take a file and its props:
// "vue" renders a [Renderer.View] and "island" a [Renderer.Island]. They have no
// request's context; for that, pass the result of [View.HTML] to the template.
func (r *Renderer) FuncMap() template.FuncMap {
	return template.FuncMap{
		"vue": func(name string, props any) (template.HTML, error) {
			return r.View(name, props).HTML(context.Background())
		},
		"island": func(name string, props any) (template.HTML, error) {
			return r.Island(name, props).HTML(context.Background())
		},
	}
}
