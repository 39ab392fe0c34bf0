package bundle_test

import (
	"context"
	"fmt"
	"log"
	"net/http"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/manifest"
)

func ExampleBuild() {
	result, err := bundle.Build(context.Background(), bundle.Config{
		Root:    "web",
		Entries: []string{"src/main.ts"},
		Base:    "/static/",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Manifest.Entries["src/main.ts"].Tags())
}

func ExampleBuild_islands() {
	result, err := bundle.Build(context.Background(), bundle.Config{
		Root:    "views",
		Islands: []string{"components/Cart.vue", "pages/*.vue"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Manifest.Entries[manifest.Hydrate].Tags())
}

func ExampleNewServer() {
	server, err := bundle.NewServer(bundle.ServerConfig{
		Config: bundle.Config{Root: "web", Development: true},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	http.Handle("/", server)
	log.Print(http.ListenAndServe("localhost:8080", nil))
}

func ExamplePlugin() {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"src/main.ts"},
		Bundle:      true,
		Outdir:      "dist",
		Write:       true,
		Plugins:     []api.Plugin{bundle.Plugin(bundle.Config{})},
	})
	fmt.Println(len(result.Errors), "errors")
}
