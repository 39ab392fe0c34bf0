package css

import (
	"strconv"
	"strings"

	lex "github.com/tdewolff/parse/v2/css"
)

// maxWarnings bounds the warnings of one block; more would say nothing new.
const maxWarnings = 100

// A printer writes a sheet's statements, changing them as the options ask.
type printer struct {
	*sheet
	Options
	hasVars         bool
	attribute       string // "[data-v-…]"
	scopedKeyframes map[string]bool
	module          *module
	parsed, scoped  []selector // of the current rule

	splits int // how many splits of a selector are under way
	copied int // bytes of work that the input's size does not bound

	result Result
	err    *Problem
}

// A place is what a statement needs to know about the rules around it.
type place struct {
	nested    bool     // inside a rule
	foreign   bool     // inside a rule with :deep()
	global    bool     // directly inside a module's rule that ends under ":global"
	keyframes bool     // directly inside @keyframes
	wrap      bool     // declarations must move into a rule "&"
	wrapAt    bool     // and so must those of the at-rules here
	owners    []string // the classes that "composes" adds to
}

func (p *printer) print() (Result, error) {
	if p.Scoped {
		p.attribute = "[data-v-" + p.ID + "]"
		p.collectKeyframes()
	}
	if p.Module != "" {
		p.module = newModule(p.Module)
	}
	p.block(0, len(p.statements), place{})
	if p.err != nil {
		return Result{}, p.err
	}
	if len(p.out) > 0 {
		p.out = append(p.out, '\n')
	}
	p.result.Code = string(p.out)
	if p.module != nil {
		prelude := p.module.prelude.String()
		p.result.Code, p.result.Exports = prelude+p.result.Code, p.module.exports()
		for i := range p.result.Segments {
			p.result.Segments[i].Generated += len(prelude)
		}
	}
	return p.result, nil
}

// block prints the siblings among the statements from first up to end.
func (p *printer) block(first, end int, at place) {
	if at.wrap {
		p.wrapDeclarations(first, end, at)
	}
	for i := first; i < end && p.err == nil; i = int(p.statements[i].next) {
		switch st := p.statements[i]; {
		case st.kind == rule:
			p.rule(i, at)
		case st.kind == atRule:
			p.atRule(i, at)
		case !at.wrap:
			p.leaf(st, at)
		}
		if len(p.out) > p.MaxOutput {
			p.tooLarge(p.offset(int(p.statements[i].start)))
		}
	}
}

// wrapDeclarations gathers a block's declarations in a rule that has the
// attribute, which the enclosing rule left to its nested rules.
func (p *printer) wrapDeclarations(first, end int, at place) {
	opened := false
	for i := first; i < end; i = int(p.statements[i].next) {
		st := p.statements[i]
		if st.kind != declaration && st.kind != comment {
			continue
		}
		if !opened {
			opened = true
			p.write("\n&")
			if !at.foreign && !at.keyframes {
				p.write(p.attribute)
			}
			p.write(" {")
		}
		p.leaf(st, at)
	}
	if opened {
		p.closeBlock()
	}
}

func (p *printer) rule(index int, at place) {
	st := p.statements[index]
	start, end := p.trim(int(st.start), int(st.end))
	if p.module != nil && !at.nested && p.text(start, end) == ":export" {
		p.exportBlock(index)
		return
	}
	p.begin(st)
	inner := place{nested: true, foreign: at.foreign}
	if at.keyframes || start == end || !p.Scoped && p.module == nil {
		p.write(p.text(start, end))
	} else {
		list := p.ruleSelectors(start, end)
		if p.module != nil && !at.nested {
			inner.owners = soleClasses(list)
		}
		if p.Scoped {
			s := scoper{printer: p, hasRules: st.hasRules}
			p.scoped = s.list(p.scoped[:0], list, reach{foreign: at.foreign})
			list = p.scoped
			inner.foreign, inner.wrap, inner.wrapAt = at.foreign || s.sawDeep, s.delegates, s.delegates
		}
		inner.global = p.writeSelectors(list)
	}
	p.body(index, end, inner)
	if st.trailed {
		p.write(";") // browsers then skip the next rule, and an app may rely on that
	}
}

func (p *printer) ruleSelectors(start, end int) []selector {
	// Selectors take far more memory than text, and a rule's are all held at once.
	if most := max(p.MaxOutput, defaultMaxOutput) / 64; end-start > most {
		p.failLimit(p.offset(start), "Selector has more than "+strconv.Itoa(most)+" tokens")
		return nil
	}
	p.parts = p.parts[:0]
	var stop int
	if p.parsed, stop = p.selectors(p.parsed[:0], start, end); stop < end {
		p.fail(p.offset(stop), "Unexpected ')' in a selector.")
	}
	return p.parsed
}

// writeSelectors reports whether a module's ":global" is in force at the end.
func (p *printer) writeSelectors(list []selector) (global bool) {
	if p.err != nil {
		return false
	}
	if p.module != nil {
		for i, sel := range list {
			list[i], global = p.module.localize(p.newSelector(len(sel)), sel, false)
		}
	}
	p.out = appendSelectors(p.out, list)
	return global
}

func (p *printer) atRule(index int, at place) {
	st := p.statements[index]
	start, end := p.trim(int(st.start), int(st.end))
	inner := place{nested: at.nested, foreign: at.foreign, keyframes: p.isKeyframes(st), wrap: at.wrapAt}
	p.begin(st)
	switch keyword := p.keyword(st); {
	case inner.keyframes:
		p.write(keyword + " " + p.keyframesName(p.bareText(p.trim(start+1, end))))
	case p.module != nil && keyword == "@value":
		p.fail(p.offset(start), "@value is not supported in CSS modules. Use a custom property instead.")
	case p.module != nil && keyword == "@scope":
		p.scopeLimits(start, end)
	default:
		p.write(p.text(start, end))
	}
	if st.hasBlock {
		p.body(index, end, inner)
	} else {
		p.write(";")
	}
}

// scopeLimits prints "@scope (.from) to (.limit)" with a module's names.
func (p *printer) scopeLimits(start, end int) {
	for i := start; i < end; i++ {
		p.write(p.text(i, i+1))
		if p.kind(i) == lex.LeftParenthesisToken || p.kind(i) == lex.FunctionToken {
			list, stop := p.selectors(nil, i+1, end)
			p.writeSelectors(list)
			i = stop - 1
		}
	}
}

// body prints the block of a statement whose head ends before the given token.
func (p *printer) body(index, headEnd int, inner place) {
	p.write(p.text(headEnd, int(p.statements[index].end)+1))
	p.block(index+1, int(p.statements[index].next), inner)
	p.closeBlock()
}

// closeBlock adds no white space to a last value that has no semicolon.
func (p *printer) closeBlock() {
	if p.out[len(p.out)-1] == ';' {
		p.write("\n")
	}
	p.write("}")
}

// leaf prints a comment or a declaration.
func (p *printer) leaf(st statement, at place) {
	start, colon, end := int(st.start), int(st.colon), int(st.end)
	if st.kind == comment {
		p.begin(st)
		p.write(p.text(start, end))
		return
	}
	property := p.keyword(st)
	if p.module != nil && (property == "composes" || property == "compose-with") {
		p.compose(st, at.owners)
		return
	}
	p.begin(st)
	property = unprefixed(property)
	animated := (property == "animation" || property == "animation-name") && (p.scopedKeyframes != nil || p.module != nil)
	if animated || p.hasVars && strings.Contains(p.text(colon, end), bindKeyword) {
		first, last := p.trim(colon+1, p.priority(colon+1, end))
		value := replaceVars(p.bareText(first, last), p.ID, p.Prod)
		if animated {
			value = p.animations(value, property == "animation", at.global)
		}
		p.write(p.text(start, first))
		p.write(value)
		start = last
	}
	p.write(p.text(start, end))
	if p.kind(end) == lex.SemicolonToken {
		p.write(";")
	}
}

// priority finds the "!important" that ends a value, or gives end.
func (s *sheet) priority(start, end int) int {
	start, last := s.trim(start, end)
	if start < last && strings.EqualFold(s.text(last-1, last), "important") {
		if _, last = s.trim(start, last-1); start < last && s.delim(last-1) == '!' {
			return last - 1
		}
	}
	return end
}

// begin starts a statement with the white space that it has in the source.
func (p *printer) begin(st statement) {
	start := int(st.start)
	if len(p.out) > 0 && start > 0 && p.kind(start-1) == lex.WhitespaceToken {
		p.write(p.text(start-1, start))
	}
	if p.Map {
		p.result.Segments = append(p.result.Segments, Segment{len(p.out), p.offset(start)})
	}
}

func (p *printer) write(text string) { p.out = append(p.out, text...) }

func (p *printer) warn(offset int, message string) {
	if len(p.result.Warnings) < maxWarnings {
		p.result.Warnings = append(p.result.Warnings, Problem{Message: message, Offset: offset})
	}
}

func (p *printer) fail(offset int, message string) {
	if p.err == nil {
		p.err = &Problem{Message: message, Offset: offset}
	}
}

func (p *printer) failLimit(offset int, message string) {
	if p.err == nil {
		p.err = &Problem{Message: message, Offset: offset, Limit: true}
	}
}

func (p *printer) tooLarge(offset int) {
	p.failLimit(offset, "Style expands to more than "+strconv.Itoa(p.MaxOutput)+" bytes")
}
