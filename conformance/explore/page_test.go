package explore

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/options"
)

var optimised = []options.Option{options.WithMode(options.Module), options.WithHoistStatic(true), options.WithCacheHandlers(true)}

// A page is one of the explorer's pages, used with the mouse and the keyboard.
type page struct {
	*browser.Page
	t *testing.T
}

// open starts a browser with a wide window.
func open(t *testing.T, url string) page {
	t.Helper()
	p := page{browser.Open(t, "about:blank"), t}
	p.Do(chromedp.EmulateViewport(1600, 1000))
	p.visit(url)
	return p
}

func (p page) visit(url string) {
	p.t.Helper()
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	p.settle()
}

// settle waits until the page shows the answer to its last change.
func (p page) settle() {
	p.t.Helper()
	p.Wait(`document.querySelector('.column') && document.body.ariaBusy !== 'true'`)
}

// saved writes the page of "vuec explain", and returns its URL.
func saved(t *testing.T, report *explore.Report) string {
	t.Helper()
	var html bytes.Buffer
	if err := report.WriteHTML(&html); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, html.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return "file://" + path
}

func quoted(s string) string {
	data, _ := json.Marshal(s)
	return string(data)
}

func column(id string) string { return `[data-id="` + id + `"]` }

// pick clicks the first piece in a column whose text starts with a prefix.
func (p page) pick(id, prefix string) {
	p.t.Helper()
	at := browser.Eval[[]float64](p.Page, fmt.Sprintf(`(() => {
		const find = () => [...document.querySelectorAll(%s)].find(span => span.textContent.startsWith(%s))
		find().scrollIntoView({ block: 'nearest', inline: 'nearest' })
		return new Promise(requestAnimationFrame).then(() => {
			const box = find().getBoundingClientRect()
			return [box.left + 3, box.top + box.height / 2]
		})
	})()`, quoted(column(id)+" [data-run]"), quoted(prefix)))
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
}

// texts returns the text of each element that matches.
func (p page) texts(selector string) []string {
	p.t.Helper()
	return browser.Eval[[]string](p.Page, `[...document.querySelectorAll(`+quoted(selector)+`)].map(element => element.textContent)`)
}

func (p page) wantTexts(selector string, want ...string) {
	p.t.Helper()
	if got := p.texts(selector); !slices.Equal(got, want) {
		p.t.Errorf("%s: got %q, want %q", selector, got, want)
	}
}

// want fails unless a JavaScript expression is truthy now.
func (p page) want(expression string) {
	p.t.Helper()
	if !browser.Eval[bool](p.Page, "!!("+expression+")") {
		p.t.Errorf("false: %s", expression)
	}
}

func (p page) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Do(chromedp.KeyEvent(key))
	}
}

// replace pastes over the content of a text field.
func (p page) replace(selector, text string) {
	p.t.Helper()
	browser.Eval[bool](p.Page, fmt.Sprintf(`(field => (field.focus(), field.value = %s, field.dispatchEvent(new Event('input'))))(document.querySelector(%s))`,
		quoted(text), quoted(selector)))
	p.settle()
}

func (p page) example(title string) {
	p.t.Helper()
	p.Do(chromedp.SetValue(chromedp.CSS("#examples"), title))
	p.settle()
}

func (p page) prefer(scheme string) {
	p.t.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		return err
	}))
}

func (p page) wantQuiet() {
	p.t.Helper()
	if problems := p.Problems(); len(problems) > 0 {
		p.t.Errorf("the console has problems: %q", problems)
	}
}

// capture writes a screenshot in its 256 most frequent colours, which halves its size.
func (p page) capture(path string) {
	p.t.Helper()
	full, err := png.Decode(bytes.NewReader(browser.Run(p.Page, chromedp.CaptureScreenshot())))
	if err != nil {
		p.t.Fatal(err)
	}
	counts, bounds := map[color.Color]int{}, full.Bounds()
	for i := range bounds.Dx() * bounds.Dy() {
		counts[full.At(i%bounds.Dx(), i/bounds.Dx())]++
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	small := image.NewPaletted(bounds, colours[:min(len(colours), 256)])
	draw.Draw(small, bounds, full, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, small), os.WriteFile(path, file.Bytes(), 0o666)); err != nil {
		p.t.Fatal(err)
	}
}
