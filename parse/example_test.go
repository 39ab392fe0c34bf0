package parse_test

import (
	"fmt"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

func Example() {
	root, err := parse.HTML(`<div v-if="item.isShow" v-for="(item, index) in items">{{item.name}}</div>`)
	if err != nil {
		panic(err)
	}
	lines := ast.NewLineIndex(root.Source)
	for node := range ast.Preorder(root) {
		if exp, ok := node.(*ast.Expression); ok {
			loc := lines.Location(exp.Span)
			fmt.Println(exp.Content, "at columns", loc.Start.Column, "to", loc.End.Column)
		}
	}
	// Output:
	// item.isShow at columns 12 to 23
	// item at columns 33 to 37
	// index at columns 39 to 44
	// items at columns 49 to 54
	// item.name at columns 58 to 67
}

func ExampleHTML_errors() {
	_, err := parse.HTML("<p>\n  <b>{{ a + }}</p>", options.WithPrefixIdentifiers(true), options.WithFilename("note.html"))
	for _, problem := range diag.From(err) {
		fmt.Println(problem)
	}
	// Output:
	// note.html:2:9: Error parsing JavaScript expression: Unexpected token (1:4)
	// note.html:2:3: Element is missing end tag.
}

func ExampleHTML_textMode() {
	rawCode := options.WithGetTextMode(func(el, parent *ast.Element) options.TextMode {
		if el.Tag == "code" {
			return options.RawText
		}
		return options.HTMLTextMode(el, parent)
	})
	root, err := parse.HTML("<code><b>{{ a }}</code>", rawCode)
	if err != nil {
		panic(err)
	}
	code := root.Children[0].(*ast.Element)
	fmt.Println(code.Children[0].(*ast.Text).Content)
	// Output: <b>{{ a }}
}
