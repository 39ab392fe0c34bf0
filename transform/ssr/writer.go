package ssr

import (
	"cmp"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/transform"
)

// A writer gathers markup and values into as few calls of _push as it can.
type writer struct {
	c          *transform.Context
	statements []ast.Node // of all open blocks, innermost last
	parts      []ast.Node // of the open call
	html       []byte     // the open part, if hasHTML
	hasHTML    bool
	span       ast.Span // where the open part starts in the template
}

func (w *writer) markup(html ...string) {
	w.hasHTML = true
	for _, s := range html {
		w.html = append(w.html, s...)
	}
}

func (w *writer) text(n *ast.Text) {
	w.hasHTML, w.span = true, cmp.Or(w.span, n.Span)
	w.html = jsvalue.AppendEscapedHTML(w.html, n.Content)
}

// part adds markup, or code whose value is HTML.
func (w *writer) part(n ast.Node) {
	if markup, ok := n.(*ast.Markup); ok {
		w.span = cmp.Or(w.span, markup.Span)
		w.markup(markup.HTML)
		return
	}
	w.endMarkup()
	w.parts = append(w.parts, n)
}

func (w *writer) endMarkup() {
	if w.hasHTML {
		markup := w.c.New.Markup(w.c.New.String(w.html))
		markup.Span, w.parts = w.span, append(w.parts, markup)
		w.html, w.hasHTML, w.span = w.html[:0], false, ast.Span{}
	}
}

func (w *writer) endPush() {
	if w.endMarkup(); len(w.parts) > 0 {
		w.statements = append(w.statements, w.push(w.c.New.TemplateLiteral(w.c.New.Nodes(w.parts...))))
		w.parts = w.parts[:0]
	}
}

func (w *writer) push(html ast.Node) *ast.Call { return w.c.New.Call(w.c.New.Raw("_push"), html) }

func (w *writer) statement(n ast.Node) {
	w.endPush()
	w.statements = append(w.statements, n)
}

// startBlock opens a block inside the statement that comes next, and returns
// the argument for endBlock.
func (w *writer) startBlock() int {
	w.endPush()
	return len(w.statements)
}

func (w *writer) endBlock(start int) *ast.Block {
	w.endPush()
	block := w.c.New.Block(w.statements[start:]...)
	w.statements = w.statements[:start]
	return block
}
