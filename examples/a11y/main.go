// A11y lints a template: a plugin reports through package diag, and hands back a
// result.
//
//	go run ./examples/a11y
package main

import (
	"fmt"
	"log"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

const page = `<img src="logo.svg" alt="Home">
<Card>
  <img :src="product.photo">
</Card>`

func main() {
	warnings, images, err := lint(page, options.WithFilename("page.html"))
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range warnings {
		fmt.Printf("%v\n%s\n", warning, warning.Frame())
	}
	fmt.Println(images, "images checked")
}

func lint(template string, opts ...options.Option) (warnings diag.List, images int, err error) {
	compiler, err := vuec.New(opts...)
	if err != nil {
		return nil, 0, err
	}
	result, err := compiler.Use(altText).Compile(template)
	if count := transform.StateIn[imageCount](result.States); count != nil {
		images = count.images
	}
	return result.Warnings, images, err
}
