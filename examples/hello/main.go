// Command hello compiles one template.
package main

import (
	"fmt"
	"log"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/options"
)

func main() {
	res, err := vuec.Compile(`<p :title="hint">Hello, {{ name }}!</p>`, options.WithMode(options.Module))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.Code)
}
