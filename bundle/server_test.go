package bundle

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func serverFor(t *testing.T, config Config) *Server {
	t.Helper()
	s, err := NewServer(ServerConfig{Config: config, Hosts: []string{"dev.test"}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func get(s *Server, url, accept string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, url, nil)
	request.Header.Set("Accept", accept)
	response := httptest.NewRecorder()
	s.ServeHTTP(response, request)
	return response
}

func TestServerAnswers(t *testing.T) {
	config := app(t, smallApp, files{".env": "secret"})
	config.Base = "/app/"
	s := serverFor(t, config)
	for url, want := range map[string]int{
		"http://localhost:1/app/":               200,
		"http://[::1]:1/app/assets/main.js":     200,
		"http://DEV.test/app/icon.svg":          200,
		"http://localhost/":                     302,
		"http://other.test/app/":                403,
		"http://localhost.other.test/app/":      403,
		"http://localhost/app/.env":             404,
		"http://localhost/app/../.env":          404,
		"http://localhost/app/src/App.vue":      404,
		"http://localhost/app/assets/absent.js": 404,
	} {
		if got := get(s, url, "*/*").Code; got != want {
			t.Errorf("%s: got %d, want %d", url, got, want)
		}
	}
	contains(t, get(s, "http://localhost/app/some/route", "text/html").Body.String(), "/app/assets/main.js", "/app/"+reloadScript)
	if isDir(config.Root + "/dist") {
		t.Error("the server wrote files")
	}
}

func TestServerMakesUpAPage(t *testing.T) {
	config := app(t, files{"main.js": ""})
	config.Entries = []string{"main.js"}
	contains(t, get(serverFor(t, config), "http://localhost/", "").Body.String(), `src="/assets/main.js"`, `<div id="app">`)
}

func TestServerShowsErrorsAsTextAndRecoversConcurrently(t *testing.T) {
	config := app(t, smallApp, files{"src/App.vue": "<template><img src=x onerror=alert(1)><p></template>"})
	s := serverFor(t, config)
	page := get(s, "http://localhost/", "text/html")
	contains(t, page.Body.String(), "src/App.vue:1:39", "&lt;img src=x")
	if _, err := s.Manifest(); err == nil || page.Code != 500 {
		t.Errorf("got %d, %v", page.Code, err)
	}

	listener := httptest.NewServer(s)
	defer listener.Close()
	response, err := listener.Client().Get(listener.URL + "/" + eventStream)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	put(t, config.Root, smallApp)
	for events := bufio.NewScanner(response.Body); !strings.Contains(events.Text(), `"error":""`); {
		if !events.Scan() {
			t.Fatal("the events ended:", events.Err())
		}
	}
	contains(t, get(s, "http://localhost/assets/main.js", "").Body.String(), "marker")
}
