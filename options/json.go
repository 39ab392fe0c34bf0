package options

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// FromJSON reads options from a JSON object with Vue's option names, and
// "limits" for [Limits]. An option that is a test on tags takes a list, as
// [Tags] does. A null keeps the default. An unknown name or an invalid value is
// an error, returned as a [diag.List].
func FromJSON(data []byte) ([]Option, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		problem := invalid("options must be a JSON object: " + explain(err))
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			end := int32(syntax.Offset)
			problem.Source, problem.Span = ast.NewLineIndex(string(data)), ast.Span{Start: max(end-1, 0), End: end}
		}
		return nil, diag.List{problem}
	}
	var opts []Option
	var problems diag.List
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		read := readerFor(name)
		if read == nil {
			problems = append(problems, invalid("unknown name "+strconv.Quote(name)))
			continue
		}
		if string(fields[name]) == "null" {
			continue
		}
		opt, err := read(fields[name])
		if err != nil {
			problems = append(problems, invalid(name+": "+explain(err)))
			continue
		}
		opts = append(opts, opt)
	}
	_, err := Merge(opts...)
	if problems = append(problems, diag.From(err)...); len(problems) > 0 {
		return nil, problems
	}
	return opts, nil
}

// Tags returns a test for the listed tags, for options such as
// [WithIsCustomElement]. A name that ends in "*" is a prefix: "ion-*".
func Tags(names ...string) func(tag string) bool {
	exact := make(map[string]bool, len(names))
	var prefixes []string
	for _, name := range names {
		if prefix, ok := strings.CutSuffix(name, "*"); ok {
			prefixes = append(prefixes, prefix)
		} else {
			exact[name] = true
		}
	}
	return func(tag string) bool {
		return exact[tag] || slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(tag, prefix) })
	}
}

// A reader turns the JSON value of one option into that option.
type reader func(json.RawMessage) (Option, error)

func readerFor(name string) reader {
	switch name {
	case "bindingMetadata":
		return value(WithBindingMetadata)
	case "cacheHandlers":
		return value(WithCacheHandlers)
	case "comments":
		return value(WithComments)
	case "delimiters":
		return readDelimiters
	case "expressionPlugins":
		return value(func(names []string) Option { return WithExpressionPlugins(names...) })
	case "filename":
		return value(WithFilename)
	case "hmr":
		return value(WithHMR)
	case "hoistStatic":
		return value(WithHoistStatic)
	case "inSSR":
		return value(WithInSSR)
	case "inline":
		return value(WithInline)
	case "isCustomElement":
		return tagList(WithIsCustomElement)
	case "isIgnoreNewlineTag":
		return tagList(WithIsIgnoreNewlineTag)
	case "isNativeTag":
		return tagList(WithIsNativeTag)
	case "isPreTag":
		return tagList(WithIsPreTag)
	case "isProd":
		return value(WithIsProd)
	case "isTS":
		return value(WithIsTS)
	case "isVoidTag":
		return tagList(WithIsVoidTag)
	case "limits":
		return value(WithLimits)
	case "mode":
		return value(WithMode)
	case "ns":
		return value(func(ns uint8) Option { return WithNamespace(ast.Namespace(ns)) })
	case "optimizeImports":
		return value(WithOptimizeImports)
	case "parseMode":
		return value(WithParseMode)
	case "prefixIdentifiers":
		return value(WithPrefixIdentifiers)
	case "runtimeGlobalName":
		return value(WithRuntimeGlobalName)
	case "runtimeModuleName":
		return value(WithRuntimeModuleName)
	case "scopeId":
		return value(WithScopeID)
	case "slotted":
		return value(WithSlotted)
	case "sourceMap":
		return value(WithSourceMap)
	case "ssr":
		return value(WithSSR)
	case "ssrCssVars":
		return value(WithSSRCSSVars)
	case "ssrRuntimeModuleName":
		return value(WithSSRRuntimeModuleName)
	case "whitespace":
		return value(WithWhitespace)
	case "decodeEntities", "getNamespace", "getTextMode", "isBuiltInComponent", "onError", "onWarn":
		return func(json.RawMessage) (Option, error) {
			return nil, errors.New("this option is a function, and can only be set from Go")
		}
	}
	return nil
}

func value[T any](with func(T) Option) reader {
	return func(data json.RawMessage) (Option, error) {
		var v T
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&v)
		return with(v), err
	}
}

func tagList(with func(func(string) bool) Option) reader {
	return value(func(names []string) Option { return with(Tags(names...)) })
}

func readDelimiters(data json.RawMessage) (Option, error) {
	var pair []string
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 {
		return nil, errors.New("want a list of two strings")
	}
	return WithDelimiters(pair[0], pair[1]), nil
}

// explain words a decoding error without the names of Go's types.
func explain(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return "unexpected " + mismatch.Value
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}
