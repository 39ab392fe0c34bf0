package sfc_test

import (
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

var fsys = fstest.MapFS{
	"types.ts": {Data: []byte(`export interface Props { name: string }`)},
	"Hello.vue": {Data: []byte(`<script setup lang="ts">
import type { Props } from './types'
defineProps<Props>()
</script>
<template><p>Hello, {{ name }}</p></template>
<style scoped>p { color: teal }</style>`)},
}

func Example() {
	compiler, err := sfc.New(fsys, sfc.Config{}, options.WithIsProd(true))
	if err != nil {
		log.Fatal(err)
	}
	module, err := compiler.Compile("Hello.vue")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Lang, module.Deps)
	fmt.Print(module.CSS())
	// Output:
	// ts [types.ts]
	// p[data-v-8a33737a] { color: teal }
}

func ExampleOpen() {
	file, err := sfc.Open(fsys, "Hello.vue", options.WithInline(true))
	if err != nil {
		log.Fatal(err)
	}
	script, err := file.CompileScript()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(script.Bindings.Kind("name"))
	// Output: props
}

func ExamplePreprocessor() {
	i18n := func(in sfc.Input) (sfc.Output, error) {
		return sfc.Output{Code: "component => { component.messages = " + in.Content + " }"}, nil
	}
	compiler, err := sfc.New(nil, sfc.Config{CustomBlocks: map[string]sfc.Preprocessor{"i18n": i18n}})
	if err != nil {
		log.Fatal(err)
	}
	module, err := compiler.CompileString("Hello.vue", `<template><p /></template><i18n>{"hi": "Hallo"}</i18n>`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(module.Code[strings.Index(module.Code, ";("):])
	// Output:
	// ;(component => { component.messages = {"hi": "Hallo"} }
	// )(_sfc_main)
	// export default /*@__PURE__*/Object.assign(_sfc_main, { render: _sfc_render, __file: "Hello.vue" })
}
