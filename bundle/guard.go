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
	Before:       []transform.Pass{transform.Enter(trustTag), transform.Enter(trustInnerHTML)},
	Directives:   map[string]transform.DirectiveFunc{"html": trustHTML},
	KeepsNoNodes: true,
}

// A value between these is the author's. Outside an island it reads as itself.
const (
	trustedStart = "{ toString() { return String(this[" + trustedSymbol + `] ?? "") }, [` + trustedSymbol + "]: ("
	trustedEnd   = ") }"
)

// trustHTML marks the value of v-html, which would look like any innerHTML.
func trustHTML(c *transform.Context, el *ast.Element, dir *ast.Directive) transform.DirectiveResult {
	result := dom.HTML(c, el, dir)
	for _, prop := range result.Props {
		prop.Value = c.New.Compound(c.New.Raw(trustedStart), prop.Value, c.New.Raw(trustedEnd))
	}
	return result
}

// trustInnerHTML takes <p :innerHTML="a"> for the v-html that it is.
func trustInnerHTML(_ *transform.Context, el *ast.Element) {
	if dir, ok := el.ValuedProp("innerHTML").(*ast.Directive); ok && el.TagType == ast.PlainTag && len(el.Children) == 0 {
		dir.Name, dir.Arg, dir.Modifiers = "html", nil, nil
	}
}

// trustTag marks <component is="script">, unless data could become its code.
func trustTag(c *transform.Context, el *ast.Element) {
	if el.Tag != "component" && el.Tag != "Component" || !guard.IsForbiddenTag(literalIs(c, el)) || runsData(el) {
		return
	}
	mark := c.New.Directive("bind", el.Span)
	mark.Arg, mark.Exp = c.New.Static(trustedTag, el.Span), c.Code(trustedSymbol, el.Span, ast.NotConstant)
	el.Props = append(el.Props, mark)
}

func runsData(script *ast.Element) bool {
	hasData := slices.ContainsFunc(script.Children, func(n ast.Node) bool { return n.Kind() != ast.KindText })
	kind := ""
	for _, prop := range script.Props {
		name := strings.ToLower(ast.PropName(prop))
		switch prop := prop.(type) {
		case *ast.Attribute:
			if name == "type" && prop.Value != nil {
				kind = prop.Value.Content
			}
		case *ast.Directive:
			if prop.Name == "bind" && (name == "" || name == "type") {
				return true
			}
			hasData = hasData || prop.Name == "text" || strings.Contains(name, "text")
		}
	}
	return hasData && !strings.HasSuffix(kind, "json") && kind != "text/plain"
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

// trustAuthor returns a module with what its author wrote marked as trusted: the
// innerHTML of h("p", { innerHTML }), script URLs, and all its strings if it sets an
// attribute such as onclick or srcdoc, since any of them may be the value.
func trustAuthor(code, lang string) string {
	program, err := parseModule(code, lang)
	if err != nil {
		return code // esbuild reports it.
	}
	var literals []string
	var marked strings.Builder
	setsScript, copied := false, 0
	for node := range js.Preorder(program) {
		if text, ok := literalText(node); ok {
			literals = append(literals, text)
		} else if property, ok := node.(*js.ObjectProperty); ok {
			setsScript = setsScript || holdsScript(property)
		} else if html := innerHTMLOf(node); html != nil && html.Pos() >= copied {
			marked.WriteString(code[copied:html.Pos()] + "innerHTML: " + trustedStart + code[html.Value.Pos():html.Value.End()] + trustedEnd)
			copied = html.End()
		}
	}
	code = marked.String() + code[copied:]
	hasScriptTag := strings.Contains(code, trustedTag)
	var trusted []string
	for _, text := range literals {
		if setsScript || guard.URLList.In(text) || hasScriptTag && guard.Source.In(text) {
			trusted = append(trusted, text)
		}
	}
	if trusted == nil {
		return code
	}
	slices.Sort(trusted)
	return code + "\n;for (const text of " + quote(slices.Compact(trusted)) + ") " + literalSet + ".add(text);"
}

// innerHTMLOf returns the innerHTML that a call of h gives to an element, or nil.
func innerHTMLOf(node js.Node) *js.ObjectProperty {
	call, ok := node.(*js.CallExpression)
	if !ok || !isName(call.Callee, "h") || len(call.Arguments) < 2 {
		return nil
	}
	_, isElement := literalText(call.Arguments[0])
	if props, ok := call.Arguments[1].(*js.ObjectExpression); ok && isElement {
		for _, member := range props.Properties {
			if property, ok := member.(*js.ObjectProperty); ok && !property.Computed && propertyName(property) == "innerHTML" {
				return property
			}
		}
	}
	return nil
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
