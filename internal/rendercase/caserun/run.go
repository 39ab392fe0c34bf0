// Package caserun renders the cases of a suite with package render, in the form
// in which Vue's answers are recorded.
package caserun

import (
	"context"
	"fmt"
	"strings"

	"github.com/vuec/vuec/internal/rendercase"
	"github.com/vuec/vuec/render"
)

// Load loads the suite's app, with what Vue is given as well.
func Load(suite *rendercase.Suite, development bool, more ...render.Option) (*render.Renderer, error) {
	opts := []render.Option{
		render.WithGlobal("$t", translate),
		render.WithModule("slugify", map[string]any{"default": slugify}),
	}
	if development {
		opts = append(opts, render.WithDevelopment())
	}
	for name, file := range suite.App.Components {
		opts = append(opts, render.WithComponent(name, file))
	}
	for name, value := range suite.App.Globals {
		opts = append(opts, render.WithGlobal(name, value))
	}
	for key, value := range suite.App.Provides {
		opts = append(opts, render.WithProvide(key, value))
	}
	return render.Load(suite.FS(), append(opts, more...)...)
}

func translate(key string, args ...any) string {
	for _, arg := range args {
		key += fmt.Sprint("|", arg)
	}
	return "[" + key + "]"
}

func slugify(text string) string { return strings.ReplaceAll(strings.ToLower(text), " ", "-") }

// Render renders one case. If it fails, the HTML is [rendercase.Failure].
func Render(r *render.Renderer, entry string, data any) (html string, err error) {
	var page, document strings.Builder
	view := r.View(entry, data)
	if err := view.Render(context.Background(), &page); err != nil {
		return rendercase.Failure, err
	}
	// A document's body starts with what was teleported there.
	if err := r.RenderDocument(context.Background(), &document, render.Document{Body: view}); err != nil {
		return rendercase.Failure, err
	}
	_, body, _ := strings.Cut(strings.TrimSuffix(document.String(), "</body></html>"), "</head><body>")
	if end := strings.LastIndex(body, page.String()); end > 0 {
		return page.String() + rendercase.TeleportMark + body[:end], nil
	}
	return page.String(), nil
}
