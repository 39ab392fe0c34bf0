package explore

import (
	"sort"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/internal/names"
)

// noteOutput reads from the generated code, cut into runs, which helpers and patch
// flags each piece has.
func (p *pieces) noteOutput(t *trace.Trace, code trace.Listing, runs []mark) {
	if code.Text == "" {
		return
	}
	pieceAt := func(offset int32) int {
		return runs[sort.Search(len(runs), func(i int) bool { return runs[i].at.End > offset })].piece
	}
	label := "SSR helpers"
	if !t.Options.SSR {
		label = "Helpers"
		for _, link := range code.Links {
			p.noteVNode(link.Node, pieceAt(min(link.At.Start, int32(len(code.Text)-1))))
		}
	}
	imported := map[string]ast.Helper{}
	for _, h := range t.Root.Program.Helpers {
		imported[h.Variable()] = h
	}
	for _, run := range runs {
		if run.piece == 0 || run.style != codeStyle {
			continue
		}
		isOutside := func(r rune) bool { return r > 127 || !names.IsWordByte(byte(r)) }
		for word := range strings.FieldsFuncSeq(run.at.Text(code.Text), isOutside) {
			if h, ok := imported[word]; ok {
				p.noteUpToNode(run.piece, label, factLine{Code: h.String(), Text: helperMeanings[h]})
			}
		}
	}
}

// noteUpToNode also gives a line to the directive and the element that a piece is
// written in.
func (p *pieces) noteUpToNode(i int, label string, line factLine) {
	for ; i > 0; i = p.list[i].Parent {
		p.note(i, label, line)
		switch p.list[i].node.(type) {
		case nil, *ast.Expression, ast.Prop:
		default:
			return
		}
	}
}

func (p *pieces) noteVNode(n ast.Node, i int) {
	if i == 0 {
		return
	}
	switch n := n.(type) {
	case *ast.TextCall:
		if flag := textFlag(n); flag != "" {
			p.note(i, "Patch flags", factLine{Code: flag, Text: flagMeanings[flag]})
		}
	case *ast.VNodeCall:
		if tag, ok := n.Tag.(*ast.Raw); ok {
			where := "is a binding of the script."
			if strings.HasPrefix(tag.Code, "_component_") {
				where = "is looked up among the registered components when rendering."
				p.note(i, "Helpers", factLine{Code: ast.ResolveComponent.String(), Text: helperMeanings[ast.ResolveComponent]})
			}
			p.note(i, "Resolves to", factLine{Code: tag.Code, Text: where})
		}
		if n.PatchFlag == 0 {
			return
		}
		for flag := range strings.SplitSeq(n.PatchFlag.String(), ", ") {
			p.note(i, "Patch flags", factLine{Code: flag, Text: flagMeanings[flag]})
			if p.list[i].Kind == "Directive" {
				p.note(p.list[i].Parent, "Patch flags", factLine{Code: flag, Text: "on the fragment of its v-for: " + flagMeanings[flag]})
			}
		}
	}
}

// textFlag returns the name of the patch flag of a text vnode, or "".
func textFlag(text *ast.TextCall) string {
	if call, ok := withoutCache(text.Codegen).(*ast.Call); ok && call.Callee == ast.CreateTextVNode && len(call.Args) == 2 {
		if flag, ok := call.Args[1].(*ast.Raw); ok && strings.HasPrefix(flag.Code, "-1") {
			return ast.PatchCached.String()
		}
		return ast.PatchText.String()
	}
	return ""
}

func withoutCache(code ast.Node) ast.Node {
	if cache, ok := code.(*ast.Cache); ok {
		return cache.Value
	}
	return code
}
