// Command shop serves a small shop. Go renders its Vue components, and Vue
// hydrates them in the browser.
//
//	go run ./examples/shop [-vue PATH] [-dev] [-addr ADDRESS]
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/vuec/vuec/render"
)

//go:embed views
var embedded embed.FS

const withoutVue = `Vue's runtime was not found, so the cart works by plain forms. To hydrate the pages:

	npm install --prefix examples/shop

or, with no Node:

	curl -Lo vue.js https://unpkg.com/vue@3.5.49/dist/vue.runtime.esm-browser.js
	go run ./examples/shop -vue vue.js
`

func main() {
	log.SetFlags(0)
	addr := flag.String("addr", "127.0.0.1:8080", "`address` to listen on; port 0 picks a free one")
	vue := flag.String("vue", installedVue(), "`path` of Vue's runtime: its package folder, or one file")
	development := flag.Bool("dev", false, "use Vue's development mode, which warns of hydration mismatches")
	flag.Parse()

	handler, err := newHandler(*vue, *development)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("%v; choose another address with -addr", err)
	}
	if *vue == "" {
		fmt.Print(withoutVue, "\n")
	}
	fmt.Printf("The shop is open at http://%s/\n", listener.Addr())
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

// newHandler returns the whole site. Without the path of Vue, it sends no script.
func newHandler(vue string, development bool) (http.Handler, error) {
	views, err := fs.Sub(embedded, "views")
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /logo.svg", http.FileServerFS(views)) // where assets are without a build

	var opts []render.Option
	if development {
		opts = append(opts, render.WithDevelopment())
	}
	if vue != "" {
		client, err := buildClient(views, vue, development)
		if err != nil {
			return nil, err
		}
		mux.Handle("GET /assets/", client)
		opts = append(opts, render.WithManifest(client.manifest))
	}
	renderer, err := render.Load(views, opts...)
	if err != nil {
		return nil, err
	}
	shop{renderer}.route(mux)
	return http.NewCrossOriginProtection().Handler(mux), nil
}
