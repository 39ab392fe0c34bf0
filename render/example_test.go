package render_test

import (
	"context"
	"fmt"
	"html/template"
	"log"
	"os"
	"testing/fstest"

	"github.com/vuec/vuec/render"
)

var views = fstest.MapFS{
	"Cart.vue": {Data: []byte(`
<script setup>
import { computed } from 'vue'
const props = defineProps({ items: Array })
const total = computed(() => props.items.reduce((sum, item) => sum + item.price, 0))
</script>
<template><p>{{ items.length }} items, {{ total.toFixed(2) }}</p></template>`)},
	"Hello.vue":  {Data: []byte(`<template><h1>Hello, {{ name }}</h1></template>`)},
	"Layout.vue": {Data: []byte(`<template><main><slot/></main></template><style>main{margin:auto}</style>`)},
}

type Item struct {
	Name  string  `json:"name"`
	Price float64 `json:"price"`
}

type Cart struct {
	Items []Item `json:"items"`
}

func Example() {
	ctx, w := context.Background(), os.Stdout
	cart := Cart{Items: []Item{{"Tea", 4.5}, {"Cup", 12}}}

	r, err := render.Load(views)
	if err != nil {
		log.Fatal(err)
	}
	if err := r.Render(ctx, w, "Cart.vue", cart); err != nil {
		log.Fatal(err)
	}
	// Output: <p>2 items, 16.50</p>
}

func ExampleParse() {
	t, err := render.Parse(`<a :href="link">{{ price(cents) }}</a>`,
		render.WithGlobal("price", func(cents int) string {
			return fmt.Sprintf("$%d.%02d", cents/100, cents%100)
		}))
	if err != nil {
		log.Fatal(err)
	}
	data := map[string]any{"link": "javascript:steal()", "cents": 1250}
	if err := t.Render(context.Background(), os.Stdout, data); err != nil {
		log.Fatal(err)
	}
	// Output: <a href="about:invalid">$12.50</a>
}

func ExampleRenderer_RenderDocument() {
	ctx, w := context.Background(), os.Stdout
	r, err := render.Load(views)
	if err != nil {
		log.Fatal(err)
	}
	page := r.View("Hello.vue", map[string]any{"name": "Ada"})
	err = r.RenderDocument(ctx, w, render.Document{
		Title: "Welcome",
		Body:  page.In("Layout.vue", nil),
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// <!doctype html>
	// <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Welcome</title><style>main{margin:auto}
	// </style></head><body><main><!--[--><h1>Hello, Ada</h1><!--]--></main></body></html>
}

func ExampleRenderer_FuncMap() {
	r, err := render.Load(views)
	if err != nil {
		log.Fatal(err)
	}
	page := template.Must(template.New("page").Funcs(r.FuncMap()).Parse(`<aside>{{vue "Cart.vue" .}}</aside>`))
	if err := page.Execute(os.Stdout, Cart{Items: []Item{{"Tea", 4.5}}}); err != nil {
		log.Fatal(err)
	}
	// Output: <aside><p>1 items, 4.50</p></aside>
}

func ExampleWithModule() {
	type languageKey struct{}
	files := fstest.MapFS{"Greeting.vue": {Data: []byte(`
<script setup>import { t } from 'i18n'</script>
<template><p>{{ t('hello') }}</p></template>`)}}

	r, err := render.Load(files, render.WithModule("i18n", map[string]any{
		"t": func(ctx context.Context, key string) (string, error) {
			return fmt.Sprint(key, " in ", ctx.Value(languageKey{})), nil
		},
	}))
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.WithValue(context.Background(), languageKey{}, "Welsh")
	if err := r.Render(ctx, os.Stdout, "Greeting.vue", nil); err != nil {
		log.Fatal(err)
	}
	// Output: <p>hello in Welsh</p>
}
