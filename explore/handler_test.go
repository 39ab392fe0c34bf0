package explore

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// send calls the handler directly. header holds names and values in turn.
func send(h http.Handler, method, url, body string, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, url, strings.NewReader(body))
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func ask[T any](t *testing.T, h http.Handler, query string, doc document) (answer T) {
	t.Helper()
	body, _ := json.Marshal(doc)
	w := send(h, http.MethodPost, "http://localhost/"+query, string(body))
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil {
		t.Errorf("%d %s", w.Code, w.Body)
	}
	return answer
}

func TestRefusals(t *testing.T) {
	const local, doc = "http://localhost:5174/", `{"source": "<p/>"}`
	h := Handler(nil, File{Source: "secret"}, "dev.test")
	navigation := []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest"}
	for name, test := range map[string]struct {
		method, url, body string
		header            []string
		want              int
	}{
		"page":                 {"GET", local, "", nil, 200},
		"below a prefix":       {"POST", local + "debug/vuec", doc, nil, 200},
		"loopback":             {"GET", "http://127.0.0.1:1/", "", nil, 200},
		"IPv6 loopback":        {"GET", "http://[::1]:1/", "", nil, 200},
		"listed host":          {"GET", "http://DEV.test/", "", nil, 200},
		"same origin":          {"POST", local, doc, []string{"Origin", "http://localhost:5174", "Sec-Fetch-Site", "same-origin"}, 200},
		"a link from afar":     {"GET", local, "", append(navigation, "document"), 200},
		"foreign host":         {"GET", "http://evil.test:5174/", "", nil, 403},
		"foreign host, post":   {"POST", "http://evil.test/", doc, []string{"Origin", "http://evil.test"}, 403},
		"look-alike host":      {"GET", "http://localhost.evil.test/", "", nil, 403},
		"look-alike address":   {"GET", "http://127.0.0.1.evil.test/", "", nil, 403},
		"foreign address":      {"GET", "http://192.0.2.1/", "", nil, 403},
		"foreign origin":       {"POST", local, doc, []string{"Origin", "http://evil.test"}, 403},
		"foreign origin, read": {"GET", local, "", []string{"Origin", "http://evil.test"}, 403},
		"opaque origin":        {"POST", local, doc, []string{"Origin", "null"}, 403},
		"another port":         {"POST", local, doc, []string{"Origin", "http://localhost:1", "Sec-Fetch-Site", "same-site"}, 403},
		"as a script":          {"GET", local, "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "no-cors"}, 403},
		"in a frame":           {"GET", local, "", append(navigation, "iframe"), 403},
		"a form from afar":     {"POST", local, doc, append(navigation, "document"), 403},
		"preflight":            {"OPTIONS", local, "", []string{"Origin", "http://evil.test"}, 403},
		"method":               {"PUT", local, doc, nil, 405},
		"oversized":            {"POST", local, doc + strings.Repeat(" ", maxBody), nil, 413},
		"not JSON":             {"POST", local, "<p>", nil, 400},
		"unknown option":       {"POST", local, `{"options": {"nope": 1}}`, nil, 422},
	} {
		w := send(h, test.method, test.url, test.body, test.header...)
		if w.Code != test.want || w.Code != 200 && strings.Contains(w.Body.String(), "secret") || w.Header().Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%s: got %d %.80q, want %d", name, w.Code, w.Body, test.want)
		}
	}
}

func TestLivePageKeepsTextAsText(t *testing.T) {
	w := send(Handler(nil, File{Name: "<img>.html", Source: hostile}), http.MethodGet, "http://localhost/", "")
	var data struct{ Documents []document }
	if err := json.Unmarshal([]byte(checkInert(t, w.Body.String())), &data); err != nil || data.Documents[0].Source != hostile {
		t.Errorf("the source has not arrived whole: %v", err)
	}
	if policy := w.Header().Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestLimitsCanOnlyBeLowered(t *testing.T) {
	h := Handler(nil, File{Options: []options.Option{options.WithLimits(options.Limits{Depth: 3})}})
	for limit, want := range map[string]string{"2": "2", "50": "3"} {
		v := ask[view](t, h, "", document{Source: "<a><b><i><u><p/></u></i></b></a>", Options: json.RawMessage(`{"limits": {"depth": ` + limit + `}}`)})
		if len(v.Problems) != 1 || !strings.Contains(v.Problems[0].Message, want) {
			t.Errorf("depth %s: got %v", limit, v.Problems)
		}
	}
}

func TestExamplesConcurrently(t *testing.T) {
	h := Handler(nil, File{Options: optimised})
	var group sync.WaitGroup
	for _, example := range examples() {
		group.Go(func() {
			v, shown := ask[view](t, h, "", example), ask[previewResult](t, h, "?preview", example)
			works := len(v.Problems) == 0 && v.Nanoseconds > 0 && shown.Error == ""
			if !v.Traced || works == (example.Title == "Mistakes") {
				t.Errorf("%s: got %v, and in the preview %q", example.Title, v.Problems, shown.Error)
			}
		})
	}
	group.Wait()
}

func TestPreview(t *testing.T) {
	shout := transform.Plugin{Name: "shout", Before: []transform.Pass{transform.Enter(func(_ *transform.Context, text *ast.Text) {
		text.Content = strings.ToUpper(text.Content)
	})}}
	h := Handler(orDefault(nil).Use(shout), File{FS: fstest.MapFS{
		"A.vue": {Data: []byte("<template>on disk</template>")}, "B.vue": {Data: []byte("<template><b>child</b></template>")},
	}})
	for _, test := range []struct {
		doc  document
		want string
	}{
		{document{Source: "<p>hi {{ a }}</p>", Data: `{"a": "<i>"}`}, "<p>HI &lt;i&gt;</p>"},
		{document{Source: "[[ a ]]", Data: `{"a": 41}`, Options: json.RawMessage(`{"delimiters": ["[[", "]]"], "mode": "function", "inline": true}`)}, ">41<"},
		{document{Name: "A.vue", Source: "<script setup>import B from './B.vue'</script><template><B/></template><style>b { top: 0 }</style>"}, "<b>CHILD</b>"},
		{document{Name: "New.vue", Source: "<template>{{ a }}</template><style>b { top: 0 }</style>", Data: `{"a": 1}`}, "top: 0"},
		{document{Source: "{{ a }}", Data: `{"a"`}, "The data must be a JSON object. It has an error"},
		{document{Source: "{{ a }}", Data: `[]`}, "The data must be a JSON object."},
		{document{Source: "\n{{ a.b.c }}"}, ":2:"},
		{document{Source: "{{ (() => { for (;;); })() }}"}, "limit"},
		{document{Name: "../A.vue", Source: "<template/>"}, "A.vue"},
	} {
		if got := ask[previewResult](t, h, "?preview", test.doc); !strings.Contains(got.HTML+got.Error, test.want) {
			t.Errorf("%s: got %+v, want %q", test.doc.Source, got, test.want)
		}
	}
}
