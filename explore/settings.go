package explore

import (
	"github.com/vuec/vuec"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
)

// A control is the page's input for one option of [options.FromJSON].
type control struct {
	Name    string `json:"name"`
	Type    string `json:"type"` // switch, choice, text, list or json
	Help    string `json:"help"`
	Choices []any  `json:"choices,omitempty"`
	Example string `json:"example,omitempty"`
	Derived bool   `json:"derived,omitempty"` // a .vue file sets it itself
}

type controlGroup struct {
	Title    string    `json:"title"`
	Controls []control `json:"controls"`
}

// controls has every option but ssr and filename, which are in the page's header.
var controls = []controlGroup{
	{"Optimise", []control{
		{Name: "hoistStatic", Type: "switch", Help: "Cache static nodes and hoist static props."},
		{Name: "cacheHandlers", Type: "switch", Help: "Cache event handlers."},
		{Name: "isProd", Type: "switch", Help: "Give the output of the production build."},
		{Name: "inline", Type: "switch", Help: "Generate the function for use inside setup()."},
		{Name: "prefixIdentifiers", Type: "switch", Help: "Resolve names, in place of with (_ctx). Module mode implies it.", Derived: true},
		{Name: "bindingMetadata", Type: "json", Help: "What the script declares.", Example: `{"count": "setup-ref"}`, Derived: true},
	}},
	{"Generate", []control{
		{Name: "mode", Type: "choice", Help: "The form of the code.", Choices: []any{options.Module, options.Function}, Derived: true},
		{Name: "isTS", Type: "switch", Help: "Generate TypeScript.", Derived: true},
		{Name: "sourceMap", Type: "switch", Help: "Append a source map."},
		{Name: "optimizeImports", Type: "switch", Help: "Bind imported helpers to local constants."},
		{Name: "inSSR", Type: "switch", Help: "Generate client code that runs on the server."},
		{Name: "hmr", Type: "switch", Help: "Tell plugins of hot module replacement.", Derived: true},
		{Name: "slotted", Type: "switch", Help: "Scoped styles use :slotted.", Derived: true},
		{Name: "scopeId", Type: "text", Help: "The attribute of scoped styles.", Example: "data-v-7ba5bd90"},
		{Name: "ssrCssVars", Type: "text", Help: "CSS variables for the root element in SSR.", Example: `{ "--a": color }`, Derived: true},
		{Name: "runtimeModuleName", Type: "text", Help: "The module that helpers come from."},
		{Name: "runtimeGlobalName", Type: "text", Help: "The global that holds them in function mode."},
		{Name: "ssrRuntimeModuleName", Type: "text", Help: "The module that SSR helpers come from."},
	}},
	{"Parse", []control{
		{Name: "whitespace", Type: "choice", Help: "What happens to white space.", Choices: []any{options.Condense, options.Preserve}},
		{Name: "comments", Type: "switch", Help: "Keep comments."},
		{Name: "delimiters", Type: "list", Help: "What opens and closes an interpolation.", Example: "[[ ]]"},
		{Name: "parseMode", Type: "choice", Help: "Which tags hold raw text.", Choices: []any{options.ParseHTML, options.ParseBase, options.ParseSFC}, Derived: true},
		{Name: "ns", Type: "choice", Help: "The root's namespace: 0 HTML, 1 SVG, 2 MathML.", Choices: []any{0, 1, 2}},
		{Name: "expressionPlugins", Type: "list", Help: "Further syntax in expressions.", Example: "jsx"},
		{Name: "isCustomElement", Type: "list", Help: "Tags that are custom elements.", Example: "my-chart ion-*"},
		{Name: "isNativeTag", Type: "list", Help: "Tags that are no components, in place of HTML's.", Example: "view text"},
		{Name: "isVoidTag", Type: "list", Help: "Tags without an end tag, in place of HTML's.", Example: "br img"},
		{Name: "isPreTag", Type: "list", Help: "Tags that keep white space.", Example: "pre"},
		{Name: "isIgnoreNewlineTag", Type: "list", Help: "Tags that drop a first line break.", Example: "pre textarea"},
		{Name: "limits", Type: "json", Help: "Lower limits: source, depth, output, errors.", Example: `{"depth": 10}`},
	}},
}

// optionsInForce returns what the controls show until they are changed. t may be
// nil.
func optionsInForce(c *vuec.Compiler, file *File, t *trace.Trace) map[string]any {
	if given, err := c.With(file.Options...); err == nil {
		c = given
	}
	o := c.Options()
	ssr := o.SSR
	if t != nil {
		o = t.Options
	}
	return map[string]any{
		"ssr": ssr, "hoistStatic": o.HoistStatic, "cacheHandlers": o.CacheHandlers, "isProd": o.IsProd, "inline": o.Inline,
		"prefixIdentifiers": o.PrefixIdentifiers, "bindingMetadata": o.BindingMetadata,
		"mode": o.Mode, "isTS": o.IsTS, "sourceMap": o.SourceMap, "optimizeImports": o.OptimizeImports, "inSSR": o.InSSR,
		"hmr": o.HMR, "slotted": o.Slotted, "scopeId": o.ScopeID, "ssrCssVars": o.SSRCSSVars,
		"runtimeModuleName": o.RuntimeModuleName, "runtimeGlobalName": o.RuntimeGlobalName, "ssrRuntimeModuleName": o.SSRRuntimeModuleName,
		"whitespace": o.Whitespace, "comments": o.Comments, "delimiters": o.Delimiters, "parseMode": o.ParseMode,
		"ns": o.Namespace, "expressionPlugins": o.ExpressionPlugins,
	}
}
