package js_test

import (
	"fmt"

	"github.com/vuec/vuec/js"
)

func Example() {
	const src = `items.map(item => $t('price', { n: item.price }))`
	tree, err := js.ParseExpression(src, js.Options{TypeScript: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	for n := range js.Preorder(tree) {
		if call, ok := n.(*js.CallExpression); ok {
			fmt.Println(call.Pos(), call.Callee.Text(src))
		}
	}
	// Output:
	// 0 items.map
	// 18 $t
}

func ExampleAnalyzer() {
	tree, err := js.ParseExpression(`rows.filter(({ id }) => id !== selected.id)`, js.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	var analyzer js.Analyzer
	for _, use := range analyzer.Identifiers(tree) {
		if use.Reference && !use.Local {
			fmt.Println(use.ID.Name)
		}
	}
	// Output:
	// rows
	// selected
}

func ExampleParser() {
	parser := js.Parser{Options: js.Options{TypeScript: true}}
	for _, src := range []string{`let n: number = 1`, `let n, n`} {
		program, err := parser.ParseModule(src)
		if err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(js.TypeName(program.Body[0]))
		}
		parser.Reset() // the next tree takes this one's memory
	}
	// Output:
	// VariableDeclaration
	// Identifier 'n' has already been declared. (offset 7)
}
