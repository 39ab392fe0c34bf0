package explore

import (
	"context"
	"encoding/json"
	"io/fs"
	"strings"
	"testing/fstest"
	"time"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/render"
)

// A half-typed loop must not hold up the page.
var previewLimits = render.Limits{Steps: 5_000_000, Memory: 64 << 20, Output: 4 << 20}

const (
	previewTimeout = 5 * time.Second
	previewStyle   = "<style>:where(html) { font: 14px system-ui, sans-serif }</style>"
)

type previewResult struct {
	HTML  string `json:"html"`
	Error string `json:"error,omitempty"`
}

// preview renders the file with data, which is its props or a template's scope.
func preview(ctx context.Context, c *vuec.Compiler, file *File, data string) previewResult {
	var props map[string]json.RawMessage
	if strings.TrimSpace(data) == "" {
		data = "{}"
	}
	if err := json.Unmarshal([]byte(data), &props); err != nil {
		return previewResult{Error: "The data must be a JSON object. " + syntaxProblem(err)}
	}
	ctx, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	var page strings.Builder
	if err := renderFile(ctx, &page, c, file, json.RawMessage(data)); err != nil {
		return previewResult{Error: err.Error()}
	}
	return previewResult{HTML: page.String()}
}

func syntaxProblem(err error) string {
	if _, isOtherType := err.(*json.UnmarshalTypeError); isOtherType { //nolint:errorlint // Unmarshal does not wrap
		return ""
	}
	return "It has an error: " + err.Error() + "."
}

func renderFile(ctx context.Context, page *strings.Builder, c *vuec.Compiler, file *File, props json.RawMessage) error {
	given, err := c.With(file.Options...)
	if err != nil {
		return err
	}
	// The renderer has a form of code of its own. Only how the source is read counts.
	chosen := given.Options()
	c, err = c.With(func(o *options.Options) {
		o.Delimiters, o.Whitespace, o.Namespace, o.Limits = chosen.Delimiters, chosen.Whitespace, chosen.Namespace, chosen.Limits
		o.IsCustomElement, o.IsNativeTag, o.IsVoidTag = chosen.IsCustomElement, chosen.IsNativeTag, chosen.IsVoidTag
		o.IsPreTag, o.IsIgnoreNewlineTag = chosen.IsPreTag, chosen.IsIgnoreNewlineTag
	}, limitOutput)
	if err != nil {
		return err
	}
	opts := []render.Option{render.WithSFC(file.SFC), render.WithCompiler(c), render.WithLimits(previewLimits)}
	if !file.isComponent() {
		components := fstest.MapFS{}
		if strings.Contains(file.Source, "<AppCard") { // as one of the examples does
			components["AppCard.vue"] = &fstest.MapFile{Data: []byte(asset("examples/AppCard.vue"))}
		}
		renderer, err := render.Load(components, opts...)
		if err != nil {
			return err
		}
		template, err := renderer.Parse(file.Source)
		if err != nil {
			return err
		}
		return renderer.RenderDocument(ctx, page, render.Document{Head: previewStyle, Body: template.View(props)})
	}
	files := overlay{fstest.MapFS{file.Name: {Data: []byte(file.Source)}}, file.FS}
	renderer, err := render.Load(files, append(opts, render.WithEntries(file.Name))...)
	if err != nil {
		return err
	}
	return renderer.RenderDocument(ctx, page, render.Document{Head: previewStyle, Body: renderer.View(file.Name, props)})
}

// An overlay puts the text in the editor over the project's files.
type overlay struct {
	edited  fstest.MapFS
	project fs.FS // may be nil
}

func (o overlay) Open(name string) (fs.File, error) {
	if o.project == nil || o.edited[name] != nil {
		return o.edited.Open(name)
	}
	return o.project.Open(name)
}
