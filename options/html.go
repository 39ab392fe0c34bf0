package options

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
)

// htmlDefaults is the HTML preset.
var htmlDefaults = func() Options {
	o := defaults
	o.ParseMode = ParseHTML
	o.GetTextMode = htmlTextMode
	o.GetNamespace = HTMLNamespace
	o.IsVoidTag = htmlinfo.IsVoidTag
	o.IsNativeTag = htmlinfo.IsNativeTag
	o.IsPreTag = func(tag string) bool { return tag == "pre" }
	o.IsIgnoreNewlineTag = func(tag string) bool { return tag == "pre" || tag == "textarea" }
	o.IsBuiltInComponent = transitionHelper
	return o
}()

func transitionHelper(tag string) ast.Helper {
	switch tag {
	case "Transition", "transition":
		return ast.Transition
	case "TransitionGroup", "transition-group":
		return ast.TransitionGroup
	}
	return ast.NoHelper
}

// HTMLNamespace is the HTML preset's function for [WithGetNamespace]: <svg> and
// <math> start their namespaces, and elements such as <foreignObject> hold HTML
// again.
func HTMLNamespace(tag string, parent *ast.Element, root ast.Namespace) ast.Namespace {
	ns := root
	if parent != nil {
		ns = parent.Namespace
		if ns != ast.HTML && holdsHTML(parent, tag) {
			ns = ast.HTML
		}
	}
	switch {
	case ns == ast.HTML && tag == "svg":
		return ast.SVG
	case ns == ast.HTML && tag == "math":
		return ast.MathML
	}
	return ns
}

// holdsHTML reports whether a foreign element reads the child by HTML's rules.
func holdsHTML(el *ast.Element, child string) bool {
	switch el.Tag {
	case "foreignObject", "desc", "title":
		return el.Namespace == ast.SVG
	case "mi", "mn", "mo", "ms", "mtext":
		return el.Namespace == ast.MathML && child != "mglyph" && child != "malignmark"
	case "annotation-xml":
		return el.Namespace == ast.MathML && (child == "svg" || hasAttribute(el, "encoding", isHTMLEncoding))
	}
	return false
}

func isHTMLEncoding(value string) bool {
	return value == "text/html" || value == "application/xhtml+xml"
}

// A parent is asked about once for each child, so a hostile number of props
// would take quadratic time.
const propsSearched = 256

func hasAttribute(el *ast.Element, name string, matches func(value string) bool) bool {
	for _, p := range el.Props[:min(len(el.Props), propsSearched)] {
		if a, ok := p.(*ast.Attribute); ok && a.Name == name && a.Value != nil && matches(a.Value.Content) {
			return true
		}
	}
	return false
}

// HTMLTextMode is the HTML preset's rule, for a function given to
// [WithGetTextMode] to fall back on: <script> and <style> hold raw text, and
// <title> and <textarea> hold [RCData].
func HTMLTextMode(el, parent *ast.Element) TextMode {
	if el.Namespace != ast.HTML {
		return Data
	}
	return htmlTextMode(el, parent)
}

func textModeFor(mode ParseMode) func(el, parent *ast.Element) TextMode {
	switch mode {
	case ParseHTML:
		return htmlTextMode
	case ParseSFC:
		return sfcTextMode
	}
	return alwaysData
}

func htmlTextMode(el, _ *ast.Element) TextMode {
	switch tag := el.Tag; {
	case isSpecialTag(tag, "script"), isSpecialTag(tag, "style"):
		return RawText
	case isSpecialTag(tag, "title"), isSpecialTag(tag, "textarea"):
		return RCData
	}
	return Data
}

// isSpecialTag ignores case from the third letter on, so <Title> is a component
// with ordinary content.
func isSpecialTag(tag, name string) bool {
	return len(tag) == len(name) && tag[:2] == name[:2] && strings.EqualFold(tag, name)
}

func sfcTextMode(el, parent *ast.Element) TextMode {
	switch {
	case parent != nil:
		return htmlTextMode(el, parent)
	case el.Tag != "template" || hasAttribute(el, "lang", isOtherLanguage):
		return RawText
	}
	return Data
}

func isOtherLanguage(lang string) bool { return lang != "" && lang != "html" }
