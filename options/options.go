// Package options configures parsing, transforming and code generation.
//
// Each of Vue's compiler options is a function here: "hoistStatic" is
// [WithHoistStatic]. They merge over Vue's defaults; the last one wins, and a
// nil function keeps the default. [FromJSON] reads them by Vue's names.
package options

import (
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/entity"
)

// An Option changes one setting.
type Option func(*Options)

// Options holds merged settings. The With function of the same name describes
// each field. All functions are set, except IsNativeTag and IsBuiltInComponent.
//
// An Options may be copied. The compiler never changes one that it is given.
type Options struct {
	// Parsing.
	ParseMode          ParseMode
	Namespace          ast.Namespace
	Delimiters         [2]string
	Whitespace         Whitespace
	Comments           bool
	GetNamespace       func(tag string, parent *ast.Element, root ast.Namespace) ast.Namespace
	GetTextMode        func(el, parent *ast.Element) TextMode
	DecodeEntities     func(raw string, inAttribute bool) string
	IsVoidTag          func(tag string) bool
	IsPreTag           func(tag string) bool
	IsIgnoreNewlineTag func(tag string) bool
	IsCustomElement    func(tag string) bool
	IsNativeTag        func(tag string) bool
	IsBuiltInComponent func(tag string) ast.Helper

	// Transforming.
	PrefixIdentifiers bool
	ExpressionPlugins []string
	HoistStatic       bool
	CacheHandlers     bool
	ScopeID           string
	Slotted           bool
	BindingMetadata   *BindingMetadata
	Inline            bool
	IsTS              bool
	IsProd            bool
	HMR               bool
	SSR               bool
	InSSR             bool
	SSRCSSVars        string

	// Generating code.
	Mode                 Mode
	SourceMap            bool
	OptimizeImports      bool
	RuntimeModuleName    string
	RuntimeGlobalName    string
	SSRRuntimeModuleName string

	// All stages.
	Filename string
	Limits   Limits
	OnError  func(*diag.Error)
	OnWarn   func(*diag.Error)

	// Some defaults depend on other options, unless the caller has chosen.
	commentsChosen, modeChosen, textModeChosen bool
}

var defaults = Options{
	ParseMode:            ParseBase,
	Delimiters:           [2]string{"{{", "}}"},
	Whitespace:           Condense,
	Comments:             true,
	GetNamespace:         alwaysHTML,
	GetTextMode:          alwaysData,
	DecodeEntities:       entity.Decode,
	IsVoidTag:            never,
	IsPreTag:             never,
	IsIgnoreNewlineTag:   never,
	IsCustomElement:      never,
	Slotted:              true,
	Mode:                 Function,
	RuntimeModuleName:    "vue",
	RuntimeGlobalName:    "Vue",
	SSRRuntimeModuleName: "vue/server-renderer",
	Limits:               Limits{Source: DefaultMaxSource, Depth: DefaultMaxDepth, Output: DefaultMaxOutput, Errors: DefaultMaxErrors},
	OnError:              ignore,
	OnWarn:               ignore,
}

func never(string) bool                                            { return false }
func ignore(*diag.Error)                                           {}
func alwaysData(_, _ *ast.Element) TextMode                        { return Data }
func alwaysHTML(string, *ast.Element, ast.Namespace) ast.Namespace { return ast.HTML }

// Merge applies opts over the defaults of Vue's compiler-core, which knows no
// HTML tags. The error, a [diag.List], names each invalid value.
func Merge(opts ...Option) (*Options, error) { return defaults.With(opts...) }

// MergeHTML is like [Merge], over the defaults of Vue's compiler-dom: the
// preset that knows HTML's void, raw-text and foreign elements.
func MergeHTML(opts ...Option) (*Options, error) { return htmlDefaults.With(opts...) }

// With returns a copy of o with opts applied. Nil options are skipped.
func (o *Options) With(opts ...Option) (*Options, error) {
	merged := *o
	for _, opt := range opts {
		if opt != nil {
			opt(&merged)
		}
	}
	if err := merged.validate(); err != nil {
		return nil, err
	}
	return &merged, nil
}

// Resolve applies what the options imply for a whole compile, as opposed to a
// single stage. Module mode prefixes identifiers. SSR does too; it also sets
// InSSR, turns hoisting and handler caching off, and drops the scope ID if the
// caller asked for function mode.
func (o *Options) Resolve() {
	o.PrefixIdentifiers = o.PrefixIdentifiers || o.Mode == Module || o.SSR
	if o.SSR {
		o.InSSR, o.HoistStatic, o.CacheHandlers = true, false, false
		if o.modeChosen && o.Mode == Function {
			o.ScopeID = ""
		}
	}
}

// HasOwnTextMode reports whether GetTextMode is the caller's. Such a function is
// asked about every element; the built-in ones are not asked in SVG and MathML.
func (o *Options) HasOwnTextMode() bool { return o.textModeChosen }

// Collector returns an empty collector for the problems of src, with the file
// name, the callbacks and the limit of o.
func (o *Options) Collector(src string) diag.Collector {
	return diag.Collector{Filename: o.Filename, Source: src, Max: o.Limits.Errors, OnError: o.OnError, OnWarn: o.OnWarn}
}

func (o *Options) validate() error {
	var problems diag.List
	if o.Mode != Function && o.Mode != Module {
		problems = append(problems, invalid(`mode must be "function" or "module", not `+strconv.Quote(string(o.Mode))))
	}
	if o.Whitespace != Condense && o.Whitespace != Preserve {
		problems = append(problems, invalid(`whitespace must be "condense" or "preserve", not `+strconv.Quote(string(o.Whitespace))))
	}
	if o.ParseMode != ParseBase && o.ParseMode != ParseHTML && o.ParseMode != ParseSFC {
		problems = append(problems, invalid(`parseMode must be "base", "html" or "sfc", not `+strconv.Quote(string(o.ParseMode))))
	}
	if o.Namespace > ast.MathML {
		problems = append(problems, invalid("ns must be 0 (HTML), 1 (SVG) or 2 (MathML)"))
	}
	if o.Delimiters[0] == "" || o.Delimiters[1] == "" {
		problems = append(problems, invalid("delimiters must not be empty"))
	}
	for _, name := range o.ExpressionPlugins {
		if name != "typescript" && name != "jsx" && name != "decorators-legacy" {
			problems = append(problems, invalid(`expressionPlugins may hold "typescript", "jsx" and "decorators-legacy", not `+strconv.Quote(name)))
		}
	}
	if err := o.Limits.validate(); err != nil {
		problems = append(problems, invalid(err.Error()))
	}
	return problems.Err()
}

func invalid(reason string) *diag.Error {
	return &diag.Error{Code: diag.InvalidOption, Message: diag.InvalidOption.Message() + reason + "."}
}

// WithFilename names the source in errors and source maps. A component also
// refers to itself by the file's base name. Without it, a source map says
// "template.vue.html", as Vue's does.
func WithFilename(name string) Option { return func(o *Options) { o.Filename = name } }

// WithOnError calls f with each error as it is found. The errors are also
// returned.
func WithOnError(f func(*diag.Error)) Option {
	return unlessNil(f == nil, func(o *Options) { o.OnError = f })
}

// WithOnWarn calls f with each warning as it is found. The warnings are also
// part of the result.
func WithOnWarn(f func(*diag.Error)) Option {
	return unlessNil(f == nil, func(o *Options) { o.OnWarn = f })
}

// unlessNil makes an option that is given a nil function change nothing.
func unlessNil(isNil bool, opt Option) Option {
	if isNil {
		return func(*Options) {}
	}
	return opt
}
