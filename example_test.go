package vuec_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/codegen"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

func ExampleCompile() {
	res, err := vuec.Compile(`<p :title="hint">Hello, {{ name }}!</p>`, options.WithMode(options.Module))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.Code)
	// Output:
	// import { toDisplayString as _toDisplayString, openBlock as _openBlock, createElementBlock as _createElementBlock } from "vue"
	//
	// export function render(_ctx, _cache) {
	//   return (_openBlock(), _createElementBlock("p", { title: _ctx.hint }, "Hello, " + _toDisplayString(_ctx.name) + "!", 9 /* TEXT, PROPS */, ["title"]))
	// }
}

// v-if is outside v-for, so its item is the component's and not the loop's.
func Example_ifAndFor() {
	const src = `<div v-if="item.isShow" v-for="(item, index) in items">{{item.name}}</div>`

	root, _ := parse.HTML(src)
	condition := root.Children[0].(*ast.Element).Directive("if").Exp
	loc := ast.NewLineIndex(src).Location(condition.Span)
	fmt.Printf("%s at columns %d to %d\n", loc.Source, loc.Start.Column, loc.End.Column)

	res, _ := vuec.Compile(src, options.WithMode(options.Module))
	fmt.Println(res.Code[strings.Index(res.Code, "export"):])
	// Output:
	// item.isShow at columns 12 to 23
	// export function render(_ctx, _cache) {
	//   return (_ctx.item.isShow)
	//     ? (_openBlock(true), _createElementBlock(_Fragment, { key: 0 }, _renderList(_ctx.items, (item, index) => {
	//         return (_openBlock(), _createElementBlock("div", null, _toDisplayString(item.name), 1 /* TEXT */))
	//       }), 256 /* UNKEYED_FRAGMENT */))
	//     : _createCommentVNode("v-if", true)
	// }
}

func Example_errors() {
	_, err := vuec.Compile("<ul>\n  <li v-for=\"items\"></li>\n</ul>", options.WithFilename("list.html"))
	for _, e := range diag.From(err) {
		fmt.Println(int(e.Code), e)
	}
	// Output: 32 list.html:2:7: v-for has invalid expression.
}

func ExampleCompiler() {
	compiler, err := vuec.New(options.WithSSR(true), options.WithMode(options.Module))
	if err != nil {
		log.Fatal(err)
	}
	res, err := compiler.Compile(`<b>{{ count }}</b>`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.Helpers)
	// Output: [ssrRenderAttrs ssrInterpolate]
}

func Example_stages() {
	opts := []options.Option{options.WithPrefixIdentifiers(true)}
	root, err := parse.HTML(`{{ a }}`, opts...)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := transform.New(dom.Preset()).Run(root, opts...); err != nil {
		log.Fatal(err)
	}
	out, err := codegen.Generate(root, opts...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(out.Code)
	// Output:
	// const { toDisplayString: _toDisplayString } = Vue
	//
	// return function render(_ctx, _cache) {
	//   return _toDisplayString(_ctx.a)
	// }
}
