package bundle

import (
	"bytes"
	"context"
	"crypto/rand"
	_ "embed"
	"html"
	"io"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/manifest"
)

// The server's own addresses, below the base.
const (
	reloadScript = "@vuec/reload.js"
	eventStream  = "@vuec/events"
)

//go:embed runtime/reload.js
var reloadSource string

// ServerConfig describes an app and how a [Server] serves it.
type ServerConfig struct {
	Config
	// Hosts lists the names by which the server may be addressed, besides
	// localhost and IP addresses. Others are refused, so that a web page cannot
	// read your code by pointing its own name at your machine.
	Hosts []string
	// Proxy forwards the requests below a path, such as "/api", to the server at
	// a URL. They keep their path.
	Proxy map[string]string
	// Report, if set, is called after each build.
	Report func(*Result, error)
}

// A Server is an [http.Handler] for development. It serves an app from memory,
// builds it again when a file changes, and then reloads its open pages or shows
// the errors in them. It serves no file but the build's output, and expects the
// whole path of a request, with the base.
type Server struct {
	config  ServerConfig
	project *project
	prefix  string // the path of the base
	proxies proxies
	current atomic.Pointer[version]
	stop    context.CancelFunc
	stopped chan struct{}
}

// A version is the outcome of one build.
type version struct {
	id       string
	output   *output // of the last build that succeeded, or nil
	err      error
	replaced chan struct{} // closed when there is a newer version
}

// NewServer builds an app and starts watching it. Mistakes in the app are no
// error here: the pages show them. Close the server when it is no longer needed.
func NewServer(config ServerConfig) (*Server, error) {
	config.SourceMap = true
	if config.Base == "./" || config.Base == "." {
		config.Base = "/"
	}
	proxies, err := newProxies(config.Proxy)
	if err != nil {
		return nil, err
	}
	b, err := newBuilder(config.Config)
	if err != nil {
		return nil, err
	}
	b.serving = true
	w, err := newWatcher(b)
	if err != nil {
		return nil, err
	}
	base, _ := url.Parse(b.Base) // The project has checked it.
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{config: config, project: b.project, prefix: base.Path, proxies: proxies, stop: stop, stopped: make(chan struct{})}
	s.publish(b.build(ctx))
	go s.watch(ctx, w)
	return s, nil
}

func (s *Server) watch(ctx context.Context, w *watcher) {
	defer close(s.stopped)
	defer w.builder.close()
	defer w.close()
	for {
		if err := w.wait(ctx, s.current.Load().err != nil); err != nil {
			s.publish(nil, err)
			<-ctx.Done()
		}
		out, err := w.build(ctx)
		if ctx.Err() != nil {
			return
		}
		s.publish(out, err)
	}
}

func (s *Server) publish(out *output, err error) {
	old := s.current.Load()
	next := &version{id: rand.Text(), output: out, err: err, replaced: make(chan struct{})}
	var result *Result
	if out != nil {
		result = &out.Result
	} else if old != nil {
		next.output = old.output
	}
	if s.current.Store(next); old != nil {
		close(old.replaced)
	}
	if s.config.Report != nil {
		s.config.Report(result, err)
	}
}

// Manifest returns the manifest of the latest build, or that build's error.
// The URLs of entries stay the same from build to build.
func (s *Server) Manifest() (*manifest.Manifest, error) {
	v := s.current.Load()
	if v.err != nil {
		return nil, v.err
	}
	return v.output.Manifest, nil
}

// Close stops watching, and ends the connections of open pages.
func (s *Server) Close() error {
	s.stop()
	<-s.stopped
	return nil
}

// ServeHTTP answers a request for a file of the build. A browser that asks for
// an unknown page gets index.html, as an app with a router needs.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.knowsHost(r.Host) {
		http.Error(w, "This development server does not answer to that host name. Allow it with --allow-host or ServerConfig.Hosts.", http.StatusForbidden)
		return
	}
	if proxy := s.proxies.find(r.URL.Path); proxy != nil {
		proxy.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	name, inside := strings.CutPrefix(r.URL.Path, s.prefix)
	switch v := s.current.Load(); {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "Method not allowed", http.StatusMethodNotAllowed)
	case !inside && r.URL.Path == "/":
		http.Redirect(w, r, s.prefix, http.StatusFound)
	case !inside:
		http.NotFound(w, r)
	case name == eventStream:
		s.serveEvents(w, r)
	case name == reloadScript:
		serve(w, r, name, []byte("const loaded = "+quote(v.id)+"\n"+reloadSource))
	default:
		s.serveFile(w, r, v, name)
	}
}

func (s *Server) knowsHost(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	host = strings.ToLower(strings.Trim(host, "[]"))
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost") ||
		slices.ContainsFunc(s.config.Hosts, func(known string) bool { return strings.EqualFold(known, host) })
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request, v *version, name string) {
	var files map[string]outputFile
	if v.output != nil {
		files = v.output.files
	}
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, found := files[name]
	if !found && (name == "index.html" || strings.Contains(r.Header.Get("Accept"), "text/html")) {
		name = "index.html"
		file, found = files[name]
	} else if !found {
		http.NotFound(w, r)
		return
	}
	isPage := path.Ext(name) == ".html"
	reload := manifest.Entry{Script: s.project.url(reloadScript)}.Tags()
	data, err := file.read()
	switch {
	case isPage && v.err != nil:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusInternalServerError)
		_, _ = io.WriteString(w, defaultPage(reload, "<pre>"+html.EscapeString(describe(v.err))+"</pre>")) // The client may be gone.
	case err != nil:
		http.NotFound(w, r)
	case !found:
		serve(w, r, name, []byte(defaultPage(allTags(v.output.Manifest)+reload, `<div id="app"></div>`)))
	case isPage:
		serve(w, r, name, append(slices.Clip(data), reload...))
	default:
		serve(w, r, name, data)
	}
}

func serve(w http.ResponseWriter, r *http.Request, name string, data []byte) {
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// serveEvents tells a page of every version, until it or the server goes.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		v := s.current.Load()
		event := quote(map[string]string{"id": v.id, "error": describe(v.err)})
		if _, err := io.WriteString(w, "retry: 500\ndata: "+event+"\n\n"); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-v.replaced:
		case <-r.Context().Done():
			return
		case <-s.stopped:
			return
		}
	}
}

// describe writes errors as a person reads them.
func describe(err error) string {
	var texts []string
	for _, e := range diag.From(err) {
		texts = append(texts, strings.TrimSpace(e.Error()+"\n"+e.Frame()))
	}
	return strings.Join(texts, "\n\n")
}

func allTags(m *manifest.Manifest) (tags string) {
	for _, name := range slices.Sorted(maps.Keys(m.Entries)) {
		tags += m.Entries[name].Tags()
	}
	return tags
}

// defaultPage serves an app that has no page of its own, and errors.
func defaultPage(head, body string) string {
	return `<!doctype html><html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
		`<link rel="icon" href="data:,"><title>vuec</title>` + head + "</head><body>" + body + "</body></html>"
}
