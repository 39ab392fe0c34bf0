package render_test

import (
	"context"
	"log"
	"net/http"
	"os"

	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/render"
)

func ExampleLoad() {
	cart := Cart{}

	views, err := render.Load(os.DirFS("views")) // or an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	http.HandleFunc("/cart", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		if err := views.Render(r.Context(), w, "Cart.vue", cart); err != nil {
			log.Print(err)
			http.Error(w, "Something went wrong.", http.StatusInternalServerError)
		}
	})
}

func ExampleRenderer_Island() {
	ctx, w, cart := context.Background(), os.Stdout, Cart{}

	build, err := manifest.Read(os.DirFS("dist"))
	if err != nil {
		log.Fatal(err)
	}
	views, err := render.Load(os.DirFS("views"), render.WithManifest(build))
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("/assets/", http.FileServer(http.Dir("dist")))

	err = views.RenderDocument(ctx, w, render.Document{
		Title: "Your cart",
		Body:  views.Island("Cart.vue", cart).In("Layout.vue", nil),
	})
	if err != nil {
		log.Fatal(err)
	}
}
