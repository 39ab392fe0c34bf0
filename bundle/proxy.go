package bundle

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
)

// proxies holds the handler for each path of [ServerConfig.Proxy].
type proxies map[string]http.Handler

func newProxies(targets map[string]string) (proxies, error) {
	all := proxies{}
	for prefix, address := range targets {
		target, err := url.Parse(address)
		if err != nil || target.Host == "" || !strings.HasPrefix(prefix, "/") || path.Clean(prefix) == "/" {
			return nil, fmt.Errorf("a proxy needs a path and a URL, such as /api and http://localhost:8080, not %s and %s", prefix, address)
		}
		proxy := httputil.NewSingleHostReverseProxy(target)
		proxy.ErrorLog = log.New(io.Discard, "", 0)
		proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, "The proxy for "+prefix+" failed: "+err.Error(), http.StatusBadGateway)
		}
		all[path.Clean(prefix)] = proxy
	}
	return all, nil
}

// find returns the proxy with the longest path that a request's lies below, or nil.
func (p proxies) find(requested string) http.Handler {
	for dir := path.Clean("/" + requested); dir != "/"; dir = path.Dir(dir) {
		if proxy := p[dir]; proxy != nil {
			return proxy
		}
	}
	return nil
}
