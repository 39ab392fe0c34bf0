// Unless compiles a template with v-unless, a structural directive of its own.
//
//	go run ./examples/unless
package main

import (
	"fmt"
	"log"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

func main() {
	code, err := compile(`<p v-unless="cart.length">Your cart is empty.</p><Cart v-else/>`)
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
	result, err := compiler.Use(unless).Compile(template)
	return result.Code, err
}
