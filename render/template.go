package render

import (
	"context"
	"embed"
	"io"
)

// templateName is the file that errors in a [Template] name.
const templateName = "(template).vue"

// A Template is a template from a string. It is safe for concurrent use.
type Template struct{ renderer *Renderer }

// Parse compiles a template: what stands between a file's <template> tags.
func Parse(source string, opts ...Option) (*Template, error) {
	p, err := loadProject(embed.FS{}, newConfig(opts))
	if err != nil {
		return nil, err
	}
	return p.parse(source)
}

// Parse is like the function [Parse], with the options and components of r as
// they are now.
func (r *Renderer) Parse(source string) (*Template, error) {
	p, err := r.current()
	if err != nil {
		return nil, err
	}
	return p.extend().parse(source)
}

func (p *project) parse(source string) (*Template, error) {
	const opening = "<template>"
	m := p.compile(templateName, opening+source+"</template>")
	p.files[m].indent = len(opening)
	if e, ok := m.Err.(*Error); ok && e.Line == 1 { //nolint:errorlint // compile has just made it
		e.Column = max(1, e.Column-len(opening))
	}
	if err := p.finish([]string{templateName}); err != nil {
		return nil, err
	}
	return &Template{&Renderer{config: p.config, project: p}}, nil
}

// Render writes the template's HTML, with the fields of data as its scope.
func (t *Template) Render(ctx context.Context, w io.Writer, data any) error {
	return t.View(data).Render(ctx, w)
}

// View returns the template with its data, for use in a layout or a document.
func (t *Template) View(data any) View { return t.renderer.View(templateName, data) }
