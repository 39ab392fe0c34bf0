package render_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/render"
)

type object = map[string]any

// files holds the text of each file of an app.
type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// page returns an app whose App.vue is this template, or with a script this file.
func page(source string) files {
	if !strings.HasPrefix(source, "<script") {
		source = "<template>" + source + "</template>"
	}
	return files{"App.vue": source}
}

func (f files) with(name, text string) files {
	f[name] = text
	return f
}

func load(t testing.TB, f files, opts ...render.Option) *render.Renderer {
	t.Helper()
	r, err := render.Load(f.fs(), opts...)
	if err != nil {
		t.Fatalf("%v\nin %q", err, f)
	}
	return r
}

// An outcome is what a render wrote and returned.
type outcome struct {
	html string
	err  error
}

func show(ctx context.Context, view render.View) outcome {
	var html strings.Builder
	err := view.Render(ctx, &html)
	return outcome{html.String(), err}
}

// run loads the app and renders its App.vue.
func (f files) run(props any, opts ...render.Option) outcome {
	r, err := render.Load(f.fs(), opts...)
	if err != nil {
		return outcome{err: err}
	}
	return show(context.Background(), r.View("App.vue", props))
}

func (o outcome) is(t *testing.T, want string) {
	t.Helper()
	if o.err != nil || o.html != want {
		t.Errorf("got %q, %v\nwant %q", o.html, o.err, want)
	}
}

// has checks that the HTML holds the parts in this order.
func (o outcome) has(t *testing.T, parts ...string) {
	t.Helper()
	rest := o.html
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found || o.err != nil {
			t.Errorf("got %q, %v\nwant %q in it, in the order %q", o.html, o.err, part, parts)
			return
		}
	}
}

func (o outcome) lacks(t *testing.T, part string) {
	t.Helper()
	if o.err != nil || strings.Contains(o.html, part) {
		t.Errorf("got %q, %v\nwant no %q", o.html, o.err, part)
	}
}

// fails checks that nothing was written, and that the error says all the words.
func (o outcome) fails(t *testing.T, words ...string) {
	t.Helper()
	if _, ok := errors.AsType[*render.Error](o.err); !ok || o.html != "" {
		t.Errorf("got %.200q, %v\nwant no HTML and a *render.Error with %q", o.html, o.err, words)
		return
	}
	for _, word := range words {
		if !strings.Contains(o.err.Error(), word) {
			t.Errorf("the error %.300q lacks %q", o.err, word)
		}
	}
}

func (o outcome) failsWith(t *testing.T, target error, words ...string) {
	t.Helper()
	o.fails(t, words...)
	if o.err != nil && !errors.Is(o.err, target) {
		t.Errorf("the error %.300q is not %q", o.err, target)
	}
}
