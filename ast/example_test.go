package ast_test

import (
	"fmt"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/parse"
)

func ExamplePreorder() {
	root, _ := parse.HTML(`<a :href="url">{{ label }}</a>`)
	for n := range ast.Preorder(root) {
		if exp, ok := n.(*ast.Expression); ok && !exp.Static {
			fmt.Println(exp.Content, "at byte", exp.Start)
		}
	}
	// Output:
	// url at byte 10
	// label at byte 18
}
