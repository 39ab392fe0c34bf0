package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func TestItServesCompiledTemplatesUnderAStrictPolicy(t *testing.T) {
	handler, err := newHandler(files, []byte("// runtime"))
	if err != nil {
		t.Fatal(err)
	}
	for url, want := range map[string]string{"/": "main.js", "/vue.js": "// runtime", "/list.js": `from "/vue.js"`, "/task.js": "export function render"} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
		policy := response.Header().Get("Content-Security-Policy")
		if !strings.Contains(response.Body.String(), want) || !strings.Contains(policy, "script-src 'self';") {
			t.Errorf("%s: status %d, policy %q, body %s", url, response.Code, policy, response.Body)
		}
	}
}

func TestABadTemplateStopsTheStart(t *testing.T) {
	_, err := newHandler(fstest.MapFS{"templates/a.html": {Data: []byte("\n<p>")}}, nil)
	if want := "templates/a.html:2:1: Element is missing end tag."; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
