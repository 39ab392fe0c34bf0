package core_test

import (
	"fmt"
	"log"

	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

func Example() {
	root, _ := parse.HTML(`<Card :size="2"/>`)
	if _, err := transform.New(core.Preset()).Run(root); err != nil {
		log.Fatal(err)
	}
	fmt.Println(root.Program.Helpers)
	// Output: [resolveComponent openBlock createBlock]
}
