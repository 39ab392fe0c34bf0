package core

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// Component returns what a component's tag stands for: an [ast.Helper] for a
// built-in one, whose use is not recorded; an [*ast.Call] for <component :is>;
// or else an [*ast.Raw].
func Component(c *transform.Context, el *ast.Element) ast.Node {
	tag := el.Tag
	if is := ast.PropValue(el.Prop("is")); is != nil {
		if isDynamicTag(tag) {
			return c.Call(ast.ResolveDynamicComponent, is)
		}
		if text, ok := is.(*ast.Text); ok && strings.HasPrefix(text.Content, nativeTagPrefix) {
			tag = text.Content[len(nativeTagPrefix):]
		}
	}
	if builtIn := BuiltIn(c, tag); builtIn != ast.NoHelper {
		return builtIn
	}
	code := fromSetup(c, tag)
	if dot := strings.IndexByte(tag, '.'); code == "" && dot > 0 {
		if namespace := fromSetup(c, tag[:dot]); namespace != "" {
			code = namespace + tag[dot:]
		}
	}
	if code == "" {
		code = c.Component(tag, isOwnName(c.Options.Filename, tag))
	}
	variable := c.New.Raw(code)
	variable.Span = el.Span
	return variable
}

// nativeTagPrefix marks a component that stands in for a native tag, as in
// <tr is="vue:row">.
const nativeTagPrefix = "vue:"

func isDynamicTag(tag string) bool { return tag == "component" || tag == "Component" }

// BuiltIn returns the built-in component with a tag, or [ast.NoHelper].
func BuiltIn(c *transform.Context, tag string) ast.Helper {
	switch tag {
	case "Teleport", "teleport":
		return ast.Teleport
	case "Suspense", "suspense":
		return ast.Suspense
	case "KeepAlive", "keep-alive":
		return ast.KeepAlive
	case "BaseTransition", "base-transition":
		return ast.BaseTransition
	}
	if ofPlatform := c.Options.IsBuiltInComponent; ofPlatform != nil {
		return ofPlatform(tag)
	}
	return ast.NoHelper
}

// isOwnName reports whether a tag is the base name of the template's file.
func isOwnName(filename, tag string) bool {
	filename, _, _ = strings.Cut(filename, "?")
	filename = filename[strings.LastIndexAny(filename, `/\`)+1:]
	dot := strings.LastIndexByte(filename, '.')
	return dot > 0 && names.SameComponent(filename[:dot], tag)
}

// setupPrecedence orders the bindings that can be a component or a directive.
var setupPrecedence = [...]options.BindingKind{
	options.BindingSetupConst, options.BindingSetupReactiveConst, options.BindingLiteralConst,
	options.BindingSetupLet, options.BindingSetupRef, options.BindingSetupMaybeRef, options.BindingProps,
}

// fromSetup returns the code for the binding of <script setup> that a tag or a
// directive names in any spelling, or "".
func fromSetup(c *transform.Context, written string) string {
	bindings := c.Options.BindingMetadata
	if bindings == nil || bindings.NotScriptSetup {
		return ""
	}
	name, best, tried := "", len(setupPrecedence), ""
	camel := names.Camelize(written)
	for _, spelling := range [...]string{written, camel, names.Capitalize(camel)} {
		if spelling == tried {
			continue
		}
		tried = spelling
		if rank := slices.Index(setupPrecedence[:best], bindings.Kind(spelling)); rank >= 0 {
			name, best = spelling, rank
		}
	}
	if name == "" {
		return ""
	}
	unref := func(code string) string { return c.New.Concat(c.Helper(ast.Unref).Variable(), "(", code, ")") }
	switch kind, inline := setupPrecedence[best], c.Options.Inline; {
	case kind == options.BindingProps && inline:
		return unref("__props[" + jsvalue.Quote(name) + "]")
	case kind == options.BindingProps:
		return unref("$props[" + jsvalue.Quote(name) + "]")
	case !inline:
		return c.New.Concat("$setup[", jsvalue.Quote(name), "]")
	case mayHoldRef(kind):
		return unref(name)
	}
	return name
}

func mayHoldRef(kind options.BindingKind) bool {
	return kind == options.BindingSetupLet || kind == options.BindingSetupRef || kind == options.BindingSetupMaybeRef
}
