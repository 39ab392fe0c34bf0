package css

import (
	"slices"
	"strings"
)

// A scoper adds the component's attribute to the selectors of one rule.
type scoper struct {
	*printer
	hasRules bool // the rule has nested rules
	// sawDeep is set from the first :deep() on. Nested rules then stay as they are.
	sawDeep bool
	// delegates is set when a selector leaves the attribute to the nested
	// rules. The rule's own declarations then need a nested rule too.
	delegates bool
}

// reach says which elements a selector is meant for.
type reach struct {
	foreign bool // those of child components, which lack the attribute
	slotted bool // those that the parent passes in
}

// A draft is a selector being scoped.
type draft struct {
	parts selector
	// anchor is the part after which the attribute goes, or -1 for the start.
	anchor int
	// settled is set once a pseudo-class with :deep() inside has fixed the anchor.
	settled bool
	mark    bool // the selector still needs the attribute
}

func isDeep(name string) bool    { return name == ":deep" || name == "::v-deep" }
func isSlotted(name string) bool { return name == ":slotted" || name == "::v-slotted" }
func isGlobal(name string) bool  { return name == ":global" || name == "::v-global" }
func isChoice(name string) bool  { return name == ":is" || name == ":where" }

func (s *scoper) list(out, list []selector, r reach) []selector {
	for _, sel := range list {
		out = s.scope(out, sel, r)
	}
	return out
}

// scope appends to out what sel becomes: nearly always one selector.
func (s *scoper) scope(out []selector, sel selector, r reach) []selector {
	if !s.spend(sel) {
		return append(out, sel)
	}
	d := draft{parts: s.newSelector(len(sel) + 2), anchor: -1, mark: !r.foreign}
	for i := 0; i < len(sel); i++ {
		next, rest := sel[i], sel[i+1:]
		switch {
		case next.kind == combinator && s.pierce(&d, next):
			return append(out, s.finish(d, rest, r))
		case next.kind == universal && len(d.parts.trimmed()) == 0:
			// The attribute alone says what a leading "*" does.
			if len(rest) > 0 && rest[0].kind == descendant {
				i++
			}
		case next.kind != pseudo:
			d.add(next, next.kind == simple || next.kind == named || next.kind == universal && d.anchor < 0)
		case isDeep(next.text):
			s.deep(&d, next)
			return append(out, s.finish(d, rest, r))
		case isSlotted(next.text) && s.needsArgument(next):
			if inner := s.scope(nil, next.args[0], reach{r.foreign, true})[0]; !r.slotted || s.charge(partSize*len(inner)) {
				d.parts = append(d.parts, inner...)
			}
			d.mark = false
			return append(out, s.finish(d, rest, r))
		case isGlobal(next.text) && (next.args != nil || s.module == nil) && s.needsArgument(next):
			s.delegates = s.delegates || s.hasRules && !s.sawDeep
			return append(out, next.args[0])
		case next.hasDeep && (isChoice(next.text) || next.text == ":has" || next.text == ":not"):
			// With no anchor so far, the branches disagree on whether what
			// follows belongs to this component.
			torn := d.anchor < 0 && !r.foreign && len(rest.trimmed()) > 0 &&
				slices.ContainsFunc(next.args, func(arg selector) bool { return !arg.hasDeep() })
			switch {
			case !torn:
				s.deepBranches(&d, next, r)
			case next.text == ":not":
				d.add(next, false)
			default:
				return s.split(out, sel, i, r)
			}
		default:
			d.add(next, isChoice(next.text) && d.anchor < 0)
		}
	}
	return append(out, s.finish(d, nil, r))
}

func (d *draft) add(p part, anchors bool) {
	if anchors && !d.settled {
		d.anchor = len(d.parts)
	}
	d.parts = append(d.parts, p)
}

// pierce handles the old spellings of :deep(), and reports whether p is one.
func (s *scoper) pierce(d *draft, p part) bool {
	if text := strings.TrimSpace(p.text); text != ">>>" && text != "/deep/" {
		return false
	}
	s.warn(int(p.offset), "the >>> and /deep/ combinators have been deprecated. Use :deep() instead.")
	d.add(part{kind: descendant, text: " "}, false)
	return true
}

func (s *scoper) deep(d *draft, p part) {
	s.sawDeep = true
	spaced := len(d.parts) > 0 && d.parts[len(d.parts)-1].kind == descendant
	if p.args == nil {
		s.warn(int(p.offset), p.text+" usage as a combinator has been deprecated. Use :deep(<inner-selector>) instead of "+p.text+" <inner-selector>.")
		if spaced {
			d.parts = d.parts[:len(d.parts)-1]
		}
		return
	}
	if !spaced {
		d.add(part{kind: descendant, text: " "}, false)
	}
	d.parts = append(d.parts, p.args[0]...)
}

// deepBranches handles a pseudo-class such as :is(:deep(a), b). The attribute
// goes before it if it can, and otherwise into its branches.
func (s *scoper) deepBranches(d *draft, p part, r reach) {
	anchored := d.anchor >= 0
	p.args = s.list(nil, p.args, reach{r.foreign || anchored, r.slotted})
	d.add(p, !anchored)
	d.mark = d.mark && anchored
	d.settled = true
}

// split scopes a copy of sel for each branch of the pseudo-class sel[at].
func (s *scoper) split(out []selector, sel selector, at int, r reach) []selector {
	if s.splits++; s.splits > s.MaxDepth {
		s.failLimit(int(sel[at].offset), "Selector has too many pseudo-classes that mix :deep() with other branches")
	}
	for _, branch := range sel[at].args {
		if s.err != nil {
			return append(out, sel)
		}
		single := slices.Clone(sel)
		single[at].args, single[at].hasDeep = []selector{branch.trimmed()}, branch.hasDeep()
		out = s.scope(out, single, r)
	}
	s.splits--
	return out
}

// finish places the attribute, and appends the parts that need no scoping.
func (s *scoper) finish(d draft, rest selector, r reach) selector {
	if s.hasRules {
		s.delegates = s.delegates || !s.sawDeep
		d.mark = s.sawDeep
	}
	parts := append(d.parts, rest...)
	if d.anchor >= 0 && !d.settled && parts[d.anchor].kind == pseudo {
		if choice := &parts[d.anchor]; choice.args != nil {
			choice.args = s.list(nil, choice.args, r)
		}
		d.mark = false
	}
	at := d.anchor + 1
	if d.anchor < 0 {
		for len(parts) > 0 && parts[0].kind == padding {
			parts = parts[1:]
		}
	} else if at < len(parts) && parts[at].kind == padding && at == len(d.parts)-1 {
		parts = slices.Delete(parts, at, at+1)
	}
	if !d.mark {
		return parts
	}
	attribute := s.attribute
	if r.slotted {
		attribute = "[data-v-" + s.ID + "-s]"
	}
	return slices.Insert(parts, at, part{text: attribute})
}

func (s *scoper) needsArgument(p part) bool {
	if p.args == nil {
		s.fail(int(p.offset), p.text+" needs a selector, as in "+p.text+"(.name).")
	}
	return p.args != nil
}

// spend charges the copying of sel to the output limit before it is done,
// because splitting can multiply a selector many times over. Copies share
// their arguments, so only a split one is charged for them.
func (s *scoper) spend(sel selector) bool {
	if s.splits > 0 {
		return s.charge(weight(sel))
	}
	return s.err == nil
}

func (s *scoper) charge(bytes int) bool {
	if s.copied += bytes; s.copied > s.MaxOutput {
		s.tooLarge(0)
	}
	return s.err == nil
}

const partSize = 48

// weight is about the memory that sel and its text take.
func weight(sel selector) int {
	total := partSize
	for _, p := range sel {
		total += partSize + len(p.text)
		for _, arg := range p.args {
			total += weight(arg)
		}
	}
	return total
}
