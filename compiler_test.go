package vuec_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/transform"
)

// sample returns a template that differs for each n. Every seventh has an error,
// and each has a warning.
func sample(n int) string {
	source := strings.Repeat(fmt.Sprintf(`<List%d v-for="item in items%[1]d" :key="item.id" #row="{ cell }" @pick.stop="pick(item, %[1]d)">
<p v-if="cell.a%[1]d" style="top: %[1]dpx" v-focus%[1]d><div>&lt;{{ cell.text }}</div></p><slot v-else name="s%[1]d"/></List%[1]d>`, n), 1+n%5)
	if n%7 == 0 {
		source += fmt.Sprintf("{{ %d + }}", n)
	}
	return source
}

// An outcome is all that a compile returns.
type outcome struct {
	result *vuec.Result
	err    error
}

func (o outcome) String() string {
	text, err := json.Marshal([]any{o.result.Code, o.result.Map, fmt.Sprint(o.result.Helpers), o.result.Warnings, o.err})
	return fmt.Sprint(string(text), err)
}

func TestConcurrentCompilesShareNothing(t *testing.T) {
	const goroutines, rounds = 64, 6
	for target, opts := range targets {
		compiler, err := vuec.New(opts...)
		if err != nil {
			t.Fatal(err)
		}
		compile := func(n int) (o outcome) {
			o.result, o.err = compiler.Compile(sample(n))
			return o
		}
		// The results are read only after all the others have been made.
		var got [goroutines * rounds]outcome
		var wg sync.WaitGroup
		for g := range goroutines {
			wg.Go(func() {
				for n := g; n < len(got); n += goroutines {
					got[n] = compile(n)
				}
			})
		}
		wg.Wait()
		for n := range got {
			if want := compile(n).String(); got[n].String() != want {
				t.Fatalf("%s, template %d:\ngot  %s\nwant %s", target, n, got[n], want)
			}
		}
	}
}

func TestTreesOutliveLaterCompiles(t *testing.T) {
	module := options.WithMode(options.Module)
	parsed, err := parse.HTML(sample(1), module)
	if err != nil {
		t.Fatal(err)
	}
	compiler, err := vuec.New(module)
	if err != nil {
		t.Fatal(err)
	}
	var kept *ast.Root
	keeper := compiler.Use(transform.Plugin{Before: []transform.Pass{
		transform.Enter(func(_ *transform.Context, root *ast.Root) { kept = root }),
	}})
	if _, err := keeper.Compile(sample(2)); err != nil {
		t.Fatal(err)
	}
	roots := []*ast.Root{parsed, kept}
	describe := func() string {
		var b strings.Builder
		for _, root := range roots {
			for n := range ast.Preorder(root) {
				if fmt.Fprint(&b, n.Kind(), n.Loc()); n.Kind() == ast.KindExpression {
					e := n.(*ast.Expression)
					fmt.Fprintf(&b, "%s %+v", e.Code(), e.Tree)
				}
			}
		}
		return b.String()
	}
	want := describe()
	for n := 3; n < 50; n++ {
		_, _ = parse.HTML(sample(n), module)
		_, _ = compiler.Compile(sample(n))
		_, _ = keeper.Compile(sample(n))
	}
	if got := describe(); got != want || !strings.Contains(got, "_ctx.items2") {
		t.Errorf("the trees are\n%s\nand were\n%s", got, want)
	}
}
