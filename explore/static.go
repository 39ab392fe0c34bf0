package explore

import (
	"sort"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
)

// A judge says of each node whether it is static and cached, and what prevents
// that. The verdicts are read from the finished tree.
type judge struct {
	*pieces
	trace  *trace.Trace
	reads  map[expressionKey]reads
	judged map[int]bool
}

// A setting is what surrounds a node.
type setting struct {
	cached *ast.Element // the static element around it
	once   bool         // a v-once is around it
	root   string       // what it is the root of, if anything
}

// causes are the first few things that keep a node from being static.
type causes struct {
	lines []factLine
	count int
}

func (c *causes) add(line factLine) { c.join(causes{[]factLine{line}, 1}) }

func (c *causes) join(other causes) {
	c.lines = append(c.lines, other.lines[:min(len(other.lines), mostLines-len(c.lines))]...)
	c.count += other.count
}

func (p *pieces) noteCaching(t *trace.Trace, code trace.Listing) {
	j := judge{pieces: p, trace: t, reads: variablesRead(t), judged: map[int]bool{}}
	for _, link := range code.Links {
		if isStaticVNode(link.Node) {
			j.stringified(link.Source)
		}
	}
	j.siblings(t.Root.Children, setting{root: "the template"})
	for i, each := range p.list {
		if el, ok := each.node.(*ast.Element); ok && el.TagType == ast.TemplateTag {
			j.verdict(i, "It has no vnode of its own, and stands for its content.", causes{})
		} else if ok {
			j.verdict(i, "It has no code: a pass has removed or replaced it.", causes{})
		}
	}
}

// verdict gives a piece its verdict, unless it has one.
func (j *judge) verdict(i int, text string, why causes) {
	if i == 0 || j.judged[i] {
		return
	}
	j.judged[i] = true
	j.note(i, "Caching", factLine{Text: text})
	causesLabel := "Because"
	if el, ok := j.list[i].node.(*ast.Element); ok && el.TagType != ast.PlainTag {
		causesLabel = "Bindings" // it would not be static without them
	}
	j.note(i, causesLabel, why.lines...)
	if more := why.count - len(why.lines); more > 0 {
		j.note(i, causesLabel, factLine{Text: "and " + strconv.Itoa(more) + " more"})
	}
}

func (j *judge) stringified(span ast.Span) {
	all := j.list
	for i := sort.Search(len(all), func(i int) bool { return all[i].span.Start >= span.Start }); i < len(all) && all[i].span.Start < span.End; i++ {
		if _, isExpression := all[i].node.(*ast.Expression); all[i].node != nil && !isExpression {
			j.verdict(i, "Static and cached, as part of one string of HTML.", causes{})
		}
	}
}

// siblings judges a list. Only a single one is the root of what holds them.
func (j *judge) siblings(nodes []ast.Node, in setting) (all causes) {
	count := 0
	for _, n := range nodes {
		if n.Kind() != ast.KindComment {
			count++
		}
	}
	if count > 1 {
		in.root = ""
	}
	for _, n := range nodes {
		all.join(j.node(n, in))
	}
	return all
}

// node returns what in n keeps its parent from being static.
func (j *judge) node(n ast.Node, in setting) (why causes) {
	if code := ast.CodegenOf(n); code != nil {
		cache, ok := (*code).(*ast.Cache)
		in.once = in.once || ok && cache.Once
	}
	switch n := n.(type) {
	case *ast.Element:
		return j.element(n, in)
	case *ast.If:
		in.root = "a v-if branch"
		for _, branch := range n.Branches {
			j.siblings(branch.Children, in)
		}
		why.add(j.structure(n.Branches[0].Condition, "decides what is rendered"))
	case *ast.For:
		in.root = "a v-for item"
		j.siblings(n.Children, in)
		why.add(j.structure(n.Source, "makes a list when rendering"))
	case *ast.TextCall:
		if textFlag(n) == ast.PatchCached.String() {
			j.verdict(j.at(n.Span), "Static and cached.", causes{})
		}
		return j.node(n.Content, in)
	case *ast.Compound:
		return j.siblings(n.Parts, in)
	case *ast.Interpolation:
		if text := j.changes(n.Exp, n.Exp.Const); text != "" {
			why.add(j.about(n.Span, text))
		}
		j.leaf(n, in, why)
	case *ast.Text, *ast.Comment:
		j.leaf(n, in, causes{})
	}
	return why
}

// structure returns the line for the v-if or v-for of an expression.
func (j *judge) structure(e *ast.Expression, text string) factLine {
	if e == nil {
		return factLine{Text: "a pass " + text}
	}
	i := j.at(e.Span)
	for i > 0 && j.list[i].Kind != "Directive" && j.list[i].Kind != "Element" {
		i = j.list[i].Parent
	}
	if text += j.reading(e); j.list[i].Kind == "Directive" {
		j.verdict(i, "Not static: it "+text+".", causes{})
	}
	return j.about(j.list[i].span, text)
}

// leaf judges text or a prop.
func (j *judge) leaf(n ast.Node, in setting, why causes) {
	i := j.at(n.Loc())
	if _, isElement := j.list[i].node.(*ast.Element); isElement {
		return // a pass has added n
	}
	switch {
	case why.count > 0:
		j.verdict(i, "Not static: it "+why.lines[0].Text+"."+onceNote(in), causes{})
	case in.cached != nil:
		j.verdict(i, "Static, and cached with the <"+in.cached.Tag+"> around it.", why)
	default:
		j.verdict(i, "Static.", why)
	}
}

func (j *judge) element(el *ast.Element, in setting) (why causes) {
	vnode := vnodeOf(el)
	inside := setting{cached: in.cached, once: in.once}
	if call := withoutCache(el.Codegen); isStaticVNode(call) {
		return causes{}
	} else if in.cached == nil && vnode != nil && vnode.PatchFlag == ast.PatchCached {
		inside.cached = el
	}
	why = j.props(el, vnode, inside)
	content := j.siblings(el.Children, inside)

	i := j.at(el.Span)
	if original := j.list[i].node; original != ast.Node(el) && j.judged[i] {
		i = 0 // a pass has wrapped the original in el
	}
	switch el.TagType {
	case ast.ComponentTag:
		j.verdict(i, "Not static: a component never is."+onceNote(in), why)
		return causes{[]factLine{j.named(el, "is a component")}, 1}
	case ast.SlotTag:
		j.verdict(i, "Not static: the parent decides what a slot holds."+onceNote(in), why)
		return causes{[]factLine{j.named(el, "is filled by the parent")}, 1}
	case ast.TemplateTag:
		return content
	}
	why.join(content)
	j.verdict(i, j.elementVerdict(el, vnode, in, inside, why), why)
	if cache, ok := el.Codegen.(*ast.Cache); ok && cache.Once {
		return causes{[]factLine{j.named(el, "has v-once, and so a cache of its own")}, 1}
	}
	return why
}

func (j *judge) named(el *ast.Element, text string) factLine {
	return factLine{Code: "<" + el.Tag + ">", Text: text, Piece: j.at(el.Span)}
}

func onceNote(in setting) string {
	if in.once {
		return " Under v-once, it is rendered only once for each instance."
	}
	return ""
}

func (j *judge) elementVerdict(el *ast.Element, vnode *ast.VNodeCall, in, inside setting, why causes) string {
	var text string
	switch {
	case inside.cached == el:
		return "Static and cached: its vnode is made once for each instance, and updates skip it."
	case in.cached != nil:
		return "Static, and cached with the <" + in.cached.Tag + "> around it."
	case why.count > 0:
		text = "Not static." + onceNote(in)
	case in.once:
		text = "Static." + onceNote(in)
	case !j.trace.Options.HoistStatic:
		text = "Static, but not cached: the option hoistStatic is off."
	case in.root != "":
		text = "Static, but not cached: it is the root of " + in.root + "."
	default:
		text = "Not cached."
	}
	if vnode != nil {
		if props, ok := vnode.Props.(*ast.Raw); ok && strings.HasPrefix(props.Code, "_hoisted_") {
			text += " Its props are static, and hoisted as " + props.Code + "."
		}
	}
	return text
}

// vnodeOf returns an element's vnode, or nil, from inside v-once and v-memo.
func vnodeOf(el *ast.Element) *ast.VNodeCall {
	code := withoutCache(el.Codegen)
	if call, ok := code.(*ast.Call); ok && call.Callee == ast.WithMemo && len(call.Args) > 1 {
		if fn, ok := call.Args[1].(*ast.Function); ok {
			code = fn.Returns
		}
	}
	vnode, _ := code.(*ast.VNodeCall)
	return vnode
}
