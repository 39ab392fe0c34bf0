// Precompile serves a page whose templates are compiled once, at start-up. The
// browser then needs only Vue's runtime build, and the page can forbid eval.
//
//	go run ./examples/precompile -vue node_modules/vue/dist/vue.runtime.esm-browser.prod.js
package main

import (
	"bytes"
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

//go:embed templates static
var files embed.FS

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "where to listen")
	vue := flag.String("vue", "node_modules/vue/dist/vue.runtime.esm-browser.prod.js", "Vue's runtime build")
	flag.Parse()

	vueRuntime, err := os.ReadFile(*vue)
	if err != nil {
		log.Fatalf("%v\nGet Vue's runtime with `npm install vue@%s`, or name the file with -vue.", err, vuec.VueVersion)
	}
	handler, err := newHandler(files, vueRuntime)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	server := http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

// newHandler serves the folder static, and templates/name.html as /name.js.
func newHandler(site fs.FS, vueRuntime []byte) (http.Handler, error) {
	static, err := fs.Sub(site, "static")
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.Handle("GET /vue.js", script(vueRuntime))

	templates, err := fs.Glob(site, "templates/*.html")
	if err != nil {
		return nil, err
	}
	for _, name := range templates {
		source, err := fs.ReadFile(site, name)
		if err != nil {
			return nil, err
		}
		result, err := vuec.Compile(string(source),
			options.WithFilename(name), options.WithMode(options.Module), options.WithRuntimeModuleName("/vue.js"),
			options.WithIsProd(true), options.WithHoistStatic(true), options.WithCacheHandlers(true))
		if err != nil {
			return nil, err
		}
		mux.Handle("GET /"+strings.TrimSuffix(path.Base(name), ".html")+".js", script([]byte(result.Code)))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'")
		mux.ServeHTTP(w, r)
	}), nil
}

func script(code []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "script.js", time.Time{}, bytes.NewReader(code))
	}
}
