package main

import (
	"bytes"
	"cmp"
	"log"
	"net/http"
	"slices"

	"github.com/vuec/vuec/render"
)

type shop struct{ views *render.Renderer }

func (s shop) route(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", s.home)
	mux.HandleFunc("POST /{$}", changeCart)
	mux.HandleFunc("GET /products/{id}", s.product)
	mux.HandleFunc("POST /products/{id}", changeCart)
	mux.HandleFunc("GET /", s.notFound)
}

type homeProps struct {
	Category string     `json:"category,omitempty"`
	Products []product  `json:"products"`
	Lines    []cartLine `json:"lines"`
}

func (s shop) home(w http.ResponseWriter, r *http.Request) {
	props := homeProps{Category: r.FormValue("category"), Products: catalog, Lines: cartOf(quantities(r))}
	if props.Category != "" {
		props.Products = slices.DeleteFunc(slices.Clone(catalog), func(p product) bool { return p.Category != props.Category })
	}
	if len(props.Products) == 0 {
		s.notFound(w, r)
		return
	}
	s.page(w, r, http.StatusOK, cmp.Or(props.Category, "Tea and teaware"), s.views.Island("pages/Home.vue", props))
}

type productProps struct {
	Product product    `json:"product"`
	Lines   []cartLine `json:"lines"`
}

func (s shop) product(w http.ResponseWriter, r *http.Request) {
	p, ok := findProduct(r.PathValue("id"))
	if !ok {
		s.notFound(w, r)
		return
	}
	s.page(w, r, http.StatusOK, p.Name, s.views.Island("pages/Product.vue", productProps{p, cartOf(quantities(r))}))
}

// notFound's page is no island, so it loads no script.
func (s shop) notFound(w http.ResponseWriter, r *http.Request) {
	s.page(w, r, http.StatusNotFound, "Not found", s.views.View("NotFound.vue", map[string]any{"path": r.URL.RequestURI()}))
}

// page writes content in the layout, as a whole document.
func (s shop) page(w http.ResponseWriter, r *http.Request, status int, title string, content render.View) {
	var page bytes.Buffer // so that the status can follow the outcome
	err := s.views.RenderDocument(r.Context(), &page, render.Document{
		Title: title + " · Leaf & Kettle",
		Head:  `<link rel="icon" href="/logo.svg">`,
		Body:  content.In("Layout.vue", map[string]any{"categories": categories, "current": r.FormValue("category")}),
	})
	if err != nil {
		log.Print(err)
		http.Error(w, "The page failed to render.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store") // it shows the visitor's cart
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // fails only if the visitor has left
}
