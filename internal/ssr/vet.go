package ssr

import (
	"strings"

	"github.com/vuec/vuec/internal/guard"
	"github.com/vuec/vuec/internal/jsvalue"
)

// vet returns the value to write for a risky attribute, or fails. Text that the
// author wrote passes.
func (r *run) vet(a *attr, v value) value {
	authored := r.app.Program.Authored
	switch {
	case a.steersScript && !v.IsNullish() && !authored(a.key):
		fail(r.s, "refused the attribute "+jsvalue.Quote(a.key)+" of a script element from data: bind it by name")
	case a.risk != guard.Script:
		if a.risk.In(v.Str()) && !authored(v.Str()) {
			return jsvalue.String(guard.InertURL)
		}
	case strings.EqualFold(a.name, "innerHTML") || strings.EqualFold(a.name, "outerHTML"):
		if !v.IsNullish() && !authored(a.key) { // v-html has the author's key
			fail(r.s, "refused "+a.key+" from data: use v-html for markup that you trust")
		}
	case a.risk.In(v.Str()) && (!authored(a.key) || !authored(v.Str())):
		fail(r.s, "refused the attribute "+jsvalue.Quote(a.key)+" from data, as it would run as script: write it literally, or use v-on")
	}
	return v
}

// vetTag fails unless a computed tag name is safe to write.
func (r *run) vetTag(tag string) {
	if !guard.IsTagName(tag) {
		fail(r.s, "refused the malformed tag name "+jsvalue.Describe(jsvalue.String(tag)))
	}
	if len(tag) >= len("script") && guard.IsForbiddenTag(tag) && !r.app.Program.Authored(tag) {
		fail(r.s, "refused the tag <"+tag+"> from data: write it literally")
	}
}

// vetInnerHTML refuses markup that props have without listing it, which writing
// the attributes has therefore not vetted.
func (r *run) vetInnerHTML(props, html value) {
	if p, ok := r.s.OwnProperty(props, "innerHTML"); !ok || p.Flags&jsvalue.Hidden != 0 {
		r.vet(&attr{risk: guard.Script, key: "innerHTML", name: "innerHTML"}, html)
	}
}

// vetScript fails if data would choose what the author's script element runs.
func (r *run) vetScript(props, text, children value) {
	if text.IsNullish() {
		text = children
	}
	r.vetScriptText(get(r.s, props, "type").Str(), text)
}

func (r *run) vetScriptText(scriptType string, text value) {
	if !guard.IsDataType(scriptType) && !r.isAuthoredText(text) {
		fail(r.s, "refused the text of a script element from data: give it a type such as application/json, or use v-html for code that you trust")
	}
}

func (r *run) isAuthoredText(v value) bool {
	r.s.Enter()
	defer r.s.Leave()
	switch node := asVNode(v); {
	case node != nil:
		return node.kind != kindComponent && node.kind != kindElement && node.kind != kindView && r.isAuthoredText(node.children)
	case v.IsArray():
		for child := range r.s.Iterate(v) {
			if !r.isAuthoredText(child) {
				return false
			}
		}
		return true
	}
	return v.IsNullish() || v.IsString() && r.app.Program.Authored(v.Str())
}
