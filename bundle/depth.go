package bundle

import (
	"strconv"
	"strings"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/sfc"
)

// The compiler's limit on nesting leaves out flat chains such as a.b().c(),
// which it reads in a loop. esbuild recurses on them, with 3 KB of stack for a
// link, and overflows at about 160,000.
const (
	maxTreeDepth = 20_000
	// operandsPerLevel reflects that esbuild walks a+b+c in a loop, mostly.
	operandsPerLevel = 10
)

func parseModule(code, lang string) (*js.Program, error) {
	return js.ParseModule(code, js.Options{
		TypeScript: strings.HasPrefix(lang, "ts"), JSX: strings.HasSuffix(lang, "x"), Decorators: true, MaxDepth: maxTreeDepth,
	})
}

// checkDepth refuses a module whose syntax tree is too deep for esbuild.
func checkDepth(name string, module *sfc.Module) error {
	if len(module.Code) <= maxTreeDepth { // A level takes at least a byte.
		return nil
	}
	program, err := parseModule(module.Code, module.Lang)
	if err != nil {
		return diag.List{{Code: diag.Other, Message: "The compiled component cannot be bundled: " + err.Error(), Filename: name, Cause: err}}
	}
	depths, tooDeep := []int{0}, false
	js.Inspect(program, func(node js.Node) bool {
		depth := depths[len(depths)-1]
		switch node.(type) {
		case nil:
			depths = depths[:len(depths)-1]
			return false
		case *js.BinaryExpression, *js.LogicalExpression:
			depth++
		default:
			depth += operandsPerLevel
		}
		if tooDeep = tooDeep || depth > maxTreeDepth*operandsPerLevel; !tooDeep {
			depths = append(depths, depth)
		}
		return !tooDeep
	})
	if tooDeep {
		message := "An expression is too long a chain to bundle: the limit is " + strconv.Itoa(maxTreeDepth) + " calls and properties, or ten times as many operands."
		return diag.List{{Code: diag.NestingTooDeep, Message: message, Filename: name}}
	}
	return nil
}
