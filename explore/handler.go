package explore

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

// maxBody leaves room for a source of the largest size, its escapes and its data.
const maxBody = 2 * MaxSource

// Handler returns the live explorer, which starts with the file, or with an
// example if that has no name and no source. c may be nil, for the default
// options and no plugins. It answers at any path.
//
// It refuses requests from other origins, bodies over 2 MiB, and any Host header
// but localhost, a loopback address or one of hosts. It has no login, so serve it
// on loopback only.
func Handler(c *vuec.Compiler, file File, hosts ...string) http.Handler {
	return &handler{compiler: orDefault(c), file: file, hosts: hosts, working: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

type handler struct {
	compiler *vuec.Compiler
	file     File
	hosts    []string
	origins  http.CrossOriginProtection
	working  chan struct{} // bounds the compiles, and so the memory, in use at once
}

// A document is what the page edits.
type document struct {
	Title   string          `json:"title,omitempty"` // of an example
	Name    string          `json:"name"`
	Source  string          `json:"source"`
	Data    string          `json:"data"` // JSON for the preview
	Options json.RawMessage `json:"options,omitempty"`
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	switch {
	case !h.knowsHost(r.Host):
		http.Error(w, "The explorer does not answer to this host name. Use localhost.", http.StatusForbidden)
	case h.isCrossOrigin(r):
		http.Error(w, "The explorer refuses requests from other origins.", http.StatusForbidden)
	case r.Method == http.MethodGet || r.Method == http.MethodHead:
		h.servePage(w)
	case r.Method == http.MethodPost:
		h.serveWork(w, r)
	default:
		header.Set("Allow", "GET, HEAD, POST")
		http.Error(w, "The explorer takes GET and POST.", http.StatusMethodNotAllowed)
	}
}

// knowsHost keeps out a site that has pointed its own name at this machine.
func (h *handler) knowsHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if address, err := netip.ParseAddr(name); err == nil && address.IsLoopback() {
		return true
	}
	isName := func(known string) bool { return strings.EqualFold(known, name) }
	return isName("localhost") || slices.ContainsFunc(h.hosts, isName)
}

// isCrossOrigin holds reads to the rule for writes, except following a link.
func (h *handler) isCrossOrigin(r *http.Request) bool {
	if r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate" && r.Header.Get("Sec-Fetch-Dest") == "document" {
		return false
	}
	write := *r
	write.Method = http.MethodPost
	return h.origins.Check(&write) != nil
}

func (h *handler) servePage(w http.ResponseWriter) {
	documents := examples()
	if h.file.Name != "" || h.file.Source != "" {
		name := cmp.Or(h.file.Name, "template.html")
		documents = slices.Insert(documents, 0, document{Title: name, Name: name, Source: h.file.Source, Data: "{}"})
	}
	page := liveShell()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", page.policy+"; frame-ancestors 'none'")
	_ = page.write(w, map[string]any{"documents": documents, "controls": controls}) // The client has gone.
}

// serveWork answers the page's requests: for a report, or with ?preview for HTML.
func (h *handler) serveWork(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "The explorer takes requests of up to 2 MiB.", http.StatusRequestEntityTooLarge)
		return
	}
	var doc document
	if err == nil {
		err = json.Unmarshal(body, &doc)
	}
	if err != nil {
		http.Error(w, "The request is not the JSON that the page sends: "+err.Error(), http.StatusBadRequest)
		return
	}
	file, err := h.fileOf(doc)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	select {
	case h.working <- struct{}{}:
		defer func() { <-h.working }()
	case <-r.Context().Done():
		return
	}
	var answer any
	if r.URL.Query().Has("preview") {
		answer = preview(r.Context(), h.compiler, &file, doc.Data)
	} else {
		view := &Explain(h.compiler, file).view
		if view.Traced {
			view.Nanoseconds = compileTime(h.compiler, &file, view.isSSR()).Nanoseconds()
		}
		answer = view
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // The client has gone.
}

// fileOf applies the page's options, which may lower the limits but not raise them.
func (h *handler) fileOf(doc document) (File, error) {
	file := h.file
	file.Name, file.Source = doc.Name, doc.Source
	if doc.Options == nil {
		return file, nil
	}
	given, err := options.FromJSON(doc.Options)
	if err != nil {
		return file, err
	}
	file.Options = append(slices.Clip(file.Options), func(o *options.Options) {
		most := o.Limits
		for _, opt := range given {
			opt(o)
		}
		o.Limits = options.Limits{
			Source: min(o.Limits.Source, most.Source), Depth: min(o.Limits.Depth, most.Depth),
			Output: min(o.Limits.Output, most.Output), Errors: min(o.Limits.Errors, most.Errors),
		}
	})
	return file, nil
}
