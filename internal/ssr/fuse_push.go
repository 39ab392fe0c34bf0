package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A writer appends a piece of HTML. Passing the buffer along keeps it in
// registers; no expression of a template writes to the page itself.
type writer func(f *eval.Frame, out []byte) []byte

// markup is fixed text and writers, in order.
type markup struct {
	parts []part
	tail  string
}

type part struct {
	before string
	write  writer
}

func (m *markup) text(html string) { m.tail += html }

func (m *markup) add(w writer) { m.parts, m.tail = append(m.parts, part{m.tail, w}), "" }

func (m *markup) appendTo(f *eval.Frame, out []byte) []byte {
	for i := range m.parts {
		p := &m.parts[i]
		out = p.write(f, append(out, p.before...))
	}
	return append(out, m.tail...)
}

// isSolid reports whether the markup is more than comments, whatever its data.
func (m *markup) isSolid() bool {
	if len(m.parts) == 0 {
		return m.tail != "" && !isComment([]byte(m.tail))
	}
	start := m.parts[0].before
	return start != "" && !strings.HasPrefix(start, "<!") || m.tail != "" && !strings.HasSuffix(m.tail, ">")
}

// push links _push(n).
func (z fuser) push(n js.Node) eval.Stmt {
	if name, args := z.helper(n); name == "ssrRenderComponent" && len(args) >= 3 {
		return z.component(n, args)
	}
	template, ok := n.(*js.TemplateLiteral)
	if !ok {
		return nil
	}
	m := &markup{}
	for i, e := range template.Expressions {
		m.text(template.Quasis[i].Cooked)
		z.piece(m, e)
	}
	m.text(template.Quasis[len(template.Expressions)].Cooked)
	text := m.tail
	switch solid := m.isSolid(); {
	case len(m.parts) == 0 && solid:
		return func(f *eval.Frame) eval.Flow {
			f.T.Out = append(f.T.Out, text...)
			runIn(f).solid = true
			return eval.Next
		}
	case solid:
		return func(f *eval.Frame) eval.Flow {
			r := runIn(f)
			r.setOutput(m.appendTo(f, f.T.Out))
			r.solid = true
			return eval.Next
		}
	}
	return func(f *eval.Frame) eval.Flow {
		r, start := runIn(f), len(f.T.Out)
		if r.setOutput(m.appendTo(f, f.T.Out)); !r.solid || r.transition.parent != nil {
			r.pushed(start)
		}
		return eval.Next
	}
}

// setOutput takes back the buffer. Storing only its length, as long as it has
// not moved, spares the garbage collector's write barrier.
func (r *run) setOutput(out []byte) {
	if cap(out) == cap(r.t.Out) {
		r.t.Out = r.t.Out[:len(out)]
	} else {
		r.t.Out = out
	}
}

// piece adds ${n} to m.
func (z fuser) piece(m *markup, n js.Node) {
	if v, ok := z.Literal(n); ok && v.IsString() {
		m.text(v.Str())
		return
	}
	if n, ok := js.Unwrap(n).(*js.ConditionalExpression); ok {
		z.either(m, n, z.piece)
		return
	}
	switch name, args := z.helper(n); {
	case name == "ssrInterpolate" && len(args) == 1:
		m.add(z.interpolation(args[0]))
	case name == "ssrRenderClass" && len(args) == 1:
		z.class(m, args[0])
	case name == "ssrRenderStyle" && len(args) == 1:
		z.style(m, args[0])
	case name == "ssrRenderAttr" && len(args) == 2 && z.isString(args[0]):
		key, _ := z.stringLiteral(args[0])
		z.attr(m, newQuotedAttr(key), args[1])
	case name == "ssrRenderAttrs" && (len(args) == 1 || len(args) == 2 && z.isString(args[1])):
		z.attrs(m, n, args)
	default:
		m.add(z.raw(n))
	}
}

func (z fuser) isString(n js.Node) bool {
	_, ok := z.stringLiteral(n)
	return ok
}

// either adds test ? a : b to m, linking both branches with add.
func (z fuser) either(m *markup, n *js.ConditionalExpression, add func(*markup, js.Node)) {
	var yes, no markup
	test := z.Test(n.Test)
	add(&yes, n.Consequent)
	add(&no, n.Alternate)
	m.add(func(f *eval.Frame, out []byte) []byte {
		if test(f) {
			return yes.appendTo(f, out)
		}
		return no.appendTo(f, out)
	})
}

// raw links a value that is written as it is: v-html, or a scope ID.
func (z fuser) raw(n js.Node) writer {
	e, pos := z.Expr(n), z.Pos(n)
	return func(f *eval.Frame, out []byte) []byte {
		v := e(f)
		if v.IsString() {
			return append(out, v.Str()...)
		}
		f.T.S.Pos = pos
		return append(out, f.T.S.ToString(v)...)
	}
}

// interpolation links {{ n }}.
func (z fuser) interpolation(n js.Node) writer {
	pos := z.Pos(n)
	if object, key, ok := eval.Member(n); ok && !z.isParam(object, "_ctx") {
		site := jsvalue.NewSite(key)
		if slot, ok := z.Local(object); ok {
			return func(f *eval.Frame, out []byte) []byte {
				f.T.S.Pos = pos
				return site.AppendText(f.T.S, out, f.Load(slot))
			}
		}
		operand := z.Expr(object)
		return func(f *eval.Frame, out []byte) []byte {
			o := operand(f)
			f.T.S.Pos = pos
			return site.AppendText(f.T.S, out, o)
		}
	}
	e := z.Expr(n)
	return func(f *eval.Frame, out []byte) []byte {
		v := e(f)
		f.T.S.Pos = pos
		return f.T.S.AppendText(out, v)
	}
}

// attr adds one bound attribute to m.
func (z fuser) attr(m *markup, a attr, n js.Node) {
	if v, ok := z.Literal(n); ok { // the author's, so there is no risk
		a.risk = guard.None
		m.text(string(z.app.loader.appendAttr(nil, &a, v)))
		return
	}
	opening := " " + a.name + `="`
	if z.textAttr(m, a, opening, n) {
		return
	}
	e, pos := z.Expr(n), z.Pos(n)
	usual := (a.kind == attrQuoted || a.kind == attrPlain) && a.risk <= guard.URL
	m.add(func(f *eval.Frame, out []byte) []byte {
		v := e(f)
		if text := v.Str(); usual && text != "" && (a.risk == guard.None || !guard.IsScriptURL(text)) {
			return append(jsvalue.AppendEscapedHTML(append(out, opening...), text), '"')
		}
		f.T.S.Pos = pos
		return runIn(f).appendAttr(out, &a, v)
	})
}

// textAttr adds an attribute whose value is `text${a}…` or "text" + a + …, if its
// first text alone shows that it is harmless. It reports whether it did.
func (z fuser) textAttr(m *markup, a attr, opening string, n js.Node) bool {
	operands, isTemplate := z.concatenation(n)
	if operands == nil || a.kind != attrQuoted && a.kind != attrPlain {
		return false
	}
	start, _ := z.stringLiteral(operands[0])
	if start == "" || a.risk != guard.None && (a.risk != guard.URL || !rulesOutScript(start)) {
		return false
	}
	m.text(opening)
	for _, operand := range operands {
		if text, ok := z.stringLiteral(operand); ok {
			m.text(jsvalue.EscapeHTML(text))
			continue
		}
		e, pos := z.Expr(operand), z.Pos(operand)
		m.add(func(f *eval.Frame, out []byte) []byte {
			s, v := f.T.S, e(f)
			if v.IsNumber() {
				return jsvalue.AppendNumber(out, v.Num())
			}
			if s.Pos = pos; !isTemplate && v.IsObject() {
				v = s.ToPrimitive(v, jsvalue.HintDefault)
			}
			return jsvalue.AppendEscapedHTML(out, s.ToString(v))
		})
	}
	m.text(`"`)
	return true
}

// rulesOutScript reports whether no URL that begins with start is a script's.
func rulesOutScript(start string) bool {
	return !guard.IsScriptURL(start) && strings.ContainsAny(start, "/#?:")
}

// maxOperands keeps long sums for the evaluator, which links them flat.
const maxOperands = 16

// concatenation returns the operands of a template literal or of a sum.
func (z fuser) concatenation(n js.Node) (operands []js.Node, isTemplate bool) {
	if template, ok := js.Unwrap(n).(*js.TemplateLiteral); ok {
		for i, quasi := range template.Quasis {
			if operands = append(operands, &js.StringLiteral{Value: quasi.Cooked}); i < len(template.Expressions) {
				operands = append(operands, template.Expressions[i])
			}
		}
		return operands, true
	}
	for len(operands) < maxOperands {
		sum, ok := js.Unwrap(n).(*js.BinaryExpression)
		if !ok || sum.Operator != js.Add {
			return append([]js.Node{n}, operands...), false
		}
		operands, n = append([]js.Node{sum.Right}, operands...), sum.Left
	}
	return nil, false
}
