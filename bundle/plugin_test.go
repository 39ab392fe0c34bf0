package bundle

import (
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

func TestPlugin(t *testing.T) {
	compiler, err := vuec.New()
	if err != nil {
		t.Fatal(err)
	}
	rename := transform.Enter(func(_ *transform.Context, el *ast.Element) { el.Tag = "renamed" })
	root := app(t, files{
		"main.js": `import A from "./A.vue"; console.log(A, { flag: __VUE_PROD_DEVTOOLS__ })`,
		"A.vue":   "<template><p>a</p></template><style scoped>p { top: 0 }</style>",
	}).Root
	o := api.BuildOptions{
		AbsWorkingDir: root, EntryPoints: []string{"main.js"}, Bundle: true, Outdir: "out", External: []string{"vue"},
		Plugins: []api.Plugin{Plugin(Config{Compiler: compiler.Use(transform.Plugin{Name: "rename", Before: []transform.Pass{rename}})})},
	}
	result := api.Build(o)
	if len(result.OutputFiles) != 2 {
		t.Fatal(result.Errors)
	}
	contains(t, string(result.OutputFiles[0].Contents), `"renamed"`, "flag: false")
	contains(t, string(result.OutputFiles[1].Contents), "p[data-v-")

	put(t, root, files{"A.vue": "<template>\né <p></template>"})
	message := api.Build(o).Errors[0]
	if _, ok := message.Detail.(*diag.Error); !ok || *message.Location != (api.Location{File: "A.vue", Namespace: "file", Line: 2, Column: 3, LineText: "é <p></template>"}) {
		t.Errorf("got %+v at %+v", message, message.Location)
	}
}
