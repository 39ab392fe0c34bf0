package main

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/options"
)

// An optionFlag sets the option of the same name: --scope-id sets scopeId.
type optionFlag struct {
	name, option string
	initial      any // the default, for the help; its type is the flag's
	usage        string
	choices      []string
}

// componentFlags are the options that make sense for all components of an app.
var componentFlags = []optionFlag{
	{name: "whitespace", option: "whitespace", initial: "condense", usage: "white space `strategy`: condense or preserve", choices: []string{"condense", "preserve"}},
	{name: "comments", option: "comments", initial: true, usage: "keep comments; off in production unless given"},
	{name: "delimiters", option: "delimiters", initial: []string{}, usage: "`open,close` in place of {{ and }}"},
	{name: "custom-element", option: "isCustomElement", initial: []string{}, usage: "`tags` that are custom elements; 'ion-*' is a prefix"},
}

var parseFlags = slices.Concat(componentFlags, []optionFlag{
	{name: "parse-mode", option: "parseMode", initial: "html", usage: "`mode` for raw text: base, html or sfc", choices: []string{"base", "html", "sfc"}},
	{name: "ns", option: "ns", initial: 0, usage: "namespace of the root: 0 HTML, 1 SVG, 2 MathML"},
	{name: "native-tag", option: "isNativeTag", initial: []string{}, usage: "`tags` that are no components, in place of HTML's"},
	{name: "void-tag", option: "isVoidTag", initial: []string{}, usage: "`tags` without an end tag, in place of HTML's"},
	{name: "pre-tag", option: "isPreTag", initial: []string{}, usage: "`tags` that keep white space, in place of pre"},
	{name: "ignore-newline-tag", option: "isIgnoreNewlineTag", initial: []string{}, usage: "`tags` that drop a first line break, in place of pre and textarea"},
	{name: "prefix-identifiers", option: "prefixIdentifiers", initial: false, usage: "check expressions, and prefix their names with _ctx"},
	{name: "expression-plugins", option: "expressionPlugins", initial: []string{}, usage: "further `syntax` in expressions: jsx, decorators-legacy"},
	{name: "prod", option: "isProd", initial: false, usage: "give the output of Vue's production build"},
	{name: "filename", option: "filename", initial: "", usage: "`name` of the input, in place of its path"},
})

var compileFlags = []optionFlag{
	{name: "mode", option: "mode", initial: "module", usage: "`form` of the code: module or function", choices: []string{"module", "function"}},
	{name: "ssr", option: "ssr", initial: false, usage: "generate code that renders to a string"},
	{name: "in-ssr", option: "inSSR", initial: false, usage: "generate client-style code that runs on the server"},
	{name: "ssr-css-vars", option: "ssrCssVars", initial: "", usage: "CSS variables for the root element, as a JavaScript `object`"},
	{name: "hoist-static", option: "hoistStatic", initial: false, usage: "cache static nodes and props"},
	{name: "cache-handlers", option: "cacheHandlers", initial: false, usage: "cache event handlers"},
	{name: "scope-id", option: "scopeId", initial: "", usage: "`attribute` of scoped styles"},
	{name: "slotted", option: "slotted", initial: true, usage: "scoped styles use :slotted"},
	{name: "binding-metadata", option: "bindingMetadata", initial: json.RawMessage{}, usage: "what the script declares, as `JSON`: '{\"n\": \"setup-ref\"}'"},
	{name: "inline", option: "inline", initial: false, usage: "generate the function for use inside setup()"},
	{name: "ts", option: "isTS", initial: false, usage: "generate TypeScript"},
	{name: "hmr", option: "hmr", initial: false, usage: "mark the compile as one for hot module replacement"},
	{name: "optimize-imports", option: "optimizeImports", initial: false, usage: "bind imported helpers to local constants"},
	{name: "runtime-module-name", option: "runtimeModuleName", initial: "vue", usage: "`module` to import helpers from"},
	{name: "runtime-global-name", option: "runtimeGlobalName", initial: "Vue", usage: "`global` that holds the helpers in function mode"},
	{name: "ssr-runtime-module-name", option: "ssrRuntimeModuleName", initial: "vue/server-renderer", usage: "`module` to import SSR helpers from"},
}

// optionFlags turns a command's flags into options.
type optionFlags struct {
	set    *pflag.FlagSet
	values map[optionKey]any // a pointer to the value of each flag
	file   string
	limits options.Limits
}

type optionKey struct{ flag, option string }

// addOptionFlags gives a command the flags of the lists, --options and the
// limits.
func addOptionFlags(cmd *cobra.Command, lists ...[]optionFlag) *optionFlags {
	set := cmd.Flags()
	set.SortFlags = false
	f := &optionFlags{set: set, values: map[optionKey]any{}}
	aliases := map[string]string{"sourcemap": "sourcemap", "out": "output", "outdir": "output"}
	for _, list := range lists {
		for _, flag := range list {
			f.values[optionKey{flag.name, flag.option}] = flag.define(set)
			aliases[strings.ToLower(flag.option)] = flag.name
			if flag.choices != nil {
				_ = cmd.RegisterFlagCompletionFunc(flag.name, cobra.FixedCompletions(flag.choices, cobra.ShellCompDirectiveNoFileComp))
			}
		}
	}
	set.StringVar(&f.file, "options", "", "JSON `file` of options by Vue's names; flags win over it")
	set.IntVar(&f.limits.Source, "max-source", options.DefaultMaxSource, "largest input, in `bytes`")
	set.IntVar(&f.limits.Depth, "max-depth", options.DefaultMaxDepth, "deepest nesting, in `levels`")
	set.IntVar(&f.limits.Output, "max-output", options.DefaultMaxOutput, "largest generated code, in `bytes`")
	set.IntVar(&f.limits.Errors, "max-errors", options.DefaultMaxErrors, "`number` of errors reported for one file")
	f.limits = options.Limits{} // Only the flags that are given count.

	// Vue's own spellings work too: --isProd and --is-prod are --prod.
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if canonical, ok := aliases[strings.ToLower(strings.ReplaceAll(name, "-", ""))]; ok {
			name = canonical
		}
		return pflag.NormalizedName(name)
	})
	return f
}

func (flag optionFlag) define(set *pflag.FlagSet) any {
	switch initial := flag.initial.(type) {
	case bool:
		return set.Bool(flag.name, initial, flag.usage)
	case int:
		return set.Int(flag.name, initial, flag.usage)
	case string:
		return set.String(flag.name, initial, flag.usage)
	case []string:
		return set.StringSlice(flag.name, nil, flag.usage)
	}
	raw := new(json.RawMessage)
	set.Func(flag.name, flag.usage, func(value string) error { return json.Unmarshal([]byte(value), raw) })
	return raw
}

// options returns the options of the file, and then those of the flags given.
func (f *optionFlags) options() ([]options.Option, error) {
	opts, err := f.optionsOfFile()
	if err != nil {
		return nil, err
	}
	given := map[string]any{"limits": f.limits}
	for key, value := range f.values {
		if f.set.Changed(key.flag) {
			given[key.option] = value
		}
	}
	data, err := json.Marshal(given)
	if err != nil {
		return nil, err
	}
	fromFlags, err := options.FromJSON(data)
	return append(opts, fromFlags...), err
}

func (f *optionFlags) optionsOfFile() ([]options.Option, error) {
	if f.file == "" {
		return nil, nil
	}
	f.file = localPath(f.file)
	text, err := textfile.ReadFile(f.file, options.DefaultMaxSource)
	if err != nil {
		return nil, err
	}
	opts, err := options.FromJSON([]byte(text))
	for _, problem := range diag.From(err) {
		problem.Filename = f.file
	}
	return opts, err
}
