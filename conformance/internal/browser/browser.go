// Package browser drives headless Chromium against servers on loopback.
package browser

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	// stepTimeout is generous, because it only ends a test that has failed.
	stepTimeout = 60 * time.Second

	// flushMark is logged to learn that all earlier messages have arrived.
	flushMark = "vuec: end of the console"
)

// A Page is a tab in a browser of its own, which closes when the test ends.
// Its methods fail the test on an error.
type Page struct {
	t        testing.TB
	ctx      context.Context
	incoming chan chromedp.ConsoleMessage
	messages []chromedp.ConsoleMessage
}

// Open starts the chromium on PATH and loads url. The browser can reach
// loopback addresses only.
func Open(t testing.TB, url string) *Page {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	flags := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox root
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1"))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), flags...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	// The browser lives as long as the context of the first action.
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatal(err)
	}

	p := &Page{t: t, ctx: ctx, incoming: make(chan chromedp.ConsoleMessage)}
	console := chromedp.Console(ctx)
	go func() {
		defer close(p.incoming)
		for m, err := range console {
			if err != nil {
				return
			}
			select {
			case p.incoming <- m:
			case <-ctx.Done():
			}
		}
	}()
	p.Do(chromedp.Navigate(url))
	return p
}

// Run performs a chromedp action and returns its result.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, stepTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		if ctx.Err() != nil {
			p.drain()
		}
		p.t.Fatalf("browser: %v\nconsole: %q", err, p.messages)
	}
	return result
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do performs chromedp actions in order.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	for _, step := range steps {
		Run(p, step)
	}
}

// Click waits for an element and clicks it.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Type waits for an element and types text into it.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

// Text waits for an element and returns its visible text.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Run(p, chromedp.Text(chromedp.CSS(selector)))
}

// Wait returns once a JavaScript expression is truthy.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(stepTimeout); !Eval[bool](p, "!!("+expression+")"); {
		if time.Now().After(deadline) {
			p.t.Fatalf("browser: %s never became true\nconsole: %q", expression, p.Console())
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// Console returns all that the page has logged or thrown so far.
func (p *Page) Console() []chromedp.ConsoleMessage {
	p.t.Helper()
	Eval[bool](p, "console.debug('"+flushMark+"'), true")
	for m := range p.incoming {
		if m.Text == flushMark {
			break
		}
		p.messages = append(p.messages, m)
	}
	return p.messages
}

// Problems returns the warnings, errors and exceptions so far: those of
// Vue, blocked scripts and failed requests among them.
func (p *Page) Problems() []string {
	p.t.Helper()
	var problems []string
	for _, m := range p.Console() {
		bad := m.IsException() || m.Type == "warning" || m.Type == "error"
		if bad && !strings.HasSuffix(m.URL, "/favicon.ico") {
			problems = append(problems, m.String())
		}
	}
	return problems
}

// drain collects the messages of a page that may no longer answer.
func (p *Page) drain() {
	for {
		select {
		case m, ok := <-p.incoming:
			if !ok {
				return
			}
			p.messages = append(p.messages, m)
		case <-time.After(100 * time.Millisecond):
			return
		}
	}
}
