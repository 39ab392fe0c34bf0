package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestPageReportsProblems(t *testing.T) {
	const page = `<!doctype html><input><button onclick="this.textContent = document.querySelector('input').value">x</button>
<script>console.log('fine'); console.warn('odd'); throw new Error('broken')</script>`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, page)
	}))
	defer server.Close()

	p := Open(t, server.URL)
	p.Type("input", "typed")
	p.Click("button")
	p.Wait(`document.querySelector('button').textContent !== 'x'`)
	if got := p.Text("button"); got != "typed" {
		t.Errorf("the button says %q", got)
	}
	got := p.Problems()
	if len(got) != 2 || !strings.Contains(got[0], "odd") || !strings.Contains(got[1], "broken") {
		t.Errorf("problems = %q, want the warning and the exception", got)
	}
}
