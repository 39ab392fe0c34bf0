package render_test

import (
	"html/template"
	"strings"
	"testing"

	"github.com/vuec/vuec/render"
)

func document(t *testing.T, r *render.Renderer, doc render.Document) outcome {
	var html strings.Builder
	err := r.RenderDocument(t.Context(), &html, doc)
	return outcome{html.String(), err}
}

var site = files{
	"Layout.vue": `<template><div><h1>{{ heading }}</h1><slot name="side">none</slot><slot /></div></template><style>.layout{top:0}</style>`,
	"Home.vue": `<script setup>import './base.css'; import Card from './Card.vue'; import Rare from './Rare.vue'; defineProps(['rare'])</script>
		<template><p><Card /><Card /><Rare v-if="rare" /></p></template><style>.home{top:0}</style>`,
	"Card.vue":  `<template><b>card</b></template><style scoped>.card::after{content:"<\/style>"}</style>`,
	"Rare.vue":  `<template><i>{{ rare.missing }}</i></template><style>.rare{top:0}</style>`,
	"Plain.vue": `<template>{{ text }}</template>`,
	"base.css":  `.base{content:"</style><script>"}`,
}

func TestDocument(t *testing.T) {
	r := load(t, site)
	got := document(t, r, render.Document{
		Lang: `fr"`, Title: "</title><b>", Head: `<meta name="robots">`,
		Body: r.View("Home.vue", nil).In("Layout.vue", object{"heading": "Hi"}),
	})
	got.has(t, "<!doctype html>", `<html lang="fr&#34;">`, `<meta charset="utf-8">`, "<title>&lt;/title&gt;&lt;b&gt;</title>",
		"<style>", ".layout", ".base", ".card[data-v-", ".home", "</style>", `<meta name="robots">`, "</head><body><div><h1>Hi</h1>", "card</b>", "</body></html>")
	got.lacks(t, ".rare")
	if strings.Count(got.html, ".card") != 1 || strings.Count(got.html, "</style") != 1 {
		t.Errorf("got %s", got.html)
	}

	document(t, r, render.Document{Body: r.View("Home.vue", object{"rare": true})}).fails(t, "Rare.vue:1:")
	document(t, r, render.Document{}).fails(t, "empty")
	streaming := load(t, site, render.WithStreaming())
	document(t, streaming, render.Document{Body: streaming.View("Plain.vue", object{"text": strings.Repeat("x", 1<<17)})}).has(t, "<!doctype", "<body>xxx")
}

func TestLayouts(t *testing.T) {
	r := load(t, site)
	text := func(s string) render.View { return r.View("Plain.vue", object{"text": s}) }
	inner := text("a").In("Layout.vue", nil)
	left, right := inner.With("side", text("left")), inner.With("side", text("right"))
	show(t.Context(), left).is(t, "<div><h1></h1><!--[-->left<!--]--><!--[-->a<!--]--></div>")
	show(t.Context(), right.In("Layout.vue", object{"heading": "Outer"})).has(t, "Outer", "none", "right", ">a<")
	show(t.Context(), inner).has(t, "none")

	template, err := r.Parse(`<Card />{{ n }}`)
	if err != nil {
		t.Fatal(err)
	}
	document(t, r, render.Document{Body: template.View(object{"n": 7}).In("Layout.vue", nil)}).has(t, ".card", "<h1>", "card</b>7")
}

func TestViewsOfAnotherRendererAreNotMistakenForOurs(t *testing.T) {
	ours, theirs := load(t, site), load(t, files{"Plain.vue": `<template>theirs</template>`})
	show(t.Context(), ours.View("Layout.vue", nil).With("default", theirs.View("Plain.vue", nil))).fails(t, "enderer")
}

func TestALayoutMayBeTheWholeDocument(t *testing.T) {
	r := load(t, page(`<!doctype html><html lang="cy"><head><meta name="own"></head><body class="dark"><slot /><Teleport to="body">moved</Teleport></body></html>`).
		with("Card.vue", site["Card.vue"]))
	got := document(t, r, render.Document{Title: "Hi", Nonce: `n"`, Body: r.View("Card.vue", nil).In("App.vue", nil)})
	got.has(t, "<!doctype html>", `<html lang="cy">`, `<meta name="own">`, "<title>Hi</title>", `<style nonce="n&#34;">.card`, "</head>", `<body class="dark">`, "moved", "card</b>")
	if strings.Count(got.html, "<html") != 1 {
		t.Errorf("got %s", got.html)
	}
}

func TestPartsOfADocument(t *testing.T) {
	r := load(t, site)
	head, body, err := render.Document{Body: r.View("Home.vue", nil)}.Parts(t.Context())
	outcome{string(head), err}.has(t, "<style>", ".card", ".home", "</style>")
	outcome{string(body), err}.is(t, show(t.Context(), r.View("Home.vue", nil)).html)
}

func TestTeleportsInADocument(t *testing.T) {
	r := load(t, page(`<main><p>{{ text }}</p><div v-html="html" /><div id="modals">old</div><Teleport :to="target"><b>moved</b></Teleport></main>`))
	to := func(target string) outcome {
		return document(t, r, render.Document{Body: r.View("App.vue", object{"target": target, "text": ` id="modals"`, "html": `<code> id="modals"</code>`})})
	}
	to("head").has(t, "<head>", "<b>moved</b>", "</head>")
	to("body").has(t, "<body><!--teleport start anchor--><b>moved</b>", "<main>")
	to("#modals").has(t, `<div id="modals"><!--teleport start anchor--><b>moved</b><!--teleport anchor-->old`)
	to("#new").has(t, "</main>", `<div id="new">`, "<b>moved</b>")
	to(`#a"b`).lacks(t, `a"b`)
	to(".class").fails(t, `".class"`)
}

func TestInHTMLTemplate(t *testing.T) {
	r := load(t, site)
	layout := template.Must(template.New("").Funcs(r.FuncMap()).Parse(`<nav>{{vue .File .Props}}</nav>{{island "Plain.vue" .Props}}{{.Card}}`))
	card, err := r.View("Plain.vue", object{"text": "&"}).HTML(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var html strings.Builder
	err = layout.Execute(&html, object{"File": "Plain.vue", "Props": object{"text": "<b>"}, "Card": card})
	outcome{html.String(), err}.has(t, "<nav>&lt;b&gt;</nav><vuec-island ", "&lt;b&gt;</vuec-island>&amp;")
	outcome{err: layout.Execute(&html, object{"File": "Rare.vue", "Props": nil})}.fails(t, "Rare.vue:1:")
}
