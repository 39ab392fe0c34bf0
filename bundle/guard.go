package bundle

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/dom"
)

// In an island, runtime/guard.js distrusts every value on its way to the DOM.
// This file tells it which ones the author wrote.

//go:embed runtime/guard.js
var guardSource string

const (
	trustedSymbol = `Symbol.for("vuec.trusted")`
	literalSet    = `(globalThis[Symbol.for("vuec.literals")] ??= new Set())`
	// trustedTag is the prop that marks a tag as the author's choice.
	trustedTag = "data-vuec-trusted"
)

func guardModule() string {
	return "const rules = " + quote(map[string]any{
		"inertURL": guard.InertURL, "urlAttributes": guard.URLAttributes,
		"notHandlers": guard.NotHandlers, "tags": guard.Tags, "trustedTag": trustedTag,
	}) + "\n" + guardSource
}

var trustPlugin = transform.Plugin{
	Name:         "hydration-guards",
	Before:       []transform.Pass{transform.Enter(trustTag)},
	Directives:   map[string]transform.DirectiveFunc{"html": trustHTML},
	KeepsNoNodes: true,
}

// trustHTML marks the value of v-html, which would look like any innerHTML.
func trustHTML(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	result := dom.HTML(c, el, dir)
	for _, prop := range result.Props {
		prop.Value = c.New.Compound(c.New.Raw("{ ["+trustedSymbol+"]: ("), prop.Value, c.New.Raw(") }"))
	}
	return result
}

// trustTag marks <component is="script">.
func trustTag(c *transform.Context, el *ast.Element) {
	if el.Tag != "component" && el.Tag != "Component" || !guard.IsForbiddenTag(literalIs(c, el)) {
		return
	}
	mark := c.New.Directive("bind", el.Span)
	mark.Arg, mark.Exp = c.New.Static(trustedTag, el.Span), c.Code(trustedSymbol, el.Span, ast.NotConstant)
	el.Props = append(el.Props, mark)
}

func literalIs(c *transform.Context, el *ast.Element) string {
	for _, prop := range el.Props {
		switch prop := prop.(type) {
		case *ast.Attribute:
			if prop.Name == "is" && prop.Value != nil {
				return prop.Value.Content
			}
		case *ast.Directive:
			if prop.Name == "bind" && prop.Arg != nil && prop.Arg.Static && prop.Arg.Content == "is" {
				if text, ok := literalText(c.Tree(prop.Exp)); ok {
					return text
				}
			}
		}
	}
	return ""
}

// trustLiterals returns code that declares a module's risky literals as the
// author's: its script URLs, and all its strings if it sets an attribute such
// as onclick or srcdoc, since any of them may be the value.
func trustLiterals(code, lang string) string {
	program, err := parseModule(code, lang)
	if err != nil {
		return "" // esbuild reports it.
	}
	var literals []string
	setsScript := false
	for node := range js.Preorder(program) {
		if text, ok := literalText(node); ok {
			literals = append(literals, text)
		} else if property, ok := node.(*js.ObjectProperty); ok {
			setsScript = setsScript || holdsScript(property)
		}
	}
	var trusted []string
	for _, text := range literals {
		if setsScript || guard.URLList.In(text) {
			trusted = append(trusted, text)
		}
	}
	if trusted == nil {
		return ""
	}
	slices.Sort(trusted)
	return "\n;for (const text of " + quote(slices.Compact(trusted)) + ") " + literalSet + ".add(text);"
}

func propertyName(property *js.ObjectProperty) string {
	if name, ok := property.Key.(*js.Identifier); ok {
		return name.Name
	}
	name, _ := literalText(property.Key)
	return name
}

func holdsScript(property *js.ObjectProperty) bool {
	key := propertyName(property)
	_, isMarked := property.Value.(*js.ObjectExpression)
	return !isMarked && !names.IsHandlerKey(key) && guard.Attribute(strings.TrimLeft(key, ".^")) == guard.Script
}

func literalText(node js.Node) (string, bool) {
	switch node := node.(type) {
	case *js.StringLiteral:
		return node.Value, true
	case *js.TemplateLiteral:
		return node.Quasis[0].Cooked, len(node.Quasis) == 1
	}
	return "", false
}
