package dom

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/constant"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/transform"
)

// An htmlWriter renders constant nodes when compiling.
type htmlWriter struct {
	c      *transform.Context
	html   []byte
	code   *ast.Compound // the string expression so far, up to html
	failed bool          // a value could not be computed exactly
}

func (w *htmlWriter) write(parts ...string) {
	for _, part := range parts {
		w.html = append(w.html, part...)
	}
}

func (w *htmlWriter) escape(text string) { w.html = jsvalue.AppendEscapedHTML(w.html, text) }

func (w *htmlWriter) flush() {
	w.code.Parts = append(w.code.Parts, w.c.New.Text(string(w.html), ast.Span{}))
	w.html = w.html[:0]
}

func (w *htmlWriter) nodes(list []ast.Node) {
	for _, n := range list {
		switch n := n.(type) {
		case *ast.Element:
			w.element(n)
		case *ast.Text:
			w.escape(n.Content)
		case *ast.Comment:
			w.write("<!--")
			w.escape(n.Content)
			w.write("-->")
		case *ast.Interpolation:
			w.escape(w.text(w.evaluate(n.Exp), constant.Display))
		case *ast.TextCall:
			w.nodes([]ast.Node{n.Content})
		case *ast.Compound:
			w.nodes(n.Parts)
		}
	}
}

func (w *htmlWriter) element(el *ast.Element) {
	w.write("<", el.Tag)
	content, hasContent := "", false
	for _, p := range el.Props {
		switch p := p.(type) {
		case *ast.Attribute:
			if w.write(" ", p.Name); p.Value != nil {
				w.value(p.Value.Content)
			}
		case *ast.Directive:
			switch {
			case p.Exp == nil:
			case p.Name == "bind":
				w.binding(ast.PropName(p), p.Exp)
			case p.Name == "text":
				content, hasContent = jsvalue.EscapeHTML(w.text(w.evaluate(p.Exp), constant.Display)), true
			case p.Name == "html":
				content, hasContent = "", true
				if value := w.evaluate(p.Exp); !value.IsNullish() {
					content = w.text(value, constant.String)
				}
			case w.c.IsPluginDirective(p.Name):
				w.failed = true // it has made props that only the vnode has
			}
		}
	}
	if id := w.c.Options.ScopeID; id != "" {
		w.write(" ", id)
	}
	if w.write(">", content); !hasContent {
		w.nodes(el.Children)
	}
	if !htmlinfo.IsVoidTag(el.Tag) {
		w.write("</", el.Tag, ">")
	}
}

func (w *htmlWriter) value(text string) {
	w.write(`="`)
	w.escape(text)
	w.write(`"`)
}

func (w *htmlWriter) binding(name string, exp *ast.Expression) {
	// A constant that starts so is a variable of the module: an asset's URL.
	if strings.HasPrefix(exp.Code(), "_") {
		w.write(" ", name, `="`)
		w.flush()
		w.code.Parts = append(w.code.Parts, w.c.New.Raw(" + "), exp, w.c.New.Raw(" + "))
		w.write(`"`)
		return
	}
	value := w.evaluate(exp)
	if value.IsNullish() || isSwitch(name) && !value.Truthy() && !value.IsString() {
		return
	}
	form := constant.String
	switch name {
	case "class":
		form = constant.Class
	case "style":
		form = constant.Style
	}
	w.write(" ", name)
	w.value(w.text(value, form))
}

func (w *htmlWriter) evaluate(exp *ast.Expression) jsvalue.Value {
	tree := w.c.Tree(exp)
	if exp.IsCompound() {
		return w.joinNames(tree)
	}
	return w.evaluateTree(tree)
}

// joinNames gives the value that Vue takes for a constant with names in it, such
// as "NaN + 1": those of the names alone, in a row.
func (w *htmlWriter) joinNames(tree js.Node) jsvalue.Value {
	var joined strings.Builder
	for _, use := range new(js.Analyzer).Identifiers(tree) {
		if !use.StaticKey {
			joined.WriteString(w.text(w.evaluateTree(use.ID), constant.String))
		}
	}
	return jsvalue.String(joined.String())
}

func (w *htmlWriter) evaluateTree(tree js.Node) jsvalue.Value {
	value, ok := constant.Eval(tree)
	w.failed = w.failed || !ok
	return value
}

func (w *htmlWriter) text(value jsvalue.Value, form constant.Form) string {
	text, ok := constant.Text(value, form)
	w.failed = w.failed || !ok
	return text
}
