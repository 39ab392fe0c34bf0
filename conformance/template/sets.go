package template

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// Options are Vue's compiler options, by Vue's names. Both sides get the same JSON.
type Options map[string]any

// A Stage is an entry point that is compared.
type Stage string

// The stages. Compile is compiler-ssr's if the option ssr is set.
const (
	ParseBase Stage = "baseParse"
	ParseHTML Stage = "parse"
	Compile   Stage = "compile"
)

// A Set is a stage with its options.
type Set struct {
	Name    string
	Stage   Stage
	Options func(Input) Options
}

const (
	scopeID = "data-v-7ba5bd90"
	cssVars = "{\n  \":--7ba5bd90-a\": (aRef),\n  \":--7ba5bd90-b\": (aMaybe.b + aProp + foo)\n}"
)

// typeScript goes with inline, as in compileScript: the reference parses the
// right side of some assignments again, with TypeScript only if it is named.
var typeScript = []string{"typescript"}

// Sets lists all that is compared.
var Sets = []Set{
	{"ast", ParseHTML, fixed(Options{})},
	{"ast-preserve", ParseHTML, fixed(Options{"whitespace": "preserve", "prefixIdentifiers": true})},
	{"ast-base", ParseBase, fixed(Options{})},
	{"ast-mixed", ParseHTML, mixedParse},
	{"function", Compile, fixed(Options{})},
	{"module", Compile, fixed(Options{"mode": "module"})},
	{"optimized", Compile, fixed(Options{"mode": "module", "hoistStatic": true, "cacheHandlers": true, "scopeId": scopeID})},
	{"preserve", Compile, fixed(Options{"mode": "module", "whitespace": "preserve"})},
	{"inline", Compile, bound(Options{"mode": "module", "inline": true, "hoistStatic": true, "cacheHandlers": true})},
	{"mixed", Compile, mixed(false)},
	{"ssr", Compile, fixed(Options{"ssr": true, "mode": "module"})},
	{"ssr-scoped", Compile, fixed(Options{"ssr": true, "mode": "module", "scopeId": scopeID, "ssrCssVars": cssVars})},
	{"ssr-inline", Compile, bound(Options{"ssr": true, "mode": "module", "inline": true})},
	{"ssr-mixed", Compile, mixed(true)},
}

func fixed(o Options) func(Input) Options {
	return func(Input) Options { return maps.Clone(o) }
}

func bound(o Options) func(Input) Options {
	return func(in Input) Options {
		o := maps.Clone(o)
		o["bindingMetadata"], o["expressionPlugins"] = bindings(in), typeScript
		return o
	}
}

// draw returns empty options, and a function that sets one of them to one of
// the values, one time in n. The input's name is the seed.
func draw(in Input) (Options, func(n int, name string, values ...any) bool) {
	random := rand.New(rand.NewPCG(hashOf(in.Name), 0))
	o := Options{}
	return o, func(n int, name string, values ...any) bool {
		set := random.IntN(n) == 0
		if set {
			o[name] = values[random.IntN(len(values))]
		}
		return set
	}
}

// mixedParse draws a combination of the parser's options.
func mixedParse(in Input) Options {
	o, oneIn := draw(in)
	oneIn(2, "parseMode", "sfc", "sfc", "base")
	oneIn(4, "ns", 1, 2)
	oneIn(2, "prefixIdentifiers", true)
	oneIn(2, "comments", true, false)
	oneIn(3, "whitespace", "preserve")
	oneIn(2, "isCustomElement", []string{"x-widget", "Foo"})
	oneIn(6, "delimiters", []string{"{", "}"}, []string{"${", "}"}, []string{"{{ ", " }}"})
	return o
}

// mixed draws a combination of the compiler's options.
func mixed(ssr bool) func(Input) Options {
	return func(in Input) Options {
		o, oneIn := draw(in)
		oneIn(1, "mode", "module", "module", "function")
		module := o["mode"] == "module"
		if module {
			oneIn(2, "scopeId", scopeID)
		}
		if module || oneIn(2, "prefixIdentifiers", true) {
			oneIn(2, "cacheHandlers", true)
			if oneIn(2, "bindingMetadata", bindings(in)) && !oneIn(2, "inline", true) && hashOf(in.Name)%4 == 0 {
				o["bindingMetadata"].(map[string]any)["__isScriptSetup"] = false
			}
		}
		if ssr {
			o["ssr"] = true
			oneIn(3, "ssrCssVars", cssVars)
			oneIn(6, "ssrRuntimeModuleName", "@vue/server-renderer")
		}
		oneIn(2, "hoistStatic", true)
		oneIn(3, "slotted", false)
		oneIn(3, "isTS", true)
		if !oneIn(4, "expressionPlugins", typeScript) && o["inline"] == true {
			o["expressionPlugins"] = typeScript
		}
		oneIn(4, "hmr", true)
		oneIn(3, "comments", true, false)
		oneIn(5, "whitespace", "preserve", "condense")
		oneIn(2, "filename", "Self.vue", "src/my-self.vue?vue&type=template", `C:\src\Foo.vue`)
		oneIn(6, "optimizeImports", true)
		oneIn(6, "runtimeModuleName", "@vue/runtime-dom")
		oneIn(6, "runtimeGlobalName", "MyVue")
		oneIn(3, "isCustomElement", []string{"x-widget", "x-field"})
		oneIn(30, "delimiters", []string{"${", "}"}, []string{"[[", "]]"})
		return o
	}
}

// SetNamed returns the set of that name, which must exist.
func SetNamed(name string) Set {
	return Sets[slices.IndexFunc(Sets, func(s Set) bool { return s.Name == name })]
}
