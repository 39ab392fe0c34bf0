package codegen_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

func Example() {
	opts := []options.Option{options.WithMode(options.Module), options.WithSourceMap(true)}
	root, _ := parse.HTML(`{{ total }}`, opts...)
	if _, err := transform.New(dom.Preset()).Run(root, opts...); err != nil {
		log.Fatal(err)
	}
	out, err := codegen.Generate(root, opts...)
	if err != nil {
		log.Fatal(err)
	}
	from, _ := out.Map.Lookup(strings.Index(out.Code, "_ctx.total"))
	fmt.Println(out.Map.Name(from), "at byte", from.Original)
	// Output: total at byte 3
}
