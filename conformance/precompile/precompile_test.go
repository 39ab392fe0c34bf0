// Package precompile_test runs examples/precompile in a browser.
package precompile_test

import (
	"path/filepath"
	"testing"

	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

func TestThePageWorksWithoutEval(t *testing.T) {
	reference, err := workspace.Reference()
	if err != nil {
		t.Fatal(err)
	}
	runtime := filepath.Join(reference, "node_modules", "vue", "dist", "vue.runtime.esm-browser.js")
	page := browser.Open(t, browser.Serve(t, "examples/precompile", "-addr", "127.0.0.1:0", "-vue", runtime))

	page.Type("#draft", "  <b>Ship</b>")
	page.Click("#add")
	page.Wait(`document.querySelector('#count').textContent === '3 left' && document.querySelector('#draft').value === ''`)

	// With keys, reversing moves the elements and does not refill them.
	browser.Eval[bool](page, `document.querySelector('li').wasFirst = true`)
	page.Click("#reverse")
	page.Wait(`document.querySelector('li:last-child').wasFirst`)
	if got := page.Text("li span"); got != "<b>Ship</b>" {
		t.Errorf("the first task is %q", got)
	}
	page.Click("li button")
	page.Wait(`document.querySelector('li span').textContent === 'Forbid eval'`)
	if problems := page.Problems(); len(problems) > 0 {
		t.Errorf("the page reported %q", problems)
	}

	// A timer with a string is eval, and DevTools does not exempt it.
	blocked := browser.Eval[string](page, `new Promise(resolve => {
		document.addEventListener('securitypolicyviolation', e => resolve(e.blockedURI))
		window.evaluated = () => resolve('nothing')
		setTimeout(() => setTimeout('evaluated()'))
	})`)
	if blocked != "eval" {
		t.Errorf("the policy blocked %s, want eval", blocked)
	}
}
