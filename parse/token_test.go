package parse_test

import (
	"fmt"

	"github.com/vuec/vuec/parse"
)

func ExampleTokens() {
	root, err := parse.HTML(`<a id="b" @click.stop="go">Hi {{ name }}</a>`)
	if err != nil {
		panic(err)
	}
	for _, token := range parse.Tokens(root) {
		fmt.Printf("%s %#q\n", token.Kind, token.Text(root.Source))
	}
	// Output:
	// tag-open `<a`
	// attribute `id`
	// value `"b"`
	// directive `@`
	// argument `click`
	// modifier `stop`
	// expression `go`
	// tag-close `>`
	// text `Hi `
	// delimiter `{{`
	// expression `name`
	// delimiter `}}`
	// end-tag `</a>`
}
