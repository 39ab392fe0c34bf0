package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// pushed returns x, if n is _push(x).
func (z fuser) pushed(n js.Node) js.Node {
	if callee, args := callOf(n); callee != nil && len(args) == 1 && z.isParam(callee, "_push") {
		return args[0]
	}
	return nil
}

// needsGuard reports whether a statement writes a script element, or a computed
// tag name as those of a TransitionGroup do. Vue's helpers cannot see either.
func (z fuser) needsGuard(n js.Node) bool {
	stmt, ok := n.(*js.ExpressionStatement)
	if !ok {
		return false
	}
	template, ok := z.pushed(stmt.Expression).(*js.TemplateLiteral)
	for i := 0; ok && i < len(template.Expressions); i++ {
		if html := template.Quasis[i].Cooked; opensTag(html) || startsScript(html) {
			return true
		}
	}
	return false
}

func opensTag(html string) bool { return strings.HasSuffix(html, "<") || strings.HasSuffix(html, "</") }

// startsScript reports whether the last tag of html is the start of a script.
func startsScript(html string) bool {
	tag := html[strings.LastIndexByte(html, '<')+1:]
	return len(tag) < len(html) && guard.IsScriptTag(tag[:strings.IndexAny(tag+" ", " >")])
}

// scriptTag returns "script" within a script element, and else "".
func (b *builder) scriptTag() string {
	if b.script != "" {
		return "script"
	}
	return ""
}

// isSolid reports whether a pushed text is more than comments, whatever its data.
func isSolid(template *js.TemplateLiteral) bool {
	start, end := template.Quasis[0].Cooked, template.Quasis[len(template.Expressions)].Cooked
	if len(template.Expressions) == 0 {
		return start != "" && !isComment([]byte(start))
	}
	return start != "" && !strings.HasPrefix(start, "<!") || end != "" && !strings.HasSuffix(end, ">")
}

// push adds _push(n), and reports whether it could.
func (b *builder) push(n js.Node) bool {
	if name, args := b.helper(n); name == "ssrRenderComponent" && len(args) >= 3 {
		b.do(b.component(n, args).render)
		return true
	}
	template, ok := n.(*js.TemplateLiteral)
	switch {
	case !ok:
		return false
	case !b.inSlot:
		b.pieces(template)
	case isSolid(template):
		if !b.solid {
			b.add(step{job: jobSolid})
		}
		b.pieces(template)
		b.solid = true
	default:
		item := b.newBuilder()
		item.pieces(template)
		p := item.finish()
		b.do(func(r *run, f *eval.Frame) {
			start := len(r.t.Out)
			r.setOutput(p.run(r, f, r.t.Out))
			r.pushed(start)
		})
	}
	return true
}

func (b *builder) pieces(template *js.TemplateLiteral) {
	for i, e := range template.Expressions {
		before := template.Quasis[i].Cooked
		if startsScript(before) {
			b.script = before[strings.LastIndexByte(before, '<'):]
		} else if b.script != "" && !strings.Contains(before, "<") {
			b.script += before
		} else {
			b.script = ""
		}
		if b.text(before); opensTag(before) {
			b.on(e, step{job: jobWrite, write: appendTagName})
		} else {
			b.piece(e)
		}
	}
	b.text(template.Quasis[len(template.Expressions)].Cooked)
}

func appendTagName(r *run, _ *eval.Frame, out []byte, v value) []byte {
	tag := r.s.ToString(v)
	r.vetTag(tag)
	if guard.IsScriptTag(tag) {
		fail(r.s, "refused <"+tag+"> as the tag of a TransitionGroup")
	}
	return append(out, tag...)
}

// piece adds ${n}.
func (b *builder) piece(n js.Node) {
	if text, ok := b.stringLiteral(n); ok {
		b.text(text)
		return
	}
	if b.conditional(n, b.piece) {
		return
	}
	switch name, args := b.helper(n); {
	case name == "ssrInterpolate" && len(args) == 1 && b.script != "":
		b.scriptText(args[0])
	case name == "ssrInterpolate" && len(args) == 1:
		b.interpolation(args[0])
	case name == "ssrRenderClass" && len(args) == 1:
		b.classes(args[0])
	case name == "ssrRenderStyle" && len(args) == 1:
		b.style(args[0])
	case name == "ssrRenderAttr" && len(args) == 2 && b.isString(args[0]):
		key, _ := b.stringLiteral(args[0])
		b.attr(newQuotedAttr(key, b.scriptTag()), args[1])
	case name == "ssrRenderAttrs" && (len(args) == 1 || len(args) == 2 && b.isString(args[1])):
		b.attrs(n, args)
	default: // v-html, or a scope ID
		b.on(n, step{job: jobRaw})
	}
}

func (z fuser) isString(n js.Node) bool {
	_, ok := z.stringLiteral(n)
	return ok
}

// conditional adds both branches, if n is test ? a : b, and reports whether it is.
func (b *builder) conditional(n js.Node, add func(js.Node)) bool {
	c, ok := js.Unwrap(n).(*js.ConditionalExpression)
	if ok {
		b.either(c.Test, func() { add(c.Consequent) }, func() { add(c.Alternate) })
	}
	return ok
}

// interpolation adds {{ n }}.
func (b *builder) interpolation(n js.Node) {
	if text, ok := b.stringLiteral(n); ok {
		b.text(jsvalue.EscapeHTML(text))
		return
	}
	if call, ok := js.Unwrap(n).(*js.CallExpression); ok && !call.InChain && len(call.Arguments) == 1 {
		number, method, _ := eval.Member(call.Callee)
		if decimals, _ := b.Literal(call.Arguments[0]); method == "toFixed" && decimals.IsNumber() {
			b.on(number, step{job: jobFixed, constant: decimals})
			return
		}
	}
	if !b.conditional(n, b.interpolation) {
		b.on(n, step{job: jobText})
	}
}

// scriptText adds the v-text of a script element.
func (b *builder) scriptText(n js.Node) {
	_, scriptType, _ := strings.Cut(b.script, ` type="`)
	scriptType, _, _ = strings.Cut(scriptType, `"`)
	b.on(n, step{job: jobWrite, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte {
		r.vetScriptText(scriptType, v)
		return r.s.AppendText(out, v)
	}})
}

// attr adds one bound attribute.
func (b *builder) attr(a attr, n js.Node) {
	opening := " " + a.name + `="`
	switch v, isLiteral := b.Literal(n); {
	case isLiteral: // the author's, so there is no risk
		a.risk, a.steersScript = guard.None, false
		b.text(string(b.app.loader.appendAttr(nil, &a, v)))
	case a.kind != attrQuoted && a.kind != attrPlain || a.risk > guard.URL:
		b.on(n, step{job: jobWrite, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte { return r.appendAttr(out, &a, v) }})
	default:
		if b.text(opening); !b.textAttr(a, n) {
			b.on(n, step{job: jobAttr, attr: &boundAttr{a, len(opening)}})
		}
	}
}

// textAttr adds the value `text${a}…` or "text" + a + …, if its first text alone
// shows that it is harmless. It reports whether it did.
func (b *builder) textAttr(a attr, n js.Node) bool {
	operands, isTemplate := concatenation(n)
	if operands == nil {
		return false
	}
	start, _ := b.stringLiteral(operands[0])
	if start == "" || a.risk != guard.None && !rulesOutScript(start) {
		return false
	}
	for _, operand := range operands {
		if text, ok := b.stringLiteral(operand); ok {
			b.text(jsvalue.EscapeHTML(text))
			continue
		}
		b.on(operand, step{job: jobWrite, write: func(r *run, _ *eval.Frame, out []byte, v value) []byte {
			if v.IsNumber() {
				return jsvalue.AppendNumber(out, v.Num())
			}
			if !isTemplate && v.IsObject() {
				v = r.s.ToPrimitive(v, jsvalue.HintDefault)
			}
			return jsvalue.AppendEscapedHTML(out, r.s.ToString(v))
		}})
	}
	b.text(`"`)
	return true
}

// rulesOutScript reports whether no URL that begins with start is a script's.
func rulesOutScript(start string) bool {
	return !guard.IsScriptURL(start) && strings.ContainsAny(start, "/#?:")
}

// maxOperands keeps long sums for the evaluator, which links them flat.
const maxOperands = 16

// concatenation returns the operands of a template literal or of a sum.
func concatenation(n js.Node) (operands []js.Node, isTemplate bool) {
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
