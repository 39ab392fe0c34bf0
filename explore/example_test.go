package explore_test

import (
	"fmt"
	"log"
	"net/http"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

var myPlugin = transform.Plugin{Name: "my-plugin"}

func ExampleHandler() {
	compiler, err := vuec.New(options.WithMode(options.Module), options.WithHoistStatic(true))
	if err != nil {
		log.Fatal(err)
	}
	handler := explore.Handler(compiler.Use(myPlugin), explore.File{})
	log.Fatal(http.ListenAndServe("127.0.0.1:5174", handler))
}

func ExampleExplain() {
	report := explore.Explain(nil, explore.File{
		Name:   "Hello.vue",
		Source: `<template><p :title="tip">Hello</p></template>`,
	})
	var text strings.Builder
	if err := report.WriteText(&text); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(text.String()) {
		if strings.Contains(line, "Because") {
			fmt.Print(strings.TrimSpace(line))
		}
	}
	// Output: Because      `:title="tip"` can change (it uses tip)
}
