package trace_test

import (
	"fmt"
	"log"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

var lazyImages = transform.Plugin{
	Name: "lazy-images",
	Before: []transform.Pass{
		transform.Enter(func(c *transform.Context, el *ast.Element) {
			if el.Tag == "img" && el.Prop("loading") == nil {
				el.Props = append(el.Props, &ast.Attribute{Name: "loading", Value: c.New.Text("lazy", ast.Span{})})
			}
		}),
	},
}

func Example() {
	compiler, err := vuec.New(options.WithMode(options.Module))
	if err != nil {
		log.Fatal(err)
	}
	recorder := trace.New(compiler.Use(lazyImages))
	if _, err := recorder.Compiler().Compile(`<img :src="url">`); err != nil {
		log.Fatal(err)
	}
	for _, change := range recorder.Take()[0].Changes {
		if change.Plugin == "lazy-images" || change.Step == "expressions" {
			fmt.Printf("%s\n%s\n", trace.PassName(change.Origin), change.Diff())
		}
	}
	// Output:
	// lazy-images
	//   <img>
	// +   loading="lazy"
	// expressions
	//   <img>
	// -   :src="url"
	// +   :src="_ctx.url"
}
