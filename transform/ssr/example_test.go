package ssr_test

import (
	"fmt"
	"log"

	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/ssr"
)

func Example() {
	root, _ := parse.HTML(`<p v-for="a in b"/>`, options.WithSSR(true))
	if _, err := transform.New(ssr.Preset()).Run(root, options.WithSSR(true)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(root.Program.Helpers)
	// Output: [ssrRenderList]
}
