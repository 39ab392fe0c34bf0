package dom_test

import (
	"fmt"
	"log"

	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

func Example() {
	root, _ := parse.HTML(`<input v-model="name">`)
	if _, err := transform.New(dom.Preset()).Run(root); err != nil {
		log.Fatal(err)
	}
	fmt.Println(root.Program.Helpers)
	// Output: [vModelText withDirectives openBlock createElementBlock]
}
