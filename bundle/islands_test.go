package bundle

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestIslands(t *testing.T) {
	config := app(t, files{
		"Layout.vue":         `<template><img src="./logo.png">server only</template><style>a { b: url(@/font.woff2) }</style>`,
		"islands/Cart.vue":   `<template><cart-row>{{ total }}</cart-row><a href="javascript:;" /></template>`,
		"shared/CartRow.vue": `<template>a row</template>`,
		"logo.png":           "logo", "font.woff2": "font", ".env": "VITE_SHOP=north",
	})
	config.Islands = []string{"islands"}
	m, out := built(t, config)
	contains(t, out[m.Islands["islands/Cart.vue"][0]], `["total"]`, "a row", `of["javascript:;"]`)
	contains(t, out[m.Entries["vuec:hydrate"].Script], "vuec-island", m.Islands["islands/Cart.vue"][0])
	if out[m.Assets["logo.png"]] != "logo" || out[m.Assets["font.woff2"]] != "font" {
		t.Errorf("assets: %v", m.Assets)
	}
	if m.Env["VITE_SHOP"] != "north" {
		t.Errorf("env: %v", m.Env)
	}
	if strings.Contains(strings.Join(slices.Collect(maps.Values(out)), ""), "server only") {
		t.Error("a component that is no island was sent to the browser")
	}

	config.Islands = []string{"pages/*.vue"}
	if _, err := Build(t.Context(), config); err == nil || !strings.Contains(err.Error(), "match no .vue file") {
		t.Errorf("got %v", err)
	}
}
