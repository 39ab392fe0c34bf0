package bundle

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestProxy(t *testing.T) {
	backend := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "backend got "+r.Method+" "+r.RequestURI)
	}))
	defer backend.Close()
	server, err := NewServer(ServerConfig{Config: app(t, smallApp), Proxy: files{"/api/": backend.URL}})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	for address, want := range (files{
		"http://localhost/api/a?b":  "backend got POST /api/a?b",
		"http://localhost/apiary":   "Method not allowed",
		"http://localhost/api/../a": "Method not allowed",
		"http://other.test/api/a":   "does not answer to that host name",
	}) {
		response := httptest.NewRecorder()
		server.ServeHTTP(response, httptest.NewRequest(http.MethodPost, address, nil))
		contains(t, response.Body.String(), want)
	}

	if _, err := NewServer(ServerConfig{Proxy: files{"/api": "localhost:8080"}}); err == nil {
		t.Error("an address without a scheme was accepted")
	}
}
