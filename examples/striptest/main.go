// Striptest compiles a template for production, without the data-test*
// attributes that only end-to-end tests need.
//
//	go run ./examples/striptest
package main

import (
	"fmt"
	"log"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

func main() {
	code, err := compile(`<button data-testid="save" :data-test-row="row.id" type="submit">Save</button>`, options.WithIsProd(true))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(code)
}

func compile(template string, opts ...options.Option) (string, error) {
	compiler, err := vuec.New(append(opts, options.WithMode(options.Module))...)
	if err != nil {
		return "", err
	}
	result, err := compiler.Use(stripTestAttributes).Compile(template)
	return result.Code, err
}
