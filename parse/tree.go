package parse

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/options"
)

// An openElement awaits its end tag.
type openElement struct {
	*ast.Element
	firstChild int // in Parser.children
	isPre      bool
}

// parent returns the innermost open element, or nil at the top level.
func (p *Parser) parent() *ast.Element {
	if len(p.open) == 0 {
		return nil
	}
	return p.open[len(p.open)-1].Element
}

// namespace returns the namespace of the current content.
func (p *Parser) namespace() ast.Namespace {
	if parent := p.parent(); parent != nil {
		return parent.Namespace
	}
	return p.opts.Namespace
}

// atBlockLevel reports whether an element here is a block of a .vue file.
func (p *Parser) atBlockLevel() bool {
	return len(p.open) == 0 && p.opts.ParseMode == options.ParseSFC
}

func (p *Parser) addNode(n ast.Node, kind ast.Kind) {
	p.flushText(kind)
	p.children, p.previous = append(p.children, n), kind
}

// openElement adds the element whose start tag ends at an offset.
func (p *Parser) openElement(end int) {
	el := p.tag
	el.Props = p.arena.Props(p.props...)
	el.End, el.Body = int32(end), span(end, end)
	if p.atBlockLevel() {
		el.Inner = el.Body
	}
	p.addNode(el, ast.KindElement)
	if el.SelfClosing {
		p.mode = options.Data
		p.finish(el)
		return
	}
	if p.opts.IsVoidTag(el.Tag) {
		if p.atBlockLevel() && !p.opts.HasOwnTextMode() {
			p.enterTextMode(el) // As in Vue, the rest of the file becomes text.
		}
		p.finish(el)
		return
	}
	p.enterTextMode(el)

	depth := len(p.open)
	if p.opts.ParseMode == options.ParseSFC {
		depth-- // <template> is no part of the template.
	}
	if depth >= p.opts.Limits.Depth {
		p.failTooDeep(el.Span)
	}
	isPre := el.Namespace == ast.HTML && p.opts.IsPreTag(el.Tag)
	if isPre {
		p.preDepth++
	}
	p.inXML = p.inXML || el.Namespace != ast.HTML
	p.open = append(p.open, openElement{el, len(p.children), isPre})
	p.previous = noSibling
}

// closeByName applies the end tag between two offsets. It closes the innermost
// element of that name, and all that are still open in it.
func (p *Parser) closeByName(name string, start, end int) {
	innermost := len(p.open) - 1
	match := innermost
	if match < 0 || p.open[match].Tag != name {
		if p.opts.IsVoidTag(name) {
			return
		}
		for match >= 0 && !strings.EqualFold(p.open[match].Tag, name) {
			match--
		}
	}
	if match < 0 {
		p.fail(diag.InvalidEndTag, start)
		return
	}
	if match < innermost {
		p.fail(diag.MissingEndTag, int(p.open[innermost].Start))
	}
	for len(p.open) > match+1 {
		p.closeInnermost(start, start)
	}
	if el := p.parent(); el.Inner != (ast.Span{}) {
		// A block ends with its last child, and so leaves out dropped comments.
		if p.text.exists {
			el.Inner.End = p.text.End
		} else if p.previous != noSibling {
			el.Inner.End = p.children[len(p.children)-1].Loc().End
		}
	}
	p.closeInnermost(start, end)
}

// closeAll closes the elements that are open at the end of the source.
func (p *Parser) closeAll() {
	for len(p.open) > 0 {
		p.fail(diag.MissingEndTag, int(p.parent().Start))
		p.closeInnermost(len(p.src), len(p.src))
	}
}

// closeInnermost closes an element with the end tag between two offsets.
func (p *Parser) closeInnermost(start, end int) {
	p.flushText(noSibling)
	last := len(p.open) - 1
	open := p.open[last]
	p.open = p.open[:last]
	el := open.Element
	el.Body.End, el.End = int32(start), int32(end)

	el.Children = p.takeChildren(open.firstChild)
	p.previous = ast.KindElement
	if open.isPre {
		p.preDepth--
	}
	p.finish(el)
}

// takeChildren removes the children from an index on, and returns them.
func (p *Parser) takeChildren(first int) []ast.Node {
	nodes := p.arena.Nodes(p.children[first:]...)
	p.children = p.children[:first]
	return nodes
}

// finish completes an element that has all its content.
func (p *Parser) finish(el *ast.Element) {
	switch p.vPre {
	case nil:
		el.TagType = p.tagType(el)
	case el:
		p.vPre = nil
	}
	p.inXML = p.inXML && p.namespace() != ast.HTML
}

func (p *Parser) tagType(el *ast.Element) ast.TagType {
	switch {
	case el.Tag == "slot":
		return ast.SlotTag
	case el.Tag == "template" && hasStructuralDirective(el):
		return ast.TemplateTag
	case p.isComponent(el):
		return ast.ComponentTag
	}
	return ast.PlainTag
}

func hasStructuralDirective(el *ast.Element) bool {
	for _, prop := range el.Props {
		if dir, ok := prop.(*ast.Directive); ok {
			switch dir.Name {
			case "if", "else-if", "else", "for", "slot":
				return true
			}
		}
	}
	return false
}

func (p *Parser) isComponent(el *ast.Element) bool {
	o, tag := p.opts, el.Tag
	switch {
	case o.IsCustomElement(tag):
		return false
	case 'A' <= tag[0] && tag[0] <= 'Z', tag == "component", htmlinfo.IsCoreComponent(tag),
		o.IsBuiltInComponent != nil && o.IsBuiltInComponent(tag) != ast.NoHelper,
		o.IsNativeTag != nil && !o.IsNativeTag(tag):
		return true
	}
	for _, prop := range el.Props {
		if a, ok := prop.(*ast.Attribute); ok && a.Name == "is" && a.Value != nil && strings.HasPrefix(a.Value.Content, "vue:") {
			return true
		}
	}
	return false
}
