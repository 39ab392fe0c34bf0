package printer

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
)

func (p *printer) element(el, parent *ast.Element) {
	original := originalOf(p, el)
	isNew := original == nil
	if isNew {
		original = new(ast.Element)
	}
	selfClosing := el.SelfClosing && len(el.Children) == 0

	p.write("<", el.Tag)
	tail := p.props(el, original)
	if isNew || selfClosing != original.SelfClosing || !strings.HasSuffix(tail, ">") {
		tail = strings.TrimRight(tail, spaces+"/>")
		if selfClosing {
			tail += " /"
		}
		tail += ">"
	}
	if strings.HasPrefix(tail, "/") && p.endsInBareValue {
		p.write(" ") // The slash would join the value.
	}
	p.write(tail)
	if selfClosing || p.opts.IsVoidTag(el.Tag) && len(el.Children) == 0 {
		return
	}

	ctx := context{parent: el, mode: p.textMode(el, parent)}
	ctx.reread = !isNew && (ctx.mode != p.textMode(original, parent) || p.opts.IsPreTag(el.Tag) != p.opts.IsPreTag(original.Tag))
	p.children(el.Children, original.Children, original.Body, ctx)

	if endTag := p.between(original.Body.End, original.End); el.Tag == original.Tag && endTag != "" {
		p.write(endTag)
	} else {
		p.write("</", el.Tag, ">")
	}
}

func (p *printer) textMode(el, parent *ast.Element) options.TextMode {
	if el.Namespace != ast.HTML && !p.opts.HasOwnTextMode() {
		return options.Data
	}
	return p.opts.GetTextMode(el, parent)
}

// props writes the props of el, and returns the rest of the original start tag.
func (p *printer) props(el, original *ast.Element) (tail string) {
	inside := ast.Span{Start: original.Start + int32(len("<")+len(original.Tag)), End: original.Body.Start}
	l := layoutOf(p, el.Props, original.Props, inside)
	p.endsInBareValue = false
	for i, prop := range el.Props {
		gap := l.before(prop, i == 0)
		if gap == "" {
			gap = " "
		}
		p.write(gap)
		switch prop := prop.(type) {
		case *ast.Attribute:
			p.attribute(prop)
		case *ast.Directive:
			p.directive(prop)
		}
	}
	if len(el.Props) == 0 {
		return strings.TrimRightFunc(l.lead, isSpace) + l.tail
	}
	return l.tail
}

func (p *printer) attribute(attr *ast.Attribute) {
	p.write(attr.Name)
	p.endsInBareValue = false
	if attr.Value == nil {
		return
	}
	var written string
	var unchanged bool
	if original := originalOf(p, attr); original != nil && original.Value != nil {
		written, unchanged = p.between(original.NameSpan.End, original.End), original.Value.Content == attr.Value.Content
	}
	p.value(attr.Value.Content, written, unchanged)
}

func (p *printer) directive(dir *ast.Directive) {
	original := originalOf(p, dir)
	if original != nil && slices.Equal(nameParts(dir), nameParts(original)) {
		p.write(original.RawName)
	} else {
		p.write(directiveName(dir))
	}
	p.endsInBareValue = false
	code, ok := p.expressionOf(dir)
	if !ok {
		return
	}
	var written string
	var unchanged bool
	if original != nil && original.Exp != nil {
		written, unchanged = p.between(original.Start+int32(len(original.RawName)), original.End), original.Exp.Content == code
	}
	p.value(code, written, unchanged)
}

// value writes "=" and a value; written is the same part of the original prop.
func (p *printer) value(content, written string, unchanged bool) {
	if unchanged {
		p.write(written)
		p.endsInBareValue = !strings.HasSuffix(written, `"`) && !strings.HasSuffix(written, "'")
		return
	}
	p.write("=", quote(content, strings.HasSuffix(written, "'")))
}

// nameParts returns what the name of a directive says, however it is spelled.
func nameParts(dir *ast.Directive) []string {
	parts := []string{"v-" + dir.Name}
	switch {
	case dir.Arg == nil:
	case dir.Arg.Static:
		parts = append(parts, ":"+dir.Arg.Content)
	default:
		parts = append(parts, ":["+dir.Arg.Content+"]")
	}
	for _, modifier := range dir.Modifiers {
		parts = append(parts, "."+modifier.Content)
	}
	return parts
}

// directiveName uses a shorthand, unless RawName shows the long form.
func directiveName(dir *ast.Directive) string {
	parts := nameParts(dir)
	if dir.Arg == nil || strings.HasPrefix(dir.RawName, "v-") {
		return strings.Join(parts, "")
	}
	switch dir.Name {
	case "bind":
		return strings.Join(parts[1:], "")
	case "on":
		return "@" + strings.Join(parts[1:], "")[1:]
	case "slot":
		return "#" + strings.Join(parts[1:], "")[1:]
	}
	return strings.Join(parts, "")
}

func writtenExpression(dir *ast.Directive) (code string, ok bool) {
	if dir.Exp == nil {
		return "", false
	}
	return dir.Exp.Content, true
}

// expressionOf returns the value of a directive. A v-for holds it twice, and the
// one that was edited counts.
func (p *printer) expressionOf(dir *ast.Directive) (code string, ok bool) {
	code, ok = writtenExpression(dir)
	if dir.Name != "for" || dir.Loop == nil {
		return code, ok
	}
	loop := loopSource(dir.Loop)
	original := originalOf(p, dir)
	if !ok || original != nil && original.Loop != nil && original.Exp.Content == code && loopSource(original.Loop) != loop {
		return loop, true
	}
	return code, true
}

func loopSource(loop *ast.Loop) string {
	content := func(exp *ast.Expression) string {
		if exp == nil {
			return ""
		}
		return exp.Content
	}
	aliases := content(loop.Value)
	switch {
	case loop.Index != nil:
		aliases = "(" + aliases + ", " + content(loop.Key) + ", " + loop.Index.Content + ")"
	case loop.Key != nil:
		aliases = "(" + aliases + ", " + loop.Key.Content + ")"
	}
	return aliases + " in " + content(loop.Source)
}
